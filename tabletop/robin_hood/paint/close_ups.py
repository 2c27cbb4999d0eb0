"""The places and things that pages show, larger than their sprites. `python -m tabletop.robin_hood.paint.close_ups`."""

from collections.abc import Iterator
from functools import partial

from PIL import Image

from tabletop.core.folders import ART
from tabletop.paint.baking import Recipe, bake_command
from tabletop.robin_hood.paint.landscape.seasons.places import in_autumn, in_winter
from tabletop.robin_hood.paint.pieces.framing import fitted, tile
from tabletop.robin_hood.paint.sprites import SPRITES
from tabletop.robin_hood.rules.loading.levels import Level, gather, level_of, shipped_adventures
from tabletop.robin_hood.rules.schema.shipped_pictures import in_season, names_in

FOLDER = ART / "robin-hood" / "close-ups"
SIDE = 440


def shown_on_pages(level: Level) -> Iterator[str]:
    """The pictures that its passages name, and those of the tiles that stand in where they name none."""
    adventure = level.adventure
    for passage in adventure.passages:
        if passage.picture:
            yield passage.picture
        if (place := passage.at) in level.tiles and not passage.brief and (not passage.picture or passage.choices):
            note = adventure.tiles.get(place)
            yield f"tile-{(note and note.picture) or level.tiles[place].back.picture}"
            yield from (mark.picture for mark in adventure.marks if mark.tile == place)


def _close_up(sprite: partial[Image.Image]) -> Image.Image:
    if sprite.func is in_autumn:
        return in_autumn(partial(_close_up, sprite.args[0]))
    if sprite.func is in_winter:
        return in_winter(partial(_close_up, sprite.args[0]), enlarged=2)
    if sprite.func is fitted:
        picture = sprite(side=SIDE, line=0.18)
    else:
        picture = sprite(scale=SIDE / max(sprite.args[1]), edge=min(0.34, sprite.keywords.get("edge", 1)))
    # WebP stores opacity without loss, so fewer steps of it make a much smaller file.
    picture.putalpha(picture.getchannel("A").point(lambda opacity: round(opacity / 17) * 17))
    return picture


def recipes() -> dict[str, Recipe]:
    levels = [level_of(gather(file)) for file in shipped_adventures().values()]
    shown = {in_season(name, level.adventure.season) for level in levels for name in shown_on_pages(level)}
    people = {f"tile-{name.removesuffix('-calm')}" for name in names_in("portraits")}
    return {
        name: Recipe(FOLDER / f"{name}.webp", partial(_close_up, sprite), quality=66)
        for name in sorted(shown & SPRITES.keys() - people)
        if isinstance(sprite := SPRITES[name].paint, partial) and sprite.func in (fitted, tile, in_autumn, in_winter)
    }


if __name__ == "__main__":
    bake_command("Bake the close-ups of The Adventures of Robin Hood.", recipes())

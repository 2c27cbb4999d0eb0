"""The list of sprites. `python -m tabletop.robin_hood.paint.sprites [NAME ...]` bakes and traces them."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tabletop.core.folders import ART, LEVELS
from tabletop.paint.baking import Recipe, bake_command
from tabletop.paint.tracing import trace
from tabletop.robin_hood.paint.landscape import mill_wheel
from tabletop.robin_hood.paint.landscape.seasons import places as seasons
from tabletop.robin_hood.paint.pieces import palette, wooden
from tabletop.robin_hood.paint.pieces.decorations import ornaments, posters
from tabletop.robin_hood.paint.pieces.framing import ICON_SIDE, TILE_SCALE, fitted, framed, tile
from tabletop.robin_hood.paint.pieces.pen import Painter
from tabletop.robin_hood.paint.pieces.people import castle_folk, court_folk, dale_folk, forest_folk, villagers
from tabletop.robin_hood.paint.pieces.stories import (
    dale_changes,
    dale_goods,
    fire_and_flood,
    flour_song_and_rents,
    suspects,
    the_brides_road,
    the_sheriffs_ledger,
    the_silver_arrow,
)
from tabletop.robin_hood.paint.pieces.things import dale_places, items, keepsakes, places, tokens, traffic

FOLDER = ART / "robin-hood" / "sprites"
SHAPES = LEVELS / "robin-hood" / "shapes" / "tiles.toml"

_Paint = Callable[[], Image.Image]


def _tiles() -> dict[str, _Paint]:
    people = [*castle_folk.PAINTERS, *villagers.PAINTERS, *forest_folk.PAINTERS]
    people += [*court_folk.PAINTERS, *dale_folk.PAINTERS]
    things = [*places.PAINTERS, *dale_places.PAINTERS]
    solid = {painter.__name__: partial(tile, painter, (26, 32), drop=12) for painter in people}
    solid |= {painter.__name__: partial(tile, painter, (24, 24)) for painter in things}
    solid |= {
        "carriage": partial(tile, traffic.carriage, (48, 30)),
        "hay-wagon": partial(tile, traffic.hay_wagon, (48, 30)),
        "carriage-small": partial(tile, traffic.carriage_small, (24, 16)),
        "gate-closed": partial(tile, traffic.gate_closed, (30, 32), edge=0),
    }
    return {f"tile-{name}": paint for name, paint in solid.items()}


def _seasonal_tiles() -> dict[str, _Paint]:
    tiles = _tiles()
    autumn: dict[str, _Paint] = {
        f"autumn-{name}": partial(seasons.in_autumn, tiles[f"tile-{name}"]) for name in seasons.LEAFY
    }
    return autumn | {f"winter-{name}": partial(seasons.in_winter, tiles[f"tile-{name}"]) for name in seasons.SNOWED_ON}


def _pieces() -> dict[str, _Paint]:
    standing = partial(wooden.sawn, box=wooden.STANDING, size=1.17)
    moving = partial(wooden.sawn, box=wooden.MOVING, size=1.06)
    grey_run = partial(wooden.run, likeness=wooden.LIKENESSES["will"], colour=palette.GREY)
    pieces: dict[str, _Paint] = {
        "stand-guy": partial(standing, wooden.stand_guy, palette.VIOLET),
        "ride-guy": partial(moving, wooden.ride_guy, palette.VIOLET),
        "ride-sheriff": partial(moving, wooden.ride_sheriff, palette.RED),
        "hay": partial(framed, wooden.hay, 160, 90),
        "mark-mill-wheel-turning": partial(mill_wheel.sprite, mill_wheel.turning),
        "winter-mark-mill-wheel-still": partial(mill_wheel.sprite, mill_wheel.frozen),
        "mark-mill-wheel-still": partial(mill_wheel.sprite, mill_wheel.still),
        "stand-tuck": partial(standing, wooden.stand_tuck, dale_folk.HABIT),
        "stand-sheriff": partial(standing, court_folk.sheriff, palette.RED),
        "minstrel": partial(standing, wooden.minstrel, palette.LINEN),
        "run-grey": partial(moving, grey_run, palette.GREY),
    }
    for name, colour in palette.OUTLAWS.items():
        for pose, saw in ((wooden.stand, standing), (wooden.walk, moving), (wooden.run, moving)):
            figure = partial(pose, likeness=wooden.LIKENESSES[name], colour=colour)
            pieces[f"{pose.__name__}-{name}"] = partial(saw, figure, colour)
    return pieces


def _icons() -> dict[str, _Paint]:
    plain = (
        tokens.raven,
        tokens.lead,
        tokens.fight,
        tokens.chains,
        tokens.eye,
        tokens.leaf,
        tokens.ladder,
        tokens.hope,
    )
    icons: dict[str, Painter] = {painter.__name__: painter for painter in plain}
    icons |= {
        "arrow": items.arrow,
        "cube-white": partial(tokens.cube, colour="#f8f2e0", crossed=False),
        "cube-violet": partial(tokens.cube, colour=palette.VIOLET, crossed=True),
        "cube-red": tokens.red_cube,
        "seal-empty": tokens.seal_empty,
        "hourglass": partial(tokens.hourglass, spent=False),
        "hourglass-spent": partial(tokens.hourglass, spent=True),
        "question": partial(tokens.question, seen=False),
        "question-seen": partial(tokens.question, seen=True),
    }
    icons |= {f"item-{painter.__name__}": painter for painter in (*items.PAINTERS, *keepsakes.PAINTERS)}
    for name, (colour, emblem) in tokens.DISCS.items():
        icons[f"disc-{name}"] = partial(tokens.disc, colour=colour, emblem=emblem)
    for family, beast in (("lion", tokens.LION), ("eagle", tokens.EAGLE)):
        icons |= {f"seal-{family}-{pips}": partial(tokens.seal, beast=beast, number=pips) for pips in range(1, 5)}
    sides = {name: 400 if name.startswith("cube-") else ICON_SIDE for name in icons}  # a fight shows cubes large
    return {name: partial(fitted, painter, sides[name]) for name, painter in icons.items()}


def _of_the_stories() -> dict[str, _Paint]:
    stories = (
        dale_changes,
        dale_goods,
        fire_and_flood,
        flour_song_and_rents,
        suspects,
        the_brides_road,
        the_sheriffs_ledger,
        the_silver_arrow,
    )
    return {name: paint for story in stories for name, paint in story.SPRITES.items()}


def _crests_and_posters() -> dict[str, _Paint]:
    crests = {f"crest-{side}": partial(ornaments.crest, number=side) for side in (1, 2)}
    sheets = {f"poster-{name}": partial(posters.poster, symbol=symbol) for name, symbol in posters.SYMBOLS.items()}
    sprites: dict[str, _Paint] = {
        name: partial(fitted, crest, 300, reach=17, line=0.14) for name, crest in crests.items()
    }
    return sprites | {name: partial(framed, sheet, 160, 200) for name, sheet in sheets.items()}


OPEN_TILES = ("hole", "gate-open", "bell_frame_empty", "coracle_adrift", "oars_in_turf")
"""These are mostly air, and get no collision shape."""
_PAINTS: dict[str, _Paint] = {
    **_tiles(),
    "tile-hole": partial(tile, places.hole, (24, 24), edge=0),
    "tile-gate-open": partial(tile, traffic.gate_open, (30, 32), edge=0),
    **_seasonal_tiles(),
    **_pieces(),
    **_icons(),
    **_crests_and_posters(),
    **_of_the_stories(),
    "bag": partial(fitted, ornaments.bag, 400, line=0.1),
    "mill-wheel": partial(framed, ornaments.mill_wheel, 400, 400),
    "vine": partial(framed, ornaments.vine, 900, 70),
    "initial": partial(framed, ornaments.initial, 240, 240),
}
SPRITES = {name: Recipe(FOLDER / f"{name}.webp", paint, quality=92) for name, paint in _PAINTS.items()}


def traced_shapes() -> str:
    """The text of the tiles' collision shapes file, traced from the baked pictures."""
    lines = ["# Traced from the tile pictures by `python -m tabletop.robin_hood.paint.sprites`; mm about the centre."]
    for name in sorted({name for name in SPRITES if name.startswith("tile-")} - {f"tile-{one}" for one in OPEN_TILES}):
        with Image.open(SPRITES[name].path) as picture:
            # A traced gate could leave a chink beside the wall, so it takes its tile's exact outline.
            points = traffic.GATE.outline() if name == "tile-gate-closed" else trace(picture, TILE_SCALE)
        lines.append(f"{name.removeprefix('tile-')} = {[list(point) for point in points]}")
    return "\n".join(lines) + "\n"


def main() -> None:
    bake_command("Bake the sprites of The Adventures of Robin Hood.", SPRITES)
    SHAPES.write_text(traced_shapes(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()

"""The lobby's pictures, cut from the baked scenes, and those of the workshop's templates, cut from their boards.

`python -m tabletop.robin_hood.paint.adventures` bakes them.
"""

from functools import partial
from pathlib import Path

from PIL import Image, ImageOps

from tabletop.core.folders import ART
from tabletop.paint.baking import Recipe, bake_command
from tabletop.robin_hood.paint.board import BOARDS
from tabletop.robin_hood.rules.loading.levels import adventure_called, read_adventure, shipped_adventures
from tabletop.robin_hood.rules.loading.lobby_offer import OWN_PICTURE, picture_of
from tabletop.robin_hood.rules.loading.map_files import FOLDER, find_map, read_map
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.shipped_pictures import scene_file

SIZE = 640, 360
"""The lobby reads them all as it opens, so they are small."""
TOP = 130
"""The first row of a scene that is kept, unless `TOPS` has another."""
TOPS = {"scene-ledger-castle": 80, "scene-flour-cat": 180}
SPRITE_PIXELS = 8
"""To a millimetre."""


def paint(scene: str) -> Image.Image:
    with Image.open(ART / scene_file(scene)) as whole:
        top = TOPS.get(scene, TOP)
        return whole.resize(SIZE, Image.Resampling.LANCZOS, (0, top, whole.width, top + whole.width * 9 / 16))


def paint_template(file: Path) -> Image.Image:
    """Its board, with the band at the start and whoever has something to say."""
    adventure = read_adventure(file)
    board = read_map(find_map(adventure.map, file, "map"))
    starts = [spot.at for spot in board.spots if spot.id in adventure.set_up.starts.values()]
    figures = [(f"stand-{name}", at) for name, at in zip(Name, starts, strict=True)]
    figures += [(f"tile-{tile.back.picture}", tile.at) for tile in board.tiles if tile.back.question]
    with Image.open(BOARDS.fetch(board, lambda share: None)) as painted:
        whole = painted.convert("RGB")
    scale = whole.width / board.size[0]
    for name, (x, y) in figures:
        with Image.open(ART / "robin-hood" / "sprites" / f"{name}.webp") as large:
            sprite = ImageOps.scale(large.convert("RGBA"), scale / SPRITE_PIXELS, Image.Resampling.LANCZOS)
        whole.paste(sprite, (round(x * scale - sprite.width / 2), round(y * scale - sprite.height / 2)), sprite)
    return ImageOps.fit(whole, SIZE, Image.Resampling.LANCZOS, centering=(0.5, 0.8))


def _opening_scene(name: str) -> str:
    adventure = adventure_called(name)
    return next(each.picture for each in adventure.passages if each.id == adventure.opening and each.variant != 2)


def recipes() -> dict[str, Recipe]:
    shipped = {
        name: Recipe(ART / picture_of(name), partial(paint, _opening_scene(name)), 78, SIZE)
        for name in shipped_adventures()
    }
    templates = {
        file.stem: Recipe(
            ART / "robin-hood" / "templates" / f"{file.stem}.jpg", partial(paint_template, file), 82, SIZE
        )
        for file in sorted((FOLDER / "templates").glob("*.toml"))
        if not file.stem.endswith("-map")
    }
    return shipped | templates | {"own": Recipe(ART / OWN_PICTURE, partial(paint, "scene-victory"), 78, SIZE)}


if __name__ == "__main__":
    bake_command("Bake the adventures' pictures.", recipes())

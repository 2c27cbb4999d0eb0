"""The lobby's pictures, cut from the baked scenes. `python -m tabletop.robin_hood.paint.adventures`."""

from functools import partial

from PIL import Image

from tabletop.core.folders import ART
from tabletop.paint.baking import Recipe, bake_command
from tabletop.robin_hood.rules.loading.levels import adventure_called, shipped_adventures
from tabletop.robin_hood.rules.loading.lobby_offer import OWN_PICTURE, picture_of
from tabletop.robin_hood.rules.schema.shipped_pictures import scene_file

SIZE = 640, 360
"""The lobby reads them all as it opens, so they are small."""
TOP = 130
"""The first row of a scene that is kept, unless `TOPS` has another."""
TOPS = {"scene-ledger-castle": 80, "scene-flour-cat": 180}


def paint(scene: str) -> Image.Image:
    with Image.open(ART / scene_file(scene)) as whole:
        top = TOPS.get(scene, TOP)
        return whole.resize(SIZE, Image.Resampling.LANCZOS, (0, top, whole.width, top + whole.width * 9 / 16))


def _opening_scene(name: str) -> str:
    adventure = adventure_called(name)
    return next(each.picture for each in adventure.passages if each.id == adventure.opening and each.variant != 2)


def recipes() -> dict[str, Recipe]:
    shipped = {
        name: Recipe(ART / picture_of(name), partial(paint, _opening_scene(name)), 78, SIZE)
        for name in shipped_adventures()
    }
    return shipped | {"own": Recipe(ART / OWN_PICTURE, partial(paint, "scene-victory"), 78, SIZE)}


if __name__ == "__main__":
    bake_command("Bake the adventures' pictures.", recipes())

"""The list of scenes and backdrops that are baked."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from itertools import product
from pkgutil import iter_modules
from typing import get_args

from PIL import Image

from tabletop.core.folders import ART
from tabletop.paint.baking import Recipe
from tabletop.robin_hood.paint.scenes import backdrops, stories
from tabletop.robin_hood.paint.scenes.kit.painting import SIZE, Painting
from tabletop.robin_hood.rules.schema.board_look import Season

FOLDER = ART / "robin-hood"


def _finished(compose: Callable[[], Painting]) -> Image.Image:
    return compose().finish()


_COMPOSITIONS: dict[str, Callable[[], Painting]] = {
    compose.__name__.replace("_", "-"): compose
    for story in iter_modules(stories.__path__)
    for compose in import_module(f"{stories.__name__}.{story.name}").SCENES
}
SCENES = {
    name: Recipe(FOLDER / "scenes" / f"{name}.webp", partial(_finished, compose), 75, SIZE)
    for name, compose in _COMPOSITIONS.items()
}
BACKDROPS = {
    name: Recipe(
        FOLDER / "backdrops" / f"{name}.jpg", partial(backdrops.backdrop, place, season, night), 66, backdrops.SIZE
    )
    for place, season, night in product(backdrops.PLACES, get_args(Season), (False, True))
    for name in [f"{place}-{season}{'-night' * night}"]
}

"""A small picture of each kind of scenery, for the workshop. `python -m tabletop.robin_hood.paint.scenery_samples`."""

from functools import partial

from PIL import Image

from tabletop.core.folders import ART
from tabletop.paint.baking import Recipe, bake_command
from tabletop.paint.noise import chance_for
from tabletop.robin_hood.paint.landscape import props
from tabletop.robin_hood.paint.landscape.picture import paint
from tabletop.robin_hood.rules.schema import scenery
from tabletop.robin_hood.rules.schema.map import Clearing, Crossing, Map, Platform
from tabletop.robin_hood.rules.schema.scenery import Scenery

FOLDER = ART / "robin-hood" / "samples"
_GROUND = (72, 54)
_PIXELS = (208, 156)
_PATCH = ((8, 24), (18, 9), (42, 7), (63, 15), (65, 34), (50, 47), (22, 46))
_SUN = (Clearing("sun", "", ((-40, -40), (120, -40), (120, 100), (-40, 100))),)


def _sunlit(*things: Scenery, platforms: tuple[Platform, ...] = (), crossings: tuple[Crossing, ...] = ()) -> Map:
    return Map("", _GROUND, things, _SUN, platforms=platforms, crossings=crossings)


def _boards() -> dict[str, Map]:
    river = scenery.River(((30, -10), (40, 27), (32, 64)), 22)
    wall = scenery.Wall(((-6, 38), (78, 34)))
    return {
        "clearing": Map("", _GROUND, clearings=(Clearing("sun", "", _PATCH),)),
        "forest": _sunlit(scenery.Forest(_PATCH)),
        "water": _sunlit(scenery.Water(_PATCH)),
        "rock": _sunlit(scenery.Block(_PATCH)),
        "field": _sunlit(scenery.Field(((9, 11), (62, 9), (64, 45), (8, 46)))),
        "yard": _sunlit(scenery.Yard(_PATCH)),
        "mound": _sunlit(scenery.Mound(_PATCH)),
        "river": _sunlit(river),
        "road": _sunlit(scenery.Road(((-8, 46), (30, 38), (44, 16), (80, 10)), 14)),
        "tree": _sunlit(scenery.Tree((36, 24), 20)),
        "bush": _sunlit(scenery.Tree((36, 27))),
        "house": _sunlit(scenery.House((36, 37))),
        "hall": _sunlit(scenery.House((36, 40), (44, 22), 15, 13, 6, "stone", "slate")),
        "tower": _sunlit(scenery.Tower((36, 42))),
        "wall": _sunlit(wall),
        "bridge": _sunlit(river, scenery.Bridge((36, 26), 46, 22)),
        "ford": _sunlit(river, scenery.Ford((36, 27), 38, 26)),
        "platform": _sunlit(scenery.Tree((40, 20), 22), platforms=(Platform("oak", "", (40, 17), (28, 47)),)),
        "crossing": _sunlit(wall, crossings=(Crossing("rope", "", ((28, 48), (44, 8))),)),
    }


def _patch_of(board: Map) -> Image.Image:
    return paint(board, lambda share: None).resize(_PIXELS, Image.Resampling.LANCZOS)


def _prop(name: str) -> Image.Image:
    picture = props.prop_picture(name, 6, chance_for(name))
    return picture.crop(picture.getbbox())


def recipes() -> dict[str, Recipe]:
    painters = {name: partial(_patch_of, board) for name, board in _boards().items()}
    painters |= {f"prop-{name}": partial(_prop, name) for name in props.PAINTERS}
    return {name: Recipe(FOLDER / f"{name}.webp", painter, quality=72) for name, painter in painters.items()}


if __name__ == "__main__":
    bake_command("Bake the pictures of the workshop’s palette.", recipes())

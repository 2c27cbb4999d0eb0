"""The whole board: the ground, what lies on it, the light, what stands on it, and what hangs above."""

from collections.abc import Callable, Iterable

from PIL import Image

from tabletop.robin_hood.paint.landscape import castle, enclosures, houses, props, trees, waters
from tabletop.robin_hood.paint.landscape.ground import Washes, ground
from tabletop.robin_hood.paint.landscape.light import lighted
from tabletop.robin_hood.paint.landscape.overhead import overhead
from tabletop.robin_hood.paint.landscape.painting import Cutout, Painting
from tabletop.robin_hood.rules.schema.board_look import Season
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.rules.schema.scenery import (
    Block,
    Bridge,
    Field,
    Ford,
    Forest,
    House,
    Prop,
    River,
    Scenery,
    Tower,
    Tree,
    Wall,
    Water,
)


def paint(map: Map, progress: Callable[[float], None], season: Season = "summer") -> Image.Image:
    progress(0)
    painting = Painting(map, season)
    washes = Washes(painting)
    progress(0.05)
    picture = ground(painting, washes)
    progress(0.3)
    low: list[Cutout] = []
    high: list[Cutout] = []
    for done, thing in enumerate(map.scenery, 1):
        low += lying(painting, thing)
        high += standing(painting, thing)
        progress(0.3 + 0.58 * done / len(map.scenery))
    _lay(painting, picture, back_to_front(low))
    picture = lighted(picture, painting, washes, high)
    progress(0.97)
    _lay(painting, picture, [*back_to_front(high), *overhead(painting)])
    progress(1)
    return picture


def lying(painting: Painting, thing: Scenery) -> list[Cutout]:
    """The parts of a thing that lie level with the ground and share its light."""
    match thing:
        case River() | Water():
            return waters.water(painting, thing)
        case Ford():
            return waters.ford(painting, thing)
        case Bridge():
            return waters.deck(painting, thing)
    return []


def standing(painting: Painting, thing: Scenery) -> list[Cutout]:
    """The parts of a thing that rise from the ground and cast a shadow."""
    match thing:
        case Forest():
            return trees.forest(painting, thing)
        case Tree():
            return trees.lone_tree(painting, thing)
        case Block():
            return enclosures.crag(painting, thing)
        case Field():
            return enclosures.field(painting, thing)
        case Bridge():
            return waters.parapets(painting, thing)
        case House():
            return houses.house(painting, thing)
        case Wall():
            return castle.wall(painting, thing)
        case Tower():
            return castle.tower(painting, thing)
        case Prop():
            return props.prop(painting, thing)
    return []


def back_to_front(cutouts: Iterable[Cutout]) -> list[Cutout]:
    return sorted(cutouts, key=lambda cutout: cutout.depth)


def _lay(painting: Painting, picture: Image.Image, cutouts: Iterable[Cutout]) -> None:
    for cutout in cutouts:
        picture.paste(cutout.picture, painting.corner_of(cutout), cutout.picture)

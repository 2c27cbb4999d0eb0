"""The whole board: the ground, what lies on it, the light, what stands on it, and what hangs above."""

from collections.abc import Callable, Iterable

from PIL import Image

from tabletop.robin_hood.paint.landscape import castle, enclosures, houses, props, trees, waters
from tabletop.robin_hood.paint.landscape.ground import Washes, ground
from tabletop.robin_hood.paint.landscape.light import lighted
from tabletop.robin_hood.paint.landscape.overhead import overhead
from tabletop.robin_hood.paint.landscape.painting import Painting, Sprite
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


def paint(map: Map, progress: Callable[[float], None]) -> Image.Image:
    progress(0)
    stage = Painting(map)
    washes = Washes(stage)
    progress(0.05)
    picture = ground(stage, washes)
    progress(0.3)
    low: list[Sprite] = []
    high: list[Sprite] = []
    for done, thing in enumerate(map.scenery, 1):
        low += lying(stage, thing)
        high += standing(stage, thing)
        progress(0.3 + 0.58 * done / len(map.scenery))
    _lay(stage, picture, back_to_front(low))
    picture = lighted(picture, stage, washes, high)
    progress(0.97)
    _lay(stage, picture, [*back_to_front(high), *overhead(stage)])
    progress(1)
    return picture


def lying(stage: Painting, thing: Scenery) -> list[Sprite]:
    """The parts of a thing that lie level with the ground and share its light."""
    match thing:
        case River() | Water():
            return waters.water(stage, thing)
        case Ford():
            return waters.ford(stage, thing)
        case Bridge():
            return waters.deck(stage, thing)
    return []


def standing(stage: Painting, thing: Scenery) -> list[Sprite]:
    """The parts of a thing that rise from the ground and cast a shadow."""
    match thing:
        case Forest():
            return trees.forest(stage, thing)
        case Tree():
            return trees.lone_tree(stage, thing)
        case Block():
            return enclosures.crag(stage, thing)
        case Field():
            return enclosures.field(stage, thing)
        case Bridge():
            return waters.parapets(stage, thing)
        case House():
            return houses.house(stage, thing)
        case Wall():
            return castle.wall(stage, thing)
        case Tower():
            return castle.tower(stage, thing)
        case Prop():
            return props.prop(stage, thing)
    return []


def back_to_front(sprites: Iterable[Sprite]) -> list[Sprite]:
    return sorted(sprites, key=lambda sprite: sprite.depth)


def _lay(stage: Painting, picture: Image.Image, sprites: Iterable[Sprite]) -> None:
    for sprite in sprites:
        picture.paste(sprite.picture, stage.corner_of(sprite), sprite.picture)

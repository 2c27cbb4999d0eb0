"""The things that stand on a map, and the ground that each one blocks."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from shapely import Polygon

Place = tuple[float, float]
Outline = tuple[Place, ...]
Shapes = dict[str, Outline]


class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A table in a level file."""


class Thing(Data, frozen=True, tag_field="kind", tag=str.lower):
    """A piece of scenery; the file names its kind."""


class Block(Thing, frozen=True):
    """Bare rock of any outline."""

    outline: Outline


class Water(Thing, frozen=True):
    outline: Outline


Scenery = Block | Water


@dataclass(frozen=True)
class Solid:
    """Ground that no figure may overlap: a valid polygon, which may be concave and have holes."""

    name: str
    """As in "The chain would cross {name}": "a house", "the river"."""
    shape: Polygon
    stops_arrows: bool = True


def solids(scenery: Sequence[Scenery], shapes: Shapes) -> list[Solid]:
    return [
        Solid("the water", Polygon(thing.outline), stops_arrows=False)
        if isinstance(thing, Water)
        else Solid("a rock", Polygon(thing.outline))
        for thing in scenery
    ]

"""The ground that a map's scenery blocks, and what a refusal calls it."""

from collections.abc import Sequence
from dataclasses import dataclass

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from tabletop.core.i18n import N_
from tabletop.robin_hood.rules.schema.scenery import (
    Block,
    Bridge,
    Field,
    Ford,
    Forest,
    House,
    Mound,
    Passage,
    Prop,
    River,
    Road,
    Scenery,
    Shapes,
    Tower,
    Tree,
    Wall,
    Water,
    Yard,
)

LOW_PROPS = frozenset({"anvil", "barrels", "cart", "headstone", "logs", "stump", "washing"})
"""Arrows fly over these."""
_NAMES = {
    Block: N_("a rock"),
    Forest: N_("the trees"),
    House: N_("a house"),
    Wall: N_("a wall"),
    Tower: N_("a tower"),
    Tree: N_("a tree"),
}
_PROPS = {
    "anvil": N_("the anvil"),
    "barrels": N_("the barrels"),
    "boulder": N_("the boulder"),
    "broken-wall": N_("the broken wall"),
    "cart": N_("the cart"),
    "dragon-ship": N_("the dragon ship"),
    "haystack": N_("the haystack"),
    "headstone": N_("the headstone"),
    "kiln": N_("the kiln"),
    "logs": N_("the logs"),
    "mill-wheel": N_("the mill wheel"),
    "stall": N_("the stall"),
    "standing-stone": N_("the standing stone"),
    "stump": N_("the stump"),
    "tent": N_("the tent"),
    "war-tent": N_("the war tent"),
    "washing": N_("the washing"),
}


@dataclass(frozen=True)
class Solid:
    """Ground that no figure may overlap: a valid polygon, which may be concave and have holes."""

    name: str
    """As in "The figures would lie on {name}": "a house", "the river". It is translated when shown."""
    shape: Polygon
    stops_arrows: bool = True


def solids(scenery: Sequence[Scenery], shapes: Shapes) -> list[Solid]:
    passages = shapely.union_all([thing.shape() for thing in scenery if isinstance(thing, Passage)])
    return [solid for thing in scenery for solid in _solids_of(thing, shapes, passages)]


def _solids_of(thing: Scenery, shapes: Shapes, passages: BaseGeometry) -> list[Solid]:
    match thing:
        case Road() | Yard() | Mound() | Ford():
            return []
        case River():
            return _parts(N_("the river"), thing.shape() - passages, stops_arrows=False)
        case Water():
            return _parts(N_("the water"), thing.shape() - passages, stops_arrows=False)
        case Bridge():
            return [Solid(N_("the side of the bridge"), side, stops_arrows=False) for side in thing.parapets()]
        case Field():
            return _parts(N_("a fence"), thing.shape(), stops_arrows=False)
        case Prop():
            name = _PROPS.get(thing.picture, N_("an obstacle"))
            return _parts(name, thing.shape(shapes), stops_arrows=thing.picture not in LOW_PROPS)
        case _:
            return _parts(_NAMES[type(thing)], thing.shape())


def _parts(name: str, shape: BaseGeometry, stops_arrows: bool = True) -> list[Solid]:
    parts = [shape] if isinstance(shape, Polygon) else shapely.get_parts(shape)
    return [Solid(name, part, stops_arrows) for part in parts if isinstance(part, Polygon) and part.area]

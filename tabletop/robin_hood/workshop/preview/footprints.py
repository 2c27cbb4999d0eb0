"""The ground that each entry of a map covers, in millimetres, for pointing at it."""

import functools
import math
from typing import Any, TypeVar

import shapely
from msgspec import Struct
from msgspec.structs import asdict, replace
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from tabletop.robin_hood.rules.loading.illustrations import Traced, holding_its_pictures
from tabletop.robin_hood.rules.schema.map import Clearing, Crossing, Label, Map, Platform, Spot, Tile
from tabletop.robin_hood.rules.schema.scenery import (
    BOULDER,
    Area,
    Field,
    Forest,
    Mound,
    Outline,
    Passage,
    Prop,
    River,
    Road,
    Scenery,
    Water,
    Yard,
)
from tabletop.robin_hood.view.board import marks, tile_pictures

Entry = Scenery | Clearing | Tile | Platform | Crossing | Spot | Label
EntryT = TypeVar("EntryT", bound=Entry)

DECK_RADIUS, SPOT_RADIUS, COIL_RADIUS = 12, 8, 4
_FARTHEST = 8000.0
_TILE_SIDES = 4, 200
_LONGEST_LABEL = 200
_LEVELS = (Clearing, Mound, Yard, Road, Water | River, Passage, Field, Forest)
OVERHEAD = len(_LEVELS) + 1
"""The level of tree bridges and ropes."""


def drawable(entry: EntryT, board: Map) -> EntryT:
    """The entry with any absurd number brought within bounds, and a tile grown to hold its pictures as in play."""
    entry = within_bounds(entry)
    if isinstance(entry, Tile) and board.illustrations:
        traced = {name: Traced(shape_of(name, board), b"", sizes_tiles=True) for name in board.illustrations}
        return within_bounds(replace(entry, size=holding_its_pictures(entry, traced).size))
    return entry


@functools.lru_cache(4096)
def _within_bounds(entry: Entry) -> Entry:
    entry, (least, most) = _bounded(entry), _TILE_SIDES
    if isinstance(entry, Tile):
        return replace(entry, size=tuple(min(most, max(least, side)) for side in entry.size))
    return replace(entry, text=entry.text[:_LONGEST_LABEL]) if isinstance(entry, Label) else entry


def within_bounds(entry: EntryT) -> EntryT:
    return _within_bounds(entry)  # type: ignore[return-value]  # lru_cache forgets that the type is kept


def _bounded(value: Any) -> Any:
    if isinstance(value, float):
        return 0.0 if math.isnan(value) else min(_FARTHEST, max(-_FARTHEST, value))
    if isinstance(value, tuple):
        return tuple(map(_bounded, value))
    if isinstance(value, Struct):
        return replace(value, **{key: _bounded(part) for key, part in asdict(value).items()})
    return value


def shape_of(picture: str, board: Map) -> Outline:
    """A picture's solid outline about its centre."""
    outline: Outline = _bounded(board.shapes.get(picture, BOULDER))
    return outline


def level_of(entry: Entry) -> int:
    """What is on a higher level is drawn over, and picked before, what is on a lower."""
    if isinstance(entry, Platform | Crossing | Tile | Spot | Label):
        return OVERHEAD + isinstance(entry, Tile | Spot | Label) + isinstance(entry, Spot | Label)
    return next((level for level, kind in enumerate(_LEVELS) if isinstance(entry, kind)), len(_LEVELS))


def footprint(entry: Entry, board: Map) -> BaseGeometry:
    """Valid and never empty, whatever is wrong with the entry."""
    entry = drawable(entry, board)
    return footprint_with(entry, shape_of(entry.picture, board) if isinstance(entry, Prop) else ())


@functools.lru_cache(4096)
def footprint_with(entry: Entry, prop_outline: Outline) -> BaseGeometry:
    """The same, for an entry that is `drawable`."""
    match entry:
        case Clearing() | Area():
            return _enclosed(entry.outline)
        case Prop(at=(x, y)):
            return _enclosed(tuple((x + dx * entry.scale, y + dy * entry.scale) for dx, dy in prop_outline or BOULDER))
        case Tile():
            return _enclosed(entry.outline())
        case Platform():
            return shapely.Point(entry.at).buffer(DECK_RADIUS) | LineString([entry.at, entry.ladder]).buffer(3)
        case Crossing():
            return shapely.MultiPoint(entry.ends).buffer(COIL_RADIUS) | LineString(entry.ends).buffer(2)
        case Spot():
            return shapely.Point(entry.at).buffer(SPOT_RADIUS)
        case Label(at=(x, y)):
            right, down = (side / marks.RIBBON_DETAIL / 2 for side in tile_pictures.ribbon(entry.text).size)
            return shapely.box(x - right, y - down, x + right, y + down)
    shape = shapely.make_valid(entry.shape(), method="structure", keep_collapsed=False)
    return shape if shape.area else _enclosed(getattr(entry, "course", ()))


def _enclosed(outline: Outline) -> BaseGeometry:
    """An outline that encloses nothing is a thin line, so that it can still be seen and picked."""
    shape = shapely.make_valid(Polygon(outline if outline[2:] else None), method="structure", keep_collapsed=False)
    return shape if shape.area else shapely.MultiPoint(outline or [(0, 0)]).convex_hull.buffer(1.5)

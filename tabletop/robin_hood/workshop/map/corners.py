"""The points by which an entry of the map is moved and reshaped. What the author sets is in whole millimetres."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import shapely
from msgspec.structs import replace
from shapely import LineString, Polygon

from tabletop.robin_hood.rules.loading.limits import MOST_POINTS
from tabletop.robin_hood.rules.schema.map import Clearing, Crossing, Map, Platform
from tabletop.robin_hood.rules.schema.scenery import Area, Place, Ribbon, Wall
from tabletop.robin_hood.workshop.preview.footprints import Entry, within_bounds

PLACE_KEYS = ("at", "outline", "course", "ends", "ladder")
"""The keys that are set on the map, and never typed."""


def corners_of(entry: Entry) -> tuple[Place, ...]:
    """As they are drawn: a text editor may have left numbers such as `nan`."""
    entry = within_bounds(entry)
    match entry:
        case Area() | Clearing():
            return entry.outline
        case Ribbon() | Wall():
            return entry.course
        case Crossing():
            return entry.ends
        case Platform():
            return entry.at, entry.ladder
    return (entry.at,)


def place_keys(entry: Entry, corners: Sequence[Place]) -> dict[str, Any]:
    """The keys that would give the entry these corners."""
    match entry:
        case Area() | Clearing():
            return {"outline": tuple(corners)}
        case Ribbon() | Wall():
            return {"course": tuple(corners)}
        case Crossing():
            return {"ends": tuple(corners)}
        case Platform():
            return {"at": corners[0], "ladder": corners[1]}
    return {"at": corners[0]}


def with_corners(entry: Entry, corners: Sequence[Place]) -> Entry:
    return replace(entry, **place_keys(entry, corners))


def is_closed(entry: Entry) -> bool:
    return isinstance(entry, Area | Clearing)


def is_drawn(entry: Entry) -> bool:
    """Whether it has as many corners as its author likes."""
    return isinstance(entry, Area | Clearing | Ribbon | Wall)


def fewest_corners(entry: Entry) -> int:
    return 3 if is_closed(entry) else 2


def edges_of(entry: Entry) -> list[tuple[Place, Place]]:
    """Those in which a corner can be added. Each begins at the corner with its index."""
    corners = corners_of(entry) if is_drawn(entry) else ()
    return list(pairwise([*corners, *corners[:1]] if is_closed(entry) else corners))


def crosses_itself(entry: Entry) -> bool:
    corners = corners_of(entry)
    return is_closed(entry) and len(corners) > 2 and not Polygon(corners).is_valid


def on_board(at: Place, board: Map) -> Place:
    """The nearest whole millimetre on the board."""
    left, top, right, bottom = board.bounds
    return (
        max(math.ceil(left), min(math.floor(right), round(at[0]))),
        max(math.ceil(top), min(math.floor(bottom), round(at[1]))),
    )


def moved(entry: Entry, by: Place, board: Map) -> Entry:
    """It stops at the board's edge: a drawn thing with its middle, and any other with all its points."""
    corners, (left, top, right, bottom) = corners_of(entry), board.bounds
    if not corners:
        return entry
    xs, ys = [x for x, _y in corners], [y for _x, y in corners]
    if is_drawn(entry):
        xs, ys = [(min(xs) + max(xs)) / 2], [(min(ys) + max(ys)) / 2]
    across, down = _step(by[0], left - min(xs), right - max(xs)), _step(by[1], top - min(ys), bottom - max(ys))
    if not (across or down):
        return entry
    return with_corners(entry, [(round(x) + across, round(y) + down) for x, y in corners])


def _step(wanted: float, least: float, most: float) -> int:
    """What is off the board already need not leap onto it."""
    return max(min(0, math.ceil(least)), min(max(0, math.floor(most)), round(wanted)))


def simplified(stroke: Sequence[Place], closed: bool, tolerance: float) -> tuple[Place, ...]:
    """A few corners that keep within `tolerance` of a line drawn by hand. None if it is too small to be anything."""
    if len(stroke) < (3 if closed else 2):
        return ()
    if closed:
        # A hand overshoots where it began, so the largest loop is what was meant.
        loops = shapely.get_parts(shapely.make_valid(Polygon(stroke), method="structure", keep_collapsed=False))
        largest = max(loops, key=lambda loop: loop.area, default=Polygon())
        rounded = shapely.get_parts(shapely.set_precision(largest.simplify(tolerance), 1))
        largest = max(rounded, key=lambda loop: loop.area, default=Polygon())
        points = largest.exterior.coords[:-1] if largest.area > 4 * tolerance**2 else []
    else:
        line = LineString(stroke).simplify(tolerance)
        points = line.coords if line.length > 2 * tolerance else []
    corners = tuple((round(x), round(y)) for x, y in points)
    return corners if len(corners) <= MOST_POINTS else simplified(stroke, closed, 2 * tolerance)

"""The ground that an outlaw can reach in one move, in two, and so on, if nothing else on the board moves."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.routing.outlines import outlined_obstacle, outlined_scenery
from tabletop.robin_hood.rules.routing.reach import Reach
from tabletop.robin_hood.rules.routing.standing import room_within
from tabletop.robin_hood.rules.routing.vectors import Flags
from tabletop.robin_hood.rules.schema.lengths import MM, MOVING_RADIUS, STANDING_RADIUS, Point

_ALONG_A_WALL = STANDING_RADIUS - MOVING_RADIUS + 1.5 * MM
"""A chain can lie this much closer to a wall than a figure can stand, counting the size of a square."""
_STARTS_APART, _SAME_START = 36 * MM, 3 * MM


def ground_by_moves(
    collisions: Collisions, origin: Point, figures: Sequence[Figure], between: Callable[[], object] = lambda: None
) -> Iterator[BaseGeometry]:
    """Without end: where the figure's centre can be after one more move, in tenths. `between` is called often.

    Each move is a `Reach` from places along the edge of the last, so the ground errs on the small side.
    """
    left, top, right, bottom = (int(edge) for edge in collisions.open_level.map.bounds)
    corner, reached = (left - 1, top - 1), np.zeros((right - left + 3, bottom - top + 3), bool)
    starts, tried = [origin], set[Point]()
    while True:
        for start in starts:
            if (square := (start[0] // _SAME_START, start[1] // _SAME_START)) not in tried:
                tried.add(square)
                one = Reach(collisions, start, figures).survey()
                columns, rows = one.running.nonzero()
                reached[columns + one.left - corner[0], rows + one.top - corner[1]] = True
                between()
        yield (ground := _as_shape(reached, corner))
        starts = _nearest_squares(_ways_on(collisions, ground), reached, corner)


def _as_shape(squares: Flags, corner: Point) -> BaseGeometry:
    columns, rows = np.diff(squares, axis=1).nonzero()
    x, y = (columns[::2] + corner[0]) * MM, (rows + 1 + corner[1]) * MM
    return shapely.union_all(shapely.box(x, y[::2], x + MM, y[1::2])).simplify(0.8 * MM)


def _ways_on(collisions: Collisions, ground: BaseGeometry) -> list[Point]:
    """Points just outside the ground where a chain can leave it for new room: its open edge, and narrow gaps."""
    physics, near = collisions.physics, ground.buffer(_ALONG_A_WALL, quad_segs=4)
    blocked = shapely.union_all([outlined_scenery(physics), *map(outlined_obstacle, collisions.on_tiles.values())])
    beyond = shapely.box(*physics.top_left, *physics.bottom_right) - blocked - near
    parts, room = shapely.get_parts(beyond), room_within(collisions, beyond)
    edges = shapely.union_all(shapely.boundary(parts[shapely.intersects(room, parts)])) & near.buffer(1)
    lines = shapely.line_merge(edges).simplify(MM).segmentize(_STARTS_APART)
    return [(round(x), round(y)) for x, y in shapely.get_coordinates(lines).tolist()]


def _nearest_squares(places: Sequence[Point], squares: Flags, corner: Point) -> list[Point]:
    inner = np.roll(squares, 1, 0) & np.roll(squares, -1, 0) & np.roll(squares, 1, 1) & np.roll(squares, -1, 1)
    middles = (np.argwhere(squares & ~inner) + corner) * MM + MM // 2
    nearest = (middles[np.square(middles - place).sum(1).argmin()] for place in places)
    return [(int(x), int(y)) for x, y in nearest]

"""The connected ground round a figure, which tells what it cannot reach without a search of the whole board."""

import functools

import shapely
from shapely.geometry.base import BaseGeometry

from tabletop.robin_hood.rules.geometry.collisions import Collisions, figure_obstacle
from tabletop.robin_hood.rules.geometry.physics_space import Obstacle, PhysicsSpace
from tabletop.robin_hood.rules.routing.outlines import (
    GROWN_BY,
    outlined,
    outlined_obstacle,
    outlined_scenery,
    solid_ground,
)
from tabletop.robin_hood.rules.routing.vectors import Points
from tabletop.robin_hood.rules.schema.lengths import Point

# A little wider than the outlines, so that `shortest_way` gets through wherever this does.
_WIDE = GROWN_BY + 2


class Region:
    """The ground between the outlines that is joined to a start. It is worked out when first asked about."""

    def __init__(self, collisions: Collisions, start: Point) -> None:
        self._collisions, self._start = collisions, shapely.Point(start)

    def shuts_out(self, places: Points) -> bool:
        """True only if there is certainly no way to any of the places."""
        return self._ground is not None and not shapely.dwithin(self._ground, shapely.multipoints(places), 1)

    @functools.cached_property
    def _ground(self) -> BaseGeometry | None:
        """None for a start inside an outline, which a way may leave on any side."""
        tiles = map(outlined_obstacle, self._collisions.on_tiles.values())
        blocked = shapely.union_all([*tiles, *map(outlined, _riders(self._collisions))])
        parts = shapely.get_parts(_between_outlines(self._collisions.physics) - blocked)
        return next((part for part in parts if part.contains(self._start)), None)


def surely_reached(collisions: Collisions, start: Point) -> BaseGeometry:
    """Ground to all of which there is a way from the start."""
    riders = (shape.buffer(_WIDE) for shape in _riders(collisions))
    blocked = shapely.union_all([*map(_widened, collisions.on_tiles.values()), *riders])
    return _part_at(_wide_ground(collisions.physics) - blocked, start)


def surely_reached_afresh(collisions: Collisions, start: Point) -> BaseGeometry:
    """The same ground, slowly, with all obstacles joined before they are grown. Its vertices come in another order."""
    physics = collisions.physics
    solid = shapely.union_all([obstacle.shape for obstacle in [*collisions.obstacles(), *physics.edges]])
    return _part_at(_board(physics) - solid.buffer(_WIDE), start)


def _part_at(ground: BaseGeometry, start: Point) -> BaseGeometry:
    return min(shapely.get_parts(ground), key=shapely.Point(start).distance, default=shapely.Point(start))


@functools.lru_cache(4)
def _wide_ground(physics: PhysicsSpace) -> BaseGeometry:
    return _board(physics) - solid_ground(physics).buffer(_WIDE)


@functools.lru_cache(4)
def _between_outlines(physics: PhysicsSpace) -> BaseGeometry:
    return _board(physics) - outlined_scenery(physics)


@functools.lru_cache(1024)
def _widened(obstacle: Obstacle) -> BaseGeometry:
    return obstacle.shape.buffer(_WIDE)


def _board(physics: PhysicsSpace) -> BaseGeometry:
    return shapely.box(*physics.top_left, *physics.bottom_right)


def _riders(collisions: Collisions) -> list[BaseGeometry]:
    return [figure_obstacle(*rider).shape for rider in collisions.riders.items()]

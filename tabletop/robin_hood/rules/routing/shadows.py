"""Where the shadow begins."""

import functools
from collections.abc import Iterable

import numpy as np
import shapely

from tabletop.robin_hood.rules.geometry.physics_space import PhysicsSpace
from tabletop.robin_hood.rules.routing.vectors import Flags, Points, lengths
from tabletop.robin_hood.rules.schema.lengths import MM, SHADOW_GRACE, STANDING_RADIUS, Point

_SEEN_WITHIN = STANDING_RADIUS - SHADOW_GRACE + 4


def shadows_near(physics: PhysicsSpace, at: Point, within: int) -> Points:
    """Standing places just inside the shadow, the nearest first. Some lie on obstacles."""
    edge = _edge(physics)
    gaps = lengths(edge - np.array(at, np.int32))
    near = np.flatnonzero(gaps <= within)
    return edge[near[np.argsort(gaps[near], kind="stable")]]


@functools.lru_cache(4)
def _edge(physics: PhysicsSpace) -> Points:
    seen = shapely.union_all(list(physics.clearings.values())).buffer(_SEEN_WITHIN)
    return np.rint(shapely.get_coordinates(shapely.segmentize(seen, 3 * MM))).astype(np.int32)


def in_sunlight(physics: PhysicsSpace, places: Points, clearings: Iterable[str]) -> Flags:
    """A quick guess for ranking many places; `Collisions.clearings_at` gives the verdict."""
    sunlit = np.zeros(len(places), bool)
    if len(places):
        (left, top), (right, bottom) = places.min(0).tolist(), places.max(0).tolist()
        for clearing in clearings:
            seen, (x0, y0, x1, y1) = _seen_in(physics, clearing)
            if x0 < right and x1 > left and y0 < bottom and y1 > top:
                sunlit |= shapely.contains_xy(seen, places)
    return sunlit


@functools.lru_cache(128)
def _seen_in(physics: PhysicsSpace, clearing: str) -> tuple[shapely.Geometry, tuple[float, ...]]:
    seen = physics.clearings[clearing].buffer(_SEEN_WITHIN)
    shapely.prepare(seen)
    return seen, seen.bounds

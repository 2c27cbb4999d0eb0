"""Where the shadow begins."""

import functools
from collections.abc import Iterable

import numpy as np
import shapely

from tabletop.robin_hood.rules.geometry.physics_space import PhysicsSpace
from tabletop.robin_hood.rules.routing.vectors import Flags, Points, lengths
from tabletop.robin_hood.rules.schema.lengths import MM, SHADOW_GRACE, STANDING_RADIUS, Point


def shadows_near(physics: PhysicsSpace, at: Point, within: int) -> Points:
    """Standing places just inside the shadow, the nearest first. Some lie on obstacles."""
    edge = _edge(physics)
    gaps = lengths(edge - np.array(at, np.int32))
    near = np.flatnonzero(gaps <= within)
    return edge[near[np.argsort(gaps[near], kind="stable")]]


@functools.lru_cache(4)
def _edge(physics: PhysicsSpace) -> Points:
    return np.rint(
        shapely.get_coordinates(shapely.segmentize(_seen(physics, tuple(physics.clearings)), 3 * MM))
    ).astype(np.int32)


def in_sunlight(physics: PhysicsSpace, places: Points, clearings: Iterable[str]) -> Flags:
    """A quick guess for ranking many places; `Ground.clearings_at` gives the verdict."""
    return np.asarray(shapely.contains_xy(_seen(physics, tuple(clearings)), places))


@functools.lru_cache(128)
def _seen(physics: PhysicsSpace, clearings: tuple[str, ...]) -> shapely.Geometry:
    sunlit = shapely.union_all([physics.clearings[clearing] for clearing in clearings])
    seen = sunlit.buffer(STANDING_RADIUS - SHADOW_GRACE + 4)
    shapely.prepare(seen)
    return seen

"""Where the shadow begins."""

import functools

import numpy as np
import shapely

from tabletop.robin_hood.rules.lengths import MM, SHADOW_GRACE, STANDING_RADIUS
from tabletop.robin_hood.rules.routing.clearance import Flags, Points
from tabletop.robin_hood.rules.terrain import Terrain


@functools.lru_cache(4)
def shadows_edge(terrain: Terrain) -> Points:
    """Standing places just inside the shadow, all round the clearings. Some lie on obstacles."""
    return np.rint(shapely.get_coordinates(shapely.segmentize(_seen(terrain), 3 * MM))).astype(np.int32)


def in_sunlight(terrain: Terrain, places: Points) -> Flags:
    """A quick guess for ranking many places; `Ground.clearings_at` gives the verdict."""
    return np.asarray(shapely.contains_xy(_seen(terrain), places))


@functools.lru_cache(4)
def _seen(terrain: Terrain) -> shapely.Geometry:
    seen = shapely.union_all(list(terrain.clearings.values())).buffer(STANDING_RADIUS - SHADOW_GRACE + 4)
    shapely.prepare(seen)
    return seen

"""Where the shadow begins."""

import functools

import numpy as np
import shapely

from tabletop.robin_hood.rules.clearance import Points
from tabletop.robin_hood.rules.lengths import MM, SHADOW_GRACE, STANDING_RADIUS
from tabletop.robin_hood.rules.terrain import Terrain


@functools.lru_cache(4)
def shadows_edge(terrain: Terrain) -> Points:
    """Standing places just inside the shadow, all round the clearings. Some lie on obstacles."""
    seen = shapely.union_all(list(terrain.clearings.values())).buffer(STANDING_RADIUS - SHADOW_GRACE + 4)
    return np.rint(shapely.get_coordinates(shapely.segmentize(seen, 3 * MM))).astype(np.int32)

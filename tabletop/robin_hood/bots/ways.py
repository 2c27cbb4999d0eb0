"""How far things are, for planning. Only gates change the answer, so most of it is worked out once per map."""

import functools
from dataclasses import dataclass

from tabletop.robin_hood.rules.lengths import MM, Point, point
from tabletop.robin_hood.rules.position import Outlaw
from tabletop.robin_hood.rules.sight import Sight
from tabletop.robin_hood.rules.waypoints import FAR, Distances, Routes

Target = str | Point
"""A tile or a point."""

# Climbing a wall takes the turn's action, and the rest of the move with it.
_ROPE_DELAY = 90 * MM


@dataclass(frozen=True)
class Way:
    length: int
    heading_for: Target
    """The target itself, or the near end of a rope crossing."""
    crossing: str = ""


class Ways:
    def __init__(self, sight: Sight) -> None:
        ground = sight.ground()
        self.crossings = sight.land.map.crossings
        self.routes = _routes(ground.terrain, tuple(wall for wall in ground.on_tiles.values() if wall.stops_arrows))

    def best(self, outlaw: Outlaw, target: Target) -> Way | None:
        ways = [Way(self.length(outlaw.at, target), target)]
        if "rope" in outlaw.items:
            for crossing in self.crossings:
                for near, far in (crossing.ends, crossing.ends[::-1]):
                    length = self.length(outlaw.at, point(near)) + _ROPE_DELAY + self.length(point(far), target)
                    ways.append(Way(length, point(near), crossing.id))
        shortest = min(ways, key=lambda way: way.length)
        return shortest if shortest.length < FAR else None

    def length(self, at: Point, target: Target) -> int:
        seen, far = _seen_from(self.routes, at)
        return int((far + self.distances(target).far[seen]).min(initial=FAR))

    def bends(self, at: Point, target: Target) -> list[Point]:
        return self.routes.way(at, self.distances(target))[0]

    def distances(self, target: Target) -> Distances:
        return _distances(self.routes, target)


_routes = functools.lru_cache(6)(Routes)
_seen_from = functools.lru_cache(64)(Routes.seen_from)


@functools.lru_cache(256)
def _distances(routes: Routes, target: Target) -> Distances:
    return routes.distances_to_tile(target) if isinstance(target, str) else routes.distances_to(target)

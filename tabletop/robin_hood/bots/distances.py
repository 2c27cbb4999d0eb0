"""How far things are, for planning. Only gates change the answer, so most of it is worked out once per map."""

import functools
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import LENGTHS, Figure
from tabletop.robin_hood.rules.play.guy import is_hunted
from tabletop.robin_hood.rules.position import Footing, Outlaw, TurnStage
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.waypoints import FAR, Distances, Routes, routes_of
from tabletop.robin_hood.rules.schema.lengths import (
    MARK_RADIUS,
    MM,
    STANDING_RADIUS,
    TOUCHING_GAP,
    Point,
    distance,
    point,
)

Target = str | Point
"""A tile or a point."""

# Climbing a wall takes the turn's action, and the rest of the move with it.
_ROPE_DELAY = 90 * MM
# A step along a tree bridge takes a whole turn, but it saves strength and is safe.
_BRIDGE_STEP = 110 * MM
# For whoever counts turns, that step and a climb each cost this share of a whole move.
_TURN_IN_THE_TREES = 0.9


@dataclass(frozen=True)
class Way:
    length: int
    heading_for: Target
    """The target itself, the near end of a rope crossing, or a ladder."""
    by: Deed | None = None
    """What to do there to get on: climb the wall or the ladder, or cross to the next platform."""


def stride(figures: Iterable[Figure]) -> int:
    """How far one move with these figures goes."""
    return sum(LENGTHS[figure] for figure in figures) + 2 * STANDING_RADIUS


class WalkingDistances:
    def __init__(self, view: PlayerView, round_riders: bool = False, counts_turns: bool = False) -> None:
        collisions, self.view, self.counts_turns = view.collisions(), view, counts_turns
        walls = tuple(wall for wall in collisions.on_tiles.values() if wall.stops_arrows)
        self.routes = routes_of(collisions) if round_riders else _routes(collisions.physics, walls)
        platforms = view.open_level.map.platforms if view.position.tree_bridges else ()
        self.ladders = {platform.id: point(platform.ladder) for platform in platforms}
        self.links = {
            near.id: [far.id for far in platforms if far.id in near.links or near.id in far.links] for near in platforms
        }

    def best(self, outlaw: Outlaw, target: Target) -> Way | None:
        on_foot = Way(self.length(outlaw.at, target), target)
        ways = [on_foot, *self._by_rope(outlaw, target), *self._by_tree_bridge(outlaw, target, on_foot.length)]
        shortest = min(ways, key=lambda way: way.length)
        return shortest if shortest.length < FAR else None

    def length(self, at: Point, target: Target) -> int:
        return _length(self.routes, at, target)

    def apart(self, one: Target, other: Target) -> int:
        """The distance on foot between two targets."""
        return _apart(self.routes, one, other) if isinstance(one, str) else self.length(one, other)

    def bends(self, at: Point, target: Target) -> list[Point]:
        return self.routes.way(at, self.distances(target))[0]

    def distances(self, target: Target) -> Distances:
        return _distances(self.routes, target)

    def _by_rope(self, outlaw: Outlaw, target: Target) -> Iterator[Way]:
        for crossing in self.view.open_level.map.crossings if "rope" in outlaw.items else ():
            for near, far in (crossing.ends, crossing.ends[::-1]):
                length = self.length(outlaw.at, point(near)) + _ROPE_DELAY + self.length(point(far), target)
                yield Way(length, point(near), Deed(Verb.ROPE, crossing.id))

    def _by_tree_bridge(self, outlaw: Outlaw, target: Target, on_foot: int) -> Iterator[Way]:
        if outlaw.footing is Footing.PLATFORM:
            for step, length in self._from_platform(outlaw, outlaw.where, target):
                yield Way(length, outlaw.at, Deed(Verb.CROSS, step))
            return
        if on_foot < 2 * _BRIDGE_STEP or self.view.position.is_laden(outlaw):
            return
        guy, move = self.view.position.guy, stride(outlaw.figures)
        chased = guy and is_hunted(outlaw) and distance(guy, outlaw.at) < self.view.open_level.numbers.guy_rides_mm * MM
        for platform, ladder in self.ladders.items():
            if distance(outlaw.at, ladder) < min(2 * move, on_foot - _BRIDGE_STEP):
                # Climbing ends the move, however short it was.
                is_there = distance(outlaw.at, ladder) <= MARK_RADIUS + STANDING_RADIUS + TOUCHING_GAP
                to_go = 0 if is_there else max(0, self.length(outlaw.at, ladder) - MARK_RADIUS - 2 * STANDING_RADIUS)
                moves = math.ceil(to_go / move)
                if self.counts_turns and not chased:
                    climb = round(max(moves, not self._is_about_to_act(outlaw)) * move * _TURN_IN_THE_TREES)
                else:
                    climb = to_go if chased else moves * move * 3 // 4
                for _step, length in self._from_platform(outlaw, platform, target):
                    yield Way(climb + length, ladder, Deed(Verb.CLIMB, platform))

    def _is_about_to_act(self, outlaw: Outlaw) -> bool:
        position, turn = self.view.position, self.view.position.turn
        return turn is not None and turn.stage is TurnStage.ACT and position.outlaws[turn.seat] == outlaw

    def _from_platform(self, outlaw: Outlaw, start: str, target: Target) -> Iterator[tuple[str, int]]:
        """For each platform that the bridges lead to, the first step and the whole length by way of it."""
        a_step = round(stride(outlaw.figures) * _TURN_IN_THE_TREES) if self.counts_turns else _BRIDGE_STEP
        reached = {start, *self.links[start]}
        waiting = [(step, step, 1) for step in self.links[start]]
        for first, platform, steps in waiting:
            yield first, steps * a_step + self.length(self.ladders[platform], target)
            waiting += [(first, far, steps + 1) for far in self.links[platform] if far not in reached]
            reached.update(self.links[platform])


_routes = functools.lru_cache(6)(Routes)
_seen_from = functools.lru_cache(64)(Routes.seen_from)


@functools.lru_cache(2048)
def _length(routes: Routes, at: Point, target: Target) -> int:
    seen, far = _seen_from(routes, at)
    return int((far + _distances(routes, target).far[seen]).min(initial=FAR))


@functools.lru_cache(4096)
def _apart(routes: Routes, tile: str, target: Target) -> int:
    return int(_distances(routes, target).far[routes.waypoints.by_tile[tile]].min(initial=FAR))


@functools.lru_cache(256)
def _distances(routes: Routes, target: Target) -> Distances:
    return routes.distances_to_tile(target) if isinstance(target, str) else routes.distances_to(target)

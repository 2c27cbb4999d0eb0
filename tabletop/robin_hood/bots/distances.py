"""How far things are, for planning. Only gates change the answer, so most of it is worked out once per map."""

import functools
import math
from collections.abc import Callable, Iterable, Iterator

import msgspec

from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import LENGTHS, Figure
from tabletop.robin_hood.rules.geometry.physics_space import PhysicsSpace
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


class Way(msgspec.Struct, frozen=True):
    length: int
    heading_for: Target
    """The target itself, the near end of a rope crossing, or a ladder."""
    by: Deed | None = None
    """What to do there to get on: climb the wall or the ladder, or cross to the next platform."""


def stride(figures: Iterable[Figure]) -> int:
    """How far one move with these figures goes."""
    return sum(map(LENGTHS.__getitem__, figures)) + 2 * STANDING_RADIUS


class WalkingDistances:
    def __init__(self, view: PlayerView, round_riders: bool = False, counts_turns: bool = False) -> None:
        collisions, self.view, self.counts_turns = view.collisions(), view, counts_turns
        walls = tuple(wall for wall in collisions.on_tiles.values() if wall.stops_arrows)
        self.routes = routes_of(collisions) if round_riders else _routes(collisions.physics, walls)
        self._network = _network(collisions.physics, self.routes, view.position.tree_bridges)
        self.ladders, self.links = self._network.ladders, self._network.links

    def best(self, outlaw: Outlaw, target: Target) -> Way | None:
        return self.for_outlaw(outlaw)(target)

    def for_outlaw(self, outlaw: Outlaw) -> Callable[[Target], Way | None]:
        """`best`, for asking about many targets."""
        position, ride = self.view.position, self.view.open_level.numbers.guy_rides_mm * MM
        guy, turn = position.guy, position.turn
        is_chased = guy is not None and is_hunted(outlaw) and distance(guy, outlaw.at) < ride
        is_about_to_act = turn is not None and turn.stage is TurnStage.ACT and position.outlaws[turn.seat] == outlaw
        traveller = _Traveller(
            outlaw, position.is_laden(outlaw), is_chased, self.counts_turns, self.counts_turns and is_about_to_act
        )
        return functools.partial(_best, self._network, traveller)

    def length(self, at: Point, target: Target) -> int:
        return _length(self.routes, at, target)

    def apart(self, one: Target, other: Target) -> int:
        """The distance on foot between two targets."""
        return _apart(self.routes, one, other) if isinstance(one, str) else self.length(one, other)

    def bends(self, at: Point, target: Target) -> list[Point]:
        return self.routes.way(at, self.distances(target))[0]

    def distances(self, target: Target) -> Distances:
        return _distances(self.routes, target)


class _Traveller(msgspec.Struct, frozen=True, cache_hash=True):
    """All that an outlaw's best way depends on. Most outlaws stand still from one decision to the next."""

    outlaw: Outlaw
    is_laden: bool
    is_chased: bool
    counts_turns: bool
    is_about_to_act: bool


class _Network:
    """The routes on foot, the rope crossings and the tree bridges."""

    def __init__(self, physics: PhysicsSpace, routes: Routes, tree_bridges: bool) -> None:
        self.routes, self.crossings = routes, physics.map.crossings
        platforms = physics.map.platforms if tree_bridges else ()
        self.ladders = {platform.id: point(platform.ladder) for platform in platforms}
        self.links = {
            near.id: [far.id for far in platforms if far.id in near.links or near.id in far.links] for near in platforms
        }

    def best(self, traveller: _Traveller, target: Target) -> Way | None:
        outlaw = traveller.outlaw
        on_foot = Way(_length(self.routes, outlaw.at, target), target)
        ways = [on_foot, *self._by_rope(outlaw, target), *self._by_tree_bridge(traveller, target, on_foot.length)]
        shortest = min(ways, key=lambda way: way.length)
        return shortest if shortest.length < FAR else None

    def _by_rope(self, outlaw: Outlaw, target: Target) -> Iterator[Way]:
        for crossing in self.crossings if "rope" in outlaw.items else ():
            for near, far in (crossing.ends, crossing.ends[::-1]):
                length = _length(self.routes, outlaw.at, point(near)) + _length(self.routes, point(far), target)
                yield Way(length + _ROPE_DELAY, point(near), Deed(Verb.ROPE, crossing.id))

    def _by_tree_bridge(self, traveller: _Traveller, target: Target, on_foot: int) -> Iterator[Way]:
        outlaw = traveller.outlaw
        if outlaw.footing is Footing.PLATFORM:
            for step, length in self._from_platform(traveller, outlaw.where, target):
                yield Way(length, outlaw.at, Deed(Verb.CROSS, step))
            return
        if on_foot < 2 * _BRIDGE_STEP or traveller.is_laden:
            return
        move = stride(outlaw.figures)
        for platform, ladder in self.ladders.items():
            if distance(outlaw.at, ladder) < min(2 * move, on_foot - _BRIDGE_STEP):
                # Climbing ends the move, however short it was.
                is_there = distance(outlaw.at, ladder) <= MARK_RADIUS + STANDING_RADIUS + TOUCHING_GAP
                to_go = 0 if is_there else _length(self.routes, outlaw.at, ladder) - MARK_RADIUS - 2 * STANDING_RADIUS
                moves = math.ceil(max(0, to_go) / move)
                if traveller.counts_turns and not traveller.is_chased:
                    climb = round(max(moves, not traveller.is_about_to_act) * move * _TURN_IN_THE_TREES)
                else:
                    climb = max(0, to_go) if traveller.is_chased else moves * move * 3 // 4
                if onward := [length for _step, length in self._from_platform(traveller, platform, target)]:
                    yield Way(climb + min(onward), ladder, Deed(Verb.CLIMB, platform))

    def _from_platform(self, traveller: _Traveller, start: str, target: Target) -> Iterator[tuple[str, int]]:
        """For each platform that the bridges lead to, the first step and the whole length by way of it."""
        move = stride(traveller.outlaw.figures)
        a_step = round(move * _TURN_IN_THE_TREES) if traveller.counts_turns else _BRIDGE_STEP
        reached = {start, *self.links[start]}
        waiting = [(step, step, 1) for step in self.links[start]]
        for first, platform, steps in waiting:
            yield first, steps * a_step + _length(self.routes, self.ladders[platform], target)
            waiting += [(first, far, steps + 1) for far in self.links[platform] if far not in reached]
            reached.update(self.links[platform])


_routes = functools.lru_cache(6)(Routes)
_network = functools.lru_cache(6)(_Network)
_best = functools.lru_cache(512)(_Network.best)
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

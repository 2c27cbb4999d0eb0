"""How Guy and the Sheriff ride: along the shortest way to their quarry, until they touch someone."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.ground import Ground
from tabletop.robin_hood.rules.lengths import MM, STANDING_RADIUS, TOUCHING_GAP, Point, between, distance
from tabletop.robin_hood.rules.play import Play
from tabletop.robin_hood.rules.routing.waypoints import routes_of

Rode = TypeVar("Rode", events.GuyRode, events.SheriffRode)
_CONTACT = 2 * STANDING_RADIUS + TOUCHING_GAP


class Ride(NamedTuple):
    way: tuple[Point, ...]
    quarry: int | None
    touched: int | None


def recorded(play: Play, kind: type[Rode]) -> Rode | None:
    """Another version of the geometry library may bend a route differently, and a save must replay as it was."""
    so_far = sum(isinstance(event, kind) for event in play.happened)
    rides: Sequence[Rode] = [event for event in play.recorded if isinstance(event, kind)][so_far:][:1]
    return next((rode for rode in rides if rode.way and all(map(play.level.land.map.holds, rode.way))), None)


def ride(play: Play, ground: Ground, start: Point, hunted: Mapping[int, Point], first: Collection[int] = ()) -> Ride:
    """Ties go to the earlier of the `hunted`. Those in `first` are chosen before any who are nearer."""
    for key, at in hunted.items():
        if ground.touches_circle(start, at):
            return Ride((start,), key, key)
    ways = _ways(ground, start, hunted)
    if not ways:
        return Ride((start,), None, None)
    quarry = min(ways, key=lambda key: (key not in first, _length(ways[key])))
    farthest = play.numbers.guy_rides_mm * MM
    stops = list(_millimetres_along(ways[quarry], farthest))
    for bends, at in stops:
        for key, outlaw_at in hunted.items():
            if distance(at, outlaw_at) <= _CONTACT:
                if not ground.under_standing(at):
                    return Ride((*bends, at), quarry, key)
                stand = ground.room_touching(outlaw_at, at) or ground.nearest_legal(at)
                return Ride((*bends, at, stand), quarry, key)
    # A way hugs walls more closely than he can stand, so he may stop a little to one side of it.
    for bends, at in reversed(stops):
        # The one tenth allows for a stop that was rounded.
        if (room := ground.room_beside(at, bends[-1])) and _length([*bends, room]) <= farthest + 1:
            return Ride((*bends, room), quarry, None)
    return Ride((start,), quarry, None)


def _length(way: list[Point]) -> float:
    return sum(distance(*leg) for leg in pairwise(way))


def _ways(ground: Ground, start: Point, hunted: Mapping[int, Point]) -> dict[int, list[Point]]:
    """The shortest way to each of them that he can get to."""
    routes = routes_of(ground)
    distances = routes.distances_to(start)
    ways = {}
    for key, at in hunted.items():
        if not ground.under_moving(start, at):
            ways[key] = [start, at]
        elif bends := routes.way(at, distances)[0]:
            ways[key] = _pulled_taut(ground, [start, *bends[::-1], at])
    return ways


def _pulled_taut(ground: Ground, way: list[Point]) -> list[Point]:
    taut = [way[0]]
    for bend, following in pairwise(way[1:]):
        if ground.under_moving(taut[-1], following):
            taut.append(bend)
    return [*taut, way[-1]]


def _millimetres_along(way: list[Point], farthest: int) -> Iterator[tuple[list[Point], Point]]:
    """Each point along the way, with the bends before it."""
    travelled, covered = 0, 0.0
    for index, (start, end) in enumerate(pairwise(way)):
        length = distance(start, end)
        while length and travelled <= min(covered + length, farthest):
            yield way[: index + 1], between(start, end, (travelled - covered) / length)
            travelled += MM
        covered += length

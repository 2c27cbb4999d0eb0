"""How Guy and the Sheriff ride: along the shortest way to their quarry, until they touch someone."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.play.play_context import Play
from tabletop.robin_hood.rules.routing.outlines import Outlines, outlines_of
from tabletop.robin_hood.rules.routing.regions import Region
from tabletop.robin_hood.rules.routing.shortest import nearest_on_foot, shortest_way
from tabletop.robin_hood.rules.routing.standing import places_touching
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS, TOUCHING_GAP, Point, between, distance

Rode = TypeVar("Rode", events.GuyRode, events.SheriffRode)
_CONTACT = 2 * STANDING_RADIUS + TOUCHING_GAP
_WORTH_A_STEP = MM // 2
_DETOURS = (1.05, 1.2, 1.45, 1.8, 2.5, 5, math.inf)
# A search for a way this long costs more than finding out whether there is any.
_LONG_WAY = 400 * MM


class Ride(NamedTuple):
    way: tuple[Point, ...]
    quarry: int | None
    touched: int | None


def recorded(play: Play, kind: type[Rode]) -> Rode | None:
    """The ride on record, in a replay. Another version of the geometry library may bend a route differently."""
    so_far = sum(isinstance(event, kind) for event in play.happened)
    rides: Sequence[Rode] = [event for event in play.recorded if isinstance(event, kind)][so_far:][:1]
    return next((rode for rode in rides if rode.way and all(map(play.level.open_level.map.holds, rode.way))), None)


def ride(collisions: Collisions, start: Point, hunted: Mapping[int, Point], first: Collection[int] = ()) -> Ride:
    """Ties go to the earlier of the `hunted`. Those in `first` are chosen before any who are nearer.

    If he has no way to any of them, he rides as near as he can.
    """
    for key, at in hunted.items():
        if collisions.touches_circle(start, at):
            return Ride((start,), key, key)
    if not hunted:
        return Ride((start,), None, None)
    outlines, luring = outlines_of(collisions), {key: at for key, at in hunted.items() if key in first}
    region, others = Region(collisions, start), {key: at for key, at in hunted.items() if key not in first}
    quarry, way = (
        _way_to_the_nearest(collisions, outlines, region, start, luring)
        or _way_to_the_nearest(collisions, outlines, region, start, others)
        or _way_as_near_as_can_be(collisions, outlines, start, luring or hunted)
    )
    farthest = collisions.open_level.numbers.guy_rides_mm * MM
    stops = list(_millimetres_along(way, farthest))
    for bends, at in stops:
        for key, outlaw_at in hunted.items():
            if distance(at, outlaw_at) <= _CONTACT:
                return Ride((*bends, *_into_room(collisions, outlines, at, outlaw_at)), quarry, key)
    # A way hugs walls more closely than he can stand, so he may stop a little to one side of it.
    for bends, at in reversed(stops):
        # The one tenth allows for a stop that was rounded.
        if (room := collisions.room_beside(at, bends[-1])) and _length([*bends, room]) <= farthest + 1:
            return Ride((*bends, room), quarry, None)
    return Ride((start,), quarry, None)


def _length(way: list[Point]) -> float:
    return sum(distance(*leg) for leg in pairwise(way))


def _way_to_the_nearest(
    collisions: Collisions, outlines: Outlines, region: Region, start: Point, hunted: Mapping[int, Point]
) -> tuple[int, list[Point]] | None:
    """Short ways are sought first, because the search grows with the length that it allows."""
    if not hunted:
        return None
    by_distance = sorted(hunted, key=lambda key: distance(start, hunted[key]))
    for detour in _DETOURS:
        longest, found = detour * distance(start, hunted[by_distance[0]]) + 1, {}
        for key in by_distance:
            if way := _way_to(collisions, outlines, region, start, hunted[key], longest):
                found[key] = _length([*way, hunted[key]]), way
                longest = min(longest, found[key][0] + MM)
        if found:
            quarry = min((key for key in hunted if key in found), key=lambda key: found[key][0])
            return quarry, found[quarry][1]
    return None


def _way_to(
    collisions: Collisions, outlines: Outlines, region: Region, start: Point, at: Point, longest: float
) -> list[Point] | None:
    """The way ends at the quarry, or against a quarry who is inside an obstacle, as a captive may be."""
    if distance(start, at) > longest:
        return None
    if collisions.is_clear(start, at):
        return [start, at]
    if collisions.under_moving(at, at):
        ends, longest = places_touching(collisions, at, STANDING_RADIUS), longest - 2 * STANDING_RADIUS
    else:
        ends = np.array([at], np.int32)
    if not len(ends) or (longest > max(_LONG_WAY, 1.5 * distance(start, at)) and region.shuts_out(ends)):
        return None
    return shortest_way(outlines, start, ends, longest)


def _way_as_near_as_can_be(
    collisions: Collisions, outlines: Outlines, start: Point, hunted: Mapping[int, Point]
) -> tuple[int, list[Point]]:
    """The way to the quarry whom the rider can come closest to, so that he does not waver between two."""
    spots = dict(zip(hunted, nearest_on_foot(collisions, start, list(hunted.values())), strict=True))
    quarry = min(hunted, key=lambda key: distance(spots[key], hunted[key]) // MM)
    if distance(start, hunted[quarry]) - distance(spots[quarry], hunted[quarry]) < _WORTH_A_STEP:
        return quarry, [start]
    end, straight = np.array([spots[quarry]], np.int32), distance(start, spots[quarry])
    ways = (shortest_way(outlines, start, end, detour * straight + 1) for detour in _DETOURS)
    return quarry, next(filter(None, ways), [start])


def _into_room(collisions: Collisions, outlines: Outlines, at: Point, touched: Point) -> list[Point]:
    """From where he first touches a figure to the nearest place where he can stand against it."""
    if not collisions.under_standing(at):
        return [at]
    if room := collisions.room_touching(touched, at):
        return [at, room]
    way = shortest_way(outlines, at, places_touching(collisions, touched, STANDING_RADIUS), 4 * _CONTACT)
    return way or [at, collisions.nearest_legal(at)]


def _millimetres_along(way: list[Point], farthest: int) -> Iterator[tuple[list[Point], Point]]:
    """Each point along the way, and its end, with the bends before it."""
    travelled, covered = 0, 0.0
    for index, (start, end) in enumerate(pairwise(way)):
        length = distance(start, end)
        while length and travelled <= min(covered + length, farthest):
            yield way[: index + 1], between(start, end, (travelled - covered) / length)
            travelled += MM
        covered += length
    if len(way) > 1 and covered <= farthest:
        yield way[:-1], way[-1]

"""The shortest way between places, bending freely: straight lines from one grazed corner to the next."""

import heapq
import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.routing.outlines import Outlines
from tabletop.robin_hood.rules.routing.regions import surely_reached, surely_reached_afresh
from tabletop.robin_hood.rules.routing.standing import room_within
from tabletop.robin_hood.rules.routing.vectors import Indices, Points, Vectors, nearest, vectors, where, whole
from tabletop.robin_hood.rules.schema.lengths import MM, Point

_SAME_SPOT, _TIE = 0.5, 1e-6


def shortest_way(outlines: Outlines, start: Point, ends: Points, longest: float = math.inf) -> list[Point] | None:
    """From the start to whichever end is nearest on foot, if that is within `longest`."""
    origin, goals = complex(*start), vectors(ends)
    if not len(goals) or abs(goals - origin).min() > longest:
        return None
    if longest < math.inf:
        outlines = outlines.near(origin, longest).on_the_way(origin, goals, longest)
    corners = np.flatnonzero(outlines.convex)
    nodes = np.concatenate([[origin], outlines.corners[corners], goals])
    first_goal = 1 + len(corners)

    node_at = np.full(len(outlines.corners), -1)
    node_at[corners] = 1 + np.arange(len(corners))
    node, corner = outlines.tangents(nodes, longest)
    before, after = _links(node, node_at[corner], first_goal, len(nodes))
    least = abs(nodes - origin)[before] + abs(nodes[after] - nodes[before]) + nearest(nodes, goals)[after]
    short = where(least <= longest)
    before, after = before[short], after[short]
    clear = outlines.clear(nodes[before], nodes[after])
    way = _dijkstra(nodes, before[clear], after[clear], first_goal, longest)
    return [(x, y) for x, y in whole(nodes[way]).tolist()] if way else None


def nearest_on_foot(collisions: Collisions, start: Point, places: list[Point]) -> list[Point]:
    """For each place, the nearest spot where a figure can stand and that has a way from the start."""
    region = surely_reached(collisions, start)
    return [_nearest_room(collisions, region, start, place) for place in places]


def _nearest_room(collisions: Collisions, region: BaseGeometry, start: Point, place: Point) -> Point:
    """Looks in ever larger squares, because finding all the room in a region is slow."""
    (x, y), target = place, shapely.Point(place)
    reach = region.distance(target) + 15 * MM
    while True:
        room = room_within(collisions, region & shapely.box(x - reach, y - reach, x + reach, y + reach))
        spot = _nearest_in(room, start, target)
        if spot.distance(target) < reach - MM:
            break
        reach *= 2
    # A tie goes by the order of the room's vertices, so it is settled on the whole board, whatever the square.
    if (room - spot.buffer(_SAME_SPOT)).distance(target) < spot.distance(target) + _TIE:
        spot = _nearest_in(room_within(collisions, surely_reached_afresh(collisions, start)), start, target)
    return round(spot.x), round(spot.y)


def _nearest_in(room: BaseGeometry, start: Point, target: shapely.Point) -> shapely.Point:
    line = shapely.shortest_line(shapely.GeometryCollection([room, shapely.Point(start)]), target)
    return shapely.Point(line.coords[0])


def _links(node: Indices, grazed: Indices, first_goal: int, count: int) -> tuple[Indices, Indices]:
    """The pairs of nodes whose line grazes each end that is a corner. Node 0 is the start. No link leaves a goal."""
    from_start, from_goal = node == 0, node >= first_goal
    corners = ~(from_start | from_goal)
    one, other = node[corners], grazed[corners]
    grazes = np.zeros(first_goal * first_goal, bool)
    grazes[one * first_goal + other] = True
    mutual = grazes[other * first_goal + one]
    goals = np.arange(first_goal, count)
    return (
        np.concatenate([node[from_start], np.zeros_like(goals), one[mutual], grazed[from_goal]]),
        np.concatenate([grazed[from_start], goals, other[mutual], node[from_goal]]),
    )


def _dijkstra(nodes: Vectors, before: Indices, after: Indices, first_goal: int, longest: float) -> list[int] | None:
    order = before.argsort()
    first_link = before[order].searchsorted(np.arange(len(nodes) + 1)).tolist()
    others, lengths = after[order].tolist(), abs(nodes[after] - nodes[before])[order].tolist()
    came_from: dict[int, int] = {}
    waiting, least = [(0.0, 0, 0)], [longest] * len(nodes)
    while waiting:
        far, node, previous = heapq.heappop(waiting)
        if node in came_from:
            continue
        came_from[node] = previous
        if node >= first_goal:
            way = [node]
            while way[-1]:
                way.append(came_from[way[-1]])
            return way[::-1]
        for link in range(first_link[node], first_link[node + 1]):
            if (further := far + lengths[link]) <= least[other := others[link]]:
                least[other] = further
                heapq.heappush(waiting, (further, other, node))
    return None

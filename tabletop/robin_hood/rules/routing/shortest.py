"""The shortest way between places, bending freely: straight lines from one grazed corner to the next."""

import heapq
import math

import numpy as np
import shapely

from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.routing.outlines import GROWN_BY, Outlines
from tabletop.robin_hood.rules.routing.standing import room_within
from tabletop.robin_hood.rules.routing.vectors import Points, Vectors, nearest, vectors, whole
from tabletop.robin_hood.rules.schema.lengths import Point


def shortest_way(outlines: Outlines, start: Point, ends: Points, longest: float = math.inf) -> list[Point] | None:
    """From the start to whichever end is nearest on foot, if that is within `longest`."""
    origin, goals = complex(*start), vectors(ends)
    if not len(goals) or abs(goals - origin).min() > longest:
        return None
    if longest < math.inf:
        outlines = outlines.on_the_way(origin, goals, longest)
    corners = np.flatnonzero(outlines.convex)
    nodes = np.concatenate([[origin], outlines.corners[corners], goals])
    first_goal = 1 + len(corners)

    node_at = np.full(len(outlines.corners), -1)
    node_at[corners] = 1 + np.arange(len(corners))
    node, corner = outlines.tangents(nodes, longest)
    grazes = np.zeros((len(nodes), len(nodes) + 1), bool)
    grazes[node, node_at[corner]] = True
    grazes = grazes[:, :-1]
    grazes[:, 0] = grazes[:, first_goal:] = True
    before, after = np.nonzero((grazes & grazes.T)[:first_goal])
    least = abs(nodes - origin)[before] + abs(nodes[after] - nodes[before]) + nearest(nodes, goals)[after]
    before, after = before[least <= longest], after[least <= longest]
    clear = outlines.clear(nodes[before], nodes[after])
    way = _dijkstra(nodes, before[clear].tolist(), after[clear].tolist(), first_goal, longest)
    return [(x, y) for x, y in whole(nodes[way]).tolist()] if way else None


def nearest_on_foot(collisions: Collisions, start: Point, places: list[Point]) -> list[Point]:
    """For each place, the nearest spot where a figure can stand and that has a way from the start."""
    physics = collisions.physics
    # A little wider than the outlines, so that `shortest_way` gets through wherever this does.
    solid = shapely.union_all([obstacle.shape for obstacle in [*collisions.obstacles(), *physics.edges]])
    free = shapely.box(*physics.top_left, *physics.bottom_right) - solid.buffer(GROWN_BY + 2)
    region = min(shapely.get_parts(free), key=shapely.Point(start).distance, default=shapely.Point(start))
    room = shapely.GeometryCollection([room_within(collisions, region), shapely.Point(start)])
    spots = (shapely.get_coordinates(shapely.shortest_line(room, shapely.Point(place)))[0] for place in places)
    return [(round(x), round(y)) for x, y in spots]


def _dijkstra(nodes: Vectors, before: list[int], after: list[int], first_goal: int, longest: float) -> list[int] | None:
    links: list[list[tuple[int, float]]] = [[] for _ in nodes]
    for one, other, length in zip(before, after, abs(nodes[after] - nodes[before]).tolist(), strict=True):
        links[one].append((other, length))
    came_from: dict[int, int] = {}
    waiting = [(0.0, 0, 0)]
    while waiting and waiting[0][0] <= longest:
        far, node, previous = heapq.heappop(waiting)
        if node in came_from:
            continue
        came_from[node] = previous
        if node >= first_goal:
            way = [node]
            while way[-1]:
                way.append(came_from[way[-1]])
            return way[::-1]
        for other, length in links[node]:
            if other not in came_from:
                heapq.heappush(waiting, (far + length, other, node))
    return None

"""Rough ways across a whole map, for planning beyond one move: points, and the straight links between them.

They depend on scenery and tile outlines alone, so they tell nothing of a hidden face.
"""

import functools
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from tabletop.robin_hood.rules.geometry.chain import LENGTHS
from tabletop.robin_hood.rules.geometry.collisions import Collisions, figure_obstacle
from tabletop.robin_hood.rules.geometry.physics_space import Obstacle, PhysicsSpace
from tabletop.robin_hood.rules.routing.clearance import CELL, PASSING_ROOM, ROOMY, SOLID, Clearance
from tabletop.robin_hood.rules.routing.outlines import scenery_outlines, solid_ground
from tabletop.robin_hood.rules.routing.standing import room_touching_tile
from tabletop.robin_hood.rules.routing.vectors import Flags, Indices, Points, lengths, vectors, where, whole
from tabletop.robin_hood.rules.schema.lengths import MM, Point

LONGEST_LINK = max(LENGTHS.values())
FAR = 2**30
_INDEX_BITS = 20
_BAND = 25 * MM
_LATTICE = 20 * MM
_CORNER_ROOM = 66
_AROUND_TILES = 7 * MM
# The room to spare beside a moving figure, below which the grid may see no way through.
_NARROW = 6 * MM


@dataclass(frozen=True)
class Distances:
    """How far each waypoint is from a place on foot, in whole tenths; FAR where there is no way."""

    far: NDArray[np.int64]
    towards: Indices
    """The next waypoint on the way to the place, or -1 where the place itself is next."""

    def way_from(self, waypoint: int) -> list[int]:
        way = [waypoint]
        while (waypoint := int(self.towards[waypoint])) >= 0:
            way.append(waypoint)
        return way


class Waypoints:
    def __init__(self, physics: PhysicsSpace) -> None:
        solid, self.outlines = solid_ground(physics), scenery_outlines(physics)
        self.clearance = Clearance.around(solid, (*physics.top_left, *physics.bottom_right))
        wide, self.by_tile = self._place(physics, solid)
        self.points = np.concatenate([wide, self._in_narrow_gaps()])
        self.x, self.y = self.points.T.copy()
        self._is_tight = np.arange(len(self.points)) >= len(wide)
        self.start, self.end = self._link()
        self.length = lengths(self.points[self.end] - self.points[self.start]).astype(np.int64) + 1
        self._first_link = np.searchsorted(self.start, np.arange(len(self.points) + 1))
        self._in_the_way: dict[Obstacle, tuple[Clearance, Indices]] = {}

    def links_from(self, waypoints: Indices) -> tuple[Indices, Indices]:
        """The links that start at these waypoints, and how many start at each."""
        last = self._first_link[waypoints + 1]
        counts = last - self._first_link[waypoints]
        offsets = (last - counts.cumsum()).repeat(counts)
        return offsets + np.arange(len(offsets)), counts

    def in_the_way(self, obstacle: Obstacle) -> tuple[Clearance, Indices]:
        """The room that something on a tile leaves, and the links that it cuts."""
        if obstacle not in self._in_the_way:
            self._in_the_way[obstacle] = self.cut_by(obstacle)
        return self._in_the_way[obstacle]

    def cut_by(self, obstacle: Obstacle) -> tuple[Clearance, Indices]:
        patch = Clearance.around(obstacle.shape)
        left, top, right, bottom = obstacle.shape.bounds
        margin = PASSING_ROOM + 2 * CELL
        x, y = self.x, self.y
        # A link with both ends beyond the same side cannot cross the box.
        beyond = (x < left - margin) + 2 * (x > right + margin) + 4 * (y < top - margin) + 8 * (y > bottom + margin)
        sides = beyond.astype(np.uint8)
        reach = LONGEST_LINK + margin
        within = (x > left - reach) & (x < right + reach) & (y > top - reach) & (y < bottom + reach)
        near, _counts = self.links_from(np.flatnonzero(within))
        near = near[sides[self.start[near]] & sides[self.end[near]] == 0]
        return patch, near[~patch.clear(self.points[self.start[near]], self.points[self.end[near]])]

    def _place(self, physics: PhysicsSpace, solid: BaseGeometry) -> tuple[Points, dict[str, Indices]]:
        corners = _thinned(shapely.get_coordinates(solid.buffer(_CORNER_ROOM, quad_segs=3).simplify(8)), 9 * MM)
        rings = {tile: _about(outline) for tile, outline in physics.outlines.items()}
        sides = zip(physics.top_left, physics.bottom_right, strict=True)
        columns, rows = (np.arange(first + _LATTICE // 2, last, _LATTICE) for first, last in sides)
        lattice = np.stack(np.meshgrid(columns, rows), -1).reshape(-1, 2).astype(np.int32)
        groups = [ring[self.clearance.at(ring) == ROOMY] for ring in rings.values()]
        groups = [
            group if len(group) else room_touching_tile(physics, tile)[::4]
            for tile, group in zip(rings, groups, strict=True)
        ]
        ends = np.cumsum([0, *map(len, groups)])
        by_tile = {tile: np.arange(ends[index], ends[index + 1]) for index, tile in enumerate(rings)}
        groups += [corners[self.clearance.at(corners) < SOLID], lattice[self.clearance.at(lattice) == ROOMY]]
        return np.concatenate(groups), by_tile

    def _in_narrow_gaps(self) -> Points:
        """Halfway from a corner to whatever faces it closely."""
        corners = self.outlines.corners[self.outlines.convex]
        outwards = corners - self.outlines.vertices[self.outlines.convex]
        outwards /= abs(outwards)
        gaps = self.outlines.free_run(corners, outwards, np.full(len(corners), float(_NARROW)))
        return whole((corners + outwards * gaps / 2)[(gaps < _NARROW) & (gaps > 1.5)])

    def _link(self) -> tuple[Indices, Indices]:
        dots = np.asarray(shapely.points(self.points))
        start, end = shapely.STRtree(dots).query(
            shapely.box(*(self.points - LONGEST_LINK).T, *(self.points + LONGEST_LINK).T)
        )
        keep = (start < end) & (lengths(self.points[end] - self.points[start]) <= LONGEST_LINK)
        start, end = start[keep], end[keep]
        # In batches that stay in the processor's cache.
        batches = np.array_split(np.arange(len(start)), len(start) // 4000 + 1)
        clear = np.concatenate([self.clearance.clear(self.points[start[i]], self.points[end[i]]) for i in batches])
        # The grid is too cautious for a narrow gap.
        tight = np.flatnonzero((self._is_tight[start] | self._is_tight[end]) & ~clear)
        clear[tight] = self.outlines.clear(vectors(self.points[start[tight]]), vectors(self.points[end[tight]]))
        start, end = np.concatenate([start[clear], end[clear]]), np.concatenate([end[clear], start[clear]])
        order = np.lexsort((end, start))
        return start[order], end[order]


class Routes:
    """The waypoints as they can be walked while some obstacles stand on tiles, and perhaps some riders."""

    def __init__(self, physics: PhysicsSpace, on_tiles: Iterable[Obstacle], riders: Iterable[Point] = ()) -> None:
        self.waypoints = waypoints = _waypoints(physics)
        self.points = waypoints.points
        in_the_way = [waypoints.in_the_way(obstacle) for obstacle in on_tiles]
        in_the_way += [_rider_in_the_way(waypoints, at) for at in riders]
        self.clearance = waypoints.clearance.including([patch for patch, _cut in in_the_way])
        self.open: Flags = np.ones(len(waypoints.start), bool)
        for _patch, cut in in_the_way:
            self.open[cut] = False

    def seen_from(self, at: Point) -> tuple[Indices, NDArray[np.int64]]:
        """The waypoints that a straight line reaches, and how far each is."""
        here = np.array(at, np.int32)
        near = where((abs(self.waypoints.x - at[0]) <= LONGEST_LINK) & (abs(self.waypoints.y - at[1]) <= LONGEST_LINK))
        near = near[lengths(self.points[near] - here) <= LONGEST_LINK]
        seen = near[self.clearance.clear(here, self.points[near])]
        if not len(seen) and self.waypoints.clearance.at(here[None])[0] < SOLID:
            # A nook may open only through a gap that is too narrow for the grid.
            seen = near[self.waypoints.outlines.clear(np.full(len(near), complex(*at)), vectors(self.points[near]))]
        return seen, np.ceil(lengths(self.points[seen] - here)).astype(np.int64)

    def distances_to(self, at: Point) -> Distances:
        return self._spread(*self.seen_from(at))

    def within(self, at: Point, length: int) -> Flags:
        """The waypoints that have a way of that length to a point. It costs far less than all the distances."""
        return self._spread(*self.seen_from(at), length + 1).far <= length

    def distances_to_tile(self, tile: str) -> Distances:
        beside = self.waypoints.by_tile[tile]
        return self._spread(beside, np.zeros(len(beside), np.int64))

    def way(self, at: Point, distances: Distances) -> tuple[list[Point], int]:
        """The bends from a point towards the distances' place, and the whole length; no bends if there is no way."""
        seen, far = self.seen_from(at)
        total = far + distances.far[seen]
        if not len(seen) or total.min() >= FAR:
            return [], FAR
        bends = self.points[distances.way_from(int(seen[total.argmin()]))]
        return [(x, y) for x, y in bends.tolist()], int(total.min())

    def _spread(self, seeds: Indices, seed_far: NDArray[np.int64], limit: int = FAR) -> Distances:
        """Dijkstra's algorithm, a band of waypoints at a time so that numpy does the work."""
        waypoints, count = self.waypoints, len(self.points)
        best = np.full(count, FAR << _INDEX_BITS, np.int64)
        best[seeds] = seed_far << _INDEX_BITS
        spread = np.full(count, limit, np.int64)
        while len(waiting := where((far := best >> _INDEX_BITS) < spread)):
            queued = far[waiting]
            band = waiting[queued <= queued.min() + _BAND]
            spread[band] = reached = far[band]
            links, counts = waypoints.links_from(band)
            np.minimum.at(best, waypoints.end[links], (reached << _INDEX_BITS).repeat(counts) + self._steps[links])
        return Distances(far, ((best & (1 << _INDEX_BITS) - 1) - 1).astype(np.intp))

    @functools.cached_property
    def _steps(self) -> NDArray[np.int64]:
        """A link's length and start share one number, so one minimum picks both, and ties fall alike everywhere."""
        return (np.where(self.open, self.waypoints.length, FAR) << _INDEX_BITS) + self.waypoints.start + 1


def routes_of(collisions: Collisions) -> Routes:
    return _routes(collisions.physics, tuple(collisions.on_tiles.values()), tuple(collisions.riders.values()))


_waypoints = functools.lru_cache(4)(Waypoints)
_routes = functools.lru_cache(2)(Routes)


@functools.lru_cache(4)
def _rider_in_the_way(waypoints: Waypoints, at: Point) -> tuple[Clearance, Indices]:
    return waypoints.cut_by(figure_obstacle("", at))


def _about(outline: shapely.Polygon) -> Points:
    """Eight points that touch a tile from outside, and its middle, which is the way through a gate."""
    ring = outline.buffer(_AROUND_TILES).exterior
    stops = shapely.get_coordinates(shapely.line_interpolate_point(ring, np.arange(8) / 8, normalized=True))
    return np.rint([*stops, outline.centroid.coords[0]]).astype(np.int32)


def _thinned(points: NDArray[np.float64], spacing: int) -> Points:
    whole = np.rint(points).astype(np.int32)
    _cells, first = np.unique(whole // spacing, axis=0, return_index=True)
    return whole[first]

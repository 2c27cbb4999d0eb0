"""Obstacles grown by a moving figure's radius, so that a figure is a line: where lines stop, and what they graze."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from tabletop.robin_hood.rules.geometry.collisions import Collisions, figure_obstacle
from tabletop.robin_hood.rules.geometry.physics_space import Obstacle, PhysicsSpace
from tabletop.robin_hood.rules.routing.vectors import (
    Flags,
    Floats,
    Indices,
    Vectors,
    cross,
    dot,
    nearest,
    products,
    where,
)
from tabletop.robin_hood.rules.schema.lengths import MM, MOVING_RADIUS, Point

# An outline may cut into the true curve by its arcs' chords and by being simplified, and a joint shifts when rounded.
_CHORDS, _SIMPLIFIED, _ROUNDED = 0.45, 1.2, 0.75
GROWN_BY = MOVING_RADIUS + _CHORDS + _SIMPLIFIED + _ROUNDED
# A line that grazes a corner passes this far outside it, so that the corner does not stop it.
_GRAZE = 0.05
_WORTH_GROUPING, _NEIGHBOURHOOD = 400_000, 150 * MM


@dataclass(frozen=True)
class Outlines:
    """Runs of vertices. Multiplying an edge by 1j turns it towards its solid side. Outlines may overlap."""

    vertices: Vectors
    edges: Vectors
    """From each vertex to the next, or 0 where a run ends."""
    corners: Vectors
    """The point just outside each vertex."""
    convex: Flags

    @staticmethod
    def around(shape: BaseGeometry) -> "Outlines":
        return Outlines.of(outlined(shape))

    @staticmethod
    def of(grown: BaseGeometry) -> "Outlines":
        return Outlines.joined([Outlines._of_ring(ring) for ring in shapely.get_rings(shapely.get_parts(grown))])

    @staticmethod
    def _of_ring(ring: shapely.LinearRing) -> "Outlines":
        coordinates = shapely.get_coordinates(ring)
        # The second vertex comes again, so that the first has a neighbour on each side where it closes the ring.
        vertices = (coordinates[:, 0] + 1j * coordinates[:, 1])[[*range(len(coordinates)), 1]]
        edges = np.diff(vertices)
        heading = edges / abs(edges)
        outwards = -1j * (heading[:-1] + heading[1:])
        corners = vertices + np.pad(_GRAZE * outwards / np.maximum(abs(outwards), 1e-9), 1)
        return Outlines(vertices, np.append(edges, 0), corners, np.pad(cross(heading[:-1], heading[1:]) > 0, 1))

    @staticmethod
    def joined(parts: Sequence["Outlines"]) -> "Outlines":
        return Outlines(
            np.concatenate([part.vertices for part in parts]),
            np.concatenate([part.edges for part in parts]),
            np.concatenate([part.corners for part in parts]),
            np.concatenate([part.convex for part in parts]),
        )

    def near(self, centre: complex, radius: float) -> "Outlines":
        """The edges that come within a circle."""
        (left, top), (right, bottom), x, y = *self._edge_boxes, centre.real, centre.imag
        close = where((left <= x + radius) & (right >= x - radius) & (top <= y + radius) & (bottom >= y - radius))
        offsets, edges = centre - self.vertices[close], self.edges[close]
        share = np.minimum(np.maximum(dot(offsets, edges) / np.maximum(dot(edges, edges), 1e-9), 0), 1)
        return self._only(close[abs(offsets - share * edges) <= radius])

    def on_the_way(self, start: complex, ends: Vectors, longest: float) -> "Outlines":
        """The edges that a way of this length from the start to one of the ends could meet, and a few more."""
        middles = self.vertices + self.edges / 2
        return self._only(where(abs(middles - start) + nearest(middles, ends) <= longest + abs(self.edges)))

    def free_run(self, starts: Vectors, directions: Vectors, lengths: Floats) -> Floats:
        """How much of its length each line goes before it enters an obstacle. Starts lie outside."""
        run = lengths.copy()
        if len(starts) * len(self.vertices) >= _WORTH_GROUPING:
            for lines, near in self._neighbourhoods(starts, starts + directions * lengths, 0):
                # Where vertices were left out between two, no edge joins them.
                edges = self.edges[near] * np.append(near[1:] - near[:-1] == 1, False)
                table = self._vertex_table[:, near]
                line, far = _entries(starts[lines], directions[lines], self.vertices[near], edges, table)
                np.minimum.at(run, lines[line], far)
        elif len(starts) and len(self.vertices):
            np.minimum.at(run, *_entries(starts, directions, self.vertices, self.edges, self._vertex_table))
        return run

    def clear(self, starts: Vectors, ends: Vectors) -> Flags:
        far = np.asarray(abs(ends - starts), np.float64)
        return np.asarray(self.free_run(starts, (ends - starts) / np.maximum(far, 1e-9), far) == far)

    def tangents(self, places: Vectors, within: float) -> tuple[Indices, Indices]:
        """Each place with each corner that a line from it would graze, whatever lies between. Some are farther off."""
        found = [np.zeros((2, 0), np.intp)]
        for group, vertices in self._neighbourhoods(places, places, within):
            rows = np.array([places[group].real, places[group].imag, np.ones(len(group))], np.float32).T
            is_corner = self.convex[vertices[1:]] & (vertices[1:] - vertices[:-1] == 1)
            place, before = _sign_changes(rows, self._edge_table[:, vertices], np.not_equal)
            grazed = where(is_corner[before])
            found.append(np.array([group[place[grazed]], vertices[before[grazed] + 1]]))
        place, corner = np.concatenate(found, 1)
        return place, corner

    def side(self, corners: Indices, directions: Vectors) -> Indices:
        """For lines that graze corners: 1 where the direction times 1j points to the obstacle, and otherwise -1."""
        return np.where(dot(self.edges[corners], directions) > 0, 1, -1)

    def _neighbourhoods(self, starts: Vectors, ends: Vectors, margin: float) -> Iterator[tuple[Indices, Indices]]:
        """Lines in groups that lie together, each with the vertices of the edges that come within a margin of it."""
        if not len(starts) or not len(self.vertices):
            return
        if len(starts) * len(self.vertices) < _WORTH_GROUPING:
            yield np.arange(len(starts)), np.arange(len(self.vertices))
            return
        middles = (starts + ends) / (2 * _NEIGHBOURHOOD)
        cells = (np.floor(middles.real) * 128 + np.floor(middles.imag)).astype(np.int16)
        order = np.argsort(cells, kind="stable")
        firsts = where(np.append(True, np.diff(cells[order])))
        lows, highs = _boxes(starts[order], ends[order])
        lows, highs = np.minimum.reduceat(lows, firsts, 1) - margin, np.maximum.reduceat(highs, firsts, 1) + margin
        edge_lows, edge_highs = self._edge_boxes
        meets = np.logical_and(*(edge_lows[:, None] <= highs[..., None]) & (edge_highs[:, None] >= lows[..., None]))
        meets[:, 1:] |= meets[:, :-1].copy()
        for group, vertices in zip(np.split(order, firsts[1:]), meets, strict=True):
            if vertices.any():
                yield group, where(vertices)

    def _only(self, edges: Indices) -> "Outlines":
        chosen = np.zeros(len(self.edges) + 1, bool)
        chosen[1:][edges] = self.edges[edges] != 0
        kept = where(chosen[1:] | chosen[:-1])
        starts, ends = chosen[1:][kept], chosen[kept]
        return Outlines(
            self.vertices[kept], self.edges[kept] * starts, self.corners[kept], self.convex[kept] & starts & ends
        )

    @functools.cached_property
    def _edge_boxes(self) -> tuple[Floats, Floats]:
        return _boxes(self.vertices, self.vertices + self.edges)

    @functools.cached_property
    def _vertex_table(self) -> NDArray[np.float32]:
        return np.array([self.vertices.real, self.vertices.imag, np.ones(len(self.vertices))], np.float32)

    @functools.cached_property
    def _edge_table(self) -> NDArray[np.float32]:
        heading = self.edges / np.maximum(abs(self.edges), 1e-9)
        return np.array([-heading.imag, heading.real, cross(self.vertices, heading)], np.float32)


def _boxes(starts: Vectors, ends: Vectors) -> tuple[Floats, Floats]:
    """The least and the greatest coordinates of each line, as a row for x and a row for y."""
    one, other = np.array([starts.real, starts.imag]), np.array([ends.real, ends.imag])
    return np.minimum(one, other), np.maximum(one, other)


def _entries(
    starts: Vectors, directions: Vectors, vertices: Vectors, edges: Vectors, table: NDArray[np.float32]
) -> tuple[Indices, Floats]:
    """Each time that an endless line enters an obstacle: the line's index, and how far from its start."""
    rows = np.array([-directions.imag, directions.real, cross(starts, directions)], np.float32).T
    line, vertex = _sign_changes(rows, table, np.greater)
    crossed = edges[vertex].conj()
    slant = (crossed * directions[line]).imag
    far = (crossed * (vertices[vertex] - starts[line])).imag / np.maximum(slant, 1e-9)
    ahead = where((far > -_GRAZE) & (slant > 1e-9))
    return line[ahead], far[ahead]


def _sign_changes(rows: NDArray[np.float32], table: NDArray[np.float32], change: np.ufunc) -> tuple[Indices, Indices]:
    """The row and column of each cell of the product whose sign differs in that way from the next in its row."""
    width, found = table.shape[1], []
    for first, product in products(rows, table):
        above = product.ravel() > 0
        changes = change(above[:-1], above[1:])
        changes[width - 1 :: width] = False
        found.append(where(changes) + first * width)
    cells = found[0] if len(found) == 1 else np.concatenate(found)
    row = cells // width
    return row, cells - row * width


def outlined(shape: BaseGeometry) -> BaseGeometry:
    """The ground inside a shape's outlines."""
    return shapely.orient_polygons(shape.buffer(GROWN_BY, quad_segs=8).simplify(_SIMPLIFIED))


def outlines_of(collisions: Collisions) -> Outlines:
    return _outlines(collisions.physics, tuple(collisions.on_tiles.values()), tuple(collisions.riders.values()))


@functools.lru_cache(2)
def _outlines(physics: PhysicsSpace, on_tiles: tuple[Obstacle, ...], riders: tuple[Point, ...]) -> Outlines:
    return Outlines.joined([scenery_outlines(physics), *map(_around, on_tiles), *map(_around_a_rider, riders)])


@functools.lru_cache(4)
def solid_ground(physics: PhysicsSpace) -> BaseGeometry:
    """The scenery and the board's edge."""
    return shapely.union_all([obstacle.shape for obstacle in [*physics.scenery, *physics.edges]])


@functools.lru_cache(4)
def scenery_outlines(physics: PhysicsSpace) -> Outlines:
    return Outlines.of(outlined_scenery(physics))


@functools.lru_cache(4)
def outlined_scenery(physics: PhysicsSpace) -> BaseGeometry:
    return outlined(solid_ground(physics))


@functools.lru_cache(1024)
def _around(obstacle: Obstacle) -> Outlines:
    return Outlines.of(outlined_obstacle(obstacle))


@functools.lru_cache(1024)
def outlined_obstacle(obstacle: Obstacle) -> BaseGeometry:
    return outlined(obstacle.shape)


@functools.lru_cache(4)
def _around_a_rider(at: Point) -> Outlines:
    return Outlines.around(figure_obstacle("", at).shape)

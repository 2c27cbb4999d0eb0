"""Where a standing figure fits, for many places at once."""

import functools
import threading

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.geometry.physics_space import Obstacle, PhysicsSpace
from tabletop.robin_hood.rules.routing.outlines import solid_ground
from tabletop.robin_hood.rules.routing.vectors import Flags, Floats, Points, where, whole
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS, TOUCHING_GAP, Point, distance

# What a curve loses to its chords, and how far a place can shift when it is rounded to whole tenths.
_CHORDS, _ROUNDED = 0.3, 0.75
_SPACING = 2.5 * MM
_SHARP_TURN = 0.35
_PATCH = 40
# GEOS indexes a prepared shape as it is first used, which two threads must not do at once.
_PREPARED_SHAPES = threading.Lock()

_Patch = tuple[int, int, Flags]
"""A corner in millimetres, and the squares from there in whose middle no figure can stand."""


def has_room(collisions: Collisions, places: Points) -> Flags:
    if not len(places):
        return np.zeros(0, bool)
    x, y = places.T.astype(np.float64)
    room = np.ones(len(places), bool)
    x0, y0, x1, y1, apart = float(x.min()), float(y.min()), float(x.max()), float(y.max()), 2 * STANDING_RADIUS
    for figure_x, figure_y in _standing(collisions):
        if x0 - apart <= figure_x <= x1 + apart and y0 - apart <= figure_y <= y1 + apart:
            room &= (x - figure_x) ** 2 + (y - figure_y) ** 2 > apart**2
    for obstacle in _on_tiles_near(collisions, (x0, y0, x1, y1)):
        shape, (left, top, right, bottom) = _too_near(obstacle)
        close = where((x >= left) & (x <= right) & (y >= top) & (y <= bottom))
        room[close] &= ~_contains(shape, x[close], y[close])
    return np.asarray(room & ~_contains(_too_near_scenery(collisions.physics), x, y))


def room_by_millimetre(collisions: Collisions, left: int, top: int, size: tuple[int, int]) -> Flags:
    """By column and row from a corner in millimetres: whether there is room in the middle of that square."""
    right, bottom, room = left + size[0], top + size[1], np.ones(size, bool)
    patches = [
        _scenery_patch(collisions.physics, column, row)
        for column in range(left - left % _PATCH, right, _PATCH)
        for row in range(top - top % _PATCH, bottom, _PATCH)
    ]
    patches += map(_obstacle_patch, _on_tiles_near(collisions, (left * MM, top * MM, right * MM, bottom * MM)))
    patches += (_patch_of(_grown(shapely.Point(at), 2 * STANDING_RADIUS)) for at in _standing(collisions))
    for column, row, blocked in patches:
        part = blocked[max(0, left - column) :, max(0, top - row) :]
        under = room[max(0, column - left) :, max(0, row - top) :][: part.shape[0], : part.shape[1]]
        under &= ~part[: under.shape[0], : under.shape[1]]
    return room


def places_touching(collisions: Collisions, target: str | Point, radius: int = 0) -> Points:
    """The edge of all the ground on which a figure can stand within `radius` of touching a tile or a point.

    A chain to anywhere on that ground can be cut short at this edge, so no other places need to be tried.
    """
    zone, bounds = _touching_zone(collisions.physics, target, radius)
    left, top, right, bottom = bounds
    middle, size = (round((left + right) / 2), round((top + bottom) / 2)), right - left + bottom - top
    figures = tuple(at for at in _standing(collisions) if distance(at, middle) < size / 2 + 2 * STANDING_RADIUS)
    return _edge_of(zone, tuple(_on_tiles_near(collisions, bounds)), figures)


def room_touching_tile(physics: PhysicsSpace, tile: str) -> Points:
    """The same, going by the scenery alone."""
    return _edge_of(_touching_zone(physics, tile, 0)[0], (), ())


def room_within(collisions: Collisions, area: BaseGeometry) -> BaseGeometry:
    """The part of an area where a figure can stand, even after its place is rounded."""
    clear = area - _too_near_scenery(collisions.physics)
    return _without(clear, tuple(collisions.on_tiles.values()), tuple(_standing(collisions)))


@functools.lru_cache(4)
def _too_near_scenery(physics: PhysicsSpace) -> BaseGeometry:
    return _grown(solid_ground(physics), STANDING_RADIUS)


def _standing(collisions: Collisions) -> list[Point]:
    return [*collisions.figures, *collisions.riders.values()]


def _on_tiles_near(collisions: Collisions, bounds: tuple[float, ...]) -> list[Obstacle]:
    left, top, right, bottom = bounds
    boxes = _with_boxes(tuple(collisions.on_tiles.values()))
    return [obstacle for obstacle, (x0, y0, x1, y1) in boxes if x0 < right and x1 > left and y0 < bottom and y1 > top]


@functools.lru_cache(2)
def _with_boxes(on_tiles: tuple[Obstacle, ...]) -> list[tuple[Obstacle, tuple[float, ...]]]:
    return [(obstacle, _too_near(obstacle)[1]) for obstacle in on_tiles]


def _grown(shape: BaseGeometry, radius: int) -> BaseGeometry:
    grown = shapely.buffer(shape, radius + _CHORDS, quad_segs=16)
    shapely.prepare(grown)
    return grown


def _contains(prepared: BaseGeometry, x: Floats, y: Floats) -> Flags:
    with _PREPARED_SHAPES:
        return np.asarray(shapely.contains_xy(prepared, x, y))


@functools.lru_cache(1024)
def _too_near(obstacle: Obstacle) -> tuple[BaseGeometry, tuple[float, ...]]:
    shape = _grown(obstacle.shape, STANDING_RADIUS)
    return shape, tuple(shapely.bounds(shape).tolist())


def _patch_of(shape: BaseGeometry, bounds: tuple[int, int, int, int] | None = None) -> _Patch:
    left, top, right, bottom = bounds or (int(edge // MM) for edge in shape.bounds)
    columns, rows = np.arange(left, right + 1)[:, None], np.arange(top, bottom + 1)
    return left, top, _contains(shape, (columns + 0.5) * MM, (rows + 0.5) * MM)


@functools.lru_cache(1024)
def _scenery_patch(physics: PhysicsSpace, left: int, top: int) -> _Patch:
    return _patch_of(_too_near_scenery(physics), (left, top, left + _PATCH - 1, top + _PATCH - 1))


@functools.lru_cache(1024)
def _obstacle_patch(obstacle: Obstacle) -> _Patch:
    return _patch_of(_too_near(obstacle)[0])


@functools.lru_cache(512)
def _touching_zone(physics: PhysicsSpace, target: str | Point, radius: int) -> tuple[BaseGeometry, tuple[float, ...]]:
    shape = physics.outlines[target] if isinstance(target, str) else shapely.Point(target)
    zone = shapely.buffer(shape, radius + STANDING_RADIUS + TOUCHING_GAP, quad_segs=16)
    return zone - _too_near_scenery(physics), tuple(shapely.bounds(zone).tolist())


def _without(area: BaseGeometry, obstacles: tuple[Obstacle, ...], figures: tuple[Point, ...]) -> BaseGeometry:
    for obstacle in obstacles:
        area -= _too_near(obstacle)[0]
    for figure in figures:
        area -= _grown(shapely.Point(figure), 2 * STANDING_RADIUS)
    return shapely.buffer(area, -_ROUNDED, quad_segs=2)


@functools.lru_cache(512)
def _edge_of(zone: BaseGeometry, obstacles: tuple[Obstacle, ...], figures: tuple[Point, ...]) -> Points:
    """Evenly spaced, and at each sharp corner, since the tip of a nook may be all that a chain reaches."""
    places = [np.zeros(0, complex)]
    for ring in shapely.get_rings(shapely.get_parts(_without(zone, obstacles, figures))):
        vertices = shapely.get_coordinates(ring) @ (1, 1j)
        edges = np.diff(vertices)
        along = np.append(0, np.cumsum(abs(edges)))
        places.append(np.interp(np.arange(0, along[-1], _SPACING), along, vertices))
        places.append(vertices[:-1][abs(np.angle(edges * np.roll(edges, 1).conj())) > _SHARP_TURN])
    return whole(np.concatenate(places))

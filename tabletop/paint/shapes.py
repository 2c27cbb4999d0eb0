"""Outlines to paint, as shapely geometry. Runs of numbers are x, y, x, y, ..."""

import math
import random
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

Shape = BaseGeometry
Point = tuple[float, float]


def pairs(numbers: Sequence[float]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def spline(points: Sequence[Point], steps: int = 10, closed: bool = False) -> list[Point]:
    """A Catmull-Rom curve through the points."""
    knots = np.array([points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]], float)
    a, b, c, d = (knots[first : len(knots) - 3 + first, None] for first in range(4))
    t = (np.arange(steps) / steps)[None, :, None]
    curve = 0.5 * (2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3)
    result = [(x, y) for x, y in curve.reshape(-1, 2).tolist()]
    return result if closed else [*result, points[-1]]


def union(*shapes: Shape) -> Shape:
    return shapely.union_all(shapes)


def polygon(*numbers: float) -> Shape:
    return Polygon(pairs(numbers)).buffer(0)


def rounded(*numbers: float) -> Shape:
    """A smooth closed shape through the points."""
    return Polygon(spline(pairs(numbers), 7, closed=True)).buffer(0)


def rod(width: float, *numbers: float) -> Shape:
    """Straight strokes with round ends."""
    return LineString(pairs(numbers)).buffer(width / 2)


def curve(width: float, *numbers: float) -> Shape:
    return LineString(spline(pairs(numbers))).buffer(width / 2)


def taper(first_width: float, last_width: float, *numbers: float) -> Shape:
    """A curved stroke that thins or swells."""
    path = spline(pairs(numbers), 6)
    return union(*swept(path, np.linspace(first_width, last_width, len(path)).tolist(), quad_segs=4))


def swept(points: Sequence[Point], widths: Sequence[float], quad_segs: int) -> list[Shape]:
    """What a round nib covers from each point to the next, given its width at each."""
    dabs = shapely.buffer(shapely.points(points), [width / 2 for width in widths], quad_segs=quad_segs)
    return [shapely.GeometryCollection(pair).convex_hull for pair in pairwise(dabs)]


def ellipse(x: float, y: float, radius: float, tall: float | None = None) -> Shape:
    return affinity.scale(shapely.Point(x, y).buffer(radius, quad_segs=12), 1, (tall or radius) / radius)


def dots(radius: float, *numbers: float) -> Shape:
    return union(*(ellipse(x, y, radius) for x, y in pairs(numbers)))


def outline(shape: Shape, width: float) -> Shape:
    """A stroke along the shape's edge."""
    return shape.boundary.buffer(width / 2)


def ring(x: float, y: float, radius: float, width: float, tall: float | None = None) -> Shape:
    return outline(ellipse(x, y, radius, tall), width)


def slab(left: float, top: float, width: float, height: float, corner: float = 0) -> Shape:
    """A rectangle, with round corners if asked."""
    inner = shapely.box(left + corner, top + corner, left + width - corner, top + height - corner)
    return inner.buffer(corner) if corner else inner


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.45) -> Shape:
    spokes = [(radius * (waist if turn % 2 else 1), turn * math.pi / points) for turn in range(2 * points)]
    return Polygon([(x + length * math.sin(angle), y - length * math.cos(angle)) for length, angle in spokes])


def blob(chance: random.Random, x: float, y: float, wide: float, tall: float, wobble: float = 0.12) -> Shape:
    """An uneven ellipse."""
    spokes = [(chance.uniform(1 - wobble, 1 + wobble), turn * math.tau / 9) for turn in range(9)]
    knots = [(x + wide * length * math.cos(angle), y + tall * length * math.sin(angle)) for length, angle in spokes]
    return Polygon(spline(knots, 8, closed=True)).buffer(0)


def placed(shape: Shape, x: float, y: float, size: float = 1, turn: float = 0, flip: bool = False) -> Shape:
    """A shape drawn about 0,0: mirrored, scaled, turned by degrees and moved to x, y."""
    scaled = affinity.scale(shape, -size if flip else size, size, origin=(0, 0))
    return affinity.translate(affinity.rotate(scaled, turn, origin=(0, 0)), x, y)


def mirrored(*shapes: Shape) -> Shape:
    """The shapes together with their reflection in x = 0."""
    half = union(*shapes)
    return union(half, placed(half, 0, 0, flip=True))


def around(shape: Shape, copies: int) -> Shape:
    """Copies of the shape, turned evenly about 0,0."""
    return union(*(placed(shape, 0, 0, turn=360 * copy / copies) for copy in range(copies)))


def extruded(face: Shape, right: float, down: float, steps: int) -> Shape:
    """The face with the sides of a thick piece: copies of it in even steps, as far as `right` and `down`."""
    return union(*(affinity.translate(face, right * step / steps, down * step / steps) for step in range(steps + 1)))


def polygons(shape: Shape) -> list[Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and not part.is_empty]


def scatter(chance: random.Random, shape: Shape, tries: int) -> list[Point]:
    """Those of `tries` random points in the shape's bounds that fall inside it."""
    if shape.is_empty:
        return []
    left, top, right, bottom = shape.bounds
    points = np.random.default_rng(chance.getrandbits(32)).uniform((left, top), (right, bottom), (tries, 2))
    shapely.prepare(shape)
    return [(x, y) for x, y in points[shapely.contains_xy(shape, points[:, 0], points[:, 1])].tolist()]

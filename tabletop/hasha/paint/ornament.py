"""Patterns and small motifs."""

import math
from collections.abc import Iterator

import numpy as np
from shapely import LineString

from tabletop.hasha.paint.ink_brush import InkBrush, band, shape_of
from tabletop.hasha.paint.palette import GOLD, PALE_GOLD
from tabletop.paint.colour import Colour, lit
from tabletop.paint.shapes import Point, Shape, around, ellipse, placed, rod, slab, taper, union


def lattice(shape: Shape, across: float, down: float) -> Iterator[Point]:
    """Points in staggered rows that cover the shape's bounds."""
    left, top, right, bottom = shape.bounds
    for row, y in enumerate(np.arange(top, bottom + down, down).tolist()):
        for x in np.arange(left - row % 2 * across / 2, right + across / 2, across).tolist():
            yield x, y


def brocade(brush: InkBrush, cloth: Shape, motif: Shape, step: float, colour: Colour, alpha: float = 0.8) -> None:
    motifs = union(*(placed(motif, x, y, turn=x * 7 + y * 3) for x, y in lattice(cloth, step, step * 0.8)))
    brush.flat(motifs & cloth, colour, alpha)


def blossom(radius: float) -> Shape:
    return around(ellipse(0, -radius * 0.6, radius * 0.36, radius * 0.42), 5)


def spiral(x: float, y: float, radius: float, width: float) -> Shape:
    angles = np.linspace(0.5, 9, 36).tolist()
    points = [(x + radius * angle / 9 * math.cos(angle), y + radius * angle / 9 * math.sin(angle)) for angle in angles]
    return LineString(points).buffer(width / 2, quad_segs=3)


def notched(left: float, top: float, width: float, height: float, notch: float) -> Shape:
    corners = (ellipse(x, y, notch) for x in (left, left + width) for y in (top, top + height))
    return slab(left, top, width, height) - union(*corners)


def waves(brush: InkBrush, area: Shape, radius: float, alpha: float, colour: Colour = GOLD) -> None:
    """Overlapping fans of arcs."""
    rings = union(*(ellipse(0, 0, radius * share).boundary for share in (1, 0.76, 0.52, 0.28)))
    covered = union(*(ellipse(x * radius, y * radius, radius) for x, y in ((-1, 0.6), (1, 0.6), (0, 1.2))))
    fan = (rings - covered).buffer(radius / 55, quad_segs=2)
    inside = brush.within(area)
    for x, y in lattice(area, radius * 2, radius * 0.6):
        inside.at(x, y).flat(fan, colour, alpha)


def fret(brush: InkBrush, left: float, right: float, y: float, height: float) -> None:
    """A row of square keys."""
    key = rod(0.9, 0, 10, 0, 0, 12, 0, 12, 10, 4, 10, 4, 4, 8, 4)
    for x in np.arange(left, right - height, height * 1.6).tolist():
        brush.at(x, y, height / 10).flat(key, GOLD, 0.85)


def cloud(brush: InkBrush, colour: Colour = "#f8f0dc", ink: Colour = "#a88440") -> None:
    curls = (-22, 0, 12), (0, -7, 17), (22, 1, 12)
    tails = taper(16, 1, -20, 6, 10, 9, 44, 8, 66, 1, 92, 5), taper(10, 1, -20, 7, -44, 9, -62, 5)
    brush.wash(union(*(ellipse(*curl) for curl in curls), *tails), colour, lit(colour, -0.05), ink)
    for x, y, radius in curls:
        brush.flat(spiral(x, y, radius * 0.75, 1.1), ink)


def peony(brush: InkBrush, colour: Colour) -> None:
    for size, light in ((1, -0.12), (0.72, 0.15), (0.44, 0.42)):
        for turn in range(0, 360, 60):
            petal = brush.at(0, 0, size, turn + size * 110)
            petal.wash(
                "0 0!, -13 -14, -11 -25, -4 -26, 0 -29, 6 -26, 12 -24, 13 -13", lit(colour, light), ink="#701c30"
            )
    brush.flat(around(ellipse(0, 3, 1.7), 6), PALE_GOLD)


def corner_curl() -> Shape:
    """A curled ornament for an upper left corner at 0,0."""
    arms = band("3 3, 20 5, 36 2, 46 9, 41 16, 35 12", 2.6), band("3 3, 5 20, 2 36, 9 46, 16 41, 12 35", 2.6)
    return union(*arms, shape_of("5 5!, 19 11, 26 26!, 11 19"))

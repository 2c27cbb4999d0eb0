"""Distances in whole numbers and fractions, written without pymunk or shapely, to check their verdict against."""

from fractions import Fraction
from itertools import pairwise

MOVING, STANDING = 40, 80


def cross(origin, a, b):
    return (a[0] - origin[0]) * (b[1] - origin[1]) - (a[1] - origin[1]) * (b[0] - origin[0])


def point_within(point, a, b, radius):
    """Whether a point is at most `radius` from the segment."""
    dx, dy, px, py = b[0] - a[0], b[1] - a[1], point[0] - a[0], point[1] - a[1]
    along, length = px * dx + py * dy, dx * dx + dy * dy
    if along <= 0:
        return px * px + py * py <= radius**2
    if along >= length:
        return (px - dx) ** 2 + (py - dy) ** 2 <= radius**2
    return cross(a, b, point) ** 2 <= radius**2 * length


def segments_within(a, b, c, d, radius):
    if cross(a, b, c) * cross(a, b, d) < 0 and cross(c, d, a) * cross(c, d, b) < 0:
        return True
    return any(point_within(*three, radius) for three in ((a, c, d), (b, c, d), (c, a, b), (d, a, b)))


def box_of(points, margin=0):
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def meeting(boxed, box):
    """Those things whose box meets this one."""
    left, top, right, bottom = box
    return [thing for (x0, y0, x1, y1), thing in boxed if x0 <= right and x1 >= left and y0 <= bottom and y1 >= top]


class Solid:
    """An outline followed by the outlines of its holes."""

    def __init__(self, *rings):
        self.edges = [edge for ring in rings for edge in pairwise([*ring, ring[0]])]
        self.boxed_edges = [(box_of(edge), edge) for edge in self.edges]
        self.box = box_of(rings[0])

    def within(self, a, b, radius):
        close = meeting(self.boxed_edges, box_of([a, b], radius))
        return any(segments_within(a, b, c, d, radius) for c, d in close) or self.contains(a)

    def contains(self, point):
        x, y = point
        passing = ((c, d) for c, d in self.edges if (c[1] > y) != (d[1] > y))
        return sum(x < c[0] + Fraction((y - c[1]) * (d[0] - c[0]), d[1] - c[1]) for c, d in passing) % 2 == 1


def blocked(joints, size, solids, guy=None, figures=()):
    """Whether a chain overlaps or is tangent to anything. All is in tenths of a millimetre."""
    stand, solids = joints[-1], meeting(((solid.box, solid) for solid in solids), box_of(joints, STANDING))
    for a, b, radius in [*((a, b, MOVING) for a, b in pairwise(joints)), (stand, stand, STANDING)]:
        if not all(radius < end[axis] < size[axis] - radius for end in (a, b) for axis in (0, 1)):
            return True
        if guy and point_within(guy, a, b, radius + STANDING):
            return True
        if any(solid.within(a, b, radius) for solid in solids):
            return True
    return any(point_within(other, stand, stand, 2 * STANDING) for other in figures)

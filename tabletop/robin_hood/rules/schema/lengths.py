"""Points and sizes in play, in whole tenths of a millimetre, so that every system agrees on a verdict."""

import math

Point = tuple[int, int]

MM = 10
STANDING_RADIUS = 8 * MM
MOVING_RADIUS = 4 * MM
TOUCHING_GAP = 1 * MM
# How far a figure may reach into a clearing and still be hidden.
SHADOW_GRACE = 1 * MM
# Ladders, rope crossings and things lying on the ground are touched like a circle of this size.
MARK_RADIUS = 5 * MM


def point(place: tuple[float, float]) -> Point:
    """A place in millimetres, as a point in whole tenths."""
    return round(place[0] * MM), round(place[1] * MM)


def millimetres(at: tuple[float, float]) -> tuple[float, float]:
    return at[0] / MM, at[1] / MM


def squared(a: Point, b: Point) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def distance(a: Point, b: Point) -> float:
    # A square root is rounded alike on every system; math.hypot makes no such promise.
    return math.sqrt(squared(a, b))


def between(a: Point, b: Point, share: float) -> Point:
    return round(a[0] + (b[0] - a[0]) * share), round(a[1] + (b[1] - a[1]) * share)

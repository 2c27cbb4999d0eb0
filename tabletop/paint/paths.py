"""Shapes from paths, which are text: "0,0 10,5! 20,0" is a smooth curve through three points, with a corner at the "!".

Commas and spaces part the numbers alike. Where a function takes `paths`, a ";" starts another path.
"""

import math
from collections.abc import Callable
from itertools import pairwise

import shapely
from shapely import LineString, Polygon

from tabletop.paint.shapes import Point, Shape, dots, pairs, spline, swept, union


def stretches(path: str, steps: int, closed: bool) -> list[list[Point]]:
    """The curve from each corner to the next, with `steps` points for each point of the path."""
    words = _words(path)
    points = pairs([float(word.rstrip("!")) for word in words])
    corners = [index for index, y in enumerate(words[1::2]) if y.endswith("!")]
    if not corners:
        return [spline(points, steps, closed)]
    stops = [*corners, corners[0] + len(points)] if closed else sorted({0, *corners, len(points) - 1})
    return [spline([*points, *points][first : last + 1], steps) for first, last in pairwise(stops)]


def cut(paths: str) -> Shape:
    """The shape inside closed paths."""
    return union(*(shapely.make_valid(Polygon(_points(path, True))).buffer(0) for path in paths.split(";")))


def band(width: float, paths: str) -> Shape:
    """Strokes of even width."""
    return union(*(LineString(_points(path, False)).buffer(width / 2, quad_segs=6) for path in paths.split(";")))


def limb(first_width: float, last_width: float, paths: str) -> Shape:
    """Strokes that thin or swell from end to end."""
    return _swelling(paths, lambda along: first_width + (last_width - first_width) * along)


def gouge(width: float, paths: str) -> Shape:
    """Strokes pointed at both ends, as a woodcutter's gouge leaves them."""
    return _swelling(paths, lambda along: width * (0.2 + 0.8 * math.sin(along * math.pi)))


def spots(radius: float, places: str) -> Shape:
    """A round spot at each "x,y"."""
    return dots(radius, *map(float, _words(places)))


def _words(path: str) -> list[str]:
    return path.replace(",", " ").split()


def _points(path: str, closed: bool) -> list[Point]:
    return [point for stretch in stretches(path, 6, closed) for point in stretch]


def _swelling(paths: str, width_at: Callable[[float], float]) -> Shape:
    pieces: list[Shape] = []
    for path in paths.split(";"):
        points = _points(path, False)
        pieces += swept(points, [width_at(index / (len(points) - 1)) for index in range(len(points))], quad_segs=5)
    return union(*pieces)

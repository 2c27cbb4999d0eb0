"""Outlines and brush strokes from the paths of `tabletop.paint.paths`, left unmerged because a face has hundreds."""

import functools
from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from tabletop.paint.paths import stretches
from tabletop.paint.shapes import Shape, polygons

Points = NDArray[np.float64]


@functools.lru_cache(2048)
def along(path: str, count: int = 24) -> Points:
    """Evenly spaced points on an open path. The array is shared, so it must not be changed."""
    points = np.concatenate(stretches(path, 8, False))
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    stops = np.linspace(0, run[-1], count)
    return np.stack([np.interp(stops, run, points[:, 0]), np.interp(stops, run, points[:, 1])], 1)


def sideways(spine: Points) -> Points:
    """Unit vectors at right angles to a line."""
    steps = spine[1:] - spine[:-1]
    heading = np.concatenate([steps[:1], steps[1:] + steps[:-1], steps[-1:]])
    return np.asarray(heading[:, ::-1] * (1, -1) / (np.hypot(*heading.T)[:, None] + 1e-9))


def ribbon(spine: Points, widths: ArrayLike) -> Points:
    reach = sideways(spine) * np.asarray(widths).reshape(-1, 1) / 2
    return np.concatenate([spine + reach, (spine - reach)[::-1]])


def together(shapes: Iterable[Shape]) -> Shape:
    return shapely.GeometryCollection([part for each in shapes for part in polygons(each)])


def area(paths: str) -> Shape:
    """What closed paths enclose."""
    return together(shapely.Polygon(np.concatenate(stretches(path, 10, True))) for path in paths.split(";"))


def stroke(width: float, paths: str, first: float = 0.1, last: float = 0.1) -> Shape:
    """Strokes that are `width` wide in the middle, and those shares of it at their ends."""
    share = np.linspace(0, 1, 64)
    ends = np.where(share < 0.5, first, last)
    widths = width * (ends + (1 - ends) * np.sin(share * np.pi))
    return together(shapely.Polygon(ribbon(along(path, 64), widths)) for path in paths.split(";"))


def strap(width: float, paths: str) -> Shape:
    return stroke(width, paths, 1, 1)


def beads(radius: float, path: str, count: int) -> Shape:
    return together(shapely.Point(x, y).buffer(radius, quad_segs=5) for x, y in along(path, count).tolist())

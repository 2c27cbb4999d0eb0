"""The outline of what is opaque in a picture, so that what looks solid can be solid."""

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image
from shapely import Polygon

from tabletop.paint.shapes import Point, Shape, polygons

OPAQUE = 128
# Tracing slows sharply with runs and corners. A picture with more, such as a dithered one, is traced in larger cells.
_MOST_RUNS = 10_000
_MOST_CORNERS = 1_200
_MOST_PARTS = 500
"""Only this many of the largest opaque parts are traced. The rest are dust."""

_Mask = NDArray[np.bool_]


def opaque_area(picture: Image.Image, scale: float) -> Shape:
    """The pixels that are at least half opaque, about the picture's centre, with `scale` pixels to a unit."""
    return _area(_runs(_opaque(picture)), picture, scale)


def trace(picture: Image.Image, scale: float, slit: float = 1.2, most_points: int = 28) -> list[Point]:
    """One simple polygon, to one decimal, around the largest opaque part. Holes and gaps under `slit` are closed."""
    opaque = _opaque(picture)
    if not opaque.any():
        raise ValueError("the picture has nothing opaque to trace")
    for doublings in range(max(picture.size).bit_length()):
        if len(runs := _runs(opaque)) <= _MOST_RUNS:
            corners = _edge(_area(runs * 2**doublings, picture, scale), scale, slit)
            # Rounding to one decimal can pinch a hairline shut, and larger cells cure that too.
            if 3 <= len(corners) <= _MOST_CORNERS and Polygon(corners).is_valid:
                return _simplified(corners, most_points)
        opaque = _halved(opaque)
    raise ValueError("the picture is too thin to trace to one decimal")


def _opaque(picture: Image.Image) -> _Mask:
    return np.asarray(picture.getchannel("A")) >= OPAQUE


def _halved(opaque: _Mask) -> _Mask:
    """Each cell is opaque if any of its four parts was."""
    even = np.pad(opaque, [(0, side % 2) for side in opaque.shape])
    return even[::2, ::2] | even[1::2, ::2] | even[::2, 1::2] | even[1::2, 1::2]


def _runs(opaque: _Mask) -> NDArray[np.intp]:
    """Left, top, right and bottom of each unbroken stretch of a row."""
    steps = np.diff(np.pad(opaque, ((0, 0), (1, 1))).astype(np.int8))
    rows, starts = np.nonzero(steps == 1)
    return np.column_stack([starts, rows, np.nonzero(steps == -1)[1], rows + 1])


def _area(runs: NDArray[np.intp], picture: Image.Image, scale: float) -> Shape:
    pixels = shapely.union_all(shapely.box(*np.minimum(runs, picture.size * 2).T))
    return shapely.transform(pixels, lambda points: (points - np.array(picture.size) / 2) / scale)


def _edge(area: Shape, scale: float, slit: float) -> list[Point]:
    if len(parts := polygons(area)) > _MOST_PARTS:
        area = shapely.MultiPolygon(sorted(parts, key=lambda part: part.area)[-_MOST_PARTS:])
    if not (parts := polygons(area.simplify(1 / scale).buffer(slit / 2).buffer(-slit / 2))):
        return []
    edge = max(parts, key=lambda part: part.area).exterior.simplify(0.5 / scale)
    return list(dict.fromkeys((round(x, 1) + 0.0, round(y, 1) + 0.0) for x, y in edge.coords))


def _simplified(points: list[Point], most_points: int) -> list[Point]:
    """Again and again, drop the corner that changes the area least, among those that leave the polygon simple."""
    corners = np.array(points)

    def changes_at(indices: NDArray[np.intp]) -> NDArray[np.float64]:
        triangles = corners.take(indices[:, None] + np.arange(-1, 2), axis=0, mode="wrap")
        return np.asarray(shapely.area(shapely.polygons(triangles)))

    def can_go(index: int) -> bool:
        return bool(shapely.is_simple(shapely.linearrings(np.delete(corners, index, axis=0))))

    changes = changes_at(np.arange(len(corners)))
    while len(corners) > most_points:
        least = next(filter(can_go, np.argsort(changes, kind="stable")))
        corners, changes = np.delete(corners, least, axis=0), np.delete(changes, least)
        neighbours = np.array([least - 1, least]) % len(corners)
        changes[neighbours] = changes_at(neighbours)
    return [(x, y) for x, y in corners.tolist()]

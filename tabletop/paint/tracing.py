"""The outline of what is opaque in a picture, so that what looks solid can be solid."""

import numpy as np
import shapely
from PIL import Image
from shapely import Polygon

from tabletop.paint.shapes import Point, Shape, polygons

OPAQUE = 128


def opaque_area(picture: Image.Image, scale: float) -> Shape:
    """The pixels that are at least half opaque, about the picture's centre, with `scale` pixels to a unit."""
    opaque = np.asarray(picture.getchannel("A")) >= OPAQUE
    steps = np.diff(np.pad(opaque, ((0, 0), (1, 1))).astype(np.int8))
    rows, starts = np.nonzero(steps == 1)
    ends = np.nonzero(steps == -1)[1]
    runs = shapely.union_all(shapely.box(starts, rows, ends, rows + 1))
    return shapely.transform(runs, lambda points: (points - np.array(picture.size) / 2) / scale)


def trace(picture: Image.Image, scale: float, slit: float = 1.2, most_points: int = 28) -> list[Point]:
    """One simple polygon, to one decimal, around the largest opaque part. Holes and gaps under `slit` are closed."""
    parts = polygons(opaque_area(picture, scale).simplify(1 / scale).buffer(slit / 2).buffer(-slit / 2))
    if not parts:
        raise ValueError("the picture has nothing opaque to trace")
    edge = max(parts, key=lambda part: part.area).exterior.simplify(0.5 / scale)
    points = list(dict.fromkeys((round(x, 1) + 0.0, round(y, 1) + 0.0) for x, y in edge.coords))
    while len(points) > most_points:
        points = _without_least_corner(points)
    if not Polygon(points).is_valid:
        raise ValueError("the picture is too thin to trace to one decimal")
    return points


def _without_least_corner(points: list[Point]) -> list[Point]:
    """Drop the corner that changes the area least, among those that leave the polygon simple."""

    def change(index: int) -> float:
        return Polygon([points[index - 1], points[index], points[(index + 1) % len(points)]]).area

    fewer = [points[:index] + points[index + 1 :] for index in sorted(range(len(points)), key=change)]
    return next((rest for rest in fewer if Polygon(rest).is_valid), fewer[0])

"""Trimmings and surfaces that clothes, hats and props share."""

import math

import numpy as np
import shapely

from tabletop.paint.colour import Colour, lit
from tabletop.paint.shapes import Shape, ellipse, placed
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.strokes import along, ribbon, together

GOLD = "#e2b040"
STEEL = "#a4b0bc"
WOOD = "#b88448"
LINEN = "#f0e6cc"
LEATHER = "#845030"


def stitches(brush: Brush, path: str, colour: Colour, count: int = 20) -> None:
    points = along(path, count * 2).reshape(count, 2, 2)
    brush.glaze(together(shapely.Polygon(ribbon(pair, 1.8)) for pair in points), colour, 0.8)


def jewel(brush: Brush, colour: Colour) -> None:
    brush.metal(ellipse(0, 0, 14), GOLD, 0.5)
    brush.metal(ellipse(0, 0, 8), colour, 0)
    brush.glaze(ellipse(0, -3, 2.4), "#ffffff", 0.85)


def blossom(brush: Brush, colour: Colour, size: float, petals: int = 7) -> None:
    petal = ellipse(size * 0.58, 0, size * 0.46, size * math.pi / petals * 0.62)
    brush.form(
        together(placed(petal, 0, 0, turn=360 * turn / petals) for turn in range(petals)),
        colour,
        ink=0.55,
        shadow=0.4,
        relief=0.6,
    )
    brush.form(ellipse(0, 0, size * 0.28), "#eeb028", ink=0.5, shadow=0)


def _rows(mark: Shape, box: tuple[int, int, int, int], across: float, down: float) -> Shape:
    """The mark repeated in staggered rows that sag a little, as on something round."""
    outline = shapely.get_coordinates(mark)
    middle = (box[0] + box[2]) / 2
    return shapely.GeometryCollection(
        [
            shapely.Polygon(outline + np.array([x, y - (x - middle) ** 2 / 1100]))
            for row, y in enumerate(np.arange(box[1], box[3], down))
            for x in np.arange(box[0] + row % 2 * across / 2, box[2], across)
        ]
    )


def mail(on: Brush, box: tuple[int, int, int, int]) -> None:
    """Iron rings, over the box (left, top, right, bottom)."""
    link = shapely.Polygon([(-5, 0), (-3, 4.5), (0, 6), (3, 4.5), (5, 0), (2.5, 2.8), (0, 3.6), (-2.5, 2.8)])
    links = _rows(link, box, 11, 8)
    on.glaze(links, "#1c2030", 0.6)
    on.at(0, -2.4).glaze(links, "#ffffff", 0.28)


def weave(on: Brush, box: tuple[int, int, int, int], colour: Colour) -> None:
    """Plaited straw or wicker, over the box (left, top, right, bottom)."""
    strands = _rows(shapely.Polygon([(-9, 0), (0, 1.6), (9, 0), (0, 4)]), box, 20, 7)
    on.glaze(strands, lit(colour, -0.65), 0.45)
    on.at(0, -2.6).glaze(strands, lit(colour, 0.7), 0.4)

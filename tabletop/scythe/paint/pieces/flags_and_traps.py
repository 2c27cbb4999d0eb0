"""Albion's flag and Togawa's traps, each about 100 across. An armed trap is bright and spiked, a sprung one neither."""

from collections.abc import Callable

from tabletop.paint.shapes import around, ellipse, polygon, rod, slab, spline, taper
from tabletop.scythe.paint.pieces import goods
from tabletop.scythe.paint.pieces.drawing import Drawing, cast, moved, printed, silhouette
from tabletop.scythe.paint.pieces.liveries import LIVERIES
from tabletop.scythe.paint.pieces.palette import BRASS, CREAM

_HEM = spline([(0, 2), (20, -3), (48, 4), (74, 0)])
BANNER = polygon(
    *(number for point in (*_HEM, (60, 27), *((x, y + 54) for x, y in reversed(_HEM))) for number in point)
)
"""A flying cloth, whose upper corner at the pole is 0,0."""
PENALTIES = goods.coins, goods.power, goods.popularity, goods.cards


def flag() -> Drawing:
    livery = LIVERIES["albion"]
    return [
        cast(livery.colour, BANNER),
        printed(livery.light, BANNER.difference(BANNER.buffer(-4))),
        livery.badge(32, 27, 38),
        cast(CREAM, rod(7, 0, -2, 0, 72)),
        cast(BRASS, ellipse(0, -4, 6)),
        cast("#c4c0b4", ellipse(1, 74, 13, 7)),
    ]


def armed_trap() -> Drawing:
    livery = LIVERIES["togawa"]
    return [
        cast("#f4f4f8", around(polygon(-13, -30, 0, -56, 13, -30), 8)),
        cast(livery.colour, ellipse(0, 0, 35)),
        printed(livery.contrast, taper(15, 8, 0, -19, 0, 4), ellipse(0, 20, 7)),
    ]


def revealed_trap(draw_penalty: Callable[[], Drawing]) -> Drawing:
    livery, penalty = LIVERIES["togawa"], draw_penalty()
    middle = silhouette(penalty).envelope.centroid
    return [
        cast(livery.dark, slab(-50, -50, 100, 100, 16)),
        printed(livery.contrast, slab(-43, -43, 86, 86, 10)),
        *moved(penalty, -middle.x * 0.78, -middle.y * 0.78, 0.78),
    ]

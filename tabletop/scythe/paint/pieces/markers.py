"""The small wooden pieces that mark a faction's mats and tracks."""

from tabletop.paint.colour import Colour
from tabletop.paint.shapes import around, ellipse, polygon, slab, star, union
from tabletop.scythe.paint.pieces.drawing import Drawing, cast, printed
from tabletop.scythe.paint.pieces.liveries import Livery


def faceted_star(colour: Colour, shade: Colour) -> Drawing:
    return [
        cast(colour, star(0, 0, 50, 5, 0.5).buffer(2)),
        printed(shade, around(polygon(0, 0, 0, -50, 14.7, -20.2), 5), alpha=0.55),
    ]


def triumph(livery: Livery) -> Drawing:
    return [cast(livery.colour, star(0, 0, 50, 5, 0.56).buffer(3)), livery.badge(0, 1, 46)]


def recruit(livery: Livery) -> Drawing:
    side = union(ellipse(0, 0, 46, 35), ellipse(0, 26, 46, 35)).convex_hull
    return [
        cast(livery.dark, side),
        printed(livery.colour, side.intersection(slab(-38, 0, 26, 70)), alpha=0.7),
        cast(livery.colour, ellipse(0, 0, 46, 35)),
        livery.badge(0, 0, 56),
    ]


def cube(livery: Livery) -> Drawing:
    top = polygon(-34, -34, -16, -52, 52, -52, 34, -34)
    side = polygon(34, -34, 52, -52, 52, 16, 34, 34)
    return [
        cast(livery.dark, side),
        cast(livery.light, top),
        cast(livery.colour, slab(-34, -34, 68, 68)),
        livery.badge(0, 0, 52),
    ]


def pawn(livery: Livery) -> Drawing:
    return [
        cast(livery.colour, polygon(-11, -72, 11, -72, 18, -42, 32, -8, -32, -8, -18, -42)),
        livery.badge(0, -29, 34),
        cast(livery.light, slab(-36, -10, 72, 11, 4)),
        cast(livery.colour, ellipse(0, -88, 20)),
        printed("#ffffff", ellipse(-7, -96, 6, 4.5), alpha=0.55),
        cast(livery.light, slab(-20, -72, 40, 9, 4)),
    ]

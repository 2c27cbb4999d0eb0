"""The four structures. Each stands on y = 0 and is about 100 tall."""

from tabletop.paint.shapes import around, ellipse, mirrored, placed, polygon, ring, rod, slab, union
from tabletop.scythe.paint.pieces.drawing import Drawing, cast, printed
from tabletop.scythe.paint.pieces.liveries import Livery
from tabletop.scythe.paint.pieces.palette import INK


def mill(livery: Livery) -> Drawing:
    sails = around(polygon(-2.5, 0, -2.5, -48, 15, -48, 13, -13, 2.5, -11, 2.5, 0), 4)
    slats = around(union(*(rod(1.5, 2, y, 13, y) for y in (-40, -32, -24))), 4)
    return [
        cast(livery.colour, polygon(-31, 0, -18, -66, 0, -84, 18, -66, 31, 0)),
        livery.badge(0, -18, 30),
        cast(livery.light, placed(sails, 0, -68, turn=38)),
        printed(livery.dark, placed(slats, 0, -68, turn=38)),
        cast(livery.dark, ellipse(0, -68, 6.5)),
    ]


def mine(livery: Livery) -> Drawing:
    wheel = union(ring(0, 0, 16, 6), around(rod(3.5, 0, 0, 0, 16), 6))
    return [
        cast(livery.dark, ellipse(0, -80, 16)),
        cast(livery.light, placed(wheel, 0, -80)),
        cast(livery.colour, polygon(-50, 0, -45, -24, -33, -42, -20, -72, 20, -72, 33, -42, 45, -24, 50, 0)),
        livery.badge(0, -55, 27),
        printed(INK, slab(-18, -34, 36, 34)),
        cast(livery.light, mirrored(polygon(15, -34, 23, -34, 26, 0, 18, 0))),
        cast(livery.light, slab(-28, -39, 56, 9, 1)),
        printed(livery.light, mirrored(rod(2, 3, -17, 9, -1)), rod(2, -9, -6, 9, -6), rod(1.6, -6, -12, 6, -12)),
    ]


def monument(livery: Livery) -> Drawing:
    return [
        cast(livery.colour, polygon(-14, -40, -9, -90, 0, -106, 9, -90, 14, -40)),
        printed(livery.dark, polygon(2, -40, 0, -105, 9, -90, 14, -40), alpha=0.6),
        cast(livery.colour, slab(-22, -44, 44, 36)),
        livery.badge(0, -26, 28),
        cast(livery.light, slab(-26, -48, 52, 7, 1)),
        cast(livery.light, slab(-36, -10, 72, 10, 1)),
    ]


def armory(livery: Livery) -> Drawing:
    turret = polygon(
        24, 0, 26, -52, 22, -58, 22, -76, 32, -76, 32, -68, 40, -68, 40, -76, 50, -76, 50, -58, 46, -52, 49, 0
    )
    return [
        cast(livery.colour, slab(-30, -52, 60, 52), mirrored(slab(4, -60, 10, 10))),
        livery.badge(0, -26, 40),
        cast(livery.colour, mirrored(turret)),
        cast(livery.light, mirrored(slab(22, -59, 28, 6, 1), slab(22, -7, 29, 7, 1))),
        printed(INK, mirrored(rod(5, 36, -41, 36, -29))),
    ]


STRUCTURES = mill, mine, monument, armory

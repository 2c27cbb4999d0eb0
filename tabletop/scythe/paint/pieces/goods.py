"""The resources and the other things that players count, each about 100 across and centred on 0,0."""

from tabletop.paint.shapes import (
    around,
    curve,
    ellipse,
    mirrored,
    outline,
    placed,
    polygon,
    ring,
    rod,
    rounded,
    slab,
    star,
    taper,
    union,
)
from tabletop.scythe.paint.pieces.drawing import Drawing, cast, moved, printed
from tabletop.scythe.paint.pieces.palette import BRASS, CREAM, GOLD, INK

BOLT = polygon(2, -50, 30, -50, 11, -14, 35, -14, -19, 52, -5, 7, -30, 7)
HEART = union(mirrored(ellipse(22, -18, 26)), rounded(0, -14, 44, -14, 35, 11, 0, 44, 0, 44, -35, 11, -44, -14))


def oil() -> Drawing:
    drop = union(ellipse(0, 16, 36), mirrored(polygon(0, -52, 9, -35, 20, -19, 31, -2, 0, 16)))
    inside = drop.buffer(-4.5)
    return [
        cast("#b4cce8", drop),
        printed("#161c34", inside),
        printed("#34589c", inside.buffer(-3).difference(ellipse(-8, 5, 33, 36)).intersection(ellipse(6, 24, 40))),
        printed("#ffffff", taper(10, 4, -17, 17, -15, 2, -6, -14), ellipse(-12, 30, 3.6)),
    ]


def metal() -> Drawing:
    top = polygon(-38, -6, 16, -34, 41, -24, -12, 6)
    end = polygon(-38, -6, -12, 6, -9, 40, -50, 21)
    side = polygon(-12, 6, 41, -24, 51, 4, -9, 40)
    return [
        cast("#a0acb8", top, end, side),
        printed("#6c7888", side),
        printed("#e4ecf0", top),
        printed("#a8b4c0", polygon(-22, -7, 16, -27, 26, -23, -12, -2)),
        printed("#98a4b4", polygon(8, -5, 20, -12, 15, 25, 3, 32)),
        printed("#ffffff", rod(2.4, -37, -5, -12, 6, 40, -23), rod(2.4, -12, 6, -9.4, 37)),
    ]


def wood() -> Drawing:
    log = [
        cast("#98582c", rod(37, 0, 0, 36, -22)),
        printed("#583018", rod(2.4, 17, -14, 40, -28), rod(2.4, 22, -3, 46, -18)),
        printed("#cc8c50", rod(3, 6, -18, 30, -33)),
        cast("#e8bc7c", ellipse(0, 0, 18)),
        printed("#a06834", ring(0, 0, 10.5, 2.4), ellipse(0, 0, 3.4)),
    ]
    return [*moved(log, -37, 30), *moved(log, 1, 30), *moved(log, -18, -3)]


def food() -> Drawing:
    grain = ellipse(-10, -16, 20).intersection(ellipse(10, -16, 20))
    ear = [cast("#c8942c", rod(7, 0, 56, 0, -20)), cast("#fcd860", placed(grain, 0, -24, 1.05))]
    for y in (-7, 16, 39):
        ear += [cast("#f8cc48", placed(grain, -1, y, 1.1, -46)), cast("#e8b030", placed(grain, 1, y, 1.1, 46))]
    return moved(ear, 0, 0, 0.95, 28)


def resources() -> Drawing:
    places = (wood, -24, -24), (food, 27, -25), (metal, -23, 27), (oil, 29, 25)
    return [layer for draw, x, y in places for layer in moved(draw(), x, y, 0.54)]


def coins() -> Drawing:
    coin = [
        cast(GOLD, ellipse(0, 0, 42)),
        printed("#a87820", ring(0, 0, 32, 3), around(rod(2, 0, -36.5, 0, -39.5), 24)),
        cast("#7c5414", slab(-11, -11, 22, 22, 2)),
    ]
    return [cast("#c89430", ellipse(13, 8, 42)), printed("#8c6018", ring(13, 8, 35, 2)), *coin]


def power() -> Drawing:
    return [cast("#f4842c", BOLT.buffer(2)), printed("#ffd890", polygon(5, -46, 14, -46, -13, 3, -23, 3), alpha=0.7)]


def popularity() -> Drawing:
    return [cast("#e43c40", HEART), printed("#ffe0d0", curve(6, -37, -17, -33, -29, -22, -34), alpha=0.85)]


def cards() -> Drawing:
    card = [
        cast("#f0c038", slab(-35, -48, 70, 96, 7)),
        printed("#7c5014", outline(slab(-28, -41, 56, 82, 3), 2.6)),
        printed("#4c2c10", placed(BOLT, -1, 0, 0.62)),
    ]
    return moved(card, 0, 0, turn=10)


def encounter() -> Drawing:
    return [
        cast(BRASS, ellipse(0, 0, 50)),
        printed("#6c5020", around(ellipse(0, -45, 1.7), 16)),
        cast("#2c8450", ellipse(0, 0, 39)),
        printed(CREAM, ring(0, 0, 27, 1.6), alpha=0.6),
        cast(BRASS, placed(star(0, 0, 30, 4, 0.3), 0, 0, turn=45)),
        cast("#fff6dc", star(0, 0, 43, 4, 0.27)),
        printed("#a89460", around(polygon(0, 0, 0, -42, 8, -8), 4)),
        printed(INK, ellipse(0, 0, 3.5)),
    ]


GOODS = oil, metal, wood, food, resources, coins, power, popularity, cards, encounter

"""The signs for the abilities, each about 100 across and centred on 0,0."""

from tabletop.paint.shapes import (
    around,
    curve,
    ellipse,
    mirrored,
    placed,
    polygon,
    ring,
    rod,
    slab,
    taper,
    union,
)
from tabletop.scythe.paint.pieces import signs
from tabletop.scythe.paint.pieces.drawing import Drawing, cast, moved, printed
from tabletop.scythe.paint.pieces.flags_and_traps import BANNER
from tabletop.scythe.paint.pieces.goods import HEART
from tabletop.scythe.paint.pieces.palette import CREAM, INK, TAN
from tabletop.scythe.paint.pieces.signs import wave


def riverwalk() -> Drawing:
    leap = union(curve(14, -42, 0, -28, -28, 0, -38, 24, -26), polygon(8, -13, 42, -42, 47, 4))
    return [cast(TAN, wave(20), wave(40)), cast(CREAM, leap)]


def speed() -> Drawing:
    chevron = polygon(-28, -42, -4, -42, 28, 0, -4, 42, -28, 42, 4, 0)
    return [cast(TAN, placed(chevron, -21, 0)), cast(CREAM, placed(chevron, 21, 0))]


def seaworthy() -> Drawing:
    flukes = mirrored(taper(13, 9, 0, 43, 22, 37, 36, 18), polygon(24, 20, 43, 1, 47, 28))
    return [cast(CREAM, flukes, rod(12, 0, -26, 0, 42), rod(10, -21, -14, 21, -14), ring(0, -39, 10, 8))]


def artillery() -> Drawing:
    return [
        cast(TAN, rod(12, -8, 16, -46, 40)),
        cast(CREAM, placed(union(taper(32, 21, -24, 0, 40, 0), slab(42, -14, 11, 28, 2)), 0, -12, turn=-28)),
        cast(TAN, ellipse(-2, 20, 27)),
        printed(INK, placed(ellipse(0, 0, 19).difference(around(rod(5, 0, 0, 0, 22), 6)), -2, 20)),
    ]


def township() -> Drawing:
    link = mirrored(slab(0, 26, 28, 12), polygon(26, 14, 50, 32, 26, 50))
    return [*moved(signs.factory(), 26, -17, 0.54), *moved(signs.build(), -27, -17, 0.54), cast(CREAM, link)]


def peoples_army() -> Drawing:
    fork = union(rod(7, 0, -24, 0, 48), mirrored(curve(6, 0, -22, 11, -28, 13, -50)), rod(6, 0, -24, 0, -52))
    return [cast(TAN, placed(fork, 34, 0)), *moved(signs.worker(), -13, 6, 0.9)]


def wayfare() -> Drawing:
    return [
        cast(TAN, rod(7, 0, -14, 0, -50), polygon(2, -53, 32, -43, 2, -32)),
        cast(CREAM, mirrored(polygon(0, -24, 46, 4, 46, 44, 0, 44))),
        cast(TAN, rod(8, -47, 6, 47, 6)),
        printed(INK, ellipse(0, 27, 12), slab(-12, 27, 24, 17)),
    ]


def scout() -> Drawing:
    eye = ellipse(0, 30, 60).intersection(ellipse(0, -30, 60))
    return [
        cast(CREAM, eye),
        printed(INK, ellipse(0, 0, 23)),
        printed(TAN, ring(0, 0, 15, 5)),
        printed(CREAM, ellipse(-8, -9, 6)),
    ]


def underpass() -> Drawing:
    return [
        cast(TAN, polygon(-52, 26, -14, -48, 8, -12, 22, -30, 52, 26)),
        printed(CREAM, polygon(-14, -47, 1, -22, -8, -26, -15, -16, -21, -25, -28, -20)),
        printed(INK, ellipse(-6, 14, 20).intersection(slab(-30, -10, 50, 36))),
        cast(CREAM, curve(13, -6, 10, -1, 30, 22, 35), polygon(22, 17, 50, 35, 22, 53)),
    ]


def disarm() -> Drawing:
    hilt = [
        cast(CREAM, polygon(-9, 22, -9, -4, -2, 2, 3, -7, 9, -1, 9, 22)),
        cast(TAN, rod(11, -21, 24, 21, 24), rod(11, 0, 26, 0, 48), ellipse(0, 51, 8)),
    ]
    point = cast(CREAM, polygon(-9, -4, -9, -36, 0, -52, 9, -36, 9, -1, 3, -7, -2, 2))
    return [*moved(hilt, -12, -2, turn=25), *moved([point], 0, -14, turn=72)]


def submerge() -> Drawing:
    return [cast(TAN, wave(-26), wave(-6)), cast(CREAM, slab(-10, -50, 20, 64), polygon(-32, 12, 32, 12, 0, 50))]


def camaraderie() -> Drawing:
    return [
        *moved(signs.bust(TAN), -27, -26, 0.9),
        *moved(signs.bust(TAN), 27, -26, 0.9),
        cast(CREAM, placed(HEART, 0, 18, 0.72)),
    ]


def exalt() -> Drawing:
    return [
        cast(TAN, ellipse(0, 52, 48, 26).intersection(slab(-50, 0, 100, 50))),
        cast(CREAM, placed(BANNER, -16, -48, 0.85)),
        cast(TAN, rod(8, -18, -50, -18, 32)),
    ]


def maifuku() -> Drawing:
    teeth = [placed(polygon(-8, -36, 0, -15, 8, -36), 0, 0, turn=turn) for turn in (22, 52, 82, 112)]
    jaw = union(ring(0, 0, 40, 11).intersection(polygon(0, 0, 8, -60, 60, -60, 60, 60, 8, 60)), *teeth)
    return [
        cast(CREAM, mirrored(placed(jaw, 12, 0, turn=16))),
        cast(TAN, slab(-40, 36, 80, 13, 4), ellipse(0, 36, 13)),
    ]


def burrow() -> Drawing:
    dive = union(curve(14, -44, -14, -32, 24, 0, 40, 28, 24), polygon(10, 10, 46, -14, 50, 34))
    return [cast(TAN, wave(-44), wave(-26)), *moved([cast(CREAM, dive)], 0, 8)]


def sword() -> Drawing:
    claymore = [
        cast(CREAM, polygon(-10, 22, -10, -50, 0, -70, 10, -50, 10, 22)),
        printed("#8c7850", rod(3, 0, -44, 0, 18)),
        cast(TAN, mirrored(rod(10, 0, 28, 24, 18), ellipse(26, 17, 7)), rod(11, 0, 28, 0, 52), ellipse(0, 56, 9)),
    ]
    return moved(claymore, 0, 0, turn=45)


def shield() -> Drawing:
    half = ellipse(-22, -10, 64).intersection(polygon(0, -50, 42, -40, 42, 52, 0, 52)) | polygon(
        0, -50, 42, -40, 42, -10, 0, 0
    )
    field = mirrored(half).buffer(-8)
    saltire = mirrored(rod(14, -40, -46, 40, 34))
    return [cast(CREAM, mirrored(half)), printed("#8c7850", field.difference(saltire))]


def rally() -> Drawing:
    return [
        cast(CREAM, placed(BANNER, 2, -50, 0.66)),
        cast(TAN, rod(8, 0, -50, 0, 44)),
        cast(CREAM, mirrored(placed(signs.ARROW, -33, 22, 0.5))),
    ]


def toka() -> Drawing:
    span = ellipse(0, 40, 66, 56).difference(ellipse(0, 44, 46, 44)).intersection(slab(-52, -40, 104, 58))
    posts = mirrored(rod(7, 15, -14, 15, -38), rod(7, 44, 0, 44, -26))
    return [cast(TAN, wave(38), posts, curve(7, -44, -20, -22, -31, 0, -34, 22, -31, 44, -20)), cast(CREAM, span)]


def suiton() -> Drawing:
    petal = ellipse(-22, -30, 38).intersection(ellipse(22, -30, 38))
    petals = [
        cast(CREAM, mirrored(placed(petal, 0, 12, size, turn))) for size, turn in ((0.85, 76), (0.92, 38), (1, 0))
    ]
    return [cast(TAN, wave(26), wave(44, 32)), *petals]


def ronin() -> Drawing:
    return [
        cast(CREAM, taper(8, 6, -46, 40, 10, 22, 52, -4)),
        cast(TAN, polygon(-17, -6, 17, -6, 31, 50, -31, 50).buffer(2), ellipse(0, -14, 14)),
        printed(INK, rod(3.5, -10, -2, 0, 16), rod(3.5, 10, -2, -5, 25), slab(-25, 25, 50, 7)),
        cast(CREAM, polygon(0, -50, 48, -20, 0, -16, -48, -20).buffer(1.5)),
    ]


def shinobi() -> Drawing:
    return [
        cast(TAN, taper(8, 14, 26, -22, 42, -34, 54, -32), taper(8, 14, 26, -20, 44, -14, 52, -2)),
        cast(TAN, ellipse(-4, 52, 44, 26).intersection(slab(-50, 0, 100, 50))),
        cast(CREAM, ellipse(-4, -6, 36, 42)),
        printed(INK, slab(-33, -19, 58, 22, 10)),
        printed(CREAM, placed(mirrored(taper(8, 4, 9, -7, 20, -11)), -4, 0)),
        printed("#8c7850", rod(2.6, -34, 8, 14, 28), rod(2.6, 26, 8, -4, 20), rod(2.6, -30, -28, 22, -28)),
    ]


ABILITIES = (
    riverwalk,
    speed,
    seaworthy,
    artillery,
    township,
    peoples_army,
    wayfare,
    scout,
    underpass,
    disarm,
    submerge,
    camaraderie,
    exalt,
    maifuku,
    burrow,
    sword,
    shield,
    rally,
    toka,
    suiton,
    ronin,
    shinobi,
)

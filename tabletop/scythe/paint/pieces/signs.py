"""The neutral signs for units, actions and places, each about 100 across and centred on 0,0."""

from tabletop.paint.shapes import (
    Shape,
    around,
    curve,
    dots,
    ellipse,
    mirrored,
    outline,
    placed,
    polygon,
    ring,
    rod,
    rounded,
    slab,
    taper,
    union,
)
from tabletop.scythe.paint.pieces.drawing import Drawing, cast, moved, printed
from tabletop.scythe.paint.pieces.markers import faceted_star
from tabletop.scythe.paint.pieces.palette import CREAM, GOLD, GRASS, INK, TAN, WAX

HEXAGON = polygon(0, -52, 45, -26, 45, 26, 0, 52, -45, 26, -45, -26)
ARROW = polygon(-48, -15, 2, -15, 2, -39, 50, 0, 2, 39, 2, 15, -48, 15)


def wave(y: float, reach: int = 48, width: float = 9) -> Shape:
    crests = [(x, y + (4 if step % 2 else -4)) for step, x in enumerate(range(-reach, reach + 1, 16))]
    return curve(width, *(number for crest in crests for number in crest))


def worker() -> Drawing:
    body = mirrored(polygon(0, -8, 18, -8, 21, 18, 28, 48, 8, 48, 0, 30).buffer(2), rod(16, 16, -2, 33, 15))
    return [
        cast(CREAM, body),
        printed("#8c7850", mirrored(rod(4, 10, -7, 10, 10)), slab(-13, 8, 26, 12, 2)),
        cast(CREAM, ellipse(0, -23, 17)),
        cast(TAN, rounded(-16, -33, -12, -48, 12, -48, 16, -33), rod(7, -27, -32, 27, -32)),
    ]


def tunnel() -> Drawing:
    arch = union(ellipse(0, 0, 47), slab(-47, 0, 94, 42)).intersection(slab(-50, -50, 100, 92))
    mouth = union(ellipse(0, 2, 27), slab(-27, 2, 54, 40))
    joints = mirrored(rod(2.6, 27, 22, 46, 22), rod(2.6, 27, 1, 46, 0), rod(2.6, 21, -15, 37, -27))
    return [
        cast(CREAM, arch),
        printed("#7c6c4c", joints),
        printed(INK, mouth),
        printed(TAN, mirrored(polygon(3, 12, 5, 12, 19, 42, 13, 42)), rod(3, -15, 34, 15, 34), rod(2, -9, 24, 9, 24)),
        cast(CREAM, polygon(-12, -51, 12, -51, 8, -22, -8, -22)),
    ]


def mech() -> Drawing:
    return [
        cast(TAN, rod(15, -12, 0, -32, 20, -28, 42), slab(-42, 38, 32, 12, 3), slab(-32, -52, 12, 20)),
        cast(CREAM, slab(10, -29, 40, 12), slab(44, -32, 9, 18, 2)),
        cast(CREAM, slab(-42, -42, 66, 48, 14)),
        printed(INK, rod(8, -8, -26, 12, -26)),
        cast(CREAM, rod(16, -4, 2, 20, 18, 12, 42), slab(2, 38, 34, 12, 3)),
        printed(INK, dots(3.5, -4, 2, 19, 19)),
    ]


def character() -> Drawing:
    return [
        cast(TAN, rod(7, -30, -52, -30, 50)),
        cast(CREAM, polygon(-28, -54, 30, -54, 17, -42, 30, -29, -28, -29)),
        cast(CREAM, polygon(-6, 2, 22, 2, 38, 52, -16, 52).buffer(2), rod(11, 0, 8, -16, 17, -30, 9)),
        printed("#8c7850", rod(5, 19, 5, -7, 32)),
        cast(CREAM, ellipse(8, -11, 13)),
    ]


def upgrade() -> Drawing:
    gear = union(ellipse(0, 0, 39), around(polygon(-11, -34, -8, -51, 8, -51, 11, -34), 8))
    return [cast(CREAM, gear), printed(INK, placed(ARROW, 0, -2, 0.6, -90))]


def build() -> Drawing:
    return [
        cast(TAN, slab(19, -45, 14, 30)),
        cast(CREAM, polygon(-36, 46, -36, -6, 0, -38, 36, -6, 36, 46)),
        cast(TAN, rod(13, -45, 0, 0, -42, 45, 0)),
        printed(INK, ellipse(0, 20, 11), slab(-11, 20, 22, 26), ellipse(0, -9, 6.5)),
    ]


def enlist() -> Drawing:
    return [
        cast(CREAM, ellipse(-10, 44, 37, 42).intersection(slab(-50, 0, 90, 48))),
        printed("#8c7850", rod(7, -28, 12, 4, 45)),
        cast(CREAM, ellipse(-10, -13, 18)),
        cast(TAN, polygon(-28, -20, -31, -44, 9, -44, 8, -26, 18, -19)),
        cast(TAN, rod(8, 39, -30, 33, 14), taper(12, 17, 35, 0, 30, 41), polygon(38, -28, 45, -56, 46, -28)),
    ]


def move() -> Drawing:
    return [cast(CREAM, ARROW.buffer(2))]


def produce() -> Drawing:
    blade = ellipse(7, -6, 29).difference(ellipse(-3, -14, 25))
    return [cast(CREAM, HEXAGON), printed(INK, blade), printed("#7c4420", rod(12, -15, 9, -31, 20))]


def territory() -> Drawing:
    return [cast(GRASS, HEXAGON), printed(CREAM, outline(HEXAGON.buffer(-8), 3), alpha=0.7)]


def combat() -> Drawing:
    blade = polygon(-6, 26, -7, -10, -4, -40, 8, -68, 9, -38, 6, -10, 6, 26)
    sabre = [cast(CREAM, blade), cast(GOLD, rod(9, 0, 30, 0, 50), rod(8, -14, 28, 14, 28), ellipse(0, 52, 6.5))]
    return [*moved(sabre, 0, 0, turn=-42, flip=True), *moved(sabre, 0, 0, turn=42)]


def objective() -> Drawing:
    return [
        cast(CREAM, slab(-50, -36, 100, 72, 4)),
        printed("#8c7850", mirrored(rod(3, 47, -33, 0, 8), rod(2.4, 47, 33, 16, -4))),
        cast(WAX, ellipse(0, 6, 17), placed(around(ellipse(0, -14, 5), 9), 0, 6)),
        printed("#e87860", ring(0, 6, 9, 2.4)),
    ]


def factory() -> Drawing:
    return [
        cast(
            TAN,
            *(polygon(x - 9, 10, x - 6, top, x + 6, top, x + 9, 10) for x, top in ((-32, -50), (-2, -40), (28, -30))),
        ),
        cast(CREAM, polygon(-48, 46, -48, 8, -16, -8, -16, 8, 16, -8, 16, 8, 48, -8, 48, 46)),
        printed(INK, *(slab(x, 18, 15, 18, 2) for x in (-37, -8, 22))),
    ]


def gold_star() -> Drawing:
    return faceted_star("#f8d058", "#b88018")


def lake() -> Drawing:
    return [
        cast(CREAM, HEXAGON),
        printed("#34749c", HEXAGON.buffer(-6)),
        printed(CREAM, wave(-12, 32, 7), wave(12, 32, 7)),
    ]


def bust(colour: str) -> Drawing:
    return [cast(colour, ellipse(0, 40, 28, 36).intersection(slab(-30, 0, 60, 42))), cast(colour, ellipse(0, -10, 17))]


def neighbours() -> Drawing:
    return [*moved(bust(TAN), -30, -16, 0.85), *moved(bust(TAN), 30, -16, 0.85), *moved(bust(CREAM), 0, 6)]


def auction() -> Drawing:
    gavel = [
        cast(TAN, taper(10, 14, 0, 0, 72, 0)),
        cast(CREAM, slab(-16, -26, 32, 52)),
        cast(GOLD, slab(-20, -33, 40, 13, 4), slab(-20, 20, 40, 13, 4)),
    ]
    return [cast(TAN, slab(-54, 40, 62, 13, 4), slab(-46, 31, 46, 12, 3)), *moved(gavel, -14, -14, turn=32)]


SIGNS = (
    worker,
    mech,
    character,
    upgrade,
    build,
    enlist,
    move,
    produce,
    territory,
    tunnel,
    combat,
    objective,
    factory,
    lake,
    neighbours,
    auction,
)

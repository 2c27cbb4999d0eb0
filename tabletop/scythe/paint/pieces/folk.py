"""Workers and leaders. They stand on y = 0; a head is drawn about 0,0 with a radius of 16."""

from tabletop.paint.shapes import Shape, dots, ellipse, mirrored, polygon, rod, rounded, slab, taper, union
from tabletop.scythe.paint.pieces import companions
from tabletop.scythe.paint.pieces.drawing import Drawing, cast, moved, printed
from tabletop.scythe.paint.pieces.liveries import Livery
from tabletop.scythe.paint.pieces.palette import BRASS, CREAM, GINGER, GOLD, INK, SKIN

CROWN = ellipse(0, -7, 18, 19).intersection(slab(-20, -30, 40, 24))


def _hat(faction: str, livery: Livery) -> Drawing:
    match faction:
        case "nordic":
            return [
                cast(CREAM, mirrored(taper(9, 2.5, 14, -13, 25, -19, 26, -33))),
                cast(livery.colour, CROWN),
                cast(livery.light, rod(6, -17, -7, 17, -7)),
            ]
        case "rusviet":
            return [
                cast(livery.colour, slab(-18, -29, 36, 22, 7), mirrored(taper(11, 9, 17, -12, 20, 7))),
                cast(livery.light, slab(-15, -19, 30, 13, 4)),
            ]
        case "crimea":
            return [
                cast(livery.colour, polygon(-17, -9, -9, -25, 0, -38, 9, -25, 17, -9)),
                cast(livery.dark, rod(10, -17, -9, 17, -9)),
            ]
        case "saxony":
            return [
                cast(BRASS, polygon(-5, -22, 0, -39, 5, -22)),
                cast(livery.colour, CROWN, polygon(-23, -3, -17, -11, 17, -11, 23, -3, 0, -6)),
                printed(BRASS, ellipse(0, -15, 4)),
            ]
        case "albion":
            return [
                cast(CREAM, ellipse(8, -30, 6.5)),
                *moved(livery.tartan(ellipse(0, 0, 26, 10), 10), 4, -18, turn=12),
                cast(livery.contrast, rod(6, -14, -11, 15, -6)),
            ]
        case "togawa":
            return [
                cast(livery.colour, mirrored(polygon(0, -29, 17, -19, 36, -7, 0, -6).buffer(1))),
                printed(livery.dark, mirrored(rod(1.5, 1, -27, 7, -7), rod(1.5, 2, -27, 21, -7))),
            ]
        case _:
            return [
                cast(livery.light, polygon(-15, -8, -14, -17, -24, -24, 0, -31, 24, -24, 14, -17, 15, -8)),
                cast(livery.contrast, slab(-17, -13, 34, 8, 2)),
            ]


def _head(faction: str, livery: Livery, hair: Shape | None = None, hair_colour: str = GOLD) -> Drawing:
    face = [cast(SKIN, ellipse(0, 1, 14.5, 16)), printed(INK, mirrored(ellipse(5.5, 1, 1.6, 2)))]
    return [*face, *([] if hair is None else [cast(hair_colour, hair)]), *_hat(faction, livery)]


def worker(faction: str, livery: Livery) -> Drawing:
    body = mirrored(polygon(0, -60, 18, -60, 23, -28, 30, -2, 9, -2, 0, -15).buffer(2), taper(20, 16, 18, -53, 35, -35))
    return [
        cast(livery.colour, body),
        printed(livery.dark, body.intersection(slab(-40, -8, 80, 10))),
        livery.badge(0, -37, 35),
        *moved([cast(livery.light, ellipse(0, 1, 15.5, 16)), *_hat(faction, livery)], 0, -74, 1.08),
    ]


def _banner(livery: Livery, x: float, cloth: Shape) -> Drawing:
    middle = cloth.centroid
    return [
        cast(livery.dark, rod(6, x, -3, x, -244)),
        cast(livery.colour, cloth),
        printed(livery.light, cloth.buffer(-3).difference(cloth.buffer(-5))),
        livery.badge(middle.x, middle.y, 47),
        cast(BRASS, polygon(x, -260, x + 6, -248, x, -240, x - 6, -248)),
    ]


def _coat(livery: Livery, hem: float, flare: float) -> Drawing:
    """A leader from boots to shoulders, with the arm on the left reaching for a pole 42 away."""
    coat = mirrored(polygon(0, -134, 21, -130, 20, -112, 15, -90, flare, hem, 0, hem + 3).buffer(2))
    return [
        cast(livery.dark, mirrored(taper(17, 13, 10, -60, 12, -7), rod(9, 12, -4, 20, -4))),
        cast(livery.colour, taper(17, 12, -20, -124, -32, -104, -42, -116), taper(17, 12, 20, -124, 34, -104, 20, -90)),
        cast(livery.colour, coat),
        printed(livery.dark, mirrored(rod(2, 9, -82, flare * 0.55, hem - 2))),
        printed(livery.contrast, coat.intersection(slab(-50, hem - 8, 100, 4)), slab(-17, -94, 34, 7)),
        cast(BRASS, slab(-5, -96, 10, 11, 2)),
        cast(SKIN, ellipse(-42, -118, 6.5)),
    ]


def _nordic(livery: Livery) -> Drawing:
    vane = union(ellipse(-68, -243, 94, 66).intersection(slab(-66, -243, 100, 70)))
    beard = rounded(-14, 4, 0, 8, 14, 4, 12, 19, 0, 31, -12, 19)
    leader = [
        cast(livery.dark, polygon(-24, -130, 24, -130, 36, -18, -36, -18)),
        *_coat(livery, -46, 24),
        cast(livery.light, rod(20, -19, -128, 0, -122, 19, -128)),
        *moved(_head("nordic", livery, beard), 0, -146, 0.95),
        cast(livery.light, ellipse(17, -82, 23)),
        cast(livery.colour, ellipse(17, -82, 17)),
        cast(BRASS, ellipse(17, -82, 6)),
    ]
    return [*moved(companions.reindeer(livery), 24, 0), *_banner(livery, -68, vane), *moved(leader, -26, 0)]


def _rusviet(livery: Livery) -> Drawing:
    flag = polygon(
        -64,
        -240,
        -40,
        -246,
        -16,
        -244,
        8,
        -236,
        38,
        -240,
        28,
        -212,
        40,
        -184,
        10,
        -180,
        -16,
        -187,
        -40,
        -189,
        -64,
        -183,
    )
    leader = [
        *_coat(livery, -20, 32),
        printed(GOLD, mirrored(dots(2.2, 7, -118, 6.5, -110, 6, -102))),
        cast(livery.light, mirrored(taper(11, 5, 15, -133, 2, -123))),
        *moved(_head("rusviet", livery), 0, -147, 0.95),
    ]
    return [*_banner(livery, -64, flag), *moved(leader, -22, 0), *moved(companions.lynx(livery), 42, 0)]


def _crimea(livery: Livery) -> Drawing:
    pennant = polygon(-50, -248, 10, -240, 66, -222, 8, -206, -50, -186)
    return [
        *_banner(livery, -50, pennant),
        *companions.horse(livery),
        cast(livery.contrast, slab(-34, -96, 50, 42, 7)),
        cast(livery.colour, taper(15, 11, -20, -138, -36, -122, -49, -134)),
        cast(livery.dark, taper(15, 11, 2, -72, -3, -46), rod(9, -3, -43, 7, -42)),
        cast(livery.colour, polygon(-25, -144, 7, -144, 3, -108, 14, -78, -28, -72, -21, -108).buffer(2)),
        printed(livery.contrast, slab(-23, -112, 28, 6), rod(3, -20, -142, 2, -112)),
        cast(livery.colour, taper(15, 11, 4, -137, 12, -120, 22, -113)),
        cast(SKIN, ellipse(-50, -136, 6), ellipse(24, -112, 5.5)),
        *moved(_head("crimea", livery, taper(7, 4, -13, 0, -16, 16, -11, 34), "#38220c"), -9, -159, 0.92),
    ]


def _saxony(livery: Livery) -> Drawing:
    gonfalon = polygon(-84, -238, -20, -238, -20, -166, -52, -178, -84, -166)
    moustache = mirrored(taper(5, 2, 2, 8, 9, 10, 15, 5))
    leader = [
        cast(livery.dark, rounded(-20, -130, 22, -134, 44, -92, 54, -40, 20, -34, -28, -36)),
        *_coat(livery, -50, 22),
        printed(livery.contrast, rod(6, 15, -128, -13, -97)),
        cast(BRASS, mirrored(rod(8, 16, -131, 27, -127))),
        *moved(_head("saxony", livery, moustache, CREAM), 0, -147, 0.95),
    ]
    return [
        *_banner(livery, -52, gonfalon),
        cast(BRASS, rod(5, -86, -238, -18, -238)),
        *moved(leader, -6, 0, 1.1),
        *moved(companions.boar(livery), 36, 0, 0.9),
    ]


def _polania(livery: Livery) -> Drawing:
    swallowtail = polygon(-66, -242, -20, -244, 46, -240, 8, -215, 46, -188, -20, -186, -66, -186)
    leader = [
        *_coat(livery, -26, 38),
        printed(livery.contrast, mirrored(polygon(5, -94, 16, -94, 20, -118, 16, -131, 10, -131))),
        *moved(_head("polania", livery, taper(9, 5, 13, -2, 17, 14, 14, 28, 17, 44)), 0, -147, 0.95),
    ]
    return [*_banner(livery, -66, swallowtail), *moved(companions.stork(livery), 44, 0), *moved(leader, -24, 0)]


def _albion(livery: Livery) -> Drawing:
    tails = [ellipse(6, y, 18, 10) for y in (-234, -214, -194)]
    beard = rounded(-14, 3, 0, 8, 14, 3, 13, 16, 0, 24, -13, 16)
    leader = [
        cast(SKIN, mirrored(rod(13, 11, -56, 12, -34))),
        cast(CREAM, mirrored(taper(15, 12, 12, -30, 12, -10))),
        cast(livery.contrast, mirrored(rod(9, 11, -4, 20, -4), slab(4, -37, 16, 5, 1))),
        cast(livery.colour, taper(17, 12, -20, -124, -32, -104, -42, -116), taper(17, 12, 20, -124, 34, -104, 20, -90)),
        cast(livery.colour, mirrored(polygon(0, -134, 21, -130, 20, -112, 17, -90, 0, -90).buffer(2))),
        *livery.tartan(polygon(-19, -92, 19, -92, 29, -49, -29, -49), 13),
        *livery.tartan(polygon(10, -135, 25, -130, -6, -90, -20, -96), 9),
        cast(livery.contrast, slab(-20, -95, 40, 7)),
        cast(CREAM, rounded(-7, -84, 7, -84, 8, -70, 0, -63, -8, -70)),
        cast(BRASS, ellipse(16, -126, 5.5), slab(-7, -87, 14, 6, 2)),
        cast(SKIN, ellipse(-42, -118, 6.5)),
        *moved(_head("albion", livery, beard, GINGER), 0, -147, 0.95),
    ]
    return [
        *_banner(livery, -70, union(slab(-68, -244, 74, 60), *tails).buffer(3).buffer(-3)),
        *moved(companions.highland_cow(livery), 34, 0, 0.95),
        *moved(leader, -28, 0),
    ]


def _togawa(livery: Livery) -> Drawing:
    sleeves = mirrored(polygon(16, -132, 30, -124, 39, -114, 38, -84, 26, -82, 16, -100).buffer(2))
    leader = [
        cast(livery.contrast, taper(6, 5, -6, -90, 22, -96, 44, -110)),
        cast(CREAM, mirrored(rod(9, 11, -4, 20, -4))),
        cast(livery.colour, mirrored(polygon(0, -94, 16, -94, 32, -9, 3, -9, 0, -40).buffer(1))),
        printed(livery.contrast, mirrored(rod(1.8, 6, -84, 12, -13), rod(1.8, 11, -84, 22, -13)), alpha=0.6),
        cast(livery.light, sleeves),
        cast(livery.dark, mirrored(polygon(0, -132, 32, -135, 18, -116, 15, -92, 0, -92).buffer(1))),
        printed(CREAM, rod(4.5, -8, -131, 0, -116), rod(4.5, 8, -131, -7, -102)),
        cast(livery.contrast, slab(-17, -99, 34, 10, 2)),
        printed(BRASS, rod(2.4, -16, -94, 16, -94)),
        cast(SKIN, ellipse(-42, -118, 6.5)),
        *moved(_head("togawa", livery, mirrored(taper(6, 4, 15, -3, 16, 14)), livery.contrast), 0, -147, 0.95),
    ]
    return [
        *_banner(livery, -68, polygon(-66, -240, -4, -240, -4, -178, -66, -178)),
        cast(BRASS, rod(5, -68, -240, 0, -240)),
        *moved(leader, -26, 0),
        *moved(companions.fox(livery), 34, 0, 0.98),
    ]


LEADERS = {
    "nordic": _nordic,
    "rusviet": _rusviet,
    "crimea": _crimea,
    "saxony": _saxony,
    "polania": _polania,
    "albion": _albion,
    "togawa": _togawa,
}


def character(faction: str, livery: Livery) -> Drawing:
    return [*LEADERS[faction](livery), cast(livery.colour, polygon(-72, -2, 72, -2, 77, 7, -77, 7).buffer(1.5))]

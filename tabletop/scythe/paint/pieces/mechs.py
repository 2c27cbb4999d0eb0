"""Seven walking machines. Each faces right, stands on y = 0 and is about 200 tall."""

from tabletop.paint.shapes import (
    around,
    curve,
    dots,
    ellipse,
    mirrored,
    pairs,
    placed,
    polygon,
    ring,
    rod,
    rounded,
    slab,
    taper,
    union,
)
from tabletop.scythe.paint.pieces.drawing import Drawing, Layer, cast, moved, printed
from tabletop.scythe.paint.pieces.liveries import Livery
from tabletop.scythe.paint.pieces.palette import BRASS, CREAM, GLOW, INK


def _joint(livery: Livery, x: float, y: float, radius: float) -> Drawing:
    return [cast(livery.light, ellipse(x, y, radius)), cast(BRASS, ellipse(x, y, radius * 0.48))]


def _leg(livery: Livery, colour: str, width: float, *hip_and_knee: float, foot: float) -> Drawing:
    hip, knee = pairs(hip_and_knee)
    sole = polygon(-0.75, 0, -0.62, -0.42, -0.3, -0.62, 0.35, -0.62, 0.85, -0.3, 0.98, 0)
    toes = union(rod(0.07, 0.2, -0.26, 0.24, -0.04), rod(0.07, 0.52, -0.24, 0.6, -0.04))
    return [
        cast(livery.dark, rod(width * 0.5, *knee, foot, -width * 0.4)),
        cast(colour, taper(width * 0.72, width * 0.95, *knee, (knee[0] + foot * 4) / 5, -width * 0.5 + knee[1] / 8)),
        cast(colour, placed(sole, foot, 0, width)),
        printed(INK, placed(toes, foot, 0, width), alpha=0.6),
        cast(colour, taper(width * 1.1, width * 0.75, *hip, *knee)),
        *_joint(livery, *knee, width * 0.42),
    ]


def _gun(livery: Livery, length: float, bore: float) -> Drawing:
    return [
        cast(livery.dark, slab(0, -bore / 2, length, bore)),
        cast(livery.colour, slab(0, -bore * 0.75, length * 0.5, bore * 1.5, 2)),
        cast(BRASS, slab(length - 12, -bore * 0.72, 13, bore * 1.44, 2)),
    ]


def _funnel(livery: Livery, x: float, top: float, width: float) -> Drawing:
    return [
        cast(livery.dark, slab(x - width / 2, top, width, 60)),
        cast(BRASS, slab(x - width / 2 - 3, top, width + 6, 9, 2)),
    ]


def _rivets(livery: Livery, left: int, right: int, y: float) -> Layer:
    return printed(livery.contrast, *(ellipse(x, y, 1.8) for x in range(left, right + 1, 11)), alpha=0.65)


def nordic(livery: Livery) -> Drawing:
    """A longship on legs."""
    hull = union(
        polygon(-78, -122, 72, -122, 62, -92, 38, -73, -44, -73, -68, -92),
        taper(30, 17, 48, -96, 70, -122, 70, -152, 72, -176),
        taper(28, 7, -52, -96, -78, -120, -88, -148, -80, -166, -70, -160),
    )
    head = polygon(62, -178, 54, -200, 73, -189, 86, -187, 104, -178, 103, -172, 85, -172, 99, -163, 94, -159, 72, -164)
    shields = [layer for x in (-51, -19, 13, 45) for layer in _joint(livery, x, -108, 14)]
    return [
        *_leg(livery, livery.dark, 28, -28, -82, -62, -52, foot=-62),
        *_funnel(livery, -36, -208, 16),
        cast(livery.colour, slab(-54, -178, 94, 70, 12)),
        cast(livery.light, slab(-58, -183, 102, 10, 4)),
        livery.badge(-7, -146, 56),
        cast(BRASS, *(polygon(68, y - 9, 47, y - 12, 66, y + 9) for y in (-174, -157, -140))),
        *moved(_gun(livery, 48, 13), 56, -108),
        cast(livery.colour, hull, head.buffer(1.5)),
        printed(livery.dark, *(rod(2.4, 62, y, 79, y + 2) for y in (-154, -143, -132))),
        printed(livery.dark, curve(2, -62, -90, 0, -88, 60, -92), curve(2, -48, -80, 0, -79, 44, -80)),
        printed(GLOW, ellipse(81, -180, 3.6)),
        *shields,
        *_leg(livery, livery.colour, 30, 2, -76, 42, -54, foot=32),
        *_joint(livery, 2, -76, 13),
    ]


def rusviet(livery: Livery) -> Drawing:
    """A boiler with a steam hammer for an arm."""
    return [
        *_funnel(livery, -42, -204, 17),
        *_funnel(livery, -66, -188, 14),
        *_leg(livery, livery.dark, 33, -22, -72, -40, -46, foot=-48),
        cast(livery.dark, rod(21, 40, -140, 62, -106, 82, -108), rod(11, 82, -84, 82, -170)),
        cast(livery.light, slab(54, -192, 54, 36, 3)),
        cast(livery.colour, slab(68, -196, 26, 44, 3), slab(68, -122, 27, 27, 8)),
        cast(livery.dark, slab(-36, -88, 68, 28, 6)),
        *_leg(livery, livery.colour, 33, 16, -72, 36, -48, foot=34),
        cast(livery.light, ellipse(4, -168, 26, 25)),
        printed(INK, rod(11, -4, -177, 21, -177)),
        printed(GLOW, rod(5.5, -2, -177, 20, -177)),
        cast(livery.colour, rounded(-52, -152, -30, -166, 30, -166, 52, -150, 48, -108, 30, -80, -30, -80, -48, -108)),
        _rivets(livery, -20, 36, -157),
        livery.badge(6, -119, 62),
        cast(livery.dark, rod(21, -62, -138, -79, -108)),
        cast(livery.colour, taper(23, 30, -79, -106, -76, -80)),
        *_joint(livery, -79, -108, 11),
        cast(livery.light, ellipse(-58, -140, 27).intersection(slab(-90, -170, 70, 42))),
        _rivets(livery, -75, -40, -136),
    ]


def crimea(livery: Livery) -> Drawing:
    """A domed pavilion on a spider's legs."""
    dome = union(ellipse(0, -139, 53, 41), mirrored(polygon(0, -200, 9, -186, 30, -172, 0, -150)))
    leg = [
        cast(livery.dark, rod(18, 28, -78, 72, -88)),
        cast(livery.colour, polygon(62, -90, 84, -100, 101, -58, 97, -10, 104, 0, 76, 0, 82, -10, 76, -50).buffer(1)),
        printed(livery.dark, rod(3, 84, -72, 89, -54, 89, -20)),
        *_joint(livery, 73, -89, 13),
    ]
    return [
        *moved(leg, 0, 0),
        *moved(leg, 0, 0, flip=True),
        *moved(_gun(livery, 68, 15), 36, -131, turn=-20),
        cast(livery.dark, mirrored(polygon(0, -90, 44, -90, 30, -56, 0, -50))),
        *_leg(livery, livery.colour, 23, -16, -70, -36, -46, foot=-30),
        *_leg(livery, livery.colour, 23, 16, -70, 36, -46, foot=28),
        cast(livery.colour, dome, ellipse(0, -201, 5.5)),
        printed(livery.dark, mirrored(curve(2.4, 10, -180, 35, -159, 43, -136, 36, -112))),
        livery.badge(0, -141, 56),
        cast(livery.light, slab(-54, -109, 108, 27, 7)),
        printed(livery.contrast, *(rod(9, x, -99, x, -92) for x in range(-36, 37, 18))),
    ]


def saxony(livery: Livery) -> Drawing:
    """A siege gun in a keep, on four legs."""
    hull = polygon(-88, -140, -76, -152, 44, -152, 74, -122, 74, -98, 56, -78, -74, -78, -88, -94)
    return [
        *_leg(livery, livery.dark, 23, -36, -82, -20, -48, foot=-30),
        *_leg(livery, livery.dark, 23, 20, -82, 30, -48, foot=15),
        *_funnel(livery, -72, -184, 14),
        *moved(_gun(livery, 94, 17), 10, -168, turn=-9),
        cast(
            livery.light,
            polygon(-50, -148, -44, -190, 14, -190, 28, -148),
            *(slab(x, -200, 13, 14) for x in (-44, -22, 0)),
        ),
        printed(INK, rod(11, -28, -173, 4, -173)),
        printed(GLOW, rod(5, -27, -173, 3, -173)),
        *moved(_gun(livery, 38, 10), 62, -108),
        cast(livery.colour, hull),
        printed(livery.light, rod(2.4, -44, -150, -44, -80), rod(2.4, 30, -150, 30, -80)),
        _rivets(livery, -76, -52, -139),
        printed(GLOW, polygon(39, -138, 48, -138, 60, -125, 39, -125)),
        livery.badge(-7, -115, 60),
        *_leg(livery, livery.colour, 27, -64, -92, -84, -54, foot=-76),
        *_leg(livery, livery.colour, 27, 50, -88, 74, -54, foot=66),
        *_joint(livery, -64, -94, 16),
        *_joint(livery, 50, -90, 16),
    ]


def polania(livery: Livery) -> Drawing:
    """A winged strider with a bayonet."""
    tips = pairs((-98, -128, -103, -153, -96, -178, -79, -197, -54, -205))
    feathers = [cast(livery.light, taper(25, 11, -36, -130, x * 0.75, y * 0.5 - 68, x, y)) for x, y in tips]
    cabin = rounded(-48, -150, -26, -176, 24, -178, 56, -152, 60, -112, 36, -84, -28, -84, -50, -108)
    return [
        *_leg(livery, livery.dark, 30, -16, -88, -58, -56, foot=-54),
        *feathers,
        printed(livery.contrast, *(taper(5, 7, x * 0.8, y * 0.6 - 54, x * 0.97, y * 0.95 - 7) for x, y in tips)),
        cast(livery.dark, slab(-14, -191, 38, 20, 6)),
        cast(livery.light, polygon(60, -111, 100, -111, 122, -109, 102, -99, 60, -99)),
        *moved(_gun(livery, 66, 14), 44, -126),
        cast(livery.dark, slab(-30, -92, 62, 26, 8)),
        cast(livery.colour, cabin),
        printed(INK, rod(12, 14, -161, 39, -157)),
        printed(GLOW, rod(5.5, 15, -161, 38, -157)),
        printed(livery.dark, dots(2.2, -34, -156, -25, -164, -14, -167, -2, -168)),
        livery.badge(4, -124, 72),
        *_leg(livery, livery.colour, 31, 8, -76, 48, -56, foot=32),
        cast(livery.dark, placed(around(slab(-4, -19, 8, 19), 8), 6, -77)),
        *_joint(livery, 6, -77, 14),
    ]


def albion(livery: Livery) -> Drawing:
    """A ram on a traction engine's wheel, with a piper's drones for funnels."""
    drones = [
        layer
        for x, length, turn in ((-52, 54, -34), (-30, 64, -20), (-6, 74, -7))
        for layer in moved(
            [
                cast(livery.dark, slab(-5.5, -length, 11, length)),
                cast(CREAM, slab(-8, -length * 0.62, 16, 6, 2)),
                cast(BRASS, polygon(-6, 8 - length, -11, -6 - length, 11, -6 - length, 6, 8 - length)),
            ],
            x,
            -128,
            turn=turn,
        )
    ]
    boiler = rounded(-80, -104, -62, -134, -10, -146, 36, -152, 62, -122, 56, -76, 10, -62, -62, -68)
    head = polygon(54, -158, 84, -160, 101, -142, 116, -108, 110, -94, 92, -94, 56, -116).buffer(3)
    horn = taper(24, 7, 80, -160, 62, -176, 40, -166, 36, -142, 52, -127, 68, -134, 66, -148, 57, -148)
    ridges = union(*(placed(rod(2, 0, -12, 0, -38), 57, -150, turn=turn) for turn in range(-190, 50, 30)))
    return [
        *drones,
        *_leg(livery, livery.dark, 27, 44, -84, 80, -56, foot=78),
        cast(livery.colour, boiler),
        *livery.tartan(polygon(-44, -78, 46, -78, 40, -44, -44, -44), 17),
        cast(livery.light, rod(8, -30, -77, 50, -77)),
        _rivets(livery, -62, -40, -118),
        livery.badge(-3, -113, 56),
        cast(livery.light, head),
        cast(livery.colour, head.intersection(polygon(80, -104, 112, -128, 130, -100, 100, -80))),
        printed(INK, rod(10, 88, -137, 95, -131), *(rod(3, x, -108, x + 3, -98) for x in (97, 104, 111))),
        printed(GLOW, rod(5, 88.5, -136.5, 94.5, -131.5)),
        cast(CREAM, horn),
        printed("#8c7850", ridges.intersection(horn), alpha=0.7),
        *_leg(livery, livery.colour, 29, 36, -80, 44, -48, foot=30),
        *_joint(livery, 36, -80, 12),
        cast(livery.colour, placed(union(ellipse(0, 0, 47), around(slab(-6, -52, 12, 10, 1), 14)), -58, -52)),
        printed(livery.dark, ellipse(-58, -52, 36)),
        cast(livery.light, placed(around(rod(6, 0, 0, 0, 36), 8), -58, -52)),
        cast(livery.light, ring(-58, -52, 39, 10)),
        *_joint(livery, -58, -52, 14),
    ]


def _eaves(livery: Livery, y: float, reach: float) -> Drawing:
    lip = taper(9, 5, 0, y, reach * 0.55, y, reach * 0.85, y - 4, reach, y - 15)
    slope = polygon(0, y - 26, reach * 0.36, y - 26, reach * 0.58, y - 13, reach * 0.9, y - 7, reach * 0.6, y, 0, y)
    tiles = (rod(2, x * 0.6, y - 22, x, y - 4) for x in range(7, round(reach * 0.66), 13))
    return [
        cast(livery.colour, mirrored(slope)),
        printed(livery.dark, mirrored(*tiles)),
        cast(livery.light, mirrored(lip)),
    ]


def togawa(livery: Livery) -> Drawing:
    """A pagoda in armour, with a lantern and a glaive."""
    blade = polygon(-5, -40, -7, -66, -3, -88, 10, -108, 11, -82, 7, -60, 5, -40)
    glaive = [cast(livery.dark, rod(8, 0, 50, 0, -40)), cast(CREAM, blade), cast(BRASS, rod(7, -8, -39, 8, -39))]
    plates = mirrored(polygon(0, -82, 38, -82, 47, -56, 0, -56))
    return [
        *_leg(livery, livery.dark, 26, -16, -70, -56, -46, foot=-44),
        *moved(glaive, 80, -82, turn=14),
        cast(livery.dark, rod(15, 36, -110, 56, -88, 78, -82)),
        *_joint(livery, 79, -82, 11),
        cast(livery.dark, rod(3.5, -70, -140, -70, -100)),
        cast(GLOW, ellipse(-70, -112, 13, 16)),
        printed("#c07828", *(rod(1.6, -81, y, -59, y) for y in (-118, -112, -106))),
        cast(livery.dark, slab(-77, -131, 14, 6, 1), slab(-77, -99, 14, 6, 1)),
        cast(livery.colour, slab(-42, -140, 84, 62, 4)),
        livery.badge(0, -108, 52),
        cast(BRASS, polygon(-5, -200, 0, -222, 5, -200), ellipse(0, -206, 6)),
        cast(livery.colour, slab(-27, -182, 54, 26)),
        printed(INK, rod(9, -15, -169, 17, -169)),
        printed(GLOW, rod(4.5, -14, -169, 16, -169)),
        *_eaves(livery, -139, 80),
        *moved(_eaves(livery, 0, 70), 0, -180, 0.8),
        *_leg(livery, livery.colour, 27, 12, -68, 40, -42, foot=24),
        cast(livery.dark, plates),
        printed(livery.light, *(rod(2.4, -39, y, 39, y) for y in (-72, -63))),
        printed(livery.contrast, mirrored(rod(2.4, 13, -80, 16, -57))),
        cast(BRASS, rod(6, -41, -81, 41, -81)),
    ]


MECHS = {draw.__name__: draw for draw in (nordic, rusviet, crimea, saxony, polania, albion, togawa)}

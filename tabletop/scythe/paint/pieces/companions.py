"""The leaders' animals. Each faces right and stands on y = 0."""

from tabletop.paint.shapes import curve, dots, ellipse, mirrored, polygon, rod, rounded, slab, taper, union
from tabletop.scythe.paint.pieces.drawing import Drawing, cast, moved, printed
from tabletop.scythe.paint.pieces.liveries import Livery
from tabletop.scythe.paint.pieces.palette import CREAM, GINGER, GLOW, INK, SKIN


def reindeer(livery: Livery) -> Drawing:
    antlers = union(
        taper(7, 4, 22, -112, 10, -130, 10, -148, 18, -162),
        taper(7, 4, 26, -112, 36, -130, 42, -146, 38, -160),
        *(taper(5, 3.5, *tine) for tine in ((10, -132, -3, -143), (10, -140, 21, -146), (36, -129, 52, -135))),
    )
    legs = [taper(15, 7, x, -54, x + 2, -28, x, -3) for x in (-36, 8, 21)]
    body = union(ellipse(-8, -58, 38, 21), taper(32, 19, 13, -62, 22, -84, 26, -104), taper(22, 12, 27, -105, 48, -96))
    return [
        cast(CREAM, antlers),
        cast(livery.light, body, *legs, taper(9, 3, 20, -108, 6, -114)),
        printed(CREAM, rounded(24, -90, 33, -88, 32, -68, 24, -52, 20, -70)),
        printed(INK, ellipse(32, -106, 2.3), ellipse(51, -97, 3)),
    ]


def lynx(livery: Livery) -> Drawing:
    head = mirrored(polygon(0, -90, 8, -90, 18, -108, 20, -84, 26, -66, 16, -66, 9, -58, 0, -57).buffer(1.5))
    return [
        cast(livery.light, ellipse(-5, -19, 27, 19), taper(36, 28, 0, -24, 0, -62), taper(10, 8, 18, -10, 29, -22)),
        cast(livery.light, mirrored(taper(12, 10, 8, -40, 7, -6), ellipse(9, -4, 8, 4))),
        printed(CREAM, polygon(-11, -58, 11, -58, 0, -34)),
        printed(livery.dark, dots(2.2, -22, -22, -24, -12, -17, -30, 18, -24)),
        cast(livery.light, head),
        printed(CREAM, ellipse(0, -66, 9, 6.5), mirrored(polygon(12, -89, 17, -99, 17, -86))),
        printed(INK, mirrored(taper(4.4, 2, 7, -77, 12, -80)), polygon(-4, -71, 4, -71, 0, -66)),
    ]


def horse(livery: Livery) -> Drawing:
    body = union(
        ellipse(-6, -70, 52, 25), taper(40, 22, 26, -76, 42, -104, 50, -124), taper(25, 14, 53, -124, 72, -100)
    )
    hind, raised = taper(28, 9, -38, -68, -42, -42, -50, -28, -48, -4), taper(19, 9, 30, -66, 56, -56, 60, -44, 52, -28)
    return [
        cast(
            livery.dark, taper(10, 17, -54, -82, -68, -72, -70, -40), taper(22, 9, -24, -60, -24, -32, -20, -4), raised
        ),
        cast(livery.contrast, taper(13, 11, 14, -94, 28, -120, 46, -135)),
        cast(livery.light, body, hind, taper(22, 9, 22, -62, 24, -30, 24, -4), polygon(45, -132, 50, -149, 57, -133)),
        printed(
            livery.contrast, ellipse(59, -122, 2.4), rod(2.4, 61, -103, 71, -111), curve(2, 63, -104, 40, -98, 16, -110)
        ),
    ]


def boar(livery: Livery) -> Drawing:
    bristles = [
        polygon(x - 9, y + 10, x - 5, y - 6, x + 9, y + 10) for x, y in ((-26, -58), (-14, -64), (-2, -67), (10, -66))
    ]
    body = rounded(-46, -40, -28, -57, 4, -63, 28, -52, 50, -30, 46, -20, 18, -16, -36, -19)
    legs = [taper(16, 8, x, -26, x + 1, -3) for x in (-34, -16, 4, 19)]
    return [
        cast(livery.dark, *bristles),
        cast(livery.light, body, *legs, rod(13, 44, -28, 52, -25)),
        cast(livery.light, polygon(12, -48, 12, -68, 26, -53)),
        cast(CREAM, taper(6, 2, 36, -22, 43, -30, 42, -43)),
        printed(GLOW, ellipse(29, -41, 2.6)),
    ]


def stork(livery: Livery) -> Drawing:
    return [
        cast(
            livery.contrast,
            rod(5, 0, -56, 2, -2, 12, -2),
            rod(5, -8, -56, -16, -32, -10, -2),
            polygon(16, -139, 48, -122, 14, -129),
        ),
        cast(
            livery.light,
            taper(30, 8, 4, -72, -14, -62, -30, -44),
            taper(19, 10, 9, -76, 16, -94, 7, -116, 10, -132),
            ellipse(11, -134, 9),
        ),
        cast("#34343c", taper(18, 4, -6, -68, -20, -55, -30, -38)),
        cast(livery.light, taper(20, 12, 2, -74, -12, -63)),
        printed(INK, ellipse(13, -136, 2)),
    ]


def highland_cow(livery: Livery) -> Drawing:
    """Its head is turned to the front."""
    locks = [taper(13, 4, x, -44, x - 1, -28, x - 3, -17) for x in range(-36, 30, 9)]
    legs = [taper(16, 11, x, -30, x, -5) for x in (-30, 2, 20)]
    fringe = [taper(12, 3.5, x * 0.5, -19, x * 0.9, -9, x * 1.1, 4 - abs(x) * 0.2) for x in (-16, -8, 0, 8, 16)]
    head = [
        cast(CREAM, mirrored(taper(9, 3, 12, -16, 28, -17, 37, -25, 38, -39))),
        cast(GINGER, mirrored(taper(10, 5, 14, -7, 27, -3)), rounded(-16, -14, 0, -21, 16, -14, 13, 16, -13, 16)),
        cast(SKIN, ellipse(0, 17, 13, 9)),
        printed(INK, mirrored(ellipse(5.5, 16, 2.2))),
        cast("#e8a058", *fringe),
    ]
    return [
        cast(GINGER, *legs),
        printed(livery.contrast, union(*legs).intersection(slab(-50, -6, 100, 8))),
        cast(GINGER, ellipse(-4, -50, 38, 24), *locks),
        printed("#8c4820", *(curve(1.8, x, -50, x - 1, -38, x - 3, -28) for x in range(-31, 30, 9)), alpha=0.7),
        *moved(head, 14, -70),
    ]


def fox(livery: Livery) -> Drawing:
    brush = rounded(8, -4, 30, -8, 45, -30, 44, -56, 33, -78, 31, -58, 22, -42, 20, -24)
    head = polygon(-14, -78, -15, -108, -3, -94, 3, -94, 11, -109, 15, -88, 33, -77, 30, -72, 10, -66, -6, -66)
    return [
        cast(CREAM, brush),
        printed(
            livery.dark, brush.intersection(polygon(20, -80, 50, -80, 50, -48, 41, -54, 36, -46, 31, -54, 20, -48))
        ),
        cast(CREAM, ellipse(-8, -19, 22, 19), taper(32, 19, -4, -26, 2, -50, 0, -72)),
        cast(CREAM, taper(11, 7, 9, -42, 10, -5), ellipse(13, -4, 8, 4)),
        cast(livery.dark, polygon(-11, -68, 12, -66, 14, -58, 7, -45, -11, -60)),
        cast(CREAM, head.buffer(1.5)),
        printed(livery.dark, polygon(-12, -91, -12, -101, -6, -93), polygon(6, -92, 10, -101, 12, -90)),
        printed(INK, taper(4, 2, 13, -82, 7, -85), ellipse(32, -76, 2.8)),
    ]

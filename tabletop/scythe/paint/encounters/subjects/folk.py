"""People and animals, facing right and meant to be seen small."""

from enum import Enum

from tabletop.paint.colour import Colour, lit
from tabletop.paint.shapes import ellipse, polygon, rod, rounded, slab, taper, union
from tabletop.scythe.paint.encounters.sketch import FLAME, LINEN, RED, SOOT, STRAW, TIMBER, Sketch, Subject

SKIN = "#d8a880"


class Pose(Enum):
    """Where the elbow and the hand are."""

    REST = (2, -62, 7, -48)
    WAVE = (16, -86, 20, -106)
    REACH = (13, -68, 29, -70)
    STAFF = (11, -62, 23, -68)
    LANTERN = (13, -66, 28, -68)
    BASKET = (8, -62, 17, -52)
    HAMMER = (15, -88, 10, -104)


def person(coat: Colour, pose: Pose = Pose.REST, scarf: Colour | None = None) -> Subject:
    """A man in a long coat and a cap or, given a headscarf, a woman in a skirt and apron."""

    def paint(sheet: Sketch) -> None:
        sheet.solid(taper(10, 6, -3, -42, -5, -20, -10, -2) | taper(10, 6, 3, -42, 8, -22, 8, -2), "#38322e")
        sheet.flat(rod(5, -10, -2, -4, -2) | rod(5, 8, -2, 15, -2), SOOT)
        hem, wide = (-28, 14) if scarf is None else (-11, 19)
        body = polygon(-8, -79, 7, -79, 9, -66, 7, -56, wide - 2, hem, -wide, hem + 1, -7, -56, -10, -70)
        sheet.solid(body.buffer(2), coat, 3)
        sheet.solid(ellipse(2, -89, 6, 7.5), SKIN)
        if scarf is None:
            sheet.solid(ellipse(1, -96, 7.5, 4.5) | rod(2, -6, -93, 12, -93), lit(coat, -0.5))
            sheet.line([(-9, -55), (9, -55)], SOOT, 2.5)
        else:
            sheet.solid((ellipse(0, -91, 8, 9) | polygon(-5, -90, -14, -74, 3, -80)) - ellipse(6, -88, 4.5, 5), scarf)
            sheet.solid(polygon(2, -56, 9, -56, 18, -18, 5, -16), LINEN)
        _hold(sheet, pose)
        sheet.solid(taper(8, 5, 0, -76, *pose.value), lit(coat, -0.15))
        sheet.dot(pose.value[2], pose.value[3], 3, SKIN)

    return paint


def _hold(sheet: Sketch, pose: Pose) -> None:
    match pose:
        case Pose.STAFF:
            sheet.line([(27, 0), (21, -112), (26, -119), (31, -113)], TIMBER, 2.6)
        case Pose.LANTERN:
            sheet.line([(28, -68), (28, -58)], SOOT, 1.5)
            sheet.flat(slab(23, -60, 10, 14, 2), FLAME)
        case Pose.BASKET:
            sheet.solid(ellipse(20, -44, 12, 6), "#c05830")
            sheet.solid(polygon(6, -44, 34, -44, 30, -28, 10, -28), STRAW)
        case Pose.HAMMER:
            sheet.flat(rod(3, 12, -102, -6, -116) | rod(8, -10, -111, -3, -121), SOOT)


def _legs(sheet: Sketch, colour: Colour, wide: float, top: float, *places: float) -> None:
    for x in places:
        step = sheet.chance.uniform(-7, 7)
        sheet.solid(taper(wide, wide * 0.45, x, top, x + step / 2 - 2, top / 2, x + step, 0), colour)


def goose(sheet: Sketch) -> None:
    sheet.flat(rod(4, -4, -26, -10, -2, 0, -2) | rod(4, 4, -26, 26, -14, 31, -22), "#e08828")
    body = rounded(-46, -56, -20, -54, 14, -58, 27, -42, 10, -23, -22, -26)
    sheet.solid(body | taper(17, 9, 16, -46, 20, -70, 19, -90) | ellipse(22, -92, 9, 7), "#f4f4f0", 4)
    sheet.flat(taper(12, 2, 4, -44, -12, -40, -32, -47), "#9098a8", 0.5)
    sheet.patch([(29, -97), (44, -90), (29, -87)], "#e88420")
    sheet.dot(23, -94, 1.8, SOOT)


def stork(sheet: Sketch) -> None:
    sheet.flat(rod(2.4, -2, -44, -4, 0) | rod(2.4, 4, -44, 7, -22, 4, 0) | taper(5, 1, 20, -93, 46, -84), RED)
    sheet.solid(taper(22, 10, 6, -58, -18, -46) | taper(11, 7, 10, -60, 17, -76, 16, -94), "#f6f4f0", 2)
    sheet.flat(taper(13, 3, -8, -50, -34, -36), SOOT)


def crow(sheet: Sketch) -> None:
    sheet.flat(taper(44, 8, 6, -46, -52, -12) | ellipse(24, -76, 16) | polygon(34, -84, 62, -72, 34, -68), "#14161c")
    sheet.line([(4, -30), (4, 0)], SOOT, 6)


def sheep(sheet: Sketch) -> None:
    _legs(sheet, SOOT, 11, -40, -34, -22, 22, 34)
    wool = union(*(ellipse(sheet.chance.uniform(-36, 34), sheet.chance.uniform(-72, -48), 22) for _ in range(16)))
    sheet.solid(wool, "#ece4d0", 8)
    sheet.solid(taper(26, 14, 54, (y := sheet.chance.choice((-80, -74, -40))), 72, y + 14), "#383030")


def wolf(sheet: Sketch, howling: bool = False) -> None:
    fur = "#606068"
    legs = [taper(20, 6, x, -56, x + 4, -36, x - 9, -20, x - 6, 0) for x in (-40, -26)]
    legs += [taper(14, 6, x, -50, x, -24, x + step, 0) for x, step in ((22, -5), (30, 12))]
    body = union(*legs, taper(24, 40, -38, -58, -10, -60, 24, -60), taper(9, 17, -48, -64, -62, -52, -70, -34))
    body |= polygon(-78, -34, -63, -30, -78, -14) | polygon(8, -78, 30, -86, 52, -56, 40, -42)
    if howling:
        head = taper(30, 19, 28, -66, 42, -92) | taper(16, 6, 44, -96, 58, -120) | polygon(36, -92, 22, -102, 40, -104)
    else:
        head = taper(30, 21, 28, -62, 54, -70) | taper(16, 7, 58, -69, 82, -63) | polygon(44, -76, 50, -95, 59, -77)
    sheet.rough(body | head, fur, -6, 4, 1.4)
    if not howling:
        sheet.dot(62, -72, 2.5, FLAME)


def bullock(sheet: Sketch) -> None:
    _legs(sheet, "#684830", 17, -44, -46, -32, 22, 36)
    body = rounded(-60, -80, -10, -82, 28, -92, 52, -68, 40, -34, -10, -32, -56, -42)
    sheet.solid(body | taper(32, 17, 56, -70, 78, -50) | taper(5, 3, -58, -78, -68, -60, -67, -34), "#946440", 6)
    sheet.solid(taper(6, 1.5, 60, -82, 72, -90, 72, -104), LINEN)


def pig(sheet: Sketch) -> None:
    _legs(sheet, "#c08878", 18, -30, -36, -20, 22, 36)
    sheet.solid(
        ellipse(0, -54, 60, 38) | taper(46, 20, 44, -54, 78, -44) | polygon(44, -74, 64, -92, 64, -66), "#e8b0a0", 9
    )
    sheet.dot(62, -56, 3, SOOT)

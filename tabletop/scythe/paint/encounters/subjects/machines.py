"""The walking machines, facing right."""

import math

from tabletop.paint.colour import Colour, lit
from tabletop.paint.shapes import curve, ellipse, pairs, placed, polygon, rod, rounded, slab, taper
from tabletop.scythe.paint.encounters.sketch import BLUE, BRASS, FLAME, IRON, LINEN, RED, SOOT, STRAW, Sketch

OLIVE, OXIDE, SLATE = "#6c7050", "#8c5840", "#586874"


def _limb(sheet: Sketch, colour: Colour, wide: float, *joints: float, foot: bool = True) -> None:
    """Hip, knee and ankle, with a piston across the bend."""
    (x0, y0), (x1, y1), (x2, y2) = pairs(joints)
    sheet.solid(rod(wide / 5, (x0 + x1) / 2, (y0 + y1) / 2, (x1 + 2 * x2) / 3, (y1 + 2 * y2) / 3), "#909490", 0.4)
    sheet.solid(rod(wide * 0.45, x1, y1, x2, y2), lit(colour, -0.4), 0.8)
    sheet.plate(taper(wide * 0.95, wide * 0.65, x1, y1, (x1 + 2.5 * x2) / 3.5, (y1 + 2.5 * y2) / 3.5), colour, 1.2, 99)
    sheet.plate(taper(wide * 1.3, wide * 0.8, x0, y0, x1, y1), colour, 1.5, 99)
    for x, y, size in ((x0, y0, 0.45), (x1, y1, 0.42), (x2, y2, 0.3)):
        sheet.solid(ellipse(x, y, wide * size), lit(colour, -0.3), 0.7)
        sheet.dot(x, y, wide * size * 0.4, lit(colour, 0.25))
    if foot:
        sheet.plate(placed(polygon(-8, 5, -5, -1, 5, -1, 11, 5), x2, y2, wide / 9), lit(colour, -0.15), 1, 6)
        return
    for claw in (-4, 0, 4):
        sheet.solid(taper(2.4, 1, x2, y2, x2 + claw, y2 + 5, x2 + claw * 0.7, y2 + 10), lit(colour, -0.3), 0.5)


def _port(sheet: Sketch, x: float, y: float, radius: float, lamp: bool = False) -> None:
    sheet.solid(ellipse(x, y, radius * 1.4), BRASS, 0.5)
    sheet.dot(x, y, radius, FLAME if lamp else "#182428")
    sheet.dot(x - radius / 3, y - radius / 3, radius / 4, LINEN, 0.7)


def _funnel(sheet: Sketch, x: float, y: float, tall: float) -> None:
    sheet.solid(slab(x - 2.2, y - tall, 4.4, tall) | slab(x - 3.2, y - tall, 6.4, 2.5), "#3c3c3c", 0.8)


def _gun(sheet: Sketch, x: float, y: float, long: float, turn: float = 0) -> None:
    barrel = slab(0, -2, 50, 4) | slab(0, -3.6, 20, 7.2) | slab(46, -3, 5, 6)
    sheet.solid(placed(barrel, x, y, long / 50, turn), "#485050", 1.2)


def head(sheet: Sketch, y: float = 0, colour: Colour = SLATE, lamp: bool = False) -> None:
    """A dome with two portholes for eyes, resting on y."""
    sheet.plate(ellipse(0, y - 5, 15, 17) & slab(-20, y - 30, 40, 30), colour, 3, 23)
    sheet.solid(slab(-17, y - 3, 34, 4, 1), lit(colour, -0.2), 0.7)
    for x in (-3, 8):
        _port(sheet, x, y - 10, 2.7, lamp)


def strider(sheet: Sketch, colour: Colour = OLIVE) -> None:
    _limb(sheet, lit(colour, -0.35), 10, 2, -60, -8, -32, 20, -5)
    _funnel(sheet, -21, -84, 20)
    _funnel(sheet, -13, -84, 15)
    _gun(sheet, 18, -75, 40, -5)
    sheet.solid(slab(-16, -64, 30, 12, 3), SOOT)
    sheet.plate(slab(-6, -97, 20, 12, 3), colour, 2)
    sheet.plate(polygon(-31, -82, -24, -89, 17, -89, 30, -75, 22, -60, -27, -60), colour)
    sheet.flat(slab(3, -94, 10, 1.8) | slab(8, -82, 12, 2), SOOT)
    sheet.flat(polygon(-21, -88, -16, -88, -16, -70, -21, -70), LINEN, 0.5)
    _limb(sheet, colour, 11, -5, -60, -27, -34, -16, -5)


def kettle(sheet: Sketch, colour: Colour = OXIDE) -> None:
    """A round machine, with knees that bend forward."""
    _limb(sheet, lit(colour, -0.35), 10, 4, -52, 24, -32, 17, -5)
    _funnel(sheet, -16, -84, 20)
    head(sheet, -86, colour)
    _gun(sheet, 15, -70, 34, 4)
    sheet.plate(ellipse(0, -68, 27, 22), colour, 6, 13)
    _port(sheet, 13, -73, 3.5)
    _limb(sheet, colour, 11, -7, -54, -2, -28, -20, -5)


def scarecrow(sheet: Sketch) -> None:
    _limb(sheet, lit(OXIDE, -0.2), 10, 9, -46, 17, -24, 14, -2)
    _limb(sheet, OXIDE, 10, -9, -46, -15, -24, -15, -2)
    for way in (-1, 1):
        _limb(sheet, OXIDE, 8, way * 22, -72, way * 44, -68, way * 66, -73, foot=False)
        for rag in (32, 40, 52):
            sheet.hatch(slab(way * rag - 3, -65, 6, 5), "#e0c070", 40, 2, 10, 0.5)
    head(sheet, -78, IRON)
    sheet.plate(polygon(-23, -79, 23, -79, 20, -56, 12, -42, -12, -42, -20, -56), OXIDE, 4, 14)
    for y in range(-66, -52, 3):
        sheet.line([(-8, y), (8, y)], SOOT, 1.4)
    sheet.solid(curve(4, -13, -79, 0, -76, 13, -79) | taper(5, 2, 9, -77, 17, -69, 27, -62), RED, 0.7)
    sheet.rough(placed(ellipse(0, 0, 27, 3.4) | ellipse(0, -4, 12, 7), -1, -98, turn=-9), "#e0c070", 4, 0, 0.5)
    sheet.line([(-13, -98), (10, -101.5)], RED, 1.8)


def sleeper(sheet: Sketch) -> None:
    """A machine sitting on the ground, with moss on its shoulders and combs under its arm."""
    _limb(sheet, lit(IRON, -0.3), 16, 5, -14, 48, -48, 78, -6)
    _funnel(sheet, -31, -62, 30)
    head(sheet, -73, IRON)
    sheet.plate(rounded(-36, -62, -5, -76, 24, -66, 27, -28, 15, 2, -28, 2, -38, -28), IRON, 6)
    sheet.flat(slab(-4, -58, 25, 25, 3), SOOT)
    for x in range(0, 20, 5):
        sheet.rough(ellipse(x + 1, -43, 3.2, sheet.chance.uniform(11, 16)), "#eca828", 1, 1)
    _limb(sheet, IRON, 17, -4, -12, 34, -27, 62, -4)
    _limb(sheet, IRON, 13, -25, -59, -47, -36, -56, -9, foot=False)
    sheet.hatch(
        ellipse(-20, -71, 17, 4) | ellipse(-3, -94, 10, 2.5) | ellipse(28, -33, 13, 3), "#789040", 2200, 1, 3, 1.2
    )


def _four_legs(sheet: Sketch, colour: Colour, hip: float, apart: float, wide: float) -> None:
    for way in (-1, 1):
        _limb(sheet, colour, wide, way * apart, hip, way * (apart + 17), hip * 0.6, way * (apart + 13) + 3, -4)


def ox(sheet: Sketch, colour: Colour = SLATE) -> None:
    """A boiler on four legs, with room beneath."""
    _four_legs(sheet, lit(colour, -0.4), -64, 21, 8)
    _funnel(sheet, 28, -84, 21)
    _funnel(sheet, 19, -84, 15)
    sheet.plate(slab(-42, -102, 34, 22, 3), colour, 2)
    sheet.plate(polygon(44, -84, 66, -78, 71, -64, 46, -60), colour, 2)
    sheet.plate(slab(-54, -88, 106, 31, 11), colour, 5, 15)
    _port(sheet, 62, -72, 2.4, lamp=True)
    for x in (-34, -25, -16):
        _port(sheet, x, -94, 1.7)
    for x in range(-14, 16, 4):
        sheet.line([(x, -78), (x, -69)], SOOT, 1.6)
    _four_legs(sheet, colour, -64, 38, 10)


def bell_carrier(sheet: Sketch) -> None:
    """A machine that is two legs and a crane."""
    _limb(sheet, lit(SLATE, -0.35), 10, -18, -52, 2, -30, 6, -5)
    _funnel(sheet, -44, -76, 24)
    for x in range(-8, 52, 10):
        y = -84 - (x + 8) * 0.3
        sheet.solid(rod(1.8, x, y, x + 10, y - 3) | rod(1.2, x, y, x + 5, y + 5, x + 10, y - 3), OXIDE, 0.4)
    sheet.solid(rod(2, -8, -77, 47, -94, 52, -102), OXIDE, 0.4)
    sheet.line([(-28, -86), (-24, -104), (52, -102), (54, -80)], SOOT, 0.9)
    sheet.plate(polygon(-54, -78, -36, -78, -32, -89, -8, -89, 3, -72, -4, -52, -50, -52), SLATE)
    _port(sheet, -13, -77, 3.5, lamp=True)
    _limb(sheet, SLATE, 11, -28, -55, -30, -29, -50, -5)
    sheet.dot(57, -40, 3.4, SOOT)
    bell = polygon(-18, 34, -12, 25, -10, 7, -5, 1, 5, 1, 10, 7, 12, 25, 18, 34).buffer(1.5)
    sheet.solid(placed(bell, 54, -79, turn=-12), "#e0b858", 3.5)
    for y in (8, 27, 30):
        sheet.flat(placed(bell & slab(-20, y, 40, 0.9), 54, -79, turn=-12), "#70501c")


def shop(sheet: Sketch) -> None:
    _four_legs(sheet, lit(IRON, -0.4), -48, 10, 6)
    _funnel(sheet, -24, -92, 20)
    sheet.planks(slab(-38, -90, 76, 44, 2), "#48786c")
    sheet.fill(slab(-28, -82, 54, 27), "#fcb860", "#fc8838", grain=0)
    for y in (-68, -56):
        sheet.solid(slab(-30, y, 58, 1.8), "#583820", 0.4)
        for x in range(-24, 24, 6):
            tall = sheet.chance.uniform(3, 7)
            bottle = slab(x - 2, y - tall, 4, tall, 1) | slab(x - 0.7, y - tall - 2.5, 1.4, 3)
            sheet.solid(bottle, sheet.chance.choice((RED, BLUE, OLIVE, SOOT)), 0.5)
    for index, x in enumerate(range(-44, 44, 8)):
        stripe = polygon(x * 0.8, -98, x * 0.8 + 6.6, -98, x + 8, -83, x, -83) | ellipse(x + 4, -83, 4, 3)
        sheet.solid(stripe, LINEN if index % 2 else RED, 0.5)
    _four_legs(sheet, IRON, -46, 25, 7)
    for x, y in ((-46, -68), (-53, -58), (47, -62), (-12, -36), (0, -32), (12, -37)):
        sheet.line([(max(-38, min(38, x)), y - 14), (x, y - 12), (x, y)], "#b0a080", 0.7)
        sheet.solid(slab(x - 4, y - 3, 8, 6.5, 2) | slab(x - 5, y - 3, 10, 1.4), "#e0a060", 1)
    sheet.line([(38, -78), (60, -92), (62, -80)], SOOT, 1)
    sheet.dot(62, -77, 3, FLAME, tall=4)


def sentry(sheet: Sketch) -> None:
    for colour, knee, toe in ((lit(SLATE, -0.4), 9, 5), (SLATE, -27, -35), (SLATE, 31, 40)):
        _limb(sheet, colour, 5, knee / 4, -74, knee, -50, toe, 4)
    _gun(sheet, 8, -79, 24, 5)
    head(sheet, -82, SLATE, lamp=True)
    sheet.plate(polygon(-19, -82, 19, -82, 11, -70, -11, -70), SLATE, 2, 8)
    _port(sheet, -19, -80, 4, lamp=True)


def siege_gun(sheet: Sketch) -> None:
    _four_legs(sheet, lit(OLIVE, -0.4), -30, 20, 11)
    _gun(sheet, 5, -54, 115, -13)
    _funnel(sheet, -38, -55, 20)
    sheet.plate(polygon(-32, -48, -24, -72, 12, -72, 27, -48), OLIVE)
    sheet.plate(polygon(-54, -42, -44, -53, 42, -53, 54, -40, 42, -23, -44, -23), OLIVE)
    _port(sheet, -4, -62, 3)
    _four_legs(sheet, OLIVE, -34, 36, 13)
    sheet.rough(ellipse(92, -82, 16, 5), lit(STRAW, -0.5))
    sheet.hatch(ellipse(92, -82, 17, 5), lit(STRAW, -0.2), 160, 9, -1.5, 0.5)


def roundabout(sheet: Sketch) -> None:
    _four_legs(sheet, OXIDE, -24, 9, 8)
    sheet.plate(polygon(-15, -18, -8, -80, 8, -80, 15, -18), OXIDE, 4, 9)
    _port(sheet, 0, -55, 3.5, lamp=True)
    _gun(sheet, 0, -92, 26, -35)
    for index, edge in enumerate(range(-48, 48, 12)):
        stripe = polygon(0, -100, edge + 12, -79, edge, -79) | ellipse(edge + 6, -79, 6, 3.5)
        sheet.solid(stripe, LINEN if index % 2 else RED, 0.6)
        sheet.dot(edge + 6, -75, 1.5, FLAME)
    for index in range(9):
        out, front = math.cos(index * 0.7 + 0.1), math.sin(index * 0.7 + 0.1)
        x, y = out * 82, -48 + front * 9
        sheet.line([(out * 45, -77), (x, y)], "#d8c8a0", 0.45)
        sheet.solid(
            rod(3.6, x - out * 2, y - 4, x, y) | rod(1.8, x, y, x + out * 6, y + 4), (RED, LINEN, BLUE)[index % 3], 0.4
        )
        sheet.dot(x - out * 4, y - 7, 1.7, "#e0b890")

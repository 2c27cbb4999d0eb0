"""Vehicles, goods and fire."""

from tabletop.paint.colour import Colour, lit
from tabletop.paint.shapes import ellipse, polygon, rod, rounded, slab, taper
from tabletop.scythe.paint.encounters.sketch import BLUE, BRASS, EMBER, FLAME, LINEN, RED, SOOT, STRAW, TIMBER, Sketch

# Each is a width, a length and a colour.
WASHING = ((38, 36, LINEN), (16, 20, RED), (44, 38, LINEN), (18, 24, BLUE), (36, 34, LINEN), (40, 26, STRAW))


def engine(sheet: Sketch) -> None:
    sheet.solid(polygon(50, -66, 46, -98, 66, -98, 62, -66), "#34383c", 2)
    sheet.solid(slab(5, -84, 16, 24, 7), BRASS, 3)
    sheet.plate(slab(-40, -72, 116, 38, 9), "#38504c", 6, 22)
    sheet.plate(slab(-78, -90, 42, 62), "#38504c", 2, 40)
    sheet.flat(slab(-68, -80, 20, 17, 2) | ellipse(77, -68, 5), FLAME)
    sheet.solid(slab(-80, -35, 160, 7) | polygon(72, -30, 80, -30, 98, -2, 72, -2), RED)
    for x in (-54, -16, 22, 54):
        sheet.wheel(x, -16, 17, "#8c3428")
    sheet.solid(rod(3, -54, -11, 54, -18), "#b0b0ac", 0.6)
    sheet.solid(rod(7, -82, -92, -33, -92), "#f4f6f8")


def carriage(sheet: Sketch) -> None:
    for x in (-62, -38, 38, 62):
        sheet.wheel(x, -11, 11, SOOT)
    sheet.planks(slab(-86, -80, 172, 62), "#783830", 12)
    for x in range(-76, 76, 26):
        sheet.flat(slab(x, -68, 17, 21, 2), FLAME)
    sheet.solid(slab(-90, -92, 180, 14, 6), "#f4f6f8", 3)


def airship(sheet: Sketch) -> None:
    sheet.solid(polygon(80, -70, 122, -104, 136, -102, 128, -66, 136, -32, 122, -30), "#984434")
    hull = rounded(-132, -66, -104, -96, -20, -104, 70, -92, 126, -67, 70, -41, -20, -29, -104, -37)
    sheet.fill(hull, "#f0e4c4", "#6c6460", bevel=7, relief=0.6)
    for tall in (12, 26):
        sheet.stroke(ellipse(-3, -66, 128, tall).boundary & hull, "#605848", 0.5, 0.5)
    for x in range(-105, 110, 26):
        sheet.stroke(ellipse(x + 8, -66, 12, 48).boundary & hull & slab(x - 9, -110, 17, 90), "#605848", 0.6, 0.5)
    sheet.flat(hull & slab(44, -110, 13, 90), RED, 0.7)
    for x in range(-50, 20, 13):
        sheet.line([(x - 7, -33), (x, -17), (x + 7, -33)], SOOT, 0.6)
    sheet.plate(polygon(-60, -19, 22, -19, 14, -3, -52, -3), "#646c58", 2)
    for x in range(-48, 12, 10):
        sheet.dot(x, -12, 2, FLAME)


def raft(sheet: Sketch) -> None:
    for row in range(6):
        x, y = -116 - row * 4 + sheet.chance.uniform(-7, 7), -23 + row * 4
        log = rod(5, x, y, x + 236 + sheet.chance.uniform(-8, 8), y)
        sheet.flat(log.buffer(0.6), SOOT)
        sheet.rough(log, lit(TIMBER, sheet.chance.uniform(-0.15, 0.25)), 9, 0, 0.5)
        sheet.solid(ellipse(x - 1, y, 2.3), "#e4c488", 0.4)
    for x in (-92, -10, 96):
        sheet.solid(rod(2, x, -26, x - 20, -3), STRAW, 0.5)


def boat(sheet: Sketch) -> None:
    sheet.planks(polygon(-100, -36, -40, -26, 50, -26, 108, -44, 78, 0, -80, 0), TIMBER, 9)
    sheet.line([(10, -50), (-50, 4)], STRAW, 4)


def barrel(sheet: Sketch, colour: Colour = TIMBER) -> None:
    sheet.solid(slab(-34, -100, 68, 102, 12), colour, 9)
    for y in (-76, -26):
        sheet.line([(-34, y), (0, y + 4), (34, y)], SOOT, 5)


def drums(sheet: Sketch) -> None:
    """A stack of drums, seen end on."""
    for row in range(4):
        for place in range(6 - row):
            x, y = (place + row / 2) * 28 - 70, -13 - row * 24
            sheet.solid(ellipse(x, y, 14), sheet.chance.choice(("#b85838", "#a04c34", "#7c8468")), 2)
            sheet.stroke(ellipse(x, y, 10), SOOT, 1, 0.5)
            sheet.flat(ellipse(x, y - 1, 14.5) - ellipse(x, y + 3, 16), "#f0f4f8")


def woodpile(sheet: Sketch) -> None:
    for row in range(4):
        for place in range(8 - row):
            x, y = (place + row / 2) * 26 - 90, -12 - row * 23
            sheet.dot(x, y, 14, "#3c2c20")
            sheet.solid(ellipse(x - 1, y, 11), lit("#d0a868", sheet.chance.uniform(-0.3, 0.1)))


def plough(sheet: Sketch) -> None:
    frame = (
        taper(7, 4, -10, -26, -50, -62, -86, -92) | taper(8, 5, -30, -44, 20, -58, 92, -44) | rod(5, 10, -56, 14, -20)
    )
    sheet.solid(frame | rod(4, 0, -30, -60, -98), "#c09860")
    sheet.wheel(74, -20, 20, "#c09860")
    sheet.solid(polygon(-40, -44, -4, -36, 24, -16, 50, 0, -26, 0, -22, -22), "#e0e8ec", 4)


def basket(sheet: Sketch) -> None:
    for _ in range(24):
        sheet.solid(ellipse(sheet.chance.uniform(-44, 44), sheet.chance.uniform(-84, -62), 12), "#d04028", 3)
    sheet.planks(polygon(-60, -64, 60, -64, 44, 0, -44, 0), STRAW, 14)


def cabbage(sheet: Sketch) -> None:
    for x, y in ((-44, -30), (44, -34), (-24, -56), (26, -58), (0, -44), (-20, -14), (24, -12)):
        sheet.solid(ellipse(x, y, 34, 28), "#a8c088" if x == 0 else "#587c54", 9)


def toadstool(sheet: Sketch) -> None:
    sheet.solid(taper(26, 16, 0, 0, 3, -60), LINEN, 4)
    sheet.solid(rounded(-52, -54, -30, -90, 8, -100, 40, -84, 54, -52), "#d04424", 7)
    for x, y in ((-26, -72), (0, -86), (10, -66), (32, -72)):
        sheet.dot(x, y, 5, LINEN)


def ladder(sheet: Sketch) -> None:
    for x in (-5, 5):
        sheet.line([(x, 0), (x + 24, -100)], "#c8a870", 2)
    for y in range(8, 100, 10):
        sheet.line([(y * 0.24 - 5, -y), (y * 0.24 + 5, -y)], "#c8a870", 1.6)


def tent(sheet: Sketch, colour: Colour = RED) -> None:
    for index, x in enumerate(range(-60, 60, 15)):
        stripe = polygon(0, -100, x + 15, -50, x + 15, 0, x, 0, x, -50)
        sheet.solid(stripe, lit(LINEN if index % 2 else colour, -(x + 60) / 300), 0.5)
    sheet.flat(polygon(-20, 0, -4, -44, 14, 0), FLAME)
    sheet.patch([(0, -98), (0, -122), (22, -114), (2, -108)], colour)


def kite(sheet: Sketch) -> None:
    sheet.flat(polygon(0, -100, 32, -66, 0, 0, -32, -66), FLAME)
    sheet.flat(polygon(0, -100, 32, -66, 0, -66) | polygon(0, 0, -32, -66, 0, -66), EMBER)


def coil(sheet: Sketch) -> None:
    """A mast of copper rings over a row of glowing jars."""
    sheet.solid(rod(4, 0, 0, 0, -90) | rod(2.5, -24, 0, 0, -46, 24, 0), TIMBER)
    for y in range(-80, -40, 6):
        sheet.solid(ellipse(0, y, 7 + (y + 80) / 5, 2.4), "#e09050", 0.8)
    sheet.solid(ellipse(0, -92, 10), "#e8e8ec", 4)
    for x in (-52, -38, -12, 8, 36, 50):
        sheet.flat(slab(x - 5, -15, 10, 15, 3), "#fff090")
        sheet.flat(slab(x - 3, -18, 6, 3), SOOT)


def fire(sheet: Sketch) -> None:
    for colour, size in ((EMBER, 1), (FLAME, 0.6)):
        for x in range(-24, 25, 12):
            top = -(sheet.chance.uniform(80, 115) - abs(x) * 2) * size
            sheet.flat(taper(26 * size, 1, x * size, -12, x * size * 1.2 - 4, top / 2, x * size + 8, top), colour)
    sheet.flat(rod(9, -42, -2, 30, -10) | rod(9, -26, -10, 44, -2), "#40281c")


def laundry(sheet: Sketch) -> None:
    sheet.line([(x, -42 - x * x / 1300) for x in range(-148, 149, 4)], SOOT, 0.7)
    x = -118.0
    for wide, long, colour in WASHING:
        left, right = -42 - x * x / 1300, -42 - (x + wide) ** 2 / 1300
        hem = x + wide + 8, right + long - 3, x + wide / 2 + 6, left + long - 3, x + 7, left + long
        cloth = polygon(x, left, x + wide, right, x + wide + 2, right + long / 2, *hem, x + 1, left + long / 2)
        sheet.fill(cloth, lit(colour, 0.2), lit(colour, -0.1), grain=0.03, texture="upright wood")
        for fold in range(4, wide, 9):
            sheet.flat(
                cloth & taper(0.5, 3, x + fold, left, x + fold + 2, left + long / 2, x + fold + 7, left + long),
                "#586888",
                0.25,
                0.8,
            )
        x += wide + 6

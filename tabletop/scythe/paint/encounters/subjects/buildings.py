"""Whatever has a roof or a footing."""

from itertools import pairwise

from tabletop.paint.colour import Colour, lit
from tabletop.paint.shapes import ellipse, placed, polygon, rod, rounded, slab
from tabletop.scythe.paint.encounters.sketch import EMBER, FLAME, LINEN, RED, SOOT, STRAW, TIMBER, Sketch, Subject

STONE = "#948c7c"


def _window(sheet: Sketch, x: float, y: float, size: float, lamp: bool) -> None:
    sheet.flat(slab(x - 1.5, y - 1.5, size + 3, size * 1.2 + 3), "#486878")
    sheet.flat(slab(x, y, size, size * 1.2), FLAME if lamp else SOOT)
    sheet.line([(x + size / 2, y), (x + size / 2, y + size * 1.2)], TIMBER, 1)
    sheet.line([(x, y + size / 2), (x + size, y + size / 2)], TIMBER, 1)


def cottage(sheet: Sketch, lamp: bool = False, roof: Colour = "#a08450", logs: Colour | None = None) -> None:
    gable, side = polygon(-66, 0, -66, -46, -38, -88, -10, -46, -10, 0), slab(-10, -48, 80, 48)
    if logs is None:
        sheet.solid(gable, LINEN)
        sheet.fill(side, lit(LINEN, -0.55), lit(LINEN, -0.25), grain=0.06)
    else:
        sheet.planks(gable, logs, 7)
        sheet.planks(side, lit(logs, -0.35), 7)
    sheet.rough(slab(18, -104, 11, 20), "#94644c", 4, 0)
    sheet.rough(polygon(-39, -92, 50, -89, 78, -41, -10, -40).buffer(2) | rod(6, -39, -91, -71, -43), roof, 4, 8)
    for x in (-45, 4, 50):
        _window(sheet, x, -31, 12, lamp)
    sheet.planks(slab(25, -32, 15, 32), "#4c3828")


def lit_cottage(sheet: Sketch) -> None:
    cottage(sheet, lamp=True)


def winter_hut(sheet: Sketch) -> None:
    cottage(sheet, lamp=True, roof="#f0f4f4", logs=TIMBER)


def barn(sheet: Sketch) -> None:
    cottage(sheet, roof="#74644c", logs="#a05438")


def wheeled_cottage(sheet: Sketch) -> None:
    cottage(sheet, lamp=True)
    sheet.planks(slab(-76, -6, 156, 9))
    sheet.line([(78, -2), (140, -2)], TIMBER, 3)
    for x in (-48, 50):
        sheet.wheel(x, 9, 19, "#543c28")


def church(sheet: Sketch) -> None:
    sheet.solid(slab(8, -27, 50, 27), lit(LINEN, -0.2))
    sheet.rough(polygon(8, -43, 50, -43, 61, -26, 8, -26), "#94503c", 3, 0)
    sheet.solid(slab(-10, -58, 20, 58) | slab(-12, -60, 24, 3) | slab(-11, -36, 22, 2), LINEN, 1)
    sheet.solid(rounded(-8, -60, -12, -69, -3, -80, 0, -92, 3, -80, 12, -69, 8, -60), "#4c8474", 3)
    sheet.solid(rod(1, 0, -88, 0, -102) | rod(1, -3, -98, 3, -98), STRAW, 0.3)
    for x, y in ((0, -53), (0, -12), (20, -20), (33, -20), (46, -20)):
        sheet.flat(slab(x - 2.5, y, 5, 12, 2.4), "#343038")


def windmill(sheet: Sketch) -> None:
    sheet.rough(slab(-22, -12, 44, 12), STONE, 3, 0, 1.6)
    sheet.planks(polygon(-20, -11, -12, -62, 12, -62, 20, -11), "#8c7050", 3)
    sheet.flat(polygon(5, -62, 12, -62, 20, -11, 8, -11), SOOT, 0.35)
    sheet.rough(rounded(-15, -61, -9, -72, 0, -76, 9, -72, 15, -61), "#584840")
    sheet.flat(slab(-5, -15, 8, 15, 1) | slab(-3, -38, 5, 7), SOOT)
    for turn in range(28, 360, 90):
        sheet.fill(placed(slab(11, 0, 39, 10), -3, -63, turn=turn), LINEN, lit(LINEN, -0.25), alpha=0.9)
        for bar in (
            rod(1.6, 0, 0, 52, 0),
            rod(0.5, 11, 10, 50, 10),
            *(rod(0.5, x, 0, x, 10) for x in range(11, 52, 4)),
        ):
            sheet.flat(placed(bar, -3, -63, turn=turn), "#483424")
    sheet.dot(-3, -63, 2.6, SOOT)


def lighthouse(sheet: Sketch) -> None:
    tower = polygon(-13, 0, -7, -78, 7, -78, 13, 0)
    sheet.solid(tower, LINEN, 3)
    for y in (-62, -32):
        sheet.flat(tower & slab(-20, y, 40, 14), RED, 0.8)
        sheet.flat(slab(-1.5, y + 18, 3, 5), FLAME)
    sheet.flat(slab(-6, -91, 12, 12), FLAME)
    sheet.solid(slab(-11, -80, 22, 3) | polygon(-9, -91, 0, -100, 9, -91), SOOT, 0.5)
    for x in range(-10, 11, 4):
        sheet.line([(x, -80), (x, -85)], SOOT, 0.6)


def tower(sheet: Sketch) -> None:
    sheet.rough(polygon(-19, 0, -14, -72, 14, -72, 19, 0), STONE, 4, 0, 1.8)
    for x in range(-18, 18, 10):
        sheet.rough(slab(x, -85, 6, 8) | slab(-18, -79, 36, 9), STONE, 3, 0, 1.4)
        sheet.line([(x, -85), (x + 6, -85)], "#f0f4f4", 1.6)
    sheet.flat(slab(-6, -17, 10, 18, 4), SOOT)
    sheet.flat(slab(-3, -54, 4, 9, 1.9), FLAME)


def forge(sheet: Sketch) -> None:
    sheet.rough(polygon(30, -60, 34, -112, 50, -112, 54, -60), STONE, 5, 0, 2)
    sheet.rough(slab(-76, -58, 152, 58), STONE, 5, 0, 2)
    sheet.fill(slab(-52, -48, 92, 48), "#fc7830", "#fcb058", grain=0)
    sheet.flat(polygon(-52, -48, -34, -48, -26, -30, -52, -30) | slab(-52, -14, 26, 14), "#482418")
    sheet.flat(ellipse(-39, -17, 9, 4) | rod(2, 2, -22, 16, -22), "#fff090")
    sheet.rough(polygon(-88, -52, -62, -90, 60, -88, 88, -52), "#685444", 2, 7)
    sheet.flat(polygon(-2, -21, 28, -21, 19, -15, 16, -10, 21, 0, 3, 0, 8, -10, 5, -16), SOOT)
    sheet.solid(rod(4, -53, -50, -53, 0) | rod(4, 41, -50, 41, 0), TIMBER)
    sheet.wheel(60, -15, 15)
    for x in (6, 14, 24, 32):
        sheet.line([(x, -52), (x, -38), (x + 2, -35)], SOOT, 1.2)


def bridge(sheet: Sketch) -> None:
    deck = [(x, -52 + x * x / 400) for x in range(-140, 141, 20)]
    for (x, y), (next_x, next_y) in pairwise(deck):
        if abs(x + 10) > 40:
            sheet.solid(
                rod(3.4, x, y, x, 0) | rod(1.8, x, y, next_x, 0) | rod(1.8, x, 0, next_x, next_y), "#94703c", 0.6
            )
        rails = (
            rod(2.4, x, y, x, y - 19) | rod(2.4, x, y - 16, next_x, next_y - 16) | rod(1.3, x, y, next_x, next_y - 16)
        )
        sheet.solid(rails | rod(7, x, y, next_x, next_y), "#d8b070", 0.8)
        sheet.patch([(x, y - 20), (x + 9, y - 23), (x, y - 27)], RED)
    sheet.solid(rod(3, -40, -14, -14, -48) | rod(3, 40, -14, 14, -48) | rod(3.4, -40, -46, -40, 0), "#94703c", 0.6)


def derrick(sheet: Sketch) -> None:
    for y in range(0, -100, -20):
        low, high = 24 + y * 0.19, 20.2 + y * 0.19
        for way in (-1, 1):
            frame = rod(2.6, way * low, y, way * high, y - 20) | rod(1.2, way * low, y, -way * high, y - 20)
            sheet.solid(frame | rod(1.8, -high - 2, y - 20, high + 2, y - 20), "#a07c4c", 0.5)
    sheet.wheel(32, -11, 11)


def haystack(sheet: Sketch) -> None:
    sheet.line([(0, -80), (2, -112)], TIMBER, 3)
    sheet.rough(rounded(-44, 4, -42, -40, -16, -82, 6, -90, 36, -52, 46, 4), STRAW, 2, 14, 1.6)


def kiln(sheet: Sketch) -> None:
    mound = rounded(-100, 6, -72, -48, -18, -84, 26, -82, 76, -44, 100, 6)
    sheet.rough(mound, "#584838", 5, 8, 2.4)
    for x in range(-66, 70, 22):
        sheet.line([(x * 1.2, 0), (x * 0.7, -52)], "#907450", 2.5)
        sheet.dot(x + 9, sheet.chance.uniform(-34, -8), 4, EMBER, tall=2.6)


def rock(sheet: Sketch) -> None:
    for x in (40, -50, 90, 0, -95):
        top = -sheet.chance.uniform(70, 105) + abs(x) * 0.6
        sheet.solid(polygon(x - 50, 0, x - 32, top * 0.8, x - 4, top, x + 30, top * 0.75, x + 52, 0), "#70706c", 7)


def sunken(sheet: Sketch, subject: Subject, deep: float) -> None:
    """The subject, standing `deep` in water."""
    whole = Sketch(sheet.scale, sheet.chance)
    subject(whole)
    sheet.paste(whole.finish(1), sheet.box[0], sheet.box[1] + deep)

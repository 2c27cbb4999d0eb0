"""The lacquer table and its scroll, in a world of 1480 by 1000 units."""

import random

from PIL import Image

from tabletop.hasha.paint import buildings, nature
from tabletop.hasha.paint.ink_brush import InkBrush, kanji
from tabletop.hasha.paint.ornament import cloud, fret, waves
from tabletop.hasha.paint.palette import BLUE, INK, LACQUER, PAPER, RED
from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import mix
from tabletop.paint.shapes import blob, ellipse, placed, scatter, slab

WORLD = 1480, 1000
ROADS = 372, 478
SCALE = 3
PAINTING = 38, 30, 1442, 524
# Each summit's x and height. They dip in the middle, to leave the sky free for the prompt.
SUMMITS = (70, 235), (215, 190), (335, 245), (455, 170), (575, 120), (915, 115), (1030, 175), (1150, 240), (1270, 185)


def board() -> Image.Image:
    canvas = Canvas((0, 0, *WORLD), SCALE, opaque=True)
    brush = InkBrush(canvas, 0.7)
    canvas.fill(slab(0, 0, *WORLD), "#260d0d", LACQUER, grain=0.05, texture="wood")
    waves(brush, slab(0, 520, 1480, 500), 30, 0.13)
    mount = slab(24, 13, 1432, 527)
    canvas.shadow(mount, 0, 6, 6, 0.8)
    canvas.fill(mount, "#34483c", grain=0.08)
    for y in (17, 528):
        fret(brush, 34, 1448, y, 8.5)
    left, top, right, bottom = PAINTING
    brush.gild(slab(left, top, right - left, bottom - top).buffer(1.6))
    canvas.paste(_painting().convert("RGBA"), left, top)
    for x in (8, 1450):
        canvas.shadow(slab(x, 16, 22, 520), 3, 2, 3, 0.7)
        canvas.fill(slab(x, 16, 22, 520), "#5c7c66", "#18241c", across=True, bevel=3)
        for y in (8, 531):
            brush.gild(slab(x - 2, y, 26, 14, 4))
    return canvas.finish(SCALE / 2)


def _painting() -> Image.Image:
    canvas = Canvas(PAINTING, SCALE, opaque=True)
    brush = InkBrush(canvas, 0.7)
    canvas.fill(slab(38, 30, 1404, 494), "#e0ca98", "#f2e6c8", pool=0.16, pool_width=22, grain=0.02)
    canvas.fill(ellipse(826, 152, 42), "#d0482c", "#e4a474", alpha=0.92, grain=0.04)
    chance = random.Random(3)
    for x in range(60, 1460, 92):
        under_writing = 420 < x < 1060 or 1280 < x < 1400
        height = chance.uniform(85, 115) if under_writing else chance.uniform(130, 185)
        nature.mountain(canvas, (x, 262), chance.uniform(70, 105), height, 0.26)
    for x, height in (*SUMMITS, (1410, 235)):
        nature.mountain(canvas, (x, 298), 92, height, 0.95 if height > 150 else 0.68)
    for x, y, size, side in ((262, 218, 0.8, 1), (880, 180, 0.7, 1), (1096, 222, 0.75, -1), (540, 158, 0.55, -1)):
        cloud(brush.at(x, y, size, wide=side))
    nature.geese(brush.at(650, 122))
    for index, character in enumerate("天下泰平"):
        brush.flat(kanji(character, 1346, 48 + index * 19, 17), INK, 0.8)
    brush.wash(slab(1314, 41, 18, 18, 2), RED, ink=None)
    brush.flat(kanji("覇", 1323, 50, 14), PAPER)
    _plain(canvas)
    for y in ROADS:
        _road(canvas, y)
    for x, side, colour in ((120, 1, RED), (1360, -1, BLUE)):
        for away, y, size in ((232, 299, 0.55), (262, 304, 0.62), (292, 298, 0.5)):
            buildings.tent(brush.at(x + side * away, y, size, wide=side), colour)
        for away, size, flowering in (
            (112, 0.62, side > 0),
            (150, 0.44, side < 0),
            (372, 0.4, False),
            (404, 0.32, True),
        ):
            nature.tree(brush.at(x + side * away, 304, size, wide=side), away, flowering)
        buildings.capital(brush.at(x, 470), colour)
    return canvas.finish(1)


def _plain(canvas: Canvas) -> None:
    chance = random.Random(5)
    canvas.flat(slab(0, 312, 1480, 240), "#c4c490", 0.3, 12)
    for y, alpha in ((306, 0.4), (330, 0.2), (424, 0.22), (524, 0.36)):
        for x in range(60, 1480, 170):
            rise = blob(chance, x + chance.uniform(-50, 50), y + chance.uniform(0, 8), chance.uniform(90, 150), 14)
            crest = rise - placed(rise, 0, 9)
            canvas.flat(crest, "#7c9c70", alpha, 3)
            canvas.flat(rise - placed(rise, 0, 1.1), "#3c4830", alpha * 0.6, 0.5)
            for left, foot in scatter(chance, crest, 14):
                for blade in (-1, 0, 1):
                    canvas.line([(left, foot), (left + blade * 2, foot - 4.5 + abs(blade))], "#34503c", 0.5, 0.45)


def _road(canvas: Canvas, y: float) -> None:
    chance = random.Random(y)
    road = slab(160, y - 23, 1160, 46, 20)
    canvas.flat(road.buffer(2), "#8c9c68", 0.3, 2.5)
    canvas.fill(road, "#e4cc9c", "#dcc08c", grain=0.03, pool=0.14, pool_width=3)
    for left, top in scatter(chance, road.buffer(-3), 700):
        canvas.dot(left, top, chance.uniform(0.5, 1.6), "#8c6c3c", 0.25, 0.55)
    for verge in (y - 23, y + 23):
        left = 180.0
        while left < 1296:
            length = chance.uniform(2.5, 6)
            canvas.dot(left, verge + 0.7, length, "#5c5038", 0.5, 1.9)
            canvas.dot(left - 0.3, verge, length - 0.5, mix("#c0b490", "#f0e6cc", chance.random()), 1, 1.6)
            left += length + chance.uniform(4, 9)

"""The foreground of the cover: a field being reaped, seen from its edge."""

import math
import random

import numpy as np
from PIL import Image

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, lit, mix, ramp
from tabletop.paint.noise import noise
from tabletop.paint.shapes import Shape, curve, ellipse, placed, polygon, rod, rounded, taper, union

HORIZON = 716
HAZE = "#dcd0ac"
STRAW = ("#2c2414", "#5c441c", "#94702c", "#c49c44", "#e4c46c", "#f8e8ac")
LINEN, RED, SKIN = "#f8f0dc", "#c03c28", "#d09c70"
REAPERS = ((745, 902), (838, 918), (948, 938), (1700, 872), (1764, 880), (330, 872))
BINDERS = ((800, 884), (1040, 912), (1150, 950), (1640, 884), (250, 880))
STOOKS = (
    (690, 842),
    (1090, 866),
    (1215, 898),
    (1330, 926),
    (1475, 900),
    (1560, 866),
    (1850, 905),
    (520, 880),
    (120, 900),
    (900, 836),
    (420, 830),
)


def nearness(y: float) -> float:
    """0 at the horizon and 1 at the foot of the picture."""
    return max(0, (y - HORIZON) / (1080 - HORIZON))


def hazed(colour: Colour, y: float) -> Colour:
    return mix(colour, HAZE, 0.75 * max(0, 1 - nearness(y) * 1.7) ** 1.5)


def stubble(canvas: Canvas) -> None:
    chance, (width, height) = random.Random(1), (1920, 1080 - HORIZON)
    down, across = np.mgrid[:height, :width]
    swathes = np.sin((across - 620) / (down + 36) * 9) * np.minimum(down / 90, 1)
    tone = 0.72 + noise(width, height, 700, 5, 4, 26) * 0.07 + swathes * 0.035 - down / height * 0.1
    far = 0.8 * (1 - down / height * 1.7).clip(0)[..., None] ** 1.5
    colours = ramp(STRAW, tone) * (1 - far) + lit(HAZE, 0) * far
    field = Image.fromarray(colours.astype(np.uint8)).convert("RGBA")
    canvas.paste(field.resize((canvas.size[0], round(height * canvas.scale))), 0, HORIZON)
    for _ in range(30000):
        x, row = chance.randrange(width), chance.randrange(20, height)
        size, y = row / height, HORIZON + row
        tip = x + chance.uniform(-8, 12) * size, y - chance.uniform(1, 11) * size
        canvas.line([(x, y), tip], colours[row, x] * chance.uniform(1 - size * 0.4, 1 + size * 0.25), 0.5 + size, 0.7)


def far_wheat(canvas: Canvas, left: float, back: float, front: float) -> None:
    """A strip not yet cut, from `left` to the edge of the picture, for a machine to wade in."""
    chance = random.Random(3)
    for y, x in sorted((chance.uniform(back, front), chance.uniform(left, 1930)) for _ in range(12000)):
        tall = chance.uniform(10, 20) * min(1, (x - left) / 90)
        light = 0.76 + math.sin(x / 60 + y / 5) * 0.05 + chance.uniform(-0.1, 0.1)
        tip = x + chance.uniform(-2, 4), y - tall
        canvas.line([(x, y), tip], hazed(ramp(STRAW, light - 0.2), y), 1, 0.7)
        canvas.dot(*tip, 1, hazed(ramp(STRAW, light + 0.08), y), tall=2.4)


def harvesters(canvas: Canvas) -> None:
    things = [
        (y, x, painter)
        for places, painter in ((REAPERS, _reaper), (BINDERS, _binder), (STOOKS, _stook))
        for x, y in places
    ]
    for y, x, painter in sorted(things, key=lambda thing: thing[:2]):
        chance = random.Random(x)
        size, lean = nearness(y) * chance.uniform(1.3, 1.55), chance.uniform(-7, 4)
        canvas.flat(placed(polygon(-10, -1, 10, -2, 66, 11, 44, 14), x, y, size), "#40342c", 0.36, 2)
        for shape, colour in painter(chance):
            light, shade = hazed(lit(colour, 0.15), y), hazed(mix(colour, STRAW[0], 0.38), y)
            canvas.fill(placed(shape, x, y, size, lean), light, shade, across=True, grain=0.06, bevel=0.8)


def _reaper(chance: random.Random) -> list[tuple[Shape, Colour]]:
    swing, shirt = chance.uniform(-9, 14), chance.choice((LINEN, LINEN, "#a8b4b8", "#d8c098"))
    return [
        (union(taper(9, 5, 1, -32, -7, -17, -9, -2), taper(9, 5, 3, -32, 7, -16, 14, -2)), "#484840"),
        (rod(1.8, 2, -44, -32 + swing, -5), "#503820"),
        (placed(taper(3, 0.6, -32, -5, -44, -3, -58, -7), swing, 0), "#e0e4e0"),
        (union(taper(13, 14, 2, -33, 0, -43, -5, -51), taper(6, 3.5, -6, -52, -9, -40, -16, -28)), shirt),
        (rod(2.5, -4, -33, 8, -35), RED),
        (ellipse(-10, -61, 4.2, 4.8), SKIN),
        (placed(union(ellipse(0, 0, 9, 1.8), ellipse(0, -2, 4.4, 3.2)), -10.5, -64, turn=-14), "#d8bc74"),
    ]


def _binder(chance: random.Random) -> list[tuple[Shape, Colour]]:
    """A woman who has stopped with her sheaf to watch the machines."""
    return [
        (
            polygon(-5, -38, 5, -38, 10, -20, 14, -3, 2, -1, -11, -3, -9, -22),
            chance.choice((RED, "#48607c", "#8c3828")),
        ),
        (union(taper(10, 12, 0, -38, 0, -44, 0, -50), taper(5, 3, 4, -52, 13, -54, 7, -62)), LINEN),
        (union(polygon(-22, -24, -14, -20, -7, -40, -1, -54, -12, -58, -13, -42)), STRAW[4]),
        (taper(5, 3.5, -4, -51, -11, -44, -9, -37), LINEN),
        (ellipse(2, -60, 3.8, 4.4), SKIN),
        (rounded(-4, -63, 1, -66, 4, -64, 1, -58, -7, -53), chance.choice((RED, LINEN))),
    ]


def _stook(chance: random.Random) -> list[tuple[Shape, Colour]]:
    stalks = []
    for _ in range(26):
        side = chance.uniform(-1, 1)
        stalk = curve(3, side * 23, 2 - 4 * side**2, side * 14, -20, side * 5, -37, side * 11, -chance.uniform(46, 54))
        stalks.append((stalk, ramp(STRAW, 0.72 - side * 0.22 + chance.uniform(-0.1, 0.1))))
    return [(polygon(-22, 0, -5, -40, 5, -40, 22, 0), STRAW[2]), *stalks, (rod(2.5, -7, -36, 7, -36), STRAW[1])]


def standing_wheat(canvas: Canvas) -> None:
    chance = random.Random(2)
    roots = sorted((chance.uniform(930, 1190), chance.uniform(-30, 1950)) for _ in range(15000))
    for y, x in roots:
        if y < 935 + 135 * math.sin(min(1, max(0, (x - 420) / 1900)) * math.pi) + chance.uniform(0, 20):
            continue
        size = nearness(y) ** 1.5
        gust = math.sin(x / 130 + y / 37)
        light = 0.74 + gust * 0.08 - max(0, y - 1010) / 520 + chance.uniform(-0.17, 0.17)
        lean, tall = (10 + gust * 8 + chance.uniform(-12, 12)) * size, chance.uniform(56, 84) * size
        neck, tip = (x + lean, y - tall), (x + lean * 1.6, y - tall - 17 * size)
        canvas.line([(x, y), (x + lean * 0.3, y - tall * 0.55), neck], ramp(STRAW, light - 0.22), 1.3 * size)
        canvas.line([neck, tip], ramp(STRAW, light - 0.08), 4 * size)
        grain = ramp(STRAW, light + 0.12)
        for share in (0.1, 0.4, 0.7, 1):
            left, top = neck[0] + (tip[0] - neck[0]) * share, neck[1] + (tip[1] - neck[1]) * share
            canvas.dot(left - size, top, 1.7 * size, grain, tall=2.3 * size)
            canvas.line(
                [(left, top), (left + lean * 0.4 + chance.uniform(-5, 5) * size, top - 13 * size)], grain, 0.5, 0.6
            )
        if chance.random() < 0.012:
            canvas.dot(x, y - tall * 0.9, 5 * size, "#b8301c", tall=3.6 * size)
            canvas.dot(x - size, y - tall * 0.9 - size, 3 * size, "#e8542c", tall=2 * size)

"""The walking machine of the cover: a riveted boiler on four legs, about 700 high, facing left from 0,0."""

import math
import random
from itertools import pairwise

import shapely
from PIL import Image

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, lit, mix
from tabletop.paint.shapes import Point, Shape, curve, ellipse, placed, polygon, rod, scatter, slab, star, union

SHEET = (-480, -780, 400, 30)
STACKS = ((118, -738), (176, -700))
IRON, RUST, PAINT, DARK, RIM = "#565c5a", "#7c4c30", "#983c2c", "#1c2026", "#f4dca4"

Leg = tuple[Point, Point, Point, Point]
"""Hip, knee, ankle and foot."""
FAR_LEGS: tuple[Leg, ...] = (
    ((-90, -410), (-120, -262), (-66, -92), (-78, -14)),
    ((130, -410), (214, -280), (300, -112), (312, -16)),
)
NEAR_LEGS: tuple[Leg, ...] = (
    ((-104, -412), (-252, -300), (-268, -96), (-292, 0)),
    ((124, -416), (176, -256), (108, -90), (104, 0)),
)


def walker(scale: float, stride: float) -> Image.Image:
    """The machine, with `scale` pixels to a unit. A `stride` under 1 draws the legs in, and under 0 crosses them."""
    canvas, chance = Canvas(SHEET, scale * 2), random.Random(3)
    for leg in FAR_LEGS:
        _leg(canvas, chance, _swung(leg, stride), mix(IRON, "#3c4450", 0.7), 0.84)
    _upperworks(canvas, chance)
    _hull(canvas, chance)
    for leg in NEAR_LEGS:
        _leg(canvas, chance, _swung(leg, stride), IRON, 1)
    return canvas.finish()


def _swung(leg: Leg, stride: float) -> Leg:
    hip, knee, ankle, foot = leg
    shift = (foot[0] - hip[0]) * (stride - 1) * 0.6
    return hip, (knee[0] + shift / 2, knee[1]), (ankle[0] + shift, ankle[1]), (foot[0] + shift, foot[1])


def _plate(canvas: Canvas, chance: random.Random, shape: Shape, colour: Colour, roundness: float = 5) -> None:
    """Iron, backlit from the upper left, streaked with rust and riveted round its edge."""
    canvas.fill(shape, lit(colour, 0.06), lit(colour, -0.58), grain=0.11, bevel=roundness, relief=0.75)
    for x, y in scatter(chance, shape, int(shape.area / 260)):
        streak = slab(x, y, chance.uniform(1, 7), chance.uniform(6, 40)) & shape
        canvas.flat(streak, chance.choice((RUST, RUST, DARK, "#98a098")), chance.uniform(0.06, 0.22), 0.8)
    canvas.flat(shape - placed(shape, 2, 1.6), RIM, 0.7)
    seam = shape.buffer(-6).boundary
    for along in range(0, int(seam.length), 13):
        rivet = seam.interpolate(along)
        canvas.dot(rivet.x + 0.6, rivet.y + 0.8, 1.6, DARK, 0.55)
        canvas.dot(rivet.x, rivet.y, 1.1, lit(colour, 0.35), 0.6)


def _limb(start: Point, end: Point, first: float, last: float) -> Shape:
    return union(ellipse(*start, first), ellipse(*end, last)).convex_hull


def _leg(canvas: Canvas, chance: random.Random, leg: Leg, colour: Colour, girth: float) -> None:
    hip, knee, ankle, foot = leg
    for (x, y), (to_x, to_y) in pairwise([hip, knee, ankle]):
        start, middle, end = (x + 18, y + 16), ((x + to_x) / 2 + 36, (y + to_y) / 2 + 14), (to_x + 16, to_y - 6)
        canvas.fill(rod(6, *middle, *end), "#b4b0a0", "#505050", across=True)
        canvas.fill(rod(14, *start, *middle), lit(colour, -0.3), bevel=3)
    _plate(canvas, chance, _limb(ankle, (foot[0], foot[1] - 20), 15 * girth, 19 * girth), lit(colour, -0.25))
    _plate(canvas, chance, placed(polygon(-62, 0, -50, -22, -22, -42, 24, -42, 44, -20, 50, 0), *foot, girth), colour)
    _plate(canvas, chance, _limb(knee, ankle, 25 * girth, 16 * girth), lit(colour, -0.2))
    turn = math.degrees(math.atan2(knee[0] - ankle[0], ankle[1] - knee[1]))
    greave = polygon(-38, 6, -20, -34, 22, 10, 24, 70, 12, 142, -20, 150, -36, 80)
    _plate(canvas, chance, placed(greave, *knee, girth, turn), colour, 8)
    _plate(canvas, chance, _limb(hip, knee, 46 * girth, 26 * girth), colour, 8)
    for (x, y), radius in ((hip, 40), (knee, 25), (ankle, 19)):
        _plate(canvas, chance, ellipse(x, y, radius * girth), lit(colour, -0.12), 3)
        canvas.fill(ellipse(x, y, radius * 0.55), lit(colour, -0.5), bevel=-2)
        canvas.fill(star(x, y, radius * 0.36, 3, 1), mix(colour, RUST, 0.4), bevel=1.5)


def _upperworks(canvas: Canvas, chance: random.Random) -> None:
    for x, top in STACKS:
        _plate(canvas, chance, polygon(x - 18, -540, x - 13, top, x + 15, top, x + 16, -540), lit(IRON, -0.3))
        canvas.fill(slab(x - 14, top + 24, 29, 14), PAINT, lit(PAINT, -0.5), across=True)
        _plate(canvas, chance, slab(x - 19, top - 4, 40, 11, 3), lit(IRON, -0.4), 2)
    canvas.line([(10, -640), (14, -770)], DARK, 2.5)
    canvas.fill(polygon(14, -768, 50, -762, 96, -764, 62, -750, 14, -744), "#c04830", "#7c2c24")
    for end in ((-130, -590), (118, -690)):
        canvas.line([(13, -736), end], DARK, 0.9, 0.6)
    _plate(canvas, chance, polygon(-110, -612, -330, -640, -329, -626, -110, -590), lit(IRON, -0.25), 3)
    _plate(canvas, chance, polygon(-124, -560, -112, -630, -76, -656, 30, -656, 62, -626, 70, -560), IRON, 8)
    _plate(canvas, chance, slab(-50, -676, 62, 24, 8), IRON, 3)
    for x in (-88, -56, -24):
        canvas.fill(slab(x, -628, 22, 7, 2), "#f8c870", "#b46c28", ink=DARK, ink_width=2)


def _hull(canvas: Canvas, chance: random.Random) -> None:
    for sag in (0, 22, 40):
        canvas.flat(curve(5 - sag / 14, -90, -400, -30, -338 + sag, 50, -342 + sag, 120, -400), DARK)
    _plate(canvas, chance, slab(-150, -440, 320, 78, 30), lit(IRON, -0.5), 8)
    for drop in (0, 24):
        _plate(canvas, chance, slab(-440 + drop, -464 + drop, 240, 13, 2), lit(IRON, -0.3), 3)
        _plate(canvas, chance, slab(-452 + drop, -468 + drop, 26, 21, 3), lit(IRON, -0.3), 3)
    _plate(canvas, chance, slab(-310, -476, 120, 60, 14), lit(IRON, -0.2), 7)
    _plate(canvas, chance, slab(190, -548, 84, 122, 22), mix(IRON, RUST, 0.5), 10)
    boiler = slab(-236, -578, 470, 180, 76)
    _plate(canvas, chance, boiler, lit(IRON, 0.06), 20)
    canvas.fill(boiler & slab(-6, -600, 54, 220), PAINT, lit(PAINT, -0.6), alpha=0.6, grain=0.2)
    canvas.flat(boiler & slab(54, -600, 10, 220), "#d8ccac", 0.4)
    for x in range(-160, 200, 74):
        band = (ellipse(x + 30, -488, 34, 120) - ellipse(x + 40, -488, 34, 130)) & boiler.buffer(3)
        canvas.fill(band, lit(IRON, 0.1), lit(IRON, -0.65), bevel=1.5)
    _plate(canvas, chance, polygon(-268, -492, -244, -556, -168, -584, -140, -540, -146, -470, -240, -452), IRON, 8)
    visor = polygon(-252, -518, -246, -533, -172, -542, -172, -528)
    canvas.flat(visor.buffer(4), "#ffa840", 0.4, 6)
    canvas.fill(visor, "#ffe8a8", "#d87c28", across=True, ink=DARK, ink_width=3)
    for x in range(-240, -172, 12):
        canvas.flat(slab(x, -550, 3, 40) & visor, DARK)
    for x in range(-240, -160, 10):
        canvas.flat(rod(4, x, -498 - (x + 240) * 0.14, x + 2, -472 - (x + 240) * 0.16), DARK, 0.7)
    _plate(canvas, chance, polygon(-266, -540, -246, -562, -166, -590, -150, -556), lit(IRON, -0.15), 3)
    _gallery(canvas)


def _gallery(canvas: Canvas) -> None:
    """A railed walk with a ladder and a watchman, to give the scale."""
    canvas.fill(slab(-120, -494, 300, 6), "#8c8878", DARK)
    canvas.flat(slab(-116, -488, 296, 12), DARK, 0.4, 3)
    rails = [[(x, -494), (x, -516)] for x in range(-118, 180, 21)] + [[(-118, y), (176, y)] for y in (-516, -505)]
    ladder = [[(x, -490), (x + 3, -300)] for x in (14, 28)] + [[(15, y), (30, y)] for y in range(-484, -300, 10)]
    canvas.stroke(shapely.MultiLineString(rails + ladder), DARK, 1.7, 0.85)
    canvas.flat(
        union(
            polygon(-24, -676, -22, -697, -14, -697, -11, -676),
            ellipse(-18, -700, 3),
            ellipse(-19, -703, 5, 1.5),
            rod(2.5, -21, -695, -27, -693, -24, -701),
        ),
        DARK,
    )

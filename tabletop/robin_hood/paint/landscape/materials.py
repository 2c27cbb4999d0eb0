"""Stone, thatch, wood and ivy, laid piece by piece."""

import math
import random

from shapely import LineString, Polygon

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, lit, mix
from tabletop.paint.facades import Facade
from tabletop.paint.shapes import Point, Shape, blob, ellipse, rod, union
from tabletop.robin_hood.paint.landscape.painting import INK

STONE = "#dcc69a"
WOOD = "#a07844"
BEAM = "#46301c"


def inked(canvas: Canvas, shape: Shape, colour: Colour, across: bool = False, grain: float = 0.05) -> None:
    """A small object's part: lit from the upper left, with a dark rim."""
    canvas.fill(shape, lit(colour, 0.18), lit(colour, -0.28), across=across, grain=grain, ink=INK, ink_width=0.25)


def courses(
    canvas: Canvas, chance: random.Random, facade: Facade, colour: Colour, block: Point = (3.6, 2), mottle: float = 0.1
) -> None:
    """Stones or tiles in staggered rows."""
    columns, rows = max(1, int(facade.width / block[0])), max(1, int(facade.height / block[1]))
    canvas.patch(facade.corners, lit(colour, -0.35))
    for row in range(rows):
        for column in range(columns + 1):
            start = column - row % 2 / 2
            left, right = max(0, start / columns), min(1, (start + 0.93) / columns)
            if right > left:
                stained = mix(colour, chance.choice(["#8a7a55", "#6f7f78", "#b08a6a"]), chance.uniform(0, 0.2))
                light = chance.uniform(-mottle, mottle) - 0.22 * (1 - row / rows) ** 2 + 0.04
                canvas.patch(facade.part(left, row / rows, right, (row + 0.86) / rows), lit(stained, light))
    canvas.line([*facade.corners, facade.corners[0]], INK, 0.3, 0.75)


def thatch(canvas: Canvas, chance: random.Random, facade: Facade, colour: Colour) -> None:
    shape = Polygon(facade.corners).convex_hull.buffer(0.3)
    canvas.fill(shape, lit(colour, -0.12), ink="#33230f", ink_width=0.3)
    for _ in range(int(shape.area * 3)):
        across, up = chance.random(), chance.uniform(-0.03, 0.86)
        straw = [facade.at(across, up), facade.at(across + chance.uniform(-0.01, 0.01), up + 0.14)]
        canvas.line(straw, lit(colour, chance.uniform(-0.2, 0.24) + up * 0.22 - 0.26 * (up * 3 % 1)), 0.25, 0.8)
    for _ in range(3):
        moss = ellipse(*facade.at(chance.uniform(0.15, 0.85), chance.uniform(0.2, 0.6)), 2.2, 1.2)
        canvas.flat(moss & shape, "#5a6a2a", 0.35, 0.6)
    # The hazel spars that pin the ridge.
    canvas.line([facade.at(step / 16, 0.78 + step % 2 * 0.14) for step in range(17)], lit(colour, -0.45), 0.25, 0.8)


def ivy(canvas: Canvas, chance: random.Random, facade: Facade, across: float, tall: float = 0.85) -> None:
    stems = [chance.uniform(-5, 5) for _ in range(4)]
    for _ in range(130):
        up = chance.random() ** 1.4 * tall
        stem = chance.choice(stems)
        up *= 1 - abs(stem) / 9
        spread = (stem * (0.5 + up) + chance.gauss(0, 1.1 - up * 0.7)) / max(5, facade.width)
        x, y = facade.at(min(1, max(0, across + spread)), up)
        canvas.dot(x, y, chance.uniform(0.3, 0.7), chance.choice(["#24442a", "#2f5028", "#4c7030", "#86a040"]))


def rock(canvas: Canvas, chance: random.Random, x: float, y: float, radius: float, colour: Colour = "#a0a090") -> None:
    """A boulder split into a lit top and darker flanks, with moss."""
    angles = [(turn + chance.uniform(-0.3, 0.3)) * math.tau / 7 for turn in range(7)]
    rim = [(x + radius * math.cos(angle), y + radius * 0.85 * math.sin(angle)) for angle in angles]
    shrink = [chance.uniform(0.45, 0.7) for _ in rim]
    top = [
        (x + (a - x) * k - radius * 0.1, y + (b - y) * k - radius * 0.25) for (a, b), k in zip(rim, shrink, strict=True)
    ]
    outline = Polygon(rim).buffer(radius * 0.06)
    canvas.fill(outline, lit(colour, -0.3), grain=0.1, ink=lit(colour, -0.8), ink_width=0.25)
    for side, angle in enumerate(angles):
        facet = Polygon([rim[side - 1], rim[side], top[side], top[side - 1]]).buffer(0)
        light = -0.25 - 0.36 * math.cos(angle - 1.25)
        canvas.fill(facet, lit(colour, light), lit(colour, light - 0.12), grain=0.08)
    canvas.fill(Polygon(top).buffer(0.1), lit(colour, 0.3), lit(colour, 0.02), grain=0.08)
    if radius > 3:
        moss = blob(chance, *chance.choice(top), radius * 0.45, radius * 0.25, 0.35)
        canvas.fill(moss & outline, "#8aa040", "#3c5c2c", alpha=0.7, grain=0.2)


def wheel(canvas: Canvas, x: float, y: float, radius: float, colour: Colour, narrow: float = 1) -> None:
    wide = radius * narrow
    turns = [(math.cos(turn * math.pi / 5), math.sin(turn * math.pi / 5)) for turn in range(10)]
    spokes = [rod(radius * 0.09 + 0.1, x, y, x + wide * 0.9 * cos, y + radius * 0.9 * sin) for cos, sin in turns]
    rim = ellipse(x, y, wide, radius) - ellipse(x, y, wide * 0.76, radius * 0.78)
    inked(canvas, union(rim, ellipse(x, y, wide * 0.2, radius * 0.2), *spokes), colour)


def fence(canvas: Canvas, chance: random.Random, line: LineString) -> None:
    for up in (1.2, 2.8):
        rail = [(x, y - up) for x, y in line.coords]
        canvas.line(rail, INK, 0.95)
        canvas.line(rail, "#a88050", 0.5)
    for step in range(int(line.length / 4.5) + 1):
        [(x, y)] = line.interpolate(step * 4.5).coords
        post = [(x, y), (x + chance.uniform(-0.3, 0.3), y - 4)]
        canvas.line(post, INK, 1.25)
        canvas.line(post, "#84603a", 0.75)
        canvas.dot(*post[1], 0.45, "#e4c890")

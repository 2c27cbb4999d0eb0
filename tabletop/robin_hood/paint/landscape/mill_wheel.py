"""A mill wheel as the board has it, and the sprites that lie over it: turning, stopped and frozen."""

import math
import random
from collections.abc import Callable

from PIL import Image

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import lit
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Point, blob, curve, ellipse, polygon, rod, rounded, taper, union
from tabletop.robin_hood.paint.landscape.materials import inked, wheel
from tabletop.robin_hood.paint.landscape.painting import INK
from tabletop.robin_hood.paint.landscape.seasons import snow

SPRAY = "#f2fdff"


def mill_wheel(canvas: Canvas, chance: random.Random) -> None:
    _timbers(canvas, "#5a4028", "#b08850", "#a87c44")
    for _ in range(70):
        canvas.dot(chance.uniform(-7, 3), chance.uniform(10.5, 13.5), chance.uniform(0.2, 0.6), "#ffffff", 0.85)


def _timbers(canvas: Canvas, far: str, paddles: str, near: str) -> None:
    canvas.flat(union(ellipse(-2.5, -0.5, 7.4, 12), ellipse(2.5, 0.7, 7.4, 12)).convex_hull, "#1c1812")
    wheel(canvas, -2.5, -0.5, 12.4, far, 0.62)
    for step in range(18):
        x, y = -2.5 + 7.6 * math.cos(step * math.pi / 9), -0.5 + 12.2 * math.sin(step * math.pi / 9)
        inked(canvas, rod(1, x, y, x + 5, y + 1.2), paddles)
    wheel(canvas, 2.5, 0.7, 12.4, near, 0.62)


def _arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    angles = [start + (end - start) * step / 12 for step in range(13)]
    return [(x + radius * 0.62 * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def turning(canvas: Canvas, chance: random.Random) -> None:
    """Blurred spokes, water pouring off the paddles, and a white wake."""
    canvas.flat(ellipse(2.5, 0.7, 5.8, 9.6), "#7c5a34", 0.3)
    for _ in range(26):
        start, wood = chance.uniform(0, math.tau), lit("#b88c50", chance.uniform(-0.5, 0.5))
        canvas.line(_arc(2.5, 0.7, chance.uniform(2.5, 9.4), start, start + chance.uniform(0.6, 1.5)), wood, 0.3, 0.6)
    inked(canvas, ellipse(2.5, 0.7, 1.5, 2.4), "#a87c44")
    for _ in range(26):
        start, water = chance.uniform(1.8, 4), chance.choice([SPRAY, "#a8e0f0"])
        canvas.line(_arc(chance.uniform(-3.4, 1), 0, 12.6, start, start + chance.uniform(0.3, 0.8)), water, 0.35, 0.75)
    for radius, start, end in ((15, 3.3, 4.5), (17.2, 3.5, 4.2)):
        canvas.line(_arc(-2.8, -0.5, radius, start, end), SPRAY, 0.5, 0.9)
    canvas.flat(taper(9, 3, -3, 12, -6, 16, -7, 20, -8, 23), SPRAY, 0.5, 0.9)
    for _ in range(50):
        y = chance.uniform(12, 22)
        x = chance.gauss(-4 - (y - 12) * 0.35, 2)
        canvas.line([(x, y), (x - 0.5, y + chance.uniform(1, 3))], SPRAY, 0.3, 0.8)
    for _ in range(22):
        froth = blob(chance, chance.uniform(-9, 2.5), chance.uniform(10.4, 13.4), 1.7, 1.3)
        canvas.fill(froth, "#ffffff", "#a8d8e8")
    for _ in range(60):
        canvas.dot(chance.gauss(-8, 2.4), chance.gauss(8, 3), chance.uniform(0.15, 0.42), SPRAY)


def still(canvas: Canvas, chance: random.Random) -> None:
    """Dry, chocked with a beam and hung with weed. Duckweed covers the board's foam, and a heron stands on top."""
    pool = rounded(-9.6, 11, -3, 8.6, 4.4, 10.4, 4, 14.6, -3, 16.2, -9, 15)
    canvas.flat(pool.buffer(0.5), "#2c6c7c", blur=0.6)
    canvas.flat(pool, "#2c6c7c")
    _timbers(canvas, "#4c4438", "#94886c", "#9c8c6c")
    for _ in range(34):
        pad = chance.uniform(-8.5, 3), chance.uniform(12.2, 15.2)
        canvas.dot(*pad, chance.uniform(0.4, 1), lit("#6ca048", chance.uniform(-0.3, 0.3)), tall=0.45)
    for x, y in _arc(-1.5, 0, 12, 1.9, 4.3):
        for _ in range(3):
            left, weed = x + chance.uniform(-1, 2), lit("#5c8c38", chance.uniform(-0.4, 0.3))
            canvas.line([(left, y), (left, y + chance.uniform(1, 3))], weed, 0.4)
    for beam in (rod(1.9, -4.4, -6, 10.4, 9), rod(1.9, 9.6, -6.4, -3.6, 8.6)):
        inked(canvas, beam, "#ecd09c", grain=0.1)
    canvas.dot(2.8, 1.3, 0.55, INK)
    _heron(canvas)


def frozen(canvas: Canvas, chance: random.Random) -> None:
    """Fast in the ice, under snow and icicles."""
    _timbers(canvas, "#4c4848", "#a0a0a4", "#a09480")
    canvas.fill(rounded(-10, 10.6, -3, 8.6, 6, 9.6, 5, 14.6, -3, 16.2, -9.4, 15), "#e4f4ff", "#9ccce0", bevel=0.4)
    for x, y in [*_arc(2.5, 0.7, 10, 3.5, 5.9), *_arc(-2.5, -0.5, 12, 2.4, 4.2)]:
        inked(canvas, polygon(x - 0.55, y, x + 0.55, y, x, y + chance.uniform(2.5, 6)), "#d8f0ff")
    snow.drift(canvas, union(*(ellipse(x, y, 3.6, 1.4) for x, y in _arc(0, 0, 12.2, 3.9, 5.5))))


def _heron(canvas: Canvas) -> None:
    for x in (-1.2, 0):
        canvas.line([(x, -12), (x - 0.2, -16)], "#e8b840", 0.4)
    inked(
        canvas,
        union(curve(1.1, -2, -17.6, -3.4, -19.4, -2.2, -21, -3, -22.4), ellipse(-3.2, -22.5, 1.1, 0.9)),
        "#f4f4f0",
    )
    inked(canvas, rounded(-3, -17.6, -0.6, -19, 2, -17.6, 4, -14.8, 0, -15.2), "#b4c0d0")
    inked(canvas, polygon(-4, -22.9, -7, -22.1, -4, -22), "#f0b030")
    canvas.line([(-3.2, -23.1), (-0.8, -22.6)], INK, 0.3)
    canvas.dot(-3.4, -22.6, 0.22, INK)


def sprite(painter: Callable[[Canvas, random.Random], None]) -> Image.Image:
    canvas = Canvas((-18, -27, 18, 27), 16)
    painter(canvas, chance_for("mill wheel"))
    return canvas.finish()

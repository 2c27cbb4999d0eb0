"""Ink mountains, trees and birds."""

import math
import random
from collections.abc import Sequence

import numpy as np

from tabletop.hasha.paint.ink_brush import InkBrush, band, shape_of
from tabletop.hasha.paint.palette import INK, IVORY, RED
from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, as_picture, mix, ramp, rgb
from tabletop.paint.noise import noise, smoothstep
from tabletop.paint.shapes import ellipse, placed, rod, scatter, taper, union

MINERALS = "#e4d2a4", "#c0a468", "#7c9c70", "#3c8478", "#225878"
MIST = "#e2d2a8"


def mountain(
    canvas: Canvas,
    foot: tuple[float, float],
    half: float,
    height: float,
    strength: float = 1,
    colours: Sequence[Colour] = MINERALS,
    mist: Colour = MIST,
) -> None:
    """A summit with lesser crags before it. The weaker it is, the more it fades into the mist."""
    x, y = foot
    chance = random.Random(f"{x} {y}")
    crags = [(0.0, 1.0, 1.0)]
    if strength > 0.5:
        crags += [(-0.34, 0.55, 0.76), (0.4, 0.6, 0.66), (0.06, 0.5, 0.52), (-0.6, 0.55, 0.4), (0.66, 0.5, 0.33)]
    for aside, wide, tall in crags:
        base = x + aside * half * chance.uniform(0.8, 1.2), y + (1 - tall) * 16
        _crag(canvas, chance, base, half * wide, height * tall * chance.uniform(0.92, 1.05), strength, colours, mist)


def _crag(
    canvas: Canvas,
    chance: random.Random,
    foot: tuple[float, float],
    half: float,
    height: float,
    strength: float,
    colours: Sequence[Colour],
    mist: Colour,
) -> None:
    (x, y), scale, seed = foot, canvas.scale, chance.getrandbits(24)
    columns, rows = int(half * 2 * scale), int(height * 1.2 * scale)
    across = np.linspace(-1, 1, columns, dtype=np.float32)
    ridge = (1 - np.abs(across) ** 1.7) ** 1.5 * height
    ridge += noise(columns, 1, half * scale * 0.3, 4, seed)[0] * height * 0.045 * (1 - across**2)
    altitude = np.arange(rows, 0, -1, dtype=np.float32)[:, None] / scale
    depth = np.maximum(ridge - altitude, 0)
    streaks = noise(columns, rows, 12 * scale, 4, seed, tall=40 * scale)
    wash = ramp(colours, altitude / height + streaks * 0.05 + 0.14 * np.exp(-depth / 16))
    wash *= (1 + streaks * 0.03 - across * 0.2)[..., None]
    ink = (np.exp(-depth / (1.3 + streaks.clip(-1, 2) * 0.55)) * 0.9 + np.exp(-depth / 12) * 0.16).clip(0, 1)[..., None]
    wash = (wash * (1 - ink) + rgb(INK) * ink) * strength + rgb(mist) * (1 - strength)
    cover = (depth * scale).clip(0, 1) * smoothstep(0.02, 0.5, altitude / height + streaks * 0.02)
    picture = as_picture(np.dstack([wash, cover * 255]))
    canvas.paste(picture, x - half, y - rows / scale)
    for mark in range(int(half * 0.8 * strength**2)):
        column = int(columns * chance.uniform(0.24, 0.76))
        lean = float(across[column])
        left, top = x + lean * half, y - float(ridge[column])
        if mark % 3 == 0:
            canvas.dot(left, top + chance.uniform(0, 3), chance.uniform(1.2, 2.8), "#14241f", strength * 0.8, 1.1)
        else:
            top, length = top + chance.uniform(3, height * 0.3), chance.uniform(8, 24)
            steps = [share * length for share in (0, 0.3, 0.6, 1)]
            canvas.line([(left + lean * step + chance.uniform(-1, 1), top + step) for step in steps], INK, 0.5, 0.3)


def tree(brush: InkBrush, seed: int, flowering: bool = False) -> None:
    """A crooked pine or plum, about 80 high."""
    chance = random.Random(seed)
    trunk = taper(7, 1.5, 0, -3, -5, -18, 6, -36, 0, -54, 10, -68) | shape_of("-9 1!, -4 -4, -3 -10!, 3 -6, 9 1!")
    boughs = ((-1, -24), (-24, -36)), ((5, -34), (27, -44)), ((2, -47), (-14, -58)), ((4, -61), (12, -71))
    wood = union(trunk, *(taper(2.8, 0.8, *fork, x * 0.6, y + 4, x, y + 2) for fork, (x, y) in boughs))
    brush.flat(wood, "#3c2a1c")
    brush.flat(wood - placed(wood, 1.3, 0.6), "#8c6840", 0.7)
    for x, y in scatter(chance, trunk, 260):
        brush.within(trunk).edge(ellipse(x, y, 0.8, 1.4), "#18100c", 0.22, 0.7)
    for _fork, (x, y) in boughs:
        for _ in range(26 if flowering else 20):
            tuft = brush.at(x + chance.uniform(-13, 13), y + chance.gauss(0, 5 if flowering else 2))
            if flowering:
                tuft.flat(ellipse(0, 0, chance.uniform(1.4, 2.6)), chance.choice(("#d86868", "#f4c8c0", "#c04850")))
            else:
                tuft.flat(ellipse(0, -1.6, 6, 3.4), mix("#1c4434", "#4c8458", chance.random()), 0.9)
                angles = np.linspace(-3, -0.15, 9).tolist()
                needles = (rod(0.3, 0, 1, 6.5 * math.cos(angle), 5.5 * math.sin(angle)) for angle in angles)
                tuft.flat(union(*needles), "#10281e", 0.8)


def geese(brush: InkBrush) -> None:
    for index in range(7):
        goose = brush.at(index * 17, abs(index - 2) * 6 + index % 2 * 3, 1 - index * 0.05)
        goose.strokes("0 0, -4 -4, -9 -3", "0 0, 3 -5, 9 -6", width=1.7, alpha=0.8)


def crane(brush: InkBrush, stooping: bool = False) -> None:
    """A crane that stands on 0,0, about 290 high, and looks left."""
    for leg in ("0 -120, 4 -62!, 0 0!, -18 3", "16 -120, 30 -66!, 24 -2!, 8 3"):
        brush.flat(band(leg, 3.6), "#3c3430")
    for feather in range(6):
        brush.strokes(
            f"36 {-164 + feather * 6}, {84 - feather * 4} {-146 + feather * 5}, {108 - feather * 9} -88", width=16
        )
    brush.wash("-52 -164, -20 -188, 34 -178, 82 -132!, 30 -114, -26 -124", "#fffcf4", "#e8e0cc", "#5c5040")
    for row in range(4):
        y = -168 + row * 11
        brush.strokes(f"{-18 - row * 3} {y}, 20 {y + 4}, {62 - row * 8} {-140 + row * 6}", width=1.4, colour="#8c8068")
    neck = (-42, -162, -76, -170, -100, -140, -108, -100) if stooping else (-40, -164, -62, -200, -44, -244, -52, -278)
    brush.wash(taper(26, 11, *neck), "#fffcf4", "#f4ecdc", "#5c5040")
    brush.flat(taper(17, 12, *neck[2:]))
    head = brush.at(neck[-2], neck[-1], 1, -62 if stooping else 12)
    head.wash("-8 -5!, -46 0!, -8 3!", "#a89860")
    head.wash(ellipse(0, -2, 12, 8), IVORY, IVORY)
    head.flat(ellipse(-3, -8, 7, 3.5), RED)
    head.flat(ellipse(-4, -2, 1.7))

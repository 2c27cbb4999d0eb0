"""Pines, oaks and birches: a few models of each, painted leaf by leaf and stood about in many sizes."""

import functools
import math
import random
from typing import Literal

import numpy as np
from PIL import Image

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import ramp
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import ellipse
from tabletop.scythe.paint.landscape.painting import SHADOW, Painting

Kind = Literal["pine", "spruce", "snowy pine", "oak", "birch", "rowan"]

FOLIAGE: dict[Kind, tuple[str, ...]] = {
    "pine": ("#0c1a18", "#1c3428", "#34543a", "#5c7c44", "#94a45c", "#c8c884"),
    "spruce": ("#0a181c", "#142c2c", "#244840", "#406850", "#709468", "#a8bc88"),
    "snowy pine": ("#1c3038", "#34505c", "#7c98a8", "#dce8ec", "#ffffff"),
    "oak": ("#101c18", "#243c28", "#446030", "#74883c", "#a8b054", "#dcd888"),
    "birch": ("#241e14", "#50401c", "#8c6c28", "#c09c38", "#e0c458", "#f4e49c"),
    "rowan": ("#201814", "#48281c", "#844824", "#b47030", "#d8a04c", "#f0d088"),
}
CONIFERS = ("pine", "spruce", "snowy pine")
_SHEET = (-50, -112, 70, 18)
"""The box round a model tree 100 high, whose foot is at 0,0."""


def plant(painting: Painting, x: float, y: float, height: float, kind: Kind) -> None:
    """Stand a tree at x, y, unless it would hide a river or a track."""
    if painting.has_room(x, y, height * 0.28, height):
        painting.stand(tree, x, y, height, kind)


def tree(canvas: Canvas, x: float, y: float, height: float, kind: Kind) -> None:
    pixels = max(8, round(height * canvas.scale / 8) * 8)
    size = pixels / canvas.scale / 100
    canvas.paste(_sized(kind, int(x * 7 + y * 3) % 3, pixels), x + _SHEET[0] * size, y + _SHEET[1] * size)


def forget_models() -> None:
    _sized.cache_clear()
    _model.cache_clear()


@functools.cache
def _sized(kind: Kind, variant: int, pixels: int) -> Image.Image:
    size = round((_SHEET[2] - _SHEET[0]) * pixels / 100), round((_SHEET[3] - _SHEET[1]) * pixels / 100)
    return _model(kind, variant).resize(size, Image.Resampling.BICUBIC)


@functools.cache
def _model(kind: Kind, variant: int) -> Image.Image:
    canvas, chance = Canvas(_SHEET, 2.4), chance_for(kind, variant)
    shades = ramp(FOLIAGE[kind], np.linspace(0, 1, 48)).tolist()
    canvas.flat(ellipse(20, 1, 34, 9), SHADOW, 0.36, 3)
    (_conifer if kind in CONIFERS else _broadleaf)(canvas, chance, shades)
    return canvas.finish(1)


def _shade(shades: list[list[float]], light: float) -> list[float]:
    return shades[max(0, min(len(shades) - 1, int(light * len(shades))))]


def _conifer(canvas: Canvas, chance: random.Random, shades: list[list[float]]) -> None:
    canvas.line([(0, 0), (0, -40)], "#30241c", 4.5)
    tiers, spread = chance.randint(7, 9), chance.uniform(24, 30)
    for tier in range(tiers):
        share = tier / tiers
        y, half = -15 - share * 78, spread * (1 - share * 0.94) * chance.uniform(0.92, 1.08)
        canvas.patch([(-half, y), (0, y - 22 + share * 6), (half, y), (0, y + half * 0.34)], _shade(shades, 0.08))
        for _ in range(int(8 + half * 1.8)):
            side = chance.uniform(-1, 1)
            tip = side * half * 1.12, y + half * 0.36 * (1 - side**2) * chance.uniform(0, 1)
            root, light = side * half * 0.4, 0.45 - side * 0.32 + share * 0.2 + chance.uniform(-0.1, 0.1)
            canvas.patch([(root - 2, y - 12), (root + 2, y - 12), tip], _shade(shades, light))


def _broadleaf(canvas: Canvas, chance: random.Random, shades: list[list[float]]) -> None:
    canvas.line([(0, 0), (1, -22), (-1, -50)], "#3c3428", 5.5)
    canvas.line([(-1, 0), (0, -22), (-2, -50)], "#d0c8b0", 2.5)
    clumps = []
    for _ in range(30):
        angle, out = chance.uniform(0, math.tau), math.sqrt(chance.random())
        clumps.append((math.sqrt(1 - out**2), out * math.cos(angle), out * math.sin(angle)))
    for height, across, down in sorted(clumps):
        x, y, size = across * 27 * (1 + down * 0.2), -58 + down * 29, chance.uniform(8, 12)
        light = 0.36 + height * 0.2 - across * 0.2 - down * 0.2
        canvas.dot(x + 1, y + 2.5, size * 0.9, _shade(shades, light * 0.45), tall=size * 0.75)
        for _ in range(26):
            angle, out = chance.uniform(0, math.tau), math.sqrt(chance.random())
            right, below = out * math.cos(angle), out * math.sin(angle)
            leaf = _shade(shades, light - 0.1 * right - 0.17 * below + chance.uniform(-0.05, 0.07))
            canvas.dot(x + right * size, y + below * size * 0.75, chance.uniform(1.6, 2.8), leaf, tall=1.6)

"""Oaks, pines and thickets, packed so that their crowns end where the forest's outline does."""

import functools
import math
import random

import numpy as np
import shapely
from PIL import Image

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, ramp
from tabletop.paint.shapes import Shape, ellipse, taper, union
from tabletop.robin_hood.paint.landscape.stage import Sprite, Stage, chance_for, pack, sprinkle, tinted
from tabletop.robin_hood.rules.scenery import Forest, Tree

FOLIAGE = {
    "green": ("#0a1c20", "#14362c", "#2c5a30", "#5c8a36", "#a9be4e", "#e6e48a"),
    "dark": ("#081a20", "#10302e", "#1f4e38", "#42773f", "#86aa52", "#cad884"),
    "golden": ("#0e1c1c", "#223a24", "#4a6428", "#869630", "#c8c04a", "#f4e68c"),
    "autumn": ("#1a1a1c", "#3e2e1e", "#7c4e20", "#bc7e28", "#e6b246", "#fae08e"),
}
RADII = ((22, 30), (14, 20), (9, 13), (5.5, 8), (3, 5))
MODEL_RADII = (5, 10, 17, 26)
"""Crowns are painted at these radii and resized, so that leaves are about the same size on every tree."""
MODEL_SCALE = 7
REACH = 1.4
"""Half a model's sheet, in radii."""


def forest(stage: Stage, wood: Forest) -> list[Sprite]:
    shape, chance = wood.shape() & stage.surround, chance_for(wood)
    if shape.is_empty:
        return []
    outside = (stage.board - stage.forest) & shape.buffer(60)
    sprites = [_undergrowth(stage, shape, chance)]
    for x, y, radius in pack(chance, shape, outside.buffer(-0.6), RADII, crowding=0.6):
        inward = 0 if outside.is_empty else outside.distance(shapely.Point(x, y))
        sprites.append(_forest_tree(stage, x, y, radius, inward))
    return sprites


def lone_tree(stage: Stage, tree: Tree) -> list[Sprite]:
    model = _oak(tree.leaves, _model_radius(tree.radius), chance_for(tree).randrange(4))
    return [_planted(stage, model, *tree.at, tree.radius)]


def bough(stage: Stage, x: float, y: float, radius: float) -> Sprite:
    return _planted(stage, _oak("green", _model_radius(radius), chance_for(x, y).randrange(4)), x, y, radius)


def _forest_tree(stage: Stage, x: float, y: float, radius: float, inward: float) -> Sprite:
    chance = chance_for(x, y)
    # Slow waves across the board gather the kinds of tree into stands.
    stand = math.sin(x / 47 + 2 * math.sin(y / 61)) * 0.6 + chance.uniform(-0.8, 0.8)
    leaves = "golden" if stand > 0.65 else "green" if stand > -0.35 else "dark"
    if 9 < radius < 21 and chance.random() < 0.09:
        leaves = "autumn"
    if radius > 12 and leaves == "dark" and chance.random() < 0.55:
        model = _pine(chance.randrange(4))
    else:
        model = _oak(leaves, _model_radius(radius), chance.randrange(4))
    light = chance.uniform(0.94, 1.08) * max(0.8, 1.08 - inward / 220) * (0.9 if radius < 8 else 1)
    return _planted(stage, model, x, y, radius, light)


def _model_radius(radius: float) -> int:
    return min(MODEL_RADII, key=lambda model: abs(model - radius))


def _planted(stage: Stage, model: Image.Image, x: float, y: float, radius: float, light: float = 1) -> Sprite:
    side = max(1, round(2 * REACH * radius * stage.scale))
    picture = tinted(model.resize((side, side), Image.Resampling.LANCZOS), light**1.25, light, light**0.7)
    return Sprite(picture, (round(x * stage.scale - side / 2), round(y * stage.scale - side / 2)), y + radius * 0.9)


def _undergrowth(stage: Stage, shape: Shape, chance: random.Random) -> Sprite:
    """Brambles under the trees, so that no gap between two crowns looks like a way through."""
    canvas = stage.canvas(shape)
    canvas.flat(shape.buffer(-0.4), "#0a1c1e")
    shades = _shades("green")
    rim = shape.buffer(-0.5) - shape.buffer(-5)
    for ground, spacing, brightest in ((shape.buffer(-3), 2.2, 20), (rim, 0.9, 34)):
        for x, y in sprinkle(chance, ground, spacing):
            _leaf(canvas, x, y, chance.uniform(0.7, 1.3), chance.uniform(0, 7), shades[chance.randint(7, brightest)])
    return stage.sprite(canvas, -math.inf)


@functools.cache
def _shades(leaves: str) -> list[Colour]:
    return list(ramp(FOLIAGE[leaves], np.linspace(0, 1, 64)))


def _shade(leaves: str, light: float) -> Colour:
    return _shades(leaves)[max(0, min(63, int(light * 63)))]


def _leaf(canvas: Canvas, x: float, y: float, length: float, angle: float, colour: Colour) -> None:
    right, down = math.cos(angle) * length, math.sin(angle) * length * 0.8
    tips = [(-right, -down), (-down * 0.65, right * 0.6), (right, down), (down * 0.65, -right * 0.6)]
    canvas.patch([(x + dx, y + dy) for dx, dy in tips], colour)


def _model_sheet(radius: float) -> Canvas:
    return Canvas((-REACH * radius, -REACH * radius, REACH * radius, REACH * radius), MODEL_SCALE)


@functools.cache
def _oak(leaves: str, radius: int, variant: int) -> Image.Image:
    """Clumps of leaves on a ring of boughs, each lit by its height and by the way it faces."""
    chance, canvas = chance_for(leaves, radius, variant), _model_sheet(radius)
    has_trunk = radius > 12
    lift, squash = (-0.16, 0.42) if has_trunk else (-0.03, 0.5)
    canvas.flat(ellipse(radius * 0.1, radius * 0.16, radius * 0.85, radius * 0.8), "#04101a", 0.62, radius * 0.09)
    if has_trunk:
        _trunk(canvas, radius)
    boughs = [(0.0, -0.12, 0.62)] * 2
    start = chance.random()
    for turn in range(7):
        angle, out = start + turn * math.tau / 7, chance.uniform(0.88, 1.12)
        boughs.append((0.54 * math.cos(angle) * out, squash * math.sin(angle) * out, chance.uniform(0.3, 0.42)))
    clumps = []
    for index, (x, y, size) in enumerate(boughs):
        for _ in range(3 + radius // 5):
            angle, out = chance.uniform(0, math.tau), math.sqrt(chance.random()) * 0.85
            right, down = out * math.cos(angle), out * math.sin(angle)
            height = math.sqrt(1 - out**2) * size + (0.12 if index < 2 else y * 0.3)
            clumps.append((height, x + right * size, y + down * size, -0.13 * right - 0.17 * down))
    for height, x, y, facing in sorted(clumps):
        size = radius * chance.uniform(0.15, 0.22) + 0.55
        light = 0.33 + height * 0.28 - x * 0.15 - y * 0.2 + facing
        _clump(canvas, chance, leaves, (x * radius, (y + lift) * radius, size), light)
    return canvas.finish(1)


def _clump(canvas: Canvas, chance: random.Random, leaves: str, place: tuple[float, float, float], light: float) -> None:
    x, y, size = place
    count = int(10 + size**2 * 5.5)
    for index in range(count):
        angle, out = chance.uniform(0, math.tau), math.sqrt(chance.random())
        right, down, length = out * math.cos(angle), out * math.sin(angle), chance.uniform(0.6, 1.1)
        if index < count * 0.3:
            right, down, length, shade = right + 0.12, down * 0.9 + 0.3, length * 1.4, light * 0.45
        else:
            glint = 0.1 if index > count * 0.83 and down < 0 else 0
            down, shade = down - 0.08, light - 0.1 * right - 0.2 * down + chance.uniform(-0.06, 0.06) + glint
        turn = angle + chance.uniform(-0.8, 0.8)
        _leaf(canvas, x + right * size * 1.1, y + down * size * 0.85, length, turn, _shade(leaves, shade))


def _trunk(canvas: Canvas, radius: float) -> None:
    roots = [taper(0.14, 0.03, 0, 0.7, side * 0.12, 0.88, side * 0.27, 0.95) for side in (-1, 0.2, 1)]
    trunk = shapely.transform(union(taper(0.23, 0.17, 0, 0.8, -0.03, 0.4, 0, 0), *roots), lambda xy: xy * radius)
    canvas.fill(
        trunk, "#8a6c42", "#201c18", across=True, grain=0.16, texture="upright wood", ink="#10120e", ink_width=0.3
    )


@functools.cache
def _pine(variant: int) -> Image.Image:
    chance, radius, tiers = chance_for("pine", variant), 20, 11
    canvas, leaves = _model_sheet(radius), "dark" if variant else "green"
    canvas.flat(ellipse(2, 9, 16, 10), "#04101a", 0.62, 2)
    canvas.line([(0, 19), (0, 0)], "#3a2c1e", 2.4)
    for tier in range(tiers):
        share = tier / tiers
        y, half = 11 - share * 34, 16 * (1 - share * 0.95)
        canvas.patch([(-half, y), (0, y - 8 * (1 - share * 0.5)), (half, y), (0, y + half * 0.32)], _shade(leaves, 0.1))
        for _ in range(int(10 + half * 4.5)):
            side = chance.uniform(-1, 1)
            tip = side * half * 1.1, y + half * 0.38 * (1 - side**2) * chance.uniform(0.1, 1)
            root = side * half * 0.45
            light = 0.38 - side * 0.27 + share * 0.2 + chance.uniform(-0.1, 0.1)
            canvas.patch([(root - 0.7, y - 4.6), (root + 0.7, y - 4.6), tip], _shade(leaves, light))
    return canvas.finish(1)

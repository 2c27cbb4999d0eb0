"""Outlines filled to the edge: fenced fields and bare rock."""

import math
import random
from itertools import pairwise

from shapely import LineString

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import lit
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Shape, blob, polygons
from tabletop.robin_hood.paint.landscape.materials import fence, rock
from tabletop.robin_hood.paint.landscape.painting import INK, Cutout, Painting, pack, sprinkle
from tabletop.robin_hood.rules.schema.scenery import Block, Field


def crag(painting: Painting, block: Block) -> list[Cutout]:
    return rocks(painting, block.shape() & painting.surround, chance_for(block))


def rocks(painting: Painting, shape: Shape, chance: random.Random) -> list[Cutout]:
    if shape.is_empty:
        return []
    canvas = painting.canvas(shape)
    canvas.fill(shape, "#565c58", "#2c3436", grain=0.15, bevel=1)
    boulders = pack(chance, shape, shape.buffer(0.8).boundary, ((8, 13), (4.5, 7), (2.4, 4)), crowding=0.58)
    for x, y, radius in sorted(boulders, key=lambda boulder: boulder[1] + boulder[2]):
        rock(canvas, chance, x, y, radius, lit("#949c80", chance.uniform(-0.15, 0.1)))
    return [painting.cutout(canvas, shape.centroid.y)]


def field(painting: Painting, field: Field) -> list[Cutout]:
    shape, chance = field.shape() & painting.surround, chance_for(field)
    if shape.is_empty:
        return []
    canvas = painting.canvas(shape, 4)
    {"wheat": _wheat, "cabbages": _cabbages, "sheep": _pasture}[field.crop](canvas, chance, shape)
    for part in polygons(shape.buffer(-1.2, join_style="mitre")):
        for ends in pairwise(part.exterior.coords):
            fence(canvas, chance, LineString([(x, y + 1.4) for x, y in ends]))
    return [painting.cutout(canvas, shape.bounds[1])]


def _rows(shape: Shape, across: float, down: float) -> list[tuple[float, float]]:
    left, top, right, bottom = shape.envelope.bounds if shape.area else (0, 0, 0, 0)
    lines = [
        LineString([(left, top + row * down), (right, top + row * down)])
        for row in range(int((bottom - top) / down) + 1)
    ]
    spots = [line.interpolate(step * across) for line in lines for step in range(int(line.length / across) + 1)]
    return [(spot.x, spot.y) for spot in spots if shape.intersects(spot)]


def _wheat(canvas: Canvas, chance: random.Random, shape: Shape) -> None:
    canvas.fill(shape, "#9a7030", grain=0.1)
    for x, y in _rows(shape.buffer(-2), 0.4, 3.2):
        ear = x + chance.uniform(0, 1.2), y - chance.uniform(1.4, 3.2)
        canvas.line(
            [(x, y + chance.uniform(0.4, 1.2)), ear],
            lit("#d8a43c", chance.uniform(-0.2, 0.2) + 0.12 * math.sin(x / 7 + y / 4)),
            0.3,
        )
        canvas.dot(*ear, 0.25, lit("#f0cc68", chance.uniform(0, 0.5)), tall=0.55)
    for x, y in sprinkle(chance, shape.buffer(-3), 10):
        canvas.dot(x, y, 0.5, "#d84430")


def _cabbages(canvas: Canvas, chance: random.Random, shape: Shape) -> None:
    canvas.fill(shape, "#7a5a34", grain=0.12)
    for x, y in _rows(shape.buffer(-3), 3.8, 3.9):
        canvas.dot(x + 0.4, y + 0.4, 1.7, "#284020")
        canvas.dot(x, y, 1.45, lit("#6f9a48", chance.uniform(-0.15, 0.15)))
        canvas.dot(x - 0.4, y - 0.4, 0.75, "#c0dc88")


def _pasture(canvas: Canvas, chance: random.Random, shape: Shape) -> None:
    canvas.fill(shape, "#84983c", "#6c8838", grain=0.1, pool=0.2, pool_width=3)
    for x, y in sprinkle(chance, shape.buffer(-2), 1.6):
        canvas.line([(x, y), (x + 0.3, y - 1.4)], lit("#8ca444", chance.uniform(-0.3, 0.35)), 0.25)
    for x, y, _ in sorted(pack(chance, shape, shape.boundary, [(7, 7.5)], crowding=0.8), key=lambda sheep: sheep[1]):
        facing = chance.choice([-1, 1])
        canvas.dot(x + 1, y + 3, 4, "#10202c", 0.35, 1.4)
        for leg in (-2, -1.2, 1.2, 2):
            canvas.line([(x + leg, y), (x + leg, y + 3.6)], INK, 0.5)
        fleece = blob(chance, x, y, 3.6, 2.4)
        canvas.fill(fleece, "#fffcec", "#c4bca8", grain=0.07, bevel=0.5, ink="#4a4438", ink_width=0.2)
        canvas.dot(x + facing * 3.7, y + chance.uniform(-1.2, 1.4), 1.25, "#342c2a", tall=1)

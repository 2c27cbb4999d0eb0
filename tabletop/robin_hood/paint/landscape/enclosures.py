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
from tabletop.robin_hood.paint.landscape.seasons import snow
from tabletop.robin_hood.rules.schema.board_look import Season
from tabletop.robin_hood.rules.schema.scenery import Block, Field

PASTURE = {
    "spring": ("#78ac44", "#60983c", "#88c04c"),
    "summer": ("#84983c", "#6c8838", "#8ca444"),
    "autumn": ("#989040", "#7c7c38", "#a89c48"),
    "winter": ("#b8c4dc", "#9caccc", "#c4b48c"),
}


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
        if painting.snowy:
            snow.drift(canvas, blob(chance, x - radius * 0.1, y - radius * 0.3, radius * 0.62, radius * 0.42, 0.2))
    return [painting.cutout(canvas, shape.centroid.y)]


def field(painting: Painting, field: Field) -> list[Cutout]:
    shape, chance = field.shape() & painting.surround, chance_for(field)
    if shape.is_empty:
        return []
    canvas = painting.canvas(shape, 4)
    match field.crop, painting.season:
        case "sheep", _:
            _pasture(canvas, chance, shape, painting.season)
        case _, "winter":
            _furrows(canvas, chance, shape)
        case "cabbages", _:
            _cabbages(canvas, chance, shape)
        case _, "spring":
            _green_corn(canvas, chance, shape)
        case _, "autumn":
            _stubble(canvas, chance, shape)
        case _:
            _wheat(canvas, chance, shape)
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


def _green_corn(canvas: Canvas, chance: random.Random, shape: Shape) -> None:
    canvas.fill(shape, "#6c5030", grain=0.12)
    for x, y in _rows(shape.buffer(-2), 0.35, 3.2):
        blade = [(x, y + chance.uniform(0.6, 1)), (x + chance.uniform(-0.6, 0.8), y - chance.uniform(0.6, 1.8))]
        canvas.line(blade, lit("#78c044", chance.uniform(-0.25, 0.35)), 0.3)


def _stubble(canvas: Canvas, chance: random.Random, shape: Shape) -> None:
    canvas.fill(shape, "#8c6c40", grain=0.12)
    for x, y in _rows(shape.buffer(-2), 0.6, 2.6):
        stalk = [(x, y + 0.5), (x + chance.uniform(-0.2, 0.3), y - chance.uniform(0.2, 0.9))]
        canvas.line(stalk, lit("#d8bc78", chance.uniform(-0.2, 0.3)), 0.3)
    for x, y in _rows(shape.buffer(-7), 13, 12):
        x += chance.uniform(-2, 2)
        canvas.dot(x + 1.4, y + 3, 3.6, "#30200c", 0.45, 1.3)
        for _ in range(46):
            lean = chance.uniform(-1, 1)
            straw = [(x + lean * 3, y + 3.4 - lean**2), (x + lean * 0.8, y - 1.5), (x + lean * 1.9, y - 4.2 + lean**2)]
            canvas.line(straw, lit("#e0b048", chance.uniform(-0.15, 0.2) - lean * 0.3), 0.35)
        canvas.line([(x - 1, y - 1.4), (x + 1, y - 1.4)], "#6c4820", 0.5)


def _furrows(canvas: Canvas, chance: random.Random, shape: Shape) -> None:
    """Ridges of dark earth show through, or a field under snow would look like open ground."""
    canvas.fill(shape, "#d4dcec", "#b8c4dc")
    for x, y in _rows(shape.buffer(-2), 0.7, 3.2):
        canvas.dot(
            x, y + chance.uniform(-0.2, 0.2), chance.uniform(0.4, 0.9), "#54443c", 0.85, chance.uniform(0.3, 0.6)
        )
        canvas.dot(x, y - 1, 0.7, snow.SNOW, 0.8, 0.45)


def _cabbages(canvas: Canvas, chance: random.Random, shape: Shape) -> None:
    canvas.fill(shape, "#7a5a34", grain=0.12)
    for x, y in _rows(shape.buffer(-3), 3.8, 3.9):
        canvas.dot(x + 0.4, y + 0.4, 1.7, "#284020")
        canvas.dot(x, y, 1.45, lit("#6f9a48", chance.uniform(-0.15, 0.15)))
        canvas.dot(x - 0.4, y - 0.4, 0.75, "#c0dc88")


def _pasture(canvas: Canvas, chance: random.Random, shape: Shape, season: Season) -> None:
    top, foot, blades = PASTURE[season]
    canvas.fill(shape, top, foot, grain=0.1, pool=0.2, pool_width=3)
    for x, y in sprinkle(chance, shape.buffer(-2), 1.6):
        canvas.line([(x, y), (x + 0.3, y - 1.4)], lit(blades, chance.uniform(-0.3, 0.35)), 0.25)
    for x, y, _ in sorted(pack(chance, shape, shape.boundary, [(7, 7.5)], crowding=0.8), key=lambda sheep: sheep[1]):
        facing = chance.choice([-1, 1])
        canvas.dot(x + 1, y + 3, 4, "#10202c", 0.35, 1.4)
        for leg in (-2, -1.2, 1.2, 2):
            canvas.line([(x + leg, y), (x + leg, y + 3.6)], INK, 0.5)
        fleece = blob(chance, x, y, 3.6, 2.4)
        canvas.fill(fleece, "#fffcec", "#c4bca8", grain=0.07, bevel=0.5, ink="#4a4438", ink_width=0.2)
        canvas.dot(x + facing * 3.7, y + chance.uniform(-1.2, 1.4), 1.25, "#342c2a", tall=1)

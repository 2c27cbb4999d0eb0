"""Rivers and ponds, and the fords and bridges that cross them."""

import math
import random
from itertools import pairwise

from shapely import LineString, Polygon, affinity

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import lit
from tabletop.paint.facades import Facade
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Point, Shape, blob, ellipse, polygons, slab, union
from tabletop.robin_hood.paint.landscape.materials import courses, inked, rock
from tabletop.robin_hood.paint.landscape.painting import Cutout, Painting, sprinkle
from tabletop.robin_hood.paint.landscape.seasons import snow
from tabletop.robin_hood.rules.schema.scenery import PARAPET, Bridge, Ford, Passage, Prop, River, Water

FOAM = "#e6fbf0"


def water(painting: Painting, body: River | Water) -> list[Cutout]:
    shape, chance = body.shape() & painting.surround, chance_for(body)
    canvas = painting.canvas(shape, 4)
    canvas.fill(shape, "#8cc0ac", grain=0.06)
    # Depth and foam follow the shore of all the water, so that no line shows where a stream enters a lake.
    for inset, colour, blur in ((1.8, "#58a8a8", 0.8), (4.5, "#3a8c9c", 1.4), (8.5, "#26709a", 2.4)):
        canvas.flat(painting.water.buffer(-inset) & shape.buffer(3), colour, blur=blur)
    if isinstance(body, River):
        _current(canvas, chance, body, shape)
    for x, y in sprinkle(chance, shape.buffer(-3), 9):
        canvas.line([(x - 1, y), (x, y + 0.3), (x + 1, y)], FOAM, 0.25, chance.uniform(0.2, 0.7))
    canvas.stroke(painting.water.buffer(-0.7), FOAM, 0.3, 0.45)
    if painting.snowy:
        wet = painting.water & shape.buffer(3.5)
        canvas.flat(wet, "#0c2448", 0.55)
        snow.ice(canvas, chance, wet - _open_water(painting, chance))
    _banks(canvas, chance, shape, painting)
    if isinstance(body, Water) and body.reedy:
        _reed_beds(canvas, chance, shape, painting)
    return [painting.cutout(canvas, 0)]


def _open_water(painting: Painting, chance: random.Random) -> Shape:
    """In winter: the middle of each river, the fords, and the water round a ship or a mill wheel."""
    props = [thing.shape(painting.map.shapes).buffer(6) for thing in painting.map.scenery if isinstance(thing, Prop)]
    moving = union(
        painting.covered_by(River).buffer(-5.2), *(prop for prop in props if prop.intersects(painting.water))
    )
    return snow.ragged(chance, moving, 3) | painting.covered_by(Ford)


def _reed_beds(canvas: Canvas, chance: random.Random, shape: Shape, painting: Painting) -> None:
    deeps = Polygon() if painting.snowy else shape
    reed = "#9cac48" if painting.season == "summer" else painting.palette.reed
    for x, y in sprinkle(chance, deeps.buffer(-12), 9):
        patch = ellipse(x, y, chance.uniform(5, 11), chance.uniform(1.5, 4))
        canvas.flat(patch, chance.choice(["#58a8a8", "#3c8c7c", "#184c78"]), 0.35, 1.6)
    for x, y in sprinkle(chance, deeps.buffer(-8), 17):
        for _ in range(5):
            pad = chance.gauss(x, 2.6), chance.gauss(y, 1.8)
            canvas.dot(*pad, 1.3, lit("#5c9c48", chance.uniform(-0.2, 0.3)), tall=0.85)
        canvas.dot(*pad, 0.6, "#ffe8f0")
    shallows = shape.buffer(-2) - shape.buffer(-11)
    for x, y in sorted(sprinkle(chance, shallows, 3), key=lambda root: root[1]):
        # Slow waves gather the reeds into beds with open water between.
        if math.sin(y / 9 + x / 14) < -0.2:
            continue
        canvas.dot(x, y, 2, "#184858", 0.4, 0.7)
        for _ in range(8):
            lean = chance.uniform(-1.8, 1.8)
            tip = x + lean * 1.2, y - chance.uniform(3, 6.5)
            canvas.line([(x + lean / 2, y), tip], lit(reed, chance.uniform(-0.5, 0.4)), 0.35)
        canvas.line([tip, (tip[0], tip[1] - 1.4)], "#6c4020", 0.7)


def _current(canvas: Canvas, chance: random.Random, river: River, shape: Shape) -> None:
    line = river.line()
    lanes = [line.offset_curve(river.width * step / 30) & shape for step in range(-12, 13)]
    for lane in lanes:
        if not isinstance(lane, LineString):
            continue
        for _ in range(int(lane.length / 12)):
            start, stride = chance.uniform(0, lane.length), chance.uniform(1, 3)
            points = [lane.interpolate(start + step * stride) for step in range(5)]
            ripple = [(point.x + chance.uniform(-0.3, 0.3), point.y) for point in points]
            if chance.random() < 0.4:
                canvas.line(ripple, "#184c78", chance.uniform(0.5, 1.1), 0.22)
            else:
                canvas.line(ripple, FOAM, chance.uniform(0.15, 0.4), chance.uniform(0.1, 0.5))


def _banks(canvas: Canvas, chance: random.Random, shape: Shape, painting: Painting) -> None:
    """Stones, reeds and lilies, all standing in the water so that the bank stays clear."""
    kept_clear = painting.covered_by(Passage).buffer(4) | painting.water.buffer(-4)
    for part in polygons(shape.buffer(-1.8)):
        for _ in range(int(part.exterior.length / 7)):
            spot = part.exterior.interpolate(chance.random(), normalized=True)
            if kept_clear.contains(spot):
                continue
            x, y, kind = spot.x, spot.y, chance.random()
            if kind < 0.4:
                radius = chance.uniform(1, 2.7)
                canvas.dot(x, y + 0.7, radius * 1.3, FOAM, 0.4, radius)
                rock(canvas, chance, x, y, radius)
                if painting.snowy:
                    canvas.dot(x - radius * 0.1, y - radius * 0.35, radius * 0.7, snow.SNOW, tall=radius * 0.45)
            elif kind < 0.8:
                for _ in range(14):
                    lean = chance.uniform(-2.2, 2.2)
                    blade = [(x + lean / 2, y), (x + lean * 1.2, y - chance.uniform(2.5, 6))]
                    canvas.line(blade, lit(painting.palette.reed, chance.uniform(-0.4, 0.4)), 0.35)
            elif not painting.snowy:
                for _ in range(4):
                    pad = x + chance.uniform(-1, 1), y + chance.uniform(-3, 3)
                    canvas.dot(*pad, 1.1, lit("#5c9c48", chance.uniform(-0.2, 0.2)), tall=0.75)
                canvas.dot(*pad, 0.5, "#ffe8f0")


def ford(painting: Painting, ford: Ford) -> list[Cutout]:
    """A gravel bar that barely lies under the water, with the stream breaking along both sides."""
    chance, shape = chance_for(ford), ford.shape() & painting.water.buffer(1)
    canvas = painting.canvas(shape, 5)
    canvas.flat(shape.buffer(1), "#c8bcac" if painting.snowy else "#c8b880", blur=1.4)
    canvas.flat(shape.buffer(2) & painting.water.buffer(-2.5), "#78a8c8" if painting.snowy else "#68b4b0", 0.72, 1.8)
    for x, y in sprinkle(chance, shape, 1.3):
        size = chance.uniform(0.3, 0.9)
        canvas.dot(x, y, size, lit("#b4ac84", chance.uniform(-0.35, 0.5)), 0.6, size * 0.7)
    for x, y in sprinkle(chance, shape.buffer(-2), 3.6):
        canvas.line([_moved(ford, (x, y), *by) for by in ((0, -2), (0.4, 0), (0, 2))], FOAM, 0.25, 0.55)
    span = max(ford.length, ford.width)
    for step in range(int(span / 5.5)):
        for row in (-1, 1):
            at = _moved(ford, ford.at, step * 5.5 + 2 - span / 2 + row, row * 3.2 + chance.uniform(-0.8, 0.8))
            flag = blob(chance, *at, 2.5, 2.1, 0.2)
            if shape.contains(flag.centroid):
                canvas.fill(flag, "#eadcb4", "#c4b48c", grain=0.06, bevel=0.3, ink="#6c8478", ink_width=0.25)
    for x, y in sprinkle(chance, (ford.shape().buffer(2.2) - ford.shape().buffer(0.6)) & painting.water, 2.2):
        for _ in range(5):
            left = chance.gauss(x, 1)
            canvas.line([(left, y), _moved(ford, (left, y), 0.2, chance.uniform(1, 3))], "#ffffff", 0.3, 0.6)
        rock(canvas, chance, x, y, chance.uniform(0.9, 1.7), "#c0bca0")
    return [painting.cutout(canvas, 1, solid=False)]


def _moved(ford: Ford, at: Point, across: float, downstream: float) -> Point:
    return (at[0] - downstream, at[1] + across) if ford.runs_north else (at[0] + across, at[1] + downstream)


def deck(painting: Painting, bridge: Bridge) -> list[Cutout]:
    chance, shape = chance_for(bridge), bridge.shape()
    canvas = painting.canvas(shape)
    canvas.fill(shape, "#d8b880", "#b8945c", across=True)
    for row in range(int(bridge.width / 2.2)):
        line = LineString(bridge.edge(1.2 + row * 2.2 - bridge.width / 2))
        for step in range(int(line.length / 3)):
            spot = line.interpolate(step * 3 + 1 + row % 2 * 1.5)
            light = chance.uniform(-0.14, 0.2) + 0.22 - 0.4 * step * 3 / line.length
            canvas.dot(spot.x, spot.y, 1.35, lit("#dcc08c", light), tall=0.95)
    if painting.snowy:
        canvas.flat(shape, "#dcdce4", 0.55)
        canvas.flat(shape - LineString(bridge.edge(0)).buffer(bridge.width * 0.3), snow.SNOW, 0.9, 0.5)
    canvas.flat(shape - affinity.translate(shape, 0, 2.6), "#203040", 0.35, 0.5)
    return [painting.cutout(canvas, 2, solid=False)]


def parapets(painting: Painting, bridge: Bridge) -> list[Cutout]:
    chance, cutouts = chance_for(bridge), []
    for side in bridge.parapets():
        canvas, ring = painting.canvas(side), [(x, y) for x, y in side.exterior.coords[:-1]]
        tops, feet = ring[: len(ring) // 2], ring[: len(ring) // 2 - 1 : -1]
        for (top_left, top_right), bottom in zip(pairwise(tops), pairwise(feet), strict=True):
            courses(canvas, chance, Facade([*bottom, top_right, top_left]), "#b4a484", (3.2, 1.9))
        if side.centroid.y > bridge.at[1]:
            _arch(canvas, bridge, side)
        inked(canvas, LineString([(x, y + 1) for x, y in tops]).buffer(1.1), snow.SNOW if painting.snowy else "#ece0c0")
        cutouts.append(painting.cutout(canvas, side.bounds[3]))
    return cutouts


def _arch(canvas: Canvas, bridge: Bridge, side: Polygon) -> None:
    x, y, wide, tall = bridge.at[0], side.bounds[3], bridge.length * 0.25, PARAPET * 2.4
    above = slab(x - bridge.length, y - 50, bridge.length * 2, 50)
    canvas.fill(ellipse(x, y, wide + 1.7, tall + 1.7) & above, "#e0d4b4", "#b4a484")
    for step in range(1, 14):
        cos, sin = math.cos(step * math.pi / 14), math.sin(step * math.pi / 14)
        canvas.line([(x, y), (x + (wide + 1.7) * cos, y - (tall + 1.7) * sin)], "#5a5040", 0.25)
    canvas.fill(ellipse(x, y, wide, tall) & above, "#0c1c28", "#1c5070")

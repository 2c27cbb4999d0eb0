"""Curtain walls and round towers."""

import math
import random
from collections.abc import Sequence

from shapely import MultiPoint, Polygon

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, lit, mix
from tabletop.paint.facades import Facade, upright
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Point, placed, polygon, rod, rounded, star, union
from tabletop.robin_hood.paint.landscape.houses import ROOFS
from tabletop.robin_hood.paint.landscape.materials import STONE, courses, inked, ivy
from tabletop.robin_hood.paint.landscape.painting import INK, Cutout, Painting
from tabletop.robin_hood.paint.landscape.seasons import snow
from tabletop.robin_hood.rules.schema.scenery import EAVES, MERLON, Tower, Wall

RED = "#b8322a"
GOLD = "#f0cc68"


def wall(painting: Painting, wall: Wall) -> list[Cutout]:
    return [_stretch(painting, plan, wall.height) for plan in wall.stretches()]


def _stretch(painting: Painting, plan: Sequence[Point], height: float) -> Cutout:
    top = Facade([(x, y - height) for x, y in plan])
    canvas, chance = painting.canvas(MultiPoint([*plan, *top.corners]), MERLON + 2), chance_for(plan)
    near_left, near_right, far_right, far_left = plan
    slope = (near_right[1] - near_left[1]) / top.width
    end = (near_right, far_right) if slope > 0 else (far_left, near_left)
    courses(canvas, chance, upright(*end, height), lit(STONE, -0.3))
    facade = upright(near_left, near_right, height)
    courses(canvas, chance, facade, lit(STONE, -0.08 + slope * 0.25))
    canvas.patch(facade.part(0, 0.84, 1, 0.9), "#14142a", 0.25)
    if abs(slope) < 0.7:
        loops = int(facade.width / 20)
        for index in range(loops):
            canvas.line([facade.at((index + 0.5) / loops, up) for up in (0.45, 0.7)], "#1a1a26", 0.8)
        for _ in range(int(facade.width / 28)):
            ivy(canvas, chance, facade, chance.uniform(0.1, 0.9))
    courses(canvas, chance, top, lit(STONE, -0.3), (3.2, 2.4), 0.06)
    if painting.snowy:
        snow.drift(canvas, Polygon(top.corners).buffer(0), -0.15)
    count = max(1, round(top.width / 5))
    for side in (0.92, 0.08):
        for x, y in sorted((top.at((step + 0.5) / count, side) for step in range(count)), key=lambda at: at[1]):
            _merlon(canvas, x, y, STONE, painting.snowy)
    # A wall's depth is that of its far end, so that the towers at both ends stand in front of it.
    return painting.cutout(canvas, min(y for _, y in plan) - 1)


def _merlon(canvas: Canvas, x: float, y: float, colour: Colour, snowy: bool) -> None:
    block = upright((x - 1.65, y + 0.7), (x + 1.65, y + 0.7), MERLON + 1.1)
    canvas.patch(block.corners, "#3a322c")
    canvas.patch(block.part(0.07, 0, 0.87, 0.68), lit(colour, -0.08))
    canvas.patch(block.part(0.07, 0.68, 0.9, 0.94), lit(colour, 0.55))
    if snowy:
        canvas.dot(x, y - MERLON + 0.1, 1.7, snow.SNOW, tall=0.85)


def tower(painting: Painting, tower: Tower) -> list[Cutout]:
    canvas, chance = painting.canvas(tower.shape(), 11), chance_for(tower)
    _drum(canvas, chance, tower)
    if tower.spire:
        _spire(canvas, chance, tower)
        if painting.snowy:
            _snow_on_spire(canvas, chance, tower)
    else:
        _battlements(canvas, tower, painting.snowy)
    _emblem(canvas, tower)
    return [painting.cutout(canvas, tower.at[1] + tower.radius)]


def _drum(canvas: Canvas, chance: random.Random, tower: Tower) -> None:
    radius, rows = tower.radius, max(1, int(tower.height / 2))
    body = MultiPoint(tower.ring(0, radius) + tower.ring(tower.height, radius)).convex_hull
    canvas.fill(body, lit(STONE, -0.5), ink=INK, ink_width=0.3)
    for row in range(rows):
        low, high = row * tower.height / rows, (row + 0.87) * tower.height / rows
        mossy = mix(STONE, "#5f7040", max(0, 0.4 - row * 0.12))
        for column in range(10):
            start = column - row % 2 / 2
            left, right = max(0, start * math.pi / 9), min(math.pi, (start + 0.93) * math.pi / 9)
            light = 0.45 * math.cos(left - 0.75) - 0.28 + chance.uniform(-0.07, 0.07) - 0.25 * (row > rows - 3)
            corners = (left, low), (right, low), (right, high), (left, high)
            canvas.patch([tower.point(angle, up, radius) for angle, up in corners], lit(mossy, light))
    for angle, share in () if tower.emblem == "banner" else ((1.15, 0.56), (1.95, 0.28)):
        x, y = tower.point(angle, tower.height * share, radius)
        canvas.fill(rod(1.1, x, y, x, y - 3), "#1a1a26", ink=lit(STONE, 0.2), ink_width=0.3)


def _spire(canvas: Canvas, chance: random.Random, tower: Tower) -> None:
    radius, colour, rows = tower.radius + EAVES, ROOFS[tower.roof], 11
    cone = MultiPoint([*tower.ring(tower.height, radius), tower.point(0, tower.height + tower.spire, 0)]).convex_hull
    canvas.fill(cone, lit(colour, -0.5), ink=INK, ink_width=0.3)
    for row in range(rows):
        for column in range(-1, 13):
            left, right = column * math.pi / 12, (column + 0.95) * math.pi / 12
            low, high = row / rows, (row + 0.9) / rows
            corners = (left, low), (right, low), (right, high), (left, high)
            tile = [tower.point(angle, tower.height + tower.spire * up, radius * (1 - up)) for angle, up in corners]
            canvas.patch(tile, lit(colour, 0.42 * math.cos(left - 0.7) - 0.2 + chance.uniform(-0.08, 0.08)))


def _snow_on_spire(canvas: Canvas, chance: random.Random, tower: Tower) -> None:
    hem = [(step * math.pi / 10, 0.2 + step % 2 * 0.1 + chance.uniform(0, 0.12)) for step in range(11)]
    edge = [tower.point(angle, tower.height + tower.spire * up, (tower.radius + EAVES) * (1 - up)) for angle, up in hem]
    cap = Polygon([*edge, tower.point(0, tower.height + tower.spire, 0)]).buffer(0).buffer(0.4)
    canvas.fill(cap, snow.SNOW, snow.SHADED_SNOW, across=True, ink=snow.SNOW_EDGE, ink_width=0.18)


def _battlements(canvas: Canvas, tower: Tower, snowy: bool) -> None:
    inked(canvas, Polygon(tower.ring(tower.height, tower.radius + 0.3)), lit(STONE, 0.1))
    canvas.fill(Polygon(tower.ring(tower.height, tower.radius * 0.76)), "#4a4038", "#9a8462", across=True, grain=0.1)
    if snowy:
        snow.drift(canvas, Polygon(tower.ring(tower.height, tower.radius * 0.76)), -0.2)
    for angle in sorted((step * math.tau / 10 + 0.31 for step in range(10)), key=math.sin):
        _merlon(
            canvas,
            *tower.point(angle, tower.height, tower.radius - 0.9),
            lit(STONE, 0.2 * math.cos(angle) - 0.08),
            snowy,
        )


def _emblem(canvas: Canvas, tower: Tower) -> None:
    x, y = tower.point(0, tower.height + tower.spire, 0)
    match tower.emblem:
        case "flag":
            canvas.line([(x, y + 1), (x, y - 7.5)], INK, 0.5)
            pennant = rounded(0, -7.4, 3, -7.8, 5.5, -6.4, 9, -6.3, 5.5, -4.6, 2.6, -4.9, 0, -4.2)
            inked(canvas, placed(pennant, x, y), RED)
        case "cross":
            inked(canvas, placed(union(rod(0.8, 0, 1, 0, -6.5), rod(0.8, -2.2, -4.3, 2.2, -4.3)), x, y), GOLD)
        case "banner":
            x, y = tower.point(math.pi / 2, tower.height - 4, tower.radius)
            inked(canvas, placed(polygon(-3.2, 0, 3.2, 0, 3.2, 12, 0, 15, -3.2, 12), x, y), RED)
            canvas.line([(x - 4, y), (x + 4, y)], GOLD, 0.6)
            canvas.flat(star(x, y + 6.5, 2.4, 4), GOLD)

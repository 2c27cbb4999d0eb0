"""Cottages, churches and derricks, raised obliquely from their footprints."""

import math
import random

import shapely

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, lit
from tabletop.paint.facades import Facade
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Point, ellipse, placed, polygon, rod, rounded, slab, union
from tabletop.scythe.paint.landscape.painting import INK, SHADOW

THATCH, TILE, SLATE, SNOWED = "#bc9c54", "#b05c3c", "#68747c", "#eef2f4"
WHITEWASH, TIMBER = "#f0e6cc", "#8c6844"
LAMPLIGHT = "#ffcc64"


def courses(canvas: Canvas, facade: Facade, colour: Colour, length: float = 7, height: float = 4) -> None:
    """Bricks or tiles, one by one."""
    chance = facade.chance()
    columns = max(1, int(facade.width / length))
    rows = max(1, int(facade.height / height))
    canvas.patch(facade.corners, lit(colour, -0.3))
    for row in range(rows):
        for column in range(columns + row % 2):
            start = column - row % 2 / 2
            brick = facade.part(
                max(0, start / columns), row / rows, min(1, (start + 0.88) / columns), (row + 0.78) / rows
            )
            canvas.patch(brick, lit(colour, chance.uniform(-0.1, 0.1) - 0.14 * (1 - row / rows) ** 2))
    _ink_round(canvas, facade)


def _ink_round(canvas: Canvas, facade: Facade) -> None:
    canvas.line([*facade.corners, facade.corners[0]], INK, 1, 0.75)


def _thatch(canvas: Canvas, facade: Facade, colour: Colour, chance: random.Random) -> None:
    canvas.patch(facade.corners, lit(colour, -0.1))
    _ink_round(canvas, facade)
    for _ in range(130):
        along, up = chance.random(), chance.uniform(-0.04, 0.78)
        straw = lit(colour, chance.uniform(-0.2, 0.16) + up * 0.2)
        canvas.line([facade.at(along, up), facade.at(along, up + 0.22)], straw, 1, 0.8)


def house(canvas: Canvas, x: float, y: float, width: float, turn: float, roof: str, wall: str = WHITEWASH) -> None:
    """`turn` is in degrees, and within 45 of facing the viewer."""
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))

    def at(along: float, forward: float, up: float) -> Point:
        return x + along * cos - forward * sin, y + (along * sin + forward * cos) * 0.62 - up

    half, deep = width / 2, 6 + width * 0.17
    eaves, ridge, end = deep * 1.3, deep * 2.5, math.copysign(half, sin)
    footprint = [at(along, forward, 0) for along in (-half, half) for forward in (-deep, deep)]
    cast = shapely.MultiPoint(footprint + [(left + ridge * 0.6, top + 6) for left, top in footprint])
    canvas.flat(cast.convex_hull, SHADOW, 0.42, 2)
    gable = Facade([at(end, -deep, 0), at(end, deep, 0), at(end, deep, eaves), at(end, -deep, eaves)])
    front = Facade([at(-half, deep, 0), at(half, deep, 0), at(half, deep, eaves), at(-half, deep, eaves)])
    for facade, light in ((gable, -0.42 if sin > 0 else 0.1), (front, -0.02 if sin > 0 else -0.18)):
        canvas.patch(facade.corners, lit(wall, light))
        canvas.patch(facade.part(0, 0, 1, 0.14), lit(wall, light - 0.35))
        _ink_round(canvas, facade)
    canvas.patch([*gable.corners[2:], at(end, 0, ridge)], lit(TIMBER, -0.4 if sin > 0 else 0.05))
    canvas.patch(gable.part(0.36, 0.36, 0.64, 0.76), "#2c3440")
    canvas.patch(front.part(0.43, 0, 0.58, 0.66), "#48301c")
    canvas.patch(front.part(0.14, 0.3, 0.28, 0.64), "#344454")
    canvas.patch(front.part(0.72, 0.3, 0.86, 0.64), "#d89c40")
    canvas.patch(front.part(0, 0.68, 1, 1), SHADOW, 0.3)
    top = [at(half + 3, 0, ridge), at(-half - 3, 0, ridge)]
    for side in (-1, 1):
        slope = Facade([at(-half - 3, side * (deep + 3), eaves), at(half + 3, side * (deep + 3), eaves), *top])
        colour = lit(roof, 0.08 if side * sin > 0 else -0.14)
        if roof in (TILE, SLATE):
            courses(canvas, slope, colour, 5, 4)
        else:
            _thatch(canvas, slope, colour, slope.chance())
    canvas.line(top, lit(roof, -0.4), 2.6)
    canvas.line([(left, up - 1) for left, up in top], lit(roof, 0.35), 1.2)
    left, up = at(half * 0.4, 0, ridge)
    canvas.fill(slab(left - 2.5, up - 7, 5, 10), "#d0bca0", "#6c5c50", across=True, ink=INK, ink_width=0.6)


def church(canvas: Canvas, x: float, y: float, dome: str) -> None:
    house(canvas, x + 22, y - 5, 40, 12, SLATE)
    canvas.fill(slab(x - 11, y - 50, 22, 54), "#fcf4dc", "#948c88", across=True, ink=INK)
    canvas.fill(polygon(x - 14, y - 48, x + 14, y - 48, x + 6, y - 57, x - 6, y - 57), lit(dome, -0.2), ink=INK)
    onion = union(ellipse(0, -65, 11, 9), polygon(-8, -70, 8, -70, 2, -77, 0, -84, -2, -77))
    canvas.fill(placed(onion, x, y), lit(dome, 0.35), lit(dome, -0.5), across=True, bevel=2, ink=INK)
    canvas.flat(union(rod(1.6, x, y - 83, x, y - 94), rod(1.6, x - 3.5, y - 90, x + 3.5, y - 90)), "#e8c860")
    canvas.flat(union(rod(6, x, y - 39, x, y - 32), rod(8, x, y - 9, x, y)), "#342c2c")


def haystack(canvas: Canvas, x: float, y: float, size: float) -> None:
    canvas.dot(x + size * 0.7, y, size * 1.3, SHADOW, 0.3, size * 0.4)
    stack = placed(rounded(-10, 0, -8, -10, 0, -19, 8, -10, 10, 0, 0, 3), x, y, size / 10)
    canvas.fill(
        stack, "#f8dc84", "#8c6428", across=True, grain=0.09, texture="upright wood", ink="#54401c", ink_width=0.6
    )


def derrick(canvas: Canvas, x: float, y: float, height: float) -> None:
    canvas.flat(polygon(x - 14, y, x + 14, y + 4, x + height * 0.7, y + 12), "#48608c", 0.22, 1.5)
    canvas.fill(ellipse(x - 6, y + 5, 24, 7), "#141820", "#384058")
    canvas.line([(x - 20, y + 4), (x - 10, y + 2)], "#8c9cc0", 1, 0.8)
    canvas.line([(x + 4, y - 6), (x + 1, y - height)], "#6c6058", 2)
    for side in (-1, 1):
        canvas.line([(x + side * 16, y), (x + side * 4, y - height)], "#6c4c30" if side < 0 else "#30241c", 3.2)
        for painting in range(5):
            low, high = y - height * painting / 5, y - height * (painting + 1) / 5
            below, above = 16 - painting * 2.4, 13.6 - painting * 2.4
            canvas.line([(x + side * below, low), (x - side * above, high), (x + side * above, high)], "#3c3028", 1.4)
    canvas.fill(slab(x - 8, y - height - 4, 16, 5), "#ffffff", "#443428", ink=INK)
    canvas.stroke(ellipse(x, y - height - 8, 4), INK, 1.5)


def tank(canvas: Canvas, x: float, y: float, radius: float, lid: str = SNOWED) -> None:
    canvas.dot(x + radius * 0.7, y + 2, radius * 1.3, SHADOW, 0.25, radius * 0.5)
    top = ellipse(x, y - radius * 1.3, radius, radius * 0.45)
    canvas.fill(
        union(top, ellipse(x, y, radius, radius * 0.45)).convex_hull, "#a08470", "#302c34", across=True, ink=INK
    )
    canvas.fill(top, lid, lit(lid, -0.2), ink=INK, ink_width=0.5)


def fence(canvas: Canvas, x: float, y: float, right: float, down: float) -> None:
    for rail in (3, 7):
        canvas.line([(x, y - rail), (x + right, y + down - rail)], "#70502c", 1.3)
    posts = max(1, int(math.hypot(right, down) / 8))
    for post in range(posts + 1):
        left, foot = x + right * post / posts, y + down * post / posts
        canvas.line([(left, foot), (left, foot - 10)], "#48321c", 1.8)
        canvas.dot(left - 0.3, foot - 9.5, 0.9, "#dcc490")


def boat(canvas: Canvas, x: float, y: float, flip: bool) -> None:
    chance = chance_for("boat", x, y)
    size, sail = chance.uniform(0.8, 1.1), chance.choice(("#f8f0d8", "#e0c898", "#c48c60"))
    rigs = (
        [(polygon(0, -8, 0, -46, 12, -28, 19, -10), sail), (polygon(-3, -8, -3, -38, -17, -8), "#d4c4a0")],
        [(rod(1, 0, -6, 0, -44), TIMBER), (polygon(-13, -12, -9, -34, 11, -42, 16, -26, 14, -11), sail)],
        [(slab(-12, -15, 21, 10), WHITEWASH), (slab(-4, -29, 6, 14), "#584840"), (ellipse(-9, -4, 7), TILE)],
    )
    canvas.flat(polygon(x - 14, y + 5, x + 14, y + 5, x, y + 26), "#e8e4d0", 0.16, 3)
    canvas.stroke(ellipse(x, y + 3, 30 * size, 5) - slab(x - 40, y - 10, 80, 12), "#c4e0e0", 1, 0.3)
    for shape, colour in [(polygon(-21, -5, 23, -7, 14, 4, -15, 4), "#7c5430"), *chance.choice(rigs)]:
        canvas.fill(placed(shape, x, y, size, flip=flip), colour, lit(colour, -0.2), ink=INK, ink_width=0.6)

"""Deep, dark lakes and bright rivers."""

import math

import numpy as np
import shapely

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import ramp
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Shape, ellipse, polygons, scatter, union
from tabletop.scythe.paint.landscape.painting import Painting
from tabletop.scythe.paint.landscape.survey import uneven

LAKE = ("#6c9c9c", "#447888", "#346478", "#2c5870", "#264c68")
RIVER = ("#b4e8f0", "#74ccec", "#58b8e8", "#48a8e0")
SAND = "#ccc098"
BANK = "#28342c"


def lakes(painting: Painting) -> None:
    canvas = painting.canvas
    for hex, lake in painting.survey.lakes.items():
        chance = chance_for("lake", hex)
        water = painting.survey.water & lake.buffer(14)
        canvas.flat(uneven(lake.buffer(6), 2.5, 11), SAND, 0.8, 1.5)
        canvas.flat(water.buffer(1.8), BANK, 0.8)
        canvas.flat(water, LAKE[0])
        for depth in np.linspace(0.06, 1, 14).tolist():
            shelf = uneven(lake.buffer(-2 - 62 * depth**1.7), depth * 7, 17)
            canvas.flat(shelf, ramp(LAKE, depth), 0.8)
        canvas.stroke(lake.buffer(-1.5), "#d8ece4", 1, 0.5)
        for x, y in scatter(chance, lake.buffer(-16), 520):
            length, glint = chance.uniform(3, 13), chance.random() < 0.5
            ripple = [(x - length, y), (x, y - 0.8), (x + length, y)]
            canvas.line(ripple, "#a4ccd4" if glint else "#1c3c54", 1, chance.uniform(0.1, 0.36))
        shallows = lake - lake.buffer(-12) - painting.survey.rivers.buffer(24)
        for x, y in scatter(chance, shallows, 30):
            for _ in range(14):
                left, foot = chance.gauss(x, 6), chance.gauss(y, 2)
                reed = [(left, foot), (left + chance.uniform(-2, 3), foot - chance.uniform(6, 12))]
                canvas.line(reed, chance.choice(("#b4b068", "#748448", "#3c5034")), 1)


def rivers(painting: Painting) -> None:
    """Painted over all that stands near them, since a hidden river would cost a player the game."""
    canvas, survey = painting.canvas, painting.survey
    still = union(*survey.lakes.values())
    for river in polygons(survey.rivers):
        canvas.flat(uneven(river.buffer(6.5), 1.6, 9) - still.buffer(2), SAND, 0.85)
        canvas.flat(river.buffer(2.6) - still, BANK, 0.95)
        running = river - still.buffer(-1)
        for inset, colour in zip((0, 2, 5.5, 10), RIVER, strict=True):
            canvas.flat(river.buffer(-inset) & running, colour)
        _stones(canvas, river, still)
    for corner, out in survey.mouths:
        _mouth(canvas, survey.rivers & ellipse(*corner, math.dist(corner, out)), still)
    for course in shapely.get_parts(survey.courses - still):
        _current(canvas, course)


def _mouth(canvas: Canvas, river: Shape, still: Shape) -> None:
    """The bright water fans out and is lost in the lake."""
    inlet = river & still.boundary
    for reach in range(3, 42, 3):
        canvas.flat(inlet.buffer(reach) & union(still, river.buffer(-2)), RIVER[2], 0.9 / (1 + reach * 0.55))
    canvas.flat(inlet.buffer(5) & river.buffer(-2), RIVER[2], 0.9, 2.5)


def _current(canvas: Canvas, course: Shape) -> None:
    chance = chance_for("current", course.bounds)
    for _ in range(int(course.length / 6)):
        start, right, down = chance.uniform(0, course.length), chance.uniform(-7, 7), chance.uniform(-7, 7)
        points = [course.interpolate(start + along) for along in np.linspace(0, chance.uniform(7, 20), 3)]
        streak = [(point.x + right, point.y + down) for point in points]
        canvas.line(streak, chance.choice(("#e4f8fc", "#b4e4f4", "#3890cc")), 1, chance.uniform(0.3, 0.7))


def _stones(canvas: Canvas, river: Shape, still: Shape) -> None:
    chance, bank = chance_for("stones", river.bounds), river.buffer(4).boundary
    for _ in range(int(bank.length / 26)):
        spot, size = bank.interpolate(chance.random(), normalized=True), chance.uniform(1.6, 3.6)
        if not still.contains(spot):
            canvas.dot(spot.x + 0.8, spot.y + 0.8, size, BANK, 0.8, size * 0.75)
            canvas.dot(spot.x, spot.y, size * 0.85, chance.choice(("#b8b4a4", "#8c8c80", "#6c7c48")), 1, size * 0.6)

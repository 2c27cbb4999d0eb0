"""The wild country round the territories, and the bases camped in it."""

import math

from shapely import affinity

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import lit
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import ellipse, placed, polygon, polygons, scatter, union
from tabletop.scythe.paint.landscape.buildings import fence, tank
from tabletop.scythe.paint.landscape.painting import INK, SHADOW, Painting
from tabletop.scythe.paint.landscape.plot import spaced
from tabletop.scythe.paint.landscape.survey import SHEET, uneven
from tabletop.scythe.paint.landscape.territories import WOODLAND
from tabletop.scythe.paint.landscape.trees import plant
from tabletop.scythe.paint.layout import centre
from tabletop.scythe.rules.content.hexes import Hex

PAD = 100, 65
"""Half the width and height of the paving in the middle of a base."""


def woods(painting: Painting) -> None:
    chance, settled = chance_for("woods"), painting.survey.settled.buffer(16)
    wild = SHEET.buffer(-20) - union(settled, affinity.translate(settled, 0, 26), affinity.translate(settled, 0, 48))
    for x, y in spaced(chance, wild, 13000, 30):
        # Slow waves gather the trees into stands with meadows between.
        stand = math.sin(x / 110 + 2 * math.sin(y / 90)) + math.sin(y / 70 + x / 260)
        if stand > chance.uniform(-2, -0.2):
            plant(
                painting, x, y, chance.uniform(48, 80), "birch" if chance.random() < 0.08 else chance.choice(WOODLAND)
            )


def tracks(painting: Painting) -> None:
    for track in polygons(painting.survey.tracks):
        painting.canvas.flat(track.buffer(2), "#6c5838", 0.45, 3)
        painting.canvas.flat(uneven(track, 1.2, 6), "#ccb88c", 0.9, 1.5)
        painting.canvas.stroke(track.buffer(-8), "#806840", 2, 0.3)
        for x, y in scatter(chance_for("track", track.bounds), track, 900):
            painting.canvas.dot(x, y, 1.5, "#70603c", 0.3, 0.9)


def camp(painting: Painting, base: Hex) -> None:
    chance, (x, y) = chance_for("camp", base), centre(base)
    _pad(painting.canvas, x, y)
    for degrees in range(0, 360, 24):
        angle = math.radians(degrees + chance.uniform(-4, 4))
        left, top = x + 128 * math.cos(angle), y + 84 * math.sin(angle)
        if not painting.has_room(left, top, 20, 26) or painting.survey.territories.intersects(
            ellipse(left, top - 8, 18)
        ):
            continue
        if top < y + 20 and chance.random() < 0.3:
            plant(painting, left, top, chance.uniform(38, 54), chance.choice(WOODLAND))
        elif top < y + 20:
            painting.stand(_tent, left, top, chance.uniform(0.8, 1.1), left > x)
        elif chance.random() < 0.4:
            for barrel in range(3):
                painting.stand(tank, left + barrel * 9 - 9, top + barrel % 2 * 6, 5.5, "#b89460")
        else:
            painting.stand(
                fence,
                left + 17 * math.sin(angle),
                top - 11 * math.cos(angle),
                -34 * math.sin(angle),
                22 * math.cos(angle),
            )


def _pad(canvas: Canvas, x: float, y: float) -> None:
    chance, (wide, tall) = chance_for("pad", x, y), PAD
    stone, pad = "#a89c80", ellipse(x, y, wide, tall)
    canvas.shadow(pad, 3, 6)
    canvas.fill(ellipse(x, y + 4, wide, tall), lit(stone, -0.5), ink=INK)
    canvas.fill(pad, lit(stone, 0.12), lit(stone, -0.12), grain=0.05, bevel=2)
    for inner, outer, count in ((0.3, 0.58, 12), (0.58, 0.84, 18), (0.84, 0.99, 32)):
        for index in range(count):
            angles = [(index + share) * math.tau / count for share in (0, 0.5, 1)]
            rim = [(outer, angle) for angle in angles] + [(inner, angle) for angle in reversed(angles)]
            flag = [(x + wide * out * math.cos(angle), y + tall * out * math.sin(angle)) for out, angle in rim]
            canvas.patch(flag, lit(stone, chance.uniform(-0.25, 0.25)), 0.4)
            canvas.line(flag, INK, 1, 0.4 if outer > 0.9 else 0.16)


def _tent(canvas: Canvas, x: float, y: float, size: float, flip: bool) -> None:
    canvas.flat(ellipse(x + 12, y, 28 * size, 8), SHADOW, 0.4, 2)
    for shape, colour in (
        (polygon(6, -25, -14, -30, -25, -5, -7, 3), "#948c78" if flip else "#f0e4c0"),
        (polygon(-7, 3, 6, -25, 21, 0), "#e4d8b4" if flip else "#a89c84"),
        (polygon(2, 2, 6, -16, 12, 1), "#342820"),
    ):
        canvas.fill(placed(shape, x, y, size, flip=flip), colour, lit(colour, -0.15), ink=INK, ink_width=0.7)

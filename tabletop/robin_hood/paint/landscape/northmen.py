"""What the Northmen have brought ashore, each painted about its own centre."""

import random

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import lit
from tabletop.paint.shapes import curve, ellipse, placed, polygon, rod, rounded, slab, taper, union
from tabletop.robin_hood.paint.landscape.materials import BEAM, WOOD, inked
from tabletop.robin_hood.paint.landscape.painting import INK

MADDER = "#c03830"
SAILCLOTH = "#f4e6c4"
GILT = "#e8b840"


def dragon_ship(canvas: Canvas, chance: random.Random) -> None:
    inked(canvas, ellipse(0, 1, 13, 3.2), "#6c4828", grain=0.1)
    for x in range(-9, 10, 3):
        canvas.line([(x, -1.2), (x - 0.5, 3)], "#c8a068", 0.7)
    inked(canvas, rod(0.8, 0, 2, 0, -15.6), WOOD)
    for x in (-13, 13):
        canvas.line([(0, -15), (x, -2)], "#ecd8a4", 0.18)
    sail = union(polygon(-8, -13.6, 8, -13.6, 8.4, -3, -8, -3), ellipse(0.6, -8, 9, 5.4)) - ellipse(0, -1.6, 8, 2.2)
    inked(canvas, sail, SAILCLOTH, across=True, grain=0.06)
    for seam in (-6.6, -2.2, 2.2, 6.6):
        stripe = curve(2.2, seam, -15, seam + 0.9, -8, seam, -1) & sail.buffer(-0.1)
        canvas.fill(stripe, MADDER, lit(MADDER, -0.25), grain=0.06)
    inked(canvas, rod(0.7, -9, -13.7, 9, -13.7), WOOD)
    stems = [placed(taper(4.2, 1.3, 9.6, 4.2, 13.4, 1, 14.2, -3, 13.6, -7), 0, 0, flip=flip) for flip in (False, True)]
    hull = union(rounded(-13, 1, -7, 2.4, 0, 2.8, 7, 2.4, 13, 1, 10, 6.2, 0, 7.8, -10, 6.2), *stems)
    inked(canvas, hull, "#8c5c30", grain=0.12)
    for down in (0, 1.2, 2.4):
        canvas.flat(curve(0.2, -15, down - 1, -9, down + 3.6, 0, down + 4.6, 9, down + 3.6, 15, down - 1) & hull, BEAM)
    inked(canvas, polygon(12.6, -6.4, 12.2, -10, 13.8, -8.8, 17, -8.2, 15, -7.2, 16.4, -6, 14, -5.8), GILT)
    inked(canvas, curve(0.9, -13.6, -6.6, -13, -8.6, -11.4, -8.2, -12, -7), GILT)
    canvas.dot(14, -7.9, 0.3, INK)
    for step in range(-4, 5):
        boss = step * 2.5, 3.4 - step**2 * 0.06
        inked(canvas, ellipse(*boss, 1.2), (GILT, MADDER, SAILCLOTH)[step % 3])
        canvas.dot(*boss, 0.35, "#48505c")


def war_tent(canvas: Canvas, chance: random.Random) -> None:
    inked(canvas, polygon(-5, -7.5, 5, -8.6, 13, 3.4, 2, 7.8), SAILCLOTH, across=True, grain=0.08)
    for first in (0.2, 0.6):
        ridge = [(-5 + share * 10, -7.5 - share * 1.1) for share in (first, first + 0.2)]
        hem = [(2 + share * 11, 7.8 - share * 4.4) for share in (first + 0.2, first)]
        canvas.patch([*ridge, *hem], MADDER, 0.9)
    inked(canvas, polygon(-12, 6, -5, -7.5, 2, 7.8), "#dcc8a0", grain=0.08)
    canvas.fill(polygon(-7.8, 6.4, -5, -2.6, -1.8, 7.2), "#140e08", "#4a2c14")
    for pole in (rod(0.9, -11.8, 5.8, -3.8, -9.8), rod(0.9, 1.8, 7.4, -6.1, -9.8)):
        inked(canvas, pole, WOOD)
    inked(canvas, union(slab(-8, -10.6, 2.2, 1.1, 0.4), slab(-4.1, -10.6, 2.2, 1.1, 0.4)), GILT)

"""The folding screen that hides a hand."""

import random

from PIL import Image

from tabletop.hasha.paint import nature
from tabletop.hasha.paint.ink_brush import InkBrush, band
from tabletop.hasha.paint.ornament import cloud, lattice
from tabletop.hasha.paint.palette import GOLD, INK, IVORY, PANEL, RED
from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import lit
from tabletop.paint.shapes import ellipse, slab

WIDTH, HEIGHT, LEAF = 1200, 600, 200
FOLD = 26
"""How much shorter a leaf looks at its far edge, at the top and at the bottom."""


def screen() -> Image.Image:
    flat, folded = _unfolded(), Image.new("RGBA", (WIDTH * 2, HEIGHT * 2))
    width, height = LEAF * 2, HEIGHT * 2
    for index in range(WIDTH // LEAF):
        leaf = flat.crop((index * width, 0, (index + 1) * width, height))
        left, right = (FOLD * 2, 0) if index % 2 else (0, FOLD * 2)
        corners = 0, -left, 0, height + left, width, height + right, width, -right
        folded.paste(
            leaf.transform(leaf.size, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC), (index * width, 0)
        )
    return folded.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)


def _unfolded() -> Image.Image:
    canvas = Canvas((0, 0, WIDTH, HEIGHT), 2)
    brush, whole = InkBrush(canvas, 1), slab(0, 0, WIDTH, HEIGHT)
    canvas.fill(whole, "#e8c878", "#c89c48", grain=0.04)
    chance = random.Random(1)
    for x, y in lattice(whole, 66, 66):
        canvas.flat(slab(x, y, 65, 65), "#fff0b8", chance.uniform(0.02, 0.22))
    brush.wash(ellipse(700, 140, 66), RED, "#d87848", None)
    for x, half, height in ((520, 150, 190), (850, 170, 230), (690, 120, 130)):
        nature.mountain(canvas, (x, 440), half, height, 0.45, mist="#dcb868")
    stream = brush.wash("1200 440!, 900 470, 640 450, 560 480, 700 520, 520 600!, 1200 600!", "#2c5484", ink=GOLD)
    for y in range(462, 600, 16):
        ripple = ", ".join(f"{x} {y + (x // 40 + y // 16) % 2 * 8}" for x in range(480, 1240, 40))
        brush.within(stream).flat(band(ripple, 1.2), GOLD, 0.7)
    for bank in ("0 500!, 160 490, 340 540, 440 600!, 0 600!", "1200 500!, 1080 510, 960 600!, 1200 600!"):
        brush.wash(bank, "#4c8458", "#245040")
    for x, y, size, side in ((470, 100, 1.5, 1), (820, 200, 1.2, -1)):
        cloud(brush.at(x, y, size, wide=side), IVORY)
    nature.tree(brush.at(150, 550, 6.2), 1)
    nature.tree(brush.at(1090, 560, 4.6, wide=-1), 2)
    nature.crane(brush.at(440, 552, 1.1, wide=-1))
    nature.crane(brush.at(690, 556, 1.05))
    nature.crane(brush.at(935, 556, 0.8), stooping=True)
    brush.flat(whole - whole.buffer(-24), "#34483c")
    brush.edge(whole.buffer(-24), lit(GOLD, 0.3), 2)
    brush.flat(whole - whole.buffer(-11), PANEL)
    for index, x in enumerate(range(0, WIDTH, LEAF)):
        canvas.flat(slab(x, 0, LEAF, HEIGHT), "#301808", 0 if index % 2 else 0.15)
        canvas.line([(x, 0), (x, HEIGHT)], INK, 2, 0.6)
        for y in (1, HEIGHT - 10):
            brush.gild(slab(x, y, 18, 9) | slab(x + LEAF - 18, y, 18, 9))
    return canvas.finish(1)

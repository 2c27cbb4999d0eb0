"""The cards, the power dial and the empty place for a star, painted in pixels."""

import random

from PIL import Image

from tabletop.paint.canvas import OVERSAMPLING, Canvas
from tabletop.paint.colour import lit
from tabletop.paint.shapes import (
    around,
    blob,
    ellipse,
    mirrored,
    outline,
    placed,
    polygon,
    ring,
    rod,
    rounded,
    slab,
    star,
    taper,
    union,
)
from tabletop.scythe.paint.pieces import signs
from tabletop.scythe.paint.pieces.drawing import Size, cast, moved, paint, printed, sheet
from tabletop.scythe.paint.pieces.goods import BOLT
from tabletop.scythe.paint.pieces.palette import BRASS, CREAM, GOLD, INK, IRON, PAPER, WAX

CURL = union(
    taper(3.4, 1.4, 3, 3, 14, 4, 24, 2, 30, 6, 27, 10, 23, 8),
    taper(3.4, 1.4, 3, 3, 4, 14, 2, 24, 6, 30, 10, 27, 8, 23),
    rounded(4, 4, 13, 7, 18, 18, 7, 13),
)


def _card(size: Size, colour: str, frame: str) -> Canvas:
    """A framed card with 0,0 at its centre."""
    x, y = size[0] / 2, size[1] / 2
    canvas = Canvas((-x, -y, x, y), OVERSAMPLING)
    card = slab(2 - x, 2 - y, size[0] - 4, size[1] - 4, 13)
    canvas.fill(
        card, lit(colour, 0.14), lit(colour, -0.04), pool=0.22, pool_width=14, bevel=1.2, ink=INK, ink_width=1.8
    )
    curls = mirrored(placed(CURL, 21 - x, 21 - y, 1.15))
    canvas.flat(union(outline(card.buffer(-9), 4), outline(card.buffer(-15), 1.2), around(curls, 2)), frame)
    return canvas


def combat_card(size: Size) -> Image.Image:
    canvas = _card(size, "#e8b83c", "#6c4014")
    canvas.flat(around(polygon(0, 0, -11, -170, 11, -170), 24).intersection(slab(-84, -124, 168, 248)), CREAM, 0.16)
    canvas.flat(ellipse(0, 0, 58, 70), "#fcecb0", 0.7, blur=14)
    canvas.flat(placed(BOLT, -3, 0, 1.8), "#c88820", 0.22)
    canvas.flat(around(union(star(0, -108, 11, 4, 0.4), mirrored(taper(3, 1, 16, -108, 36, -108))), 2), "#6c4014")
    return canvas.finish(OVERSAMPLING)


def combat_back(size: Size) -> Image.Image:
    canvas = _card(size, "#5c3c1c", "#e0b448")
    canvas.flat(around(polygon(0, 0, -11, -170, 11, -170), 24).intersection(slab(-84, -124, 168, 248)), GOLD, 0.16)
    boss = [
        cast(GOLD, star(0, 0, 76, 16, 0.85)),
        cast("#342418", ellipse(0, 0, 58)),
        *moved(signs.combat(), 0, 2, 0.82),
    ]
    paint(canvas, [*boss, cast(GOLD, around(placed(BOLT, 0, -101, 0.32), 2))], line=1.4, bevel=1.6)
    return canvas.finish(OVERSAMPLING)


def objective_back(size: Size) -> Image.Image:
    canvas = _card(size, "#dcc8a0", "#8c7448")
    flap = polygon(-97, -124, -86, -137, 86, -137, 97, -124, 97, -52, 0, 4, -97, -52)
    canvas.shadow(flap.buffer(-4), 0, 7, 2.5, 0.45)
    canvas.fill(flap, PAPER, "#d4bc8c", pool=0.14, bevel=1, ink="#6c5430")
    canvas.flat(outline(flap.buffer(-10), 1.6), "#8c7448")
    canvas.flat(union(rod(3, -44, 84, 44, 84), rod(3, -30, 98, 30, 98)), "#8c7448", 0.7)
    seal = [
        cast("#b09060", rod(3.5, 0, -136, 0, 0), rod(3.5, -96, 0, 96, 0)),
        cast("#7c2420", mirrored(polygon(0, 8, 18, 0, 40, 60, 27, 56, 20, 68))),
        cast(WAX, blob(random.Random(3), 0, 0, 40, 39, 0.08)),
        printed("#701c18", ellipse(0, 0, 28)),
        cast("#c84838", star(0, 1, 23), ring(0, 0, 28, 3)),
    ]
    paint(canvas, seal, line=0.8, bevel=2)
    return canvas.finish(OVERSAMPLING)


def dial(size: Size) -> Image.Image:
    canvas = sheet(size)
    teeth = around(polygon(-11, -140, -8, -156, 8, -156, 11, -140), 24)
    layers = [
        cast(IRON, ellipse(0, 0, 146), teeth),
        cast(BRASS, ellipse(0, 0, 138)),
        printed("#5c4018", around(rod(1.8, 0, -131, 0, -123), 64), ring(0, 0, 120, 1.4)),
        cast("#7c3420", ellipse(0, 0, 116)),
        cast("#f49c3c", around(placed(BOLT, 0, -103, 0.2), 8)),
        cast(BRASS, placed(around(ellipse(0, -103, 4.5), 8), 0, 0, turn=22.5)),
        cast(BRASS, ellipse(0, 0, 90)),
        cast(CREAM, polygon(-13, -152, 13, -152, 0, -120)),
    ]
    x, y, scale = size[0] / 2, size[1] / 2, size[0] / 320
    paint(canvas, moved(layers, x, y, scale), line=1.4, bevel=2.4)
    canvas.fill(ellipse(x, y, 82 * scale), "#181a1c", "#2c3032", bevel=-4, relief=0.5, ink=INK, ink_width=1.4)
    return canvas.finish(OVERSAMPLING)


def empty_star(size: Size) -> Image.Image:
    canvas = sheet(size)
    shape = star(size[0] / 2, size[1] * 0.545, size[0] * 0.47, 5, 0.5)
    canvas.flat(shape, INK, 0.2)
    canvas.flat(outline(shape, 6), "#a08c60", 0.75)
    return canvas.finish(OVERSAMPLING)

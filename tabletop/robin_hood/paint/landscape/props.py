"""The small things that make a place look lived in, each painted about its own centre."""

import random
from collections.abc import Callable

from PIL import Image
from shapely import affinity

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import lit
from tabletop.paint.facades import upright
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import blob, ellipse, polygon, rod, rounded, slab, union
from tabletop.robin_hood.paint.landscape import northmen
from tabletop.robin_hood.paint.landscape.enclosures import rocks
from tabletop.robin_hood.paint.landscape.materials import BEAM, WOOD, courses, inked, ivy, rock, wheel
from tabletop.robin_hood.paint.landscape.mill_wheel import mill_wheel
from tabletop.robin_hood.paint.landscape.painting import INK, Cutout, Painting, sprinkle
from tabletop.robin_hood.paint.landscape.seasons import snow
from tabletop.robin_hood.rules.schema.scenery import Prop

REACH = 18
"""No prop reaches farther from its centre."""
SNOWLESS = ("dragon-ship", "kiln", "mill-wheel", "washing")
DEEP_SNOW = {"haystack": 5.5, "stall": 4.5, "tent": 4, "war-tent": 3.5, "boulder": 3.5, "logs": 3, "stump": 3.2}
"""Millimetres, where the snow lies deeper than usual."""


def prop(painting: Painting, prop: Prop) -> list[Cutout]:
    shape = prop.shape(painting.map.shapes)
    if prop.picture not in PAINTERS or prop.picture not in painting.map.shapes or shape.is_empty:
        return rocks(painting, shape & painting.surround, chance_for(prop))
    picture = prop_picture(prop.picture, painting.scale * prop.scale, chance_for(prop))
    if painting.snowy and prop.picture not in SNOWLESS:
        picture = snow.capped(picture, painting.scale * prop.scale * DEEP_SNOW.get(prop.picture, 2))
    x, y = prop.at
    corner = round(x * painting.scale - picture.width / 2), round(y * painting.scale - picture.height / 2)
    return [Cutout(picture, corner, shape.bounds[3])]


def prop_picture(name: str, scale: float, chance: random.Random) -> Image.Image:
    canvas = Canvas((-REACH, -REACH, REACH, REACH), scale * 2)
    PAINTERS[name](canvas, chance)
    return canvas.finish()


def _anvil(canvas: Canvas, chance: random.Random) -> None:
    inked(canvas, slab(-3.6, -0.5, 7.2, 5.5, 1.2), "#7a5630", across=True, grain=0.12)
    inked(canvas, ellipse(0, 0, 3.6, 1.4), "#d0ac70")
    inked(canvas, polygon(-5.5, -4.4, 4, -4.6, 4, -2.6, 2, -1.8, 2.8, 0.3, -2.4, 0.3, -1.8, -2, -3.4, -2.6), "#5c6470")
    canvas.line([(-4.6, -4.1), (3.8, -4.3)], "#d8e0e8", 0.5)
    canvas.line([(-0.5, -4.5), (2, -4.6)], "#ff8830", 0.7)


def _barrels(canvas: Canvas, chance: random.Random) -> None:
    for x, y in ((-3.4, -1.5), (3, -1.8), (-0.2, 1.8)):
        inked(canvas, slab(x - 3, y - 3, 6, 7, 2), lit(WOOD, chance.uniform(-0.2, 0)), across=True, grain=0.1)
        for down in (-0.6, 2):
            canvas.line(
                [(x - 3, y + down), (x - 1, y + down + 0.7), (x + 1, y + down + 0.7), (x + 3, y + down)], INK, 0.4
            )
        inked(canvas, ellipse(x, y - 2.4, 2.6, 1.4), "#c8a068")


def _boulder(canvas: Canvas, chance: random.Random) -> None:
    # The same stone every time, so that one outline fits it.
    stone = chance_for("boulder")
    rock(canvas, stone, -0.8, -0.4, 5.4)
    rock(canvas, stone, 3.8, 2.4, 2.8)


def _broken_wall(canvas: Canvas, chance: random.Random) -> None:
    for step, height in enumerate((13, 18, 20, 20, 17, 11, 8, 9, 5)):
        left = -15 + step * 3.3
        pier = upright((left, 9), (left + 3.3, 9), height)
        courses(canvas, chance, pier, "#b8b49c", (3.2, 2))
        inked(canvas, slab(left, 7.6 - height, 3.3, 1.6), "#d8d4b8")
    window = union(ellipse(-7, -3, 2.4, 3.6), slab(-9.4, -3, 4.8, 6))
    canvas.fill(window, "#0c1a1c", "#1c342c", ink="#e0dcc0", ink_width=0.7)
    for across in (0.1, 0.5, 0.8):
        ivy(canvas, chance, upright((-15, 9), (14, 9), 14 - across * 8), across)


def _cart(canvas: Canvas, chance: random.Random) -> None:
    for x in (-5.5, -1, 3.5):
        inked(canvas, blob(chance, x, -3.4, 2.8, 2.7, 0.05), "#e4d4a8")
    courses(canvas, chance, upright((-9, 3), (8, 3), 5.5), WOOD, (20, 1.7))
    inked(canvas, rod(0.9, 7, 1.5, 11, 3), WOOD)
    for x in (-4.6, 3.8):
        wheel(canvas, x, 3, 3.6, "#7a5630")


def _haystack(canvas: Canvas, chance: random.Random) -> None:
    stack = rounded(-7, 5, -5.6, -2, 0, -7.6, 5.6, -2, 7, 5, 0, 7.2)
    inked(canvas, stack, "#d8ac48", across=True)
    for x, y in sprinkle(chance, stack.buffer(-0.8), 0.55):
        straw = [(x, y - 0.6), (x * 1.08, y + 0.9)]
        canvas.line(straw, lit("#dcb04c", chance.uniform(-0.2, 0.3) - x / 24 - y / 50), 0.2)
    canvas.line([(0, -6.5), (0, -9)], BEAM, 0.6)


def _headstone(canvas: Canvas, chance: random.Random) -> None:
    inked(canvas, union(ellipse(0, -1.6, 2.6), slab(-2.6, -1.6, 5.2, 5.6)), "#bcc0b4", across=True, grain=0.1)
    canvas.line([(0, -2.6), (0, 1.6)], "#4a504c", 0.45)
    canvas.line([(-1.3, -1.2), (1.3, -1.2)], "#4a504c", 0.45)


def _kiln(canvas: Canvas, chance: random.Random) -> None:
    mound = rounded(-12, 4, -8, -4, 0, -8, 8, -4, 12, 4, 0, 8.6)
    inked(canvas, mound, "#6c5840", across=True, grain=0.15)
    for x, y in sprinkle(chance, mound.buffer(-1.2), 1.3):
        turf = lit(chance.choice(["#5c6c34", "#74603c", "#48402c"]), chance.uniform(-0.1, 0.15) - x / 40 - y / 50)
        canvas.dot(x, y, 1.1, turf, tall=0.65)
    for x, y in ((0, -6), (-6, 4.5), (0, 6), (6, 4.5)):
        canvas.dot(x, y, 1.6, INK, tall=1.1)
        canvas.dot(x, y + 0.2, 0.9, "#ff9038", tall=0.55)


def _logs(canvas: Canvas, chance: random.Random) -> None:
    for x, y in ((5, -0.4), (3.5, 3), (4.4, -3)):
        inked(canvas, rod(3.8, x - 11, y + 0.8, x + 3, y - 0.8), "#74522e", grain=0.16)
        inked(canvas, ellipse(x - 11.4, y + 0.8, 1.6, 1.9), "#e8c888")
        canvas.stroke(ellipse(x - 11.4, y + 0.8, 0.7, 0.9), "#9a7040", 0.2)


def _stall(canvas: Canvas, chance: random.Random) -> None:
    canvas.flat(slab(-8, -3, 16, 7), "#30241c")
    courses(canvas, chance, upright((-8.5, 9), (8.5, 9), 4.6), WOOD, (2.2, 10))
    for step in range(14):
        ware = ("#d84430", "#e8b840", "#88b048", "#ece0c0")[step // 4]
        inked(canvas, ellipse(-7 + step * 1.08, 3.6 - step % 2 * 1.1, 0.9), ware)
    for x in (-8.2, 8.2):
        inked(canvas, rod(0.8, x, -3, x, 8.8), WOOD)
    cloth = chance.choice(["#c03830", "#3468b0"])
    for step in range(7):
        left = -9.45 + step * 2.7
        stripe = polygon(left * 0.85, -9, (left + 2.7) * 0.85, -9, left + 2.7, -1.6, left, -1.6)
        inked(canvas, union(stripe, ellipse(left + 1.35, -1.6, 1.35)), "#fff4dc" if step % 2 else cloth)


def _standing_stone(canvas: Canvas, chance: random.Random) -> None:
    stone = polygon(-3.4, 5.8, -3, 0, -3.2, -4.6, -1, -7.2, 2.2, -6, 2.8, -1.5, 3.5, 5.4, 0.8, 6.8).buffer(0.2)
    canvas.fill(stone, "#b8c4b0", "#687c74", grain=0.12, bevel=0.4, ink=INK, ink_width=0.25)
    canvas.flat(stone & polygon(0.6, -8, 5, -8, 5, 8, 0.8, 8, 1.2, 0, 0.2, -4.6), "#1c2c3c", 0.5)
    for x, y in sprinkle(chance, stone.buffer(-0.7), 1.6):
        canvas.dot(x, y, chance.uniform(0.2, 0.6), "#6c8c3c" if y > 2 else "#dcd8a0", 0.6)
    canvas.line([(-2.8, chance.uniform(-3, 1)), (-1.2, -1), (-0.6, chance.uniform(0, 3))], "#3c4848", 0.25)


def _stump(canvas: Canvas, chance: random.Random) -> None:
    inked(canvas, polygon(-3.4, -2, 3.4, -2, 3.8, 1.6, 5.2, 3.6, 0.6, 4.4, -5, 3.6, -3.7, 1.4), "#74522e", True, 0.16)
    inked(canvas, ellipse(0, -2, 3.5, 2), "#e8c888")
    for radius in (1, 2.2):
        canvas.stroke(ellipse(0, -2, radius, radius * 0.55), "#9a7040", 0.2)


def _tent(canvas: Canvas, chance: random.Random) -> None:
    inked(canvas, polygon(-5, -7.5, 5, -8.6, 13, 3.4, 2, 7.8), "#8c9860", across=True, grain=0.08)
    for share in (0.33, 0.66):
        canvas.line([(-5 + share * 10, -7.5 - share), (2 + share * 11, 7.8 - share * 4.4)], "#485030", 0.25)
    inked(canvas, affinity.rotate(slab(4, -1, 3, 2.6), -18), "#b89058")
    inked(canvas, polygon(-12, 6, -5, -7.5, 2, 7.8), "#e0c488", grain=0.08)
    canvas.fill(polygon(-7.8, 6.4, -5, -2.6, -1.8, 7.2), "#140e08", "#4a2c14")
    canvas.line([(-5.6, -7.5), (5.6, -8.7)], BEAM, 0.7)


def _washing(canvas: Canvas, chance: random.Random) -> None:
    for left, colour in ((-10, "#fff8e8"), (-3.3, "#88a8d0"), (3.4, "#f0dcb8")):
        hem = 4.4 - abs(left + 1) / 5
        inked(
            canvas,
            polygon(left + 0.3, -4.2, left + 6.3, -4.2, left + 6.8, hem, left + 3, hem + 0.8, left + 0.7, hem),
            colour,
        )
        for fold in (2, 4.4):
            canvas.line([(left + fold, -3.6), (left + fold + 0.4, hem)], lit(colour, -0.3), 0.3, 0.6)
    canvas.line([(-10.6, -4.2), (10.6, -4.2)], BEAM, 0.35)
    for x in (-10.6, 10.6):
        inked(canvas, rod(0.9, x, -5, x, 5), WOOD)


PAINTERS: dict[str, Callable[[Canvas, random.Random], None]] = {
    "anvil": _anvil,
    "barrels": _barrels,
    "boulder": _boulder,
    "broken-wall": _broken_wall,
    "cart": _cart,
    "dragon-ship": northmen.dragon_ship,
    "haystack": _haystack,
    "headstone": _headstone,
    "kiln": _kiln,
    "logs": _logs,
    "mill-wheel": mill_wheel,
    "stall": _stall,
    "standing-stone": _standing_stone,
    "stump": _stump,
    "tent": _tent,
    "war-tent": northmen.war_tent,
    "washing": _washing,
}

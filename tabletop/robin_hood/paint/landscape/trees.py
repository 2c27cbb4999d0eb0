"""Oaks, pines and thickets, packed so that their crowns end where the forest's outline does."""

import functools
import math
import random
from dataclasses import replace

import numpy as np
import shapely
from PIL import Image, ImageDraw

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import mix, ramp, rgba
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Shape, ellipse, taper, union
from tabletop.robin_hood.paint.landscape.painting import Cutout, Painting, pack, sprinkle, tinted
from tabletop.robin_hood.paint.landscape.seasons import snow
from tabletop.robin_hood.rules.schema.scenery import BUSH, Forest, Tree

FOLIAGE = {
    "green": ("#0a1c20", "#14362c", "#2c5a30", "#5c8a36", "#a9be4e", "#e6e48a"),
    "dark": ("#081a20", "#10302e", "#1f4e38", "#42773f", "#86aa52", "#cad884"),
    "golden": ("#0e1c1c", "#223a24", "#4a6428", "#869630", "#c8c04a", "#f4e68c"),
    "apple": ("#10241c", "#24482c", "#487c34", "#7cac44", "#b8d468", "#ecf0a0"),
    "autumn": ("#1a1a1c", "#3e2e1e", "#7c4e20", "#bc7e28", "#e6b246", "#fae08e"),
    "fresh": ("#0c2420", "#1c4c30", "#3c8438", "#74b844", "#b4e060", "#ecfaa8"),
    "lime": ("#10281c", "#2c5428", "#5c9030", "#9cc83c", "#d4ec64", "#fafcb4"),
    "blossom": ("#14281c", "#34542c", "#a86880", "#ec9cb8", "#ffd4e0", "#fffafa"),
    "may": ("#10281c", "#28542c", "#5c9448", "#d0e0b0", "#faf8e8", "#ffffff"),
    "yellow": ("#1c1c18", "#4c3c1c", "#94701c", "#d4a828", "#f4d448", "#fff4a0"),
    "russet": ("#18141c", "#38201c", "#70341c", "#ac5820", "#dc8c38", "#f8c878"),
    "scarlet": ("#1c1018", "#44161c", "#84201c", "#c43c24", "#ec7438", "#ffbc78"),
    "holly": ("#0c141c", "#142428", "#203c38", "#385c4c", "#6c8c7c", "#b8ccc4"),
}
RADII = ((24, 31), (18, 23), (13, 17), (8.5, 12), (4.5, 7))
MODEL_RADII = (5, 10, 17, 26)
"""Crowns are painted at these radii and resized, so that leaves are about the same size on every tree."""
MODEL_SCALE = 7
LEEWAY = 1.8
"""A ragged crown falls short of its circle, so the circle may pass the forest's edge by this much."""
CROWN_LIFT = 0.19
"""How far a trunk raises its crown, in radii."""
REACH = 1.4
"""Half a model's sheet, in radii."""


def forest(painting: Painting, wood: Forest) -> list[Cutout]:
    shape, chance = wood.shape() & painting.surround, chance_for(wood)
    if shape.is_empty:
        return []
    outside = (painting.board - painting.forest) & shape.buffer(60)
    cutouts = [_undergrowth(painting, shape, chance)]
    for x, y, radius in pack(chance, shape, outside.buffer(-LEEWAY), RADII, crowding=0.66):
        inward = 0 if outside.is_empty else outside.distance(shapely.Point(x, y))
        cutouts.append(_forest_tree(painting, x, y, radius, inward))
    return cutouts


def lone_tree(painting: Painting, tree: Tree) -> list[Cutout]:
    chance, (x, y) = chance_for(tree), tree.at
    model = _broadleaf(painting, tree.leaves, tree.radius, chance.randrange(4))
    crown = _planted(painting, model, x, y + tree.radius * (CROWN_LIFT if tree.has_trunk else 0.05), tree.radius * 0.95)
    return [replace(_undergrowth(painting, tree.shape(), chance, tree.leaves), depth=crown.depth), crown]


def bough(painting: Painting, x: float, y: float, radius: float) -> Cutout:
    return _planted(painting, _broadleaf(painting, "green", radius, chance_for(x, y).randrange(4)), x, y, radius)


def _forest_tree(painting: Painting, x: float, y: float, radius: float, inward: float) -> Cutout:
    chance = chance_for(x, y)
    # Slow waves across the board gather the kinds of tree into stands.
    stand = math.sin(x / 47 + 2 * math.sin(y / 61)) * 0.6 + chance.uniform(-0.8, 0.8)
    leaves = "golden" if stand > 0.65 else "green" if stand > -0.35 else "dark"
    if 11 < radius < 22 and chance.random() < 0.1:
        leaves = "autumn"
    if radius > 13 and leaves == "dark" and chance.random() < 0.5:
        model = _pine(chance.randrange(4), painting.snowy)
    elif painting.snowy and 8 < radius < 24 and stand < 0.1:
        model = _pine(chance.randrange(4), snowy=True)
    else:
        model = _broadleaf(painting, leaves, radius, chance.randrange(4), chance_for(y, x).random())
    light = chance.uniform(0.94, 1.08) * max(0.8, 1.08 - inward / 220) * (0.82 if radius < 8 else 1)
    # The forest is the backdrop to all that is built in it, and its tall trees stand over its bushes.
    return replace(_planted(painting, model, x, y, radius, light), depth=y + radius * 1.7 - 2 * painting.height - 200)


def _broadleaf(painting: Painting, leaves: str, radius: float, variant: int, luck: float = 1) -> Image.Image:
    """The model of a tree with these leaves in summer. Its `luck`, from 0 to 1, may make it one of the rarer kinds."""
    season, size = painting.season, _model_radius(radius)
    if season == "winter" and size > BUSH:
        return _bare_oak(size, variant)
    foliage = painting.palette.foliage.get(leaves, leaves)
    if season == "spring" and radius < 22 and luck < 0.2:
        foliage = "may" if luck < 0.12 else "blossom"
    elif season == "autumn" and luck < 0.26:
        foliage = "golden" if luck < 0.16 else "scarlet"
    return _oak(foliage, size, variant, fruit=leaves == "apple" and season in ("summer", "autumn"))


def _model_radius(radius: float) -> int:
    return min(MODEL_RADII, key=lambda model: abs(model - radius))


def _planted(painting: Painting, model: Image.Image, x: float, y: float, radius: float, light: float = 1) -> Cutout:
    side = max(1, round(2 * REACH * radius * painting.scale))
    picture = tinted(model.resize((side, side), Image.Resampling.BICUBIC), light**1.25, light, light**0.7)
    box = picture.getbbox() or (0, 0, side, side)
    corner = round(x * painting.scale - side / 2) + box[0], round(y * painting.scale - side / 2) + box[1]
    return Cutout(picture.crop(box), corner, y + radius * 0.9)


def _undergrowth(painting: Painting, shape: Shape, chance: random.Random, leaves: str = "green") -> Cutout:
    """Dark leaves under the trees, so that no gap between two crowns looks like a way through."""
    canvas = painting.canvas(shape)
    canvas.flat(shape.buffer(-0.4), "#0a1c1e")
    brambles = _Leaves(canvas, painting.palette.foliage.get(leaves, leaves))
    rim = shape.buffer(-0.5) - shape.buffer(-4.5)
    for ground, spacing, brightest in ((shape.buffer(-3), 3, 0.28), (rim, 1.1, 0.6)):
        for x, y in sprinkle(chance, ground, spacing):
            brambles.leaf(x, y, chance.uniform(0.8, 1.5), chance.uniform(0, 7), chance.uniform(0.1, brightest))
    for x, y in sprinkle(chance, shape.buffer(-1.5), 3.4) if painting.snowy else ():
        brambles.snow(chance, x, y, chance.uniform(0.6, 1.5), chance.uniform(0, 0.3))
    brambles.lay()
    return painting.cutout(canvas, -math.inf)


@functools.cache
def _shades(leaves: str) -> list[tuple[int, int, int, int]]:
    return [rgba(colour) for colour in ramp(FOLIAGE[leaves], np.linspace(0, 1, 64))]


def _shade(leaves: str, light: float) -> tuple[int, int, int]:
    return _shades(leaves)[max(0, min(63, int(light * 63)))][:3]


class _Leaves:
    """Opaque dabs on a sheet of their own. A forest takes a quarter of a million, too many for `Canvas.patch`."""

    def __init__(self, canvas: Canvas, leaves: str) -> None:
        self._canvas, self._leaves = canvas, leaves
        self._sheet = Image.new("RGBA", canvas.size)
        self._pen = ImageDraw.Draw(self._sheet)

    def leaf(self, x: float, y: float, length: float, angle: float, light: float) -> None:
        box, scale = self._canvas.box, self._canvas.scale
        x, y = (x - box[0]) * scale, (y - box[1]) * scale
        right, down = math.cos(angle) * length * scale, math.sin(angle) * length * scale * 0.8
        sideways, upways = down * 0.65, right * 0.6
        corners = [(x - right, y - down), (x - sideways, y + upways), (x + right, y + down), (x + sideways, y - upways)]
        self._pen.polygon(corners, _shade(self._leaves, light))

    def snow(self, chance: random.Random, x: float, y: float, size: float, light: float) -> None:
        """A cushion on top of a clump."""
        box, scale = self._canvas.box, self._canvas.scale
        lumps = [(x + chance.uniform(-0.55, 0.45) * size, y - chance.uniform(0.2, 0.55) * size) for _ in range(4)]
        for down, colour in ((0.14, "#8094c0"), (0, mix(snow.SHADED_SNOW, snow.SNOW, min(1, light * 1.6)))):
            for left, top in lumps:
                left, top, wide = (left - box[0]) * scale, (top + down * size - box[1]) * scale, size * scale * 0.42
                self._pen.ellipse((left - wide, top - wide * 0.55, left + wide, top + wide * 0.55), rgba(colour))

    def lay(self) -> None:
        self._canvas.paste(self._sheet, *self._canvas.box[:2])


def _model_sheet(radius: float) -> Canvas:
    return Canvas((-REACH * radius, -REACH * radius, REACH * radius, REACH * radius), MODEL_SCALE)


@functools.cache
def _oak(leaves: str, radius: int, variant: int, fruit: bool) -> Image.Image:
    """Clumps of leaves on a ring of boughs, each lit by its height and by the way it faces."""
    chance, canvas = chance_for(leaves, radius, variant), _model_sheet(radius)
    has_trunk = radius > BUSH
    lift, squash = (-CROWN_LIFT, 0.4) if has_trunk else (-0.03, 0.5)
    canvas.flat(ellipse(radius * 0.1, radius * 0.16, radius * 0.85, radius * 0.8), "#04101a", 0.48, radius * 0.09)
    if has_trunk:
        _trunk(canvas, radius)
    boughs = [(0.0, -0.12, 0.62)] * 2
    start = chance.random()
    for turn in range(7):
        angle, out = start + turn * math.tau / 7, chance.uniform(0.88, 1.12)
        boughs.append((0.54 * math.cos(angle) * out, squash * math.sin(angle) * out, chance.uniform(0.3, 0.42)))
    clumps = []
    for index, (x, y, size) in enumerate(boughs):
        for _ in range(3 + radius // 5):
            angle, out = chance.uniform(0, math.tau), math.sqrt(chance.random()) * 0.85
            right, down = out * math.cos(angle), out * math.sin(angle)
            height = math.sqrt(1 - out**2) * size + (0.12 if index < 2 else y * 0.3)
            clumps.append((height, x + right * size, y + down * size, -0.13 * right - 0.17 * down))
    crown = _Leaves(canvas, leaves)
    for height, x, y, facing in sorted(clumps):
        size = radius * chance.uniform(0.15, 0.22) + 0.55
        light = 0.33 + height * 0.28 - x * 0.15 - y * 0.2 + facing
        _clump(crown, chance, x * radius, (y + lift) * radius, size, light)
        if leaves == "holly" and light > 0.3:
            crown.snow(chance, x * radius, (y + lift) * radius, size, light)
    crown.lay()
    if fruit:
        _apples(canvas, chance, ellipse(0, lift * radius, radius * 0.85, radius * 0.62))
    return canvas.finish(1)


@functools.cache
def _bare_oak(radius: int, variant: int) -> Image.Image:
    canvas = _model_sheet(radius)
    canvas.flat(ellipse(radius * 0.1, radius * 0.16, radius * 0.85, radius * 0.8), "#04101a", 0.4, radius * 0.09)
    snow.bare_crown(canvas, chance_for("bare", radius, variant), radius, -CROWN_LIFT)
    # The crown hides nothing in winter, so the trunk is cut off where the boughs begin.
    _trunk(canvas, radius, top=0.42)
    return canvas.finish(1)


def _apples(canvas: Canvas, chance: random.Random, crown: Shape) -> None:
    for x, y, _ in pack(chance, crown, shapely.Polygon(), [(2, 2.8)], crowding=1):
        canvas.dot(x + 0.2, y + 0.3, 1.35, "#30140c", 0.7)
        canvas.dot(x, y, 1.15, "#e03c28")
        canvas.dot(x - 0.35, y - 0.4, 0.4, "#ffc898")


def _clump(crown: _Leaves, chance: random.Random, x: float, y: float, size: float, light: float) -> None:
    count = int(10 + size**2 * 5.5)
    for index in range(count):
        angle, out = chance.uniform(0, math.tau), math.sqrt(chance.random())
        right, down, length = out * math.cos(angle), out * math.sin(angle), chance.uniform(0.6, 1.1)
        if index < count * 0.3:
            right, down, length, shade = right + 0.12, down * 0.9 + 0.3, length * 1.4, light * 0.45
        else:
            glint = 0.1 if index > count * 0.83 and down < 0 else 0
            down, shade = down - 0.08, light - 0.1 * right - 0.2 * down + chance.uniform(-0.06, 0.06) + glint
        turn = angle + chance.uniform(-0.8, 0.8)
        crown.leaf(x + right * size * 1.1, y + down * size * 0.85, length, turn, shade)


def _trunk(canvas: Canvas, radius: float, top: float = 0) -> None:
    roots = [taper(0.14, 0.03, 0, 0.7, side * 0.12, 0.88, side * 0.27, 0.95) for side in (-1, 0.2, 1)]
    trunk = shapely.transform(
        union(taper(0.23, 0.17, 0, 0.8, -0.03, 0.4 + top / 2, 0, top), *roots), lambda xy: xy * radius
    )
    canvas.fill(
        trunk, "#8a6c42", "#201c18", across=True, grain=0.16, texture="upright wood", ink="#10120e", ink_width=0.3
    )


@functools.cache
def _pine(variant: int, snowy: bool) -> Image.Image:
    chance, radius, tiers = chance_for("pine", variant), 20, 11
    canvas, leaves = _model_sheet(radius), "dark" if variant else "green"
    canvas.flat(ellipse(2, 9, 16, 10), "#04101a", 0.48, 2)
    canvas.line([(0, 19), (0, 0)], "#3a2c1e", 2.4)
    for tier in range(tiers):
        share = tier / tiers
        y, half = 11 - share * 34, 16 * (1 - share * 0.95)
        canvas.patch([(-half, y), (0, y - 8 * (1 - share * 0.5)), (half, y), (0, y + half * 0.32)], _shade(leaves, 0.1))
        for _ in range(int(10 + half * 4.5)):
            side = chance.uniform(-1, 1)
            tip = side * half * 1.1, y + half * 0.38 * (1 - side**2) * chance.uniform(0.1, 1)
            root = side * half * 0.45
            light = 0.44 - side * 0.3 + share * 0.2 + chance.uniform(-0.1, 0.1)
            canvas.patch(
                [(root - 0.7, y - 4.6), (root + 0.7, y - 4.6), tip], _shade(leaves, light * 0.75 if snowy else light)
            )
        for _ in range(int(3 + half * 1.8) * snowy):
            side = chance.uniform(-1, 1)
            tip = side * half * 1.02, y - 0.6 + half * 0.3 * (1 - side**2) * chance.uniform(0.4, 1)
            root, laden = side * half * 0.45, mix(snow.SNOW, "#94a8d0", max(0, side * 0.7 + 0.2))
            canvas.patch(
                [(root * 0.8, y - 5.6), (tip[0] + 0.9, tip[1] - 1), (tip[0], tip[1] + 0.3), (tip[0] - 1.2, tip[1] - 1)],
                laden,
            )
    return canvas.finish(1)

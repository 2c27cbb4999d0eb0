"""The whole cover, from the sky to the nearest wheat."""

import math
import random

import numpy as np
from PIL import Image

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, as_picture, mix, ramp, rgb
from tabletop.paint.noise import blur, noise, smoothstep
from tabletop.paint.shapes import ellipse, polygon, slab, taper, union
from tabletop.scythe.paint.cover import harvest, walker
from tabletop.scythe.paint.cover.harvest import HAZE, HORIZON
from tabletop.scythe.paint.landscape.trees import Kind, tree

WIDTH, HEIGHT = 1920, 1080
SUN = 720, 330
"""The launcher's menu covers the left third, so all that matters is to the right of it."""


def paint() -> Image.Image:
    canvas = Canvas((0, 0, WIDTH, HEIGHT), 2, opaque=True)
    canvas.image.paste(_sky().resize(canvas.size, Image.Resampling.BICUBIC))
    _hills(canvas)
    _brush_over(canvas, 22000, 34, 14)
    _distant_factory(canvas, 850, HORIZON)
    harvest.stubble(canvas)
    _mist(canvas, 712, 26, 0.8)
    _walker(canvas, 1830, 738, 0.27, 0.7, stride=-0.5)
    _walker(canvas, 400, 742, 0.38, 0.64, stride=0.2)
    _treeline(canvas, 748, 40, 0.7)
    _mist(canvas, 742, 34, 0.7)
    _walker(canvas, 1390, 826, 0.95, 0.1, stride=1)
    harvest.far_wheat(canvas, 1010, 828, 842)
    _mist(canvas, 786, 44, 0.44)
    _rooks(canvas, 1010, 250)
    _brush_over(canvas, 50000, 7, 30)
    harvest.harvesters(canvas)
    harvest.standing_wheat(canvas)
    return _varnished(canvas.finish())


def _sky() -> Image.Image:
    down, across = np.mgrid[:HEIGHT, :WIDTH].astype(np.float32)
    glow = np.exp(-np.hypot(across - SUN[0], (down - SUN[1]) * 1.3) / 430)[..., None]
    sky = ramp(("#4c646c", "#7c9090", "#b8b8a0", "#e8d4a4"), down / HORIZON)
    vapour = noise(WIDTH, HEIGHT, 620, 7, 12, 190)
    soft = blur(vapour, 5)
    down_slope, right_slope = np.gradient(soft)
    clouds = smoothstep(-0.35, 0.75, vapour) * smoothstep(HORIZON - 40, 300, down)
    light = 0.6 + (down_slope * 16 + right_slope * 14) * 0.42 - soft * 0.12
    sky += (ramp(("#586468", "#88908c", "#c4bca4", "#f8e8c0"), light) - sky) * clouds[..., None] * 0.85
    sky += (rgb("#fff4d0") - sky) * (glow * 1.15).clip(0, 1)
    return as_picture(sky)


def _hills(canvas: Canvas) -> None:
    for seed, rise, colour in ((1, 92, "#a8b0a4"), (2, 44, "#9ca494")):
        ridge = noise(WIDTH // 8 + 1, 1, 70, 5, seed)[0].tolist()
        outline = [
            number for step, swell in enumerate(ridge) for number in (step * 8, HORIZON - rise * (1 + swell * 0.3))
        ]
        canvas.fill(polygon(*outline, WIDTH, HORIZON + 4, 0, HORIZON + 4), colour, HAZE, alpha=0.8, grain=0.01)


def _distant_factory(canvas: Canvas, x: float, y: float) -> None:
    chimneys = ((-150, 150), (-112, 206), (-78, 176), (74, 222), (108, 168), (160, 128))
    parts = [slab(x - 42, y - 140, 84, 140), ellipse(x, y - 140, 40, 46), slab(x - 6, y - 202, 12, 22)]
    parts += [
        polygon(x - 7, y - 202, x, y - 236, x + 7, y - 202),
        slab(x - 92, y - 92, 184, 92),
        slab(x - 47, y - 144, 94, 6),
    ]
    parts += [
        polygon(left, y, left, y - 70, left + 28, y - 52, left + 28, y)
        for left in np.arange(x - 196, x + 196, 28).tolist()
    ]
    for right, height in chimneys:
        _smoke(canvas, x + right, y - height, 0.42, "#a0a098")
        left = x + right
        parts.append(polygon(left - 9, y, left - 4, y - height, left + 4, y - height, left + 9, y))
    canvas.fill(union(*parts), "#8c9490", mix("#a0a498", HAZE, 0.5), grain=0.015, bevel=1.5, relief=0.6)
    for right in range(-182, 190, 14):
        canvas.flat(slab(x + right, y - 42, 5, 13), "#fce0a0", 0.7)
    for right in range(-30, 31, 14):
        canvas.flat(slab(x + right - 1, y - 128, 5, 22), "#fce0a0", 0.6)


def _smoke(canvas: Canvas, x: float, y: float, size: float, colour: Colour) -> None:
    chance = random.Random(x)
    for puff in range(70):
        age = puff / 70
        radius = size * (11 + 64 * age) * chance.uniform(0.6, 1.2)
        left = x + size * (520 * age**1.5 + chance.uniform(-30, 30) * age)
        top = y - size * (6 + 170 * age**0.7 + chance.uniform(-46, 46) * age)
        thick, soft = 0.36 * (1 - age) ** 1.6, size * (2 + age * 12)
        canvas.flat(ellipse(left, top, radius, radius * 0.75), colour, thick, soft)
        canvas.flat(ellipse(left - radius * 0.4, top - radius * 0.3, radius * 0.5), HAZE, thick * 0.5, soft)


def _walker(canvas: Canvas, x: float, y: float, size: float, haze: float, stride: float) -> None:
    canvas.flat(ellipse(x + 170 * size, y + 14 * size, 470 * size, 24 * size), "#4c4434", 0.5 * (1 - haze), 9 * size)
    for right, up in walker.STACKS:
        _smoke(canvas, x + right * size, y + up * size, size, mix("#34383c", HAZE, haze))
    pixels = np.array(walker.walker(size * canvas.scale, stride), np.float32)
    veil = haze + (1 - haze) * 0.3 * np.linspace(0, 1, len(pixels))[:, None, None] ** 3
    pixels[..., :3] += (rgb("#c4c4ac") - pixels[..., :3]) * veil
    # The sun's glare spills over the side that faces it.
    glare = np.linspace(1, 0, pixels.shape[1])[None, :, None] ** 2 * 0.3
    pixels[..., :3] += (rgb("#f0cc8c") - pixels[..., :3]) * glare
    canvas.paste(Image.fromarray(pixels.astype(np.uint8)), x + walker.SHEET[0] * size, y + walker.SHEET[1] * size)


def _treeline(canvas: Canvas, y: float, height: float, haze: float) -> None:
    chance, sheet = random.Random(y), Canvas((0, y - height * 2, WIDTH, y + height), canvas.scale)
    kinds: tuple[Kind, ...] = ("oak", "oak", "pine", "birch")
    for foot, x in sorted((y + chance.uniform(-8, 8), chance.uniform(0, WIDTH)) for _ in range(520)):
        if (stand := math.sin(x / 120 + 0.6) + math.sin(x / 47) * 0.4) > -0.4:
            tree(sheet, x, foot, height * chance.uniform(0.5, 1) * (0.8 + stand * 0.35), chance.choice(kinds))
    pixels = np.array(sheet.finish(1), np.float32)
    pixels[..., :3] += (rgb("#949c8c") - pixels[..., :3]) * haze
    canvas.paste(Image.fromarray(pixels.astype(np.uint8)), *sheet.box[:2])


def _mist(canvas: Canvas, y: int, depth: int, thickness: float) -> None:
    width, height = canvas.size[0], round(depth * 6 * canvas.scale)
    band = np.exp(-(np.linspace(-3, 3, height) ** 2))[:, None] * (0.7 + 0.26 * noise(width, height, 800, 4, y, 60))
    veil = Image.new("RGBA", (width, height), "#eee0b8")
    veil.putalpha(Image.fromarray((band.clip(0, 1) * thickness * 255).astype(np.uint8)))
    canvas.paste(veil, 0, y - depth * 3)


def _rooks(canvas: Canvas, x: float, y: float) -> None:
    chance = random.Random(8)
    for _ in range(16):
        left, top, span = chance.gauss(x - 60, 80), chance.gauss(y + 40, 42), chance.uniform(3, 7)
        lift = span * chance.uniform(-0.3, 0.7)
        for side in (-span, span):
            canvas.flat(
                taper(2, 0.5, left, top, left + side / 2, top - lift / 2 - 1.5, left + side, top - lift),
                "#484840",
                0.75,
            )


def _brush_over(canvas: Canvas, strokes: int, longest: float, daring: float) -> None:
    """Strokes of the colour that is there already. None ends on a colour more than `daring` from its own."""
    chance, colours = random.Random(strokes), np.asarray(canvas.finish(), np.float32)
    for _ in range(strokes):
        x, y = chance.randrange(WIDTH), chance.randrange(HORIZON + 120)
        length, slope = chance.uniform(0.25, 1) * longest, chance.uniform(-0.5, 0.1)
        ends = [(x - length, y - length * slope), (x + length, y + length * slope)]
        under = [colours[max(int(top), 0), min(max(int(left), 0), WIDTH - 1)] for left, top in ends]
        if all(np.abs(colour - colours[y, x]).max() < daring for colour in under):
            canvas.line(ends, colours[y, x] + chance.uniform(-5, 5), chance.uniform(2, 2 + longest / 5), 0.5)


def _varnished(picture: Image.Image) -> Image.Image:
    down, across = np.mgrid[:HEIGHT, :WIDTH]
    corners = ((across / WIDTH - 0.55) ** 2 + (down / HEIGHT - 0.5) ** 2) ** 1.3
    light = 1.02 - corners * 0.75 + noise(WIDTH, HEIGHT, 3, 2, 9) * 0.008
    return as_picture(np.asarray(picture) * light[..., None])

"""Snow on roofs and on whatever else stands out of doors, ice on the water, and bare trees."""

import math
import random

import numpy as np
import shapely
from PIL import Image
from shapely import Polygon

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import as_picture, lit, mix, ramp, rgb
from tabletop.paint.facades import Facade
from tabletop.paint.noise import noise
from tabletop.paint.shapes import Point, Shape, ellipse, placed, polygons, scatter, union

SNOW, SHADED_SNOW, SNOW_EDGE = "#fbfcff", "#b8c8e4", "#56648c"
TWIGS = ("#1c1a28", "#38303c", "#645858", "#9c98a4", "#d0d8e8", "#f8faff")


def drift(canvas: Canvas, shape: Shape, light: float = 0) -> None:
    """A soft thick layer. `light` is below 0 on a slope that faces away from the sun."""
    top, foot = (mix(SNOW, SHADED_SNOW, min(1, max(0, share - 2 * light))) for share in (0.05, 0.4))
    canvas.fill(shape, top, foot, grain=0.015, bevel=0.6, relief=0.35, ink=SNOW_EDGE, ink_width=0.18)


def on_roof(canvas: Canvas, chance: random.Random, slope: Facade, light: float, icicles: bool) -> None:
    """The roof's own colour still shows along the eaves."""
    steps, wave = max(2, round(slope.width / 2.5)), chance.uniform(0, 6)
    eaves = [
        slope.at(step / steps, 0.16 + 0.07 * math.sin(wave + step * 0.9) + chance.uniform(-0.03, 0.03))
        for step in range(steps + 1)
    ]
    drift(canvas, Polygon([*eaves, slope.at(1, 1), slope.at(0, 1)]).buffer(0).buffer(0.9).buffer(-0.4), light)
    for _ in range(steps // 2):
        across, up = chance.uniform(0.05, 0.7), chance.uniform(0.35, 0.9)
        ripple = [slope.at(across + step * 0.06, up + 0.02 * math.sin(step * 1.3)) for step in range(5)]
        canvas.line(ripple, SHADED_SNOW, 0.35, 0.45)
    for _ in range(steps * icicles):
        x, y = slope.at(chance.random(), 0)
        canvas.patch([(x - 0.4, y), (x + 0.4, y), (x, y + chance.uniform(1, 2.8))], "#dcf0ff")


def capped(picture: Image.Image, depth: float, rim: float = 0.9) -> Image.Image:
    """The picture with snow along its upper edges, about `depth` pixels thick, of which the top `rim` stay inked."""
    pixels = np.asarray(picture, np.float32).copy()
    solid = pixels[..., 3] > 20
    counted = np.cumsum(pixels[..., 3] / 255, 0)
    below_the_top = counted - np.maximum.accumulate(np.where(solid, 0, counted), 0)
    thickness = depth * (1 + 0.28 * noise(picture.width, 2, depth * 1.5, 2, seed=picture.width)[0])
    share = (thickness - below_the_top).clip(0, 1) * (below_the_top - rim).clip(0, 1)
    colour = ramp([SNOW, SNOW, SHADED_SNOW], below_the_top / thickness.clip(1))
    pixels[..., :3] += (colour - pixels[..., :3]) * share[..., None]
    return as_picture(pixels)


def ice(canvas: Canvas, chance: random.Random, shape: Shape) -> None:
    """Plainly blue and cracked, since it bears no figure."""
    canvas.fill(shape, "#9ccce0", grain=0.04)
    wide, wider = shape.buffer(-5), shape.buffer(-6)
    for x, y in scatter(chance, wide, round(wide.envelope.area / 81)):
        sheen = placed(ellipse(0, 0, chance.uniform(5, 13), chance.uniform(0.6, 2.4)), x, y, turn=-24)
        canvas.flat(sheen & shape, chance.choice(["#e8f8ff", "#5890c0", "#6ca8cc"]), 0.4, 0.8)
    for x, y in scatter(chance, wider, round(wider.envelope.area / 225)):
        for _ in range(3):
            heading, crack = chance.uniform(0, math.tau), [(x, y)]
            for _ in range(3):
                heading += chance.uniform(-0.7, 0.7)
                crack.append((crack[-1][0] + 2 * math.cos(heading), crack[-1][1] + 2 * math.sin(heading)))
            canvas.line([(left, top + 0.3) for left, top in crack], "#3c70a0", 0.25, 0.6)
            canvas.line(crack, "#ffffff", 0.25, 0.8)


def ragged(chance: random.Random, shape: Shape, bite: float) -> Shape:
    """The shape with uneven bays along its edge."""
    rings = [part.exterior for part in polygons(shape)]
    spots = [ring.interpolate(chance.random(), normalized=True) for ring in rings for _ in range(int(ring.length / 9))]
    bays = [spot.buffer(chance.uniform(0.2, 1) * bite, 3) for spot in spots]
    return union(shape, *bays).buffer(bite * 4, 4).buffer(-bite * 4, 4)


def bare_crown(canvas: Canvas, chance: random.Random, radius: float, lift: float) -> None:
    """Snow-laden boughs before a haze of frosted twigs, which fills the outline that the leaves did."""
    middle, wide, tall = lift * radius, radius * 0.97, radius * 0.8
    turns = [(step + chance.uniform(-0.25, 0.25)) * math.tau / 7 for step in range(7)]
    lobes = [
        ellipse(0.62 * wide * math.cos(turn), middle + 0.6 * tall * math.sin(turn), radius * chance.uniform(0.24, 0.37))
        for turn in turns
    ]
    crown = union(ellipse(0, middle, wide * 0.6, tall * 0.6), *lobes)
    canvas.flat(crown, "#2c2c3c", 0.8, radius * 0.04)
    fork = 0, radius * 0.42
    tones = ramp(TWIGS, np.linspace(0, 1, 32))
    for x, y in scatter(chance, crown, round(crown.envelope.area / 0.62**2)):
        heading, length = math.atan2(y - fork[1], x) + chance.uniform(-0.8, 0.8), chance.uniform(1, 2.6)
        clumps = 0.1 * math.sin(x * 0.7 + radius) * math.sin(y * 0.8)
        light = 0.52 - 0.16 * x / wide - 0.27 * (y - middle) / tall + clumps + chance.uniform(-0.2, 0.2)
        tip = x + length * math.cos(heading), y + length * math.sin(heading)
        canvas.line([(x, y), tip], tones[max(0, min(31, int(light * 31)))], 0.28)
    limbs: list[tuple[Point, Point, float]] = []

    def grow(start: Point, heading: float, length: float, width: float) -> None:
        x, y = start[0] + length * math.cos(heading), start[1] + length * math.sin(heading) * 0.9
        if width < 0.3 or not shapely.dwithin(crown, shapely.Point(x, y), 2):
            return
        limbs.append((start, (x, y), width))
        for side in (-1, 1):
            grow((x, y), heading + side * chance.uniform(0.15, 0.6), length * chance.uniform(0.6, 0.8), width * 0.66)

    for lean in (-1.25, 1.25, -0.65, 0.65, 0):
        grow(fork, lean + chance.uniform(-0.25, 0.25) - math.pi / 2, radius * chance.uniform(0.3, 0.5), radius * 0.095)
    for start, end, width in reversed(limbs):
        canvas.line([start, end], "#1c1414", width + 0.35)
        canvas.line([start, end], lit("#644830", -start[0] / wide * 0.3), width * 0.8)
    for start, end, width in limbs:
        level = abs(end[0] - start[0]) / math.dist(start, end)
        laden = [(x - width * 0.2, y - width * 0.55) for x, y in (start, end)]
        canvas.line(laden, rgb(SNOW), width * 0.5 * level + 0.22)

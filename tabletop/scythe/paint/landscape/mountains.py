"""Mountains as lit height fields, and the rocks at their feet."""

import random

import numpy as np
from PIL import Image

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Floats, lit, ramp
from tabletop.paint.noise import blur, chance_for, noise, smoothstep
from tabletop.scythe.paint.landscape.painting import SHADOW

ROCK = ("#2c3444", "#4c5460", "#7c786c", "#a89c84", "#d4c4a0")
SNOW = ("#6c80a0", "#9cacc4", "#e0e4e4", "#fffcec")
HALF_WIDTH, HALF_DEPTH, SKY = 160, 116, 70


def massif(canvas: Canvas, x: float, y: float, headroom: tuple[float, float]) -> None:
    """Fills the hex at x, y. Peaks may rise past its two upper edges by `headroom`, which can be negative."""
    chance, scale = chance_for("massif", x, y), canvas.scale
    rows, columns = np.mgrid[-HALF_DEPTH : HALF_DEPTH : 1 / scale, -HALF_WIDTH : HALF_WIDTH : 1 / scale]
    down, across = rows.astype(np.float32), columns.astype(np.float32)
    heights = _heights(chance, across, down, scale)
    ceiling = -132 + 0.4 * np.abs(across) - np.where(across < 0, *headroom)
    tall = heights > 25
    heights *= np.float32(np.clip(((down - ceiling)[tall] / heights[tall]).min(), 0.6, 1))
    pixels = np.dstack([_colours(chance, heights, scale), smoothstep(0.5, 9, heights) * 255])
    picture = _from_the_front(pixels, (down - heights + HALF_DEPTH + SKY) * scale, round(SKY * scale))
    canvas.paste(picture, x - HALF_WIDTH, y - HALF_DEPTH - SKY)


def _heights(chance: random.Random, across: Floats, down: Floats, scale: float) -> Floats:
    tall, wide = across.shape
    seed, lean = chance.randrange(9999), chance.choice((-1, 1)) * chance.uniform(8, 52)
    peaks = [(lean, chance.uniform(-16, 0), 104, chance.uniform(118, 136))]
    if abs(lean) > 30:
        peaks.append((-lean * 0.8, chance.uniform(-24, -6), 84, chance.uniform(92, 112)))
    for side in (-1, 1):
        peaks.append(
            (side * chance.uniform(66, 92), chance.uniform(-8, 20), 76, chance.uniform(62, 92) - side * lean * 0.4)
        )
        peaks.append((side * chance.uniform(20, 70), chance.uniform(42, 58), 56, chance.uniform(26, 52)))
    bent = across + noise(wide, tall, 50 * scale, 3, seed) * 4
    cones = []
    for x, y, reach, height in peaks:
        bearing = np.arctan2(down - y, bent - x)
        spurs = 0.86 + 0.26 * np.abs(np.sin(bearing * chance.choice((2, 2.5, 3)) + chance.uniform(0, 3)))
        cones.append(height * (1 - np.hypot(bent - x, (down - y) * 1.15) * spurs / (reach * 1.1)).clip(0) ** 1.15)
    heights = np.maximum.reduce(cones)
    crags = sum((0.8 - np.abs(noise(wide, tall, size * scale, 2, seed + size))) * size / 11 for size in (44, 19, 8))
    inside = np.minimum(HALF_WIDTH - np.abs(across), 122 - 0.4 * np.abs(across) - np.abs(down))
    return np.asarray((heights + crags * smoothstep(0, 34, heights)).clip(0) * smoothstep(0, 30, inside), np.float32)


def _colours(chance: random.Random, heights: Floats, scale: float) -> Floats:
    tall, wide = heights.shape
    forward, right = np.gradient(heights * scale)
    light = (right * 0.85 + forward * 0.1 + 0.55) / np.sqrt(1 + right**2 + forward**2)
    # Sunlight falls along each row, so whatever is under the highest ray so far lies in shadow.
    rays = heights + np.arange(wide, dtype=np.float32) * 0.95 / scale
    light -= 0.3 * blur(smoothstep(0, 5, np.maximum.accumulate(rays, 1) - rays), 2)
    patches = noise(wide, tall, 9 * scale, 3, chance.randrange(9999))
    snow_line = heights.max() * chance.uniform(0.54, 0.64)
    snow = smoothstep(-3, 3, heights - snow_line + patches * 5 + (blur(heights, 7) - heights) * 7)[..., None]
    rock = ramp(ROCK, light * 0.55 + 0.42 + patches * 0.025)
    return np.asarray(rock + (ramp(SNOW, light * 0.6 + 0.48) - rock) * snow, np.float32)


def _from_the_front(pixels: Floats, screen_rows: Floats, sky: int) -> Image.Image:
    """Each pixel of the picture shows the nearest ground that reaches up to it."""
    depth, width = screen_rows.shape
    skyline = np.maximum.accumulate(-screen_rows[::-1], 0)
    wanted = -np.arange(depth + sky, dtype=np.float32)
    nearest = np.stack([np.searchsorted(skyline[:, column], wanted) for column in range(width)], 1)
    ground = np.pad(pixels[::-1].clip(0, 255).astype(np.uint8), ((0, 1), (0, 0), (0, 0)))
    return Image.fromarray(ground[nearest, np.arange(width)])


def rock(canvas: Canvas, x: float, y: float, size: float, colour: str = "#8c887c") -> None:
    chance = chance_for("rock", x, y)
    top = x + size * chance.uniform(-0.4, 0.2), y - size * chance.uniform(0.8, 1.2)
    foot = x + size * 0.15, y + size * 0.3
    canvas.dot(x + size * 0.5, y + size * 0.1, size * 1.2, SHADOW, 0.3, size * 0.45)
    canvas.patch([(x - size, y), (x - size * 0.75, y - size * 0.65), top, foot], lit(colour, 0.25))
    canvas.patch([top, (x + size * 0.7, y - size * 0.6), (x + size, y), foot], lit(colour, -0.4))

"""Distances, grounds and water."""

import numpy as np

from tabletop.paint.colour import Colour, Floats, lit, ramp, rgb
from tabletop.paint.noise import blur, smoothstep
from tabletop.paint.shapes import Shape, pairs, scatter, spline
from tabletop.scythe.paint.encounters.painting import HEIGHT, SCALE, WIDTH, Painting, shifted

Ground = tuple[str, str, str]
WHEAT = ("#7c5c28", "#c49c48", "#ecd080")
MEADOW = ("#30482c", "#687c3c", "#b4b45c")
HEATH = ("#3c3c2c", "#746c40", "#b09c60")
AUTUMN = ("#4c3420", "#94682c", "#d0a448")
SNOW = ("#94a8c4", "#d8e0e8", "#fffaf0")
SAND = ("#8c7450", "#c4a878", "#e4d0a0")


def hills(painting: Painting, high: float, haze: float, colour: Colour = "#48605c", peaks: bool = False) -> None:
    line = painting.noise(280, 999, "ridge", high, octaves=3)[:1]
    if peaks:
        folded = np.abs((painting.x / 95 + line * 0.3) % 2 - 1)
        line = line * 0.22 + folded + painting.noise(30, 999, "crags", high, octaves=3)[:1] * 0.045
    line = (line - line.min()) / np.ptp(line)
    below = painting.y - (painting.horizon - high * (0.3 + 0.7 * line))
    rock = painting.noise(44, 50 if peaks else 10, "rock", high)
    facing = (blur(shifted(rock, 8, 0) - rock, 1) * (0.3 if peaks else 0.1))[..., None]
    paint = painting.tone(colour) * (1 + facing + rock[..., None] * 0.06)
    if peaks:
        snow = smoothstep(-4, 4, (painting.horizon - high * 0.62 - painting.y + rock * 11).astype(np.float32))[
            ..., None
        ]
        paint += (painting.tone("#e8ecf0") * (1 + facing * 0.7) - paint) * snow
    veil = (haze + (1 - haze) * 0.55 * smoothstep(0, high, below))[..., None]
    painting.wash(paint + (rgb(painting.hour.haze) - paint) * veil, smoothstep(-0.7, 0.7, below))


def woods(painting: Painting, left: float, right: float, high: float, haze: float, firs: bool = True) -> None:
    """A far line of trees along the horizon."""
    chance = painting.chance("woods", left, high)
    for _ in range(int((right - left) * 11 / high)):
        x, y = chance.uniform(left, right), painting.horizon + 4
        tall = high * chance.uniform(0.5, 1.1) * min(1, 0.3 + min(x - left, right - x) / 60)
        tone = painting.tone(lit("#243c30" if firs else "#40542c", chance.uniform(-0.15, 0.1)), haze)
        for tier in range(8):
            top, wide = y - tall * (1 - tier / 9), tall * (tier + 1) * chance.uniform(0.022, 0.036)
            if firs:
                painting.patch([(x, top), (x + wide, top + tall / 4), (x - wide, top + tall / 4)], tone)
            else:
                for _ in range(12):
                    at = x + chance.gauss(0, wide + tall / 16), top + chance.gauss(tall / 4, tall / 14)
                    painting.dot(*at, min(4, tall / 12), lit(tone, chance.uniform(0, 0.07) - tier / 90))


def _receding(painting: Painting, *thing: object) -> Floats:
    """Noise laid flat on the ground, finer towards the horizon."""
    depth = ((painting.y - painting.horizon) / (HEIGHT - painting.horizon)).clip(0, 1) + 0.22
    rows = ((1 / depth - 0.8) * 165).astype(int) % painting.size[1]
    columns = np.abs((painting.x - WIDTH / 2) / depth * 0.9 + WIDTH).astype(int) % painting.size[0]
    return np.asarray(painting.noise(70, 20, *thing, octaves=6)[rows, columns], np.float32)


def ground(painting: Painting, colours: Ground, *brow: float, blades: float = 7) -> None:
    """Paint the ground from the horizon down, or from a brow through the points x, y, x, y."""
    xs, ys = zip(*spline(pairs(brow or (0, painting.horizon, WIDTH, painting.horizon))), strict=True)
    below = painting.y - np.interp(painting.x, xs, ys).astype(np.float32) + painting.noise(30, 99, "brow", brow) * 0.6
    depth = ((painting.y - painting.horizon) / (HEIGHT - painting.horizon)).clip(0, 1)
    light = (
        0.66
        + _receding(painting, "ground", brow) * 0.15
        - depth**2 * 0.42
        + painting.near(painting.sun[0] + 130, 235, 240, 60) * 0.2
    )
    paint = ramp([painting.tone(colour) for colour in colours], light)
    paint += (rgb(painting.hour.haze) - paint) * ((1 - depth) ** 4 * (0.2 if brow else 0.5))[..., None]
    painting.wash(paint, smoothstep(-0.7, 0.7, below))
    chance = painting.chance("blades", brow)
    for y in sorted(chance.uniform(min(ys), HEIGHT - 1) for _ in range(9000 if blades else 0)):
        x = chance.uniform(0, WIDTH - 1)
        at = int(y * SCALE), int(x * SCALE)
        if below[at] > 0:
            tall = blades * (0.15 + float(depth[at[0], 0]) * 1.3) * chance.uniform(0.5, 1.3)
            tone = paint[at] * chance.uniform(0.72, 1.3)
            painting.line([(x, y), (x + tall * chance.uniform(-0.2, 0.5), y - tall)], tone, 0.5 + tall / 16, 0.8)


def drift(painting: Painting, *crest: float) -> None:
    """A bank of snow under the points x, y: bright along its crest and blue in its lee."""
    xs, ys = zip(*spline(pairs(crest)), strict=True)
    top = np.interp(painting.x, xs, ys).astype(np.float32) + painting.noise(22, 999, "drift", crest, octaves=3) * 0.8
    below = painting.y - top
    light = 1 - below / 75 - blur(shifted(top, 24, 0) - top, 16) / 26 + painting.noise(90, 12, "scour", crest) * 0.06
    painting.wash(ramp([painting.tone(colour) for colour in SNOW], light), smoothstep(-0.7, 0.7, below))


def pebbles(painting: Painting, bed: Shape, count: int) -> None:
    chance = painting.chance("pebbles", bed.bounds)
    painting.flat(bed, painting.tone(SAND[1]), 0.9, 2)
    for x, y in sorted(scatter(chance, bed.buffer(3), count), key=lambda point: point[1]):
        size = (0.5 + (y - painting.horizon) / 30) * chance.uniform(0.3, 1)
        painting.dot(x + size / 4, y + size / 4, size, painting.tone("#585048"), 0.7, size * 0.55)
        painting.dot(x, y, size * 0.9, painting.tone(lit("#b0a898", chance.uniform(-0.3, 0.4))), tall=size * 0.5)


def road(painting: Painting, *bends: float, colour: Colour = "#c0a474", wide: float = 75) -> None:
    """A rutted track through the points x, y, from far to near."""
    xs, ys = zip(*spline(pairs(bends)), strict=True)
    depth = ((painting.y - ys[0]) / (HEIGHT - ys[0])).clip(0, 1)
    rough = _receding(painting, "road")
    off = np.abs(painting.x - np.interp(painting.y, ys, xs).astype(np.float32)) / (5 + wide * depth) + rough * 0.09
    shade = 1 - np.exp(-(((off - 0.45) / 0.13) ** 2)) * 0.24 + rough * 0.05 - depth * 0.2
    painting.wash(painting.tone(colour) * shade[..., None], smoothstep(1.05, 0.8, off) * (painting.y > ys[0]) * 0.9)


def water(painting: Painting, shape: Shape | None = None, colour: Colour = "#284450") -> None:
    """Mirrors what is already painted, everywhere below the horizon or inside the shape."""
    ripples = painting.noise(50, 2.2, "ripples", octaves=3)
    depth = ((painting.y - painting.horizon) / (HEIGHT - painting.horizon)).clip(0, 1)
    rows = ((2 * painting.horizon - painting.y + ripples * (1 + depth * 7)) * SCALE).clip(
        0, painting.horizon * SCALE - 1
    )
    columns = ((painting.x + ripples * 2) * SCALE).clip(0, painting.size[0] - 1)
    paint = painting.pixels()[rows.astype(int), columns.astype(int)]
    paint += (painting.tone(colour) - paint) * (0.15 + depth * 0.5)[..., None]
    glitter = smoothstep(0.7, 1.8, ripples) * (0.08 + painting.near(painting.sun[0], painting.horizon, 55, 110) * 0.8)
    paint += (rgb(painting.hour.sun) - paint) * glitter[..., None]
    painting.wash(
        paint, painting.coverage(shape) if shape else (painting.y >= painting.horizon) * np.ones_like(ripples)
    )


def stalks(
    painting: Painting, left: float, right: float, y: float, tall: float, colour: Colour, head: Colour | None = None
) -> None:
    """Grass, wheat, reeds or flowers, growing in front of what is already there."""
    chance = painting.chance("stalks", left, y)
    for _ in range(int((right - left) * 1.1)):
        x, foot = chance.triangular(left, right), y + chance.uniform(-2, 7)
        high, lean = tall * chance.uniform(0.3, 1), chance.uniform(-0.15, 0.35)
        tip = x + high * lean, foot - high
        stem = [(x, foot), (x + high * lean * 0.3, foot - high * 0.55), tip]
        painting.line(stem, painting.tone(colour) * chance.uniform(0.6, 1.25), 0.6 + tall / 70, 0.9)
        if head is not None and chance.random() < 0.25:
            painting.dot(*tip, 0.9 + tall / 40, painting.tone(head) * chance.uniform(0.75, 1.15), tall=1 + tall / 18)


def fence(painting: Painting, x: float, y: float, to_x: float, to_y: float, posts: int = 8) -> None:
    chance, tone = painting.chance("fence", x), painting.tone("#44382c")
    tops = []
    for share in np.linspace(0, 1, posts) ** 0.7:
        across, down = x + (to_x - x) * share, y + (to_y - y) * share
        tall = 4 + (down - painting.horizon) * 0.33
        tops.append((across + chance.uniform(-0.1, 0.1) * tall, down - tall, tall))
        painting.line([(across, down), tops[-1][:2]], tone, 0.6 + tall / 12)
        painting.line(
            [(across - tall / 30, down), (tops[-1][0] - tall / 30, down - tall)], painting.hour.sun, 0.6, 0.35
        )
    for drop in (0.2, 0.55):
        painting.line([(across, top + tall * drop) for across, top, tall in tops], tone, 1.5)

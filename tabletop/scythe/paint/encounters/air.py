"""Skies, and whatever drifts or falls through them."""

import math

import numpy as np

from tabletop.paint.colour import Colour, Floats, ramp
from tabletop.paint.noise import blur, smoothstep
from tabletop.scythe.paint.encounters.hours import Hour
from tabletop.scythe.paint.encounters.painting import HEIGHT, SCALE, WIDTH, Painting, shifted


def sky(hour: Hour, horizon: int, sun: tuple[float, float], clouds: float = 0.4, disc: float = 0) -> Painting:
    """A new painting that has only its sky. `clouds` runs from 0, clear, to 1, overcast."""
    painting = Painting(hour, horizon, sun)
    down = painting.y / horizon + painting.noise(260, 30, "streaks") * 0.035
    painting.wash(ramp(hour.sky, down), np.ones_like(down))
    if hour.dark:
        specks(painting, "#dce8f0", 130, 0.7, (0, 0, WIDTH, horizon * 0.65))
    painting.shine(hour.sun, painting.near(*sun, 210, 110) * 0.42 + painting.near(*sun, 50, 42) * 0.5)
    if disc:
        painting.dot(*sun, disc, "#fff8e0")
    if clouds:
        _clouds(
            painting, painting.noise(190, 13, "far").clip(-3, 3) + clouds * 2 - 1.5 - np.abs(down - 0.72) * 2.4, 0.6
        )
        billows = painting.noise(170, 85, "near", octaves=2) - np.abs(painting.noise(46, 30, "billows")) * 0.36
        _clouds(painting, (billows + clouds * 2.6 - 0.75 - smoothstep(0.4, 1.05, down) * 2).astype(np.float32), 0.92)
    return painting


def _clouds(painting: Painting, thickness: Floats, opacity: float) -> None:
    soft, broad = blur(thickness, 2), blur(thickness, 9)
    # A low sun lights the clouds from beneath.
    way = -1 if painting.sun[1] > painting.horizon * 0.6 else 1
    facing = sum(shifted(field, by, way * by) - field for field, by in ((soft, 7), (broad, 22)))
    light = 0.5 + facing * 0.42 - broad.clip(0, 3) * 0.15 + painting.near(*painting.sun, 260, 170) * 0.4
    painting.wash(
        ramp((painting.hour.cloud_shade, painting.hour.cloud), light), smoothstep(-0.05, 0.5, thickness) * opacity
    )


def mist(painting: Painting, y: float, deep: float, thickness: float = 0.6) -> None:
    wisps = 0.8 + painting.noise(170, 14, "mist", y) * 0.28
    painting.wash(painting.hour.haze, painting.near(0, y, 9999, deep) * wisps * thickness)


def rays(painting: Painting, strength: float = 0.3) -> None:
    angle = np.arctan2(painting.y - painting.sun[1], painting.x - painting.sun[0])
    shafts = (np.sin(angle * 17) + np.sin(angle * 29 + 1) * 0.6 + np.sin(angle * 7 + 2)).clip(0) / 2
    painting.shine(
        painting.hour.sun,
        shafts * (painting.near(*painting.sun, 460, 300) - painting.near(*painting.sun, 90, 90)) * strength,
    )


def beam(painting: Painting, x: float, y: float, degrees: float, spread: float = 0.1) -> None:
    off = (np.arctan2(painting.y - y, painting.x - x) - math.radians(degrees) + math.pi) % math.tau - math.pi
    painting.shine("#ffe0a0", np.exp(-((off / spread) ** 4)) * painting.near(x, y, 400, 400) * 1.1)
    painting.glow(x, y, 34, 1.5, "#ffd890")


def smoke(
    painting: Painting, x: float, y: float, rise: float, drift: float, colour: Colour = "#d8d4cc", wide: float = 20
) -> None:
    up = ((y - painting.y) / rise).clip(0, 1)
    curls = painting.noise(22, 18, "smoke", x)
    off = (painting.x - x - drift * up**1.7 + curls * wide * 0.35 * up) / (2 + wide * up)
    cover = np.exp(-(off**2)) * (1 - up) ** 0.8 * (painting.y < y) * (0.85 + curls * 0.15)
    painting.wash(painting.tone(colour) * (1 + shifted(curls, -6, 0)[..., None] * 0.07), cover)


def specks(
    painting: Painting, colour: Colour, count: int, radius: float, area: tuple[float, ...] = (0, 0, WIDTH, HEIGHT)
) -> None:
    """Stars, snow, sparks, bees or petals, inside left, top, right, bottom."""
    chance = painting.chance("specks", colour, area)
    for _ in range(count):
        x, y = chance.uniform(area[0], area[2]), chance.uniform(area[1], area[3])
        painting.dot(x, y, radius * chance.uniform(0.35, 1), colour, chance.uniform(0.35, 0.95))


def rain(painting: Painting, count: int = 700) -> None:
    chance = painting.chance("rain")
    for _ in range(count):
        x, y, length = chance.uniform(-20, WIDTH), chance.uniform(-20, HEIGHT), chance.uniform(10, 30)
        painting.line([(x, y), (x + length * 0.3, y + length)], "#d0dce4", 0.6, chance.uniform(0.08, 0.3))


def birds(painting: Painting, x: float, y: float, count: int, span: float = 5, colour: Colour = "#24242c") -> None:
    chance = painting.chance("birds", x)
    for _ in range(count):
        across, down = chance.gauss(x, span * 8), chance.gauss(y, span * 3)
        for way in (-span, span):
            tip = across + way, down - chance.uniform(-0.2, 0.7) * span
            painting.patch(
                [(across, down + 1.3), (across, down - 0.6), (across + way / 2, down - span / 2), tip], colour
            )


def aurora(painting: Painting) -> None:
    for base, phase, colour in ((118, 0.0, "#50f0a0"), (70, 2.2, "#40c0b0"), (60, 0.5, "#8050b8")):
        above = base + 30 * np.sin(painting.x / 105 + phase) + 11 * np.sin(painting.x / 39 + phase) - painting.y
        folds = (0.7 + painting.noise(16, 260, colour, octaves=3) * 0.22) * (
            0.7 + 0.3 * np.sin(painting.x / 130 + phase)
        )
        painting.shine(colour, smoothstep(-7, 5, above) * np.exp(-above.clip(0) / 42) * folds * 1.7)


def lightning(painting: Painting, x: float, to_x: float, to_y: float) -> None:
    chance = painting.chance("lightning", x)
    path = [(x + (to_x - x) * step / 9 + chance.uniform(-9, 9), to_y * step / 9) for step in range(9)]
    painting.glow((x + to_x) / 2, to_y / 2, 95, 0.55, "#b8b8ff")
    for across, down in path[2::3]:
        fork = [(across + step * 9 + chance.uniform(-5, 5) * bool(step), down + step * 6) for step in range(5)]
        painting.line(fork, "#dcdcff", 1 / SCALE)
    painting.line([*path, (to_x, to_y)], "#ffffff", 2)

"""Skies, and whatever drifts or falls through them."""

import math

import numpy as np

from tabletop.paint.colour import Colour, Floats, ramp
from tabletop.paint.noise import blur, smoothstep
from tabletop.scythe.paint.encounters.hours import Hour
from tabletop.scythe.paint.encounters.painting import HEIGHT, SCALE, WIDTH, Painting, shifted


def sky(hour: Hour, horizon: int, sun: tuple[float, float], clouds: float = 0.4, disc: float = 0) -> Painting:
    """A new stage with its sky painted. `clouds` runs from 0, clear, to 1, overcast."""
    stage = Painting(hour, horizon, sun)
    down = stage.y / horizon + stage.noise(260, 30, "streaks") * 0.035
    stage.wash(ramp(hour.sky, down), np.ones_like(down))
    if hour.dark:
        specks(stage, "#dce8f0", 130, 0.7, (0, 0, WIDTH, horizon * 0.65))
    stage.shine(hour.sun, stage.near(*sun, 210, 110) * 0.42 + stage.near(*sun, 50, 42) * 0.5)
    if disc:
        stage.dot(*sun, disc, "#fff8e0")
    if clouds:
        _clouds(stage, stage.noise(190, 13, "far").clip(-3, 3) + clouds * 2 - 1.5 - np.abs(down - 0.72) * 2.4, 0.6)
        billows = stage.noise(170, 85, "near", octaves=2) - np.abs(stage.noise(46, 30, "billows")) * 0.36
        _clouds(stage, (billows + clouds * 2.6 - 0.75 - smoothstep(0.4, 1.05, down) * 2).astype(np.float32), 0.92)
    return stage


def _clouds(stage: Painting, thickness: Floats, opacity: float) -> None:
    soft, broad = blur(thickness, 2), blur(thickness, 9)
    # A low sun lights the clouds from beneath.
    way = -1 if stage.sun[1] > stage.horizon * 0.6 else 1
    facing = sum(shifted(field, by, way * by) - field for field, by in ((soft, 7), (broad, 22)))
    light = 0.5 + facing * 0.42 - broad.clip(0, 3) * 0.15 + stage.near(*stage.sun, 260, 170) * 0.4
    stage.wash(ramp((stage.hour.cloud_shade, stage.hour.cloud), light), smoothstep(-0.05, 0.5, thickness) * opacity)


def mist(stage: Painting, y: float, deep: float, thickness: float = 0.6) -> None:
    wisps = 0.8 + stage.noise(170, 14, "mist", y) * 0.28
    stage.wash(stage.hour.haze, stage.near(0, y, 9999, deep) * wisps * thickness)


def rays(stage: Painting, strength: float = 0.3) -> None:
    angle = np.arctan2(stage.y - stage.sun[1], stage.x - stage.sun[0])
    shafts = (np.sin(angle * 17) + np.sin(angle * 29 + 1) * 0.6 + np.sin(angle * 7 + 2)).clip(0) / 2
    stage.shine(stage.hour.sun, shafts * (stage.near(*stage.sun, 460, 300) - stage.near(*stage.sun, 90, 90)) * strength)


def beam(stage: Painting, x: float, y: float, degrees: float, spread: float = 0.1) -> None:
    off = (np.arctan2(stage.y - y, stage.x - x) - math.radians(degrees) + math.pi) % math.tau - math.pi
    stage.shine("#ffe0a0", np.exp(-((off / spread) ** 4)) * stage.near(x, y, 400, 400) * 1.1)
    stage.glow(x, y, 34, 1.5, "#ffd890")


def smoke(
    stage: Painting, x: float, y: float, rise: float, drift: float, colour: Colour = "#d8d4cc", wide: float = 20
) -> None:
    up = ((y - stage.y) / rise).clip(0, 1)
    curls = stage.noise(22, 18, "smoke", x)
    off = (stage.x - x - drift * up**1.7 + curls * wide * 0.35 * up) / (2 + wide * up)
    cover = np.exp(-(off**2)) * (1 - up) ** 0.8 * (stage.y < y) * (0.85 + curls * 0.15)
    stage.wash(stage.tone(colour) * (1 + shifted(curls, -6, 0)[..., None] * 0.07), cover)


def specks(
    stage: Painting, colour: Colour, count: int, radius: float, area: tuple[float, ...] = (0, 0, WIDTH, HEIGHT)
) -> None:
    """Stars, snow, sparks, bees or petals, inside left, top, right, bottom."""
    chance = stage.chance("specks", colour, area)
    for _ in range(count):
        x, y = chance.uniform(area[0], area[2]), chance.uniform(area[1], area[3])
        stage.dot(x, y, radius * chance.uniform(0.35, 1), colour, chance.uniform(0.35, 0.95))


def rain(stage: Painting, count: int = 700) -> None:
    chance = stage.chance("rain")
    for _ in range(count):
        x, y, length = chance.uniform(-20, WIDTH), chance.uniform(-20, HEIGHT), chance.uniform(10, 30)
        stage.line([(x, y), (x + length * 0.3, y + length)], "#d0dce4", 0.6, chance.uniform(0.08, 0.3))


def birds(stage: Painting, x: float, y: float, count: int, span: float = 5, colour: Colour = "#24242c") -> None:
    chance = stage.chance("birds", x)
    for _ in range(count):
        across, down = chance.gauss(x, span * 8), chance.gauss(y, span * 3)
        for way in (-span, span):
            tip = across + way, down - chance.uniform(-0.2, 0.7) * span
            stage.patch([(across, down + 1.3), (across, down - 0.6), (across + way / 2, down - span / 2), tip], colour)


def aurora(stage: Painting) -> None:
    for base, phase, colour in ((118, 0.0, "#50f0a0"), (70, 2.2, "#40c0b0"), (60, 0.5, "#8050b8")):
        above = base + 30 * np.sin(stage.x / 105 + phase) + 11 * np.sin(stage.x / 39 + phase) - stage.y
        folds = (0.7 + stage.noise(16, 260, colour, octaves=3) * 0.22) * (0.7 + 0.3 * np.sin(stage.x / 130 + phase))
        stage.shine(colour, smoothstep(-7, 5, above) * np.exp(-above.clip(0) / 42) * folds * 1.7)


def lightning(stage: Painting, x: float, to_x: float, to_y: float) -> None:
    chance = stage.chance("lightning", x)
    path = [(x + (to_x - x) * step / 9 + chance.uniform(-9, 9), to_y * step / 9) for step in range(9)]
    stage.glow((x + to_x) / 2, to_y / 2, 95, 0.55, "#b8b8ff")
    for across, down in path[2::3]:
        fork = [(across + step * 9 + chance.uniform(-5, 5) * bool(step), down + step * 6) for step in range(5)]
        stage.line(fork, "#dcdcff", 1 / SCALE)
    stage.line([*path, (to_x, to_y)], "#ffffff", 2)

"""Fire, smoke, weather and shafts of light."""

import math
from collections.abc import Sequence

import numpy as np

from tabletop.paint import noise
from tabletop.paint.colour import Colour, rgb
from tabletop.paint.shapes import Point, ellipse, placed, star
from tabletop.robin_hood.paint.portraits.strokes import along, area, strap, stroke, together
from tabletop.robin_hood.paint.scenes.kit.painting import COLUMNS, HEIGHT, ROWS, WIDTH, Painting, mask_of


def shafts(p: Painting, strength: float = 0.4) -> None:
    """Beams that fan out from the sun."""
    x, y = p.sun[0] - (WIDTH / 2 - p.sun[0]) * 0.4, -260
    angle = np.arctan2(COLUMNS - x, ROWS - y)
    beams = noise.noise(720, 2, 30, 2, p.chance("shafts").getrandbits(32))[0]
    bright = noise.smoothstep(-0.5, 2, np.interp(angle, np.linspace(-1.6, 1.6, 720), beams).astype(np.float32))
    fading = np.exp(-((np.hypot(COLUMNS - x, ROWS - y) / 950) ** 2)) * (1 - ROWS / HEIGHT) ** 0.4
    p.pixels += (
        (255 - p.pixels).clip(0) * (bright * fading * strength)[..., None] * rgb(p.hour.glow) / rgb((255, 265, 320))
    )


def mist(p: Painting, y: float, deep: float, strength: float = 0.5) -> None:
    band = np.exp(-(((ROWS - y) / deep) ** 2)) * (0.8 + p.clouds(340, 36, 3) * 0.25)
    p.cover((band * strength).clip(0, 1), p.haze * 1.08)


def flames(p: Painting, x: float, y: float, wide: float, tall: float) -> None:
    chance = p.chance("flames", x, y)
    p.glow(x, y - tall * 0.35, tall * 1.25, "#ff8428", 0.6)
    for colour, share in (("#e0481c", 1), ("#fc8c24", 0.82), ("#ffcc48", 0.58), ("#fff6c0", 0.32)):
        tongues = []
        for index in range(count := 4 + int(wide / tall * 5)):
            side = index / (count - 1) * 2 - 1
            root, high = (
                x + side * wide * 0.36 * share**0.6,
                tall * share * (1 - side**2 * 0.45) * chance.uniform(0.55, 1.15),
            )
            sway = chance.uniform(-0.13, 0.13) * high
            path = f"{root},{y} {root + side * wide * 0.08 - sway},{y - high * 0.35} {root + sway},{y - high * 0.7}"
            tongues.append(
                stroke(
                    min(wide, tall) * 0.22 * share**0.5, f"{path} {root + side * wide * 0.02 + sway},{y - high}", 0.8, 0
                )
            )
        p.wash(together(tongues), colour, 0.93, 0.5 + tall / 130)


def sparks(p: Painting, path: str, spread: float, count: int = 50, colour: str = "#ffd060") -> None:
    chance, spine = p.chance(path), along(path, 60).tolist()
    for _ in range(count):
        share = chance.random() ** 1.3
        x, y = (part + chance.gauss(0, spread * (0.2 + share)) for part in spine[int(share * 59)])
        p.glow(x, y, 6, rgb(colour) * rgb(colour) / np.float32(255), 0.5)
        p.wash(ellipse(x, y, chance.uniform(0.8, 2)), colour)


def smoke(p: Painting, path: str, first: float, last: float, colour: Colour = "#e0dcdc", alpha: float = 0.5) -> None:
    """Billows along a path, from so wide to so wide."""
    chance, spine = p.chance(path), along(path, 34).tolist()
    tint = rgb(colour) * (rgb(p.hour.ambient) * 0.75 + 0.25)
    for step, (x, y) in reversed(list(enumerate(spine))):
        share = step / 33
        radius = (first + (last - first) * share) / 2
        x, y = x + chance.gauss(0, radius * 0.3), y + chance.gauss(0, radius * 0.2)
        puffs = [(x + chance.uniform(-0.6, 0.6) * radius, y + chance.uniform(-0.5, 0.5) * radius) for _ in range(4)]
        billow, density = together(ellipse(*puff, radius * 0.55) for puff in puffs), alpha * (1 - share**2 * 0.85)
        p.wash(billow, np.minimum(tint * 1.12 + 24, 255), density * 0.6, radius * (0.03 + share * 0.11) + 0.5)
        p.wash(placed(billow, radius * 0.14, radius * 0.16), tint * 0.84, density * 0.5, radius * 0.11 + 0.5)


def chimney_smoke(p: Painting, chimney: Point, tall: float = 130) -> None:
    x, y = chimney
    path = f"{x},{y} {x + tall * 0.06},{y - tall * 0.35} {x + tall * 0.3},{y - tall * 0.7} {x + tall * 0.42},{y - tall}"
    smoke(p, path, tall * 0.06, tall * 0.3, alpha=0.36)


def torch(p: Painting, x: float, y: float, tall: float = 40) -> None:
    flames(p, x, y, tall * 0.55, tall)


def twinkle(p: Painting, x: float, y: float, radius: float) -> None:
    p.glow(x, y, radius * 0.9, "#fff8e0", 0.8)
    p.wash(together([star(x, y, radius, 4, 0.1), placed(star(0, 0, radius * 0.5, 4, 0.16), x, y, turn=45)]), "#ffffff")


def snowfall(p: Painting, count: int = 380) -> None:
    chance = p.chance("snowfall")
    for _ in range(count):
        size = 1.1 + chance.random() ** 5 * 4
        p.wash(ellipse(chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT), size), "#fffcf8", 0.85, size * 0.3)


def rain(p: Painting) -> None:
    chance = p.chance("rain")
    for _ in range(330):
        x, y, long = chance.uniform(0, WIDTH), chance.uniform(-30, HEIGHT), chance.uniform(20, 55)
        p.wash(strap(1.2, f"{x},{y} {x - long * 0.2},{y + long}"), "#e0e8f0", chance.uniform(0.12, 0.34))


def drifting(p: Painting, colours: Sequence[str], count: int = 40, size: float = 9) -> None:
    """Leaves or petals on the wind."""
    chance, leaf = p.chance("drifting"), area("-1,0! -0.2,-0.5 1,0! 0.1,0.45")
    for _ in range(count):
        x, y = chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT * 0.9)
        shape = placed(leaf, x, y, size * chance.uniform(0.5, 1.2), chance.uniform(0, 180))
        p.wash(shape, rgb(chance.choice(colours)) * rgb(p.hour.ambient))


def birds(p: Painting, x: float, y: float, count: int = 5) -> None:
    chance = p.chance("birds")
    for _ in range(count):
        wings = stroke(0.26, "-1,-0.3 -0.45,-0.42 0,0; 0,0 0.45,-0.5 1,-0.4", 0.4, 0.4)
        at = x + chance.uniform(-80, 80), y + chance.uniform(-35, 35)
        p.wash(placed(wings, *at, chance.uniform(6, 11), chance.uniform(-20, 20)), "#30304c", 0.7)


def peals(p: Painting, x: float, y: float, radii: Sequence[float], turns: Sequence[float], span: float = 50) -> None:
    """Arcs of sound about a point, centred on each of `turns`, in degrees clockwise from straight up."""
    for index, radius in enumerate(radii):
        for turn in turns:
            angles = [math.radians(turn + span * (step / 4 - 1) / 2) for step in range(9)]
            arc = " ".join(f"{x + radius * math.sin(angle)},{y - radius * math.cos(angle)}" for angle in angles)
            p.wash(stroke(14, arc), p.hour.glow, 0.3, 5)
            p.wash(stroke(5, arc), "#fff8e0", 0.85 - 0.55 * index / len(radii), 0.6)


def notes(p: Painting, path: str, count: int = 4) -> None:
    """A song on its way."""
    quaver = together([ellipse(-4, 0, 6, 4.5), strap(2, "1,0 1,-24"), stroke(4.5, "1,-24 8,-18 10,-9", 0.8)])
    for index, (x, y) in enumerate(along(path, count).tolist()):
        note = placed(quaver, x, y + index % 2 * 14, 1 + index * 0.06, index % 3 * 12 - 10)
        p.darken(mask_of(note, 2.5), 0.6)
        p.wash(note, "#ffeeb0")

"""The sky, with its sun or moon, stars and clouds."""

import numpy as np

from tabletop.paint import noise
from tabletop.paint.colour import ramp, rgb
from tabletop.paint.shapes import ellipse
from tabletop.robin_hood.paint.portraits.strokes import together
from tabletop.robin_hood.paint.scenes.kit.hours import DUSK, GREY, NIGHT
from tabletop.robin_hood.paint.scenes.kit.painting import COLUMNS, ROWS, Painting


def sky(p: Painting, cloudy: float = 0.4) -> None:
    hour, (x, y) = p.hour, p.sun
    p.pixels[:] = ramp(hour.sky, ROWS / p.horizon)
    if hour in (NIGHT, DUSK):
        _stars(p, 170 if hour is NIGHT else 25)
    p.glow(x, y, 150 if hour is NIGHT else 330, hour.glow, 0.5 if hour is NIGHT else 0.75)
    _clouds(p, cloudy)
    if hour is NIGHT:
        p.wash(ellipse(x, y, 40), "#f8f4dc", blur=0.8)
        seas = [ellipse(x - 12, y - 10, 11, 9), ellipse(x + 12, y + 2, 8, 12), ellipse(x - 6, y + 18, 7, 5)]
        p.wash(together(seas), "#c0c8cc", 0.55, 2.5)
    elif hour not in (GREY, DUSK):
        p.wash(ellipse(x, y, 30), "#fffbe4", 0.95, 3)
        p.glow(x, y, 90, "#fff0c0", 0.8)


def _stars(p: Painting, count: int) -> None:
    chance = p.chance("stars")
    for _ in range(count):
        height = chance.random() ** 1.5
        star = ellipse(chance.uniform(0, 1120), height * p.horizon * (0.8 if count > 99 else 0.3), 1)
        p.wash(star.buffer(chance.random() ** 5 * 1.2), "#fff8e0", chance.uniform(0.4, 1) * (1 - height * 0.7))


def _clouds(p: Painting, cloudy: float) -> None:
    """Heaped overhead, and drawn out into bars towards the horizon."""
    low = (ROWS / p.horizon).clip(0, 1) ** 1.5
    field = p.clouds(330, 140, 6) * (1 - low) + p.clouds(380, 38, 5) * low
    edge = 1.15 - cloudy * 1.7
    density = noise.smoothstep(edge, edge + 0.45, field)
    soft = noise.blur(field, 2)
    toward = 14 if p.sun[1] < p.horizon * 0.6 else -9
    light = (
        0.62
        + (soft - np.roll(np.pad(soft, 16, "edge"), (toward, 8), (0, 1))[16:-16, 16:-16]) * 0.75
        - (field - edge) * 0.16
    ).clip(0, 1)
    near_sun = np.exp(-((COLUMNS - p.sun[0]) ** 2 + (ROWS - p.sun[1]) ** 2) / 380**2)
    dark, bright = (rgb(colour) for colour in p.hour.clouds)
    light = light * (0.55 if p.hour.is_dark else 0.95) + near_sun * 0.35
    p.cover(density * (0.92 - low * 0.35), dark + (bright - dark) * light[..., None])

"""Sunlight, made from the clearings that the rules use, and the shadows that things cast."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageChops

from tabletop.paint.colour import Floats, as_picture, ramp, rgb
from tabletop.paint.noise import smoothstep
from tabletop.robin_hood.paint.landscape.ground import Washes
from tabletop.robin_hood.paint.landscape.painting import Cutout, Painting

HEADROOM = 1.25
"""Pillow multiplies by at most 1, so the light is divided by this and the picture raised by it."""


def lighted(picture: Image.Image, painting: Painting, washes: Washes, standing: Sequence[Cutout]) -> Image.Image:
    leaves, palette = washes.noise(3.4, 2, 12), painting.palette
    edge = washes.cover(painting.sun, 5)
    # Leaves dapple a clearing's edge, but only within a few millimetres of where the rules put it.
    dapple = (washes.medium * 0.07 + leaves * 0.125) * smoothstep(0, 0.12, edge) * smoothstep(1, 0.8, edge)
    sunlit = smoothstep(0.39, 0.61, edge + dapple)
    shaded = 1 - sunlit
    light = ramp([palette.shade, palette.half_light, palette.sun], sunlit)
    light *= 1 + (washes.earth * shaded**3)[..., None] * rgb(palette.shaded_earth)
    # The canopy thins in places, and a clearing glows a little way into the shade around it.
    thin, glow = washes.noise(22, 3, 14), washes.cover(painting.sun, 13)
    glimmer = (
        0.24 * smoothstep(0.6, 1.5, leaves * 0.55 + washes.medium * 0.45 + thin * 0.55) + 0.06 * thin + 0.18 * glow
    )
    light *= 1 + (glimmer * shaded**2 * (1 - washes.earth * 0.5))[..., None] * rgb(palette.glimmer)
    light *= 1 - (smoothstep(0.95, 0.45, glow + thin * 0.1) * sunlit)[..., None] * rgb((0.17, 0.13, 0.03)) * (
        0.6 if painting.snowy else 1
    )
    on_water = ramp([(0.72, 0.82, 0.9), (1, 1, 1)], washes.soften(sunlit, 6))
    light += (on_water - light) * (washes.cover(painting.water, 0.5) * (1 - washes.earth * sunlit))[..., None]
    light *= 1 - _shadows(painting, washes, standing)[..., None] * rgb((1, 0.9, 0.66))
    sheet = as_picture(light * (255 / HEADROOM))
    dimmed = ImageChops.multiply(picture, sheet.resize(picture.size, Image.Resampling.BICUBIC))
    return dimmed.point(lambda value: min(255, round(value * HEADROOM)))


def _shadows(painting: Painting, washes: Washes, standing: Sequence[Cutout]) -> Floats:
    """Shadows are kept short, so that none is taken for the shadow that hides an outlaw."""
    cover = Image.new("L", painting.size)
    for reach in (0.4, 1):
        right, down = round(4 * reach * painting.scale), round(2.8 * reach * painting.scale)
        for cutout in standing:
            x, y = painting.corner_of(cutout)
            cover.paste(255, (x + right, y + down), cutout.picture)
    cast = np.asarray(cover.resize(washes.broad.shape[::-1], Image.Resampling.BOX), np.float32) / np.float32(255)
    return np.asarray(washes.soften(cast, 0.8) * 0.36 + washes.soften(cast, 5) * 0.22, np.float32)

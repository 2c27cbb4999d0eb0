"""Sunlight, made from the clearings that the rules use, and the shadows that things cast."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageChops

from tabletop.paint.colour import Floats, ramp, rgb
from tabletop.paint.noise import smoothstep
from tabletop.robin_hood.paint.landscape.ground import Washes
from tabletop.robin_hood.paint.landscape.stage import Sprite, Stage

SHADE, HALF_LIGHT, SUN = (0.33, 0.49, 0.76), (0.78, 0.68, 0.54), (1.09, 1.03, 0.9)
HEADROOM = 1.25
"""Pillow multiplies by at most 1, so the light is divided by this and the picture raised by it."""


def lighted(picture: Image.Image, stage: Stage, washes: Washes, standing: Sequence[Sprite]) -> Image.Image:
    leaves = washes.noise(3.4, 2, 12)
    edge = washes.cover(stage.sun, 3.5)
    # Leaves dapple the rule's edge, but only within two or three millimetres of it.
    dapple = (washes.medium * 0.09 + leaves * 0.11) * smoothstep(0, 0.12, edge) * smoothstep(1, 0.8, edge)
    sunlit = smoothstep(0.4, 0.6, edge + dapple)
    shaded = 1 - sunlit
    light = ramp([SHADE, HALF_LIGHT, SUN], sunlit)
    # Shaded earth stays brown, or a road reads as a stream.
    light *= 1 + (washes.earth * shaded)[..., None] * rgb((0.42, -0.04, -0.34))
    glimmer = 0.2 * smoothstep(0.7, 1.5, leaves * 0.6 + washes.medium * 0.7) + 0.05 * washes.broad
    light *= 1 + (glimmer * shaded)[..., None] * rgb((1.4, 1, 0.4))
    light *= 1 - (smoothstep(0.95, 0.55, washes.cover(stage.sun, 9)) * sunlit)[..., None] * rgb((0.1, 0.08, 0.02))
    on_water = ramp([(0.72, 0.82, 0.9), (1, 1, 1)], washes.soften(sunlit, 6))
    light += (on_water - light) * (washes.cover(stage.water, 0.5) * (1 - washes.earth * sunlit))[..., None]
    light *= 1 - _shadows(stage, washes, standing)[..., None] * rgb((1, 0.9, 0.66))
    sheet = Image.fromarray((light * (255 / HEADROOM)).clip(0, 255).astype(np.uint8))
    dimmed = ImageChops.multiply(picture, sheet.resize(picture.size, Image.Resampling.BICUBIC))
    return dimmed.point(lambda value: min(255, round(value * HEADROOM)))


def _shadows(stage: Stage, washes: Washes, standing: Sequence[Sprite]) -> Floats:
    """Short, so that none is taken for the shadow that hides an outlaw."""
    cover = Image.new("L", stage.size)
    for reach in (0.4, 1):
        right, down = round(4 * reach * stage.scale), round(2.8 * reach * stage.scale)
        for sprite in standing:
            cover.paste(255, (sprite.corner[0] + right, sprite.corner[1] + down), sprite.picture)
    cast = np.asarray(cover.resize(washes.broad.shape[::-1], Image.Resampling.BOX), np.float32) / np.float32(255)
    return np.asarray(washes.soften(cast, 0.8) * 0.36 + washes.soften(cast, 4) * 0.16, np.float32)

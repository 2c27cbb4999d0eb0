"""The tiles of places out of doors, as a season leaves them. Each keeps its outline, and so its collision shape."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageFilter

from tabletop.paint.colour import as_picture, ramp
from tabletop.paint.noise import smoothstep
from tabletop.robin_hood.paint.landscape.seasons import snow

LEAFY = ("hollow_oak", "reeds")
SNOWED_ON = (
    *LEAFY, "cairn", "cave", "shrine", "woodpile", "ruin", "grave", "well", "beehives", "barrow", "tuck_hut", "spring",
)  # fmt: skip


def in_autumn(paint: Callable[[], Image.Image]) -> Image.Image:
    return _greens_turned(paint(), ("#24140c", "#a04818", "#f0a030", "#ffe890"))


def in_winter(paint: Callable[[], Image.Image], enlarged: int = 1) -> Image.Image:
    bare = paint()
    laden = snow.capped(
        _greens_turned(bare, ("#141828", "#7888ac", "#e4ecf8", "#ffffff")), 16 * enlarged, rim=5 * enlarged
    )
    # The ink line and the shadow stay, or the tile would be lost on white ground.
    inside = (
        bare.getchannel("A").point(lambda alpha: 255 * (alpha > 200)).filter(ImageFilter.MinFilter(6 * enlarged + 1))
    )
    return Image.composite(laden, bare, inside)


def _greens_turned(picture: Image.Image, tones: tuple[str, ...]) -> Image.Image:
    pixels = np.asarray(picture, np.float32).copy()
    red, green, blue = pixels[..., 0], pixels[..., 1], pixels[..., 2]
    share = smoothstep(2, 14, green - np.maximum(red, blue * 1.15))
    pixels[..., :3] += (ramp(tones, green / 235) - pixels[..., :3]) * share[..., None]
    return as_picture(pixels)

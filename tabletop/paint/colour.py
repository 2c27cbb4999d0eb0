"""Colours as float RGB, shaded towards blue and lit towards cream."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

Floats = NDArray[np.float32]
Colour = str | Sequence[float] | Floats

LIGHT = "#fff2c8"
SHADE = "#12142a"


def rgb(colour: Colour) -> Floats:
    """From "#rrggbb" or three numbers of 0 to 255."""
    return np.asarray(list(bytes.fromhex(colour[1:])) if isinstance(colour, str) else colour, np.float32)


def rgba(colour: Colour, alpha: float = 1) -> tuple[int, int, int, int]:
    """Four whole numbers of 0 to 255, as Pillow takes a colour."""
    red, green, blue = (max(0, min(255, int(part))) for part in rgb(colour).tolist())
    return red, green, blue, int(255 * alpha)


def as_picture(levels: NDArray[np.floating]) -> Image.Image:
    """Rows of grey, RGB or RGBA pixels. Whatever lies outside 0 to 255 is clipped."""
    return Image.fromarray(levels.clip(0, 255).astype(np.uint8))


def mix(first: Colour, second: Colour, share: float) -> Floats:
    return np.asarray(rgb(first) * (1 - share) + rgb(second) * share, np.float32)


def lit(colour: Colour, light: float) -> Floats:
    """The colour in light (up to 1) or in shade (down to -1)."""
    return mix(colour, LIGHT, light) if light > 0 else mix(colour, SHADE, -light)


def ramp(colours: Sequence[Colour], along: ArrayLike) -> Floats:
    """The colours at positions from 0 to 1 along a gradient; adds an axis of three."""
    stops = np.array([rgb(colour) for colour in colours])
    places = np.linspace(0, 1, len(stops))
    positions = np.asarray(along, np.float32)
    return np.stack([np.interp(positions, places, stops[:, part]) for part in range(3)], -1).astype(np.float32)

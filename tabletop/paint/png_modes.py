"""Any kind of PNG as 8-bit colour with alpha."""

import numpy as np
from PIL import Image

_BIT_DEPTH_AT = 24
"""Where a PNG's header gives its bit depth, which Pillow does not report."""


def as_rgba(picture: Image.Image, content: bytes) -> Image.Image:
    """`picture` was opened from `content`.

    Pillow alone clips 16-bit grey to white, and looks for a transparent colour at the file's depth among 8-bit pixels.
    """
    depth, clear = content[_BIT_DEPTH_AT], picture.info.get("transparency")
    if picture.mode == "I;16":
        levels = np.asarray(picture)
        alpha = np.where(levels == clear, 0, 255)
        picture = Image.fromarray(np.dstack([levels >> 8, alpha]).astype(np.uint8))
    elif picture.mode == "RGB" and clear and depth == 16:
        picture.info["transparency"] = tuple(level >> 8 for level in clear)
    elif picture.mode == "L" and clear and clear < 2**depth:
        picture.info["transparency"] = clear * 255 // (2**depth - 1)
    return picture.convert("RGBA")

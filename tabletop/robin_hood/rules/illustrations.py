"""An author's own PNG pictures. Each is traced once, and a save carries the picture with its outline."""

import base64
import io
from pathlib import Path

import tomli_w

from tabletop.core.errors import LoadError
from tabletop.core.words import _
from tabletop.robin_hood.rules.limits import LARGEST_PNG, MOST_PIXELS, TALLEST_PICTURE
from tabletop.robin_hood.rules.scenery import Outline
from tabletop.robin_hood.rules.schema import Data

DETAIL = 8
"""Pixels to a millimetre, as in the shipped sprites."""


class Traced(Data, frozen=True):
    outline: Outline
    png: bytes


def traced_text(path: Path, width: float) -> str:
    """As TOML for `Traced`. Raises LoadError."""
    # Imported here, because few levels have pictures of their own.
    from PIL import Image, UnidentifiedImageError

    from tabletop.paint.tracing import trace

    try:
        if path.stat().st_size > LARGEST_PNG:
            raise ValueError(_("it is larger than {limit} MB").format(limit=LARGEST_PNG >> 20))
        with Image.open(path, formats=["PNG"]) as original:
            if max(original.size) > MOST_PIXELS:
                raise ValueError(_("a side is longer than {limit} pixels").format(limit=MOST_PIXELS))
            if (height := width * original.height / original.width) > TALLEST_PICTURE:
                raise ValueError(_("at this width it is taller than {limit} mm").format(limit=TALLEST_PICTURE))
            size = round(width * DETAIL), max(1, round(height * DETAIL))
            picture = original.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
        outline = trace(picture, DETAIL)
    except UnidentifiedImageError as error:
        raise LoadError(_("{file}: is not a PNG picture; export it as PNG").format(file=path)) from error
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise LoadError(_("{file}: cannot be used: {cause}").format(file=path, cause=error)) from error
    picture.save(packed := io.BytesIO(), "PNG")
    return tomli_w.dumps({"png": base64.b64encode(packed.getvalue()).decode(), "outline": outline})

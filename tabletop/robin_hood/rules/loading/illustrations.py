"""An author's own PNG pictures. Each is traced once, and a save carries the picture with its outline."""

import base64
import functools
import io
from collections.abc import Mapping
from pathlib import Path

import tomli_w
from msgspec.structs import replace

from tabletop.core.errors import LoadError
from tabletop.core.i18n import _
from tabletop.core.storage.files import parse_toml, read_bytes
from tabletop.robin_hood.rules.loading.limits import (
    ALL_PICTURES,
    LARGEST_PNG,
    MAP_ENTRIES,
    MOST_PIXELS,
    TALLEST_PICTURE,
)
from tabletop.robin_hood.rules.schema.base import Data
from tabletop.robin_hood.rules.schema.map import Side, Tile
from tabletop.robin_hood.rules.schema.scenery import Outline

DETAIL = 8
"""Pixels to a millimetre, as in the shipped sprites."""


class Traced(Data, frozen=True):
    outline: Outline
    png: bytes
    sizes_tiles: bool = False
    """Whether a tile grows to hold it. Not in a game saved by release 1.0, whose board must stay as it was."""


def traced_text(traced: Traced) -> str:
    """The text that a save carries. TOML's single quotes are read far faster than its double ones."""
    rest = {"outline": traced.outline, "sizes_tiles": traced.sizes_tiles}
    return f"png = '{base64.b64encode(traced.png).decode()}'\n" + tomli_w.dumps(rest)


def read_traced(text: str, source: str) -> Traced:
    # Base64 adds a third.
    return parse_toml(text, Traced, source, largest=ALL_PICTURES * 3 // 2)


def holding_its_pictures(tile: Tile, pictures: Mapping[str, Traced]) -> Tile:
    """The tile, grown to hold its pictures. One that stood out beyond it would keep figures from touching it."""
    shown = [pictures[face.picture] for face in map(tile.face, Side) if face.picture in pictures]
    corners = [corner for traced in shown if traced.sizes_tiles for corner in traced.outline]
    width, height = (max([tile.size[axis], *(2 * abs(corner[axis]) for corner in corners)]) for axis in (0, 1))
    return replace(tile, size=(width, height))


def trace_file(path: Path, width: float) -> Traced:
    """Raises LoadError."""
    # Imported here, because few levels have pictures of their own.
    from PIL import Image, UnidentifiedImageError

    try:
        if len(content := read_bytes(path, LARGEST_PNG)) > LARGEST_PNG:
            raise ValueError(_("it is larger than {limit} MB").format(limit=LARGEST_PNG >> 20))
        return _traced(content, width)
    except UnidentifiedImageError as error:
        raise LoadError(_("{file}: is not a PNG picture; export it as PNG").format(file=path)) from error
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise LoadError(_("{file}: cannot be used: {cause}").format(file=path, cause=error)) from error


@functools.lru_cache(MAP_ENTRIES["illustrations"])
def _traced(content: bytes, width: float) -> Traced:
    """Cached, because a check reads a map several times."""
    from PIL import Image

    from tabletop.paint.png_modes import as_rgba
    from tabletop.paint.tracing import trace

    with Image.open(io.BytesIO(content), formats=["PNG"]) as original:
        if max(original.size) > MOST_PIXELS:
            raise ValueError(_("a side is longer than {limit} pixels").format(limit=MOST_PIXELS))
        if (height := width * original.height / original.width) > TALLEST_PICTURE:
            raise ValueError(_("at this width it is taller than {limit} mm").format(limit=TALLEST_PICTURE))
        size = round(width * DETAIL), max(1, round(height * DETAIL))
        picture = as_rgba(original, content).resize(size, Image.Resampling.LANCZOS)
    picture.save(packed := io.BytesIO(), "PNG")
    return Traced(tuple(trace(picture, DETAIL)), packed.getvalue(), sizes_tiles=True)

"""An author's own pictures on a map. Each is traced once, and a save carries the picture with its outline."""

import base64
import functools
from collections.abc import Mapping
from pathlib import Path

import tomli_w
from msgspec.structs import replace

from tabletop.core.i18n import _
from tabletop.core.storage.files import parse_toml
from tabletop.robin_hood.rules.loading import picture_files
from tabletop.robin_hood.rules.loading.limits import ALL_PICTURES, MAP_ENTRIES, TALLEST_PICTURE
from tabletop.robin_hood.rules.loading.picture_files import BadPicture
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
    with picture_files.naming(path):
        return traced_from(picture_files.content_of(path), width)


@functools.lru_cache(MAP_ENTRIES["illustrations"])
def traced_from(content: bytes, width: float) -> Traced:
    """Cached, because a check reads a map several times. Raises BadPicture."""
    # Imported here, because few levels have pictures of their own.
    from PIL import Image

    from tabletop.paint.tracing import OPAQUE, trace

    original = picture_files.decoded(content, TALLEST_PICTURE * DETAIL)
    if (height := width * original.height / original.width) > TALLEST_PICTURE:
        raise BadPicture(_("At this width the picture is taller than {limit} mm.").format(limit=TALLEST_PICTURE))
    picture = original.resize((round(width * DETAIL), max(1, round(height * DETAIL))), Image.Resampling.LANCZOS)
    if not any(picture.getchannel("A").histogram()[OPAQUE:]):
        raise BadPicture(_("The picture has nothing opaque to trace."))
    try:
        outline = trace(picture, DETAIL)
    except ValueError as error:
        raise BadPicture(_("The picture is too thin to trace.")) from error
    return Traced(tuple(outline), picture_files.encoded(picture, "PNG"), sizes_tiles=True)

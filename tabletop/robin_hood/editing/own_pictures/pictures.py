"""Making an author's photograph or drawing ready for a use. It is slow, so call it from a thread."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from typing import Literal

from PIL import Image

from tabletop.core.i18n import _
from tabletop.paint import cutting_out
from tabletop.robin_hood.rules.loading import carried_pictures, picture_files
from tabletop.robin_hood.rules.loading.illustrations import DETAIL, traced_from
from tabletop.robin_hood.rules.loading.limits import TALLEST_PICTURE
from tabletop.robin_hood.rules.loading.picture_files import BadPicture, encoded, is_opaque, within
from tabletop.robin_hood.rules.schema.scenery import Outline, Place

Purpose = Literal["tile", "prop", "item", "page", "board"]

LARGEST_ORIGINAL = 64 * 2**20
LONGEST_ORIGINAL = 20_000
_SIDES = {
    "tile": TALLEST_PICTURE * DETAIL,
    "prop": TALLEST_PICTURE * DETAIL,
    "item": 512,
    "page": carried_pictures.PAGE_SIDE,
}
"""The pixels that are kept. A tile or prop has enough to be made as large as any can be."""
_CUT_AT = 1400
_FIRST_SIZES = {"tile": (24, 30), "prop": (32, 32)}
_NARROWEST, _WIDEST = 4, 120
_LONGEST_BOARD = 4000
_BOARD_DETAIL = 4
"""Pixels to a millimetre, as in a painted board."""


class Cut(Enum):
    """How unlike the paper a colour must be, in levels of 255, to be kept."""

    NONE = 0
    LITTLE = 11
    USUAL = 22
    MUCH = 44


@dataclass(frozen=True)
class Wish:
    purpose: Purpose
    cut: Cut | None = None
    """None cuts out a thing that seems to be on plain paper."""
    width: float | None = None
    """Of a tile or prop, in millimetres. None is about an outlaw's size."""
    board_size: Place = (0, 0)
    grows_board: bool = False
    """Whether the board takes the picture's shape, and not the picture the board's."""
    is_as_it_is: bool = False
    """The file is one of the map's already, and is only traced."""


@dataclass(frozen=True)
class Prepared:
    wish: Wish
    picture: Image.Image
    content: bytes
    """The file to write, which has no metadata."""
    cut: Cut = Cut.NONE
    can_be_cut: bool = False
    size: Place = (0, 0)
    """In millimetres, of a tile, a prop or the board."""
    outline: Outline = ()
    carried: int = 0
    """Its bytes in a save."""
    is_of_another_shape: bool = False
    """Than the board."""

    @property
    def suffix(self) -> str:
        return ".png" if self.content.startswith(b"\x89PNG") else ".jpg"

    def stepped(self, width: float, steps: int) -> int:
        """The next width up or down."""
        return _allowed(width + steps * max(1, round(width / 8)), self.picture)


def read_original(path: Path, needed: int = picture_files.LONGEST_SIDE) -> Image.Image:
    """A file as a camera makes it, upright and no larger than needed. Raises BadPicture."""
    content = picture_files.content_of(path, LARGEST_ORIGINAL)
    return within(picture_files.decoded(content, needed, LONGEST_ORIGINAL), needed)


class Original:
    """Keeps the slow steps' results, so that another wish is quick. For one thread."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._read: dict[int, Image.Image] = {}
        self._files: dict[tuple[Cut, int], tuple[Image.Image, bytes]] = {}

    @property
    def has_been_read(self) -> bool:
        return bool(self._read)

    def prepared(self, wish: Wish, report: Callable[[float], object] = lambda share: None) -> Prepared:
        """Raises BadPicture."""
        side = picture_files.LONGEST_SIDE if wish.purpose == "board" else _CUT_AT
        if side not in self._read:
            self._read[side] = read_original(self.path, side)
        whole = self._read[side]
        if not whole.getbbox():
            raise BadPicture(_("The picture is wholly transparent."))
        report(0.35)
        if wish.purpose == "board":
            return _as_a_board(whole, wish, report)
        if wish.is_as_it_is:
            return _traced(Prepared(wish, whole, picture_files.content_of(self.path)))
        can_be_cut = is_opaque(whole)
        cut = (wish.cut or _likely_cut(whole, wish.purpose)) if can_be_cut else Cut.NONE
        if (key := (cut, _SIDES[wish.purpose])) not in self._files:
            self._files[key] = _as_a_file(whole, *key, report)
        report(0.8)
        prepared = Prepared(wish, *self._files[key], cut, can_be_cut)
        if wish.purpose in _FIRST_SIZES:
            return _traced(prepared)
        return replace(
            prepared, carried=len(carried_pictures.packed_for_story(prepared.content, wish.purpose == "page"))
        )


def _likely_cut(whole: Image.Image, purpose: Purpose) -> Cut:
    return Cut.USUAL if purpose != "page" and cutting_out.is_on_paper(whole, Cut.USUAL.value) else Cut.NONE


def _as_a_file(whole: Image.Image, cut: Cut, side: int, report: Callable[[float], object]) -> tuple[Image.Image, bytes]:
    picture = whole if cut is Cut.NONE else cutting_out.without_paper(whole, cut.value)
    report(0.6)
    if not (box := picture.getbbox()):
        raise BadPicture(_("Nothing is left once the background is cut away."))
    picture = within(picture.crop(box), side)
    if is_opaque(picture):
        return picture, encoded(picture.convert("RGB"), "JPEG", quality=90)
    # What was cut away must not stay in the file, under transparent pixels.
    seen = picture.getchannel("A").point(lambda level: 255 * (level > 0))
    picture = Image.composite(picture, Image.new("RGBA", picture.size), seen)
    return picture, encoded(picture, "PNG", compress_level=3)


def _traced(prepared: Prepared) -> Prepared:
    picture, (wide, tall) = prepared.picture, _FIRST_SIZES[prepared.wish.purpose]
    width = _allowed(prepared.wish.width or min(wide, tall * picture.width / picture.height), picture)
    traced = traced_from(prepared.content, width)
    size = width, width * picture.height / picture.width
    return replace(prepared, size=size, outline=traced.outline, carried=len(traced.png))


def _allowed(width: float, picture: Image.Image) -> int:
    widest = min(_WIDEST, math.floor(TALLEST_PICTURE * picture.width / picture.height))
    return max(_NARROWEST, min(widest, round(width)))


def _as_a_board(whole: Image.Image, wish: Wish, report: Callable[[float], object]) -> Prepared:
    if min(wish.board_size) <= 0:
        raise BadPicture(_("The map has no size yet."))
    (width, height), shape = wish.board_size, whole.width / whole.height
    is_of_another_shape = abs(math.log(shape * height / width)) > 0.02
    if wish.grows_board and is_of_another_shape:
        width, height = (
            min(_LONGEST_BOARD, round(side)) for side in (max(width, height * shape), max(height, width / shape))
        )
    scale = min(whole.width / width, whole.height / height)
    wide, tall = max(1, round(width * scale)), max(1, round(height * scale))
    left, top = (whole.width - wide) // 2, (whole.height - tall) // 2
    picture = within(whole.crop((left, top, left + wide, top + tall)), round(_BOARD_DETAIL * max(width, height)))
    report(0.6)
    content = carried_pictures.packed_board(picture)
    report(0.8)
    carried = len(carried_pictures.packed_for_board(content))
    return Prepared(
        wish, picture, content, size=(width, height), carried=carried, is_of_another_shape=is_of_another_shape
    )

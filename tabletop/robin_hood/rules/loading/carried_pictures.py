"""The pictures that need no outline, as a save carries them: the whole board's, and a story's pages and items."""

from __future__ import annotations

import base64
import functools
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.core.errors import LoadError
from tabletop.core.i18n import _
from tabletop.core.problems import N_, Problem
from tabletop.robin_hood.rules.loading import picture_files
from tabletop.robin_hood.rules.loading.limits import ADVENTURE_ENTRIES
from tabletop.robin_hood.rules.loading.picture_files import BadPicture, content_of, decoded, encoded, naming, within

if TYPE_CHECKING:
    from PIL import Image

BOARD, STORY = "board-picture", "story-pictures/"
"""The name of the board's text in a save, and how those of the story's begin."""
PAGE_SIDE, ITEM_SIDE = 1200, 256
LARGEST_BOARD = 5 * 2**19
ALL_CARRIED = 8 * 2**20
"""For all kinds together. Base64 adds a third, which leaves a third of a save's 16 MB for the game."""
TOO_LARGE = Problem(
    ("pictures",), N_("With the map’s, the pictures take more than {limit} MB.").format(limit=ALL_CARRIED >> 20)
)


def board_jpeg(path: Path) -> bytes:
    """Raises LoadError."""
    with naming(path):
        return packed_for_board(content_of(path))


def story_picture(path: Path, is_on_a_page: bool) -> bytes:
    """A JPEG, or a WebP if it has transparent parts. Raises LoadError."""
    with naming(path):
        return packed_for_story(content_of(path), is_on_a_page)


def as_text(content: bytes) -> str:
    return base64.b64encode(content).decode()


def from_text(text: str, source: str) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except ValueError as error:
        raise LoadError(_("{file}: is damaged ({cause})").format(file=source, cause=error)) from error


def carried_size(texts: dict[str, str]) -> int:
    """The bytes that a level's pictures of every kind take."""
    return sum(len(text) for name, text in texts.items() if name.startswith(("pictures/", BOARD, STORY))) * 3 // 4


def packed_board(picture: Image.Image) -> bytes:
    """As a JPEG that fits `LARGEST_BOARD`: compressed harder, and then made smaller."""
    picture = picture_files.on_white(within(picture, picture_files.LONGEST_SIDE))
    while True:
        for quality in (88, 76):
            if len(jpeg := encoded(picture, "JPEG", quality=quality)) <= LARGEST_BOARD:
                return jpeg
        picture = within(picture, max(picture.size) * 3 // 4)


@functools.lru_cache(2)
def packed_for_board(content: bytes) -> bytes:
    """Cached, because a check reads a map several times. Raises BadPicture."""
    return packed_board(decoded(content))


@functools.lru_cache(ADVENTURE_ENTRIES["pictures"])
def packed_for_story(content: bytes, is_on_a_page: bool) -> bytes:
    """Raises BadPicture."""
    side = PAGE_SIDE if is_on_a_page else ITEM_SIDE
    picture = within(decoded(content, side), side)
    if picture_files.is_opaque(picture):
        return encoded(picture.convert("RGB"), "JPEG", quality=85)
    if not picture.getbbox():
        raise BadPicture(_("The picture is wholly transparent."))
    return encoded(picture, "WEBP", quality=88, method=2)

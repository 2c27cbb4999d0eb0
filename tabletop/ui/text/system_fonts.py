"""Finding a font on this computer for characters that the shipped fonts lack.

pygame's list of system fonts keeps one file a family, of any weight, and on Linux is empty if `fc-list` takes over a
second. So the folders are searched directly.
"""

import os
import sys
from functools import cache, lru_cache
from pathlib import Path

import pygame
import pygame.freetype

from tabletop.ui.text.font_faces import FontFace, opened

_EMOJI = ("seguiemj", "apple color emoji", "notocoloremoji")
_FAVOURITES = (
    *("times", "segoeui", "malgun", "msyh", "msjh", "nirmala", "leelawui"),  # Windows
    *("times new roman", "applesdgothicneo", "hiragino sans gb", "songti", "kohinoor", "thonburi"),  # macOS
    *("notoserifcjk-regular", "notosanscjk-regular", "notonaskharabic-regular"),
)
"""Names of font files to try first, which spares a search and keeps decorative fonts out."""
_LAST_RESORTS = ("lastresort", "adobeblank")
"""Fonts to skip: they claim every character, and draw a box or nothing."""
_STYLED = ("bold", "italic", "oblique", "light", "thin", "black", "condensed", "mono")
_BLOCK = 128


def folders() -> list[Path]:
    home = Path.home()
    if sys.platform == "win32":
        windows, local = os.environ.get("WINDIR", "C:/Windows"), os.environ.get("LOCALAPPDATA", home)
        return [Path(windows, "Fonts"), Path(local, "Microsoft/Windows/Fonts")]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = os.environ.get("XDG_DATA_HOME") or home / ".local/share"
    return [*(Path(folder, "fonts") for folder in (*shared, own)), home / ".fonts"]


@lru_cache(4096)
def face_with(letters: str, as_emoji: bool) -> FontFace | None:
    """The best font that has all these characters and can draw them."""
    # Korean and Chinese spread over hundreds of blocks. One common letter rules a font out for them all.
    sample = "한" if "가" <= letters[0] <= "힣" else "人" if "一" <= letters[0] <= "鿿" else ""
    for file in _files(as_emoji):
        if has(file, sample) and has(file, letters) and (face := _drawing(file, letters)):
            return face
    return None


def has(file: Path, letters: str) -> bool:
    return all(letter in _characters(file, ord(letter) // _BLOCK) for letter in letters)


@cache
def _files(emoji_first: bool) -> list[Path]:
    favourites = (*_EMOJI, *_FAVOURITES) if emoji_first else _FAVOURITES

    def rank(file: Path) -> tuple[int, bool, bool, str]:
        name = file.stem.lower()
        favour = favourites.index(name) if name in favourites else len(favourites)
        return favour, any(style in name for style in _STYLED), not name.startswith(("notosans", "notoserif")), name

    found = [Path(folder, name) for top in folders() for folder, _inner, names in os.walk(top) for name in names]
    fonts = [file for file in found if file.suffix.lower() in (".ttf", ".ttc", ".otf", ".otc")]
    return sorted((file for file in fonts if not file.stem.lower().startswith(_LAST_RESORTS)), key=rank)


@cache
def _characters(file: Path, block: int) -> str:
    """The characters of a block that a font has. Opening a font is slow, and a name mostly keeps to one block."""
    letters = "".join(map(chr, range(max(1, block * _BLOCK), (block + 1) * _BLOCK)))
    try:
        font = _inspected(file)
        metrics = font.get_metrics(letters, size=_bitmap_size(font) or 20)
    except (OSError, pygame.error):  # a damaged file, or a kind that FreeType does not read
        return ""
    return "".join(letter for letter, metric in zip(letters, metrics, strict=True) if metric)


def _drawing(file: Path, letters: str) -> FontFace | None:
    """The file as a face, or None if it draws nothing, as with colour formats that SDL_ttf does not know."""
    try:
        face = FontFace(file, _bitmap_size(_inspected(file)))
        glyphs = opened(face, 20).render(f" {letters}", True, "white")  # a lone accent has no width
    except (OSError, pygame.error):
        return None
    return face if glyphs.get_bounding_rect() else None


def _inspected(file: Path) -> pygame.freetype.Font:
    # On Windows, pygame.freetype can crash the process on a damaged file. SDL_ttf raises an error, so it goes first.
    pygame.font.init()
    pygame.Font(file).size("")  # opening alone reports nothing
    pygame.freetype.init()
    return pygame.freetype.Font(file)


def _bitmap_size(font: pygame.freetype.Font) -> float:
    return 0 if font.scalable else font.get_sizes()[-1][4]

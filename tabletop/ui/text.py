"""Measuring, wrapping and rendering text, with a Japanese face for the characters that Vollkorn lacks."""

import math
import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from tabletop.core.folders import ART
from tabletop.ui.pictures import kept
from tabletop.ui.theme import Colour, Style, Theme

FALLBACK = "BIZUDPMincho-Regular"
CAPITAL_SPACING = 0.12
# A line may end after spaces, a hyphen or a slash, and anywhere in Japanese but before its closing marks.
_WORDS = r"[\u3000-\u9fff][、。」』）ー]* *|[^ \u3000-\u9fff][^ /\\\-\u3000-\u9fff]*[/\\-]* *| +"
# The same without Japanese, whose ranges take longer to compile than the launcher takes to draw.
_LATIN_WORDS = r"[^ ][^ /\\\-]*[/\\-]* *| +"


class Font(NamedTuple):
    """A style at its size in pixels."""

    file: str
    size: int
    height: int
    capitals: bool

    @property
    def baseline(self) -> int:
        """From the top of a line, such that capitals sit in its middle."""
        return round(self.height / 2 + self.size * 0.32)


@lru_cache(256)
def font_of(style: Style, theme: Theme) -> Font:
    return Font(f"Vollkorn-{style.face}", theme.font_size(style), theme.line_height(style), style.capitals)


@lru_cache(16384)
def width(text: str, font: Font) -> int:
    runs = _runs(text, font)
    return sum(face.size(run)[0] for run, face in runs) + _spacing(font) * max(0, len(runs) - 1)


@kept(2)
def render(text: str, font: Font, colour: Colour) -> pygame.Surface:
    """One line, as tall as the font's line."""
    line = pygame.Surface((width(text, font), font.height), pygame.SRCALPHA)
    x = 0
    for run, face in _runs(text, font):
        if advance := face.size(run)[0]:
            line.blit(face.render(run, True, colour), (x, font.baseline - face.get_ascent()))
        x += advance + _spacing(font)
    return line


@lru_cache(4096)
def wrap(text: str, font: Font, room: int, indent: int = 0, indented_lines: int = 0) -> tuple[str, ...]:
    """Lines no wider than `room`; the first few leave `indent` free. A word too long for a line is broken."""
    lines: list[str] = []

    def fits(line: str) -> bool:
        return width(line.rstrip(" "), font) <= room - (indent if len(lines) < indented_lines else 0)

    for paragraph in text.split("\n"):
        if fits(paragraph):
            lines.append(paragraph)
            continue
        line, guess = "", 0
        for word in re.findall(_WORDS if max(paragraph, default="") >= "\u3000" else _LATIN_WORDS, paragraph):
            for part in [word] if fits(word) else word:
                guess += width(part, font) + _spacing(font)
                # Measuring a line is dear and words recur, so their own widths decide until its end is near.
                if line and guess > 0.9 * (room - indent) and not fits(line + part):
                    lines.append(line.rstrip(" "))
                    line, guess = "", width(part, font)
                line += part
        lines.append(line.rstrip(" "))
    return tuple(lines)


@lru_cache(1024)
def typeset(text: str, font: Font, room: int, corner: int) -> tuple[list[tuple[str, int, int]], tuple[int, int]]:
    """Paragraphs set round an empty square in the top left corner: each line with its x and y, and the whole size."""
    lines, y = [], 0
    for paragraph in text.split("\n\n"):
        beside_corner = max(0, math.ceil((corner - y) / font.height))
        for line in wrap(paragraph.strip(), font, room, corner, beside_corner):
            lines.append((line, corner if y < corner else 0, y))
            y += font.height
        y += font.height // 2
    return lines, (max(x + width(line, font) for line, x, _y in lines), max(y - font.height // 2, corner))


def shorten(text: str, font: Font, room: int) -> str:
    if width(text, font) <= room:
        return text
    while text and width(text + "…", font) > room:
        text = text[:-1].rstrip()
    return text + "…"


def printable(text: str) -> str:
    """Without the control characters and broken code points that a font refuses."""
    return text if text.isprintable() else "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs"))


def _spacing(font: Font) -> int:
    return round(font.size * CAPITAL_SPACING) if font.capitals else 0


def _runs(text: str, font: Font) -> list[tuple[str, pygame.Font]]:
    text = printable(text)
    if font.capitals:
        return [(letter, _face(_file_with(letter, font.file), font.size)) for letter in text.upper()]
    if text.isascii():
        return [(text, _face(font.file, font.size))]
    runs = groupby(text, lambda letter: _file_with(letter, font.file))
    return [("".join(letters), _face(file, font.size)) for file, letters in runs]


@lru_cache(8192)
def _file_with(letter: str, file: str) -> str:
    # A missing letter is measured as the face's empty box. At this size no real letter measures the same.
    own, empty_box = _face(file, 1000).metrics(letter + "\U0010ffff")
    return FALLBACK if own == empty_box else file


@lru_cache(48)
def _face(file: str, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(ART / "fonts" / f"{file}.ttf", max(1, size))

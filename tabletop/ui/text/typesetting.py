"""Measuring, wrapping and rendering text, in the shipped fonts or, where they lack a character, the system's."""

import math
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from tabletop.core.i18n import language
from tabletop.core.languages.catalogues import ORIGINAL
from tabletop.core.level_parts.emphasis import MARK, unmarked
from tabletop.ui.pictures import kept
from tabletop.ui.text import font_faces, line_breaks
from tabletop.ui.text.emphasised_runs import emphasised_runs
from tabletop.ui.text.font_faces import FontFace, Run
from tabletop.ui.theme import Colour, Style, Theme

CAPITAL_SPACING = 0.12
_Cut = Callable[[str], Sequence[str]]


class Font(NamedTuple):
    """A style at its size in pixels."""

    file: str
    size: int
    height: int
    capitals: bool

    @property
    def baseline(self) -> int:
        """Pixels from the top of a line to its baseline, chosen so that capitals sit in its middle."""
        return round(self.height / 2 + self.size * 0.32)


@lru_cache(256)
def font_of(style: Style, theme: Theme) -> Font:
    return Font(f"Vollkorn-{style.face}", theme.font_size(style), theme.line_height(style), style.capitals)


@lru_cache(16384)
def width(text: str, font: Font) -> int:
    runs = _runs(text, font)
    return sum(run.width(font.size) for run in runs) + _spacing(font) * max(0, len(runs) - 1)


@kept(2)
def render(text: str, font: Font, colour: Colour) -> pygame.Surface:
    """One line, as tall as the font's line."""
    line = pygame.Surface((width(text, font), font.height), pygame.SRCALPHA)
    x = 0
    for run in _runs(text, font):
        run.draw(line, x, font.baseline, font.size, colour)
        if font.file.endswith("SemiBold") and run.face.file == font_faces.JAPANESE:
            # It has one weight. A second coat thickens the strokes without closing up small kanji.
            run.draw(line, x + font.size // 28, font.baseline, font.size, colour)
        if run.accent == "line":
            line.fill(colour, (x, font.baseline + font.size // 7, run.width(font.size), max(1, font.size // 16)))
        x += run.width(font.size) + _spacing(font)
    return line


def emphasis_dots(text: str, font: Font) -> Iterator[tuple[float, float]]:
    """Where the dots over a line's emphasised Japanese letters lie. They may stand a little above the line's top."""
    x = 0
    for run in _runs(text, font) if MARK in text else ():
        if run.accent == "dot":
            yield x + run.width(font.size) / 2, font.baseline - font.size
        x += run.width(font.size) + _spacing(font)


def caret_x(text: str, index: int, font: Font) -> int:
    """How far from the line's left end a caret before that character stands."""
    x = 0
    for run in _runs(text, font):
        if max(0, index - 1) in run.span:
            typed = run._replace(text=run.text[: len(run.text) * (index - run.span.start) // len(run.span)])
            passed = typed.width(font.size)
            return x + (run.width(font.size) - passed if run.face.right_to_left else passed)
        x += run.width(font.size)
    return width(text[:index], font)


def wrap(text: str, font: Font, room: int) -> tuple[str, ...]:
    """A label as lines no wider than `room`. A word too long for a line is broken, with a hyphen if it can be."""
    return _wrap_neatly(text, font, room, language(), is_label=True)


def wrap_typed(text: str, font: Font, room: int) -> tuple[str, ...]:
    """For text that is being edited: no hyphen is added."""
    return _wrap(text, font, room, ORIGINAL, line_breaks.words)


@lru_cache(4096)
def _wrap_neatly(
    text: str, font: Font, room: int, code: str, indent: int = 0, indented_lines: int = 0, is_label: bool = False
) -> tuple[str, ...]:
    """Japanese may break almost anywhere. Phrases, or else terms, stay whole where that costs no extra line."""
    lines = _wrap(text, font, room, code, line_breaks.words, indent, indented_lines)
    if len(lines) == 1 or not line_breaks.JAPANESE_LETTER.search(text):
        return lines
    # Whole phrases would leave a long paragraph's edge ragged.
    cuts = [line_breaks.phrases, line_breaks.terms] if is_label or len(lines) <= 3 else [line_breaks.terms]
    neater = (_wrap(text, font, room, code, cut, indent, indented_lines) for cut in cuts)
    return next((one for one in neater if len(one) <= len(lines)), lines)


@lru_cache(4096)
def _wrap(
    text: str, font: Font, room: int, code: str, cut: _Cut, indent: int = 0, indented_lines: int = 0
) -> tuple[str, ...]:
    """The first few lines leave `indent` free."""
    lines: list[str] = []

    def fits(line: str) -> bool:
        return width(line.rstrip(" "), font) <= room - (indent if len(lines) < indented_lines else 0)

    def parts(word: str) -> Iterator[tuple[str, str]]:
        """Each with what is added to it if it ends a line."""
        if width(word, font) <= room - indent or fits(word):
            yield word, ""
        elif cut is not line_breaks.words and len(inner := line_breaks.finer(word)) > 1:
            yield from (part for one in inner for part in parts(one))
        else:
            syllables = line_breaks.syllables(word, code) if room > 2 * font.size else [word]
            for syllable, end in zip(syllables, [*"-" * (len(syllables) - 1), ""], strict=True):
                yield from [(syllable, end)] if fits(syllable + end) else ((one, "") for one in clusters(syllable))

    for paragraph in text.split("\n"):
        # Measuring a paragraph whole is slow, and no use if it is plainly longer than a line.
        is_plainly_longer = len(paragraph) > 100 and len(paragraph) * font.size > 4 * room
        if not is_plainly_longer and fits(paragraph):
            lines.append(paragraph)
            continue
        line, hyphen, guess = "", "", 0
        for word in cut(printable(paragraph)):
            for part, end in parts(word):
                guess += width(part, font) + _spacing(font)
                # Measuring a line is slow and words recur, so their own widths decide until its end is near.
                if line and (end or guess > 0.9 * (room - indent)) and not fits(line + part + end):
                    lines.append(line.rstrip(" ") + hyphen)
                    line, guess = "", width(part, font)
                line, hyphen = line + part, end
        lines.append(line.rstrip(" "))
    return tuple(lines)


def measure_words(text: str, font: Font) -> None:
    """Do ahead of time the part of wrapping that does not depend on the room."""
    for word in (word for paragraph in text.split("\n") for word in line_breaks.words(printable(paragraph))):
        width(word, font)


def typeset(text: str, font: Font, room: int, corner: int) -> tuple[list[tuple[str, int, int]], tuple[int, int]]:
    """Paragraphs set round an empty square in the top left corner: each line with its x and y, and the whole size."""
    return _typeset(text, font, room, corner, language())


@lru_cache(1024)
def _typeset(
    text: str, font: Font, room: int, corner: int, code: str
) -> tuple[list[tuple[str, int, int]], tuple[int, int]]:
    lines, y = [], 0
    for paragraph in text.split("\n\n"):
        beside_corner = max(0, math.ceil((corner - y) / font.height))
        for line in _wrap_neatly(paragraph.strip(), font, room, code, corner, beside_corner):
            lines.append((line, corner if y < corner else 0, y))
            y += font.height
        y += font.height // 2
    return lines, (max(x + width(line, font) for line, x, _y in lines), max(y - font.height // 2, corner))


def shorten(text: str, font: Font, room: int) -> str:
    if width(text, font) <= room:
        return text
    parts = list(clusters(text))
    while parts and width(text + "…", font) > room:
        parts.pop()
        text = "".join(parts).rstrip()
    return text + "…"


def clusters(text: str) -> Sequence[str]:
    """What a reader takes for single characters. A line is never cut inside one."""
    if text.isascii() or all(_shipped_face(letter, "Vollkorn-Regular") for letter in text):
        return text
    from tabletop.ui.text import mixed_text

    return mixed_text.clusters(text)


def printable(text: str) -> str:
    """The text without the control characters and broken code points that a font refuses."""
    return text if text.isprintable() else "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs"))


def _spacing(font: Font) -> int:
    return round(font.size * CAPITAL_SPACING) if font.capitals else 0


def _runs(text: str, font: Font) -> Sequence[Run]:
    text = printable(text).upper() if font.capitals else printable(text)
    if font.file == "Vollkorn-Italic" and line_breaks.JAPANESE_LETTER.search(text):
        font = font._replace(file="Vollkorn-Regular")  # Japanese has no italics, so its digits would lean alone
    if MARK in text:
        return emphasised_runs(text, _runs(unmarked(text), font), font.file)
    if text.isascii() and not font.capitals:
        return [Run(text, font_faces.shipped(font.file))]
    letters = [Run(letter, face) for letter in text if (face := _shipped_face(letter, font.file))]
    if len(letters) < len(text):
        from tabletop.ui.text import mixed_text  # its libraries would slow the start

        return mixed_text.runs(text, font_faces.shipped(font.file), font.capitals)
    if ("…" in text or "―" in text) and line_breaks.JAPANESE_LETTER.search(text):  # there they stand at mid height
        letters = [one._replace(face=FontFace(font_faces.JAPANESE)) if one.text in "…―" else one for one in letters]
    if font.capitals:
        return letters
    return [Run("".join(one.text for one in run), face) for face, run in groupby(letters, lambda one: one.face)]


@lru_cache(8192)
def _shipped_face(letter: str, file: str) -> FontFace | None:
    """The shipped font that has this letter. None if neither has it, or it needs shaping."""
    if letter.isascii():
        return font_faces.shipped(file)
    if letter > "\uffff" or unicodedata.category(letter) in ("Mn", "Me", "Cf", "Cs"):
        return None
    for face in (font_faces.shipped(file), FontFace(font_faces.JAPANESE)):
        # A missing letter is measured as the face's empty box. At this size no real letter measures the same.
        own, empty_box = font_faces.opened(face, 1000).metrics(letter + "\U0010ffff")
        if own != empty_box:
            return face
    return None

"""Measuring and drawing one run: a stretch of a line that has one font file, one script and one direction."""

from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

from tabletop.core.folders import ART
from tabletop.ui.theme import Colour

FOLDER = ART / "fonts"
JAPANESE = FOLDER / "BIZUDPMincho-Regular.ttf"
_LARGEST_BITMAPS = 999
"""For a font of bitmaps, SDL_ttf takes the size as an index among the sizes that the font has."""


class FontFace(NamedTuple):
    """A font file, and how to shape text with it."""

    file: Path
    bitmap_size: float = 0
    """For a font that cannot be scaled, such as most colour emoji: the largest size that it has."""
    script: str = ""
    """An ISO 15924 code. Without one, letters are neither joined nor reordered."""
    right_to_left: bool = False


class Run(NamedTuple):
    text: str
    face: FontFace
    span: range = range(0)
    """Which characters of the line it stands for, where that is not plain from the runs before it."""
    accent: Literal["dot", "line"] | None = None
    """How it is emphasised, in a script that has no italics."""

    def width(self, size: int) -> int:
        width = _width(self.text, self.face, size)
        return round(width * size / self.face.bitmap_size) if self.face.bitmap_size else width

    def draw(self, line: pygame.Surface, x: int, baseline: int, size: int, colour: Colour) -> None:
        if not (width := self.width(size)):
            return
        font = opened(self.face, size)
        ascent = font.get_ascent()
        if _is_shipped(self.face):
            glyphs = _white(self.text, self.face, size).copy()
            glyphs.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
            line.blit(glyphs, (x, baseline - ascent))
            return
        glyphs = font.render(self.text, True, colour)
        # The line is as tall as Latin text needs, so stacked marks and deep tails are moved or squeezed into it.
        scale, ink = size / (self.face.bitmap_size or size), glyphs.get_bounding_rect()
        place = pygame.Rect(x, baseline + round((ink.top - ascent) * scale), width, round(ink.height * scale))
        place.height = min(place.height, line.height)
        place.top = max(0, min(place.top, line.height - place.height))
        if place:
            line.blit(
                pygame.transform.smoothscale(glyphs.subsurface(0, ink.top, glyphs.width, ink.height), place.size), place
            )


# Shaping is most of the cost of text, and a line would be shaped again for its width, its shadow and each colour.


@lru_cache(1024)
def _width(text: str, face: FontFace, size: int) -> int:
    return opened(face, size).size(text)[0]


@lru_cache(64)
def _white(text: str, face: FontFace, size: int) -> pygame.Surface:
    return opened(face, size).render(text, True, "white")


@lru_cache(64)
def _is_shipped(face: FontFace) -> bool:
    return face.file.parent == FOLDER


@lru_cache(16)
def shipped(name: str) -> FontFace:
    return FontFace(FOLDER / f"{name}.ttf")


def opened(face: FontFace, size: int) -> pygame.Font:
    return _opened(face, _LARGEST_BITMAPS if face.bitmap_size else max(1, size))


@lru_cache(96)
def _opened(face: FontFace, size: int) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(face.file, size)
    if face.script:
        font.set_script(face.script)
    if face.right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    return font

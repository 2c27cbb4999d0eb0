"""Hasha's colours, and its sprites with their numbers and names written in."""

import functools

import pygame
from pygame import Surface, Vector2

from tabletop.core.words import _
from tabletop.hasha.rules.cards import NAMES
from tabletop.ui import pictures, text
from tabletop.ui.theme import Colour, Palette, Style, Theme, lit

PALETTE = Palette(panel="#1c1416", metal="#cfa552", paper="#ecdfc0", ink="#221c1c", accent="#a82820", wood="#3c100e")
COLOURS = "#b8322a", "#2a5690"
SIDE_IDS = "red", "blue"
SIDE_NAMES = _("Red"), _("Blue")
GOLD = "#ffd95a"


def sprite(name: str) -> str:
    return f"hasha/sprites/{name}.webp"


@functools.cache
def card(number: int, spent: bool = False) -> Surface:
    face = pictures.read(sprite(f"card-{number}"))
    _write(face, str(number), (74, 74), 116, PALETTE.cream)
    _write(face, NAMES[number], (200, 555), 44, PALETTE.ink, widest=330)
    if spent:
        face = pygame.transform.grayscale(face)
        face.fill((104, 92, 88), special_flags=pygame.BLEND_RGB_MULT)
    return face


@functools.cache
def numbered(name: str, number: int, share: float = 0.62) -> Surface:
    """A chip or a stone."""
    face = pictures.read(sprite(name))
    colour = PALETTE.ink if name in ("chip-gold", "stone-goal") else PALETTE.cream
    _write(face, str(number), (face.width / 2, face.height / 2), face.height * share, colour)
    return face


def chip(side: int, number: int) -> Surface:
    return numbered(f"chip-{SIDE_IDS[side]}", number)


@pictures.kept(1)
def plaque(words: str, colour: Colour = PALETTE.panel) -> Surface:
    """A few words on a gilt-edged tablet, 80 pixels high."""
    lettering = text.render(words, text.font_of(Style(20, "SemiBold"), Theme(unit=2.5)), PALETTE.cream)
    tablet = pictures.clear((lettering.width + 56, 80))
    for inset, shade in ((0, "#140d06"), (2, PALETTE.metal), (6, lit(colour, -0.15))):
        pygame.draw.rect(tablet, shade, tablet.get_rect().inflate(-2 * inset, -2 * inset), border_radius=18 - inset)
    tablet.blit(lettering, lettering.get_rect(center=tablet.get_rect().center))
    return tablet


def _write(face: Surface, words: str, at: tuple[float, float], size: float, colour: Colour, widest: int = 999) -> None:
    glyphs = text.render(words, text.font_of(Style(20, "SemiBold"), Theme(unit=size / 20)), colour)
    if glyphs.width > widest:
        glyphs = pygame.transform.smoothscale_by(glyphs, widest / glyphs.width)
    middle = glyphs.get_bounding_rect().center if words.isdigit() else glyphs.get_rect().center
    face.blit(glyphs, Vector2(at) - middle)

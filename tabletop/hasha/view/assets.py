"""Hasha's colours, and its sprites with their numbers and names written in."""

from collections.abc import Callable, Hashable
from dataclasses import replace

import pygame
from pygame import Rect, Surface

from tabletop.hasha.decisions.describing import SIDE_IDS
from tabletop.hasha.rules.names import card_caption, card_name
from tabletop.hasha.view import keys
from tabletop.table.devices import CONFIRM, button_label
from tabletop.ui import pictures
from tabletop.ui.scene.camera import Point
from tabletop.ui.scene.pieces import Piece
from tabletop.ui.text import lettering, typesetting
from tabletop.ui.theme import Colour, Palette, lit
from tabletop.ui.widgets.controls import Button

PALETTE = Palette(panel="#1c1416", metal="#cfa552", paper="#ecdfc0", ink="#221c1c", accent="#a82820", wood="#3c100e")
COLOURS = "#b8322a", "#2a5690"
SEAT_COLOURS = "#c98a12", "#7a3f94", "#14807c"
"""Hasha's roles pass on with each round, so a seat is neither red nor blue."""
GOLD, JADE = "#ffd95a", "#2f6650"
SPRITES = "hasha/sprites"
_TABLET_HEIGHT, _TABLET_MARGINS = 80, 56
_DISC = 66
"""The radius of the disc that is painted on a card for its number."""


def sprite(name: str) -> str:
    return f"{SPRITES}/{name}.webp"


def back(side: int) -> str:
    return sprite(f"back-{SIDE_IDS[side]}")


def grown(length: float, text_size: float, growth: float) -> float:
    """A length on the table that follows the text size, as far as there is room for it."""
    return length * (1 + (text_size - 1) * growth)


def go_on(words: str, action: Callable[[], object], by_controller: bool, weight: float = 0) -> Button:
    mark = button_label(CONFIRM) if by_controller else keys.go_on_name()
    return Button(words, action, primary=True, shortcut=keys.GO_ON, mark=mark, weight=weight)


def card(number: int, spent: bool, text_size: float) -> Surface:
    return _card(number, card_name(number) if text_size > 1 else card_caption(number), spent, text_size)


@pictures.kept(5)
def _card(number: int, name: str, spent: bool, text_size: float) -> Surface:
    face, radius = pictures.load(sprite(f"card-{number}")).copy(), grown(_DISC, text_size, 0.5)
    inset = 74 + (radius - _DISC) * 0.71  # a larger disc still covers the painted one
    middle = inset, inset
    if text_size > 1:
        # Larger lettering needs a larger disc, and the room of the Japanese name.
        pygame.draw.aacircle(face, PALETTE.metal, middle, radius)
        pygame.draw.aacircle(face, PALETTE.panel, middle, radius - 5)
        _write_name_large(face, name, grown(60, text_size, 0.5))
    else:
        lettering.stamp(face, lettering.line(name, 44, PALETTE.ink, widest=330), (200, 555))
    lettering.stamp(face, lettering.trimmed(lettering.line(str(number), radius * 1.76, PALETTE.cream)), middle)
    if spent:
        face = pygame.transform.grayscale(face)
        face.fill((104, 92, 88), special_flags=pygame.BLEND_RGB_MULT)
    return face


@pictures.kept(2)
def numbered(name: str, number: int, share: float = 0.62) -> Surface:
    """A chip or a stone."""
    face = pictures.load(sprite(name)).copy()
    colour = PALETTE.ink if name in ("chip-gold", "stone-goal") else PALETTE.cream
    lettering.stamp(face, lettering.trimmed(lettering.line(str(number), face.height * share, colour)))
    return face


def chip(side: int, number: int) -> Surface:
    return numbered(f"chip-{SIDE_IDS[side]}", number)


def tablet(
    name: Hashable,
    words: str,
    at: Point,
    height: float,
    colour: Colour = PALETTE.panel,
    tooltip: str = "",
    widest: float = 999,
) -> Piece:
    """A few words with a gilt edge, lying on the table."""
    scale = height / _TABLET_HEIGHT
    picture = _tablet(typesetting.shorten(words, lettering.font(50), round(widest / scale) - _TABLET_MARGINS), colour)
    return Piece(name, picture, at, (picture.width * scale, height), layer=3, tooltip=tooltip)


def shrunk_to(widest: float, piece: Piece) -> Piece:
    scale = min(1.0, widest / piece.size[0])
    return replace(piece, size=(piece.size[0] * scale, piece.size[1] * scale))


@pictures.kept(1)
def _tablet(words: str, colour: Colour) -> Surface:
    letters = lettering.line(words, 50, PALETTE.cream)
    slab = pictures.clear((letters.width + _TABLET_MARGINS // (2 if len(words) == 1 else 1), _TABLET_HEIGHT))
    layers = (0, 18, "#140d06"), (2, 16, PALETTE.metal), (6, 12, lit(colour, -0.15))
    lettering.draw_plaque(slab, slab.get_rect(), layers)
    lettering.stamp(slab, letters)
    return slab


def _write_name_large(face: Surface, name: str, size: float) -> None:
    lines = name.split(maxsplit=1)
    height = max(124, size * len(lines) + 16)
    label = Rect(15, 584 - height, 370, height)
    lettering.draw_plaque(face, label, [(0, 12, PALETTE.metal), (4, 9, PALETTE.paper)])
    for index, line in enumerate(lines):
        at = label.centerx, label.centery + size * (index - (len(lines) - 1) / 2)
        lettering.stamp(face, lettering.line(line, size, PALETTE.ink, widest=label.width - 24), at)

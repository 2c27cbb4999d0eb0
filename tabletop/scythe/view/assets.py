"""Scythe's colours, and its sprites with their numbers written in."""

import functools

import pygame
from pygame import Surface

from tabletop.core.folders import ART
from tabletop.core.i18n import _
from tabletop.scythe.decisions.question import sprite_file
from tabletop.scythe.paint import layout
from tabletop.scythe.rules.content.hexes import named
from tabletop.ui import pictures
from tabletop.ui.text import lettering
from tabletop.ui.theme import Colour, Palette

PALETTE = Palette(panel="#292c2c", metal="#b09868", paper="#e0d4b4", ink="#2a241c", accent="#8c3a28", wood="#2b221b")
GOLD, ALARM, GOOD = "#ffd95a", "#ff7a5c", "#a6e08a"
DARK = "#17140f"
PLAYED, BETTER = "#e0281c", "#12a848"
"""Of two moves that the coach compares."""
COLOURS = {
    "nordic": "#3c78d0",
    "rusviet": "#cc3428",
    "crimea": "#e8b824",
    "saxony": "#484c56",
    "polania": "#e8e4dc",
    "albion": "#4cd08c",
    "togawa": "#d498f4",
}
"""As the pieces are painted. A mark on the map is filled with this, inside a border of `RIMS`."""
RIMS = {faction: "#fbf3dc" if faction in ("nordic", "rusviet", "saxony") else DARK for faction in COLOURS}
TEXT_COLOURS = {
    "nordic": "#6498ff",
    "rusviet": "#ff6850",
    "crimea": "#fcd828",
    "saxony": "#a4a4ac",
    "polania": "#ffffff",
    "albion": "#58e0a0",
    "togawa": "#f0a8ff",
}
"""For words and thin lines on the dark panels. They differ in lightness too, for colour-blind players."""
SPRITES = "scythe/sprites"


def sprite(name: str) -> str:
    return f"{SPRITES}/{name}.webp"


def icon(thing: str) -> str:
    return sprite_file(thing)


def of(faction: str, piece: str) -> str:
    return sprite(f"{piece}-{faction}")


def encounter(card: int) -> str | None:
    name = f"scythe/encounters/{card}.webp"
    return name if (ART / name).is_file() else None


@functools.cache
def numbered(name: str, number: int) -> Surface:
    """A combat card or the dial."""
    face = pictures.load(sprite(name)).copy()
    share, colour = (0.5, PALETTE.cream) if name == "dial" else (0.66, PALETTE.ink)
    lettering.stamp(face, lettering.trimmed(lettering.line(str(number), face.width * share, colour)))
    return face


@pictures.kept(1)
def tag(words: str, picture: str | None = None, rim: Colour = PALETTE.metal) -> Surface:
    """A count on a dark lozenge, 96 pixels high, beside its picture if it has one."""
    glyphs, left = lettering.trimmed(lettering.line(words, 84, PALETTE.cream)), 92 if picture else 22
    face = pictures.clear((max(96, left + glyphs.width + 22) if words else 96, 96))
    lettering.draw_plaque(face, face.get_rect(), [(0, 48, DARK), (3, 45, rim), (7, 41, "#2e2b26")])
    if picture:
        face.blit(pictures.scaled(picture, (88, 88)), (2 if words else 4, 4))
    lettering.stamp(face, glyphs, ((left + face.width - 22) // 2, 48))
    return face


def label_of_move(is_better: bool) -> Surface:
    return tag(_("Better"), None, BETTER) if is_better else tag(_("Played"), None, PLAYED)


@functools.cache
def lit_hex(colour: Colour) -> Surface:
    """Lies on a hex that may be chosen."""
    face, (red, green, blue, _alpha) = _blank_hex(colour), pygame.Color(colour)
    rings = [(0.985, (23, 20, 15, 220)), (0.96, (red, green, blue, 255)), (0.895, (23, 20, 15, 150))]
    rings += [(0.88 - 0.02 * step, (red, green, blue, 130 - 10 * step)) for step in range(11)]
    for share, shade in rings:
        pygame.draw.polygon(face, shade, _corners(share))
    return pygame.transform.smoothscale_by(face, 0.5)


@functools.cache
def dashed_hex(colour: Colour) -> Surface:
    """Lies on a hex that is suggested, inside the ring of a lit one."""
    face, corners = _blank_hex(colour), _corners(0.8)
    sides = zip(corners, [*corners[1:], corners[0]], strict=True)
    dots = [start.lerp(end, step / 48) for start, end in sides for step in (*range(14), *range(35, 49))]
    for radius, shade in ((19, PALETTE.cream), (13, colour)):
        for dot in dots:
            pygame.draw.circle(face, shade, dot, radius)
    return pygame.transform.smoothscale_by(face, 0.5)


def _blank_hex(colour: Colour) -> Surface:
    """Twice as large as a hex, since pygame's shapes have hard edges."""
    face = pictures.clear((2 * layout.WIDTH, 2 * layout.PITCH * 4 // 3))
    face.fill((*pygame.Color(colour)[:3], 0))
    return face


def _corners(share: float) -> list[pygame.Vector2]:
    any_hex = named("f5")
    origin = pygame.Vector2(layout.centre(any_hex)) - (layout.WIDTH / 2, layout.PITCH * 2 / 3)
    return [(point - origin) * 2 for point in layout.corners(any_hex, share)]


@functools.cache
def clearing(faction: str) -> Surface:
    """Hushes the scenery of a controlled territory, so that its pieces stand out, and tints it with their colour."""
    shade = pygame.Color("#d8d4c8" if faction == "saxony" else "#1c1e22").lerp(COLOURS[faction], 0.3)
    face = pictures.clear((165, 132))
    face.fill((shade.r, shade.g, shade.b, 0))
    pygame.draw.ellipse(face, (shade.r, shade.g, shade.b, 210 if faction == "saxony" else 150), (22, 26, 121, 80))
    return pygame.transform.gaussian_blur(face, 12)


@pictures.kept(1)
def faded(picture: str) -> Surface:
    """The place of something that has gone, or is yet to come."""
    ghost = pygame.transform.grayscale(pictures.load(picture))
    ghost.fill((255, 255, 255, 90), special_flags=pygame.BLEND_RGBA_MULT)
    return ghost

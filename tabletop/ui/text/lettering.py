"""Writing on a game's sprites, and drawing plaques to write on. Lengths are the sprite's own pixels."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface, Vector2

from tabletop.ui.text import typesetting
from tabletop.ui.theme import BODY, Colour, FontStyle, Style, Theme


def font(size: float, font_style: FontStyle = "SemiBold") -> typesetting.Font:
    """Of exactly this size: a sprite is scaled as a whole, so the window and the text size play no part."""
    return typesetting.font_of(Style(BODY.size, font_style), Theme(unit=size / BODY.size))


def line(
    words: str, size: float, colour: Colour, font_style: FontStyle = "SemiBold", widest: int | None = None
) -> Surface:
    """One line of text, shrunk if it would be wider than `widest`."""
    letters = typesetting.render(words, font(size, font_style), colour)
    if widest is not None and letters.width > widest:
        return pygame.transform.smoothscale_by(letters, widest / letters.width)
    return letters


def trimmed(letters: Surface) -> Surface:
    """Without the blank room around the ink, so that a number or an initial looks centred."""
    return letters.subsurface(letters.get_bounding_rect())


def stamp(sprite: Surface, letters: Surface, centre: tuple[float, float] | None = None) -> None:
    """Put the letters on the sprite: in its middle, unless given another centre."""
    sprite.blit(letters, Vector2(centre or sprite.get_rect().center) - letters.get_rect().center)


def draw_plaque(sprite: Surface, rect: Rect, layers: Iterable[tuple[int, int, Colour]]) -> None:
    """Rounded rectangles inside one another, outermost first. Each layer is (inset, corner radius, colour)."""
    for inset, radius, colour in layers:
        pygame.draw.rect(sprite, colour, rect.inflate(-2 * inset, -2 * inset), border_radius=radius)

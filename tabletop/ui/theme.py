"""Colours, text styles and scaled units. A unit is one pixel of a 1920×1080 window."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import pygame

Colour = str
"""As "#rrggbb"."""
FontStyle = Literal["Regular", "Italic", "SemiBold"]

SMALLEST_TEXT = 18


@lru_cache(1024)
def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue, _alpha = pygame.Color(first).lerp(second, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


def lit(colour: Colour, light: float) -> Colour:
    """The colour in light (up to 1) or in shade (down to -1)."""
    return mix(colour, "#fff2c8", light) if light > 0 else mix(colour, "#0a0b16", -light)


@dataclass(frozen=True, eq=False)  # part of most caches' keys, and quickest to hash by identity
class Palette:
    panel: Colour
    metal: Colour
    paper: Colour
    ink: Colour
    accent: Colour
    wood: Colour = "#50311d"
    cream: Colour = "#fbf0d4"


HOUSE = Palette(panel="#1d2f27", metal="#c9a24e", paper="#f1e2bb", ink="#33230f", accent="#8f2f24")


@dataclass(frozen=True)
class Style:
    size: float
    face: FontStyle = "Regular"
    tone: Literal["plain", "gilt", "soft"] = "plain"
    capitals: bool = False
    leading: float = 1.3


TITLE = Style(36, tone="gilt", leading=1.25)
HEADING = Style(28, tone="gilt", leading=1.25)
BODY = Style(20)
STRONG = Style(20, "SemiBold")
SMALL = Style(18)
ITALIC = Style(20, "Italic", "soft")
CAPITALS = Style(18, tone="gilt", capitals=True)
BOOK = Style(28, leading=1.36)


@dataclass(frozen=True)
class Theme:
    """What a widget needs to know to measure and paint itself."""

    palette: Palette = HOUSE
    unit: float = 1
    text_size: float = 1
    on_paper: bool = False

    def px(self, units: float, growth: float = 0) -> int:
        """Units as pixels. `growth` is how far the length follows the text size: 0 not at all, 1 in full."""
        return round(units * self.unit * (1 + (self.text_size - 1) * growth))

    def font_size(self, style: Style) -> int:
        # Titles can be read from afar already, so what they have above body size grows by less.
        size = max(style.size, SMALLEST_TEXT)
        return self.px(min(size, BODY.size), 1) + self.px(max(0, size - BODY.size), 0.25)

    def line_height(self, style: Style) -> int:
        return round(self.font_size(style) * style.leading)

    def colour(self, style: Style) -> Colour:
        palette = self.palette
        match style.tone:
            case "gilt" if self.on_paper:
                return palette.accent if style.capitals else palette.ink
            case "gilt":
                return lit(palette.metal, 0.42)
            case "soft":
                return (
                    mix(palette.ink, palette.accent, 0.6) if self.on_paper else mix(palette.cream, palette.metal, 0.35)
                )
            case "plain":
                return palette.ink if self.on_paper else palette.cream

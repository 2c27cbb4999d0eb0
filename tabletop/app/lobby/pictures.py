"""How a pick's picture is shown."""

from collections.abc import Hashable
from dataclasses import dataclass

import pygame
from pygame import Surface

from tabletop.core.game import Pick
from tabletop.ui import pictures, skin
from tabletop.ui.brush import Brush
from tabletop.ui.pictures import Size, Source
from tabletop.ui.theme import Colour, Theme, lit, mix
from tabletop.ui.widgets.widget import Widget

PLAIN = "#7a7f80"
LARGEST = 1.35
"""How far a figure may be enlarged before it looks blurred."""


def is_wide(pick: Pick) -> bool:
    """Whether it is a scene or a mat, rather than a figure."""
    width, height = pictures.load(pick.picture).size
    return width > 1.5 * height


def picture_of(pick: Pick, height: float) -> Widget:
    """`height` is for a figure. A wide picture fills its width."""
    return WidePicture(pick.picture) if is_wide(pick) else Portrait(pick.picture, pick.colour or PLAIN, height)


@dataclass(eq=False, repr=False)
class WidePicture(Widget):
    source: Source

    overhang = 0

    def measure(self, width: int) -> Size:
        wide, tall = pictures.load(self.source).size
        return width, round(width * tall / wide)

    def look(self) -> Hashable:
        return WidePicture, self.source

    def paint(self, brush: Brush) -> None:
        brush.picture(self.source, self.rect)


@dataclass(eq=False, repr=False)
class Portrait(Widget):
    """A figure before a glow of its colour."""

    source: Source
    colour: Colour
    height: float

    overhang = 0

    def measure(self, width: int) -> Size:
        side = self.theme.px(self.height)
        return min(width, side), side

    def look(self) -> Hashable:
        return Portrait, self.theme, self.source, self.colour

    def paint(self, brush: Brush) -> None:
        if self.rect:
            margin = round(min(self.rect.size) * 0.14)
            brush.surface.blit(_glow(self.rect.size, self.theme, self.colour), self.rect)
            figure, room = _trimmed(self.source), self.rect.inflate(-margin, -margin)
            tallest = min(room.height, self.theme.px(figure.height * LARGEST))
            brush.picture(figure, room.inflate(0, tallest - room.height))


@pictures.kept(1.5)
def _glow(size: Size, theme: Theme, colour: Colour) -> Surface:
    dark = mix(lit(theme.palette.panel, -0.5), colour, 0.16)
    slab, light = (
        skin.plate(size, theme, dark, lit(dark, -0.3), mix(dark, colour, 0.6)).copy(),
        pictures.clear((48, 48)),
    )
    light.fill((*pygame.Color(colour)[:3], 0))
    for radius in range(24, 0, -1):
        pygame.draw.circle(light, (*pygame.Color(colour)[:3], round(190 * (1 - radius / 24) ** 1.2)), (24, 24), radius)
    slab.blit(pygame.transform.smoothscale(light, size))
    return slab


@pictures.kept(2.5)
def _trimmed(source: Source) -> Surface:
    figure = pictures.load(source)
    return figure.subsurface(figure.get_bounding_rect(24))

"""Controls for choosing by picture, and a button small enough for a card."""

from collections.abc import Hashable, Sequence
from dataclasses import KW_ONLY, dataclass

import pygame

from tabletop.ui import skin
from tabletop.ui.brush import Brush
from tabletop.ui.theme import SMALL, Colour, lit, mix
from tabletop.ui.widgets.controls import Button, Clickable, paint_focus
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Pad
from tabletop.ui.widgets.widget import Widget


@dataclass(eq=False, repr=False)
class ChoiceCard(Clickable):
    """A raised slab that can be clicked. A chosen one is lit, and has a thick rim."""

    _: KW_ONLY
    selected: bool = False
    padding: float | tuple[float, float] = 8

    def compose(self) -> Sequence[Widget | None]:
        return [Pad(self.child, self.padding)]

    def look(self) -> Hashable:
        return ChoiceCard, self.theme, self.selected, self.hovered, self.focused

    def paint(self, brush: Brush) -> None:
        palette = self.theme.palette
        face = mix(palette.panel, palette.metal, 0.3) if self.selected else lit(palette.panel, 0.05)
        rim = mix(palette.panel, palette.metal, 0.55)
        brush.surface.blit(skin.plate(self.rect.size, self.theme, face, lit(face, -0.3), rim), self.rect)
        if self.selected:
            thick = max(2, self.theme.px(4))
            pygame.draw.rect(brush.surface, lit(palette.metal, 0.4), self.rect, thick, self.theme.px(6))


@dataclass(eq=False, repr=False)
class SmallButton(Button):
    """Square-cornered and with little room around its text."""

    def compose(self) -> Sequence[Widget | None]:
        ink: Colour | None = self.theme.palette.ink if self.selected else None
        return [Pad(Label(self.text, SMALL, ink, 0.5), (10, 7))]

    def paint(self, brush: Brush) -> None:
        face, rim = self._colours()
        slab = skin.plate(self.rect.size, self.theme, lit(face, 0.08), lit(face, -0.25), lit(rim, -0.25))
        brush.surface.blit(slab, self.rect)
        if self.focused:
            paint_focus(brush, self)

"""Which parts of the mats and cards can be clicked, and how they are lit."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

import pygame

from tabletop.scythe.view import assets
from tabletop.scythe.view.places import Key
from tabletop.table import standard_parts
from tabletop.ui import skin
from tabletop.ui.brush import Brush
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.layout import Pad, Wrapper
from tabletop.ui.widgets.widget import Widget


@dataclass(eq=False, repr=False)
class Glow(Wrapper):
    """Lights up what may be chosen, or has been."""

    chosen: bool = False

    def paint(self, brush: Brush) -> None:
        px, on_paper = self.theme.px, self.theme.on_paper
        top, bottom = ("#fff6d0", "#f6de94") if on_paper else ("#6a5a2c", "#4c4020")
        rect = self.rect.inflate(px(4), px(4))
        brush.surface.blit(skin.plate(rect.size, self.theme, top, bottom, assets.GOLD), rect)
        rim = (assets.DARK if on_paper else "#ffffff") if self.chosen else "#b84c08" if on_paper else assets.GOLD
        pygame.draw.rect(brush.surface, rim, rect, max(1, px(4 if self.chosen else 3 if on_paper else 2)), px(7))


class Marked(Wrapper):
    """Rings what a hint suggests."""

    def paint_children(self, brush: Brush) -> None:
        super().paint_children(brush)
        px = self.theme.px
        pygame.draw.rect(brush.surface, assets.PALETTE.cream, self.rect.inflate(px(10), px(10)), px(7), px(10))
        pygame.draw.rect(brush.surface, standard_parts.SUGGESTED, self.rect.inflate(px(8), px(8)), px(5), px(9))


@dataclass(frozen=True)
class Offers:
    """Which parts of the mats can be clicked now, each under a key."""

    open: Collection[Key] = ()
    closed: Mapping[Key, str] = field(default_factory=dict)
    """Why not, for those that a player may well try."""
    chosen: Key | None = None
    press: Callable[[Key], object] = field(default=lambda key: None, compare=False)
    suggested: Collection[Key] = ()

    def looks(self, counts: Callable[[Key], bool]) -> object:
        """Equal whenever the parts that count look the same."""
        lit = [(key, key == self.chosen) for key in self.open if counts(key)]
        return lit, [part for part in self.closed.items() if counts(part[0])], list(filter(counts, self.suggested))

    def on(self, key: Key, child: Widget, tooltip: str = "", glow: bool = True, padding: float = 0) -> Widget:
        child = Pad(child, padding, tooltip=tooltip) if padding or tooltip else child
        if key in self.suggested:
            child = Marked(child)
        if key not in self.open and key not in self.closed:
            return child
        if glow and key in self.open:
            child = Glow(child, key == self.chosen)
        return Clickable(child, lambda: self.press(key), key=key, disabled=self.closed.get(key))

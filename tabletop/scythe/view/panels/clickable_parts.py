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


@dataclass(eq=False, repr=False)
class Compared(Wrapper):
    """Frames a part of the move played in dashed red, and of the better one in solid green."""

    is_played: bool = False
    is_better: bool = False
    has_labels: bool = False

    def label(self) -> pygame.Surface | None:
        """None on a section that both moves chose, where each word would seem to name one of its two actions."""
        return assets.label_of_move(self.is_better) if self.has_labels and self.is_better != self.is_played else None

    def paint_children(self, brush: Brush) -> None:
        super().paint_children(brush)
        px, surface = self.theme.px, brush.surface
        frame, width = (
            self.rect.inflate(*[px(0 if self.has_labels else 6)] * 2),
            max(2, px(5 if self.has_labels else 4)),
        )
        if self.is_better:
            pygame.draw.rect(surface, assets.BETTER, frame, width, px(7))
            frame = frame.inflate(-2 * width, -2 * width)
        if self.is_played:
            for dash in _dashes(frame, width):
                surface.fill(assets.PLAYED, dash.clip(frame))
        if label := self.label():
            place = pygame.Rect(0, 0, px(28) * label.width // label.height, px(28))
            place.topright = self.rect.right - px(76), self.rect.top + px(10)  # clear of a section's structure
            brush.picture(label, place)


def _dashes(frame: pygame.Rect, width: int) -> list[pygame.Rect]:
    long, pitch = 3 * width, 5 * width
    across = [
        (x, y, long, width) for x in range(frame.left, frame.right, pitch) for y in (frame.top, frame.bottom - width)
    ]
    down = [
        (x, y, width, long) for y in range(frame.top, frame.bottom, pitch) for x in (frame.left, frame.right - width)
    ]
    return list(map(pygame.Rect, across + down))


@dataclass(frozen=True)
class Offers:
    """Which parts of the mats can be clicked now, each under a key."""

    open: Collection[Key] = ()
    closed: Mapping[Key, str] = field(default_factory=dict)
    """Why not, for those that a player may well try."""
    chosen: Key | None = None
    press: Callable[[Key], object] = field(default=lambda key: None, compare=False)
    suggested: Collection[Key] = ()
    played: Collection[Key] = ()
    better: Collection[Key] = ()

    def looks(self, counts: Callable[[Key], bool]) -> object:
        """Equal whenever the parts that count look the same."""
        lit = [(key, key == self.chosen) for key in self.open if counts(key)]
        marks = [list(filter(counts, keys)) for keys in (self.suggested, self.played, self.better)]
        return lit, [part for part in self.closed.items() if counts(part[0])], marks

    def marked(self, key: Key, child: Widget) -> Widget:
        if key in self.played or key in self.better:
            return Compared(child, key in self.played, key in self.better, key[0] in ("section", "answer", "keep"))
        return Marked(child) if key in self.suggested else child

    def on(self, key: Key, child: Widget, tooltip: str = "", glow: bool = True, padding: float = 0) -> Widget:
        child = Pad(child, padding, tooltip=tooltip) if padding or tooltip else child
        child = self.marked(key, child)
        if key not in self.open and key not in self.closed:
            return child
        if glow and key in self.open:
            child = Glow(child, key == self.chosen)
        return Clickable(child, lambda: self.press(key), key=key, disabled=self.closed.get(key))

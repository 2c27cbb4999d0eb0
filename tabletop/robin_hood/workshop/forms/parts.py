"""The small widgets that forms are made of."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import Rect

from tabletop.robin_hood.view.assets import BLOCKED, DANGER, WARY
from tabletop.ui import skin
from tabletop.ui.brush import Brush
from tabletop.ui.pictures import Size
from tabletop.ui.theme import BODY, SMALL, STRONG, Style, lit
from tabletop.ui.widgets.choice_cards import SmallButton
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Anchored, Pad, Row, Wrapper
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

HELP = Style(18, "Italic", "soft", leading=1.2)
Shape = Literal["cross", "plus", "minus", "up", "down", "right", "box", "ticked"]
_STROKES: dict[Shape, list[list[tuple[float, float]]]] = {
    "cross": [[(0.28, 0.28), (0.72, 0.72)], [(0.72, 0.28), (0.28, 0.72)]],
    "plus": [[(0.22, 0.5), (0.78, 0.5)], [(0.5, 0.22), (0.5, 0.78)]],
    "minus": [[(0.22, 0.5), (0.78, 0.5)]],
    "up": [[(0.25, 0.62), (0.5, 0.36), (0.75, 0.62)]],
    "down": [[(0.25, 0.38), (0.5, 0.64), (0.75, 0.38)]],
    "right": [[(0.38, 0.25), (0.64, 0.5), (0.38, 0.75)]],
    "box": [],
    "ticked": [[(0.22, 0.52), (0.43, 0.74), (0.8, 0.26)]],
}


@dataclass(eq=False, repr=False)
class Glyph(Widget):
    """A sign drawn in lines, so that it needs no font."""

    shape: Shape

    overhang = 0

    def measure(self, width: int) -> Size:
        return (self.theme.px(26, 1),) * 2

    def look(self) -> Hashable:
        return Glyph, self.theme, self.shape

    def paint(self, brush: Brush) -> None:
        palette, colour, side = self.theme.palette, self.theme.colour(BODY), min(self.rect.size)
        square = Rect(0, 0, side, side).move_to(center=self.rect.center)
        if self.shape in ("box", "ticked"):
            paper = skin.plate(square.size, self.theme, lit(palette.paper, -0.12), palette.paper, palette.metal)
            brush.surface.blit(paper, square)
            colour = palette.accent
        # Drawn large and scaled down, for smooth edges.
        sheet = pygame.Surface((96, 96), pygame.SRCALPHA)
        sheet.fill((*pygame.Color(colour)[:3], 0))
        for stroke in _STROKES[self.shape]:
            pygame.draw.lines(sheet, colour, False, [(96 * x, 96 * y) for x, y in stroke], 12)
        brush.surface.blit(pygame.transform.smoothscale(sheet, square.size), square)


@dataclass(eq=False, repr=False)
class Complaint(Widget):
    """Words in the colour of a problem."""

    text: str

    def compose(self) -> Sequence[Widget | None]:
        return [Label(self.text, STRONG, self.theme.palette.accent if self.theme.on_paper else DANGER)]


class Rimmed(Wrapper):
    """A slab with a clear edge, which shows on a plate too."""

    def look(self) -> Hashable:
        return Rimmed, self.theme

    def paint(self, brush: Brush) -> None:
        palette = self.theme.palette
        face = lit(palette.paper, 0.35) if self.theme.on_paper else lit(palette.panel, 0.08)
        brush.surface.blit(skin.plate(self.rect.size, self.theme, face, face, lit(palette.metal, -0.2)), self.rect)


def problem_note(text: str, stops_play: bool) -> Widget:
    """On a coloured slab, since help lines are reddish on paper too."""
    return Plate(Row([Label("!", STRONG), Label(text, SMALL, weight=1)]), BLOCKED if stops_play else WARY, (12, 4))


def glyph_button(shape: Shape, tooltip: str, on_click: Callable[[], object], key: Hashable = None) -> Widget:
    return Clickable(Pad(Glyph(shape), 5), on_click, tooltip=tooltip, key=key)


def small_button(text: str, on_click: Callable[[], object], key: Hashable = None) -> Widget:
    """At its own size, even in a column."""
    return Anchored(SmallButton(text, on_click, key=key), (0, 0.5))


def tick_box(text: str, is_on: bool, on_change: Callable[[bool], object], key: Hashable = None) -> Widget:
    row = Row([Glyph("ticked" if is_on else "box"), Label(text, STRONG) if text else None])
    return Anchored(Clickable(Pad(row, 3), lambda: on_change(not is_on), key=key), (0, 0.5))


def clipped(words: str, longest: int = 60) -> str:
    """A long text as a name."""
    return words if len(words) <= longest else words[: longest - 1].rstrip() + "…"

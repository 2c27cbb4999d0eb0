"""A still of the page that has just been closed, so that the board does not flash up while the next is made ready."""

from collections.abc import Hashable
from dataclasses import dataclass

from pygame import Rect, Surface

from tabletop.ui.brush import Brush
from tabletop.ui.widgets.widget import Widget


@dataclass(eq=False, repr=False)
class LastPage(Widget):
    whole_window: Surface

    solid = True
    overhang = 0

    def look(self) -> Hashable:
        return LastPage, self.whole_window

    def covered(self) -> Rect:
        return self.rect.clip(self.whole_window.get_rect())

    def paint(self, brush: Brush) -> None:
        brush.surface.blit(self.whole_window, self.rect, self.rect)

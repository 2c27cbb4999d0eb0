"""The page that has just been closed, left lying so that the board does not flash up while the next is made ready."""

from collections.abc import Hashable
from dataclasses import dataclass

from tabletop.ui.theme import Theme
from tabletop.ui.widgets.layout import Spacer, Stack
from tabletop.ui.widgets.panels import Veil
from tabletop.ui.widgets.widget import Widget, WidgetScreen


def last_page(page: Widget) -> Widget:
    """`page` is from an earlier build. A clear veil keeps its outdated buttons from being pressed."""
    return Stack([_AsItLies(page), Veil(Spacer(), 0)])


@dataclass(eq=False, repr=False)
class _AsItLies(Widget):
    page: Widget

    def attach(self, screen: WidgetScreen, theme: Theme, place: Hashable) -> None:
        super().attach(screen, theme, place)
        self.children = [self.page]

    def arrange(self) -> None:
        pass

"""What lies over all screens and takes no input: a toast, a tooltip and the virtual pointer's arrow."""

from typing import TypeVar

from pygame import Rect

from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.input import virtual_pointer
from tabletop.ui.screen import ScreenWindow
from tabletop.ui.toasts_and_tooltips import Note, Toast, Tooltip

TOOLTIP_DELAY = 0.45
N = TypeVar("N", bound=Note)


class Overlays:
    def __init__(self, window: ScreenWindow) -> None:
        self._window = window
        self.toast: Toast | None = None
        self.tip: tuple[str, Rect] | None = None
        """The words of the tooltip that is shown or awaited, and what it belongs to."""
        self._tip_since = 0.0
        self._tooltip: Tooltip | None = None
        self._arrow: Rect | None = None

    @property
    def notes(self) -> list[Note]:
        return [note for note in (self.toast, self._tooltip) if note]

    def show_toast(self, toast: Toast | None) -> None:
        self.toast = self._replace(self.toast, toast)

    def clear_notes(self) -> None:
        self.toast, self._tooltip = self._replace(self.toast, None), self._replace(self._tooltip, None)

    def tick(self, seconds: float) -> None:
        if self.toast:
            self.toast.seconds_left -= seconds
            if self.toast.seconds_left <= 0:
                self.show_toast(None)

    def follow_tip(self, tip: tuple[str, Rect] | None, now: float) -> None:
        if tip != self.tip:
            self.tip, self._tip_since, self._tooltip = tip, now, self._replace(self._tooltip, None)
        elif tip and not self._tooltip and now - self._tip_since >= TOOLTIP_DELAY:
            self._tooltip = self._replace(None, Tooltip(*tip))

    def place_arrow(self, tip: Pixel | None) -> None:
        arrow = virtual_pointer.arrow_rect(tip, self._window.unit) if tip else None
        if arrow != self._arrow:
            for rect in filter(None, (self._arrow, arrow)):
                self._window.damage(rect)
            self._arrow = arrow

    def paint(self, brush: Brush) -> None:
        for note in self.notes:
            brush.sheet += 1
            note.root.draw(brush)
        if self._arrow:
            brush.surface.blit(virtual_pointer.arrow(self._window.unit), self._arrow)

    def _replace(self, old: N | None, new: N | None) -> N | None:
        if old:
            old.root.repaint()
        if new:
            new.window, new.palette = self._window, self._window.top.palette
            new.lay_out()
        return new

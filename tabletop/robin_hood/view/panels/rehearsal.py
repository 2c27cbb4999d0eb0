"""Lays out and paints a page unseen, over a few frames, so that the frame that shows it finds everything cached."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from tabletop.ui import pictures
from tabletop.ui.animation import Steps
from tabletop.ui.brush import Brush
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.widget import Widget

_BANDS = 2
_THROUGH_THE_TEXT = 0.39
"""Of the screen's width. Painting one column of pixels there renders nearly every line of a page."""


def queue_rehearsal(steps: Steps, screen: Screen, build: Callable[[], Widget]) -> None:
    widget = Widget()

    def make() -> None:
        nonlocal widget
        widget = build()
        widget.attach(screen, screen.theme, "rehearsal")

    def lay_out() -> None:
        widget.place(screen.area().move(-round(_THROUGH_THE_TEXT * screen.area().width), 0))

    def paint(band: int) -> None:
        sheet = pictures.opaque((1, screen.area().height))
        sheet.set_clip(Rect(0, band * sheet.height / _BANDS, sheet.width, sheet.height / _BANDS))
        widget.draw(Brush(sheet))

    work: list[Callable[[], None]] = [make, lay_out, *(partial(paint, band) for band in range(_BANDS))]
    for step in work:
        steps.do(step)
        steps.next_frame()

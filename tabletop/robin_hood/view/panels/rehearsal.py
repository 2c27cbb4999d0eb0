"""Lays out and paints a widget unseen, over a few frames, so that the frame that shows it finds everything cached."""

import functools
from collections.abc import Callable
from functools import partial

from pygame import Rect

from tabletop.ui import pictures
from tabletop.ui.animation import Steps
from tabletop.ui.brush import Brush
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.widget import Widget

_BANDS = 2
_scratch_sheet = functools.lru_cache(1)(pictures.opaque)


def queue_rehearsal(steps: Steps, screen: Screen, build: Callable[[], Widget]) -> None:
    widget = Widget()

    def make() -> None:
        nonlocal widget
        widget = build()
        widget.attach(screen, screen.theme, "rehearsal")

    def lay_out() -> None:
        widget.place(screen.area())

    def paint(band: int) -> None:
        sheet = _scratch_sheet(screen.area().size)
        sheet.set_clip(Rect(0, band * sheet.height / _BANDS, sheet.width, sheet.height / _BANDS))
        widget.draw(Brush(sheet))

    work: list[Callable[[], None]] = [make, lay_out, *(partial(paint, band) for band in range(_BANDS))]
    for step in work:
        steps.do(step)
        steps.next_frame()

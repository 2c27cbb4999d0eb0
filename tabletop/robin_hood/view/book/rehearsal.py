"""Lays out and paints a page unseen, over a few frames, so that the frame that shows it finds everything cached."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from tabletop.robin_hood.view.book.first_that_fits import FirstThatFits
from tabletop.ui import pictures
from tabletop.ui.animation import Steps
from tabletop.ui.brush import Brush
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.widget import Widget

_BAND = 270
"""Pixels of height painted in one frame."""
_THROUGH_THE_TEXT = 0.39
"""Of the screen's width. Painting one column of pixels there renders nearly every line of a page."""


def queue_rehearsal(steps: Steps, screen: Screen, build: Callable[[], Widget]) -> None:
    widget, height = Widget(), screen.area().height

    def make() -> None:
        nonlocal widget
        widget = build()
        widget.attach(screen, screen.theme, "rehearsal")

    def lay_out() -> bool:
        choices = [one for one in widget.walk() if isinstance(one, FirstThatFits)]
        for choice in choices:
            choice.one_try = True
        widget.place(screen.area().move(-round(_THROUGH_THE_TEXT * screen.area().width), 0))
        return all(choice.has_chosen for choice in choices)

    def paint(top: int) -> None:
        sheet = pictures.opaque((1, height))
        sheet.set_clip(Rect(0, top, 1, _BAND))
        widget.draw(Brush(sheet))

    steps.do(make)
    steps.next_frame()
    steps.each_frame_until(lay_out)
    steps.next_frame()
    for top in range(0, height, _BAND):
        steps.do(partial(paint, top))
        steps.next_frame()

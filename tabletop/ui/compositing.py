"""Paints a screen, its dialogs and the overlays, one over another."""

from collections.abc import Iterable, Sequence

from pygame import Rect

from tabletop.ui import pictures
from tabletop.ui.brush import Brush
from tabletop.ui.overlays import Overlays
from tabletop.ui.screen import Screen


def paint_layers(
    brush: Brush, areas: Iterable[Rect], screens: Sequence[Screen], overlays: Overlays, is_first_frame: bool
) -> None:
    bottom, *dialogs = screens
    # Nothing is painted beneath a dialog's panel, except for the audit, and at first, to make its pictures early.
    paints_all = not dialogs or is_first_frame or brush.record is not None
    hidden = [] if paints_all else dialogs[-1].covered()[:1]
    covered = bottom.covered()
    for area in areas:
        brush.sheet += 1
        for part in pictures.outside(area, hidden):
            with brush.clipped(part):
                bottom.paint_background(brush, covered)
                bottom.root.draw(brush)
        with brush.clipped(area):
            for dialog in dialogs:
                brush.sheet += 1
                dialog.root.draw(brush)
            overlays.paint(brush)

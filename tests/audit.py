"""Finds text that a player could not read."""

from itertools import combinations

from tabletop.ui import pictures
from tabletop.ui.brush import Written
from tabletop.ui.widgets.labels import Label
from tabletop.ui.window import Window


def written(window: Window) -> list[Written]:
    """Every line of text in the window, also those scrolled out of sight or under a dialog."""
    record: list[Written] = []
    window.paint(pictures.opaque(window.rect.size), record)
    return record


def cut_short(window: Window) -> list[str]:
    labels = (widget for widget in window.top.widgets if isinstance(widget, Label) and widget.shorten)
    return [label.text for label in labels if label.lines(label.rect.width) != (label.text,)]


def audit(window: Window) -> list[str]:
    """Each line that leaves the window, is clipped other than by scrolling, or overlaps another."""
    lines, faults = written(window), []
    for line in lines:
        if not line.room.inflate(2, 2).contains(line.rect):
            fault = "is clipped" if window.rect.contains(line.rect) else "leaves the window"
            faults.append(f"{line.text!r} {fault} at {tuple(line.rect)}")
    for first, second in combinations([line for line in lines if line.seen], 2):
        shared = first.seen.clip(second.seen)
        # Lines have air above and below their letters, which neighbours may share.
        if first.sheet == second.sheet and shared.width > 1 and shared.height > first.rect.height / 5:
            faults.append(f"{first.text!r} overlaps {second.text!r} at {tuple(shared)}")
    return faults

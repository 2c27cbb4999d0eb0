"""Scaling a screenful takes much of a frame, and lets other threads run, so a second core takes part of it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import pygame
from pygame import Surface

_SECOND_CORE = ThreadPoolExecutor(1, "scaling")
_WORTH_SHARING = 300_000
"""In pixels. Fewer are scaled in about the time that it takes to wake a thread."""


def share(theirs: Callable[[], object], ours: Callable[[], object]) -> None:
    """Do both. If the second core has not begun by the time that `ours` is done, it is not waited for."""
    shared = _SECOND_CORE.submit(theirs)
    try:
        ours()
    finally:
        if shared.cancel():
            theirs()
        else:
            shared.result()


def scale(source: Surface, target: Surface, meanwhile: Callable[[], object]) -> None:
    """Roughly, to fill the target. `meanwhile` is other work of the frame, which must not touch either surface."""
    if target.width * target.height < _WORTH_SHARING or min(source.height, target.height) < 3:
        pygame.transform.scale(source, target.size, target)
        meanwhile()
        return

    def scale_rows(top: int, bottom: int) -> None:
        first, last = (round(row * target.height / source.height) for row in (top, bottom))
        rows = target.subsurface(0, first, target.width, last - first)
        pygame.transform.scale(source.subsurface(0, top, source.width, bottom - top), rows.size, rows)

    # This core has the lesser part, since it has the other work too.
    cut = source.height // 3

    def ours() -> None:
        scale_rows(0, cut)
        meanwhile()

    share(lambda: scale_rows(cut, source.height), ours)

"""Spreads the rebuilding of panels over frames.

When the turn passes a dozen panels change, and building them all at once would stop the pieces in mid-glide.
"""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from tabletop.ui.widgets.layout import Part
from tabletop.ui.widgets.widget import Widget

Build = Callable[[], Widget | None]
_LEAST_A_SECOND = 30


class Content(NamedTuple):
    """What goes into a panel. It is built only when `made_from` has changed."""

    build: Callable[[], Widget]
    made_from: object


class RebuildQueue:
    """One changed part is rebuilt in each frame. The others keep their old look, in the order they are asked for."""

    def __init__(self) -> None:
        self._shown: dict[Hashable, tuple[Build, object]] = {}
        self._allowance = math.inf
        self._is_behind = False

    def part(self, key: Hashable, build: Build, made_from: object, weight: float = 0) -> Part:
        if key not in self._shown or self._shown[key][1] != made_from:
            if self._allowance > 0 or key not in self._shown:
                self._shown[key] = build, made_from
                self._allowance -= 1
            else:
                self._is_behind = True
        return Part(*self._shown[key], key=key, weight=weight)

    def next_frame(self, seconds: float) -> bool:
        """Says whether a part is waiting for its turn. The more of the game a frame covers, the more it may rebuild."""
        was_behind, self._is_behind = self._is_behind, False
        self._allowance = max(1, int(seconds * _LEAST_A_SECOND))
        return was_behind

    def hurry(self) -> None:
        """Rebuild them all in this frame, as when somebody is waiting to click one."""
        self._allowance = math.inf

    def rest(self) -> None:
        """Rebuild no more parts in this frame, unless `hurry` was called."""
        if self._allowance != math.inf:
            self._allowance = 0


def group(key: Hashable, parts: Sequence[Part], arrange: Build, weight: float = 0) -> Part:
    """An arrangement of parts, which is not laid out again while they all stay as they are."""
    return Part(arrange, [(part.key, part.made_from) for part in parts], key=key, weight=weight)

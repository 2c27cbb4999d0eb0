"""Spreads the rebuilding of panels over frames.

When the turn passes a dozen panels change, and building them all at once would stop the pieces in mid-glide.
"""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from tabletop.ui.widgets.layout import Part
from tabletop.ui.widgets.widget import Widget

Build = Callable[[], Widget | None]


class Content(NamedTuple):
    """What goes into a panel. It is built only when `made_from` has changed."""

    build: Callable[[], Widget]
    made_from: object


class RebuildQueue:
    """Changed parts are rebuilt one at a time, in the order they are asked for. The others keep their old look."""

    def __init__(self) -> None:
        self._shown: dict[Hashable, tuple[Build, object]] = {}
        self._allowance = math.inf
        self.is_behind = False

    def part(self, key: Hashable, build: Build, made_from: object, weight: float = 0) -> Part:
        if key not in self._shown or self._shown[key][1] != made_from:
            if self._allowance > 0 or key not in self._shown:
                self._shown[key] = build, made_from
                self._allowance -= 1
            else:
                self.is_behind = True
        return Part(*self._shown[key], key=key, weight=weight)

    def allow_one(self) -> bool:
        """Let the next part have its turn in the coming rebuild. Says whether any is waiting."""
        was_behind, self.is_behind = self.is_behind, False
        self._allowance += was_behind
        return was_behind

    def hurry(self) -> None:
        """Let them all be rebuilt at once, as when the old ones must not be seen any longer."""
        self._allowance = math.inf

    def forget(self) -> None:
        """No part is on show any more, so none may come back with its old look."""
        self._shown.clear()

    def rest(self) -> None:
        """A rebuild is over, and what it was allowed has lapsed."""
        self._allowance = 0


def group(key: Hashable, parts: Sequence[Part], arrange: Build, weight: float = 0) -> Part:
    """An arrangement of parts, which is not laid out again while they all stay as they are."""
    return Part(arrange, [(part.key, part.made_from) for part in parts], key=key, weight=weight)

"""Every position of a match as plain data, so that its past never depends on today's rules."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from tabletop.core.storage.deltas import delta, patched

_EXTENDING = threading.Lock()
"""A copy of a match may be played on in another thread."""


class Series:
    """Like a tuple, but a longer one shares its list, so that adding to it costs the same however long it is."""

    def __init__(self, items: list[Any], length: int | None = None) -> None:
        self._items, self._length = items, len(items) if length is None else min(length, len(items))

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int) -> Any:
        return self._items[range(self._length)[index]]

    def __iter__(self) -> Iterator[Any]:
        return islice(self._items, self._length)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Series) and self.after(0) == other.after(0)

    def after(self, count: int) -> list[Any]:
        return self._items[count : self._length]

    def first(self, count: int) -> "Series":
        return Series(self._items, min(count, self._length))

    def extended(self, added: list[Any]) -> "Series":
        with _EXTENDING:
            items = self._items if len(self._items) == self._length else self.after(0)
            items += added
            return Series(items)


@dataclass(frozen=True)
class Timeline:
    snapshots: Series
    """Before the first action, and after each. None where a position is not known; never the first or the last."""
    deltas: Series
    """For each action, what leads to its snapshot from the last known one; None where the snapshot is None."""

    @classmethod
    def starting_at(cls, snapshot: Any) -> "Timeline":
        return cls(Series([snapshot]), Series([]))

    @classmethod
    def from_deltas(cls, start: Any, deltas: Iterable[Any]) -> "Timeline":
        snapshots, latest, deltas = [start], start, list(deltas)
        for change in deltas:
            latest = latest if change is None else patched(latest, change)
            snapshots.append(None if change is None else latest)
        return cls(Series(snapshots), Series(deltas))

    @property
    def end(self) -> Any:
        return self.snapshots[-1]

    def extended(self, snapshots: Iterable[Any]) -> "Timeline":
        latest = next(snapshot for snapshot in reversed(self.snapshots) if snapshot is not None)
        added, deltas = [], []
        for snapshot in snapshots:
            deltas.append(None if snapshot is None else delta(latest, snapshot))
            # Patched rather than kept as given, so that it shares most of its memory with the one before.
            latest = latest if snapshot is None else patched(latest, deltas[-1])
            added.append(None if snapshot is None else latest)
        return Timeline(self.snapshots.extended(added), self.deltas.extended(deltas))

    def until(self, played: int) -> "Timeline":
        return Timeline(self.snapshots.first(played + 1), self.deltas.first(played))

    def ending_in(self, snapshot: Any) -> "Timeline":
        """The timeline with this snapshot in place of the last position."""
        if snapshot == self.end:
            return self
        return self.until(len(self.deltas) - 1).extended([snapshot]) if self.deltas else self.starting_at(snapshot)

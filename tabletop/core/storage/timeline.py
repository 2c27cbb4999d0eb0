"""Every position of a match as plain data, so that its past never depends on today's rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from tabletop.core.storage.deltas import delta, patched


@dataclass(frozen=True)
class Timeline:
    snapshots: tuple[Any, ...]
    """Before the first action, and after each. None where a position is not known; never the first or the last."""
    deltas: tuple[Any, ...] = ()
    """For each action, what leads to its snapshot from the last known one; None where the snapshot is None."""

    @classmethod
    def from_deltas(cls, start: Any, deltas: Iterable[Any]) -> "Timeline":
        snapshots, latest, deltas = [start], start, tuple(deltas)
        for change in deltas:
            latest = latest if change is None else patched(latest, change)
            snapshots.append(None if change is None else latest)
        return cls(tuple(snapshots), deltas)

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
        return Timeline((*self.snapshots, *added), (*self.deltas, *deltas))

    def until(self, played: int) -> "Timeline":
        return Timeline(self.snapshots[: played + 1], self.deltas[:played])

    def ending_in(self, snapshot: Any) -> "Timeline":
        """The timeline with this snapshot in place of the last position."""
        if snapshot == self.end:
            return self
        return self.until(len(self.deltas) - 1).extended([snapshot]) if self.deltas else Timeline((snapshot,))

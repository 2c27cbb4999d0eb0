"""What is selected on the map, and what can be done to it."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from tabletop.core.errors import Mistake
from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.workshop.map import corners, edits
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.preview.footprints import Entry
from tabletop.robin_hood.workshop.preview.map_preview import MapPreview

_FEWER_CORNERS_WITHIN = (1.5, 3, 6, 12)
"""Millimetres by which a line may stray when it loses corners, tried in turn."""


class Selection:
    def __init__(self, bench: Bench, preview: MapPreview[Any]) -> None:
        self.bench, self.preview = bench, preview
        self.address: Address | None = None
        self.corner: int | None = None
        self.changes = 0
        """Rises whenever something else is selected."""
        self._listed: list[Any] = []
        """The list that holds the entry, as it last was."""

    @property
    def entry(self) -> Entry | None:
        """None also for an entry with a mistake that keeps it off the map."""
        return self.preview.entries.get(self.address) if self.address else None

    def select(self, address: Address | None, corner: int | None = None) -> None:
        self._listed = self.bench.draft.get(address.parent, []) if address else []
        if (address, corner) != (self.address, self.corner):
            self.address, self.corner = address, corner
            self.changes += 1
            self.bench.screen.refresh()

    def follow(self) -> None:
        """Keeps to the same entry when an undo or another editor adds or removes some before it."""
        self.preview.follow()
        if not self.address or (listed := self.bench.draft.get(self.address.parent, [])) is self._listed:
            return
        index = int(self.address.keys[-1])
        if not isinstance(listed, list):
            self.select(None)
        elif len(listed) != len(self._listed):
            was = self._listed[index]
            self.select(self.address.parent / listed.index(was) if was in listed else None)
        else:
            self._listed = listed
            if self.corner is not None and not (self.entry and self.corner < len(corners.corners_of(self.entry))):
                self.select(self.address)

    def attempt(self, edit: Callable[[], object]) -> bool:
        """Makes an edit, or says why it cannot be made."""
        self.preview.try_out({})
        try:
            edit()
        except Mistake as mistake:
            self.bench.screen.window.toast(str(mistake))
            return False
        finally:
            self.follow()
        return True

    def add(self, entry: Entry) -> bool:
        return self.attempt(lambda: self.select(edits.add(self.bench.draft, entry)))

    def set_corners(self, new: Sequence[Place], joins: Hashable = None) -> bool:
        address, entry = self.address, self.entry
        if not (address and entry):
            return False
        return self.attempt(lambda: edits.set_corners(self.bench.draft, address, entry, new, joins))

    def duplicate(self) -> None:
        if entry := self.entry:
            self.attempt(lambda: self.select(edits.duplicate(self.bench.draft, entry)))

    def delete(self) -> None:
        if self.address and self.attempt(partial(edits.delete, self.bench.draft, self.address)):
            self.select(None)

    def step_to_corner(self, step: int) -> None:
        if self.entry and (count := len(corners.corners_of(self.entry))) > 1:
            self.select(self.address, 0 if self.corner is None else (self.corner + step) % count)

    def add_corner(self) -> None:
        """In the edge beside the selected corner, or else in the longest."""
        if not (self.entry and (edges := corners.edges_of(self.entry))):
            return
        longest = max(range(len(edges)), key=lambda index: math.dist(*edges[index]))
        index = longest if self.corner is None else min(self.corner, len(edges) - 1)
        (start, end), points = edges[index], list(corners.corners_of(self.entry))
        points.insert(index + 1, (round((start[0] + end[0]) / 2), round((start[1] + end[1]) / 2)))
        if self.set_corners(points):
            self.select(self.address, index + 1)

    def delete_corner(self, index: int) -> None:
        if not self.entry:
            return
        points = corners.corners_of(self.entry)
        if len(points) <= corners.fewest_corners(self.entry):
            self.bench.screen.window.toast(_("It has no corner to spare."))
        elif self.set_corners(points[:index] + points[index + 1 :]):
            self.select(self.address)

    def thin_corners(self) -> None:
        if not (entry := self.entry):
            return
        points = corners.corners_of(entry)
        for tolerance in _FEWER_CORNERS_WITHIN:
            if 0 < len(fewer := corners.simplified(points, corners.is_closed(entry), tolerance)) < len(points):
                self.select(self.address)
                self.set_corners(fewer)
                return
        self.bench.screen.window.toast(_("It has no corner to spare."))

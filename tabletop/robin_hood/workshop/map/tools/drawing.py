"""Drawing an outline or a course: corner by corner, or in one stroke."""

import math

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import MAP
from tabletop.robin_hood.rules.schema.map import Crossing
from tabletop.robin_hood.rules.schema.scenery import Place, Wall
from tabletop.robin_hood.view.assets import BLOCKED, GOLD
from tabletop.robin_hood.workshop.map import corners, edits
from tabletop.robin_hood.workshop.map.catalogue import Offer
from tabletop.robin_hood.workshop.map.markings import Marker
from tabletop.robin_hood.workshop.map.selection import Selection
from tabletop.robin_hood.workshop.map.tools.tool import Tool

_WOBBLE = 0.3
"""How much of the pointer's reach a stroke may stray before it gets a corner."""


class DrawingTool(Tool):
    def __init__(self, selection: Selection, offer: Offer) -> None:
        super().__init__(selection)
        self.key, self.entry = offer.key, offer.entry
        self._is_closed = corners.is_closed(self.entry)
        self._corners: list[Place] = []
        self._stroke: list[Place] = []
        self._pointer: Place | None = None

    def hint(self) -> str:
        if isinstance(self.entry, Crossing):
            return _("Click on one side of a wall and then on the other. Escape cancels.")
        if not self._corners and self._is_closed:
            return _("Drag round the area, or click its corners one by one. Escape cancels.")
        if not self._corners:
            return _("Drag along its course, or click its corners one by one. Escape cancels.")
        if self._is_closed:
            return _("Click the next corner, or the first one to finish. Right-click takes a corner back.")
        return _("Click the next corner, or the last one again to finish. Right-click takes a corner back.")

    def look(self) -> object:
        return tuple(self._corners), len(self._stroke), self._corners and self._pointer

    def paint(self, marker: Marker) -> None:
        points = self._so_far()
        is_wrong = not self._stroke and len(points) > 2 and self._crosses_itself(points)
        marker.line(points, BLOCKED if is_wrong else GOLD, self._is_closed and not self._stroke, thick=2)
        for corner in self._corners:
            marker.handle(corner, 6)
        if self._corners and self._pointer and self._finishes(self._pointer):
            marker.handle(min(self._corners, key=lambda corner: math.dist(corner, self._pointer or corner)), 10, GOLD)

    def hover(self, at: Place | None) -> None:
        self._pointer = at and corners.on_board(at, self.preview.board)
        points = self._so_far()
        is_shown = len(points) >= corners.fewest_corners(self.entry) and not self._crosses_itself(points)
        ghost = MAP / edits.list_of(self.entry) / -1
        self.preview.try_out({ghost: corners.with_corners(self.entry, points)} if is_shown else {})

    def click(self, at: Place) -> None:
        at = corners.on_board(at, self.preview.board)
        if self._finishes(at):
            self._finish()
        elif not self._is_at_an_end(at):
            self._corners.append(at)
            if isinstance(self.entry, Crossing) and len(self._corners) == 2:
                self._finish()

    def right_click(self, at: Place) -> None:
        self.is_done = not self._corners
        del self._corners[-1:]
        self.hover(at)

    def grab(self, at: Place) -> bool:
        self._stroke = [corners.on_board(at, self.preview.board)]
        return True

    def drag(self, at: Place) -> None:
        if (at := corners.on_board(at, self.preview.board)) != self._stroke[-1]:
            self._stroke.append(at)

    def drop(self, at: Place) -> None:
        self.drag(at)
        stroke, self._stroke = self._stroke, []
        if max(math.dist(stroke[0], point) for point in stroke) < 1.5 * self.reach:  # a click that slipped
            self.click(stroke[0])
        elif isinstance(self.entry, Crossing):
            self._corners = [stroke[0], stroke[-1]]
            self._finish()
        elif self._corners:
            self._corners += corners.simplified(stroke, False, self._tolerance())
        elif drawn := corners.simplified(stroke, self._is_closed, self._tolerance()) or self._box(stroke):
            self._corners = list(drawn)
            if not self._finish():
                self._corners = []

    def cancel(self) -> None:
        self._stroke = []
        super().cancel()

    def on_key(self, key: str) -> bool:
        if key == "return" and self._corners:
            self._finish()
        elif key in ("backspace", "delete", "ctrl+z") and self._corners:
            self._corners.pop()
            self.hover(self._pointer)
        else:
            return super().on_key(key)
        return True

    def _tolerance(self) -> float:
        """A wall is built in straight stretches."""
        return max(1, self.reach * _WOBBLE) * (2 if isinstance(self.entry, Wall) else 1)

    def _box(self, stroke: list[Place]) -> tuple[Place, ...]:
        """A straight stroke encloses nothing, so it is taken for a rectangle's diagonal."""
        (left, top), (right, bottom) = stroke[0], stroke[-1]
        if self._is_closed and min(abs(right - left), abs(bottom - top)) > self.reach:
            return (left, top), (right, top), (right, bottom), (left, bottom)
        self.selection.bench.screen.window.toast(_("That is too thin. Drag all the way round the area."))
        return ()

    def _so_far(self) -> list[Place]:
        ahead = [self._pointer] if self._corners and self._pointer and not self._is_at_an_end(self._pointer) else []
        return [*self._corners, *(self._stroke or ahead)]

    def _crosses_itself(self, points: list[Place]) -> bool:
        return corners.crosses_itself(corners.with_corners(self.entry, points))

    def _is_at_an_end(self, at: Place) -> bool:
        ends = self._corners[-1:] + (self._corners[:1] if self._is_closed else [])
        return any(math.dist(at, end) <= self.reach for end in ends)

    def _finishes(self, at: Place) -> bool:
        return len(self._corners) >= corners.fewest_corners(self.entry) and self._is_at_an_end(at)

    def _finish(self) -> bool:
        if len(self._corners) < corners.fewest_corners(self.entry):
            self.selection.bench.screen.window.toast(_("It needs another corner."))
        else:
            self.is_done = self.selection.add(corners.with_corners(self.entry, self._corners))
            if isinstance(self.entry, Crossing):
                self._corners = []
        return self.is_done

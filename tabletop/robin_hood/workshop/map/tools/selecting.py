"""Selecting, moving and reshaping what is on the map."""

import math
from dataclasses import dataclass

import shapely
from shapely import LineString

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.rules.schema.map import Tile
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.view.assets import BLOCKED, CREAM, DANGER, GOLD
from tabletop.robin_hood.workshop.map import corners
from tabletop.robin_hood.workshop.map.id_tags import IdTags
from tabletop.robin_hood.workshop.map.markings import Marker
from tabletop.robin_hood.workshop.map.selection import Selection
from tabletop.robin_hood.workshop.map.tools.tool import Tool
from tabletop.robin_hood.workshop.preview.footprints import Entry, drawable, footprint
from tabletop.ui.input import key_labels, keyboard

_LONG_NUDGE = 10
_KEY_REST = 0.15
"""Seconds without a repeat, after which a held arrow's nudges are written."""


@dataclass
class _Move:
    """A change that is on show, and not yet in the draft."""

    start: Place
    before: Entry
    """With the new corner in it, if one is being pulled out of an edge."""
    corner: int | None
    now: Entry
    version: int


class SelectingTool(Tool):
    key = "select"

    def __init__(self, selection: Selection, tags: IdTags) -> None:
        super().__init__(selection)
        self._tags = tags
        self._pointed_at: Address | None = None
        self._pointed_corner: int | None = None
        self._move: _Move | None = None
        self._key_rest = 0.0

    def hint(self) -> str:
        if not (entry := self.selection.entry):
            return _("Click something to select it, or choose from the palette. Scroll to zoom; right-drag to pan.")
        if self.selection.corner is not None:
            return _("Drag the corner or nudge it with the arrows. Comma and full stop go to its neighbours.")
        if corners.is_drawn(entry):
            return _("Drag it or a corner. Drag an edge to add a corner, and right-click a corner to delete it.")
        return _("Drag it or nudge it with the arrows, and with Shift by 10 mm. {key} duplicates it.").format(
            key=key_labels.label("ctrl+d")
        )

    def look(self) -> object:
        return self._pointed_at, self._pointed_corner, self._move and self._move.now

    def paint(self, marker: Marker) -> None:
        address, entry = self.selection.address, self._move.now if self._move else self.selection.entry
        if self._pointed_at and self._pointed_at != address and self._pointed_at in self.preview.entries:
            marker.outline(self.preview.footprint(self._pointed_at), CREAM, 1.5)
        if not (address and entry):
            return
        if isinstance(entry, Tile):
            for watched in self.preview.board.clearings:
                if watched.id == entry.watches:
                    marker.line(corners.corners_of(watched), DANGER, closed=True, thick=2)
        points, colour = corners.corners_of(entry), BLOCKED if corners.crosses_itself(entry) else GOLD
        if not corners.is_closed(entry):
            board = self.preview.board
            marker.outline(footprint(drawable(entry, board), board), colour, 1.5 if len(points) > 1 else 3)
        if len(points) < 2:
            return
        marker.line(points, colour, corners.is_closed(entry))
        lengths = sorted(math.dist(*edge) for edge in corners.edges_of(entry))
        is_crowded = bool(lengths) and lengths[len(lengths) // 2] < 1.5 * self.reach
        for start, end in corners.edges_of(entry):
            if math.dist(start, end) > 4 * self.reach and not self._move:
                marker.plus(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        for point in points:
            marker.handle(point, 2.5 if is_crowded else 7)
        chosen = self._move.corner if self._move else self.selection.corner
        for index, shade in ((None if self._move else self._pointed_corner, CREAM), (chosen, GOLD)):
            if index is not None and index < len(points):
                marker.handle(points[index], 10, shade)

    # The pointer

    def hover(self, at: Place | None) -> None:
        self._pointed_corner = self._corner_at(at) if at else None
        self._pointed_at = next(iter(self._under(at)), None) if at and self._pointed_corner is None else None

    def click(self, at: Place) -> None:
        """A second click goes on to what lies beneath."""
        self.write_nudges()
        selected, under = self.selection.address, self._under(at)
        if (corner := self._corner_at(at)) is not None:
            self.selection.select(selected, corner)
        elif self._is_on_a_plus(at):
            self.selection.select(selected, self._edge_at(at))
            self.selection.add_corner()
        elif selected and selected in under and self.selection.corner is None and not self._is_covered(under):
            self.selection.select(under[(under.index(selected) + 1) % len(under)])
        else:
            self.selection.select(next(iter(under), None))

    def right_click(self, at: Place) -> None:
        self.write_nudges()
        if (corner := self._corner_at(at)) is None:
            self.selection.select(None)
        else:
            self.selection.delete_corner(corner)
        self.hover(at)

    def grab(self, at: Place) -> bool:
        self.write_nudges()
        entry, corner = self.selection.entry, self._corner_at(at)
        if entry and corner is None and (edge := self._edge_at(at)) is not None:
            points, corner = list(corners.corners_of(entry)), edge + 1
            points.insert(corner, corners.on_board(at, self.preview.board))
            entry = corners.with_corners(entry, points)
        elif corner is None:
            if not (address := self._to_carry(at)):
                return False
            self.selection.select(address)
            entry = self.selection.entry
        if entry:
            self._move = _Move(at, entry, corner, entry, self.selection.bench.draft.version)
        return entry is not None

    def drag(self, at: Place) -> None:
        if move := self._current_move():
            self._show(move, self._shifted(move.before, move.corner, (at[0] - move.start[0], at[1] - move.start[1])))

    def drop(self, at: Place) -> None:
        self.drag(at)
        if move := self._current_move():
            self.cancel()
            if self.selection.set_corners(corners.corners_of(move.now)):
                self.selection.select(self.selection.address, move.corner)
        self.hover(at)

    def cancel(self) -> None:
        self._move, self.carried, self._key_rest = None, None, 0
        super().cancel()

    def _current_move(self) -> _Move | None:
        """None once the draft has changed beneath it, as it does by an undo."""
        if self._move and self._move.version != self.selection.bench.draft.version:
            self.cancel()
        return self._move

    def _show(self, move: _Move, entry: Entry) -> None:
        if address := self.selection.address:
            move.now, self.carried, self._pointed_at = entry, address, None
            # Filling a forest in again would take too long for a frame, so its outline alone moves.
            self.preview.try_out({} if corners.is_drawn(entry) else {address: entry})

    def _shifted(self, entry: Entry, corner: int | None, by: Place) -> Entry:
        if corner is None:
            return corners.moved(entry, by, self.preview.board)
        points = list(corners.corners_of(entry))
        points[corner] = corners.on_board((points[corner][0] + by[0], points[corner][1] + by[1]), self.preview.board)
        return corners.with_corners(entry, points)

    def _under(self, at: Place) -> list[Address]:
        scene = self.preview.scene
        x, y = scene.camera.to_screen(at)
        tagged = self._tags.at((round(x), round(y)), scene.camera, scene.theme)
        under = self.preview.entries_at(at, self.reach / 3)
        return list(dict.fromkeys([tagged, *under] if tagged else under))

    def _is_covered(self, under: list[Address]) -> bool:
        """Whether something small lies on a selected forest or road here. It is what the author points at."""
        entry = self.selection.entry
        return entry is not None and corners.is_drawn(entry) and not corners.is_drawn(self.preview.entries[under[0]])

    def _to_carry(self, at: Place) -> Address | None:
        """Forests and roads cover most of a map. While it can be panned, only a selected one is carried."""
        under = self._under(at)
        if under and self.selection.address in under and not self._is_covered(under):
            return self.selection.address
        is_all_in_sight = self.preview.scene.camera.zoom <= 1
        return under[0] if under and (is_all_in_sight or not corners.is_drawn(self.preview.entries[under[0]])) else None

    def _corner_at(self, at: Place) -> int | None:
        points = corners.corners_of(self.selection.entry) if self.selection.entry else ()
        nearest = min(range(len(points)), key=lambda index: math.dist(points[index], at), default=0)
        return nearest if len(points) > 1 and math.dist(points[nearest], at) <= self.reach else None

    def _edge_at(self, at: Place) -> int | None:
        """On a road or a wall the line runs down the middle, so only its plus signs count, or it could not be moved."""
        if not (entry := self.selection.entry):
            return None
        for index, edge in enumerate(corners.edges_of(entry)):
            line = LineString(edge)
            target = line if corners.is_closed(entry) else line.centroid
            if target.distance(shapely.Point(at)) <= self.reach * 0.75:
                return index
        return None

    def _is_on_a_plus(self, at: Place) -> bool:
        if (index := self._edge_at(at)) is None or not self.selection.entry:
            return False
        edge = LineString(corners.edges_of(self.selection.entry)[index])
        return edge.length > 4 * self.reach and edge.centroid.distance(shapely.Point(at)) <= self.reach

    # The keys

    def on_key(self, key: str) -> bool:
        selection = self.selection
        if self._current_move() and not self._key_rest:  # in the middle of a drag
            if key == "escape":
                self.cancel()
            return True
        if selection.entry and key.removeprefix("shift+") in keyboard.ARROWS:
            self._nudge(selection.entry, key)
            return True
        self.write_nudges()
        if not selection.address:
            return False
        if key == "escape":
            selection.select(None if selection.corner is None else selection.address)
        elif key in ("delete", "backspace"):
            self._delete(key)
        elif key in (",", "."):
            selection.step_to_corner(1 if key == "." else -1)
        elif key == "ctrl+d":
            selection.duplicate()
        else:
            return False
        return True

    def tick(self, seconds: float) -> bool:
        if self._current_move() and self._key_rest > seconds:
            self._key_rest -= seconds
        else:
            self.write_nudges()
        return self._key_rest > 0

    def write_nudges(self) -> None:
        if self._key_rest and (move := self._current_move()):
            self.cancel()
            self.selection.set_corners(corners.corners_of(move.now), joins=("nudge", self.selection.changes))

    def _nudge(self, entry: Entry, key: str) -> None:
        """Writing a large map takes longer than a key does to repeat, so a held key's steps are written together."""
        right, down = keyboard.ARROWS[key.removeprefix("shift+")]
        step, corner = _LONG_NUDGE if key.startswith("shift+") else 1, self.selection.corner
        self._move = move = self._current_move() or _Move(
            (0, 0), entry, corner, entry, self.selection.bench.draft.version
        )
        self._show(move, self._shifted(move.now, corner, (right * step, down * step)))
        self._key_rest = _KEY_REST
        if not _is_repeat(key):
            self.write_nudges()

    def _delete(self, key: str) -> None:
        if _is_repeat(key):  # or the whole would go after its corner
            return
        if self.selection.corner is None:
            self.selection.delete()
        else:
            self.selection.delete_corner(self.selection.corner)


def _is_repeat(key: str) -> bool:
    return not keyboard.place_of(key)

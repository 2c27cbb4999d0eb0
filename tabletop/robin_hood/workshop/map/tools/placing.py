"""Putting something from the palette on the map with one click."""

import shapely
from msgspec.structs import replace
from shapely import LineString

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import MAP
from tabletop.robin_hood.rules.schema.map import WATCHMEN, Map, Platform, Spot, Tile
from tabletop.robin_hood.rules.schema.scenery import Bridge, Ford, Place, River, Tree, Water
from tabletop.robin_hood.workshop.map import corners, edits
from tabletop.robin_hood.workshop.map.catalogue import Offer
from tabletop.robin_hood.workshop.map.selection import Selection
from tabletop.robin_hood.workshop.map.tools.tool import Tool
from tabletop.robin_hood.workshop.preview.footprints import Entry, footprint

_BANK = 10
"""How far a bridge or ford reaches onto the land."""
_LONGEST_SPAN = 160


class PlacingTool(Tool):
    def __init__(self, selection: Selection, offer: Offer) -> None:
        super().__init__(selection)
        self.key, self.entry = offer.key, offer.entry

    def hint(self) -> str:
        match self.entry:
            case Tree():
                return _("Click to plant as many as you like. Right-click or press Escape to stop.")
            case Tile() if self.entry.back.enemy in WATCHMEN:
                return _("Click in a clearing: he will watch it, and a seal will turn him. Escape cancels.")
            case Spot():
                return _("Click on open ground, where an outlaw can start or the story can send one. Escape cancels.")
            case Platform():
                return _("Click to put it on the map. A tree bridge joins it to a platform nearby. Escape cancels.")
            case Bridge() | Ford():
                return _("Click on water, and it will reach from bank to bank. Escape cancels.")
        return _("Click to put it on the map. Right-click or press Escape to cancel.")

    def hover(self, at: Place | None) -> None:
        self.preview.try_out({MAP / edits.list_of(self.entry) / -1: self._put_at(at)} if at else {})

    def click(self, at: Place) -> None:
        if self.selection.add(self._put_at(at)) and not isinstance(self.entry, Tree):
            self.is_done = True

    def _put_at(self, at: Place) -> Entry:
        board = self.preview.board
        x, y = corners.on_board(at, board)
        points = [corners.on_board((x + right, y + down), board) for right, down in corners.corners_of(self.entry)]
        entry = corners.with_corners(self.entry, points)
        return _spanning(entry, board) if isinstance(entry, Bridge | Ford) else entry


def _spanning(passage: Bridge | Ford, board: Map) -> Bridge | Ford:
    """From bank to bank of the water that it lies on. Only a ford can run from north to south."""
    water = shapely.union_all([footprint(thing, board) for thing in board.scenery if isinstance(thing, River | Water)])
    (x, y), half = passage.at, passage.width / 2

    def banks(is_eastward: bool) -> tuple[float, float]:
        """Where the water begins and ends, along both sides of the way and its middle."""
        ends: list[float] = []
        for aside in (-half, 0, half):
            along, across = (_LONGEST_SPAN, 0) if is_eastward else (0, _LONGEST_SPAN)
            middle = shapely.Point((x, y + aside) if is_eastward else (x + aside, y))
            line = LineString([(middle.x - along, middle.y - across), (middle.x + along, middle.y + across)])
            if wet := [part for part in shapely.get_parts(line & water) if part.distance(middle) <= half]:
                ends += min(wet, key=middle.distance).bounds[0 if is_eastward else 1 :: 2]
        return min(ends, default=0), max(ends, default=_LONGEST_SPAN * 2)

    if not water.intersects(shapely.Point(x, y)):
        return passage
    (west, east), (north, south) = banks(True), banks(False)
    if isinstance(passage, Ford) and south - north < min(east - west, _LONGEST_SPAN):
        span = max(passage.width + 1, round(south - north) + 2 * _BANK)
        return replace(passage, at=(x, round((north + south) / 2)), length=passage.width, width=span)
    if east - west < _LONGEST_SPAN:
        span = max(passage.width, round(east - west) + 2 * _BANK)
        return replace(passage, at=(round((west + east) / 2), y), length=span)
    return passage

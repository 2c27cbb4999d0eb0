"""Adding, moving, copying and deleting the map's entries. Each is one step to undo, or raises Mistake."""

import itertools
import re
from collections.abc import Hashable, Sequence
from enum import Enum
from typing import Any

import msgspec
from msgspec.structs import replace

from tabletop.core.errors import Mistake
from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import MAP, Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.reading import board_of
from tabletop.robin_hood.editing.valid_ids import LONGEST_ID
from tabletop.robin_hood.rules.loading import limits
from tabletop.robin_hood.rules.schema.map import Clearing, Crossing, Label, Map, Platform, Spot, Tile
from tabletop.robin_hood.rules.schema.scenery import Place, Thing
from tabletop.robin_hood.workshop.map import connections, corners
from tabletop.robin_hood.workshop.preview.footprints import Entry

LISTS: dict[str, type] = {
    "scenery": Thing, "clearings": Clearing, "tiles": Tile, "platforms": Platform, "crossings": Crossing,
    "spots": Spot, "labels": Label,
}  # fmt: skip
NAMED = (Clearing, Tile, Platform, Crossing, Spot)
"""The entries that have an id."""
_FIRST_STORY_NUMBER = 101
"""Enemies are numbered from 1, as in Sherwood, and other tiles from here."""
_ASIDE = 30


def list_of(entry: Entry) -> str:
    return next(name for name, kind in LISTS.items() if isinstance(entry, kind))


def add(draft: Draft, entry: Entry, is_revealed: bool | None = None) -> Address:
    """It gets a fresh id and number. A tile that shows nothing while hidden starts revealed, unless told otherwise."""
    board, listed = board_of(draft), MAP / list_of(entry)
    written, limit = draft.get(listed, []), limits.MAP_ENTRIES[list_of(entry)]
    if isinstance(written, list) and len(written) >= limit:
        raise Mistake(_("A map has room for {limit} of these, and this one is full.").format(limit=limit))
    _check(entry)
    if isinstance(entry, NAMED):
        entry = replace(entry, id=_fresh_id(draft, entry.id))
    if isinstance(entry, Tile):
        entry = replace(entry, number=_fresh_number(board, entry))
    with draft.step():
        address = draft.append(listed, _plain(entry))
        connections.connect(draft, board, address, entry, is_revealed)
    return address


def set_corners(draft: Draft, address: Address, entry: Entry, new: Sequence[Place], joins: Hashable = None) -> None:
    changed, before = corners.with_corners(entry, new), corners.place_keys(entry, corners.corners_of(entry))
    if not corners.crosses_itself(entry):  # or it could not be mended a corner at a time
        _check(changed)
    board = board_of(draft)
    with draft.step(joins):
        for key, value in corners.place_keys(entry, new).items():
            if value != before[key]:
                draft.set(address / key, _plain(value))
        if isinstance(entry, Tile) and isinstance(changed, Tile):
            connections.follow_watchman(draft, board, address, entry, changed.at)


def duplicate(draft: Draft, entry: Entry) -> Address:
    board = board_of(draft)
    copies = (corners.moved(entry, (aside, aside // 2), board) for aside in (_ASIDE, -_ASIDE))
    copy = next((copy for copy in copies if copy != entry), entry)
    if isinstance(copy, Platform):
        copy = replace(copy, links=())
    return add(draft, copy, connections.is_revealed(draft, entry) if isinstance(entry, Tile) else None)


def delete(draft: Draft, address: Address) -> None:
    """The map forgets it. Passages that name it stay as they are, since their words are worth more."""
    name = draft.get(address / "id")
    with draft.step():
        draft.remove(address)
        if isinstance(name, str):
            connections.disconnect(draft, str(address.keys[0]), name)


def _check(entry: Entry) -> None:
    if corners.crosses_itself(entry):
        raise Mistake(_("An outline may not cross itself."))
    points = corners.corners_of(entry)
    if len(points) > limits.MOST_POINTS:
        raise Mistake(_("A line may have at most {limit} corners.").format(limit=limits.MOST_POINTS))
    if len(points) > 1 and len(set(points)) == 1:
        raise Mistake(_("Its two ends may not lie on the same point."))


def _fresh_id(draft: Draft, like: str) -> str:
    """Unlike any on the map, since a condition may name a tile or a clearing with the same key."""
    lists = (draft.get(Address(role) / name) for role in draft.paths if role != "story" for name in LISTS)
    tables = (table for listed in lists if isinstance(listed, list) for table in listed if isinstance(table, dict))
    taken = {str(table.get("id")) for table in tables}
    stem = re.sub(r"[-_]?\d+$", "", like)[: LONGEST_ID - 4]
    names = itertools.chain([like], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(name for name in names if name not in taken)


def _fresh_number(board: Map, tile: Tile) -> int:
    taken = {other.number for other in board.tiles}
    numbers = itertools.count(1 if tile.back.enemy else _FIRST_STORY_NUMBER)
    return next(number for number in numbers if number not in taken)


def _plain(value: Any) -> Any:
    """As an author would write it: without defaults, and without ".0"."""
    if isinstance(value, msgspec.Struct):
        tag = {"kind": value.__struct_config__.tag} if isinstance(value, Thing) else {}
        given = [key.name for key in msgspec.structs.fields(value) if getattr(value, key.name) != key.default]
        return tag | {name: _plain(getattr(value, name)) for name in given}
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, list | tuple):
        return [_plain(part) for part in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value

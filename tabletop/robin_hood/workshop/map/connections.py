"""What ties an entry to the rest of the map: a guard's clearing and seals, and a platform's links."""

import math
from collections.abc import Iterator
from itertools import groupby

import shapely
from shapely import Polygon

from tabletop.robin_hood.editing.address import BASE, MAP, STORY, Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.reading import adventure_of, board_of, entries
from tabletop.robin_hood.rules.schema.map import WATCHMEN, Clearing, Enemy, Map, Platform, Seal, Tile
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.workshop.preview.footprints import Entry, within_bounds

REVEALED = STORY / "set_up" / "revealed"
_LONGEST_TREE_BRIDGE = 200
_FIRST_SEALS = tuple(Seal(f"lion-{number}") for number in range(1, 5))


def connect(draft: Draft, board: Map, address: Address, entry: Entry, revealed: bool | None) -> None:
    """`board` is the map as it was before the entry was added."""
    match entry:
        case Tile():
            _connect_tile(draft, board, address, entry)
            if revealed or (revealed is None and _starts_revealed(entry)):
                set_revealed(draft, entry.id, True)
        case Clearing():
            _give_idle_watchmen_a_clearing(draft)
        case Platform():
            _link_to_nearest(draft, address, entry)


def disconnect(draft: Draft, listed: str, name: str) -> None:
    if any(entry.id == name for _address, entry in entries(draft, listed)):
        return  # it had a twin, which the references now mean
    if listed == "tiles":
        for address, seal in entries(draft, "seals"):
            _strike(draft, address / "turns", name)
            if seal.carriage == name:
                draft.remove(address / "carriage")
        for tiles in (
            MAP / "escaped_carriages",
            BASE / "escaped_carriages",
            REVEALED,
            STORY / "variant_2" / "revealed",
        ):
            _strike(draft, tiles, name)
        if draft.get(STORY / "tiles" / name) is not None:
            draft.remove(STORY / "tiles" / name)
    elif listed == "platforms":
        for address, _platform in entries(draft, "platforms"):
            _strike(draft, address / "links", name)
    elif listed == "clearings":
        for address, tile in entries(draft, "tiles"):
            if tile.watches == name:
                draft.set(address / "watches", _clearing_at(board_of(draft), tile.at) or None)


def follow_watchman(draft: Draft, board: Map, address: Address, tile: Tile, to: Place) -> None:
    """One who is carried into another clearing watches that. A small step leaves his author's choice alone."""
    entered = _clearing_at(board, to) if tile.back.enemy in WATCHMEN else ""
    if entered and (entered != _clearing_at(board, tile.at) or not tile.watches):
        draft.set(address / "watches", entered)


def is_revealed(draft: Draft, tile: Tile) -> bool:
    return tile.id in adventure_of(draft).set_up.revealed


def set_revealed(draft: Draft, tile: str, revealed: bool) -> None:
    if not revealed:
        _strike(draft, REVEALED, tile)
    elif tile not in adventure_of(draft).set_up.revealed:
        draft.append(REVEALED, tile)


def _starts_revealed(tile: Tile) -> bool:
    """An author expects to meet what he has placed. But a gate starts shut, and a carriage comes with its seal."""
    return bool(tile.back.question or (tile.back.enemy and tile.back.enemy is not Enemy.CARRIAGE))


def _connect_tile(draft: Draft, board: Map, address: Address, tile: Tile) -> None:
    enemy = tile.back.enemy
    if enemy in WATCHMEN:
        draft.set(address / "watches", _clearing_at(board, tile.at, within=math.inf) or None)
    if enemy is Enemy.NORTHMAN and all(other.back.enemy is not enemy for other in board.tiles):
        draft.set(STORY / "set_up" / "northmen", True)
    if enemy is None or enemy is Enemy.SPECIAL:
        return
    if not board.seals:
        for seal in _FIRST_SEALS:
            _own_seal(draft, seal.id)
    for family in _families(board.seals or _FIRST_SEALS):
        if enemy is not Enemy.CARRIAGE:
            draft.append(_own_seal(draft, min(family, key=lambda seal: len(seal.turns)).id) / "turns", tile.id)
        elif free := [seal for seal in family if not seal.carriage]:
            draft.set(_own_seal(draft, free[0].id) / "carriage", tile.id)


def _families(seals: tuple[Seal, ...]) -> Iterator[list[Seal]]:
    """An adventure may keep one family out of the bag, so an enemy joins a seal of each."""
    in_order = sorted(seals, key=lambda seal: seal.id)
    return (list(family) for _name, family in groupby(in_order, lambda seal: seal.id.rpartition("-")[0]))


def _own_seal(draft: Draft, name: str) -> Address:
    """On a map that extends another, it adds to the base's seal of that name."""
    own = (address for address, seal in entries(draft, "seals") if seal.id == name and address.role == "map")
    return next(own, None) or draft.append(MAP / "seals", {"id": name})


def _give_idle_watchmen_a_clearing(draft: Draft) -> None:
    board = board_of(draft)
    clearings = {clearing.id for clearing in board.clearings}
    for address, tile in entries(draft, "tiles"):
        if tile.back.enemy in WATCHMEN and (watched := _clearing_at(board, tile.at, within=math.inf)):
            stands_in_the_new_one = _clearing_at(board, tile.at) == board.clearings[-1].id
            is_away = stands_in_the_new_one and not _holds(board, tile.watches, tile.at) and address.role == "map"
            if tile.watches not in clearings or is_away:
                draft.set(address / "watches", watched)


def _link_to_nearest(draft: Draft, address: Address, platform: Platform) -> None:
    others = [(place, other) for place, other in entries(draft, "platforms") if place != address]
    near = [(place, other) for place, other in others if math.dist(other.at, platform.at) <= _LONGEST_TREE_BRIDGE]
    if near:
        place, other = min(near, key=lambda found: math.dist(found[1].at, platform.at))
        draft.append(address / "links", other.id)
        if place.role == address.role:  # a base's platform is linked back when the maps are joined
            draft.append(place / "links", platform.id)


def _distance(clearing: Clearing, at: Place) -> float:
    outline = within_bounds(clearing).outline
    return Polygon(outline).distance(shapely.Point(at)) if len(outline) > 2 else math.nan


def _holds(board: Map, name: str, at: Place) -> bool:
    return any(clearing.id == name and _distance(clearing, at) == 0 for clearing in board.clearings)


def _clearing_at(board: Map, at: Place, within: float = 0) -> str:
    """The nearest; of those that overlap there, the newest."""
    distances = {clearing.id: _distance(clearing, at) for clearing in reversed(board.clearings)}
    return min((name for name in distances if distances[name] <= within), key=distances.__getitem__, default="")


def _strike(draft: Draft, listed: Address, name: str) -> None:
    while isinstance(names := draft.get(listed), list) and name in names:
        draft.remove(listed / names.index(name))

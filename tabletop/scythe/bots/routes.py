"""Distances over the map."""

import functools
from collections.abc import Callable, Iterable, Mapping

from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.levels import Level
from tabletop.scythe.rules.content.map import FactionId, Map
from tabletop.scythe.rules.content.mats import MAT_IDS
from tabletop.scythe.rules.content.terms import Ability
from tabletop.scythe.rules.position import Player, Position
from tabletop.scythe.rules.queries import legal_steps


def spread(start: Hex, steps: Callable[[Hex], Iterable[Hex]]) -> dict[Hex, int]:
    """The fewest steps to each hex that can be reached."""
    found, queue = {start: 0}, [start]
    for hex in queue:
        for to in steps(hex):
            if to not in found:
                found[to] = found[hex] + 1
                queue.append(to)
    return found


@functools.lru_cache(32)
def peninsula(board: Map, home: Hex) -> frozenset[Hex]:
    """A base, and the land that is joined to it."""
    return frozenset(spread(home, board.by_land.__getitem__))


@functools.lru_cache(2048)
def within_a_walk(board: Map, origins: tuple[Hex, ...], swims: bool) -> frozenset[Hex]:
    """Where workers on these hexes could step to, leaving tunnels and rivals aside."""
    found = {to for hex in origins for to in board.by_land[hex]}
    return frozenset(found.union(*[board.over_river[hex] for hex in origins]) if swims else found)


def distances_to(position: Position, seat: int, goal: Hex) -> Mapping[Hex, int]:
    """How many steps the player's fighters are from `goal`, for each hex that has a way there on an empty map."""
    player = position.players[seat]
    return _distances_to(position.level, player.faction, frozenset(player.abilities), player.site_of("mine"), goal)


@functools.lru_cache(2048)
def _distances_to(
    level: Level, faction: FactionId, abilities: frozenset[Ability], mine: Hex, goal: Hex
) -> Mapping[Hex, int]:
    return spread(goal, _entrances(level, faction, abilities, mine).__getitem__)


@functools.lru_cache(256)
def _entrances(level: Level, faction: FactionId, abilities: frozenset[Ability], mine: Hex) -> dict[Hex, list[Hex]]:
    """Where each territory can be entered from. A river may be crossed one way only."""
    board = level.map
    alone = Player(faction, MAT_IDS[0], board.homes[faction], (), tuple(sorted(abilities)), 0, 0, 0)
    alone.structures = (mine, NOWHERE, NOWHERE, NOWHERE)
    empty = Position(level, (), [alone], (0,), "in-a-line", ())
    found: dict[Hex, list[Hex]] = {hex: [] for hex in board.beside}
    for origin in board.beside:
        for to in legal_steps.under_arms(empty, 0, origin):
            if to in board.terrain:
                found[to].append(origin)
    return found

"""Distances over the map."""

import functools
from collections.abc import Callable, Iterable, Mapping

from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.levels import Level
from tabletop.scythe.rules.content.map import FactionId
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
    found: dict[Hex, list[Hex]] = {hex: [] for hex in level.map.beside}
    for origin, steps in steps_on_an_empty_map(level, faction, abilities, mine).items():
        for to in steps:
            if to in level.map.terrain:
                found[to].append(origin)
    return found


def steps_on_an_empty_map(
    level: Level, faction: FactionId, abilities: frozenset[Ability], mine: Hex = NOWHERE
) -> dict[Hex, list[Hex]]:
    """Where a fighter can step from each territory and base."""
    alone = Player(faction, MAT_IDS[0], level.map.homes[faction], (), tuple(sorted(abilities)), 0, 0, 0)
    alone.structures = (mine, NOWHERE, NOWHERE, NOWHERE)
    empty = Position(level, (), [alone], (0,), "in-a-line", ())
    return {origin: legal_steps.under_arms(empty, 0, origin) for origin in level.map.beside}

"""The map as sets of hexes, each an int with one bit to a hex, and where fighters get on an empty map."""

import functools
from collections.abc import Iterable

from tabletop.scythe.bots import routes
from tabletop.scythe.bots.network.layout import SPOTS
from tabletop.scythe.rules.content.hexes import GRID, Hex
from tabletop.scythe.rules.content.levels import Level
from tabletop.scythe.rules.content.map import FactionId, Map
from tabletop.scythe.rules.content.terms import RESOURCES, YIELDS, Ability

Hexes = int
BIT = (*(1 << hex for hex in GRID), 0)
"""By hex. The last is for NOWHERE, which is -1."""
FAR = 6
VILLAGE, BARREN = len(RESOURCES), len(RESOURCES) + 1
"""Crops, after the resources."""
_EDGES: dict[Ability, tuple[int, int]] = {
    "artillery": (1, 1), "scout": (3, 3), "disarm": (1, 1), "peoples-army": (1, 1),
    "sword": (2, 0), "shield": (0, 2), "ronin": (1, 1),
}  # fmt: skip
"""Roughly what an ability adds to an attack and to a defence."""


def hexes_of(hexes: Iterable[Hex]) -> Hexes:
    found = 0
    for hex in hexes:
        found |= BIT[hex]
    return found


class Ground:
    def __init__(self, board: Map) -> None:
        self.spot = {hex: min(index, SPOTS - 1) for index, hex in enumerate(sorted(board.beside))}
        self.territories, self.lakes = hexes_of(board.terrain), hexes_of(board.lakes)
        crops = (*RESOURCES, "workers")
        self.crop = dict.fromkeys(board.beside, BARREN)
        self.crop |= {hex: crops.index(YIELDS[kind]) for hex, kind in board.terrain.items() if kind in YIELDS}
        self.fields = [hexes_of(hex for hex in self.crop if self.crop[hex] == crop) for crop in range(BARREN)]
        """Where each crop grows."""
        self.walk = {hex: hexes_of(near) for hex, near in board.by_land.items()}
        self.swim = {hex: self.walk[hex] | hexes_of(near) for hex, near in board.over_river.items()}


class Army:
    """What a faction's fighters can do with one set of abilities."""

    def __init__(self, level: Level, faction: FactionId, abilities: frozenset[Ability]) -> None:
        board = level.map
        self.steps = routes.steps_on_an_empty_map(level, faction, abilities)
        self.distances = {hex: routes.spread(hex, self.steps.__getitem__) for hex in board.beside}
        self.reach = [
            {
                hex: hexes_of(to for to, steps in far.items() if steps <= most and to in board.terrain)
                for hex, far in self.distances.items()
            }
            for most in range(4)
        ]
        """By the number of steps, and then by the hex of departure."""
        self.attack = sum(_EDGES.get(ability, (0, 0))[0] for ability in abilities)
        self.defence = sum(_EDGES.get(ability, (0, 0))[1] for ability in abilities)
        self.mechs = sum(1 << slot for slot, mech in enumerate(level.factions[faction].mechs) if mech in abilities)
        """A bit for each mech that is out."""


ground_of = functools.lru_cache(4)(Ground)
_army = functools.lru_cache(256)(Army)


@functools.lru_cache(1024)
def army_of(level: Level, faction: FactionId, abilities: tuple[Ability, ...]) -> Army:
    return _army(level, faction, frozenset(abilities))

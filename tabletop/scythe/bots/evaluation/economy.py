"""A player's affairs without the map: small enough to play many turns ahead."""

import functools
from collections.abc import Sequence

import msgspec

from tabletop.scythe.bots import routes
from tabletop.scythe.rules.content.cards import Measure, Need
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.map import Map
from tabletop.scythe.rules.content.terms import (
    BOTTOMS,
    CUBES,
    MECHS,
    RESOURCES,
    STRUCTURES,
    WORKERS,
    YIELDS,
    Bottom,
    Cube,
    Goal,
    Section,
    Structure,
    Track,
)
from tabletop.scythe.rules.position import NO_GOODS, Position
from tabletop.scythe.rules.queries.objective_counts import measure
from tabletop.scythe.rules.queries.scoring import FACTORY_WORTH, tier_of

VILLAGE, BARREN = len(RESOURCES), -1
CROPS = {terrain: (*RESOURCES, "workers").index(thing) for terrain, thing in YIELDS.items()}
"""What a terrain makes, as a number. A resource has the same number as the bottom action that it pays for."""
Crews = tuple[tuple[int, int], ...]
"""The crop and the number of workers, for each territory that makes something."""

HOPELESS = 6.0
"""In turns: an objective that is further off is not worth keeping open."""
_TURNS_FOR_ONE: dict[Measure, float] = {
    "coins": 0.3, "power": 0.4, "popularity": 0.6, "cards": 0.7, "power-behind": 0.4, "workers": 0.7,
    "pieces-together": 0.7, "of-one-resource": 0.5, "mixed-pile": 0.7, "escorted-pile": 0.7, "kinds-of-resource": 0.7,
    "factory": 2, "factory-cards": 3, "combat-stars": 2, "workers-routed": 2,
}  # fmt: skip
_NEVER_FALLS = frozenset({"workers", "factory-cards", "mechs", "upgrades", "structures", "recruits", "combat-stars"})


class Economy(msgspec.Struct, gc=False):
    """One player's holdings and mat. Its fields are replaced rather than changed, so a copy is shallow."""

    stock: tuple[int, ...]
    left: tuple[int, ...]
    """How many more times each bottom action has an effect."""
    costs: tuple[int, ...]
    crews: Crews
    mill: int
    """The crop of the Mill's territory."""
    hands: tuple[int, ...]
    """How many workers stand on each crop."""
    near: tuple[int, ...]
    """The crops that a worker could step to."""
    workers: int
    coins: int
    power: int
    popularity: int
    cards: int
    cubes: tuple[Cube, ...]
    recruits: tuple[Bottom, ...]
    bonuses: tuple[Track, ...]
    structures: tuple[Structure, ...]
    stars: tuple[Goal, ...]
    objectives: tuple[float, ...]
    """Roughly how many turns each one in hand is from being met, the nearest first."""
    section: Section | None
    factory_card: int | None
    sites: int
    """How many places a structure could go now."""
    territories: int
    to_beat: int
    """The best rival's score."""

    def copy(self) -> "Economy":
        return self.__copy__()  # type: ignore[attr-defined, no-any-return]

    def lead(self) -> int:
        """The player's lead over the best rival, if the game ended now."""
        tier = tier_of(self.popularity)
        land, goods = self.territories * tier.territory, sum(self.stock) // 2 * tier.pair
        return self.coins + len(self.stars) * tier.star + land + goods - self.to_beat


def economy_of(position: Position, seat: int, held: Sequence[Hex], objectives: Sequence[int], to_beat: int) -> Economy:
    """`held` is the territories that the player controls."""
    player, board = position.players[seat], position.level.map
    terrain, goods, workers = board.terrain, position.goods, player.units[WORKERS.start :]
    worked = [hex for hex in held if hex in workers]
    crews = tuple(sorted([(CROPS[terrain[hex]], workers.count(hex)) for hex in worked if terrain[hex] in CROPS]))
    structures = tuple([name for name, hex in zip(STRUCTURES, player.structures, strict=True) if hex != NOWHERE])
    taken = [hex for other in position.players for hex in other.structures]
    mill = CROPS.get(terrain[site], BARREN) if (site := player.site_of("mill")) in held else BARREN
    printed = {part.bottom: part.cost for part in position.mat_of(player).sections}
    upgrades = 0 if "upgrades" in player.stars else len(CUBES) - len(player.cubes)
    cards = position.level.objectives
    return Economy(
        stock=tuple(map(sum, zip(NO_GOODS, *[goods[hex] for hex in held if hex in goods], strict=True))),
        left=(
            upgrades,
            len(MECHS) - player.mechs(),
            len(STRUCTURES) - len(structures),
            len(BOTTOMS) - len(player.recruits),
        ),
        costs=tuple([printed[bottom] - player.discounts.count(bottom) for bottom in BOTTOMS]),
        crews=crews,
        mill=mill,
        hands=hands_of(crews, mill),
        near=_crops_near(board, tuple(worked), "swim" in player.abilities),
        workers=player.workers(),
        coins=player.coins,
        power=player.power,
        popularity=player.popularity,
        cards=player.cards,
        cubes=player.cubes,
        recruits=player.recruits,
        bonuses=player.bonuses,
        structures=structures,
        stars=player.stars,
        objectives=tuple(sorted([sum([_gap(position, seat, n) for n in cards[card].needs]) for card in objectives])),
        section=player.section,
        factory_card=player.factory_card,
        sites=len([hex for hex in worked if hex not in taken and hex not in board.lakes]),
        territories=len(held) + (FACTORY_WORTH - 1) * (board.factory in held),
        to_beat=to_beat,
    )


def hands_of(crews: Crews, mill: int) -> tuple[int, ...]:
    hands = [0] * (VILLAGE + 1)
    for crop, count in crews:
        hands[crop] += count
    if mill != BARREN:
        hands[mill] += 1
    return tuple(hands)


def added(counts: tuple[int, ...], index: int, more: int) -> tuple[int, ...]:
    return (*counts[:index], counts[index] + more, *counts[index + 1 :])


@functools.lru_cache(1024)
def _crops_near(board: Map, worked: tuple[Hex, ...], swims: bool) -> tuple[int, ...]:
    kinds = {board.terrain[to] for to in routes.within_a_walk(board, worked, swims)}
    return tuple(sorted(CROPS[kind] for kind in kinds if kind in CROPS))


def _gap(position: Position, seat: int, need: Need) -> float:
    found = measure(position, seat, need.count)
    over = 0 if need.at_most is None else max(0, found - need.at_most)
    if over and need.count in _NEVER_FALLS:
        return HOPELESS
    return (over + max(0, need.at_least - found)) * _TURNS_FOR_ONE.get(need.count, 1.2)

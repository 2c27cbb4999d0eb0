"""What anyone can see of one player, summed up for the network."""

import functools
from typing import Any, NamedTuple

from msgspec.structs import astuple

from tabletop.scythe.bots.network.terrain import BIT, Army, Hexes, army_of, hexes_of
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.levels import Level
from tabletop.scythe.rules.content.mats import FACTION_IDS, MAT_IDS, MatId, MatSection
from tabletop.scythe.rules.content.terms import (
    BOTTOMS,
    CUBES,
    FIGHTERS,
    GOALS,
    MOST_DIAL,
    MOST_POPULARITY,
    MOST_POWER,
    STARS,
    TOPS,
    WORKERS,
)
from tabletop.scythe.rules.position import Goods, Player, Position
from tabletop.scythe.rules.queries import scoring

SECTIONS = (*TOPS, "factory", None)
_TURNS_TO_A_COMBAT, _TURNS_TO_AN_OBJECTIVE = 3, 4


class Profile(NamedTuple):
    row: bytes
    """In the order of `layout.PUBLIC`."""
    player: Player
    army: Army
    score: int
    tile_coins: int
    turns_to_go: int
    stock: Goods
    left: tuple[int, ...]
    """How many more times each bottom action has an effect."""
    costs: tuple[int, ...]
    fighters: tuple[Hex, ...]
    reach: Hexes
    """Where a fighter could get in one move."""
    reach_of_two: Hexes
    may_march: bool
    """The next turn may be a move."""
    wants_combat: bool

    def strength(self, fighters: int) -> int:
        """The highest bid that an onlooker expects, without abilities. A larger hand has better cards to pick."""
        cards = self.player.cards
        played = min(cards, fighters)
        return min(MOST_DIAL, self.player.power) + 3 * played + min(cards - played, 4) * played // 3


@functools.lru_cache(32)
def sections_of(level: Level, mat: MatId) -> tuple[MatSection, ...]:
    """In the order of the bottom actions."""
    return tuple(sorted(level.mats[mat].sections, key=lambda section: BOTTOMS.index(section.bottom)))


def profile_of(position: Position, seat: int, stock: Goods, land: int) -> Profile:
    """`land` is the number of territories that the scoring counts."""
    return _profile(position.level, position.tile, astuple(position.players[seat]), stock, land)


@functools.lru_cache(256)
def _profile(level: Level, tile: str, fields: tuple[Any, ...], stock: Goods, land: int) -> Profile:
    player = Player(*fields)
    stars, units, workers = player.stars, player.units, player.workers()
    army, tier = army_of(level, player.faction, player.abilities), scoring.tier_of(player.popularity)
    tile_coins = _tile_coins(level, tile, player.structures)
    score = player.coins + len(stars) * tier.star + land * tier.territory + sum(stock) // 2 * tier.pair + tile_coins
    score -= player.price
    upgrades = 0 if "upgrades" in stars else len(CUBES) - len(player.cubes)
    left = upgrades, 4 - player.mechs(), player.structures.count(NOWHERE), len(BOTTOMS) - len(player.recruits)
    costs = tuple([part.cost - player.discounts.count(part.bottom) for part in sections_of(level, player.mat)])
    short = [cost - held if cost > held else 0 for cost, held in zip(costs, stock, strict=True)]
    combats, objectives, speed = stars.count("combat"), stars.count("objective"), "speed" in player.abilities
    more = 2 if "dominate" in player.abilities else 1
    gaps = [2 * count - (not lacking) for count, lacking in zip(left, short, strict=True) if count]
    tracks = len(WORKERS) - workers, 0, MOST_POPULARITY - player.popularity, MOST_POWER - player.power
    gaps += [(tracks[n] + 1) // 2 for n, goal in ((0, GOALS[4]), (2, GOALS[7]), (3, GOALS[8])) if goal not in stars]
    gaps += [_TURNS_TO_A_COMBAT] * (2 * more - combats) + [_TURNS_TO_AN_OBJECTIVE] * (more - objectives)
    gaps.sort()
    to_go = sum(gaps[: STARS - len(stars)])
    row = [
        FACTION_IDS.index(player.faction), MAT_IDS.index(player.mat), SECTIONS.index(player.section),
        player.coins, player.coins, player.power, player.popularity, player.cards,
        workers, units[WORKERS.start :].count(player.home), player.factory_card is not None, speed,
        len(stars), combats, objectives, "power" in stars, "popularity" in stars,
        land, max(0, score), to_go, gaps.count(1),
    ]  # fmt: skip
    for bottom in zip(left, stock, short, strict=True):
        row += bottom
    by_card = player.factory_card is not None and player.section != "factory"
    fighters = tuple([hex for hex in units[: len(FIGHTERS)] if hex != NOWHERE])
    within, jumps, reach, reach_of_two = army.reach[1 + speed + by_card], _jumps(player), 0, 0
    for hex in fighters:
        reach_of_two |= reach & (within[hex] | jumps)
        reach |= within[hex] | jumps
    may_march = by_card or player.section != "move" or "relentless" in player.abilities
    return Profile(
        bytes([one if one < 256 else 255 for one in row]), player, army, score, tile_coins, to_go, stock, left, costs,
        fighters, reach, reach_of_two, may_march, player.has_combat_star_left(),
    )  # fmt: skip


def _jumps(player: Player) -> Hexes:
    if "rally" in player.abilities:
        return hexes_of(player.units[WORKERS.start :] + player.flags) & ~BIT[player.home]
    return hexes_of(trap.at for trap in player.traps) if "shinobi" in player.abilities else 0


@functools.lru_cache(1024)
def _tile_coins(level: Level, tile: str, structures: tuple[Hex, ...]) -> int:
    return scoring.tile_coins(level, tile, [hex for hex in structures if hex != NOWHERE])

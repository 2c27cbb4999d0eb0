"""Counting the coins."""

from collections.abc import Collection
from dataclasses import dataclass

from tabletop.core.game import Result
from tabletop.scythe.rules.content.hexes import AXES, Hex, shifted
from tabletop.scythe.rules.content.levels import Level
from tabletop.scythe.rules.content.map import Map
from tabletop.scythe.rules.content.terms import ENCOUNTER_COINS
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries.control import controlled

FACTORY_WORTH = 3
"""What the Factory counts for: territories, or coins under the house rule."""


@dataclass(frozen=True)
class Tier:
    popularity: range
    star: int
    territory: int
    pair: int


TIERS = (Tier(range(7), 3, 2, 1), Tier(range(7, 13), 4, 3, 2), Tier(range(13, 19), 5, 4, 3))


@dataclass(frozen=True)
class Score:
    """What a player has, as the scoring counts it."""

    tier: Tier
    coins: int
    stars: int
    territories: int
    resources: int
    bonus: int
    flat_factory: int
    encounter_coins: int = 0
    """Polania's, in a game of six or seven."""
    price: int = 0
    """What the pair cost in the auction."""

    def parts(self) -> dict[str, int]:
        """The coins from each source."""
        return {
            "coins": self.coins,
            "stars": self.stars * self.tier.star,
            "territories": self.territories * self.tier.territory,
            "resources": self.resources // 2 * self.tier.pair,
            "bonus": self.bonus,
            "factory": self.flat_factory,
            "encounters": self.encounter_coins,
            "price": -self.price,
        }

    def total(self) -> int:
        return sum(self.parts().values())


def tier_of(popularity: int) -> Tier:
    return next(tier for tier in TIERS if popularity in tier.popularity)


def score(position: Position, seat: int) -> Score:
    player, board, held = position.players[seat], position.level.map, scored_territories(position, seat)
    meanders = position.is_large() and "meander" in player.abilities
    factory, flat = board.factory in held, "flat-factory" in position.house_rules
    return Score(
        tier=tier_of(player.popularity),
        coins=player.coins,
        stars=len(player.stars),
        territories=len(held) + (FACTORY_WORTH - 1) * (factory and not flat) + len(scoring_flags(position, seat)),
        resources=sum([sum(position.goods[hex]) for hex in held if hex in position.goods]),
        bonus=tile_coins(position.level, position.tile, player.built()),
        flat_factory=FACTORY_WORTH * (factory and flat),
        encounter_coins=ENCOUNTER_COINS * sum(hex in held for hex in board.encounters) if meanders else 0,
        price=player.price,
    )


def scored_territories(position: Position, seat: int) -> list[Hex]:
    """What the player controls, and what its armed traps hold where no rival has a unit or structure."""
    held = controlled(position, seat)
    armed = [trap.at for trap in position.players[seat].traps if trap.armed]
    if not armed:
        return held
    rivals = [other for other in position.players if other is not position.players[seat]]
    return sorted({*held, *(at for at in armed if not any(at in one.units + one.structures for one in rivals))})


def scoring_flags(position: Position, seat: int) -> list[Hex]:
    """The flags that each add a territory: those on the player's own, unless next to its base."""
    player = position.players[seat]
    if not player.flags:
        return []
    held, at_home = controlled(position, seat), position.level.map.beside[player.home]
    return [hex for hex in player.flags if hex in held and hex not in at_home]


def tile_coins(level: Level, tile: str, sites: Collection[Hex]) -> int:
    payouts = level.tiles[tile].coins
    return payouts[min(tile_count(level.map, tile, sites), len(payouts) - 1)]


def tile_count(board: Map, tile: str, sites: Collection[Hex]) -> int:
    """What the bonus tile counts for structures on these hexes."""
    near = {"near-tunnels": board.tunnels, "near-lakes": board.lakes, "near-encounters": board.encounters}
    if tile in near:
        return len({hex for site in sites for hex in board.beside[site]}.intersection(near[tile]))
    if tile == "on-tunnels":
        return sum(site in board.tunnels for site in sites)
    if tile == "on-farms-or-tundras":
        return sum(board.terrain[site] in ("farm", "tundra") for site in sites)
    return max((_line(sites, site, axis) for site in sites for axis in AXES), default=0)


def standing(position: Position, seat: int) -> tuple[int, ...]:
    """The total, then each tie-break in order."""
    player, counted = position.players[seat], score(position, seat)
    pieces = player.workers() + player.mechs() + len(player.built())
    ties = player.power, player.popularity, counted.resources, counted.territories, counted.stars
    return counted.total(), pieces, *ties


def result(position: Position) -> Result:
    standings = [standing(position, seat) for seat in range(len(position.players))]
    winners = tuple(seat for seat, found in enumerate(standings) if found == max(standings))
    return Result(winners, tuple(found[0] for found in standings))


def _line(sites: Collection[Hex], hex: Hex, axis: tuple[int, int]) -> int:
    return 1 + _line(sites, shifted(hex, *axis), axis) if hex in sites else 0

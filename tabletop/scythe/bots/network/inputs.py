"""A position as one seat knows it, turned into the rows of `layout`."""

import functools
from collections.abc import Sequence
from typing import NamedTuple, get_args

from tabletop.scythe.bots.network.layout import EVEN, SPOTS
from tabletop.scythe.bots.network.profile import Profile, profile_of, sections_of
from tabletop.scythe.bots.network.terrain import BARREN, BIT, FAR, VILLAGE, Ground, Hexes, ground_of, hexes_of
from tabletop.scythe.rules.content.cards import Measure, TileId
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.mats import MAT_IDS
from tabletop.scythe.rules.content.terms import BOTTOMS, CHARACTER, CUBES, MOST_DIAL, TRACKS, WORKERS
from tabletop.scythe.rules.position import NO_GOODS, Position
from tabletop.scythe.rules.queries.objective_counts import measure
from tabletop.scythe.rules.queries.scoring import FACTORY_WORTH

TILES = get_args(TileId)
HOPELESS = 16
"""The gap of an objective that can no longer be met, or of none."""
GAP_FOR_ONE: dict[Measure, int] = dict.fromkeys(get_args(Measure), 3) | {
    "coins": 1, "power": 1, "power-behind": 1, "popularity": 1, "of-one-resource": 1, "mixed-pile": 1,
    "cards": 2, "workers": 2, "pieces-together": 2, "escorted-pile": 2, "kinds-of-resource": 2,
    "factory": 4, "factory-cards": 5, "combat-stars": 4, "workers-routed": 4,
}  # fmt: skip
NEVER_FALLS = frozenset({"workers", "factory-cards", "mechs", "upgrades", "structures", "recruits", "combat-stars"})
_BYTE = 255
_LEVEL = 10
"""The number for two equal sides in a combat. 0 is for no combat at all."""
_units = functools.lru_cache(1024)(hexes_of)


class Knowledge(NamedTuple):
    """A seat and its own secrets."""

    seat: int
    hand: tuple[int, ...]
    objectives: tuple[int, ...]


class Rows(NamedTuple):
    own: bytes
    rivals: tuple[bytes, ...]


def rows_of(position: Position, knowledge: Knowledge, turn: int, is_midway: bool) -> Rows:
    """`turn` is the next to be played. When `is_midway` it is the seat's own, and its top action is over."""
    seat, ground, order = knowledge.seat, ground_of(position.level.map), position.order
    occupied = [_units(player.units) for player in position.players]
    profiles, held = _profiles(position, occupied, ground)
    own, rivals = profiles[seat], profiles[:seat] + profiles[seat + 1 :]
    taken = sum(occupied) - occupied[seat]
    scores, place = [rival.score for rival in rivals], order.index(seat)
    tops = [part.top for part in sections_of(position.level, own.player.mat)]
    row = [
        min(turn // len(order) + 1, 99), len(rivals), (place - turn) % len(order), is_midway, place,
        TILES.index(position.tile),
        own.row[0] * len(MAT_IDS) + own.row[1], tops.index(own.player.section) if own.player.section in tops else 4,
        _lead(own.score - max(scores)), _lead(own.score - sum(scores) // len(scores)),
        min([rival.turns_to_go for rival in rivals]), max([len(rival.player.stars) for rival in rivals]),
    ]  # fmt: skip
    row += _economy(position, own, ground, held[seat], taken)
    row += _cards(position, knowledge, own)
    row += _ways(position, own, ground, held[seat], taken, is_midway)
    row += _threats(position, knowledge.hand, own, rivals, held[seat])
    row += _attacks(position, knowledge.hand, own, rivals)
    return Rows(own.row + bytes(row) + _places(own, ground), tuple([rival.row for rival in rivals]))


def _lead(coins: int) -> int:
    return max(0, min(2 * EVEN, EVEN + coins))


def _profiles(position: Position, occupied: list[Hexes], ground: Ground) -> tuple[list[Profile], list[Hexes]]:
    """Each player's profile and territories. No combat is waiting, so no hex has units of two players."""
    everyone, factory, profiles, holdings = sum(occupied), BIT[position.level.map.factory], [], []
    piles = [(BIT[hex], pile) for hex, pile in position.goods.items()]
    for seat, player in enumerate(position.players):
        held = (occupied[seat] | _units(player.structures) & ~everyone) & ground.territories
        scored, oil, metal, wood, food = held, 0, 0, 0, 0
        for bit, pile in piles:
            if bit & held:
                oil, metal, wood, food = oil + pile[0], metal + pile[1], wood + pile[2], food + pile[3]
        if player.traps:
            built = sum([_units(other.structures) for other in position.players])
            scored |= hexes_of(trap.at for trap in player.traps if trap.armed) & ~everyone & ~built
        land = scored.bit_count() + (FACTORY_WORTH - 1) * bool(scored & factory)
        if player.flags:
            land += (_units(player.flags) & held & ~ground.walk[player.home]).bit_count()
        profiles.append(profile_of(position, seat, (oil, metal, wood, food), land))
        holdings.append(held)
    return profiles, holdings


def _economy(position: Position, own: Profile, ground: Ground, held: Hexes, taken: Hexes) -> list[int]:
    player = own.player
    workers, mill = player.units[WORKERS.start :], player.structures[3]
    steps = ground.swim if "swim" in player.abilities else ground.walk
    hands, crews, near, worked = [0] * (BARREN + 1), [], 0, 0
    for hex in set(workers) - {NOWHERE}:
        crop, count = ground.crop[hex], workers.count(hex)
        hands[crop] += count
        near |= steps[hex]
        worked |= BIT[hex]
        if crop < VILLAGE:
            crews.append(count)
    near, worked, milled = near & ~taken, worked & held, bool(BIT[mill] & held)
    if milled:
        hands[ground.crop[mill]] += 1
    row = [int(cube in player.cubes) for cube in CUBES]
    for n, part in enumerate(sections_of(position.level, player.mat)):
        cost, stock = own.costs[n], own.stock[n]
        coming = hands[n] if part.top == "produce" else 2 * (part.top == "trade")
        row += (
            cost, part.coins, hands[n], max(0, own.left[n] * cost - stock), stock + coming >= cost,
            bool(near & ground.fields[n]), BOTTOMS[n] in player.recruits, TRACKS[n] in player.bonuses,
            player.structures[n] != NOWHERE,
        )  # fmt: skip
    count, built = len(workers) - workers.count(NOWHERE), sum([_units(other.structures) for other in position.players])
    crews.sort(reverse=True)
    can_produce = (count < 4 or player.power) and (count < 6 or player.popularity) and (count < 8 or player.coins)
    row += (
        own.row[0] * 16 + own.army.mechs, hands[VILLAGE], bool(near & ground.fields[VILLAGE]), worked.bit_count(),
        sum(crews[: 2 + ("produce" in player.cubes)]) + milled, bool(can_produce),
        (worked & ~built & ~ground.lakes).bit_count(), own.tile_coins,
        sum(map(workers.count, set(own.fighters[1:]))), (near & ~held).bit_count(),
    )  # fmt: skip
    return row


def _cards(position: Position, knowledge: Knowledge, own: Profile) -> list[int]:
    player, row = own.player, [*knowledge.hand[::-1], 0, 0, 0][:3]
    row.append(min(player.factory_card or 0, _BYTE))
    gaps = sorted([(_gap(position, knowledge.seat, card), card) for card in knowledge.objectives])
    for gap, card in [*gaps, (HOPELESS, 0), (HOPELESS, 0)][:2]:
        row += min(card, _BYTE), gap
    row.append(len(player.flags) + len(player.traps))
    return row


def _gap(position: Position, seat: int, objective: int) -> int:
    gap = 0
    for need in position.level.objectives[objective].needs:
        found = 0 if need.count == "workers-routed" else measure(position, seat, need.count)
        over = 0 if need.at_most is None else max(0, found - need.at_most)
        if over and need.count in NEVER_FALLS:
            return HOPELESS
        gap += (over + max(0, need.at_least - found)) * GAP_FOR_ONE[need.count]
    return min(gap, HOPELESS - 1)


def _ways(position: Position, own: Profile, ground: Ground, held: Hexes, taken: Hexes, is_midway: bool) -> list[int]:
    player, factory, distances = own.player, position.level.map.factory, own.army.distances
    at = player.units[CHARACTER]
    ways = distances[at]
    finds = sorted([ways.get(hex, FAR) for hex in position.tokens if hex != at])
    discovery = 1 if at in position.tokens else 2 * (at == factory and player.factory_card is None)
    return [
        *[*finds, FAR, FAR][:2], ways.get(factory, FAR),
        min([distances[hex].get(factory, FAR) for hex in own.fighters]),
        bool(held & BIT[factory]), discovery * is_midway, len(finds), (own.reach & ~held & ~taken).bit_count(),
        own.fighters.count(player.home),
    ]  # fmt: skip


def _threats(
    position: Position, hand: Sequence[int], own: Profile, rivals: Sequence[Profile], held: Hexes
) -> list[int]:
    player, goods, marching = own.player, position.goods, [rival for rival in rivals if rival.may_march]
    worst = at_factory = outmatched = resources = workers = hungry = exposed = 0
    for rival in marching:
        exposed |= rival.reach
    exposed &= held
    for hex in set(own.fighters):
        if not (bit := BIT[hex]) & exposed:
            continue
        defence, threat = min(MOST_DIAL, player.power) + sum(hand[-own.fighters.count(hex) :]) + own.army.defence, 0
        for rival in marching:
            if bit & rival.reach:
                lead = rival.strength(2 if bit & rival.reach_of_two else 1) + rival.army.attack - defence
                threat = max(threat, 1, _LEVEL + lead)
                if lead >= 0 and rival.wants_combat:
                    hungry = max(hungry, len(rival.player.stars) + 1)
        worst = max(worst, threat)
        if hex == position.level.map.factory:
            at_factory = threat
        if threat >= _LEVEL:
            outmatched += 1
            resources += sum(goods.get(hex, NO_GOODS))
            workers += player.workers_at(hex)
    exposed &= ~_units(own.fighters)
    unguarded = sum([sum(pile) for hex, pile in goods.items() if BIT[hex] & exposed]) if exposed else 0
    return [
        worst,
        at_factory,
        outmatched,
        min(resources, _BYTE),
        workers,
        hungry,
        min(unguarded, _BYTE),
        exposed.bit_count(),
    ]


def _attacks(position: Position, hand: Sequence[int], own: Profile, rivals: Sequence[Profile]) -> list[int]:
    best = at_factory = outmatched = guarded = theirs = 0
    dial = min(MOST_DIAL, own.player.power) + own.army.attack
    for rival in rivals:
        theirs |= _units(rival.player.units)
        guarded |= (army := _units(rival.fighters))
        for hex in set(rival.fighters) if army & own.reach else ():
            if (bit := BIT[hex]) & own.reach:
                bid = dial + sum(hand[-2 if bit & own.reach_of_two else -1 :])
                odds = max(1, _LEVEL + bid - rival.strength(rival.fighters.count(hex)) - rival.army.defence)
                best, outmatched = max(best, odds), outmatched + (odds >= _LEVEL)
                if hex == position.level.map.factory:
                    at_factory = odds
    open_to_raid = theirs & ~guarded & own.reach
    loot = sum([sum(pile) for hex, pile in position.goods.items() if BIT[hex] & open_to_raid]) if open_to_raid else 0
    return [best, at_factory, outmatched, min(loot, _BYTE)]


def _places(own: Profile, ground: Ground) -> bytearray:
    units: tuple[Hex, ...] = own.player.units
    row, spot = bytearray(1 + 2 * SPOTS), ground.spot
    row[0] = spot[units[CHARACTER]]
    for hex in units[WORKERS.start :]:
        if hex != NOWHERE:
            row[1 + spot[hex]] += 1
    for hex in own.fighters:
        row[1 + SPOTS + spot[hex]] = 1
    return row

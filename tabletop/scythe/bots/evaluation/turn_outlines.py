"""The turns that an economy could take, in outline: no map, no rivals, and the usual choice in each detail."""

import functools
from collections.abc import Iterator
from itertools import combinations
from operator import add

from tabletop.scythe.bots.easy.needs import CHEAP_WORKFORCE
from tabletop.scythe.bots.evaluation.economy import BARREN, VILLAGE, Crews, Economy, added, hands_of
from tabletop.scythe.bots.evaluation.economy_value import Appraiser
from tabletop.scythe.rules.content.terms import (
    BOTTOMS,
    COMBAT_DECK,
    ENLIST_BONUS,
    MECHS,
    MOST_POPULARITY,
    MOST_POWER,
    PRODUCE_COSTS,
    RECRUIT_GAINS,
    RESOURCES,
    STARS,
    TOP_GAINS,
    WORKERS,
    Goal,
    Track,
)

UPGRADE, DEPLOY, BUILD, ENLIST = range(len(BOTTOMS))
GOALS: tuple[Goal, ...] = ("upgrades", "mechs", "structures", "recruits")
BONUSES: tuple[Track, ...] = ("popularity", "coins", "power", "cards")
RIVALS_PACE = 4
"""What the best rival adds to their score in a turn."""


def turns_from(appraiser: Appraiser, before: Economy) -> Iterator[Economy]:
    for bottom, part in enumerate(appraiser.parts):
        if part.top != before.section or appraiser.ability == "relentless":
            begun = before.copy()
            begun.section, begun.to_beat = part.top, before.to_beat + RIVALS_PACE
            for economy in list(_TOPS[part.top](begun, bottom)) or [begun]:
                _bottom(appraiser, economy, bottom)
                yield _starred(economy)
    if before.factory_card is not None and before.section != "factory":
        yield from map(_starred, _factory(appraiser, before))


def _move(economy: Economy, bottom: int) -> Iterator[Economy]:
    economy.sites = economy.sites or 1
    if economy.crews:
        yield from _resettled(economy)
    economy.territories += 1
    yield economy


def _resettled(before: Economy) -> Iterator[Economy]:
    """The crew that has least to do goes to another crop: on foot, or all together once there is a mech."""
    lacking = [left * cost - held for left, cost, held in zip(before.left, before.costs, before.stock, strict=True)]
    lacking.append(4 * (CHEAP_WORKFORCE - before.workers))
    idle = min(before.crews, key=lambda crew: lacking[crew[0]] / crew[1])
    on_foot = TOP_GAINS["move"]["move"] + ("move" in before.cubes)
    going = idle[1] if before.left[DEPLOY] < len(MECHS) else min(idle[1], on_foot)
    for crop in before.near:
        if crop != idle[0] and lacking[crop] > 0:
            economy = before.copy()
            economy.crews = _shifted(before.crews, idle, crop, going)
            economy.hands = hands_of(economy.crews, economy.mill)
            yield economy


def _shifted(crews: Crews, idle: tuple[int, int], crop: int, going: int) -> Crews:
    found = list(crews)
    found.remove(idle)
    there = next((crew for crew in found if crew[0] == crop), None)
    if there:
        found.remove(there)
    found += [(idle[0], idle[1] - going), (crop, going + (there[1] if there else 0))]
    return tuple(sorted(crew for crew in found if crew[1]))


def _bolster(economy: Economy, bottom: int) -> Iterator[Economy]:
    if economy.coins:
        economy.coins -= 1
        economy.popularity += "monument" in economy.structures
        if economy.cards < 3:
            other = economy.copy()
            other.cards += TOP_GAINS["bolster"]["cards"] + ("cards" in economy.cubes)
            yield other
        economy.power += TOP_GAINS["bolster"]["power"] + ("power" in economy.cubes)
        yield economy


def _trade(economy: Economy, bottom: int) -> Iterator[Economy]:
    if economy.coins:
        economy.coins -= 1
        economy.power += "armory" in economy.structures
        for crop, held in enumerate(economy.stock):
            if economy.left[crop] and held < economy.costs[crop]:
                other = economy.copy()
                other.stock = added(economy.stock, crop, TOP_GAINS["trade"]["resources"])
                yield other
        economy.popularity += TOP_GAINS["trade"]["popularity"] + ("popularity" in economy.cubes)
        yield economy


def _produce(economy: Economy, bottom: int) -> Iterator[Economy]:
    costs = [track for least, track in PRODUCE_COSTS if economy.workers >= least]
    if all(getattr(economy, track) for track in costs):
        paid = economy.copy()
        for track in costs:
            setattr(paid, track, getattr(paid, track) - 1)
        yield from _harvested(paid, TOP_GAINS["produce"]["produce"] + ("produce" in paid.cubes), paid.mill)
    if costs and economy.stock[bottom] >= economy.costs[bottom]:
        yield economy


_TOPS = {"move": _move, "bolster": _bolster, "trade": _trade, "produce": _produce}


def _harvested(before: Economy, territories: int, mill: int) -> Iterator[Economy]:
    for goods, born in _harvests(before.crews, mill, territories, before.workers):
        economy = before.copy()
        economy.stock = tuple(map(add, before.stock, goods))
        if born:
            economy.workers += born
            if before.crews and before.crews[-1][0] == VILLAGE:
                economy.crews = (*before.crews[:-1], (VILLAGE, before.crews[-1][1] + born))
                economy.hands = hands_of(economy.crews, economy.mill)
        yield economy


@functools.lru_cache(2048)
def _harvests(crews: Crews, mill: int, territories: int, workers: int) -> list[tuple[tuple[int, ...], int]]:
    """The resources and the new workers of each way to produce."""
    found: dict[tuple[tuple[int, ...], int], None] = {}
    for chosen in combinations(crews, min(territories, len(crews))):
        *goods, born = hands_of(chosen, mill)
        for most in (len(WORKERS), max(workers, CHEAP_WORKFORCE)):
            found[tuple(goods), min(born, most - workers)] = None
    return list(found)


def _bottom(appraiser: Appraiser, economy: Economy, bottom: int) -> None:
    cost, coins = economy.costs[bottom], appraiser.parts[bottom].coins
    coerced = appraiser.ability == "coercion" and economy.cards > 0 and economy.stock[bottom] == cost - 1
    if economy.stock[bottom] + coerced < cost or not (economy.left[bottom] or coins):
        return
    if bottom == BUILD and economy.left[BUILD] and not economy.sites:
        return
    economy.stock = added(economy.stock, bottom, coerced - cost)
    economy.cards -= coerced
    economy.coins += coins
    _grow(appraiser, economy, bottom)
    if BOTTOMS[bottom] in economy.recruits:
        _gain(economy, RECRUIT_GAINS[BOTTOMS[bottom]], 1)


def _grow(appraiser: Appraiser, economy: Economy, bottom: int) -> None:
    """A bottom action's effect, with the usual choices."""
    if not economy.left[bottom]:
        return
    left = economy.left = added(economy.left, bottom, -1)
    if not left[bottom] and GOALS[bottom] not in economy.stars:
        economy.stars += (GOALS[bottom],)
    if bottom == UPGRADE:
        cubes = appraiser.cubes
        economy.cubes += (max((cube for cube in cubes if cube not in economy.cubes), key=cubes.__getitem__),)
        parts = enumerate(appraiser.parts)
        free = [(min(left[n], 4) + p.coins / 2, n) for n, p in parts if economy.costs[n] > p.cost - p.slots]
        economy.costs = added(economy.costs, max(free)[1], -1)
    elif bottom == BUILD:
        economy.structures += (next(name for name in appraiser.structures if name not in economy.structures),)
        economy.sites = max(0, economy.sites - 1)
    elif bottom == ENLIST:
        economy.recruits += (next(name for name in appraiser.recruits if name not in economy.recruits),)
        bonus = next(track for track in BONUSES if track not in economy.bonuses)
        economy.bonuses += (bonus,)
        _gain(economy, bonus, ENLIST_BONUS)


def _factory(appraiser: Appraiser, before: Economy) -> Iterator[Economy]:
    assert before.factory_card is not None
    card, paid = appraiser.level.factory_cards[before.factory_card], before.copy()
    paid.section, paid.to_beat = "factory", before.to_beat + RIVALS_PACE
    for track, count in card.cost.items():
        if getattr(paid, track) < count:
            return
        _gain(paid, track, -count)
    for gain in card.gains:
        economy = paid.copy()
        for thing, count in gain.items():
            if thing in BOTTOMS:
                _grow(appraiser, economy, BOTTOMS.index(thing))
            elif thing in BONUSES:
                _gain(economy, thing, count)
            elif thing in RESOURCES:
                economy.stock = added(economy.stock, RESOURCES.index(thing), count)
            elif thing == "resources":
                nearest = min(range(len(BOTTOMS)), key=lambda bottom: paid.left[bottom] or STARS + 1)
                economy.stock = added(economy.stock, nearest, count)
        yield from _harvested(economy, gain["produce"], BARREN) if "produce" in gain else [economy]


def _gain(economy: Economy, track: str, count: int) -> None:
    setattr(economy, track, getattr(economy, track) + count)


def _starred(economy: Economy) -> Economy:
    """The economy with each track cut to its end, and the stars for those that have reached it."""
    if economy.power >= MOST_POWER:
        economy.power = MOST_POWER
        _star(economy, "power")
    if economy.popularity >= MOST_POPULARITY:
        economy.popularity = MOST_POPULARITY
        _star(economy, "popularity")
    if economy.workers == len(WORKERS):
        _star(economy, "workers")
    if economy.cards > len(COMBAT_DECK):
        economy.cards = len(COMBAT_DECK)
    return economy


def _star(economy: Economy, goal: Goal) -> None:
    if goal not in economy.stars:
        economy.stars += (goal,)

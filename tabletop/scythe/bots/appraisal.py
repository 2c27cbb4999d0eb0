"""What an economy is worth: what it has, less the effort that its nearest stars still need."""

import functools
from math import tanh
from operator import itemgetter, mul

from tabletop.scythe.bots.economy import HOPELESS, Economy
from tabletop.scythe.bots.needs import CHEAP_WORKFORCE
from tabletop.scythe.bots.weights import Weights
from tabletop.scythe.rules.levels import Level
from tabletop.scythe.rules.map import FactionId
from tabletop.scythe.rules.mats import MatId
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.scoring import TIERS
from tabletop.scythe.rules.stars import progress
from tabletop.scythe.rules.terms import (
    BOTTOMS,
    COMBAT_DECK,
    COMBAT_STARS,
    MOST_DIAL,
    MOST_POPULARITY,
    MOST_POWER,
    OBJECTIVES,
    STARS,
    WORKERS,
    Bottom,
    Cube,
    Structure,
)

TURNS_A_STAR = 3.2
LONG_GAME = 24
"""In rounds."""
FINISH = 25.0
"""Of placing the sixth star with a clear lead."""
HOLDINGS = (
    "coins", "popularity", "power", "cards", "workers", "upgrades", "mechs", "structures", "recruits",
    "resources", "stars",
)  # fmt: skip


def turns_left(position: Position) -> int:
    """A guess, from whoever is nearest to six stars."""
    done = 0.0
    for seat, player in enumerate(position.players):
        begun = [has / needs for goal, (has, needs) in progress(position, seat).items() if goal not in player.stars]
        nearest = sorted(begun, reverse=True)[: STARS - len(player.stars)]
        done = max(done, len(player.stars) + 0.75 * sum(nearest))
    return max(1, min(round((STARS - done) * TURNS_A_STAR), max(4, LONG_GAME - position.round())))


class Appraiser:
    """For one faction and mat, with so many turns left. All that can be is worked out beforehand."""

    def __init__(self, level: Level, faction: FactionId, mat: MatId, turns: int, weights: Weights) -> None:
        self.level, self.turns, self.weights = level, turns, weights
        self.ability, self.mat = level.factions[faction].ability, level.mats[mat]
        self.parts = [self.mat.sections[[p.bottom for p in self.mat.sections].index(bottom)] for bottom in BOTTOMS]
        self._price_holdings(lasting=turns / 14, useful=min(1, (turns + 1) / 6))
        self._price_efforts()

    def _price_holdings(self, lasting: float, useful: float) -> None:
        """`lasting` scales what pays in every turn, and `useful` what needs only a few turns to pay."""
        w, turns = self.weights, self.turns
        self.popularity = [
            w.popularity * useful * (level + min(level, 2))
            + sum(
                w.tier / 2 * tanh((level + 0.25 * turns - tier.popularity.start + 0.5) / (0.9 + 0.35 * turns))
                for tier in TIERS[1:]
            )
            for level in range(MOST_POPULARITY + 1)
        ]
        self.power = [w.power * useful * (min(level, MOST_DIAL) + min(level, 2)) for level in range(MOST_POWER + 1)]
        card = w.card * useful * (1.3 if self.ability == "coercion" else 1)
        self.cards = [card * (0.3 * count + 0.7 * min(count, 3)) for count in range(len(COMBAT_DECK) + 1)]
        self.workers = [
            w.worker * useful * count
            + w.hand * lasting * min(count, CHEAP_WORKFORCE)
            - w.upkeep * lasting * (0.3 * (count >= 4) + (count >= 6) + 0.4 * (count >= 8))
            for count in range(len(WORKERS) + 1)
        ]
        self.mechs = [w.mech * useful * (4 - left) + w.first_mech * useful * (left < 4) for left in range(5)]
        cubes: dict[Cube, float] = {"produce": 1.2, "power": 1.2, "popularity": 1.2, "cards": 0.6, "coins": 0.2}
        self.cubes = {cube: w.cube * lasting * share for cube, share in cubes.items()}
        self.cubes["move"] = w.move_cube * (lasting + useful) / 2
        structures: dict[Structure, float] = {"monument": 1.5, "mill": 1.0, "armory": 0.9, "mine": 0.5}
        self.structures = {name: w.structure * lasting * share for name, share in structures.items()}
        recruits: dict[Bottom, float] = {"build": 1.2, "deploy": 1.1, "upgrade": 1.0, "enlist": 0.9}
        self.recruits = {name: w.recruit * lasting * share for name, share in recruits.items()}
        self.spare = 0.15 + 0.8 / (1 + turns / 2)

    def _price_efforts(self) -> None:
        w, dominates = self.weights, self.ability == "dominate"
        self.reach = 20 + w.patience * self.turns
        # An action that pays coins is less of a chore.
        self.actions = [w.action * (1.2 - 0.15 * min(part.coins, 4)) for part in self.parts]
        self.prices = [
            [w.resource / (1 + w.workforce * workers + w.crew * hands) for hands in range(len(WORKERS) + 2)]
            for workers in range(len(WORKERS) + 1)
        ]
        combats, self.objectives = (2 * COMBAT_STARS, OBJECTIVES) if dominates else (COMBAT_STARS, 1)
        self.combats = [
            [0.0] * min(won, combats) + [w.to_combat * (1 + 0.5 * later) for later in range(combats - won)]
            for won in range(STARS + 1)
        ]
        self.goals = ("upgrades", "mechs", "structures", "recruits", "workers", "popularity", "power")
        self.names = (*self.goals, *["combat"] * combats, *["objective"] * self.objectives)
        self.ranks = [w.race * w.spare_goal ** max(0, rank + 1 - STARS) for rank in range(len(self.names))]

    def worth(self, economy: Economy) -> float:
        efforts = self._efforts(economy)
        efforts.sort()
        return sum(self._holdings(economy)) - float(sum(map(mul, efforts, self.ranks)))

    def terms(self, economy: Economy, before: Economy) -> dict[str, float]:
        """`worth`, by what it comes from. The goals keep their ranks from `before`, so that two can be compared."""
        found = dict(zip(HOLDINGS, self._holdings(economy), strict=True))
        efforts = sorted(zip(self._efforts(before), self._efforts(economy), self.names, strict=True), key=itemgetter(0))
        for (_before, effort, name), rank in zip(efforts, self.ranks, strict=True):
            found[name] = found.get(name, 0) - effort * rank
        return found

    def _holdings(self, economy: Economy) -> tuple[float, ...]:
        """In the order of `HOLDINGS`."""
        coins, stars, w = economy.coins, len(economy.stars), self.weights
        return (
            coins + w.purse * (coins if coins < 3 else 3),
            self.popularity[economy.popularity],
            self.power[economy.power],
            self.cards[economy.cards],
            self.workers[economy.workers],
            sum(map(self.cubes.__getitem__, economy.cubes)),
            self.mechs[economy.left[1]],
            sum(map(self.structures.__getitem__, economy.structures)),
            sum(map(self.recruits.__getitem__, economy.recruits)),
            self.spare * sum(economy.stock),
            w.star * stars + (FINISH * tanh((economy.lead() - 0.5) / 4) if stars >= STARS else 0),
        )

    def _efforts(self, economy: Economy) -> list[float]:
        """In the order of `names`. An effort that there is no time for levels off, so that it is not begun."""
        w, stars, prices, reach = self.weights, economy.stars, self.prices[economy.workers], self.reach
        efforts = [
            left * action + ((left * cost - held) * prices[hands] if left * cost > held else 0)
            for left, cost, held, hands, action in zip(
                economy.left, economy.costs, economy.stock, economy.hands, self.actions, strict=False
            )
        ]
        efforts += (
            w.to_worker * (len(WORKERS) - economy.workers),
            0 if "popularity" in stars else w.to_popularity * (MOST_POPULARITY - economy.popularity),
            0 if "power" in stars else w.to_power * (MOST_POWER - economy.power),
        )
        efforts += self.combats[stars.count("combat")]
        met = stars.count("objective")
        efforts += [0] * met
        for gap in (*economy.objectives, HOPELESS, HOPELESS)[: self.objectives - met]:
            efforts.append(w.to_objective * (0.5 + gap))
        return [effort * reach / (reach + effort) for effort in efforts]


appraiser_for = functools.lru_cache(128)(Appraiser)

"""What an economy is worth: what it has, less the effort that its nearest stars still need."""

import functools
from math import tanh
from operator import itemgetter, mul

from tabletop.scythe.bots.easy.needs import CHEAP_WORKFORCE
from tabletop.scythe.bots.evaluation.economy import HOPELESS, VILLAGE, Economy
from tabletop.scythe.bots.evaluation.weights import Weights
from tabletop.scythe.rules.content.levels import Level
from tabletop.scythe.rules.content.map import FactionId
from tabletop.scythe.rules.content.mats import MatId
from tabletop.scythe.rules.content.terms import (
    BOTTOMS,
    COMBAT_DECK,
    COMBAT_STARS,
    GOALS,
    MOST_DIAL,
    MOST_POPULARITY,
    MOST_POWER,
    OBJECTIVES,
    STARS,
    WORKERS,
    Bottom,
    Cube,
    Goal,
    Structure,
)
from tabletop.scythe.rules.play.stars import progress
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries.scoring import TIERS

TURNS_A_STAR = 3.2
LONG_GAME = 24
"""The round by which a game is expected to be over."""
FINISH = 20.0
"""The worth of placing the sixth star with a clear lead."""
HOLDINGS = (
    "coins", "popularity", "power", "cards", "workers", "upgrades", "mechs", "structures", "recruits",
    "resources", "stars",
)  # fmt: skip
_UNBORN = (2, 2, 2, 2, 1, 0.7, 0.7, 0.7, 0)
"""How many workers on a village are of use, by the number of workers."""
_SOON = (0, 3, 6, 6, 6, 6, 6).__getitem__
"""How much of a resource will soon be used, by the number of actions left."""


def turns_left(position: Position, weights: Weights) -> int:
    """A guess at the turns left in the game, from whoever is nearest to six stars."""
    done = 0.0
    for seat, player in enumerate(position.players):
        begun = [has / needs for goal, (has, needs) in progress(position, seat).items() if goal not in player.stars]
        nearest = sorted(begun, reverse=True)[: STARS - len(player.stars)]
        done = max(done, len(player.stars) + 0.75 * sum(nearest))
    most = max(weights.overtime, LONG_GAME - position.round())
    return max(1, round(min((STARS - done) * TURNS_A_STAR + weights.slack, most)))


class Appraiser:
    """Values economies of one faction and mat with a given number of turns left, from prices worked out once."""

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
            + w.goodwill * useful * min(level, TIERS[1].popularity.start)
            + sum(
                w.tier / 2 * tanh((level + 0.1 * turns - tier.popularity.start + 0.5) / (w.edge + w.blur * turns))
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
        self.good, self.village = w.good * useful, w.village * (w.worker * useful + w.hand * lasting + w.to_worker)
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
        self.to_workers = [self._felt(w.to_worker * gap) for gap in range(len(WORKERS), -1, -1)]
        # A climb up a track is often given up, so its first steps count for little.
        self.to_popularity = [self._felt(w.to_popularity * gap**0.5) for gap in range(MOST_POPULARITY, -1, -1)]
        self.to_power = [self._felt(w.to_power * gap**0.5) for gap in range(MOST_POWER, -1, -1)]
        self.combats, self.objectives = (2 * COMBAT_STARS, OBJECTIVES) if dominates else (COMBAT_STARS, 1)
        self._known_feats: dict[tuple[tuple[Goal, ...], tuple[float, ...]], list[float]] = {}
        self.names = (*GOALS[:5], "popularity", "power", *["combat"] * self.combats, *["objective"] * self.objectives)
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
        """The worth of each kind of holding, in the order of `HOLDINGS`."""
        coins, stars, w = economy.coins, len(economy.stars), self.weights
        return (
            w.coin * coins + w.purse * (coins if coins < 3 else 3),
            self.popularity[economy.popularity],
            self.power[economy.power],
            self.cards[economy.cards],
            self.workers[economy.workers] + self.village * min(economy.hands[VILLAGE], _UNBORN[economy.workers]),
            sum(map(self.cubes.__getitem__, economy.cubes)) if economy.cubes else 0,
            self.mechs[economy.left[1]],
            sum(map(self.structures.__getitem__, economy.structures)),
            sum(map(self.recruits.__getitem__, economy.recruits)),
            self.spare * sum(economy.stock) + self.good * sum(map(min, economy.stock, map(_SOON, economy.left))),
            w.star * stars + (FINISH * tanh((economy.lead() - 0.5) / 8) if stars >= STARS else 0),
        )

    def _efforts(self, economy: Economy) -> list[float]:
        """The effort left for each star, in the order of `names`. This is the hottest code, so `_felt` is inlined."""
        stars, prices, reach = economy.stars, self.prices[economy.workers], self.reach
        stock, costs, hands, efforts = economy.stock, economy.costs, economy.hands, []
        for bottom, left in enumerate(economy.left):
            effort, lacking = left * self.actions[bottom], left * costs[bottom] - stock[bottom]
            if lacking > 0:
                effort += lacking * prices[hands[bottom]]
            efforts.append(effort * reach / (reach + effort))
        efforts += (
            self.to_workers[economy.workers],
            0 if "popularity" in stars else self.to_popularity[economy.popularity],
            0 if "power" in stars else self.to_power[economy.power],
        )
        if (key := (stars, economy.objectives)) not in self._known_feats:
            self._known_feats[key] = self._feats(*key)
        return efforts + self._known_feats[key]

    def _feats(self, stars: tuple[Goal, ...], gaps: tuple[float, ...]) -> list[float]:
        """The efforts for combats and objectives."""
        w, won, met = self.weights, min(self.combats, stars.count("combat")), stars.count("objective")
        gaps = (*gaps, HOPELESS, HOPELESS)[: self.objectives - met]
        combats = [w.to_combat * (1 + 0.5 * later) for later in range(self.combats - won)]
        objectives = [w.to_objective * (0.5 + min(gap, HOPELESS)) for gap in gaps]
        return [self._felt(effort) for effort in (*[0] * won, *combats, *[0] * met, *objectives)]

    def _felt(self, effort: float) -> float:
        """An effort that there is no time for levels off, so that it is not begun."""
        return effort * self.reach / (self.reach + effort)


appraiser_for = functools.lru_cache(128)(Appraiser)

"""What a player still needs, and so what each thing is worth to them. Worth is roughly in coins at the end."""

from collections.abc import Mapping

from tabletop.scythe.rules.content.terms import (
    BOTTOMS,
    MOST_POPULARITY,
    MOST_POWER,
    PAID_IN,
    RESOURCES,
    WORKERS,
    Bottom,
    Goal,
    Resource,
    Thing,
    Track,
)
from tabletop.scythe.rules.play import stars
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import control
from tabletop.scythe.rules.queries.scoring import TIERS

STAR = 8.0
SPARE = 0.3
"""The worth of a resource that no action is waiting for."""
CHEAP_WORKFORCE = 5
"""The most workers that produce without costing popularity."""
LATE = 4
"""Once anyone has this many stars, it is time to think of the scoring."""
GOAL_OF: dict[Bottom, Goal] = {"upgrade": "upgrades", "deploy": "mechs", "build": "structures", "enlist": "recruits"}
BOUGHT_WITH: dict[Thing, Bottom] = {resource: bottom for bottom, resource in PAID_IN.items()}


class Needs:
    """What one player needs in one position. It reads only what lies open."""

    def __init__(self, position: Position, seat: int) -> None:
        self.position, self.seat = position, seat
        self.player = player = position.players[seat]
        self.late = any(len(other.stars) >= LATE for other in position.players)
        self.stock: dict[Resource, int] = dict(zip(RESOURCES, control.stock(position, seat), strict=True))
        progress, sections = stars.progress(position, seat), position.mat_of(player).sections
        self.left = {bottom: progress[goal][1] - progress[goal][0] for bottom, goal in GOAL_OF.items()}
        """How many more times each bottom action has an effect."""
        self.cost = {part.bottom: part.cost - player.discounts.count(part.bottom) for part in sections}
        self.coins = {part.bottom: part.coins for part in sections}
        self.effect = {bottom: self._effect(bottom) for bottom in BOTTOMS}

    def action(self, bottom: Bottom) -> float:
        """The worth of taking this bottom action on the mat, which pays coins too."""
        return self.effect[bottom] + self.coins[bottom]

    def workers_wanted(self) -> int:
        """A cheap workforce at first; all the rest when their star is due."""
        workers = self.player.workers()
        due = self.late or len(self.player.stars) >= 2 or workers > CHEAP_WORKFORCE
        return (len(WORKERS) if due else CHEAP_WORKFORCE) - workers

    def resources(self, resource: Resource, count: int, held: int) -> float:
        """The worth of `count` resources on top of `held`. Those for the next action count for the most."""
        bottom = BOUGHT_WITH[resource]
        cost = self.cost[bottom]
        soon = min(count, max(0, cost - held))
        later = min(count, max(0, cost * self.left[bottom] - held, soon)) - soon
        return SPARE * count + 0.6 * self.action(bottom) / cost * (soon + 0.7 * later)

    def worth(self, thing: Thing, count: int) -> float:
        """The worth of gaining `count` of the thing."""
        player = self.player
        match thing:
            case "oil" | "metal" | "wood" | "food":
                return self.resources(thing, count, self.stock[thing])
            case "resources":
                return max(self.worth(resource, count) for resource in RESOURCES)
            case "upgrade" | "deploy" | "build" | "enlist":
                return self.effect[thing]
            case "coins" | "power" | "popularity" | "cards":
                held = getattr(player, thing)
                return self._track(thing, held + count) - self._track(thing, held)
            case "workers":
                taken = max(0, min(count, self.workers_wanted()))
                last = taken > 0 and player.workers() + taken == len(WORKERS)
                return 2.5 * taken + STAR / 2 * last
        return 1.5 * count

    def price(self, cost: Mapping[Track, int]) -> float:
        return -sum(self.worth(track, -count) for track, count in cost.items())

    def bargain(self, cost: Mapping[Track, int], gain: Mapping[Thing, int]) -> float:
        return sum(self.worth(thing, count) for thing, count in gain.items()) - self.price(cost)

    def _effect(self, bottom: Bottom) -> float:
        left, player = self.left[bottom], self.player
        if not left:
            return 0
        way_out = bottom == "deploy" and not player.mechs()
        early_upgrade = bottom == "upgrade" and len(player.cubes) < 2 and not self.late
        return 6 + STAR / 2 * (left == 1 and self.late) + 2 * STAR * way_out + early_upgrade

    def _track(self, track: Track, level: int) -> float:
        """The worth of standing at this level on the track."""
        match track:
            case "coins":
                # The last few keep Trade and Bolster open.
                return 0.7 * level + 0.8 * min(level, 2)
            case "cards":
                return 0.3 * level + 0.9 * min(level, 3)
            case "power":
                level = min(level, MOST_POWER)
                climb = 0 if "power" in self.player.stars else 0.5 * max(0, level - 9) + 4 * (level == MOST_POWER)
                return 0.5 * level + 0.5 * min(level, 6) + climb
        level = min(level, MOST_POPULARITY)
        middle, top = (tier.popularity.start for tier in TIERS[1:])
        climb = 0.5 * min(level, top) + (2.5 if self.late else 0.8) * min(level, middle)
        return 0.6 * level + climb + 3 * self.late * ((level >= middle) + (level >= top))

"""From where the pointer is to a chain of figures: laid by itself, or one figure at a time."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from tabletop.robin_hood.rules.chain import Chain, Figure, Leg, longest_leg
from tabletop.robin_hood.rules.clearance import lengths
from tabletop.robin_hood.rules.ground import Blocked
from tabletop.robin_hood.rules.lengths import MM, STANDING_RADIUS, Point, between, distance, point
from tabletop.robin_hood.rules.moves import reach_of, things_to_touch
from tabletop.robin_hood.rules.shadows import shadows_edge
from tabletop.robin_hood.rules.sight import Sight

# How near the pointer must come before a place draws it in.
_PULL_OF_TILES = 15 * MM
_RIM = 3 * MM
_PULL_OF_SHADOW = 9 * MM
_AROUND = np.array(
    sorted(((x, y) for x in range(-12, 13, 4) for y in range(-12, 13, 4)), key=lambda at: at[0] ** 2 + at[1] ** 2),
    np.int32,
) * np.int32(MM)


@dataclass(frozen=True)
class Aim:
    """What a click would do."""

    legs: tuple[Leg, ...] = ()
    stand: Point | None = None
    """None while the standing figure is not yet laid, and for staying put."""
    blocked: Blocked | None = None
    falls_short: bool = False

    @property
    def chain(self) -> Chain | None:
        return Chain(self.legs, self.stand) if self.stand and not self.blocked else None

    @property
    def stays(self) -> bool:
        return not self.legs and self.stand is None


class Aiming:
    """One outlaw's move, from the moment it is asked for until it is made."""

    def __init__(self, sight: Sight, seat: int) -> None:
        self.sight, self.seat = sight, seat
        self.reach = reach_of(sight, seat)
        self.ground, self.origin = self.reach.ground, self.reach.origin
        self._things = list(things_to_touch(sight, seat))
        tiles = sight.land.tiles
        middles = [point(tiles[thing].at) if isinstance(thing, str) else thing for thing, _radius in self._things]
        self._middles = np.array(middles, np.int32).reshape(-1, 2)
        sizes = [max(tiles[thing].size) * MM if isinstance(thing, str) else radius for thing, radius in self._things]
        self._pulls = np.array(sizes) + _PULL_OF_TILES
        self.by_hand = False
        self.laid: tuple[Leg, ...] = ()
        self.in_hand: Figure | None = None
        """The figure that the next click lays; None is the standing one."""

    def aim(self, pointer: Point) -> Aim:
        return self._lay(pointer) if self.by_hand else self._find(pointer)

    def switch_mode(self) -> None:
        self.by_hand, self.laid = not self.by_hand, ()
        self.in_hand = next(iter(self.unlaid()), None)

    def unlaid(self) -> list[Figure]:
        return list((Counter(self.reach.running) - Counter(leg.figure for leg in self.laid)).elements())

    def put_down(self, aim: Aim) -> None:
        self.laid = aim.legs
        self.in_hand = next(iter(self.unlaid()), None)

    def pick_up(self) -> None:
        """Take back the figure laid last."""
        if self.laid:
            self.laid, self.in_hand = self.laid[:-1], self.laid[-1].figure

    def _lay(self, pointer: Point) -> Aim:
        start = self.laid[-1].end if self.laid else self.origin
        # One tenth less, because the end is rounded.
        longest, wanted = longest_leg(self.in_hand, first=not self.laid) - 1, distance(start, pointer)
        end = pointer if wanted <= longest else between(start, pointer, longest / wanted)
        if self.in_hand is None:
            return Aim(self.laid, end, self.ground.judge(self.origin, Chain(self.laid, end)))
        obstacle = self.ground.under_moving(start, end)
        return Aim((*self.laid, Leg(self.in_hand, end)), None, Blocked(obstacle, len(self.laid)) if obstacle else None)

    def _find(self, pointer: Point) -> Aim:
        reach = self.reach
        if distance(pointer, self.origin) <= STANDING_RADIUS * 0.75:
            return Aim()
        close = np.flatnonzero(lengths(self._middles - np.array(pointer, np.int32)) < self._pulls)
        gap, target, radius = min(
            ((self._gap(pointer, *self._things[index]), *self._things[index]) for index in close),
            key=lambda near: near[0],
            default=(_PULL_OF_TILES, "", 0),
        )
        on = gap <= _RIM
        if on and self._touches(target, radius):
            return Aim()
        chain = None
        if on:
            chain = reach.touching(target, pointer, radius, unseen=True)
        elif STANDING_RADIUS < gap < _PULL_OF_TILES:
            chain = reach.touching(target, pointer, radius, within=_PULL_OF_TILES - STANDING_RADIUS)
        if not chain and distance(pointer, self.origin) < reach.farthest + _PULL_OF_TILES:
            chain = self._just_in_shadow(pointer) or reach.to(pointer)
            chain = chain or reach.first_of(np.array(pointer, np.int32) + _AROUND, tries=1)
        if chain:
            return Aim(chain.legs, chain.stand)
        chain = reach.towards(pointer)
        if chain is None:
            return Aim(falls_short=True)
        return Aim(chain.legs, chain.stand, falls_short=distance(chain.stand, pointer) > 30 * MM)

    def _gap(self, pointer: Point, thing: str | Point, radius: int) -> float:
        if isinstance(thing, str):
            return self.ground.terrain.nearest_on_tile(thing, pointer).distance
        return distance(pointer, thing) - radius

    def _touches(self, thing: str | Point, radius: int) -> bool:
        if not self.sight.position.outlaws[self.seat].stands:
            return False
        if isinstance(thing, str):
            return self.ground.touches_tile(self.origin, thing)
        return self.ground.touches_circle(self.origin, thing, radius)

    def _just_in_shadow(self, pointer: Point) -> Chain | None:
        if not self.ground.clearings_at(pointer):
            return None
        edge = shadows_edge(self.ground.terrain)
        gaps = lengths(edge - np.array(pointer, np.int32))
        near = np.flatnonzero(gaps <= _PULL_OF_SHADOW)
        return self.reach.first_of(edge[near[np.argsort(gaps[near])]], tries=2)

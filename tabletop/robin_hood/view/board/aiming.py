"""From where the pointer is to a chain of figures: laid by itself, or one figure at a time."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Chain, Figure, Leg, longest_leg, saves_strength
from tabletop.robin_hood.rules.geometry.collisions import Blocked
from tabletop.robin_hood.rules.queries.leads import pointed_at
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.moves import reach_of, things_to_touch
from tabletop.robin_hood.rules.routing.reach import Reach
from tabletop.robin_hood.rules.routing.shadows import shadows_near
from tabletop.robin_hood.rules.routing.vectors import lengths
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS, Point, between, distance, point
from tabletop.robin_hood.view.board import surveying

# How near the pointer must come before a place draws it in.
_PULL_OF_TILES = 15 * MM
_RIM = 3 * MM
_PULL_OF_SHADOW = 9 * MM
_PULL_OF_HINTS = 6 * MM
_PULL_OF_PLATFORMS = 20 * MM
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
    missed: str = ""
    """The tile under the pointer, if no move touches it."""
    crossing: Deed | None = None
    """Over a tree bridge, which takes no figures."""

    @property
    def chain(self) -> Chain | None:
        return Chain(self.legs, self.stand) if self.stand and not self.blocked else None

    @property
    def stays(self) -> bool:
        return not self.legs and self.stand is None


class Aiming:
    """One outlaw's move, from the moment that the rules ask for it until it is made."""

    def __init__(self, view: PlayerView, seat: int, seeks_shadow: bool = True) -> None:
        """`seeks_shadow` has a click on a tile find its hidden side. A puzzle leaves that to the solver."""
        self.view, self.seat, self._seeks_shadow = view, seat, seeks_shadow
        self._reach = reach = reach_of(view, seat)
        self.collisions, self.origin = reach.collisions, reach.origin
        # A lead may mark a tile that has no action, such as a gate, and only asks to have it touched.
        self._things = list(dict.fromkeys([*things_to_touch(view, seat), *((tile, 0) for tile in pointed_at(view))]))
        tiles = view.open_level.tiles
        middles = [point(tiles[thing].at) if isinstance(thing, str) else thing for thing, _radius in self._things]
        self._middles = np.array(middles, np.int32).reshape(-1, 2)
        sizes = [max(tiles[thing].size) * MM if isinstance(thing, str) else radius for thing, radius in self._things]
        self._pulls = np.array(sizes) + _PULL_OF_TILES
        nearby = lengths(self._middles - np.array(self.origin, np.int32)) < reach.farthest + self._pulls
        self.ground = surveying.start(reach, list(compress(self._things, nearby)), view.position.season == "winter")
        """The picture of all that is in reach."""
        platforms = {platform.id: point(platform.at) for platform in view.open_level.map.platforms}
        self.crossings = {platforms[deed.what]: deed for deed in deeds(view) if deed.verb is Verb.CROSS}
        self._last_found: tuple[Point, Aim] | None = None
        self.by_hand = False
        self.laid: tuple[Leg, ...] = ()
        self.in_hand: Figure | None = None
        """The figure that the next click lays; None is the standing one."""

    @property
    def reach(self) -> Reach:
        """It waits for the survey, without which some answers would differ."""
        self.ground.result()
        return self._reach

    def aim(self, pointer: Point, hinted: Chain | None = None) -> Aim:
        if self.by_hand:
            return self._lay(pointer)
        if hinted and distance(pointer, hinted.stand) < _PULL_OF_HINTS:
            return Aim(hinted.legs, hinted.stand)
        for platform, crossing in self.crossings.items():
            if distance(pointer, platform) < _PULL_OF_PLATFORMS:
                return Aim(crossing=crossing)
        if not self._last_found or self._last_found[0] != pointer:  # a click asks again what pointing has just asked
            self._last_found = pointer, self._find(pointer)
        return self._last_found[1]

    def tile_meant(self, pointer: Point) -> str | None:
        """The tile that draws the pointer in."""
        gap, target, _radius = self._nearest_thing(pointer)
        return target if isinstance(target, str) and gap < _PULL_OF_TILES else None

    def nearest_shadow(self) -> Point | None:
        """For an outlaw who stands in the sun."""
        chain = self._just_in_shadow(self.origin, self.reach.farthest)
        return chain.stand if chain else None

    def switch_mode(self) -> None:
        self.by_hand, self.laid = not self.by_hand, ()
        self.in_hand = next(iter(self.unlaid()), None)

    def unlaid(self) -> list[Figure]:
        return list((Counter(self._reach.running) - Counter(leg.figure for leg in self.laid)).elements())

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
            return Aim(self.laid, end, self.collisions.judge(self.origin, Chain(self.laid, end)))
        obstacle = self.collisions.under_moving(start, end)
        blocked = Blocked(obstacle, len(self.laid), self.view.open_level.words) if obstacle else None
        return Aim((*self.laid, Leg(self.in_hand, end)), None, blocked)

    def _find(self, pointer: Point) -> Aim:
        if distance(pointer, self.origin) <= STANDING_RADIUS * 0.75:
            return Aim()
        gap, target, radius = self._nearest_thing(pointer)
        if gap > _RIM:
            return self._on_the_ground(pointer)
        if self._touches(target, radius):
            return Aim()
        if chain := self.reach.touching(target, pointer, radius, unseen=self._seeks_shadow):
            return Aim(chain.legs, chain.stand)
        return replace(self._on_the_ground(pointer), missed=target if isinstance(target, str) else "")

    def _nearest_thing(self, pointer: Point) -> tuple[float, str | Point, int]:
        """The gap from the pointer to the nearest thing to touch, and that thing with its radius."""
        close = np.flatnonzero(lengths(self._middles - np.array(pointer, np.int32)) < self._pulls)
        return min(
            ((self._gap(pointer, *self._things[index]), *self._things[index]) for index in close),
            key=lambda near: near[0],
            default=(_PULL_OF_TILES, "", 0),
        )

    def _on_the_ground(self, pointer: Point) -> Aim:
        reach, chain = self.reach, None
        if distance(pointer, self.origin) < reach.farthest + _PULL_OF_TILES:
            exactly = reach.to(pointer)
            # Being drawn to a tile or into the shadow never turns a walk into a run.
            walking = exactly is not None and saves_strength(exactly.figures)
            chain = self._just_touching(pointer, walking) or self._just_in_shadow(pointer, walking=walking) or exactly
            chain = chain or reach.first_of(np.array(pointer, np.int32) + _AROUND)
        if chain:
            return Aim(chain.legs, chain.stand)
        chain = reach.towards(pointer)
        if chain is None:
            return Aim(falls_short=True)
        return Aim(chain.legs, chain.stand, falls_short=distance(chain.stand, pointer) > 30 * MM)

    def _gap(self, pointer: Point, thing: str | Point, radius: int) -> float:
        if isinstance(thing, str):
            return self.collisions.physics.nearest_on_tile(thing, pointer).distance
        return distance(pointer, thing) - radius

    def _touches(self, thing: str | Point, radius: int) -> bool:
        if not self.view.position.outlaws[self.seat].stands:
            return False
        if isinstance(thing, str):
            return self.collisions.touches_tile(self.origin, thing)
        return self.collisions.touches_circle(self.origin, thing, radius)

    def _just_touching(self, pointer: Point, walking: bool) -> Chain | None:
        gap, target, radius = self._nearest_thing(pointer)
        if not STANDING_RADIUS < gap < _PULL_OF_TILES:
            return None
        chain = self.reach.touching(target, pointer, radius, within=_PULL_OF_TILES - STANDING_RADIUS)
        return chain if chain and (saves_strength(chain.figures) or not walking) else None

    def _just_in_shadow(self, pointer: Point, within: int = _PULL_OF_SHADOW, walking: bool = False) -> Chain | None:
        if not self.collisions.clearings_at(pointer):
            return None
        return self.reach.first_of(shadows_near(self.collisions.physics, pointer, within), walking)

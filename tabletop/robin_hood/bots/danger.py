"""What an outlaw risks by ending a turn somewhere, counted as the detour that is worth making to avoid it."""

import functools

import numpy as np

from tabletop.robin_hood.bots import memory, pursuit
from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.bots.skill import NORMAL, Skill
from tabletop.robin_hood.rules.position import Position
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.shadows import in_sunlight
from tabletop.robin_hood.rules.routing.vectors import Flags, Floats, Points, Vectors, lengths, nearest, vectors
from tabletop.robin_hood.rules.routing.waypoints import LONGEST_LINK, Routes
from tabletop.robin_hood.rules.schema.book import Disc
from tabletop.robin_hood.rules.schema.lengths import MM, Point

_CAPTURE, _A_TURN = 250 * MM, 150 * MM
# Every turn in captivity adds a white cube, so the chance of breaking free does not stay below this.
_LEAST_CHANCE = 0.45
# The cost of being caught by Guy, divided by the figures that are left, so that the last is guarded best.
_ALL_FIGURES = 1000 * MM
# The seal comes before the capture, and about one in four turns a given guard over.
_SEAL_TURNS = 0.25
# Even when no red disc can come first, shadow is better than sun.
_LEAST_FEAR = 0.1
# A seasoned outlaw's share of the usual fear of Guy, and of the grey disc while the story waits for it.
_BOLD, _GREY_SHARE = 0.85, 0.7
# With fewer rounds left than this, a lost figure is missed less.
_ROUNDS_TO_MISS_A_FIGURE = 3
# A turn in captivity matters less while the story waits for others.
_AT_LEISURE = 0.55
# Losing Tuck costs a round at the least. A red cube or a page may always make the Sheriff ride.
_TUCK_CAUGHT, _UNFORESEEN_RIDE = 900 * MM, 0.25
# A captive can neither lead Tuck away, nor break free without the risk of a red cube.
_WITH_TUCK = 1.6
# The share of that fear which is left when he needs one ride, or two.
_BY_RIDES = (1, 0.3)


def comes_first(position: Position, seat: int, disc: Disc, grey_share: float = 0) -> float:
    """The chance that this disc is drawn before the outlaw's next turn, who may count on a share of the grey disc."""
    sure = sum(other in (position.outlaws[seat].name, "white") for other in position.discs)
    own = sure + grey_share * position.discs.count("grey")
    if disc in position.discs:
        return 1 / (own + 1)
    return max(0, 1 - own) / (3 + grey_share) if disc in position.mill_wheel else 0


def _time_in_captivity(view: PlayerView, seat: int, captor: str) -> float:
    """The way that could be gone in the turns that breaking free is likely to take. A hidden captor is a guard."""
    position = view.position
    needs = odds.white_cubes_needed(view, captor) if position.faces[captor].enemy else 1
    chance = odds.chance(position.white_cubes + 1, position.misses(), needs, odds.draws(view, seat, True))
    return _A_TURN / max(_LEAST_CHANCE, chance)


class Danger:
    def __init__(
        self, view: PlayerView, seat: int, ways: WalkingDistances, skill: Skill = NORMAL, is_needed: bool = True
    ) -> None:
        """`is_needed` says whether the story waits for this outlaw, which only a seasoned one takes into account."""
        position, self.collisions, self.ways = view.position, view.collisions(seat), ways
        outlaw, self.guy = position.outlaws[seat], position.guy
        grey = _GREY_SHARE if skill.seasoned and is_needed else 0
        capture = max(_LEAST_FEAR, comes_first(position, seat, "red", grey))
        if skill.seasoned:
            # On the last hourglass the red disc ends the game, whoever is caught.
            capture *= (position.hourglasses > 1) * (1 if is_needed else _AT_LEISURE)
        self.is_escort = position.sheriff is not None and pursuit.escort_of(position) == seat
        capture *= _WITH_TUCK if self.is_escort else 1
        if position.is_disguised(outlaw):
            capture = 0
        self.in_clearing: dict[str, float] = {}
        for tile in view.open_level.map.tiles:
            if tile.watches and tile.id not in (*position.resting, position.raven):
                there = 1 - _SEAL_TURNS if position.faces[tile.id].enemy else _SEAL_TURNS
                risk = there * capture * (_time_in_captivity(view, seat, tile.id) if skill.seasoned else _CAPTURE)
                self.in_clearing[tile.watches] = max(self.in_clearing.get(tile.watches, 0), risk)
        self.ride = view.open_level.numbers.guy_rides_mm * MM
        guy_rides = comes_first(position, seat, "violet", grey)
        if skill.seasoned and self.guy and {outlaw.name, "white"}.isdisjoint(position.discs):
            guy_rides = max(guy_rides, memory.rounds_spur_guy(view) * (1 - grey * ("grey" in position.discs)))
        self.hit = _ALL_FIGURES / len(outlaw.figures) * guy_rides
        if skill.seasoned:
            self.hit *= _BOLD * min(1, position.hourglasses / _ROUNDS_TO_MISS_A_FIGURE)
        if "cloak" in outlaw.items:
            self.hit = 0
        self.sheriff, self.tuck_caught = position.sheriff, 0.0
        if self.is_escort:
            spurs = sum(comes_first(position, seat, disc) for disc in sorted(memory.discs_that_spur_the_sheriff(view)))
            spurs += memory.moves_spur_the_sheriff(view)
            self.tuck_caught = _TUCK_CAUGHT * min(1, _UNFORESEEN_RIDE + spurs)

    def at(self, place: Point) -> float:
        return self.from_guards(place) + self.from_riders(place)

    def at_each(self, places: Points) -> Floats:
        """For ranking many places at once. It errs by under half a millimetre on the side of the sun."""
        dangers = np.zeros(len(places))
        for risk in sorted(set(self.in_clearing.values())):
            clearings = (clearing for clearing, there in self.in_clearing.items() if there == risk)
            dangers[in_sunlight(self.collisions.physics, places, clearings)] = risk
        return dangers + self.hit * self._guy_gets_to(places) + self._from_the_sheriff(places)

    def from_guards(self, place: Point) -> float:
        return max((self.in_clearing.get(clearing, 0) for clearing in self.collisions.clearings_at(place)), default=0)

    def from_riders(self, place: Point) -> float:
        return self.from_guy(place) + self.from_the_sheriff(place)

    def from_guy(self, place: Point) -> float:
        return self.hit if self._guy_gets_to(np.array([place], np.int32))[0] else 0

    def from_the_sheriff(self, place: Point) -> float:
        return float(self._from_the_sheriff(np.array([place], np.int32))[0]) if self.tuck_caught else 0

    def is_likely_caught(self, place: Point) -> bool:
        """Whether the Sheriff would more likely than not reach Tuck here before the escort's next turn."""
        return self.from_the_sheriff(place) >= (_UNFORESEEN_RIDE + 0.5) * _TUCK_CAUGHT

    def calls_for_a_tree(self, place: Point) -> bool:
        """Whether a rider is near enough to make a tree bridge the better place."""
        return self.from_riders(place) > 0

    def _from_the_sheriff(self, places: Points) -> Floats:
        fear = np.zeros(len(places))
        if self.tuck_caught and self.sheriff:
            for rides, share in reversed(list(enumerate(_BY_RIDES, 1))):
                fear[self._within(self.sheriff, rides, places)] = share * self.tuck_caught
        return fear

    def _guy_gets_to(self, places: Points) -> Flags:
        return self._within(self.guy, 1, places) if self.hit and self.guy else np.zeros(len(places), bool)

    def _within(self, rider: Point, rides: int, places: Points) -> Flags:
        farthest = rides * self.ride + pursuit.CONTACT
        close = lengths(places - np.array(rider, np.int32)) <= farthest
        if close.any():
            # The nearest waypoint is near enough, and much cheaper than finding the way.
            at, (ridden, beyond) = vectors(places[close]), _either_side(self.ways.routes, rider, farthest)
            close[close] = nearest(at, ridden) <= nearest(at, beyond)
        return close


@functools.lru_cache(8)
def _either_side(routes: Routes, rider: Point, farthest: int) -> tuple[Vectors, Vectors]:
    """The waypoints that he gets to, and those of the rest that could be the nearest to a place in his range."""
    waypoints, is_ridden = vectors(routes.points), routes.within(rider, farthest)
    is_near = lengths(routes.points - np.array(rider, np.int32)) <= 2 * farthest + LONGEST_LINK
    return waypoints[is_ridden], waypoints[is_near & ~is_ridden]

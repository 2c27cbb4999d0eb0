"""Where an outlaw can get to this turn, and the chain of figures that goes there."""

import functools
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
import shapely

from tabletop.robin_hood.rules.geometry.chain import Chain, Figure
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.routing.figure_sets import Hand, farthest, hand_of, hands_within
from tabletop.robin_hood.rules.routing.laying import Planned, plans, rounded, stretch
from tabletop.robin_hood.rules.routing.outlines import Outlines, outlines_of
from tabletop.robin_hood.rules.routing.reachable_ground import NOWHERE, ReachableGround, swept_by
from tabletop.robin_hood.rules.routing.shadows import in_sunlight
from tabletop.robin_hood.rules.routing.standing import has_room, places_touching
from tabletop.robin_hood.rules.routing.vectors import Flags, Points, lengths, vectors
from tabletop.robin_hood.rules.routing.wavefront import Wavefront
from tabletop.robin_hood.rules.routing.waypoints import FAR, Distances, Routes, routes_of
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS, TOUCHING_GAP, Point, between, distance

_STOP_EVERY = 5 * MM
_SIDESTEPS = np.array([(0, 0), (0, 4), (0, -4), (4, 0), (-4, 0), (3, 3), (3, -3), (-3, 3), (-3, -3)], np.int32) * MM


class Reach:
    """A chain follows the wavefront's joints as far as it must bend, and ends with one straight stretch.

    Each question spreads a wavefront towards its own places. Before asking many, call `survey`.
    """

    def __init__(self, collisions: Collisions, origin: Point, figures: Sequence[Figure]) -> None:
        self.collisions, self.origin = collisions, origin
        self.running = hand_of(figures)
        self.walking = tuple(figure for figure in self.running if figure is Figure.SHORT)
        self.farthest = round(farthest(self.running))
        # A rider may stand on the foot of the ladder that the outlaw would come down.
        self.is_trapped = collisions.under_moving(origin, origin) is not None
        self._swept: ReachableGround | None = None
        self._outlines: dict[Hand, Outlines] = {}
        self._surveys: dict[Hand, Wavefront] = {}
        self._out_of_reach: set[tuple[str | Point, int, bool]] = set()
        """What cannot be touched is slowest to search for, and the pointer asks again at every frame."""

    def survey(self) -> ReachableGround:
        """All the ground in reach. The wavefronts that cover it answer every later question."""
        if self._swept is None:
            self._swept = NOWHERE
            if not self.is_trapped:
                for hand in {self.walking, self.running}:
                    self._surveys[hand] = Wavefront(self._near(hand), complex(*self.origin), hand)
                    self._surveys[hand].spread_everywhere()
                self._swept = swept_by(self._surveys[self.walking], self._surveys[self.running], self.collisions)
        return self._swept

    def to(self, at: Point, walking: bool = False) -> Chain | None:
        """A chain that ends exactly here: one that saves strength if there is one."""
        if self.is_trapped or self.collisions.under_standing(at):
            return None
        for hand in dict.fromkeys([self.walking, self._hand(walking)]):
            if distance(self.origin, at) <= farthest(hand):
                if chain := self._straight(at, hand):
                    return chain
                wavefront = self._surveys.get(hand) or self._spread(np.array([at], np.int32), hand)[0]
                if chain := self._bent(at, wavefront):
                    return chain
        return None

    def first_of(self, places: Points, walking: bool = False) -> Chain | None:
        """A chain to the first of these places that can be reached."""
        return self._first(places[self._may_stand(places, walking)], walking)

    def along(self, bends: Sequence[Point], walking: bool = False) -> Chain | None:
        """A chain that gets as far as it can along a way."""
        left = farthest(self._hand(walking)) - 1
        stops: list[Point] = []
        for start, end in pairwise([self.origin, *bends]):
            if (length := distance(start, end)) and left > 0:
                covered = min(length, left)
                steps = int(covered) // _STOP_EVERY + 1
                stops += [between(start, end, covered / length * step / steps) for step in range(1, steps + 1)]
                left -= length
        # A way hugs corners more closely than a figure can stand, so each stop may step aside.
        options = np.array(stops[::-1], np.int32).reshape(-1, 1, 2) + _SIDESTEPS
        if self._swept:
            places = _first_in_each_row(options, self._swept.holds(options, walking))
            return next(filter(None, (self.to(_point(place), walking) for place in places)), None)
        room = self._may_stand(options.reshape(-1, 2), walking).reshape(-1, len(_SIDESTEPS))
        return self._first(_first_in_each_row(options, room), walking)

    def towards(self, at: Point, walking: bool = False) -> Chain | None:
        """A chain that gets as near as it can to any point, even one inside an obstacle or out of reach."""
        bends, _length = self.routes.way(at, self.distances)
        if not bends:
            nearest = np.where(self.distances.far < FAR, lengths(self.routes.points - np.array(at, np.int32)), np.inf)
            if not len(nearest) or not np.isfinite(nearest.min()):
                return self.along([at], walking)
            way = self.routes.points[self.distances.way_from(int(nearest.argmin()))]
            return self.along([(x, y) for x, y in way[::-1].tolist()], walking)
        return self.along([*bends[::-1], at], walking)

    def touching(
        self, target: str | Point, near: Point, radius: int = STANDING_RADIUS, within: int = FAR, unseen: bool = False
    ) -> Chain | None:
        """A chain that touches a tile, or a circle about a point, ending close to `near`.

        Walking is preferred; then, if `unseen`, the shadow; and then a place beside the tile to one on it.
        """
        physics, places = self.collisions.physics, self.places_touching(target, radius)
        gaps = lengths(places - np.array(near, np.int32))
        places, gaps = places[gaps <= within], gaps[gaps <= within]
        if not len(places):
            return None
        if isinstance(target, str):
            gaps += FAR * shapely.dwithin(physics.outlines[target], shapely.points(places), STANDING_RADIUS)
        places = places[np.lexsort((gaps, in_sunlight(physics, places, physics.clearings) & unseen))]
        for walking in (True, False):
            if (target, radius, walking) not in self._out_of_reach:
                if chain := self.first_of(places, walking):
                    return chain
                if within == FAR:
                    self._out_of_reach.add((target, radius, walking))
        return None

    def places_touching(self, target: str | Point, radius: int = STANDING_RADIUS) -> Points:
        """The standing places that touch a tile, or a circle about a point. Those plainly too far are left out."""
        if isinstance(target, str):
            gap, radius = self.collisions.physics.nearest_on_tile(target, self.origin).distance, 0
        else:
            gap = distance(self.origin, target) - radius
        if gap > self.farthest + STANDING_RADIUS + TOUCHING_GAP:
            return np.zeros((0, 2), np.int32)
        places = places_touching(self.collisions, target, radius)
        # From a wagon on a wide tile, the edge may be too far although the outlaw need only step down.
        if gap < 0:
            places = np.append(places, np.array([self.origin], np.int32), 0)
        return places[lengths(places - np.array(self.origin, np.int32)) <= self.farthest]

    @functools.cached_property
    def routes(self) -> Routes:
        return routes_of(self.collisions)

    @functools.cached_property
    def distances(self) -> Distances:
        """From the outlaw to the whole map."""
        return self.routes.distances_to(self.origin)

    def _near(self, hand: Hand) -> Outlines:
        if hand not in self._outlines:
            self._outlines[hand] = outlines_of(self.collisions).near(complex(*self.origin), farthest(hand))
        return self._outlines[hand]

    def _hand(self, walking: bool) -> Hand:
        return self.walking if walking else self.running

    def _spread(self, places: Points, hand: Hand) -> tuple[Wavefront, int | None]:
        origin, goals = complex(*self.origin), vectors(places)
        wavefront = self._surveys.get(hand)
        wavefront = wavefront or Wavefront(self._near(hand).on_the_way(origin, goals, farthest(hand)), origin, hand)
        return wavefront, wavefront.spread_to(goals)

    def _may_stand(self, places: Points, walking: bool) -> Flags:
        """Whether there is room, and the figures would be long enough if nothing were in the way."""
        close = lengths(places - np.array(self.origin, np.int32)) <= farthest(self._hand(walking))
        close &= not self.is_trapped
        close[close] = has_room(self.collisions, places[close])
        return close

    def _first(self, places: Points, walking: bool) -> Chain | None:
        """Every place has room, and is near enough as the crow flies."""
        hand = self._hand(walking)
        while len(places):
            # A clear straight line saves spreading a wavefront.
            if hand not in self._surveys and (chain := self._straight(_point(places[0]), hand)):
                return chain
            wavefront, first = self._spread(places, hand)
            if first is None:
                break
            at = _point(places[first])
            walk = self.to(at, walking=True) if hand != self.walking else None
            if chain := walk or self._bent(at, wavefront):
                return chain
            places = places[first + 1 :]
        return None

    def _straight(self, at: Point, figures: Hand) -> Chain | None:
        if not self.collisions.is_clear(self.origin, at):
            return None
        hands = (hand for hand in hands_within(figures).all if farthest(hand) >= distance(self.origin, at))
        return self._judged((stretch(complex(*self.origin), complex(*at), hand, first=True) for hand in hands), at)

    def _bent(self, at: Point, wavefront: Wavefront) -> Chain | None:
        return self._judged(plans(wavefront, complex(*at)), at)

    def _judged(self, planned: Iterable[list[Planned]], at: Point) -> Chain | None:
        chains = filter(None, (rounded(self.origin, legs, at) for legs in planned))
        return next((chain for chain in chains if not self.collisions.judge(self.origin, chain)), None)


def _first_in_each_row(places: Points, allowed: Flags) -> Points:
    return np.asarray(places[np.arange(len(places)), allowed.argmax(1)][allowed.any(1)])


def _point(place: Points) -> Point:
    return int(place[0]), int(place[1])

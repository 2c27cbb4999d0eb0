"""What an outlaw risks by ending a turn somewhere, counted as the detour that is worth making to avoid it."""

import numpy as np

from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.bots.skill import NORMAL, Skill
from tabletop.robin_hood.rules.position import Position
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.shadows import in_sunlight
from tabletop.robin_hood.rules.routing.vectors import Flags, Floats, Points, lengths, nearest, vectors
from tabletop.robin_hood.rules.schema.book import Disc
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS, Point

_CAPTURE = 250 * MM
# The cost of being caught by Guy, divided by the figures that are left, so that the last is guarded best.
_ALL_FIGURES = 1000 * MM
# The seal comes before the capture, and about one in four turns a given guard over.
_SEAL_TURNS = 0.25
# Even when no red disc can come first, shadow is better than sun.
_LEAST_FEAR = 0.1
# A seasoned outlaw's share of the usual fear, and of that again while the grey disc could get it away in time.
_BOLD, _GREY_TO_COME = 0.8, 0.75


def comes_first(position: Position, seat: int, disc: Disc) -> float:
    """The chance that this disc is drawn before the outlaw's next turn."""
    own = sum(other in (position.outlaws[seat].name, "white") for other in position.discs)
    if disc in position.discs:
        return 1 / (own + 1)
    return 1 / 3 if disc in position.mill_wheel and not own else 0


class Danger:
    def __init__(self, view: PlayerView, seat: int, ways: WalkingDistances, skill: Skill = NORMAL) -> None:
        position, self.collisions, self.ways = view.position, view.collisions(seat), ways
        outlaw, self.guy = position.outlaws[seat], position.guy
        capture = _CAPTURE * max(_LEAST_FEAR, comes_first(position, seat, "red"))
        if skill.seasoned:
            capture *= _BOLD * (_GREY_TO_COME if "grey" in position.discs else 1)
            # On the last hourglass the red disc ends the game, whoever is caught.
            capture *= position.hourglasses > 1
        if any(item.disguise for item in position.carried_by(outlaw)):
            capture = 0
        self.in_clearing: dict[str, float] = {}
        for tile in view.open_level.map.tiles:
            if tile.watches and tile.id not in (*position.resting, position.raven):
                there = 1 - _SEAL_TURNS if position.faces[tile.id].enemy else _SEAL_TURNS
                self.in_clearing[tile.watches] = max(self.in_clearing.get(tile.watches, 0), there * capture)
        self.ride = view.open_level.numbers.guy_rides_mm * MM + 3 * STANDING_RADIUS
        self.hit = _ALL_FIGURES / len(outlaw.figures) * comes_first(position, seat, "violet")
        if skill.seasoned:
            self.hit *= _BOLD
        if "cloak" in outlaw.items:
            self.hit = 0

    def at(self, place: Point) -> float:
        return self.from_guards(place) + self.from_guy(place)

    def at_each(self, places: Points) -> Floats:
        """For ranking many places at once. It errs by under half a millimetre on the side of the sun."""
        dangers = np.zeros(len(places))
        for risk in sorted(set(self.in_clearing.values())):
            clearings = (clearing for clearing, there in self.in_clearing.items() if there == risk)
            dangers[in_sunlight(self.collisions.physics, places, clearings)] = risk
        return dangers + self.hit * self._guy_gets_to(places)

    def from_guards(self, place: Point) -> float:
        return max((self.in_clearing.get(clearing, 0) for clearing in self.collisions.clearings_at(place)), default=0)

    def from_guy(self, place: Point) -> float:
        return self.hit if self._guy_gets_to(np.array([place], np.int32))[0] else 0

    def _guy_gets_to(self, places: Points) -> Flags:
        if not self.hit or self.guy is None:
            return np.zeros(len(places), bool)
        close = lengths(places - np.array(self.guy, np.int32)) <= self.ride
        if close.any():
            # The nearest waypoint is near enough, and much cheaper than finding the way.
            waypoints, ridden = vectors(self.ways.routes.points), self.ways.distances(self.guy).far <= self.ride
            at = vectors(places[close])
            close[close] = nearest(at, waypoints[ridden]) <= nearest(at, waypoints[~ridden])
        return close

"""Sharing out the story's errands, several to an outlaw if need be, so that all are done as early as can be."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from tabletop.robin_hood.bots.distances import WalkingDistances, Way
from tabletop.robin_hood.bots.errands import Errand, Plan
from tabletop.robin_hood.bots.teamwork import timetable
from tabletop.robin_hood.bots.teamwork.timetable import Timetable
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView

Round = tuple[int, ...]
"""The numbers of one outlaw's errands, in order."""

_NEVER = 1e9
# The budget of work: an adventure seldom has more errands open, and a better sharing is seldom found later.
_MOST_ERRANDS, _MOST_IMPROVEMENTS = 10, 6
# With several outlaws at work, each can count on this share of the grey disc.
_SHARED_GREY = 0.6
# A fight is never reckoned worse than this, since every turn of waiting adds a white cube.
_LEAST_CHANCE = 0.2
# In discs. It keeps the errands that are done at once from counting for nothing.
_HEAD_START = 2


class Schedule:
    """An errand costs the square of the time until it is done, so the one that would be done last matters most."""

    def __init__(self, view: PlayerView, ways: WalkingDistances, errands: Sequence[Errand], seats: Sequence[int]):
        self.view, self.ways, position = view, ways, view.position
        self.errands = sorted(errands, key=lambda errand: -errand.weight)[:_MOST_ERRANDS]
        self.timetable = Timetable(position, 1 if len(self.errands) < 2 else _SHARED_GREY)
        self.rounds: dict[int, Round] = dict.fromkeys(seats, ())
        self._collisions = view.collisions()
        self._first: dict[tuple[int, int], Way | None] = {}
        self._costs: dict[tuple[int, Round], float] = {}
        for number in range(len(self.errands)):
            self._take(min(self._insertions(self.rounds, number), key=self._total, default=self.rounds), _NEVER)
        for _attempt in range(_MOST_IMPROVEMENTS):
            if not self._take(min(self._changes(), key=self._total, default=self.rounds), self._total(self.rounds)):
                break

    def plans(self) -> dict[int, Plan]:
        """The first errand of each outlaw who has any."""
        plans = {}
        for seat, (first, *later) in ((seat, own) for seat, own in self.rounds.items() if own):
            way, then = self._way(seat, first), self.errands[later[0]].target if later else None
            assert way is not None
            gain = self._cost(seat, (first, *later)) - self._reckoned(seat, (first, *later), extra_turns=1)
            plans[seat] = Plan(self.errands[first], way, then=then, gain_of_a_turn=gain)
        return plans

    def put_off(self) -> list[Errand]:
        """The errands that nobody sets out for yet."""
        firsts = {own[0] for own in self.rounds.values() if own}
        return [errand for number, errand in enumerate(self.errands) if number not in firsts]

    def _take(self, rounds: dict[int, Round], limit: float) -> bool:
        if is_better := self._total(rounds) < limit:
            self.rounds = rounds
        return is_better

    def _total(self, rounds: dict[int, Round]) -> float:
        return sum(self._cost(seat, own) for seat, own in rounds.items())

    def _insertions(self, rounds: dict[int, Round], number: int) -> Iterator[dict[int, Round]]:
        for seat, own in rounds.items():
            if self._way(seat, number):
                yield from (rounds | {seat: (*own[:at], number, *own[at:])} for at in range(len(own) + 1))

    def _changes(self) -> Iterator[dict[int, Round]]:
        """One errand moved, or the ends of two outlaws' rounds exchanged."""
        for seat, own in self.rounds.items():
            for at, number in enumerate(own):
                yield from self._insertions(self.rounds | {seat: (*own[:at], *own[at + 1 :])}, number)
        for (one, ours), (other, theirs) in combinations(self.rounds.items(), 2):
            for our_cut in range(len(ours)):
                for their_cut in range(len(theirs)):
                    ends = {one: ours[:our_cut] + theirs[their_cut:], other: theirs[:their_cut] + ours[our_cut:]}
                    yield self.rounds | ends

    def _way(self, seat: int, number: int) -> Way | None:
        if (seat, number) not in self._first:
            errand, outlaw = self.errands[number], self.view.position.outlaws[seat]
            self._first[seat, number] = self.ways.best(outlaw, errand.target) if errand.suits(seat) else None
        return self._first[seat, number]

    def _cost(self, seat: int, own: Round) -> float:
        if (seat, own) not in self._costs:
            self._costs[seat, own] = self._reckoned(seat, own)
        return self._costs[seat, own]

    def _reckoned(self, seat: int, own: Round, extra_turns: int = 0) -> float:
        position, outlaw = self.view.position, self.view.position.outlaws[seat]
        pace, cost, before = timetable.pace(position, seat), 0.0, None
        turns = (self._tries(seat, outlaw.where) if own and outlaw.footing is Footing.CAPTIVE else 0) - extra_turns
        for number in own:
            errand, way = self.errands[number], self._way(seat, number)
            # Whoever is to man a place has to stay there.
            if way is None or (before and before.deed is None and not before.needs):
                return _NEVER
            length = way.length
            if before:  # a rope or a tree bridge may be the only way, and is known only from where the outlaw stands
                length = min(self.ways.apart(before.target, errand.target), way.length + self._apart(seat, before))
            if before or errand.deed or not self._is_at(seat, errand):
                turns += timetable.turns_for(float(length), pace)
            if errand.deed and errand.deed.verb is Verb.OVERPOWER:
                turns += self._tries(seat, errand.deed.what) - 1
            time = _HEAD_START + self.timetable.wait(seat, max(0, turns))
            cost, before = cost + errand.weight * time * time, errand
        return cost

    def _is_at(self, seat: int, errand: Errand) -> bool:
        outlaw = self.view.position.outlaws[seat]
        return outlaw.footing is Footing.GROUND and errand.is_reached(self._collisions, outlaw.at)

    def _apart(self, seat: int, errand: Errand) -> int:
        return self.ways.length(self.view.position.outlaws[seat].at, errand.target)

    def _tries(self, seat: int, tile: str) -> float:
        return 1 / max(_LEAST_CHANCE, odds.chance_against(self.view, seat, tile, True, cubes_to_come=1))

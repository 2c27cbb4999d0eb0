"""The turns of a reviewed game as rows to step through, and which of them is on show."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from operator import attrgetter

from tabletop.app.review.round_axis import RoundAxis
from tabletop.core.coaching.review import Judgement, Review, Turn


class Listed(Enum):
    PEOPLE = auto()
    """Their turns that have a grade, or may get one."""
    EVERYONE = auto()
    MISTAKES = auto()


@dataclass(frozen=True)
class Stop:
    """A judged decision, a turn that has none, or with no `turn` the end of the game."""

    played: int
    turn: Turn | None = None
    judgement: Judgement | None = None

    @property
    def is_mistake(self) -> bool:
        return self.judgement is not None and not self.judgement.grade.is_good_enough


class TurnBrowser:
    def __init__(self, review: Review) -> None:
        self.review, self.axis = review, RoundAxis(review)
        self.stop = self.end = Stop(len(review.steps))
        people = review.judged_seats
        self._own = {turn for turn in review.turns if turn.seat in people and not turn.is_computers}
        self._own_decisions = review.decisions()
        self.has_own_list = bool(self._own)
        self.listed = Listed.PEOPLE if self.has_own_list else Listed.EVERYONE
        self.catch_up()

    def catch_up(self) -> None:
        """Takes in the verdicts that have come. The turn on show stays, though its decision may begin later."""
        review, everyone = self.review, []
        for turn in review.turns:
            judged = [Stop(one.decision.played, turn, one) for one in review.judgements_in(turn)]
            everyone += judged or [Stop(turn.played, turn)]
        coming = {review.turn_at(decision.played) for decision in review.unanswered(self._own_decisions)}
        people = [stop for stop in everyone if stop.turn in self._own and (stop.judgement or stop.turn in coming)]
        people = people or [stop for stop in everyone if stop.turn in self._own] or everyone
        self.lists: dict[Listed, Sequence[Stop]] = {
            Listed.EVERYONE: [*everyone, self.end],
            Listed.PEOPLE: [*people, self.end],
            Listed.MISTAKES: [stop for stop in people if stop.is_mistake],
        }
        self.stop = self.stop_at(self.stop.played)

    @property
    def rows(self) -> Sequence[Stop]:
        return self.lists[self.listed]

    def stop_at(self, played: int) -> Stop:
        """The stop that the next action belongs to."""
        turn = self.review.turn_at(played)
        within = [stop for stop in self.lists[Listed.EVERYONE] if stop.turn == turn]
        return within[max(0, bisect_right(within, played, key=attrgetter("played")) - 1)]

    def neighbour(self, by: int, listed: Listed | None = None) -> Stop | None:
        """The next row (1) or the one before (-1). A review opens at the end, so the first row follows that."""
        rows, here = self.lists[listed or self.listed], self.stop.played
        if by < 0:
            return next((stop for stop in reversed(rows) if stop.played < here), None)
        return next((stop for stop in rows if stop.played > here or self.stop == self.end != stop), None)

    def select(self, stop: Stop) -> None:
        """The list widens if it must, to hold that row."""
        self.stop = stop
        self.listed = next(one for one in (self.listed, *self._wider()) if stop in self.lists[one])

    def _wider(self) -> tuple[Listed, ...]:
        return (Listed.PEOPLE, Listed.EVERYONE) if self.has_own_list else (Listed.EVERYONE,)

"""A played game as a row of moments, with each side's prospects and what each decision cost."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from tabletop.core.coach import Verdict
from tabletop.core.match import Match, new_id
from tabletop.core.storage.save_file import Source

COSTLIEST = 3
NEGLIGIBLE = 0.005


@dataclass(frozen=True)
class PastDecision:
    played: int
    """How many actions came before it."""
    seat: int
    actions: tuple[str, ...]
    """All that the seat did until another decided."""


class Review:
    """A match to step through. The match itself is never changed."""

    def __init__(self, match: Match) -> None:
        self.match, self.steps = match, match.steps()
        seats = [step.seat for step in self.steps]
        changes = [played for played in range(1, len(seats)) if seats[played] != seats[played - 1]]
        self.moments = sorted({0, *filter(match.knows_position, changes), len(seats)})
        """Where another seat takes over, by the number of actions played."""
        self.prospects: list[Sequence[float]] = []
        """Each side's chance of winning, for as many of the moments as have been looked at."""
        self.verdicts: dict[PastDecision, Verdict] = {}

    def position(self, played: int) -> Match:
        return self.match.earlier(played)

    @property
    def has_forecast(self) -> bool:
        return any(self.prospects)

    @property
    def keeps_secrets(self) -> bool:
        """Whether the game is still going on between rivals."""
        match = self.match
        return len(match.seating.people_ever()) > 1 and not match.game.cooperative and not match.result()

    @property
    def judged_seats(self) -> Collection[int]:
        """A verdict draws on its seat's secrets, so rivals get none until the game is over."""
        seating = self.match.seating
        if self.keeps_secrets:
            return seating.people() if len(seating.people()) == 1 else ()
        return seating.people_ever()

    def decisions(self) -> Iterator[PastDecision]:
        """The decisions that a person made, and could have made otherwise."""
        judged, match = self.judged_seats, self.match
        for played, step in enumerate(self.steps):
            is_theirs = step.seat in judged and match.seating.holder(step.seat, played).bot is None
            if not is_theirs or step.unasked or not match.knows_position(played):
                continue
            if len(self.position(played).legal_actions(step.seat)) != 1:
                _seat, run = next(groupby(self.steps[played:], attrgetter("seat")))
                yield PastDecision(played, step.seat, tuple(str(one.action) for one in run))

    def costliest(self) -> list[tuple[PastDecision, Verdict]]:
        costly = [(decision, verdict) for decision, verdict in self.verdicts.items() if verdict.cost >= NEGLIGIBLE]
        return sorted(costly, key=lambda one: -one[1].cost)[:COSTLIEST]

    def branch(self, played: int) -> Match:
        """A game of its own that goes on from there. Its players know what comes, and no band counts it."""
        match = self.match.rewound(played)
        seating = match.seating.before_the_last_person_left()
        match.id, match.source, match.seating = new_id(), Source(), replace(seating, assisted=True, ticket=None)
        match.looked = {}
        return match

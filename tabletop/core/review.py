"""A played game as a row of moments, with each side's prospects and what each decision cost."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from tabletop.core.coach import Verdict
from tabletop.core.match import Match

COSTLIEST = 3
NEGLIGIBLE = 0.005


@dataclass(frozen=True)
class Decision:
    played: int
    """How many actions came before it."""
    seat: int
    actions: tuple[str, ...]
    """All that the seat did until another decided."""


class Review:
    """The match itself is never changed."""

    def __init__(self, match: Match) -> None:
        self.match, self.steps = match, match.steps()
        standing = match.rewound(0)
        self.positions = [standing.copy()]
        """The match before each action, and after the last."""
        for step in self.steps:
            standing.play(step.seat, step.action, step.events, step.unasked)
            self.positions.append(standing.copy())
        seats = [step.seat for step in self.steps]
        changes = [played for played in range(1, len(seats)) if seats[played] != seats[played - 1]]
        self.moments = sorted({0, *changes, len(seats)})
        """Where another seat takes over, by the number of actions played."""
        self.prospects: list[Sequence[float]] = []
        """For as many of the moments as have been looked at."""
        self.verdicts: dict[Decision, Verdict] = {}

    @property
    def judged_seats(self) -> Collection[int]:
        """A verdict draws on its seat's secrets, so rivals get none until the game is over."""
        match, people = self.match, self.match.company.people()
        return people if len(people) == 1 or match.game.cooperative or match.result() else ()

    def decisions(self) -> Iterator[Decision]:
        """Those that a person made, and could have made otherwise."""
        judged, handovers = self.judged_seats, self.match.company.handovers
        since = {change.seat: change.after for change in handovers}
        for played, step in enumerate(self.steps):
            is_theirs = step.seat in judged and played >= since.get(step.seat, 0) and not step.unasked
            if is_theirs and len(self.positions[played].legal_actions(step.seat)) != 1:
                end = next(moment for moment in self.moments if moment > played)
                yield Decision(played, step.seat, tuple(str(one.action) for one in self.steps[played:end]))

    def costliest(self) -> list[tuple[Decision, Verdict]]:
        costly = [(decision, verdict) for decision, verdict in self.verdicts.items() if verdict.cost >= NEGLIGIBLE]
        return sorted(costly, key=lambda one: -one[1].cost)[:COSTLIEST]

    def branch(self, played: int) -> Match:
        """A game of its own that goes on from there. Its players know what comes, and no band counts it."""
        match = self.match.rewound(played)
        match.company, match.damaged_save = replace(match.company, assisted=True, ticket=None), None
        return match

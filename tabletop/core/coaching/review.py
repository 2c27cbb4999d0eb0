"""A played game as a list of turns, with each side's chances and a grade for each decision."""

import dataclasses
from bisect import bisect_right, insort
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import attrgetter

from msgspec.structs import replace

from tabletop.core.coach import Verdict
from tabletop.core.coaching import grades
from tabletop.core.coaching.grades import Grade
from tabletop.core.coaching.questions import Answer, PastDecision, Question, answer
from tabletop.core.errors import IllegalAction
from tabletop.core.i18n import _
from tabletop.core.match import Match, new_id
from tabletop.core.storage.save_file import Source

COSTLIEST = 3


@dataclass(frozen=True)
class Turn:
    """All that one seat did until another decided."""

    played: int
    """How many actions came before it."""
    end: int
    """How many had been played after it."""
    seat: int
    is_computers: bool


@dataclass(frozen=True)
class Judgement:
    decision: PastDecision
    verdict: Verdict
    """Its cost is at most `chance`."""
    grade: Grade
    chance: float | None
    """The seat's chance of winning as it decided, as the graph shows it. None without a forecast."""

    @property
    def cost(self) -> float:
        return self.verdict.cost


@dataclass(frozen=True)
class Summary:
    accuracy: float | None
    """From 0 to 1; None if no decision has been judged."""
    counts: dict[Grade, int]
    is_complete: bool


class Review:
    """A match to step through, and what the coach has said of it so far. The match itself is never changed."""

    def __init__(self, match: Match) -> None:
        match.past()  # once, so that neither the match nor each position works it out again
        self.match, self.steps = match.copy(), match.steps()
        self._rounds: dict[int, int] = {}
        self.turns = self._turns()
        self._decisions = {decision.played: decision for decision in self._all_decisions()}
        self.moments = sorted({0, *(turn.played for turn in self.turns), len(self.steps)})
        """Where each turn begins, and the end, by the number of actions played."""
        self.forecasts: dict[int, tuple[float, ...]] = {}
        """Each seat's chance of winning, at the moments and judged decisions that have been looked at."""
        self.verdicts: dict[int, Verdict | None] = {}
        """The coach's own answers, by `PastDecision.played`. `judgement` gives what may be shown."""
        self._forecast_places: list[int] = []

    # The game

    def position(self, played: int) -> Match:
        return self.match.earlier(played)

    def round_at(self, played: int) -> int:
        if played not in self._rounds:
            self._rounds[played] = self.position(played).state.rounds()
        return self._rounds[played]

    def turn_at(self, played: int) -> Turn | None:
        """The turn that the next action belongs to; None at the end."""
        index = bisect_right(self.turns, played, key=attrgetter("played"))
        return self.turns[index - 1] if index and played < self.turns[index - 1].end else None

    def is_in_progress(self, played: int) -> bool:
        """Whether that point lies in the turn that is being played, where advice would be a hint."""
        to_act = self.match.to_act()
        if not to_act or played >= len(self.steps):
            return bool(to_act)
        return self.match.setup.players > 1 and played >= self.turns[-1].played and self.turns[-1].seat in to_act

    def branch(self, played: int) -> Match:
        """A game of its own that goes on from there. Its players know what comes, and no band counts it."""
        match = self.match.rewound(played)
        seating = match.seating.before_the_last_person_left()
        match.id, match.source, match.seating = new_id(), Source(), replace(seating, assisted=True, ticket=None)
        match.looked = {}
        return match

    # Who is judged

    @property
    def keeps_secrets(self) -> bool:
        """Whether the game is still going on between rivals."""
        return len(self.match.seating.people_ever()) > 1 and not self._is_open

    @property
    def judged_seats(self) -> Collection[int]:
        """Those judged first: the people, or every seat of a game that had none.

        A verdict draws on its seat's secrets, so rivals get none until the game is over.
        """
        seating = self.match.seating
        if self.keeps_secrets:
            return seating.people() if len(seating.people()) == 1 else ()
        return seating.people_ever() or self.open_seats

    @property
    def open_seats(self) -> Collection[int]:
        """The seats whose decisions may be judged even where the computer made them."""
        return range(self.match.setup.players) if self._is_open else ()

    @property
    def _is_open(self) -> bool:
        return self.match.game.cooperative or self.match.result() is not None

    def decisions(self) -> list[PastDecision]:
        """Those of `judged_seats`, less what the computer did in a person's place. The coach passes over some."""
        seats, had_people = self.judged_seats, bool(self.match.seating.people_ever())
        return [
            decision
            for decision in self._decisions.values()
            if decision.seat in seats and not (had_people and self._is_computers(decision.seat, decision.played))
        ]

    def computers_decisions(self) -> list[PastDecision]:
        """The rest, as far as they may be judged."""
        seats, first = self.open_seats, {decision.played for decision in self.decisions()}
        return [one for one in self._decisions.values() if one.seat in seats and one.played not in first]

    # Chances

    @property
    def has_forecast(self) -> bool:
        return any(self.forecasts.values())

    def graph(self) -> list[tuple[int, tuple[float, ...]]]:
        """The forecasts so far, in the order of play, each with the number of actions played."""
        return [(played, self.forecasts[played]) for played in self._forecast_places if self.forecasts[played]]

    def chances(self, played: int) -> tuple[float, ...]:
        """The latest forecast by then, by seat; or none."""
        index = bisect_right(self._forecast_places, played)
        return self.forecasts[self._forecast_places[index - 1]] if index else ()

    # Grades

    def judgement(self, played: int) -> Judgement | None:
        verdict = self.verdicts.get(played)
        return self.graded(self._decisions[played], verdict) if verdict else None

    def judgements_in(self, turn: Turn) -> list[Judgement]:
        return list(filter(None, map(self.judgement, range(turn.played, turn.end))))

    def judgements(self, seat: int | None = None) -> list[Judgement]:
        """In the order of play: one seat's, or by default those of `judged_seats`."""
        return list(filter(None, (self.judgement(decision.played) for decision in self._decisions_of(seat))))

    def costliest(self, seat: int | None = None, count: int = COSTLIEST) -> list[Judgement]:
        costly = [one for one in self.judgements(seat) if one.grade is not Grade.BEST]
        return sorted(costly, key=lambda one: -one.cost)[:count]

    def mistakes(self, seat: int | None = None) -> list[Judgement]:
        """The decisions to learn from, in the order of play: inaccuracies and worse."""
        return [one for one in self.judgements(seat) if not one.grade.is_good_enough]

    def summary(self, seat: int) -> Summary:
        judged = self.judgements(seat)
        counts = {grade: sum(one.grade is grade for one in judged) for grade in Grade}
        is_complete = all(decision.played in self.verdicts for decision in self._decisions_of(seat))
        return Summary(grades.accuracy((one.cost, one.chance) for one in judged), counts, is_complete)

    def graded(self, decision: PastDecision, verdict: Verdict) -> Judgement:
        chances = self.chances(decision.played)
        chance = chances[0 if self.match.game.cooperative else decision.seat] if chances else None
        cost = min(max(0.0, verdict.cost), 1.0 if chance is None else chance)
        # In a lost game a poor move costs nothing, but that does not make it the best.
        weighed = grades.severity(cost, chance)
        grade = max(grades.grade_of(weighed), min(Grade.GOOD, grades.grade_of(max(0.0, verdict.cost))))
        return Judgement(decision, dataclasses.replace(verdict, cost=cost), grade, chance)

    # Asking the coach

    def question_on(self, subject: PastDecision | int) -> Question:
        """For a verdict on a decision, or for the forecast after so many actions."""
        played = subject if isinstance(subject, int) else subject.played
        then = self.position(played)
        onlookers = None if played in self.forecasts else then.view(None)
        if isinstance(subject, int):
            return Question(then.game, played, onlookers)
        return Question(then.game, played, onlookers, subject, then.view(subject.seat), then.bot_seed())

    def unanswered(self, decisions: Iterable[PastDecision]) -> list[PastDecision]:
        return [decision for decision in decisions if decision.played not in self.verdicts]

    def take(self, given: Answer) -> None:
        self.take_forecast(given.played, given.chances)
        if given.decision and (verdict := given.verdict):
            self.verdicts[given.played] = dataclasses.replace(verdict, cost=float(verdict.cost))
        elif given.decision:
            self.verdicts[given.played] = None

    def take_forecast(self, played: int, chances: tuple[float, ...] | None) -> None:
        if chances is not None and played not in self.forecasts:
            self.forecasts[played] = chances
            insort(self._forecast_places, played)

    def judge(self, decisions: Iterable[PastDecision]) -> None:
        """Here and now, which is slow. A window uses `session.review_work` instead."""
        for decision in self.unanswered(decisions):
            self.take(answer(self.question_on(decision)))

    # Trying another move

    def tried(self, played: int, seat: int, actions: Sequence[str]) -> PastDecision:
        """Another move at that point, to ask about. Raises IllegalAction."""
        if reason := self.why_no_trying(seat):
            raise IllegalAction(reason)
        if not actions:
            raise IllegalAction(_("The answer is empty."))
        trial = self.match.rewound(played)
        return PastDecision(played, seat, tuple(str(trial.play(seat, action).action) for action in actions))

    def why_no_trying(self, seat: int) -> str | None:
        if self.keeps_secrets or not (seat in self.judged_seats or seat in self.open_seats):
            return _("Playing on from here would show secrets of a game that is still going on.")
        return None

    def is_whole_move(self, played: int, trial: Match) -> bool:
        """Whether a branch from that point has gone far enough for a verdict on it."""
        steps = trial.steps(after=played)
        if not steps or steps[0].seat not in trial.to_act():
            return bool(steps)
        verdict = self.verdicts.get(played)
        return verdict is not None and len(verdict.played_actions) == len(verdict.better_actions) == 1

    def _decisions_of(self, seat: int | None) -> list[PastDecision]:
        if seat is None:
            return self.decisions()
        among = self.decisions() if seat in self.judged_seats else self.computers_decisions()
        return [decision for decision in among if decision.seat == seat]

    def _is_computers(self, seat: int, played: int) -> bool:
        return self.match.seating.holder(seat, played).bot is not None

    def _all_decisions(self) -> Iterator[PastDecision]:
        match = self.match
        for seat, steps in groupby(self.steps, attrgetter("seat")):
            run = list(steps)
            if self.is_in_progress(run[0].number - 1):
                return
            actions = tuple(str(step.action) for step in run)
            for index, step in enumerate(run):
                if not step.unasked and match.knows_position(step.number - 1):
                    yield PastDecision(step.number - 1, seat, actions[index:])

    def _turns(self) -> list[Turn]:
        steps, is_alone = self.steps, self.match.setup.players == 1
        starts = [
            played
            for played, step in enumerate(steps)
            if self.match.knows_position(played)
            and (
                not played
                or step.seat != steps[played - 1].seat
                or (is_alone and self.round_at(played) != self._round_before(played))
            )
        ]
        return [
            Turn(played, end, steps[played].seat, self._is_computers(steps[played].seat, played))
            for played, end in pairwise([*starts, len(steps)])
        ]

    def _round_before(self, played: int) -> int | None:
        return self.round_at(played - 1) if self.match.knows_position(played - 1) else None

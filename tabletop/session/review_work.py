"""The coach's way through a review, a little in each frame: the forecasts, the people's decisions, the computer's."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from tabletop.core.coach import Hint
from tabletop.core.coaching import results
from tabletop.core.coaching.kept_reviews import Kept, KeptReview
from tabletop.core.coaching.questions import Answer, PastDecision, answer
from tabletop.core.coaching.review import Judgement, Review, Turn
from tabletop.core.errors import IllegalAction
from tabletop.core.i18n import _, language
from tabletop.core.storage.home_lock import our_turn
from tabletop.session.bot_worker import BotFailure, BotWorker

T = TypeVar("T")
Subject = PastDecision | int
"""A decision to judge, or a moment to forecast."""

_WRITER = ThreadPoolExecutor(1, "kept_reviews")
_ASKED_AHEAD = 6
_SECONDS_A_FRAME = 0.004
SECONDS_BETWEEN_WRITES = 2.0


@dataclass(frozen=True)
class Awaited(Generic[T]):
    """An answer that the player is waiting for."""

    done: Callable[[], bool]
    result: Callable[[], T]
    """Once it is done. Raises BotFailure."""


class ReviewWork:
    def __init__(self, review: Review, worker: BotWorker, people_only: bool = False) -> None:
        """With `people_only` it does no more than their accuracy needs."""
        self.review, self.worker = review, worker
        self.trouble = ""
        self.changes = 0
        """Counts the answers that changed what there is to show."""
        self._kept = KeptReview(review)
        self._kept.recall()
        first: list[Subject] = [*([] if people_only else review.moments), *review.decisions()]
        self._first = set(first)
        self._all = first if people_only else [*first, *review.computers_decisions()]
        self._asked: deque[tuple[Subject, Future[Answer]]] = deque()
        self._waiting: deque[Subject] = deque()
        self._first_left = 0
        self._list_questions()
        self._writing: Future[None] | None = None
        self._written_at, self._is_unwritten, self._owes_accuracy = time.monotonic(), False, True

    @property
    def is_busy(self) -> bool:
        has_to_write = self._writing or self._is_unwritten or self._owes_accuracy
        return bool(self._waiting or self._asked or has_to_write or self._kept.language != language())

    @property
    def has_judged_people(self) -> bool:
        """From here on only the computer's turns are left."""
        return not self._first_left

    @property
    def progress(self) -> float:
        """The share that is done: of the people's part, and after that of the computer's."""
        if self._first_left:
            return 1 - self._first_left / len(self._first)
        return 1 - (len(self._waiting) + len(self._asked)) / max(1, len(self._all) - len(self._first))

    def work(self) -> bool:
        """Called every frame. Says whether there is more to come."""
        if self._kept.language != language():
            self._change_language()
        until = time.monotonic() + _SECONDS_A_FRAME
        while self._waiting and len(self._asked) < _ASKED_AHEAD:
            subject = self._waiting.popleft()
            self._asked.append((subject, self.worker.think(answer, self.review.question_on(subject))))
            if time.monotonic() >= until:
                break
        self._collect()
        if self._writing and self._writing.done():
            self._writing.result()
            self._writing = None
        is_due = time.monotonic() >= self._written_at + SECONDS_BETWEEN_WRITES
        is_over = not (self._waiting or self._asked)
        if not self._writing and (is_due or is_over or (self._owes_accuracy and self.has_judged_people)):
            self._write()
        return self.is_busy

    def pause(self) -> None:
        """Frees the worker for a game, and waits until all that is known is on the disk. `work` goes on from here."""
        self._make_way()
        self._collect()
        self._write()
        if self._writing:
            self._writing.result()

    def judge_next(self, turn: Turn) -> None:
        """Takes that turn before the others, as when a computer's turn is being looked at."""
        self._make_way()
        wanted = [one for one in self._waiting if not isinstance(one, int) and turn.played <= one.played < turn.end]
        self._waiting = deque([*wanted, *(one for one in self._waiting if one not in wanted)])

    def is_coming(self, turn: Turn) -> bool:
        """Whether a verdict on some of that turn may still come."""
        subjects = *self._waiting, *(subject for subject, _answer in self._asked)
        return any(not isinstance(one, int) and turn.played <= one.played < turn.end for one in subjects)

    def try_move(self, played: int, seat: int, actions: Sequence[str]) -> Awaited[Judgement | None]:
        """The verdict on another move at that point; None if the coach judges none there. Raises IllegalAction."""
        review = self.review
        decision = review.tried(played, seat, actions)
        self._make_way()
        coming = self.worker.think(answer, review.question_on(decision))

        def judgement() -> Judgement | None:
            given = coming.result()
            review.take_forecast(played, given.chances)
            return review.graded(decision, given.verdict) if given.verdict else None

        return Awaited(coming.done, judgement)

    def hint(self, played: int, seat: int) -> Awaited[Hint]:
        """What the coach would have said to that seat, which must be to act there. Raises IllegalAction."""
        if reason := self.review.why_no_trying(seat):
            raise IllegalAction(reason)
        if self.review.is_in_progress(played):
            raise IllegalAction(_("This turn is still being played. Ask for a hint at the table."))
        then = self.review.position(played)
        self._make_way()
        coming = self.worker.ask_for_hint(then.game, then.view(seat), then.bot_seed())
        return Awaited(coming.done, coming.result)

    def _list_questions(self) -> None:
        self._waiting = deque(filter(self._is_unanswered, self._all))
        self._first_left = len(self._first.intersection(self._waiting))

    def _change_language(self) -> None:
        self._make_way()
        self._asked.clear()
        self._kept.change_language()
        self._list_questions()
        self.changes += 1

    def _is_unanswered(self, subject: Subject) -> bool:
        if isinstance(subject, int):
            return subject not in self.review.forecasts
        return subject.played not in self.review.verdicts or subject.played in self._kept.in_another_language

    def _make_way(self) -> None:
        """Takes back the questions that the worker has not begun."""
        while self._asked and self._asked[-1][1].cancel():
            self._waiting.appendleft(self._asked.pop()[0])

    def _collect(self) -> None:
        while self._asked and self._asked[0][1].done():
            subject, coming = self._asked.popleft()
            self._first_left -= subject in self._first
            try:
                given = coming.result()
            except BotFailure as failure:
                self.trouble = _("The coach could not judge every decision ({trouble}).").format(trouble=failure)
                self.changes += 1
                continue
            self.review.take(given)
            if given.decision:
                self._kept.in_another_language.discard(given.played)
            self._is_unwritten = True
            self.changes += bool(given.verdict or given.chances or not (self._waiting or self._asked))

    def _write(self) -> None:
        has_accuracy = self._owes_accuracy and self.has_judged_people
        if self._is_unwritten or has_accuracy:
            contents = self._kept.contents() if self._is_unwritten else None
            self._writing = _WRITER.submit(self._keep, contents, accuracies(self.review) if has_accuracy else {})
        self._written_at, self._is_unwritten = time.monotonic(), False
        self._owes_accuracy &= not has_accuracy

    def _keep(self, contents: Kept | None, by_seat: dict[int, float | None]) -> None:
        if contents:
            self._kept.write(contents)
        enter_in_the_record(self.review, by_seat)


def accuracies(review: Review) -> dict[int, float | None]:
    """Of each person in a finished game whose decisions have all been judged."""
    summaries = {seat: review.summary(seat) for seat in review.judged_seats} if review.match.result() else {}
    return {seat: summary.accuracy for seat, summary in summaries.items() if summary.is_complete}


def enter_in_the_record(review: Review, by_seat: dict[int, float | None]) -> None:
    """If the disk refuses, the next review tries again."""
    if by_seat:
        with suppress(OSError), our_turn():
            results.enter_accuracies(review.match, by_seat)

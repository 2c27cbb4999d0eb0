"""What a review is doing: showing a turn, a better line or a move being tried. It puts each on the table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import Any

from tabletop.app.review.better_line import BetterLine
from tabletop.app.review.learning import Learning, Outcome
from tabletop.app.review.trial import Trial
from tabletop.app.review.turn_browser import Listed, Stop, TurnBrowser
from tabletop.core.coaching.grades import Grade
from tabletop.core.coaching.review import Judgement
from tabletop.core.i18n import Words, _, language
from tabletop.core.match import Match
from tabletop.session.bot_worker import BotFailure
from tabletop.session.match_session import MatchSession
from tabletop.session.review_work import Awaited, ReviewWork
from tabletop.table.table_interface import Table

_SECONDS_BETWEEN_NEWS = 0.4


class Page(Enum):
    """The tabs of the side panel. The verdict has one only in large text, and is otherwise always in sight."""

    ACCURACY = auto()
    TURNS = auto()
    GRAPH = auto()
    VERDICT = auto()


class ReviewController:
    def __init__(self, coach: ReviewWork, session: MatchSession, table: Callable[[], Table[Any]]) -> None:
        self.coach, self.review, self.session, self._table = coach, coach.review, session, table
        self.browser = TurnBrowser(self.review)
        self.page = Page.ACCURACY
        self.line: BetterLine | None = None
        self.trial: Trial | None = None
        self.tried: Judgement | None = None
        """The verdict on the last move tried here."""
        self.trouble: Words = ""
        """Why that move got none."""
        self.learning: Learning | None = None
        self.followed = next(iter(self.review.judged_seats), None)
        """The person whose turn was last looked at."""
        self.changes = coach.changes
        """The coach's own count, as far as its answers are on show."""
        self._news_at = 0.0
        self._language = self._tried_in = language()
        """Those in which the turn on show, and the move tried, were last put to the coach."""
        self._tried_again: tuple[Judgement, Awaited[Judgement | None]] | None = None
        self._last_line: BetterLine | None = None

    @property
    def table(self) -> Table[Any]:
        return self._table()

    @property
    def judgement(self) -> Judgement | None:
        """The one on show."""
        return self.tried or self.browser.stop.judgement

    @property
    def viewer(self) -> int | None:
        """The deciding seat, if its secrets no longer matter; else the only person, or the onlooker."""
        review, turn = self.review, self.browser.stop.turn
        return turn.seat if turn and turn.seat in review.open_seats else self.followed

    def work(self, now: float) -> bool:
        """Called every frame. Says whether there is more to come."""
        is_busy = self.coach.work()
        if self.trial and self.trial.verdict and self.trial.verdict.done():
            self._hear_of_the_trial()
        self._follow_the_language()
        is_due = not is_busy or now >= self._news_at + _SECONDS_BETWEEN_NEWS
        if self.changes != self.coach.changes and is_due and not self.trial:
            self._news_at = now
            self._take_news()
        return is_busy or bool(self.trial and self.trial.verdict) or self._tried_again is not None

    def _follow_the_language(self) -> None:
        """The coach says what is on show again before all else. Until then the old words stay."""
        if self._language != language():
            self._language = language()
            if self.browser.stop.turn:
                self.coach.judge_next(self.browser.stop.turn)
        if self.tried and self._tried_in != language():
            self._tried_in, move = language(), self.tried.decision
            self._tried_again = self.tried, self.coach.try_move(move.played, move.seat, move.actions)
        if self._tried_again and self._tried_again[1].done():
            (before, answer), self._tried_again = self._tried_again, None
            with suppress(BotFailure):
                self.tried = (answer.result() or before) if self.tried is before else self.tried
            self.table.refresh()
        if self.trial and (judgement := self.review.judgement(self.trial.played)) and judgement != self.trial.judgement:
            self.trial.judgement = judgement
            self.table.refresh()

    # From turn to turn

    def go_to(self, stop: Stop) -> None:
        self.browser.select(stop)
        self.line = self.trial = self.tried = None
        self.trouble = ""
        if stop.turn and stop.turn.seat in self.review.judged_seats:
            self.followed = stop.turn.seat
        if stop.turn and self.coach.is_coming(stop.turn):
            self.coach.judge_next(stop.turn)
        self._show()

    def pick(self, stop: Stop) -> None:
        """A choice of the player's, which ends any learning."""
        self.learning = None
        if self.table.must_fold and self.page is not Page.GRAPH:
            self.page = Page.VERDICT
        elif self.page is Page.ACCURACY:
            self.page = Page.TURNS
        self.go_to(stop)

    def step(self, by: int, listed: Listed | None = None) -> None:
        if self.line and listed is None:
            self.line.step = max(0, min(self.line.length, self.line.step + by))
            self._show()
        elif stop := self.browser.neighbour(by, listed):
            self.pick(stop)

    def open_page(self, page: Page, listed: Listed | None = None) -> None:
        self.page, self.browser.listed = page, listed or self.browser.listed
        self.table.refresh()

    def follow(self, seat: int) -> None:
        self.followed = seat
        self._show()

    def go_back(self) -> None:
        """From a better line, to where it began; from a move tried or being tried, to the move played."""
        if self.line:
            self.line = None
            self._show()
        else:
            self.go_to(self.browser.stop)

    # The better line

    def better_line(self) -> BetterLine:
        """That of the verdict on show."""
        assert self.judgement
        if self._last_line is None or self._last_line.judgement != self.judgement:
            self._last_line = BetterLine(self.review, self.judgement)
        return self._last_line

    def open_line(self) -> None:
        self.line = self.better_line()
        self.line.step = 1
        self._show()

    # Trying another move

    def try_move(self) -> None:
        judgement = self.browser.stop.judgement
        assert judgement
        self.line, self.trial = None, Trial(self.coach, self.session, judgement)
        self._lay(self.trial.start())
        self.draw()

    def _hear_of_the_trial(self) -> None:
        assert self.trial and self.trial.verdict
        try:
            self.tried, self._tried_in = self.trial.verdict.result(), self.trial.language
            self.trouble = "" if self.tried else lambda: _("The coach cannot judge that move. Try another.")
        except BotFailure as failure:
            self.tried, cause = None, str(failure)
            self.trouble = lambda: _("The coach is stuck ({trouble}). Try again.").format(trouble=cause)
        is_good = self.tried is not None and self.tried.grade.is_good_enough
        if self.tried is None or (self.learning and self.learning.is_open and not is_good):
            self.try_move()
            return
        if self.learning:
            self.learning.settle(Outcome.FOUND)
        self.trial, self.page = None, Page.VERDICT if self.table.must_fold else self.page
        self._show()

    # Learning from mistakes

    def mistakes_to_learn(self) -> list[Judgement]:
        """A band learns together, and each rival alone."""
        return self.review.mistakes(None if self.review.match.game.cooperative else self.followed)

    def learn(self, mistakes: Sequence[Judgement]) -> None:
        self.learning = Learning(mistakes)
        self.browser.catch_up()
        self._pose()

    def next_mistake(self) -> None:
        assert self.learning
        self.learning.go_on()
        self._pose()

    def give_hint(self) -> None:
        assert self.learning
        self.learning.has_hint, self.trouble = True, ""
        self.try_move()

    def show_the_answer(self) -> None:
        assert self.learning
        self.learning.settle(Outcome.SHOWN)
        self.go_to(self.browser.stop)

    def stop_learning(self) -> None:
        """It goes to the end, since the turn on show would give its answer away."""
        is_open, self.learning = self.learning is not None and self.learning.is_open, None
        self.go_to(self.browser.end if is_open else self.browser.stop)

    def _pose(self) -> None:
        assert self.learning
        if mistake := self.learning.mistake:
            self.browser.select(self.browser.stop_at(mistake.decision.played))
            self.tried, self.trouble = None, ""
            self.try_move()
        else:
            self.go_to(self.browser.end)

    # On the table

    def draw(self) -> None:
        """The moves that belong to the position on show."""
        judgement, learning = self.judgement, self.learning
        played: Sequence[str] = ()
        better: Sequence[str] = ()
        plain: Sequence[str] = ()
        if self.line:
            better = self.line.rest
        elif self.trial:
            verdict = self.trial.judgement.verdict
            if learning and learning.is_open and not self.trial.is_begun:
                plain = first_step(verdict.better_actions) if learning.has_hint else ()
                played = () if plain else (self.tried or self.trial.judgement).verdict.played_actions
        elif judgement and judgement.grade is Grade.BEST:
            plain = judgement.verdict.played_actions
        elif judgement:
            played, better = judgement.verdict.played_actions, judgement.verdict.better_actions
        seat = judgement.decision.seat if judgement else 0
        if plain:
            self.table.suggest(seat, plain)
        elif played or better:
            self.table.compare(seat, played, better)
        self.table.refresh()

    def _show(self) -> None:
        self._lay(self.line.position if self.line else self.review.position(self.browser.stop.played))
        self.draw()

    def wipe(self) -> None:
        self.table.compare(0, (), ())
        self.table.suggest(0, ())

    def _lay(self, match: Match) -> None:
        self.wipe()  # first, since a table may draw the old moves again on the new position
        self.session.jump_to(match)

    def _take_news(self) -> None:
        self.changes, before = self.coach.changes, self.browser.stop
        self.browser.catch_up()
        if self.browser.stop != before:
            self._show()
        self.table.refresh()


def first_step(actions: Sequence[str]) -> Sequence[str]:
    """Enough to set someone thinking, and so nothing of a move that has only one."""
    return actions[:1] if len(actions) > 1 else ()

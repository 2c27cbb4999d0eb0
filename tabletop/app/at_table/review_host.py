"""Stepping through a game on its own table, while the coach works through it."""

from __future__ import annotations

from concurrent.futures import Future
from typing import TYPE_CHECKING

from tabletop.app.at_table import review_strip
from tabletop.app.at_table.table_host import TableHost
from tabletop.core.coach import Verdict
from tabletop.core.coaching.review import PastDecision, Review
from tabletop.core.game import Action
from tabletop.core.i18n import _
from tabletop.core.match import Match
from tabletop.session.bot_worker import BotFailure
from tabletop.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from collections.abc import Callable

    from tabletop.app.app import App

_MOMENTS_A_FRAME = 8


class ReviewHost(TableHost):
    """Nobody acts at this table, and nothing is saved."""

    has_hints = False
    is_review = True

    def __init__(
        self, app: App, match: Match, on_close: Callable[[], object], count_as_assisted: Callable[[], object]
    ) -> None:
        self.review, self.on_close, self._count_game_as_assisted = Review(match), on_close, count_as_assisted
        self.unjudged = list(self.review.decisions())
        self.to_judge = len(self.unjudged)
        self.trouble = ""
        self._verdict: Future[Verdict | None] | None = None
        super().__init__(app, self.review.position(0), None, continued=False)

    def begin(self) -> None:
        self.go_to(0)

    def go_to(self, played: int) -> None:
        self.match = self.review.position(played)
        self._start_afresh()

    def step(self, by: int) -> None:
        played, moments = self.match.played(), self.review.moments
        earlier, later = [one for one in moments if one < played], [one for one in moments if one > played]
        if places := (later[:by] if by > 0 else earlier[by:][::-1]):
            self.go_to(places[-1])

    def why_no_second_try(self) -> str | None:
        if self.review.keeps_secrets:
            return _("Playing on from here would show secrets of a game that is still going on.")
        return _("The game is over here.") if self.result() else None

    def try_again(self) -> None:
        if self.review.match.result() is None:  # what the second try shows can be taken back to that game
            self._count_game_as_assisted()
        with self.app.attempt(_("The game cannot start")):
            self.app.sit_down(self.review.branch(self.match.played()), None)

    def name_of(self, seat: int) -> str:
        return self.match.seating.seats[seat].name or self.table.part_of(seat)

    def strip(self) -> Widget:
        return review_strip.strip(self)

    def work(self) -> bool:
        review, coach = self.review, self.match.game.coach()
        if unseen := review.moments[len(review.prospects) :][:_MOMENTS_A_FRAME]:
            review.prospects += [coach.prospects(review.position(played).view(None)) for played in unseen]
            self.table.refresh()
        elif self.unjudged:
            self._judge(self.unjudged[0])
        return bool(unseen or self.unjudged)

    def _judge(self, decision: PastDecision) -> None:
        if self._verdict is None:
            then = self.review.position(decision.played)
            view = then.view(decision.seat)
            self._verdict = self.app.bot_worker.ask_for_verdict(then.game, view, decision.actions, then.bot_seed())
        if not self._verdict.done():
            return
        try:
            if verdict := self._verdict.result():
                self.review.verdicts[decision] = verdict
        except BotFailure as failure:
            self.trouble = _("The coach could not judge every decision ({trouble}).").format(trouble=failure)
        self._verdict, self.unjudged = None, self.unjudged[1:]
        self.table.refresh()

    # The table only shows

    @property
    def viewer(self) -> int | None:
        seating = self.match.seating
        people = seating.people() if self.review.keeps_secrets else seating.before_the_last_person_left().people()
        return people[0] if len(people) == 1 else None

    def people_to_act(self) -> tuple[int, ...]:
        return ()

    def act(self, seat: int, action: Action | str, unasked: bool = False) -> str | None:
        return self.why_no_undo()

    def why_no_undo(self) -> str:
        return _("This is a review. To play on, choose Try again from here.")

    def leave(self) -> None:
        self.on_close()

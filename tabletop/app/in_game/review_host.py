"""Stepping through a game on its own table, while the coach works through it."""

from collections.abc import Callable, Sequence

from tabletop.app.in_game.review_strip import ReviewStrip
from tabletop.app.in_game.services import Services
from tabletop.app.in_game.table_host import TableHost
from tabletop.core.coaching.review import Review
from tabletop.core.decision import Decision
from tabletop.core.game import Action
from tabletop.core.i18n import _
from tabletop.session.match_session import MatchSession
from tabletop.session.review_work import ReviewWork
from tabletop.ui.widgets.widget import Widget


class ReviewHost(TableHost):
    """Nobody acts at this table, and nothing is saved."""

    has_hints = False
    is_review = True

    def __init__(self, services: Services, reviewed: MatchSession, on_close: Callable[[], object]) -> None:
        self.reviewed, self.review, self.on_close = reviewed, Review(reviewed.match), on_close
        self.coach = ReviewWork(self.review, services.bot_worker)
        super().__init__(services, MatchSession(self.review.position(0)), continued=False)

    def begin(self) -> None:
        self.go_to(0)

    def go_to(self, played: int) -> None:
        self.session.jump_to(self.review.position(played))

    def try_again(self) -> None:
        if self.review.match.result() is None:  # what the second try shows can be taken back to that game
            self.reviewed.count_as_assisted()
            self.reviewed.finish_saving()
        self.coach.pause()
        self.services.play_on(self.review.branch(self.match.played()))

    def strip(self) -> Widget:
        names = [seat.name or self.table.part_of(number) for number, seat in enumerate(self.match.seating.seats)]
        return ReviewStrip(self.coach, self.match.played(), names, self.go_to, self.try_again, self.leave).build()

    def work(self) -> bool:
        shown = self.coach.changes
        is_busy = self.coach.work()
        if self.coach.changes != shown:
            self.table.refresh()
        return is_busy

    # The table only shows

    @property
    def viewer(self) -> int | None:
        seating = self.match.seating
        people = seating.people() if self.review.keeps_secrets else seating.before_the_last_person_left().people()
        return people[0] if len(people) == 1 else None

    def people_to_act(self) -> tuple[int, ...]:
        return ()

    def decision(self, seat: int) -> Decision | None:
        return None

    def act(self, seat: int, action: Action | str, unasked: bool = False) -> str | None:
        return self.why_no_undo()

    def answer(self, seat: int, actions: Sequence[str]) -> str | None:
        return self.why_no_undo()

    def why_no_undo(self) -> str:
        return _("This is a review. To play on, choose Try again from here.")

    def leave(self) -> None:
        self.coach.pause()
        self.on_close()

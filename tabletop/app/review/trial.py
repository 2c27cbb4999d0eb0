"""Another move, made at the table in place of a judged one. It is played on a copy, and nothing of it is kept."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.core.coaching.review import Judgement
from tabletop.core.errors import IllegalAction
from tabletop.core.game import Action
from tabletop.core.i18n import _, language
from tabletop.core.match import Match
from tabletop.session.match_session import MatchSession
from tabletop.session.review_work import Awaited, ReviewWork


class Trial:
    def __init__(self, coach: ReviewWork, session: MatchSession, judgement: Judgement) -> None:
        self.coach, self.session, self.judgement = coach, session, judgement
        self.played, self.seat = judgement.decision.played, judgement.decision.seat
        self.verdict: Awaited[Judgement | None] | None = None
        """Set once the move is whole."""
        self.language = language()
        """The one in which that verdict was asked for."""
        self._before: list[Match] = []
        """The position before each answer, for Undo."""

    def start(self) -> Match:
        """The position to try from. The seat is alone at the table, so that it needs no cover for its secrets."""
        match = self.coach.review.branch(self.played)
        seats = list(match.seating.seats)
        for number, seat in enumerate(seats):
            if number == self.seat:
                seats[number] = replace(seat, bot=None)
            elif not match.game.cooperative:
                seats[number] = replace(seat, bot=seat.bot or "normal")
        match.seating = replace(match.seating, seats=tuple(seats))
        return match

    @property
    def is_begun(self) -> bool:
        return bool(self._before)

    def play(self, seat: int, actions: Sequence[Action | str], unasked: bool) -> None:
        """Raises IllegalAction with nothing changed.

        The action that ends the move goes to the coach and never to the table, so nothing is drawn or shown by it.
        """
        if seat != self.seat or self.verdict or not actions or (unasked and not self.is_begun):
            raise IllegalAction(_("There is nothing to decide now."))
        ahead = self.session.match.copy()
        for action in actions:
            reveals = any(event.reveals for event in ahead.play(seat, action).events)
            if reveals or ahead.to_act() != (seat,) or self.coach.review.is_whole_move(self.played, ahead):
                self._ask_about(ahead)
                return
        if not unasked:
            self._before.append(self.session.match.copy())
        for index, action in enumerate(actions):
            self.session.act(seat, action, unasked or index > 0)

    def undo(self) -> None:
        self.session.jump_to(self._before.pop())

    def _ask_about(self, match: Match) -> None:
        actions = [str(step.action) for step in match.steps(after=self.played)]
        self.verdict, self.language = self.coach.try_move(self.played, self.seat, actions), language()

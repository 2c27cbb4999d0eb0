"""Asking the coach what to do, and keeping its answer for as long as the player follows it."""

from concurrent.futures import Future
from dataclasses import replace

from tabletop.core.coach import Hint, left_after
from tabletop.core.i18n import language
from tabletop.core.match import Step
from tabletop.session.bot_worker import BotWorker
from tabletop.session.match_session import MatchSession


class Hints:
    def __init__(self, session: MatchSession, worker: BotWorker) -> None:
        self.session, self.worker = session, worker
        self.seat: int | None = None
        """The seat that has asked for a hint."""
        self.hint: Hint | None = None
        """The hint, less the actions that have been played since."""
        self.language = language()
        """The one that it was asked for in."""
        self._answer: Future[Hint] | None = None

    @property
    def is_awaited(self) -> bool:
        return self._answer is not None

    def ask(self, seat: int) -> None:
        self.drop()
        match, self.language = self.session.match, language()
        self.seat, self._answer = seat, self.worker.ask_for_hint(match.game, match.view(seat), match.bot_seed())

    def collect(self) -> Hint | None:
        """The answer, once, when it has come. From then on the game counts as assisted. Raises BotFailure."""
        if self._answer is None or not self._answer.done():
            return None
        answer, self._answer = self._answer, None
        self.hint = answer.result()
        if self.hint.actions:
            self.session.count_as_assisted()
        return self.hint

    def follow(self, step: Step) -> None:
        if self.seat not in self.session.match.to_act():
            self.drop()
        elif step.seat == self.seat:
            left = left_after(self.hint.actions, str(step.action), step.unasked) if self.hint else None
            if self.hint and left:
                self.hint = replace(self.hint, actions=left)
            else:
                self.drop()

    def drop(self) -> None:
        if self._answer:
            self._answer.cancel()
        self.seat = self.hint = self._answer = None

"""When the computer thinks, when it moves, and what happens if it cannot."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

from tabletop.core.errors import IllegalAction
from tabletop.core.game import View
from tabletop.session.bot_worker import BotFailure, BotWorker
from tabletop.session.match_session import MatchSession


@dataclass(frozen=True)
class _Thought:
    seat: int
    answer: Future[str]
    changes: int
    """`MatchSession.changes` when the bot was asked, to tell a stale answer."""
    orders: dict[int, str]


class ComputerSeats:
    def __init__(
        self,
        session: MatchSession,
        worker: BotWorker,
        on_stuck: Callable[[int, str], object],
        briefed: Callable[[View], View] = lambda view: view,
    ) -> None:
        """A seat that it cannot play goes to a person, and `on_stuck` is told which and why.

        `briefed` adds to a computer seat's view whatever the people at the table have told it.
        """
        self.session, self.worker, self.on_stuck, self.briefed = session, worker, on_stuck, briefed
        self._thought: _Thought | None = None
        self._asleep = {seat.bot for seat in session.match.seating.seats if seat.bot}
        self._has_been_called = False

    def play(self, may_move: bool) -> bool:
        """Called every frame. It thinks at any time, and moves when it may. Says whether a move is on its way."""
        # Starting a process takes a core for a while, so it waits until the table has been drawn.
        while self._has_been_called and self._asleep:
            self.worker.wake(self.session.match.game, self._asleep.pop())
        self._has_been_called = True
        if self._thought and self._is_stale(self._thought):
            self._thought.answer.cancel()
            self._thought = None
        self._thought = self._thought or self._begin_thinking()
        if self._thought is None or not may_move:
            return False
        # A move would otherwise hold up the frame until the last one is on the disk.
        is_saving = self.session.autosave is not None and self.session.autosave.is_busy
        if self._thought.answer.done() and not is_saving:
            self._move(self._thought)
        return True

    def _is_stale(self, thought: _Thought) -> bool:
        session = self.session
        is_left_to_people = session.match.game.cooperative and bool(session.people_to_act())
        return is_left_to_people or (thought.changes, thought.orders) != (session.changes, session.orders())

    def _begin_thinking(self) -> _Thought | None:
        match, people = self.session.match, self.session.people_to_act()
        computers = [(seat, level) for seat in match.to_act() if (level := match.seating.seats[seat].bot)]
        # Among friends, a decision that is open to a person is theirs to make.
        if not computers or (people and match.game.cooperative):
            return None
        seat, level = computers[match.played() % len(computers)]
        answer = self.worker.ask(match.game, level, self.briefed(match.view(seat)), match.bot_seed())
        return _Thought(seat, answer, self.session.changes, self.session.orders())

    def _move(self, thought: _Thought) -> None:
        try:
            self.session.act(thought.seat, thought.answer.result())
        except (BotFailure, IllegalAction) as trouble:
            self.session.hand_over(thought.seat, None)
            self.on_stuck(thought.seat, str(trouble))

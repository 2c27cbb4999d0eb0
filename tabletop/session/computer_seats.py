"""When the computer thinks, when it moves, and what happens if it cannot."""

from __future__ import annotations

from concurrent.futures import Future
from typing import TYPE_CHECKING

from tabletop.app.at_table.menu import COMPUTER
from tabletop.core.i18n import _
from tabletop.session.bot_worker import BotFailure
from tabletop.ui.screen import Notice

if TYPE_CHECKING:
    from tabletop.app.at_table.table_host import TableHost


class ComputerSeats:
    def __init__(self, host: TableHost) -> None:
        self.host = host
        self._thought: tuple[int, Future[str]] | None = None
        self._asleep = {seat.bot for seat in host.match.seating.seats if seat.bot}
        self._is_drawn = False

    def play(self) -> bool:
        """It thinks while the table is busy, and moves once the table is done. Says whether a move is on its way."""
        app, match, table = self.host.app, self.host.match, self.host.table
        # Starting a process takes a core for a while, so it waits until the table has been drawn.
        while self._is_drawn and self._asleep:
            app.bot_worker.wake(match.game, self._asleep.pop())
        self._is_drawn = True
        if self._thought is None:
            if (seat := self._seat_to_act()) is None:
                return False
            level, view = match.seating.seats[seat].bot or COMPUTER, table.briefed(match.view(seat))
            self._thought = seat, app.bot_worker.ask(match.game, level, view, match.bot_seed())
        if table.busy or app.window.top is not table:
            return False
        seat, answer = self._thought
        if answer.done():
            try:
                trouble = self.host.act(seat, answer.result())
            except BotFailure as failure:
                trouble = str(failure)
            if trouble:
                self._give_up(seat, trouble)
        return True

    def forget(self) -> None:
        """The position has changed, so any thought was about another."""
        if self._thought:
            self._thought[1].cancel()
            self._thought = None

    def _seat_to_act(self) -> int | None:
        match, people = self.host.match, self.host.people_to_act()
        computers = [seat for seat in match.to_act() if seat not in people]
        # Among friends, a decision that is open to a person is theirs to make.
        if not computers or (people and match.game.cooperative):
            return None
        return computers[match.played() % len(computers)]

    def _give_up(self, seat: int, trouble: str) -> None:
        self.host.hand_over(seat, None)
        message = _("It could not play {role} ({trouble}). Play this turn yourself; the menu can give the seat back.")
        message = message.format(role=self.host.seats[seat].role, trouble=trouble)
        self.host.app.window.open(Notice(_("The computer is stuck"), message))

"""Handing the screen round, for the private look that each person without a phone gets in a round."""

from collections.abc import Iterable
from functools import partial

from tabletop.hasha.rules.player_view import Stage
from tabletop.hasha.view import private_pages
from tabletop.hasha.view.decision_input import DecisionInput


class Looks:
    def __init__(self, decisions: DecisionInput) -> None:
        self.decisions, self.table, self.host = decisions, decisions.table, decisions.host
        self._owed: set[int] = set()
        """Someone with a phone stays here, and gets the look if the phone goes."""

    def owe(self, seats: Iterable[int]) -> None:
        self._owed = set(seats)

    def follow_jump(self) -> None:
        """An undo may have gone back to a round in which they have looked."""
        self.owe(seat for seat in self._owed if not self.host.has_looked(seat))

    def offer_next(self) -> None:
        """Open the next cover, if one is owed and nothing else is on show."""
        decisions, host, table = self.decisions, self.host, self.table
        if table.busy or decisions.view.keikoku or decisions.view.stage is Stage.OVER or host.is_review:
            return
        people = decisions.people if decisions.in_company else []
        self._owed |= {seat for seat in people if host.has_phone(seat) and not host.has_looked(seat)}
        due = [seat for seat in people if seat in self._owed and not host.has_phone(seat)]
        if due and table.window.top is table:
            self.look(due[0])

    def look(self, seat: int) -> None:
        self.table.covers.open(private_pages.cover(self.decisions, seat, partial(self._pass_on, seat)))

    def _pass_on(self, seat: int) -> None:
        self._owed.discard(seat)
        self.host.note_look(seat)
        self.offer_next()

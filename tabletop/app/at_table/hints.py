"""Asking the coach what to do, and showing its answer to the one who asked."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.coach import Hint, left_after, with_reason
from tabletop.core.i18n import _
from tabletop.core.match import Step
from tabletop.session.bot_worker import BotFailure
from tabletop.table import standard_parts
from tabletop.table.private_screens import CoverScreen, WhoLooks
from tabletop.ui.brush import TOP
from tabletop.ui.screen import Notice
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Anchored, Column
from tabletop.ui.widgets.panels import Veil
from tabletop.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from tabletop.app.at_table.table_host import TableHost


class Hints:
    def __init__(self, host: TableHost) -> None:
        self.host = host
        self.seat: int | None = None
        self.hint: Hint | None = None
        """While it is on open show. It stays for as long as the player follows it."""
        self._move = ""
        self._answer: Future[Hint] | None = None

    def ask(self) -> None:
        host, window = self.host, self.host.app.window
        seats = () if host.table.busy else host.table.seats_to_hint()
        if not seats:
            window.toast(_("Ask for a hint when you have something to decide."))
        elif len(seats) == 1 or host.match.game.cooperative:
            self._ask_for(seats[0])
        else:
            window.open(WhoLooks({seat: host.seats[seat].name for seat in seats}, self._ask_for))

    def wait(self) -> bool:
        """Shows the answer once it has come. Says whether one is on its way."""
        host, answer, seat = self.host, self._answer, self.seat
        if answer is None or seat is None or not answer.done() or host.app.window.top is not host.table:
            return answer is not None
        self.drop()
        try:
            hint = answer.result()
        except BotFailure as failure:
            host.app.window.open(Notice(_("The coach is stuck"), str(failure)))
            return True
        if hint.actions:
            host.count_as_assisted()
        move = host.table.in_words(seat, hint.actions)
        if host.viewer is None and not host.match.game.cooperative:
            suggest = partial(host.table.suggest, seat)
            host.app.window.open(HintCover(host.seats[seat].name, move, hint, suggest))
        else:
            self.seat, self.hint, self._move = seat, hint, move
            host.table.suggest(seat, hint.actions)
        return True

    def follow(self, step: Step) -> None:
        if self.seat not in self.host.to_act():
            self.drop()
        elif step.seat == self.seat:
            left = left_after(self.hint.actions, step) if self.hint else None
            if self.hint and left:
                self.hint = replace(self.hint, actions=left)
                self.host.table.suggest(step.seat, left)
            else:
                self.drop()

    def drop(self) -> None:
        if self._answer:
            self._answer.cancel()
        if self.seat is not None:
            self.host.table.suggest(self.seat, ())
        self.seat = self.hint = self._answer = None

    def strip(self) -> Widget | None:
        if self.seat is None:
            return None
        words = _told(self._move, self.hint) if self.hint else Paragraph(_("The coach is thinking…"))
        return standard_parts.strip(_("Hint"), words, [Button(_("Close"), self.drop)])

    def _ask_for(self, seat: int) -> None:
        self.drop()
        match = self.host.match
        self.seat = seat
        self._answer = self.host.app.bot_worker.ask_for_hint(match.game, match.view(seat), match.bot_seed())
        self.host.table.refresh()


class HintCover(CoverScreen):
    """The cover lifts off the whole table, on which the move is drawn for as long as the hint is on show.

    That looks much like the public table, so it lasts only while a key or a button is held.
    """

    may_stay_open = False

    def __init__(self, name: str, move: str, hint: Hint, suggest: Callable[[tuple[str, ...]], object]) -> None:
        super().__init__(name, partial(_told, move, hint), None, partial(suggest, ()), lambda key: False)
        self.hint, self.suggest = hint, suggest

    def build(self) -> Widget:
        if not self.is_lifted:
            return super().build()
        warning = _("Only {name} may look. Let go, choose Done, and then play.").format(name=self.name)
        words = Column([self.page(), Label(warning, ITALIC)], 2)
        return Veil(Anchored(standard_parts.strip(_("Hint"), words, self.buttons()), TOP), 0.2)

    def refresh(self) -> None:
        super().refresh()
        self.suggest(self.hint.actions if self.is_lifted else ())
        self.window.damage(self.window.rect)


def _told(move: str, hint: Hint) -> Widget:
    return Paragraph(with_reason(move, hint.reason))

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
    from tabletop.app.at_table.table_host import Sitting


class Hints:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.seat: int | None = None
        self.hint: Hint | None = None
        """While it is on open show. It stays for as long as the player follows it."""
        self._move = ""
        self._answer: Future[Hint] | None = None

    def ask(self) -> None:
        sitting, window = self.sitting, self.sitting.app.window
        seats = () if sitting.table.busy else sitting.table.seats_to_hint()
        if not seats:
            window.toast(_("Ask for a hint when you have something to decide."))
        elif len(seats) == 1 or sitting.match.game.cooperative:
            self._ask_for(seats[0])
        else:
            window.open(WhoLooks({seat: sitting.seats[seat].name for seat in seats}, self._ask_for))

    def wait(self) -> bool:
        """Shows the answer once it has come. Says whether one is on its way."""
        sitting, answer, seat = self.sitting, self._answer, self.seat
        if answer is None or seat is None or not answer.done() or sitting.app.window.top is not sitting.table:
            return answer is not None
        self.drop()
        try:
            hint = answer.result()
        except BotFailure as failure:
            sitting.app.window.open(Notice(_("The coach is stuck"), str(failure)))
            return True
        if hint.actions:
            sitting.count_as_assisted()
        move = sitting.table.in_words(seat, hint.actions)
        if sitting.viewer is None and not sitting.match.game.cooperative:
            suggest = partial(sitting.table.suggest, seat)
            sitting.app.window.open(HintCover(sitting.seats[seat].name, move, hint, suggest))
        else:
            self.seat, self.hint, self._move = seat, hint, move
            sitting.table.suggest(seat, hint.actions)
        return True

    def follow(self, step: Step) -> None:
        if self.seat not in self.sitting.to_act():
            self.drop()
        elif step.seat == self.seat:
            left = left_after(self.hint.actions, step) if self.hint else None
            if self.hint and left:
                self.hint = replace(self.hint, actions=left)
                self.sitting.table.suggest(step.seat, left)
            else:
                self.drop()

    def drop(self) -> None:
        if self._answer:
            self._answer.cancel()
        if self.seat is not None:
            self.sitting.table.suggest(self.seat, ())
        self.seat = self.hint = self._answer = None

    def strip(self) -> Widget | None:
        if self.seat is None:
            return None
        words = _told(self._move, self.hint) if self.hint else Paragraph(_("The coach is thinking…"))
        return standard_parts.strip(_("Hint"), words, [Button(_("Close"), self.drop)])

    def _ask_for(self, seat: int) -> None:
        self.drop()
        match = self.sitting.match
        self.seat = seat
        self._answer = self.sitting.app.thinker.ask_for_hint(match.game, match.view(seat), match.bot_seed())
        self.sitting.table.refresh()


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

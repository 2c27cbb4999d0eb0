"""Showing the coach's hint to the person who asked for it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from tabletop.core.coach import Hint, with_reason
from tabletop.core.i18n import _
from tabletop.core.match import Step
from tabletop.session.bot_worker import BotFailure
from tabletop.session.hints import Hints
from tabletop.table import standard_parts
from tabletop.table.private_screens import CoverScreen, WhoLooks
from tabletop.table.table_interface import Table
from tabletop.ui.brush import TOP
from tabletop.ui.screen import Notice
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Anchored, Column
from tabletop.ui.widgets.panels import Veil
from tabletop.ui.widgets.widget import Widget


class HintDisplay:
    def __init__(self, hints: Hints, table: Table[Any]) -> None:
        self.hints, self.table, self.host = hints, table, table.host
        self._move = ""
        self._drawn_for: int | None = None

    def ask(self) -> None:
        seats = () if self.table.busy else self.table.seats_to_hint()
        if not seats:
            self.table.window.toast(_("Ask for a hint when you have something to decide."))
        elif len(seats) == 1 or self._is_cooperative:
            self._ask_for(seats[0])
        else:
            self.table.window.open(WhoLooks({seat: self.host.seats[seat].name for seat in seats}, self._ask_for))

    def wait(self) -> bool:
        """Shows the answer once it has come. Says whether one is on its way."""
        table, seat, was_awaited = self.table, self.hints.seat, self.hints.is_awaited
        if seat is None or table.window.top is not table:
            return was_awaited
        try:
            hint = self.hints.collect()
        except BotFailure as failure:
            self.drop()
            table.window.open(Notice(_("The coach is stuck"), str(failure)))
            return True
        if hint is None:
            return was_awaited
        self._move = table.in_words(seat, hint.actions)
        if self.host.viewer is None and not self._is_cooperative:
            self.drop()
            table.window.open(HintCover(self.host.seats[seat].name, self._move, hint, partial(table.suggest, seat)))
        else:
            self._draw()
        return True

    def follow(self, step: Step) -> None:
        before = self.hints.seat, self.hints.hint
        self.hints.follow(step)
        if before != (self.hints.seat, self.hints.hint):
            self._draw()

    def drop(self) -> None:
        self.hints.drop()
        self._draw()

    def strip(self) -> Widget | None:
        if self.hints.seat is None:
            return None
        words = _told(self._move, self.hints.hint) if self.hints.hint else Paragraph(_("The coach is thinking…"))
        return standard_parts.strip(_("Hint"), words, [Button(_("Close"), self.drop)])

    @property
    def _is_cooperative(self) -> bool:
        return self.hints.session.match.game.cooperative

    def _ask_for(self, seat: int) -> None:
        self.hints.ask(seat)
        self._draw()

    def _draw(self) -> None:
        seat, hint = self.hints.seat, self.hints.hint
        if seat is not None:
            self.table.suggest(seat, hint.actions if hint else ())
        elif self._drawn_for is not None:
            self.table.suggest(self._drawn_for, ())
        self._drawn_for = seat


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

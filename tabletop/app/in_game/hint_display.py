"""Showing the coach's hint to the person who asked for it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from tabletop.app.in_game.hint_slip import HintSlip
from tabletop.core.coach import Hint, with_reason
from tabletop.core.i18n import _, language
from tabletop.core.match import Step
from tabletop.session.bot_worker import BotFailure
from tabletop.session.hints import Hints
from tabletop.table import standard_parts
from tabletop.table.private_screens import CoverScreen, Looker
from tabletop.table.table_interface import Table
from tabletop.ui.brush import TOP
from tabletop.ui.screen import Notice
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Anchored, Column
from tabletop.ui.widgets.panels import Veil
from tabletop.ui.widgets.widget import Widget


class HintDisplay:
    def __init__(self, hints: Hints, table: Table[Any]) -> None:
        self.hints, self.table, self.host = hints, table, table.host
        self._move = ""
        self._drawn_for: int | None = None
        self._cover: HintCover | None = None
        self._rewording = Hints(hints.session, hints.worker)
        """Asks again for the hint under the cover, when the language changes."""

    def ask(self) -> None:
        seats = () if self.table.busy else self.table.seats_to_hint()
        here = [seat for seat in seats if not self._belongs_on_a_phone(seat)]
        if not seats:
            self.table.toast(_("Ask for a hint when you have something to decide."))
        elif not here:
            self.table.toast(_("Ask for the hint on your phone, where only you can see it."))
        elif len(here) == 1 or self._is_cooperative:
            self._ask_for(here[0])
        else:
            self.table.covers.ask_who_looks({seat: self.table.name_of(seat) for seat in here}, self._ask_for)

    def wait(self) -> bool:
        """Shows the answer once it has come. Says whether one is on its way."""
        if self._cover and self._cover.is_open and self._cover.hint_language != language():
            self._reword(self._cover)
            return True
        if self.hints.seat is not None and self.hints.language != language():
            self._ask_for(self.hints.seat)
        table, seat, was_awaited = self.table, self.hints.seat, self.hints.is_awaited
        if seat is None or table.window.top is not table:
            return was_awaited
        if self._belongs_on_a_phone(seat):  # it has come since they asked
            self.drop()
            return False
        try:
            hint = self.hints.collect()
        except BotFailure as failure:
            self.drop()
            table.window.open(Notice(_("The coach is stuck"), str(failure)))
            return True
        if hint is None:
            return was_awaited
        self._move = table.in_words(seat, hint.actions)
        if self._is_secret:
            self.drop()
            self._rewording.drop()
            self._cover = HintCover(table.looker(seat), self._move, hint, partial(table.suggest, seat))
            table.covers.open(self._cover)
        else:
            self._draw()
        return True

    def follow(self, step: Step) -> None:
        if (cover := self._cover) and cover.is_open and cover.looker.seat not in self.host.to_act():
            cover.withdraw()
        before = self.hints.seat, self.hints.hint
        self.hints.follow(step)
        if before != (self.hints.seat, self.hints.hint):
            self._draw()

    def drop(self) -> None:
        self.hints.drop()
        self._draw()

    def words(self) -> str:
        """Nothing unless a hint has been asked for."""
        if self.hints.seat is None:
            return ""
        return with_reason(self._move, self.hints.hint.reason) if self.hints.hint else _("The coach is thinking…")

    def slip_over(self, table: Widget) -> Widget | None:
        return HintSlip(table, words, self.drop) if (words := self.words()) else None

    @property
    def _is_cooperative(self) -> bool:
        return self.hints.session.match.game.cooperative

    @property
    def _is_secret(self) -> bool:
        return self.host.viewer is None and not self._is_cooperative

    def _belongs_on_a_phone(self, seat: int) -> bool:
        return self._is_secret and self.host.has_phone(seat)

    def _reword(self, cover: HintCover) -> None:
        seat = cover.looker.seat
        if not self._rewording.is_awaited or self._rewording.language != language():
            self._rewording.ask(seat)
        try:
            hint = self._rewording.collect()
        except BotFailure:
            hint = cover.hint
        if hint:
            cover.looker, cover.hint, cover.hint_language = self.table.looker(seat), hint, language()
            cover.move = self.table.in_words(seat, hint.actions)
            cover.refresh()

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

    def __init__(self, looker: Looker, move: str, hint: Hint, suggest: Callable[[tuple[str, ...]], object]) -> None:
        super().__init__(looker, lambda: Paragraph(with_reason(self.move, self.hint.reason)), None, lambda: None)
        self.move, self.hint, self.suggest, self.hint_language = move, hint, suggest, language()

    def build(self) -> Widget:
        if not self.is_lifted:
            return super().build()
        warning = _("Only {name} may look. Let go, choose Done, and then play.").format(name=self.looker.name)
        words = Column([self.page(), Label(warning, ITALIC)], 2)
        return Veil(Anchored(standard_parts.strip(_("Hint"), words, self.buttons()), TOP), 0.2)

    def withdraw(self) -> None:
        super().withdraw()
        self.suggest(())

    def refresh(self) -> None:
        super().refresh()
        self.suggest(self.hint.actions if self.is_lifted else ())
        self.window.damage(self.window.rect)

"""The dialogs of a game in progress."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from tabletop.app.seat_picker import person_or_computer
from tabletop.core.i18n import N_, Words, _, pgettext, said
from tabletop.core.seating import BotLevel
from tabletop.session.match_session import MatchSession
from tabletop.table.table_interface import Table
from tabletop.ui.screen import Confirmation, Dialog
from tabletop.ui.theme import HEADING, ITALIC, STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Flow, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget


class Menu(Dialog):
    width = 460
    is_menu = True

    def __init__(self, entries: Mapping[str, Callable[[], object]], note: Words = "", back: str = "") -> None:
        """The entries and `back` are marked with `N_`."""
        super().__init__()
        self.entries, self.note, self.back = entries, note, back or N_("Back to the game")

    def content(self) -> Widget:
        lines = [
            Button(_(self.back), self.close, primary=True, shortcut="return"),
            *(Button(_(words), self.then(command)) for words, command in self.entries.items()),
            Label(said(self.note), ITALIC, align=0.5) if self.note else None,
        ]
        return Column([Heading(_("Menu"), HEADING), Scroll(Column(lines, 12))], 18)


class Seats(Dialog):
    width = 1160

    def __init__(self, session: MatchSession, table: Table[Any]) -> None:
        super().__init__()
        self.session, self.table, self.host = session, table, table.host

    def content(self) -> Widget:
        rows = []
        for number, seat in enumerate(self.host.seats):
            who = Column(
                [
                    Label(self.table.part_of(number), STRONG),
                    Label(seat.name, ITALIC) if seat.name != seat.role else None,
                ],
                0,
            )
            kind = person_or_computer(self.session.match.seating.seats[number].bot, partial(self._hand_over, number))
            rows.append(Plate(Row([Box(who, 400, growth=0.6), kind]), padding=(16, 10)))
        return self.form(_("Seats"), Column(rows), [self.close_button()])

    def _hand_over(self, number: int, bot: BotLevel | None) -> None:
        def hand_over() -> None:
            self.session.hand_over(number, bot)
            self.refresh()

        def warning() -> str:
            message = _("Only {name} will be left, so their secrets will show on the table. Everyone else, look away.")
            return message.format(name=self.table.name_of(staying[0]))

        match = self.session.match
        staying = [seat for seat in match.seating.people() if seat != number]
        if bot and len(staying) == 1 and self.host.viewer is None and not match.game.cooperative:
            self.window.open(
                Confirmation(
                    lambda: _("One person is left"), warning, lambda: pgettext("secrets", "Show them"), hand_over
                )
            )
        else:
            hand_over()


class LogBook(Dialog):
    width = 900
    paper = True

    def __init__(self, log: Callable[[], Sequence[str]]) -> None:
        super().__init__()
        self.log = log

    def content(self) -> Widget:
        page = Scroll(Paragraph("\n\n".join(self.log()) or _("Nothing has happened yet.")), stick_to_end=True)
        return Column([Heading(_("The log"), HEADING), page, Flow([self.close_button()], align=0.5)], 18)

"""The dialogs of a game in progress."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.i18n import _
from tabletop.core.seating import BotLevel
from tabletop.ui.screen import Confirmation, Dialog
from tabletop.ui.theme import HEADING, ITALIC, STRONG
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import Heading, Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Flow, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from tabletop.app.at_table.table_host import TableHost

COMPUTER: BotLevel = "normal"
LEVELS: dict[BotLevel, str] = {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}


def person_or_computer(bot: BotLevel | None, on_pick: Callable[[BotLevel | None], object]) -> Widget:
    kinds = [(False, _("Person")), (True, _("Computer"))]
    who = PickOne(kinds, bot is not None, lambda computer: on_pick((bot or COMPUTER) if computer else None))
    levels: list[tuple[BotLevel | None, str]] = list(LEVELS.items())
    # It keeps its width without the levels, so that nothing shifts under the pointer.
    return Box(Flow([who, PickOne(levels, bot, on_pick) if bot else None], 18), 620, growth=0.2)


class Menu(Dialog):
    width = 460

    def __init__(self, host: TableHost) -> None:
        super().__init__()
        self.host = host

    def content(self) -> Widget:
        host, app = self.host, self.host.app
        entries = [
            Button(_("Back to the game"), self.close, primary=True, shortcut="return"),
            Button(_("Seats"), self.then(lambda: self.window.open(Seats(host)))) if host.path else None,
            Button(_("Settings"), self.then(app.open_settings)),
            Button(_("Keys (F3)"), self.then(app.list_keys)),
            Button(_("The log"), self.then(host.open_log)),
            Button(_("Review"), self.then(host.open_review)) if host.has_hints else None,
            Button(_("Leave the table"), self.then(host.leave)),
            Button(_("Quit"), self.then(app.quit)),
            Label(host.unsaved or _("The game is saved after every move."), ITALIC, align=0.5) if host.path else None,
        ]
        return Column([Heading(_("Menu"), HEADING), Scroll(Column(entries, 12))], 18)


class Seats(Dialog):
    width = 1160

    def __init__(self, host: TableHost) -> None:
        super().__init__()
        self.host = host

    def content(self) -> Widget:
        rows = []
        for number, seat in enumerate(self.host.seats):
            who = Column(
                [
                    Label(self.host.table.part_of(number), STRONG),
                    Label(seat.name, ITALIC) if seat.name != seat.role else None,
                ],
                0,
            )
            kind = person_or_computer(self.host.match.seating.seats[number].bot, partial(self._hand_over, number))
            rows.append(Plate(Row([Box(who, 400, growth=0.6), kind]), padding=(16, 10)))
        return self.form(_("Seats"), Column(rows), [self.close_button()])

    def _hand_over(self, number: int, bot: BotLevel | None) -> None:
        def hand_over() -> None:
            self.host.hand_over(number, bot)
            self.refresh()

        match = self.host.match
        staying = [seat for seat in match.seating.people() if seat != number]
        if bot and len(staying) == 1 and self.host.viewer is None and not match.game.cooperative:
            message = _("Only {name} will be left, so their secrets will show on the table. Everyone else, look away.")
            message = message.format(name=self.host.seats[staying[0]].name)
            self.window.open(Confirmation(_("One person is left"), message, _("Show them"), hand_over))
        else:
            hand_over()


class LogBook(Dialog):
    width = 900
    paper = True

    def __init__(self, lines: Sequence[str]) -> None:
        super().__init__()
        self.text = "\n\n".join(lines) or _("Nothing has happened yet.")

    def content(self) -> Widget:
        page = Scroll(Paragraph(self.text), stick_to_end=True)
        return Column([Heading(_("The log"), HEADING), page, Flow([self.close_button()], align=0.5)], 18)

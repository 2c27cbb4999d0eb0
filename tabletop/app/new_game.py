"""Choosing a game, its options and who sits where."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from tabletop.app.menu import COMPUTER, person_or_computer
from tabletop.core.company import Seat
from tabletop.core.game import Game, Option
from tabletop.core.words import _
from tabletop.ui.controls import Button, PickOne
from tabletop.ui.field import TextField
from tabletop.ui.labels import Label, Paragraph
from tabletop.ui.layout import Box, Column, Row
from tabletop.ui.panels import Plate
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, ITALIC, STRONG
from tabletop.ui.widget import Widget

if TYPE_CHECKING:
    from tabletop.app.app import App


def section(title: str, *parts: Widget | None) -> Widget:
    return Column([Label(title, CAPITALS), *parts], 8)


class NewGame(Dialog):
    """It opens ready to start: one person, with the computer in as few other seats as the game allows."""

    width = 880

    def __init__(self, app: App, game: Game, on_pick: Callable[[Game], object]) -> None:
        super().__init__()
        self.app, self.on_pick = app, on_pick
        self._set_out(game)

    def content(self) -> Widget:
        games = [(game, game.title) for game in self.app.games.values()]
        counts = [(count, str(count)) for count in self.game.players]
        roles = self.game.rules().roles(self._options())
        body = [
            section(_("Game"), PickOne(games, self.game, self._pick_game), Paragraph(self.game.blurb, ITALIC))
            if len(games) > 1
            else None,
            *(self._option(option) for option in self.offer),
            section(
                _("Seats"),
                PickOne(counts, self.players, self._pick_players) if len(counts) > 1 else None,
                *(self._seat(number, roles[number]) for number in range(self.players)),
            ),
        ]
        buttons = [
            Button(_("Cancel"), self.close),
            Button(_("Start the game"), self._start, primary=True, shortcut="return"),
        ]
        return self.form(self.game.title if len(games) == 1 else _("New game"), Column(body, 22), buttons)

    def _option(self, option: Option) -> Widget:
        chosen = self.chosen[option.key]
        blurb = next(pick.blurb for pick in option.picks if pick.value == chosen)
        picks = PickOne([(pick.value, pick.title) for pick in option.picks], chosen, partial(self._pick, option.key))
        return section(option.title, picks, Paragraph(blurb, ITALIC) if blurb else None)

    def _seat(self, number: int, role: str) -> Widget:
        seat = self.seats[number]
        name = TextField(seat.name, partial(self._name, number), _("Name"), key=("name", number), weight=1)
        who = person_or_computer(seat.bot is not None, partial(self._seat_computer, number))
        return Plate(Row([Box(Label(role, STRONG), 170, growth=0.7), name, who], 14), padding=(16, 8))

    def _options(self) -> dict[str, Any]:
        return self.chosen | ({"players": self.players} if len(self.game.players) > 1 else {})

    def _set_out(self, game: Game) -> None:
        self.offer = [option for option in game.rules().offer() if option.picks]
        self.game, self.players = game, game.players[0]
        self.chosen = {option.key: option.picks[0].value for option in self.offer}
        self.seats = [Seat(bot=COMPUTER if number else None) for number in range(game.players[-1])]
        self.refresh()

    def _pick_game(self, game: Game) -> None:
        with self.app.attempt(_("A game cannot be set up")):
            self._set_out(game)
            self.on_pick(game)

    def _pick(self, key: str, value: Any) -> None:
        self.chosen[key] = value
        self.refresh()

    def _pick_players(self, count: int) -> None:
        self.players = count
        self.refresh()

    def _name(self, number: int, name: str) -> None:
        self.seats[number] = replace(self.seats[number], name=name)

    def _seat_computer(self, number: int, computer: bool) -> None:
        self.seats[number] = replace(self.seats[number], bot=COMPUTER if computer else None)
        self.refresh()

    def _start(self) -> None:
        seats = [replace(seat, name=seat.name.strip()) for seat in self.seats[: self.players]]
        self.app.start(self.game, self._options(), seats)

"""Choosing a game, its options and who sits where."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from tabletop.app.error_guard import Attempt
from tabletop.app.seat_picker import COMPUTER, person_or_computer
from tabletop.core.game import Option, Options
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.core.seating import BotLevel, Seat
from tabletop.ui.brush import TOP
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, ITALIC, SMALL, STRONG
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Flow, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.widget import Widget

SHORT = 60
"""The most letters that the picks of a short option have between them."""


def section(title: str, *parts: Widget | None) -> Widget:
    return Column([Label(title, CAPITALS), *parts], 8)


def pick_one(option: Option, chosen: Any, on_pick: Callable[[Any], object]) -> Widget:
    """An option's picks, under their groups' headings if they have any, and the blurb of the chosen one."""
    parts: list[Widget] = []
    for group in dict.fromkeys(pick.group for pick in option.picks):
        picks = [pick for pick in option.picks if pick.group == group]
        buttons = PickOne([(pick.value, pick.title) for pick in picks], chosen, on_pick)
        blurb = next((Paragraph(pick.blurb, ITALIC) for pick in picks if pick.value == chosen and pick.blurb), None)
        part = Column([Label(group, STRONG) if group else None, buttons, blurb], 8)
        parts.append(Plate(part, padding=(16, 10)) if group else part)
    return section(option.title, *parts, Label(option.note, SMALL, shorten=True) if option.note else None)


def pick_each(offer: Sequence[Option], chosen: Options, on_pick: Callable[[str, Any], object]) -> Iterator[Widget]:
    """Short options share a line, so that the seats stay in sight."""
    for is_short, run in groupby(offer, lambda option: sum(len(pick.title) for pick in option.picks) <= SHORT):
        options = list(run)
        if not is_short or len(options) == 1:
            yield from (pick_one(one, chosen[one.key], partial(on_pick, one.key)) for one in options)
            continue
        line, blurbs = [], []
        for option in options:
            titles = [(pick.value, pick.title) for pick in option.picks]
            line.append(section(option.title, PickOne(titles, chosen[option.key], partial(on_pick, option.key))))
            blurbs += [pick.blurb for pick in option.picks if pick.value == chosen[option.key] and pick.blurb]
        yield Column([Flow(line, 40), *(Paragraph(blurb, ITALIC) for blurb in blurbs)], 8)


def seat_row(role: str, seats: list[Seat], number: int, on_change: Callable[[], object]) -> Widget:
    """Edits one of `seats` in place."""

    def name(typed: str) -> None:
        before = seats[number]
        seats[number] = replace(before, name=typed)
        if before.bot and not before.name:  # whoever types a name is most likely seating a friend
            seat_computer(None)

    def seat_computer(bot: BotLevel | None) -> None:
        seats[number] = replace(seats[number], bot=bot)
        on_change()

    field = TextField(seats[number].name, name, _("Name"), key=("name", number), weight=1)
    who = person_or_computer(seats[number].bot, seat_computer)
    return Row([Box(Label(role, STRONG), 170, growth=0.7), field, who], 14)


def usual_seats(game: Game) -> list[Seat]:
    return [Seat(bot=COMPUTER if number else None) for number in range(game.players[-1])]


def trimmed(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(replace(seat, name=seat.name.strip()) for seat in seats)


class Picks(Dialog):
    """One seat's choice among an option's picks."""

    width = 820

    def __init__(self, option: Option, chosen: Any, on_pick: Callable[[Any], object]) -> None:
        super().__init__()
        self.option, self.chosen, self.on_pick = option, chosen, on_pick

    def content(self) -> Widget:
        rows = []
        for pick in self.option.picks:
            button = Button(
                pick.title, self.then(partial(self.on_pick, pick.value)), selected=pick.value == self.chosen
            )
            rows.append(Row([Box(button, 210), Paragraph(pick.blurb, ITALIC, weight=1)], 18))
        return self.form(self.option.title, Column(rows, 12), [Button(_("Cancel"), self.close)])


class NewGame(Dialog):
    """The dialog opens ready to start: with the last game's seats, or else one person and the computer."""

    width = 1280
    anchor = TOP

    def __init__(
        self,
        games: Sequence[Game],
        game: Game,
        last_seats: Sequence[Seat],
        start: Callable[[Game, Options, Sequence[Seat]], object],
        on_pick: Callable[[Game], object],
        attempt: Attempt,
    ) -> None:
        super().__init__()
        self.games, self.start, self.on_pick, self.attempt = games, start, on_pick, attempt
        self._set_out(game, last_seats)

    def content(self) -> Widget:
        games = [(game, game.title) for game in self.games]
        counts = [(count, str(count)) for count in self.game.players]
        roles = self.game.rules().roles(self._options())
        body = [
            section(_("Game"), PickOne(games, self.game, self._pick_game), Paragraph(self.game.blurb, ITALIC))
            if len(games) > 1
            else None,
            *pick_each([option for option in self._offered() if option.choose == "one"], self.chosen, self._pick),
            section(
                _("Seats"),
                PickOne(counts, self.players, self._pick_players) if len(counts) > 1 else None,
                *(self._seat(number, roles[number]) for number in range(self.players)),
            ),
            *(self._switches(option) for option in self.offer if option.choose == "any"),
        ]
        buttons = [
            Button(_("Cancel"), self.close),
            Button(_("Start the game"), self._start, primary=True, shortcut="return"),
        ]
        return self.form(self.game.title if len(games) == 1 else _("New game"), Column(body, 22), buttons)

    def _seat(self, number: int, role: str) -> Widget:
        row = seat_row(role, self.seats, number, self.refresh)
        own = [self._own_pick(option, number) for option in self.offer if option.choose == "each seat"]
        return Plate(Column([row, Flow(own, 8) if own else None], 6), padding=(16, 8), key=("seat", number))

    def _own_pick(self, option: Option, number: int) -> Widget:
        chosen = self.chosen[option.key]

        def pick(value: Any) -> None:
            # Whoever had it before gets the default.
            others = [option.picks[0].value if other == value else other for other in chosen]
            self._pick(option.key, [*others[:number], value, *others[number + 1 :]])

        title = next(pick.title for pick in option.picks if pick.value == chosen[number])
        opened = partial(self.window.open, Picks(option, chosen[number], pick))
        return Button(title, opened, weight=1, key=(option.key, number), tooltip=option.title)

    def _switches(self, option: Option) -> Widget:
        chosen, every = self.chosen[option.key], [pick.value for pick in option.picks]
        buttons = [
            Button(
                pick.title,
                partial(self._pick, option.key, [one for one in every if (one in chosen) != (one == pick.value)]),
                selected=pick.value in chosen,
                tooltip=pick.blurb,
            )
            for pick in option.picks
        ]
        all_on = chosen == every
        buttons.append(Button(_("All"), partial(self._pick, option.key, [] if all_on else every), selected=all_on))
        blurbs = " ".join(pick.blurb for pick in option.picks if pick.value in chosen)
        return section(option.title, Flow(buttons, 8), Paragraph(blurbs, ITALIC) if blurbs else None)

    def _offered(self) -> list[Option]:
        return [option for option in self.offer if option.is_offered_with(self.chosen)]

    def _options(self) -> dict[str, Any]:
        seated = {one.key: self.chosen[one.key][: self.players] for one in self.offer if one.choose == "each seat"}
        return (
            {option.key: self.chosen[option.key] for option in self._offered()}
            | seated
            | ({"players": self.players} if len(self.game.players) > 1 else {})
        )

    def _set_out(self, game: Game, seated: Sequence[Seat]) -> None:
        self.offer = [option for option in game.rules().offer() if option.picks]
        self.game, self.players = game, max(game.players[0], min(len(seated), game.players[-1]))
        self.chosen: dict[str, Any] = {}
        for option in self.offer:
            first = option.picks[0].value
            self.chosen[option.key] = {"one": first, "each seat": [first] * game.players[-1], "any": []}[option.choose]
        self.seats = [*seated, *usual_seats(game)[len(seated) :]]
        self.refresh()

    def _pick_game(self, game: Game) -> None:
        with self.attempt(_("A game cannot be set up")):
            self._set_out(game, [seat for seat in self.seats[: self.players] if seat.bot is None])
            self.on_pick(game)

    def _pick(self, key: str, value: Any) -> None:
        self.chosen[key] = value
        self.refresh()

    def _pick_players(self, count: int) -> None:
        self.players = count
        self.lay_out()
        if last := self.find(("seat", count - 1)):
            self.bring_into_sight(last)

    def _start(self) -> None:
        self.start(self.game, self._options(), trimmed(self.seats[: self.players]))

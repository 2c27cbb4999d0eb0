"""What the lobby and a band's setting out share: the options beside a row of seats, which phones may take."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from tabletop.app import game_loader
from tabletop.app.lobby import option_rows
from tabletop.app.lobby.choices import Choices
from tabletop.app.lobby.galleries import Gallery, WhoSitsHere
from tabletop.app.lobby.seat_card import SeatCard, SeatCommands, empty_seat
from tabletop.app.people.emblems import GUEST, emblem_of, medal
from tabletop.app.people.people_list import OnRename
from tabletop.app.people.tonight import score_line
from tabletop.app.phones.desk import PhoneDesk
from tabletop.core.game import Option, Pick
from tabletop.core.game_entry import Game
from tabletop.core.i18n import Words, _, said
from tabletop.core.seating import BotLevel, Seat
from tabletop.session.people import scores
from tabletop.session.people.people_store import PeopleStore
from tabletop.session.people.roster import Person
from tabletop.ui import pictures, skin
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, HEADING, ITALIC, STRONG, TITLE
from tabletop.ui.widgets.card_grid import CardGrid
from tabletop.ui.widgets.choice_cards import ChoiceCard
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import Heading, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Part, Row, Spacer
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

SIDE, CARD = 440, 330
"""The widths of the options, and of a seat where there is room."""
TALL_CARDS = 5
"""So many fit in one row. More seats get short cards, in two rows."""


@dataclass(frozen=True, kw_only=True)
class LobbyServices:
    people: PeopleStore
    phones: PhoneDesk
    open_people: Callable[[OnRename], object]


class SeatsScreen(Dialog):
    """Write `side` and `start`, and give `choices` a fresh offer when the language changes."""

    def __init__(self, services: LobbyServices, choices: Choices, title: Words, start_words: Words) -> None:
        super().__init__()
        self.services, self.people, self.phones = services, services.people, services.phones
        self.choices, self.title, self.start_words = choices, title, start_words
        self.width = SIDE + 110 + CARD * max(3, choices.game.players[-1])
        self._palette = game_loader.screens(choices.game).table.palette
        self._is_followed, self._readings = False, self.people.readings
        self._seat_commands = SeatCommands(
            type_name=self._type_name,
            give_to=self._give_to,
            ask_who=self._ask_who,
            take=self._take,
            open_gallery=self._open_seat_gallery,
            choose=self.choose,
        )
        choices.seats = self.people.roster.with_new_names(choices.seats)

    def side(self) -> Sequence[Widget | None]:
        """What stands beside the seats."""
        raise NotImplementedError

    def start(self) -> None:
        raise NotImplementedError

    # What phones may ask

    @property
    def game(self) -> Game:
        return self.choices.game

    def seats_on_offer(self) -> Sequence[tuple[Seat, str]]:
        return list(zip(self.choices.seated(), self._roles(), strict=False))

    def seat_person(self, number: int, name: str) -> None:
        """A phone has taken the seat. An empty name leaves a person's name as it is."""
        seat, known = self.choices.seats[number], self.people.roster.called(name)
        name = known.name if known else name.strip() or ("" if seat.bot else seat.name)
        # Someone who sat elsewhere has moved. A namesake on another phone keeps their seat, and the start is refused.
        if (before := self.choices.seat_of(name)) is not None and self.phones.has_phone(before):
            self.choices.seats[number] = Seat(name)
        else:
            self.choices.seat_person(number, name)
        self.refresh()

    # The life of the screen

    def tick(self, seconds: float) -> bool:
        # Here, because the screen is closed for a progress bar and opened again if that is cancelled.
        if not self._is_followed:
            self._is_followed = True
            self.phones.follow_lobby(self)
            self._read_pictures_ahead()
        if self._readings != self.people.readings:
            self._readings = self.people.readings
            self.refresh()
        return super().tick(seconds)

    def closed(self) -> None:
        if self._is_followed:
            self._is_followed = False
            self.phones.follow_lobby(None)

    def _read_pictures_ahead(self) -> None:
        for option in self.choices.offered("one"):
            for picture in {pick.picture for pick in option.picks if pick.picture}:
                pictures.start_reading(picture)
        skin.start_making_wood(self.window.rect.size, self._palette.wood)
        if start_reading := game_loader.screens(self.game).start_reading:
            start_reading()

    # Building

    @property
    def is_one_column(self) -> bool:
        return self.room[0] < 1200

    def whole(self) -> Widget:
        self.palette = self._palette
        return super().whole()

    def content(self) -> Widget:
        side, invitation = Column(self.side(), 18), self.phones.invitation()
        code = Anchored(invitation) if invitation else None
        # Large text makes the seats scroll, and the people must not end up out of sight beneath them.
        people, cards = self._people(), self._seats()
        seats = [*((people, cards) if self.cramped else (cards, people)), score_line(self.people)]
        if self.is_one_column:
            beside = Row([Box(side, weight=1), code], 24, 0)
            body: Widget = Scroll(Pad(Column([*seats, beside], 20), 4), key="all", weight=1)
        else:
            left = Column([Scroll(Pad(side, 4), key="side", weight=1), code])
            right = Scroll(Pad(Column(seats, 12), 4), key="seats", weight=1)
            body = Row([Box(left, SIDE, growth=0.3), right], 22, None, weight=1)
        buttons = [
            Button(_("Cancel"), self.close),
            Button(_("People"), partial(self.services.open_people, self.choices.rename)),
            Button(_("Phones"), self.phones.open_dialog),
            Spacer(),
            Button(
                said(self.start_words), self.start, primary=True, shortcut="return", disabled=self.choices.problem()
            ),
        ]
        title = Heading(said(self.title), HEADING if self.cramped else TITLE)
        return Box(Column([title, body, Row(buttons)], 12), height=984, growth=0, exact=True)

    def option_rows(self) -> list[Widget]:
        """The options that belong to no seat."""
        return [self._option_row(option) for option in self.choices.offered("one", "any")]

    def _option_row(self, option: Option) -> Widget:
        chosen, choose = self.choices.chosen[option.key], partial(self.choose, option.key)
        # Large text and the code for phones would push the next option out of sight.
        is_tight = self.cramped and not self.is_one_column and self.phones.house is not None

        def open_gallery() -> None:
            self.window.open(Gallery(partial(self.choices.option, option.key), chosen, lambda pick: choose(pick.value)))

        def build() -> Widget:
            if option.choose == "any":
                return option_rows.switches(option, chosen, choose)
            if option.default.picture:
                return option_rows.pictured(option, option.pick_of(chosen), open_gallery, is_tight)
            return option_rows.pick_one(option, chosen, choose)

        return Part(build, (option, chosen, is_tight), key=("option", option.key))

    def _seats(self) -> Widget:
        choices, counts = self.choices, self.game.players
        count = PickOne([(count, str(count)) for count in counts], choices.players, self._choose_players)
        cards = [card.part() for card in self._cards()]
        shown = counts[-1] if self._has_short_cards else min(counts[-1], TALL_CARDS)
        empty = range(choices.players, 0 if self.cramped else shown)
        cards += [empty_seat(number, partial(self._choose_players, choices.players + 1)) for number in empty]
        heading = Flow([Label(_("Players"), CAPITALS), count], 16) if len(counts) > 1 else None
        narrowest = 300 if self._has_short_cards else 232
        return Column([heading, CardGrid(cards, narrowest, len(cards), growth=0.6, weight=1)], 10, weight=1)

    @property
    def _has_short_cards(self) -> bool:
        return self.choices.players > TALL_CARDS

    def _cards(self) -> list[SeatCard]:
        choices, roster = self.choices, self.people.roster
        cards: list[SeatCard] = []
        for number, role in enumerate(self._roles()[: choices.players]):
            seat = choices.seats[number]
            person = None if seat.bot else roster.called(seat.name)
            if seat.bot or person:
                emblem = emblem_of(person)
            else:  # the one that they will be given
                new = [card.emblem for card in cards if not roster.called(card.seat.name)]
                emblem = roster.spare_emblem(new) if seat.name.strip() else GUEST
            card = SeatCard(
                commands=self._seat_commands,
                number=number,
                seat=seat,
                role=role,
                emblem=emblem,
                record=self._record_of(person),
                has_phone=self.phones.has_phone(number),
                is_short=self._has_short_cards,
                taken=tuple((option, choices.pick_at(option, number)) for option in choices.offered("each seat")),
                roles_on_offer=tuple((one, choices.chosen[one.key] == number) for one in choices.offered("a seat")),
            )
            cards.append(card)
        return cards

    def _record_of(self, person: Person | None) -> str:
        games = (past for past in self.people.past if past.game == self.game.id)
        won, played = scores.won_and_played(games, person.id) if person else (0, 0)
        return _("{won} won of {played}").format(won=won, played=played) if played else ""

    def _people(self) -> Widget:
        people = [self._person(person) for person in self.people.roster.listed()]
        hint = Label(_("Type a name on a seat. Next time, that person is one click away."), ITALIC)
        return Flow([Label(_("Who plays?"), CAPITALS), *(people or [hint])], 10)

    def _person(self, person: Person) -> Widget:
        name = Label(person.name, STRONG)
        face = Row([Picture(medal(emblem_of(person)), 36, 0.6), name], 8)
        is_seated = self.choices.seat_of(person.name) is not None
        toggle = partial(self._seat_or_unseat, person)
        return ChoiceCard(face, toggle, selected=is_seated, padding=(12, 7), key=("person", person.id))

    def _roles(self) -> Sequence[str]:
        return self.game.rules().roles(self.choices.options())

    # Choosing

    def choose(self, key: str, value: Any) -> None:
        self._changed(self.choices.choose(key, value))

    def _changed(self, news: str | None = None) -> None:
        if news:
            self.window.toast(news)
        self.refresh()

    def _choose_players(self, count: int) -> None:
        self._changed(self.choices.choose_players(count))
        self.lay_out()
        if last := self.find(("seat", self.choices.players - 1)):
            self.bring_into_sight(last)

    def _take(self, number: int, option: Option, pick: Pick) -> None:
        self._changed(self.choices.take(option, number, pick))

    def _open_seat_gallery(self, number: int, option: Option) -> None:
        def note_on(pick: Pick) -> str:
            if self.choices.why_not(option, number, pick):
                return _("Makes a banned pair")
            if expansion := self.choices.added_by(pick):
                return _("Adds {choice}").format(choice=expansion.title)
            holder = self.choices.holder(option, pick)
            return "" if holder in (None, number) else _("Swap with seat {n}").format(n=(holder or 0) + 1)

        current, chosen = partial(self.choices.option, option.key), self.choices.pick_at(option, number).value
        self.window.open(Gallery(current, chosen, partial(self._take, number, option), note_on))

    def _type_name(self, number: int, name: str) -> None:
        self.choices.type_name(number, name)
        self.refresh()

    def _give_to(self, number: int, bot: BotLevel | None) -> None:
        # The computer may have a name, but not that of someone who plays here.
        self.choices.give_to(number, bot, not (bot and self.people.roster.called(self.choices.seats[number].name)))
        self.refresh()

    def _ask_who(self, number: int) -> None:
        def seat(name: str) -> None:
            self.choices.seat_person(number, name)
            self.refresh()

        self.window.open(WhoSitsHere(self.people.roster, self.choices.seats[number].name, seat))

    def _seat_or_unseat(self, person: Person) -> None:
        if (number := self.choices.seat_of(person.name)) is not None:
            self.choices.stand_up(number)
        elif (number := self.choices.free_seat()) is not None:
            self._changed(self.choices.seat_person(number, person.name))
        else:
            self.window.toast(_("Every seat is taken. Click someone who has one, to free it."))
        self.refresh()

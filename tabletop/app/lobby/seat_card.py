"""One seat of a lobby: what it plays, and who plays it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tabletop.app.lobby.galleries import BLURB, NAME
from tabletop.app.lobby.pictures import PLAIN, Portrait, WidePicture, is_wide
from tabletop.app.people.emblems import GUEST, colour_of, medal
from tabletop.app.seat_picker import COMPUTER, level_titles
from tabletop.core.game import Option, Pick
from tabletop.core.i18n import _
from tabletop.core.seating import BotLevel, Seat
from tabletop.ui.pictures import Size
from tabletop.ui.text import typesetting
from tabletop.ui.theme import CAPITALS, ITALIC, SMALL, STRONG
from tabletop.ui.widgets.card_grid import CardGrid
from tabletop.ui.widgets.choice_cards import ChoiceCard, SmallButton
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import FittedLabel, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Part, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.widget import Widget

PORTRAIT = 120
"""Its least height. It takes whatever room the card has to spare."""


@dataclass(eq=False, repr=False)
class _Blurb(Label):
    """As tall as any that could take its place, so that the cards line up and nothing moves under the pointer."""

    others: Sequence[str] = ()

    def measure(self, width: int) -> Size:
        font = typesetting.font_of(self.style, self.theme)
        return width, font.height * max(len(typesetting.wrap(words, font, width)) for words in self.others)


@dataclass(frozen=True, kw_only=True)
class SeatCommands:
    """Each is given the seat's number first, apart from `choose`."""

    type_name: Callable[[int, str], object]
    give_to: Callable[[int, BotLevel | None], object]
    ask_who: Callable[[int], object]
    take: Callable[[int, Option, Pick], object]
    open_gallery: Callable[[int, Option], object]
    choose: Callable[[str, int], object]


@dataclass(frozen=True, kw_only=True)
class SeatCard:
    """All that a card shows, so that it is rebuilt only when this changes."""

    commands: SeatCommands
    number: int
    seat: Seat
    role: str
    emblem: str
    record: str
    has_phone: bool
    is_short: bool
    """The portrait stands beside the picks' names, and their blurbs are left to tooltips."""
    taken: tuple[tuple[Option, Pick], ...]
    roles_on_offer: tuple[tuple[Option, bool], ...]
    """The options that one seat has, and whether it is this one."""

    def part(self) -> Widget:
        return Part(self._build, self, key=("seat", self.number))

    def _build(self) -> Widget:
        figures = [(option, pick) for option, pick in self.taken if pick.picture and not is_wide(pick)]
        others = [self._other_pick(option, pick) for option, pick in self.taken if (option, pick) not in figures]
        if self.is_short and len(figures) == 1:
            top = [self._short_figure(*figures[0], others)]
        else:
            top = [*([self._figure(option, pick) for option, pick in figures] or [self._medal()]), *others]
        parts = [self._heading(), *top, *map(self._role, self.roles_on_offer), self._player()]
        return Plate(Column(parts, 6), padding=10)

    def _heading(self) -> Widget:
        title = Label(_("Seat {n}").format(n=self.number + 1), CAPITALS, weight=1)
        phone = Plate(Label(_("On a phone"), SMALL), "#2f8a4c", (8, 0)) if self.has_phone else None
        return Pad(Row([title, phone], 4), (4, 0))

    def _figure(self, option: Option, taken: Pick) -> Widget:
        portrait = Portrait(taken.picture, taken.colour or PLAIN, PORTRAIT)
        parts = [
            Clickable(portrait, self._gallery(option), key=(option.key, self.number), weight=1),
            self._small_portraits(option, taken),
            Label(taken.title, NAME, align=0.5),
            _Blurb(taken.blurb, BLURB, align=0.5, others=[pick.blurb for pick in option.picks]),
        ]
        return Column(parts, 5, weight=1)

    def _short_figure(self, option: Option, taken: Pick, others: Sequence[Widget]) -> Widget:
        portrait = Portrait(taken.picture, taken.colour or PLAIN, 96)
        figure = Clickable(portrait, self._gallery(option), key=(option.key, self.number), tooltip=taken.blurb)
        names = Column([Label(taken.title, NAME, align=0.5, tooltip=taken.blurb, weight=1), *others], 4, weight=1)
        return Column([Row([figure, names], 8, None, weight=1), self._small_portraits(option, taken)], 5, weight=1)

    def _small_portraits(self, option: Option, taken: Pick) -> Widget:
        small = [self._small_portrait(option, pick, pick == taken) for pick in option.picks]
        return CardGrid(small, 32, len(small), 3, growth=0)

    def _small_portrait(self, option: Option, pick: Pick, is_taken: bool) -> Widget:
        return ChoiceCard(
            Portrait(pick.picture, pick.colour or PLAIN, 44 if len(option.picks) > 4 else 58),
            partial(self.commands.take, self.number, option, pick),
            selected=is_taken,
            padding=3 if is_taken else 0,
            key=(option.key, self.number, pick.value),
            tooltip=f"{pick.title}\n{pick.blurb}",
        )

    def _medal(self) -> Widget:
        portrait = Portrait(medal(self.emblem), colour_of(self.emblem), PORTRAIT)
        name = self.seat.name.strip() or (_("The computer") if self.seat.bot else self.role)
        ask_who = partial(self.commands.ask_who, self.number)
        return Column([Clickable(portrait, ask_who, weight=1), FittedLabel(name, NAME, align=0.5)], 8, weight=1)

    def _other_pick(self, option: Option, taken: Pick) -> Widget:
        widest = 130 if self.is_short else 250
        picture = Anchored(Box(WidePicture(taken.picture), widest=widest, growth=0)) if taken.picture else None
        face = Column([picture, Label(taken.title, SMALL, align=0.5)], 2)
        tooltip = f"{option.title}\n{taken.blurb}"
        return ChoiceCard(face, self._gallery(option), padding=4, key=(option.key, self.number), tooltip=tooltip)

    def _gallery(self, option: Option) -> Callable[[], object]:
        return partial(self.commands.open_gallery, self.number, option)

    def _role(self, offered: tuple[Option, bool]) -> Widget:
        option, is_here = offered
        picture = option.pick_of(self.number).picture
        sign = Picture(picture, 44, 0.3) if picture and is_here else None
        words = Label(option.title, STRONG) if is_here else Label(_("Make {role}").format(role=option.title), BLURB)
        face = Box(Anchored(Row([sign, words], 10)), height=44, growth=0.3)
        choose = partial(self.commands.choose, option.key, self.number)
        return ChoiceCard(face, choose, selected=is_here, key=(option.key, self.number), tooltip=option.note)

    def _player(self) -> Widget:
        commands, number, bot = self.commands, self.number, self.seat.bot
        emblem = Clickable(
            Picture(medal(self.emblem), 44, 0.6),
            partial(commands.ask_who, number),
            key=("who", number),
            tooltip=_("Who sits here?"),
        )
        name = TextField(self.seat.name, partial(commands.type_name, number), _("Name"), key=("name", number), weight=1)

        def button(title: str, to: BotLevel | None, is_chosen: bool) -> Widget:
            return SmallButton(title, partial(commands.give_to, number, to), selected=is_chosen, weight=1)

        kinds = [button(_("Person"), None, not bot), button(_("Computer"), bot or COMPUTER, bool(bot))]
        levels = Flow([button(title, level, level == bot) for level, title in level_titles().items()], 4)
        record = Pad(Label(self.record or " ", replace(ITALIC, size=SMALL.size), align=0.5, shorten=True), (0, 7))
        return Column([Row([emblem, name], 6), Flow(kinds, 4), levels if bot else record], 6)


def empty_seat(number: int, on_click: Callable[[], object]) -> Widget:
    face = Column([Picture(medal(GUEST), 64, 0), Label(_("Add a seat"), ITALIC, align=0.5)], 10)
    return Clickable(Plate(Anchored(face), padding=10), on_click, key=("empty seat", number))

"""What has been chosen in a lobby so far."""

from collections.abc import Sequence
from copy import copy, deepcopy
from typing import Any

from msgspec.structs import replace

from tabletop.app.seat_picker import COMPUTER
from tabletop.core.errors import BadOption
from tabletop.core.game import Option, Options, Pick
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, run_on
from tabletop.core.options import fitted
from tabletop.core.seating import BotLevel, Seat
from tabletop.session.people.roster import folded


class Choices:
    """Seats beyond `players` keep what they had, in case they are taken again. No seat ever changes its number."""

    def __init__(self, game: Game, offer: Sequence[Option], stored: Options, seated: Sequence[Seat]) -> None:
        most = game.players[-1]
        self.game, self.offer = game, [option for option in offer if option.picks]
        self.chosen = fitted(stored, self.offer, most)
        self.players = max(game.players[0], min(len(seated), most))
        usual = [Seat(bot=COMPUTER if number else None) for number in range(most)]
        self.seats = [*seated, *usual[len(seated) :]][:most]
        self._seat_the_required()
        self._choose_the_implied()

    def take_offer(self, offer: Sequence[Option]) -> None:
        """What is chosen stays, as far as it is still on offer."""
        self.offer = [option for option in offer if option.picks]
        self.chosen = fitted(self.chosen, self.offer, self.game.players[-1])
        self._seat_the_required()

    def option(self, key: str) -> Option:
        return next(option for option in self.offer if option.key == key)

    def offered(self, *kinds: str) -> list[Option]:
        """The options that go with what is chosen; with `kinds`, only those that are chosen in these ways."""
        offered = [option for option in self.offer if option.is_offered_with(self.chosen)]
        return [option for option in offered if option.choose in kinds or not kinds]

    def options(self) -> dict[str, Any]:
        """For `Rules.set_up`."""
        options = {option.key: self.chosen[option.key] for option in self.offered()}
        options |= {option.key: options[option.key][: self.players] for option in self.offered("each seat")}
        return options | ({"players": self.players} if len(self.game.players) > 1 else {})

    def seated(self) -> tuple[Seat, ...]:
        return tuple(replace(seat, name=seat.name.strip()) for seat in self.seats[: self.players])

    def problem(self) -> str | None:
        """Why the game cannot start."""
        for number, seat in enumerate(self.seated()):
            if not seat.bot and self.seat_of(seat.name) not in (None, number):
                return _("{name} has two seats. Give one of them another name.").format(name=seat.name)
        return self._banned_pair()

    def _banned_pair(self) -> str | None:
        """The rules' objection to what one seat has picked together, such as a faction and a mat."""
        options, paired = self.options(), self.offered("each seat")
        # A set-up reads the game's files, so it is tried only where there can be such a pair.
        if len(paired) > 1 and any(value != one.default.value for one in paired for value in options[one.key]):
            try:
                self.game.rules().set_up(0, options)
            except BadOption as refusal:
                return str(refusal)
        return None

    # Options. A change that moves something else gives the words to explain it.

    def choose(self, key: str, value: Any) -> str | None:
        self.chosen[key] = value
        return self._drop_what_is_ruled_out() or self._seat_the_required() or self._banned_pair()

    def choose_players(self, count: int) -> str | None:
        self.players = count
        for option in self.offered("a seat"):
            self.chosen[option.key] = min(self.chosen[option.key], count - 1)
        return self._choose_the_implied() or self._seat_the_required() or self._banned_pair()

    def pick_at(self, option: Option, number: int) -> Pick:
        return option.pick_of(self.chosen[option.key][number])

    def holder(self, option: Option, pick: Pick) -> int | None:
        held = self.chosen[option.key][: self.players]
        return held.index(pick.value) if pick.value in held and not pick.may_repeat else None

    def added_by(self, pick: Pick) -> Pick | None:
        """What taking the pick would choose as well, unless that is chosen already."""
        if pick.needs is None or self.chosen[pick.needs[0]] == pick.needs[1]:
            return None
        return self.option(pick.needs[0]).pick_of(pick.needs[1])

    def why_not(self, option: Option, number: int, pick: Pick) -> str | None:
        """Nothing is refused while a banned pair stands, because it may take several changes to part it."""
        trial = copy(self)
        trial.chosen = deepcopy(self.chosen)
        trial._exchange(option, number, pick)
        trial._choose_the_implied()
        return None if self._banned_pair() else trial._banned_pair()

    def take(self, option: Option, number: int, pick: Pick) -> str | None:
        if refusal := self.why_not(option, number, pick):
            return refusal
        self._exchange(option, number, pick)
        return self._choose_the_implied() or self._seat_the_required(sparing=number)

    def _exchange(self, option: Option, number: int, pick: Pick) -> None:
        """Whoever had it gets this seat's."""
        values = self.chosen[option.key]
        if pick.value in values and not pick.may_repeat:
            other = values.index(pick.value)
            values[other] = (
                option.default.value if other >= self.players and option.default.may_repeat else values[number]
            )
        values[number] = pick.value

    def _choose_the_implied(self) -> str | None:
        """Such as the expansion, for a sixth seat or for one of its factions."""
        news = None
        for option in self.offered("one"):
            if not option.pick_of(self.chosen[option.key]).has_room_for(self.players):
                roomy = next(pick for pick in option.picks if pick.has_room_for(self.players))
                self.chosen[option.key] = roomy.value
                news = _("{n} players need {choice}, so that is chosen.").format(n=self.players, choice=roomy.title)
        for taken in (self.pick_at(one, n) for one in self.offered("each seat") for n in range(self.players)):
            if taken.needs and (added := self.added_by(taken)):
                self.chosen[taken.needs[0]] = added.value
                news = _("{name} comes with {choice}, so that is chosen.").format(name=taken.title, choice=added.title)
        return news

    def _drop_what_is_ruled_out(self) -> str | None:
        news = []
        for option in self.offered("one"):
            if (pick := option.pick_of(self.chosen[option.key])).most_players and self.players > pick.most_players:
                self.players = pick.most_players
                news.append(_("{choice} is for up to {n} players.").format(choice=pick.title, n=self.players))
        for option in self.offered("each seat"):
            for number, value in enumerate(self.chosen[option.key]):
                if self.added_by(pick := option.pick_of(value)):
                    self.chosen[option.key][number] = option.default.value
                    if number < self.players:
                        news.append(_("Seat {n} gives up {name}.").format(n=number + 1, name=pick.title))
        return run_on(news) or None

    def _seat_the_required(self, sparing: int | None = None) -> str | None:
        news = None
        for option in self.offered("each seat"):
            values, required = self.chosen[option.key], [pick for pick in option.picks if pick.is_required]
            self.players = max(self.players, len(required))
            for pick in (pick for pick in required if self.holder(option, pick) is None):
                free = [number for number in range(self.players) if not self.pick_at(option, number).is_required]
                number = max(free, key=lambda number: (number != sparing, bool(self.seats[number].bot), number))
                if pick.value in values:
                    values[values.index(pick.value)] = values[number]
                values[number] = pick.value
                news = _("This story needs {name}, who takes seat {n}.").format(name=pick.title, n=number + 1)
        return news

    # People

    def seat_of(self, name: str) -> int | None:
        wanted, seats = folded(name), enumerate(self.seats[: self.players])
        return next((n for n, seat in seats if wanted and not seat.bot and folded(seat.name) == wanted), None)

    def free_seat(self) -> int | None:
        """For one more person: a guest's seat, the computer's, or an empty one."""
        seats = list(enumerate(self.seats[: self.players]))
        guests = [number for number, seat in seats if not seat.bot and not seat.name.strip()]
        computers = [number for number, seat in seats if seat.bot]
        return next(iter([*guests, *computers, *range(self.players, len(self.seats))]), None)

    def seat_person(self, number: int, name: str) -> str | None:
        """Someone who had another seat changes places."""
        if (before := self.seat_of(name)) is not None:
            self.seats[before] = self.seats[number]
        self.seats[number] = Seat(name)
        self.players = max(self.players, number + 1)
        return self._choose_the_implied()

    def stand_up(self, number: int) -> None:
        """The computer takes the seat, unless that would leave nobody."""
        has_company = any(not seat.bot for other, seat in enumerate(self.seated()) if other != number)
        self.seats[number] = Seat(bot=COMPUTER if has_company else None)

    def type_name(self, number: int, name: str) -> None:
        before = self.seats[number]
        # Whoever types a name is most likely seating a friend.
        self.seats[number] = Seat(name, before.bot if before.name else None)

    def give_to(self, number: int, bot: BotLevel | None, keeps_name: bool) -> None:
        self.seats[number] = Seat(self.seats[number].name if keeps_name else "", bot)

    def rename(self, old: str, new: str) -> None:
        self.seats = [Seat(new) if not seat.bot and folded(seat.name) == folded(old) else seat for seat in self.seats]

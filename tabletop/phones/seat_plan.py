"""Which phone has which seat, as the evening goes from lobby to table and from game to game."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.core.seating import Seat
from tabletop.phones.guest_list import Guest, GuestList
from tabletop.phones.venues import LobbySeats, TableSeats
from tabletop.session.people.roster import folded


class _LastSeat(NamedTuple):
    game: str
    number: int
    name: str
    has_namesake: bool
    """Then the name does not say who it is, as when Samantha has been typed as far as Sam."""


def _seats_called(name: str, seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if seat.bot is None and folded(seat.name) == folded(name)]


class SeatPlan:
    def __init__(self, guest_list: GuestList) -> None:
        self.guest_list = guest_list
        self.lobby: LobbySeats | None = None
        self.table: TableSeats | None = None
        self.holders: dict[int, Guest] = {}
        self._last_seats: dict[Guest, _LastSeat] = {}
        self._have_sat: set[Guest] = set()
        """At this table. Whoever has seen one hand may not simply look at the next."""

    @property
    def game_id(self) -> str:
        return self.table.session.match.game.id if self.table else self.lobby.game.id if self.lobby else ""

    def seats(self) -> Sequence[tuple[Seat, str]]:
        venue = self.table or self.lobby
        return venue.seats_on_offer() if venue else ()

    def seat_of(self, guest: Guest) -> int | None:
        return next((seat for seat, holder in self.holders.items() if holder is guest), None)

    def move_to(self, lobby: LobbySeats | None, table: TableSeats | None) -> None:
        self.lobby, self.table = None if table else lobby, table
        self.holders = self.guest_list.guests_at(table.session.match.id) if table else {}
        # A save may be anyone's game, so only a seat that a phone held in that very match comes back unasked.
        if not (table and (table.continued or self.holders)):
            self._carry_seats_over()
        self._have_sat = set(self.holders.values())
        self.tidy()

    def needs_consent(self, guest: Guest, seat: int, is_watched: bool) -> bool:
        """At a table the hands are dealt, so a seat is free for the taking only while everyone watches the joining."""
        if seat in self.holders:
            return True
        if self.table is None:
            return False
        if not is_watched:
            return True
        match = self.table.session.match
        people = match.seating.people()
        has_begun = self.table.continued or any(step.seat in people and not step.unasked for step in match.steps())
        return has_begun or bool(match.pending) or guest in self._have_sat or seat not in people

    def sit(self, guest: Guest, seat: int, name: str) -> None:
        self.stand(guest)
        if displaced := self.holders.get(seat):
            self.stand(displaced)
        self.holders[seat] = guest
        self._have_sat.add(guest)
        if self.table:
            self.table.session.hand_over(seat, None)
        elif self.lobby:
            self.lobby.seat_person(seat, name)
        self._remember(guest, seat, [one for one, _role in self.seats()])

    def stand(self, guest: Guest) -> None:
        self.holders = {seat: holder for seat, holder in self.holders.items() if holder is not guest}
        self._last_seats.pop(guest, None)

    def forget_everyone(self) -> None:
        self.holders, self._last_seats = {}, {}

    def tidy(self) -> None:
        """The seats may have been changed on the big screen."""
        seats = [seat for seat, _role in self.seats()]
        if self.lobby and any(self._has_moved(guest, seats) for guest in self.holders.values()):
            self.holders = {}
            self._carry_seats_over()
        for number, guest in list(self.holders.items()):
            if number < len(seats) and seats[number].bot is None and not self._is_replaced(guest, seats[number]):
                self._remember(guest, number, seats)
            else:
                self.stand(guest)
        if self.table:
            self.guest_list.note_seats(self.table.session.match.id, self.holders)

    def _remember(self, guest: Guest, number: int, seats: Sequence[Seat]) -> None:
        name = seats[number].name
        self._last_seats[guest] = _LastSeat(self.game_id, number, name, len(_seats_called(name, seats)) > 1)

    def _is_replaced(self, guest: Guest, seat: Seat) -> bool:
        """Whether the lobby has put somebody else there, and is not just typing more or less of the name."""
        if not self.lobby:
            return False
        before, now = (name.strip().casefold() for name in (self._last_seats[guest].name, seat.name))
        return not (now.startswith(before) or (now and before.startswith(now)))

    def _has_moved(self, guest: Guest, seats: Sequence[Seat]) -> bool:
        last = self._last_seats[guest]
        return last.game != self.game_id or self._seat_for(last, seats) not in (None, last.number)

    def _carry_seats_over(self) -> None:
        seats = [seat for seat, _role in self.seats()]
        for guest, last in reversed(self._last_seats.items()):
            if (number := self._seat_for(last, seats)) is not None:
                self.holders.setdefault(number, guest)

    def _seat_for(self, last: _LastSeat, seats: Sequence[Seat]) -> int | None:
        """The person's seat, known by their name or else by its place in the same game."""
        same = _seats_called(last.name, seats)
        if last.number in same and last.game == self.game_id:
            return last.number
        return same[0] if last.name and not last.has_namesake and len(same) == 1 else None

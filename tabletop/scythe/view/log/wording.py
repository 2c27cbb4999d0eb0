"""Events as sentences that name the players, and the hexes that a text names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from tabletop.core.game import Event
from tabletop.core.i18n import _
from tabletop.scythe.rules import events, log
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import NAME_PATTERN, Hex, named
from tabletop.scythe.rules.content.map import Map
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view.log.turns import Turn
from tabletop.scythe.view.panels import standings
from tabletop.table.table_interface import ShownSeat

# Not \b, since Japanese sets no space round a name.
_HEX_NAME = re.compile(f"(?<![A-Za-z0-9]){NAME_PATTERN}(?![A-Za-z0-9])")


@dataclass(frozen=True)
class Wording:
    view: PlayerView
    seats: Sequence[ShownSeat]

    def faction_of(self, seat: int) -> str:
        return self.view.position.players[seat].faction

    def name_of(self, seat: int) -> str:
        return standings.name_of(self.view.position, self.seats, seat)

    def in_full(self, seat: int) -> str:
        """Such as "Ada (Polania)"."""
        name, faction = self.name_of(seat), names.FACTIONS[self.view.position.players[seat].faction]
        return name if name == faction else _("{name} ({faction})").format(name=name, faction=faction)

    def ever_shorter_names(self, seat: int) -> list[str]:
        name = self.name_of(seat)
        return [name, *name.split()[:1], names.FACTIONS[self.view.position.players[seat].faction]]

    def tell(self, event: Event, introduced: int | None = None) -> str | None:
        """Everyone is named with their faction, except a seat that has been `introduced` already."""
        if isinstance(event, events.Claimed | events.PairWon):  # the factions are still changing seats
            return log.tell(event, self.view, lambda seat: self.seats[seat].name)
        return log.tell(event, self.view, lambda seat: self.name_of(seat) if seat == introduced else self.in_full(seat))

    def details(self, turn: Turn) -> list[tuple[Event | None, str]]:
        """All that happened in a turn, each line after its event."""
        lines: list[tuple[Event | None, str]] = []
        for event in _merged(turn.events):
            if line := self.tell(event, turn.seat if lines else None):
                lines.append((event, line))
        for change in (change for step in turn.steps for change in step.handovers):
            lines.append((None, change.in_words(names.FACTIONS[self.view.position.players[change.seat].faction])))
        return lines


def _merged(happened: Sequence[Event]) -> Iterator[Event]:
    """Resources that are taken or paid one by one are told together."""
    held: Event | None = None
    for event in happened:
        if (
            isinstance(event, events.Gained | events.Paid)
            and isinstance(held, events.Gained | events.Paid)
            and replace(event, count=held.count) == held
        ):
            held = replace(held, count=held.count + event.count)
            continue
        if held:
            yield held
        held = event
    if held:
        yield held


def hexes_named_in(text: str, board: Map) -> list[Hex]:
    found = [named(name) for name in _HEX_NAME.findall(text)]
    # In German and Japanese, the Factory's name is the beginning of its cards' name.
    if names.place(board, board.factory).casefold() in text.casefold().replace(names.ACTIONS["factory"].casefold(), ""):
        found.append(board.factory)
    return [hex for hex in dict.fromkeys(found) if hex in board.beside]

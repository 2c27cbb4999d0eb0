"""How each game was last set up."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from tabletop.core.game import Options
from tabletop.core.game_entry import Game
from tabletop.core.seating import Seat
from tabletop.core.storage import save_file
from tabletop.session.keyed_file import KeyedFile


class LastSetUp(msgspec.Struct, frozen=True):
    options: dict[str, Any] = {}
    seats: tuple[Seat, ...] = ()
    started_at: int = 0


class LastSetUps:
    def __init__(self, warn: Callable[[str], object], in_background: bool) -> None:
        self.file = KeyedFile("last-set-ups.json", LastSetUp, warn, in_background)

    def of(self, game: Game) -> LastSetUp:
        """A game that has never been set up gets the people of the latest one that has."""
        latest = max(self.file.entries.values(), key=lambda set_up: set_up.started_at, default=LastSetUp())
        return self.file.entries.get(game.id, LastSetUp(seats=tuple(seat for seat in latest.seats if not seat.bot)))

    def seats_last_at(self, game: Game) -> Sequence[Seat]:
        return self.file.entries.get(game.id, LastSetUp()).seats

    def keep(self, game: Game, options: Options, seats: Sequence[Seat]) -> None:
        self.file.put({game.id: LastSetUp(dict(options), tuple(seats), save_file.now())})

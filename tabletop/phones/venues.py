"""What phones need of the screen that has the seats: a lobby, or a table."""

from collections.abc import Sequence
from typing import Protocol

from tabletop.core.game_entry import Game
from tabletop.core.seating import Seat
from tabletop.session.bot_worker import BotWorker
from tabletop.session.match_session import MatchSession


class LobbySeats(Protocol):
    @property
    def game(self) -> Game: ...

    def seats_on_offer(self) -> Sequence[tuple[Seat, str]]:
        """Each seat, with its role."""

    def seat_person(self, number: int, name: str) -> None:
        """A phone has taken the seat, so a person plays it. An empty name leaves a person's name as it is."""

    def refresh(self) -> None: ...


class TableSeats(Protocol):
    @property
    def session(self) -> MatchSession: ...

    @property
    def bot_worker(self) -> BotWorker: ...

    @property
    def continued(self) -> bool: ...

    @property
    def is_playing_events(self) -> bool:
        """Whether the big screen has yet to catch up with the game."""

    def seats_on_offer(self) -> Sequence[tuple[Seat, str]]: ...

    def log_for(self, seat: int) -> Sequence[str]: ...

    def in_words(self, seat: int, actions: Sequence[str]) -> str: ...

    @property
    def handed_to(self) -> int | None:
        """The one seat that may use the big screen now: its cover is up, or it is asked to agree to an undo."""

    def on_device_change(self) -> None: ...

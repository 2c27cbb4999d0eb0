"""What the rest of the app knows of phones. Nothing listens, or is even imported, until they are turned on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from tabletop.core.game_entry import Game
from tabletop.core.seating import Seat
from tabletop.ui.widgets.widget import Widget
from tabletop.ui.window import Window

if TYPE_CHECKING:
    from tabletop.app.phones.seated_table import SeatedTable


class LobbySeats(Protocol):
    """A set-up screen whose seats phones may take."""

    @property
    def game(self) -> Game: ...

    def seats_on_offer(self) -> Sequence[tuple[Seat, str]]:
        """Each seat, with its role."""

    def seat_person(self, number: int, name: str) -> None:
        """A phone has taken the seat, so a person plays it. An empty name leaves a person's name as it is."""

    def refresh(self) -> None: ...


class PhoneDesk:
    def __init__(self, window: Window) -> None:
        self.window = window

    def open_dialog(self) -> None:
        """Turn phones on, and show how to join."""

    def invitation(self) -> Widget | None:
        """The code to scan, about 220 units wide, for a screen that has room for it. None while phones are off."""
        return None

    def has_phone(self, seat: int) -> bool:
        return False

    def follow_lobby(self, lobby: LobbySeats | None) -> None:
        """Called when a set-up screen opens, and with None when it closes."""

    def follow_table(self, table: SeatedTable | None) -> None:
        pass

    def work(self) -> bool:
        """Called every frame. Says whether there is more to come."""
        return False

    def close(self) -> None:
        pass

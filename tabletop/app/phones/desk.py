"""What the rest of the app knows of phones. Nothing listens, or is even imported, until they are turned on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tabletop.core.errors import Mistake
from tabletop.core.i18n import _
from tabletop.ui.screen import Notice
from tabletop.ui.widgets.widget import Widget
from tabletop.ui.window import Window

if TYPE_CHECKING:
    from tabletop.app.phones.open_house import OpenHouse
    from tabletop.phones.addresses import Address
    from tabletop.phones.venues import LobbySeats, TableSeats


class PhoneDesk:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.house: OpenHouse | None = None
        """None while phones are off."""
        self._lobby: LobbySeats | None = None
        self._table: TableSeats | None = None

    def turn_on(self, address: Address | None = None) -> OpenHouse:
        """Without an address, it listens where it did last time, or else at the likeliest. Raises Mistake."""
        from tabletop.app.phones.open_house import OpenHouse

        if self.house is None:
            self.house = OpenHouse(self.window, address)
            self._move()
            self._tell_the_screens()
        return self.house

    def turn_off(self) -> None:
        self.close()
        self._tell_the_screens()

    def close(self) -> None:
        house, self.house = self.house, None
        if house:
            house.close()

    def open_dialog(self) -> None:
        """Turn phones on, and show how to join."""
        from tabletop.app.phones.joining import JoiningDialog

        try:
            self.window.open(JoiningDialog(self.turn_on(), self.turn_off))
        except Mistake as mistake:
            self.window.open(Notice(lambda: _("Phones cannot join"), str(mistake)))

    def invitation(self) -> Widget | None:
        """The code to scan, about 220 units wide, for a screen that has room for it. None while phones are off."""
        if self.house is None:
            return None
        from tabletop.app.phones.joining import invitation

        return invitation(self.house)

    @property
    def has_guests(self) -> bool:
        return self.house is not None and self.house.room.joined > 0

    def has_phone(self, seat: int) -> bool:
        return self.house is not None and self.house.room.has_phone(seat)

    def follow_lobby(self, lobby: LobbySeats | None) -> None:
        """Called when a set-up screen opens, and with None when it closes."""
        if lobby is not self._lobby:
            self._lobby = lobby
            self._move()

    def follow_table(self, table: TableSeats | None) -> None:
        """A lesson or a review is not saved, and has no seats to take."""
        table = table if table and table.session.autosave else None
        if table is not self._table:
            self._table = table
            self._move()

    def work(self) -> bool:
        """Called every frame. Says whether there is more to come."""
        return self.house is not None and self.house.work()

    def _move(self) -> None:
        if self.house:
            self.house.room.move_to(self._lobby, self._table)

    def _tell_the_screens(self) -> None:
        if self._table:
            self._table.on_device_change()
        for screen in self.window.screens:
            screen.refresh()

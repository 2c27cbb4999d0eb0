"""Which controller belongs to which seat. Such a controller can make that seat's secret choices."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from tabletop.core.i18n import _
from tabletop.session.match_session import MatchSession
from tabletop.table.table_interface import Table
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import ITALIC, STRONG, Style
from tabletop.ui.widgets.controller_badge import badged
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget
from tabletop.ui.window import Window

NAME = Style(28, tone="gilt")


class ControllerSeats:
    """Keeps `window.controller_seats` right for one table."""

    def __init__(self, window: Window, session: MatchSession, table: Table[Any]) -> None:
        self.window, self.session, self.table = window, session, table
        self.devices = window.controllers.devices
        self._announced: dict[int, int] = {}
        self._offered: set[int] = set()

    @property
    def are_of_use(self) -> bool:
        """Only people with secrets from one another need controllers of their own."""
        return len(self.people) > 1 and not self.session.match.game.cooperative

    @property
    def people(self) -> Sequence[int]:
        return self.session.match.seating.people()

    def begin(self) -> None:
        """A controller follows its owner's name to a new table. It leaves any other seat."""
        names = [self._name(seat) for seat in self.people] if self.are_of_use else []
        seats = {name: seat for name, seat in zip(names, self.people, strict=False) if name and names.count(name) == 1}
        self.window.controller_seats.clear()
        for controller in self.devices.plugged_in.values():
            if controller.owner in seats:
                self.window.controller_seats[controller.id] = seats.pop(controller.owner)
        for controller in self.devices.unplugged:
            controller.seat_left = seats.get(controller.owner)
        self._announced = dict(self.window.controller_seats)

    def work(self) -> None:
        """Called every frame."""
        seats = self.window.controller_seats
        for controller_id in [one for one, seat in seats.items() if seat not in self.people]:
            del seats[controller_id]  # the computer has taken that seat over
        if seats != self._announced:
            self._announce()
        if self._should_offer():
            self.open_dialog()

    def open_dialog(self) -> None:
        self._offered |= self.devices.plugged_in.keys()
        self.window.open(ControllerSeatsDialog(self))

    def take(self, seat: int) -> None:
        """Give the seat to the controller that pressed it. Its own controller, or a mouse, frees it instead."""
        seats, controller = self.window.controller_seats, self.window.controllers.acting
        before = [one for one, its_seat in seats.items() if its_seat == seat]
        for controller_id in before:
            del seats[controller_id]
        if controller and controller.id not in before:
            seats[controller.id] = seat
            self._offered.add(controller.id)
            controller.rumble()
        elif not before:
            self.window.toast(_("Press A on the controller that is to have this seat."))
        self.devices.unplugged[:] = [gone for gone in self.devices.unplugged if gone.seat_left != seat]
        self._announce()

    def without_a_device(self) -> list[int]:
        host = self.table.host
        return [seat for seat in self.people if not (host.has_controller(seat) or host.has_phone(seat))]

    def _announce(self) -> None:
        seats = self.window.controller_seats
        for controller in self.devices.plugged_in.values():
            if controller.id in seats or controller.id in self._announced:
                controller.owner = self._name(seats[controller.id]) if controller.id in seats else ""
        self._announced = dict(seats)
        self.table.on_device_change()

    def _should_offer(self) -> bool:
        window, used = self.window, {one.id for one in self.devices.plugged_in.values() if one.is_used}
        if not used - self._offered - window.controller_seats.keys():
            return False
        is_good_moment = window.top is self.table and window.has_controller_in_use and self.table.pressed is None
        return is_good_moment and self.are_of_use and bool(self.without_a_device())

    def _name(self, seat: int) -> str:
        return self.session.match.seating.seats[seat].name or ""


class ControllerSeatsDialog(Dialog):
    width = 860

    def __init__(self, seats: ControllerSeats) -> None:
        super().__init__()
        self.seats, self.host = seats, seats.table.host
        self.first_focus = self._next_to_take()
        self._shown: Hashable = None

    def content(self) -> Widget:
        self._shown = self._state()
        words = _(
            "A controller of your own makes your secret choices, and nobody sees which button you press. "
            "Each of you, press A on your own seat."
        )
        sharing = Paragraph(_("Sharing one controller? Leave the seats free."), ITALIC)
        body = Column([Paragraph(words), *map(self._row, self.seats.people), sharing], 12)
        done = Button(_("Done"), self.close, primary=True, shortcut="return", key="done")
        return self.form(_("Whose controller is whose?"), body, [done])

    def tick(self, seconds: float) -> bool:
        if self._shown != self._state():  # one has been plugged in or out
            self.refresh()
        return super().tick(seconds)

    def _row(self, seat: int) -> Widget:
        name, part = self.host.seats[seat].name, self.seats.table.part_of(seat)
        who = Column([Label(name, NAME), Label(part, ITALIC) if part != name else None], 0, weight=1)
        if is_taken := self.host.has_controller(seat):
            state: Widget = Label(_("Has a controller"), STRONG)
        else:
            state = Label(_("Has a phone"), STRONG) if self.host.has_phone(seat) else badged("a", _("This is my seat"))
        plate = Plate(Box(Row([who, state], 16), height=56), self.palette.accent if is_taken else None, (20, 8))
        return Clickable(plate, partial(self._take, seat), key=("seat", seat))

    def _take(self, seat: int) -> None:
        self.seats.take(seat)
        self.first_focus = self._next_to_take()
        self.refresh()

    def _next_to_take(self) -> Hashable:
        """Once every controller has a seat, one press too many must not move it to the next."""
        free, seats = self.seats.without_a_device(), self.seats.window.controller_seats
        return ("seat", free[0]) if free and self.seats.devices.plugged_in.keys() - seats.keys() else "done"

    def _state(self) -> Hashable:
        return tuple((self.host.has_controller(seat), self.host.has_phone(seat)) for seat in self.seats.people)

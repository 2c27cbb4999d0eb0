"""Sending a computer companion somewhere."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.words import _
from tabletop.robin_hood.bots.briefing import is_carried_out
from tabletop.robin_hood.bots.ways import Target, Ways
from tabletop.robin_hood.rules.sight import Sight
from tabletop.ui.controls import Button
from tabletop.ui.layout import Flow
from tabletop.ui.table import Seat
from tabletop.ui.widget import Widget


class Sending:
    def __init__(self, changed: Callable[[], object]) -> None:
        self.changed = changed
        self.orders: dict[int, Target] = {}
        self.seat: int | None = None
        """The companion whose place is being picked."""

    def pick(self, seat: int | None) -> None:
        self.seat = seat
        self.changed()

    def send(self, sight: Sight, target: Target) -> str:
        """Gives the companion's answer."""
        assert self.seat is not None
        seat, name = self.seat, sight.name(self.seat)
        if Ways(sight).best(sight.position.outlaws[seat], target) is None:
            return _("{name}: “I know no way there.”").format(name=name)
        self.orders[seat] = target
        self.pick(None)
        return _("{name}: “I shall go at my next turn.”").format(name=name)

    def follow(self, sight: Sight) -> None:
        self.orders = {seat: order for seat, order in self.orders.items() if not is_carried_out(sight, seat, order)}

    def buttons(self, sight: Sight, seats: Sequence[Seat]) -> Widget:
        def release() -> None:
            self.orders = {seat: order for seat, order in self.orders.items() if seat != self.seat}
            self.pick(None)

        buttons = [
            Button(sight.name(number), partial(self.pick, number), selected=number == self.seat)
            for number in companions(seats)
        ]
        free = Button(_("Go where you think best"), release) if self.seat in self.orders else None
        return Flow([*buttons, free, Button(_("Back"), partial(self.pick, None))], 8, 0.5)


def companions(seats: Sequence[Seat]) -> list[int]:
    """None where there is nobody to send them."""
    computers = [number for number, seat in enumerate(seats) if seat.computer]
    return computers if len(computers) < len(seats) else []

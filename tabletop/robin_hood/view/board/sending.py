"""Sending a computer companion somewhere."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.i18n import _
from tabletop.robin_hood.bots.briefing import is_carried_out
from tabletop.robin_hood.bots.distances import Target, WalkingDistances
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import millimetres
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board.layers import BADGES
from tabletop.robin_hood.view.board.map_scene import MapScene
from tabletop.robin_hood.view.shortcuts import keyed, number_key
from tabletop.table.table_interface import ShownSeat
from tabletop.ui.scene.pieces import Piece
from tabletop.ui.widgets.layout import Flow
from tabletop.ui.widgets.widget import Widget


class Sending:
    def __init__(self, board: MapScene, changed: Callable[[], object]) -> None:
        self.board, self.changed = board, changed
        self.orders: dict[int, Target] = {}
        self.seat: int | None = None
        """The companion whose place is being picked."""

    def pick(self, seat: int | None) -> None:
        self.seat = seat
        self.changed()

    def send(self, view: PlayerView, target: Target) -> str:
        """Order the picked companion to the target. Returns what the companion answers."""
        assert self.seat is not None
        seat, name = self.seat, view.name(self.seat)
        if WalkingDistances(view).best(view.position.outlaws[seat], target) is None:
            return _("{name}: “I know no way there.”").format(name=name)
        self._give(self.orders | {seat: target})
        self.pick(None)
        return _("{name}: “I shall go at my next turn.”").format(name=name)

    def follow(self, view: PlayerView) -> None:
        self._give({seat: order for seat, order in self.orders.items() if not is_carried_out(view, seat, order)})

    def buttons(self, view: PlayerView, seats: Sequence[ShownSeat]) -> Widget:
        def release() -> None:
            self._give({seat: order for seat, order in self.orders.items() if seat != self.seat})
            self.pick(None)

        buttons = [
            keyed(view.name(seat), partial(self.pick, seat), number_key(number), selected=seat == self.seat)
            for number, seat in enumerate(companions(seats), 1)
        ]
        free = keyed(_("Go where you think best"), release, "e") if self.seat in self.orders else None
        return Flow([*buttons, free, keyed(_("Back"), partial(self.pick, None), "escape")], 8, 0.5)

    def _give(self, orders: dict[int, Target]) -> None:
        self.orders = orders
        self.board.mark_orders([_marker(self.board.view, seat, order) for seat, order in orders.items()])


def _marker(view: PlayerView, seat: int, order: Target) -> Piece:
    """The companion's disc, where they are bound."""
    if isinstance(order, str):
        tile = view.open_level.tiles[order]
        at = tile.at[0] - tile.size[0] / 2, tile.at[1] - tile.size[1] / 2 + 8 * seat
    else:
        at = millimetres(order)
    disc = assets.sprite(f"disc-{view.position.outlaws[seat].name}")
    tip = _("{name} has been sent here.").format(name=view.name(seat))
    return Piece(("order", seat), disc, at, (14, 14), layer=BADGES, glow=assets.CREAM, tooltip=tip)


def companions(seats: Sequence[ShownSeat]) -> list[int]:
    """The computer's seats, or none if no person is there to send them."""
    computers = [number for number, seat in enumerate(seats) if seat.computer]
    return computers if len(computers) < len(seats) else []

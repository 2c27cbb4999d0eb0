"""Sending a computer companion somewhere."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.game import Event
from tabletop.core.i18n import _
from tabletop.robin_hood.bots import orders
from tabletop.robin_hood.bots.distances import Target
from tabletop.robin_hood.rules.events import ItemMoved, Placed, TileTurned
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import millimetres
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board.layers import BADGES
from tabletop.robin_hood.view.board.map_scene import MapScene
from tabletop.robin_hood.view.shortcuts import keyed, number_key
from tabletop.table.table_interface import Host, ShownSeat
from tabletop.ui.scene.pieces import Piece
from tabletop.ui.widgets.layout import Flow
from tabletop.ui.widgets.widget import Widget


class Sending:
    def __init__(
        self, host: Host, board: MapScene, changed: Callable[[], object], sent: Callable[[int], object]
    ) -> None:
        """`sent` is told whose order a person has just changed."""
        self.host, self.board, self.changed, self.sent = host, board, changed, sent
        self.orders: dict[int, Target] = {}
        self.seat: int | None = None
        """The companion whose place is being picked."""

    def pick(self, seat: int | None) -> None:
        self.seat = seat
        self.changed()

    def send(self, view: PlayerView, target: Target) -> str:
        """Order the picked companion to the target. Returns what the companion answers."""
        assert self.seat is not None
        seat, order = self.seat, orders.order_to(view, target)
        if refusal := orders.why_pointless(view, seat, order) or orders.why_impossible(view, seat, order):
            return said(view, seat, refusal)
        self._give(view, seat, str(order))
        return said(view, seat, _("I shall go at my next turn."))

    def follow(self, before: PlayerView, happened: Sequence[Event], view: PlayerView) -> list[str]:
        """End the orders that these events have carried out or made pointless. Returns what companions say to it."""
        lines, may_be_barred = [], any(isinstance(event, TileTurned | Placed | ItemMoved) for event in happened)
        for seat, order in self._standing(view).items():
            if orders.is_carried_out(before, happened, view, seat, order):
                self.host.give_order(seat, "")
            elif why := orders.why_pointless(view, seat, order) or (
                may_be_barred and orders.why_impossible(view, seat, order)
            ):
                self.host.give_order(seat, "")
                lines += [] if view.position.ending else [said(view, seat, why)]
        self.show(view)
        return lines

    def show(self, view: PlayerView) -> None:
        self.orders = {seat: order.target for seat, order in self._standing(view).items()}
        self.board.mark_orders([_marker(view, seat, target) for seat, target in self.orders.items()])

    def buttons(self, view: PlayerView, seats: Sequence[ShownSeat]) -> Widget:
        buttons = [
            keyed(view.name(seat), partial(self.pick, seat), number_key(number), selected=seat == self.seat)
            for number, seat in enumerate(companions(seats), 1)
        ]
        free = None
        if self.seat is not None and self.seat in self.orders:
            free = keyed(_("Go where you think best"), partial(self._give, view, self.seat, ""), "e")
        return Flow([*buttons, free, keyed(_("Back"), partial(self.pick, None), "escape")], 8, 0.5)

    def _standing(self, view: PlayerView) -> dict[int, orders.Order]:
        return {seat: order for seat, text in self.host.orders().items() if (order := orders.parse(view, text))}

    def _give(self, view: PlayerView, seat: int, order: str) -> None:
        self.host.give_order(seat, order)
        self.show(view)
        self.pick(None)
        self.sent(seat)


def said(view: PlayerView, seat: int, words: str) -> str:
    return _("{name}: “{words}”").format(name=view.name(seat), words=words)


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

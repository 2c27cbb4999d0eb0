"""The player's hand on the map: picking units up, dropping them, and clicking lit hexes."""

from collections.abc import Callable, Hashable

from tabletop.scythe.paint.layout import hex_at
from tabletop.scythe.rules.control import rival_at
from tabletop.scythe.rules.movement import fresh_unit
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.terms import PIECES
from tabletop.scythe.view import asking_on_map, look, marching
from tabletop.scythe.view.ask import Ask
from tabletop.scythe.view.board import Board
from tabletop.scythe.view.pieces import Staging, Unit
from tabletop.ui.scene import Spot


class Hand:
    def __init__(self, board: Board, refuse: Callable[[str], object]) -> None:
        self.board, self.refuse = board, refuse
        board.scene.on_click, board.scene.on_drop = self._click, self._drop
        self.ask: Ask | None = None
        self.held: Hashable = None
        self.stand_ins: dict[Unit, Unit] = {}

    def follow(self, position: Position, ask: Ask | None, seconds: float) -> None:
        self.ask, self.board.remarks = ask, ask.remarks if ask else {}
        staging = Staging(stand_ins=self.stand_ins)
        if ask:
            unit, to = ask.desk.draft.unit, ask.desk.draft.hex
            lifted = {} if unit is None or to is None else {(position.active, unit): to}
            staging = Staging([(position.active, unit) for unit in ask.units], self.stand_ins, lifted)
        self.board.show(position, staging, seconds)
        self._light_the_way()

    def tick(self) -> None:
        if self.board.scene.held != self.held:
            self._light_the_way()

    def _light_the_way(self) -> None:
        position, self.held = self.board.position, self.board.scene.held
        lit = {trip.to: look.ALARM for trip in position.attacks}
        if position.combat:
            lit[position.combat.at] = look.ALARM
        if self.ask and (unit := self._unit(self.held)) is not None:
            for hex in marching.routes(self.ask.state, unit):
                lit[hex] = look.GOLD if rival_at(position, position.active, hex) is None else look.ALARM
        self.board.light(lit | dict.fromkeys(self.ask.hexes if self.ask else (), look.GOLD))

    def _unit(self, sprite: Hashable) -> int | None:
        """The movable unit that a sprite stands for."""
        seat, units = self.board.position.active, self.ask.units if self.ask else ()
        return next((unit for unit in units if self.stand_ins.get((seat, unit), (seat, unit)) == sprite), None)

    def _click(self, spot: Spot) -> None:
        hex = hex_at(spot.at)
        if self.ask and hex in self.ask.hexes:
            self.ask.hexes[hex]()
        elif self.ask and self.ask.elsewhere and spot.piece is None and hex in self.ask.position.level.map.beside:
            self.refuse(self.ask.elsewhere)

    def _drop(self, spot: Spot) -> None:
        ask, unit, to = self.ask, self._unit(spot.held), hex_at(spot.at)
        if not ask or unit is None or to == ask.player.units[unit]:
            return
        seat, trip = ask.task.seat, ask.position.trip
        going = (
            unit if trip and trip.unit == unit else fresh_unit(ask.position, seat, PIECES[unit], ask.player.units[unit])
        )
        assert going is not None
        dragged, other = (seat, unit), (seat, going)
        self.stand_ins |= {dragged: self.stand_ins.get(other, other), other: self.stand_ins.get(dragged, dragged)}
        if refusal := asking_on_map.send_unit(ask, going, to):
            self.refuse(refusal)

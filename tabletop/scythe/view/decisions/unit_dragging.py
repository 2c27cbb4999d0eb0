"""The player's hand on the map: picking units up, dropping them, and clicking lit hexes."""

from collections.abc import Callable, Hashable

from tabletop.scythe.decisions import unit_reach
from tabletop.scythe.paint.layout import Point, hex_at
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries.control import rival_at
from tabletop.scythe.view.board.map_scene import MapScene
from tabletop.scythe.view.board.pieces import Staging, Unit
from tabletop.scythe.view.decisions import map_targets
from tabletop.scythe.view.decisions.targets import Ask
from tabletop.ui.scene.scene import Spot


class UnitDragging:
    def __init__(self, board: MapScene, refuse: Callable[[str], object]) -> None:
        self.board, self.refuse = board, refuse
        board.scene.on_click, board.scene.on_drop = self._click, self._drop
        self.ask: Ask | None = None
        self.held: Hashable = None
        self.stand_ins: dict[Unit, Unit] = {}

    def follow(self, position: Position, ask: Ask | None, seconds: float) -> None:
        self.ask, self.board.remarks = ask, ask.remarks if ask else {}
        staging = Staging(stand_ins=self.stand_ins)
        if ask:
            unit, to = ask.decision_input.draft.unit, ask.decision_input.draft.hex
            lifted = {} if unit is None or to is None else {(position.active, unit): to}
            staging = Staging([(position.active, unit) for unit in ask.units], self.stand_ins, lifted)
        self.board.show(position, staging, seconds)
        self._light_the_way()

    def tick(self) -> None:
        if self.board.scene.held != self.held:
            self._light_the_way()

    def place_of(self, unit: int) -> Point:
        own = self.board.position.active, unit
        return self.board.feet_of(self.stand_ins.get(own, own))

    def _light_the_way(self) -> None:
        position, ask, self.held = self.board.position, self.ask, self.board.scene.held
        lit, contested = list(ask.hexes if ask else ()), [trip.to for trip in position.attacks]
        if ask and (unit := self._unit(self.held)) is not None:
            lit = list(unit_reach.routes(ask.state, unit))
        if ask and ask.units:
            contested += [hex for hex in lit if rival_at(position, position.active, hex) is not None]
        self.board.light(lit, contested, position.combat.at if position.combat else None)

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
        seat, going = ask.task.seat, unit_reach.mover(ask.position, unit)
        dragged, other = (seat, unit), (seat, going)
        self.stand_ins |= {dragged: self.stand_ins.get(other, other), other: self.stand_ins.get(dragged, dragged)}
        if refusal := map_targets.send_unit(ask, going, to):
            self.refuse(refusal)

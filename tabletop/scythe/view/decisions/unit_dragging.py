"""The pointer on the map: picking units up, dropping them, and clicking lit hexes."""

from collections.abc import Callable, Hashable

from tabletop.scythe.decisions import unit_reach
from tabletop.scythe.paint.layout import Point, hex_at
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries.control import rival_at
from tabletop.scythe.view.board.map_scene import MapScene
from tabletop.scythe.view.board.pieces import Staging, Unit
from tabletop.scythe.view.decisions.targets import Targets
from tabletop.ui.scene.scene import Spot


class UnitDragging:
    def __init__(self, board: MapScene, refuse: Callable[[str], object]) -> None:
        self.board, self.refuse = board, refuse
        board.scene.on_click, board.scene.on_drop = self._click, self._drop
        self.targets: Targets | None = None
        self.held: Hashable = None
        self.stand_ins: dict[Unit, Unit] = {}
        """Whose sprite each unit wears. Alike units swap, so that the one that was dragged is seen to go."""

    def follow(self, position: Position, targets: Targets | None, seconds: float) -> None:
        self.targets, self.board.remarks = targets, targets.remarks if targets else {}
        staging = Staging(stand_ins=self.stand_ins)
        if targets:
            unit, to = targets.draft.unit, targets.draft.hex
            lifted = {} if unit is None or to is None else {(position.active, unit): to}
            staging = Staging([(position.active, unit) for unit in targets.units], self.stand_ins, lifted)
        self.board.show(position, staging, seconds)
        self._light_the_way()

    def tick(self) -> None:
        if self.board.scene.held != self.held:
            self._light_the_way()

    def place_of(self, unit: int) -> Point:
        own = self.board.position.active, unit
        return self.board.feet_of(self.stand_ins.get(own, own))

    def _light_the_way(self) -> None:
        position, targets, self.held = self.board.position, self.targets, self.board.scene.held
        lit, contested = list(targets.hexes if targets else ()), [trip.to for trip in position.attacks]
        if targets and (unit := self._unit(self.held)) is not None:
            lit = list(targets.reach(unit))
        if targets and targets.units:
            contested += [hex for hex in lit if rival_at(position, position.active, hex) is not None]
        self.board.light(lit, contested, position.combat.at if position.combat else None)

    def _unit(self, sprite: Hashable) -> int | None:
        """The movable unit that a sprite stands for."""
        seat, units = self.board.position.active, self.targets.units if self.targets else ()
        return next((unit for unit in units if self.stand_ins.get((seat, unit), (seat, unit)) == sprite), None)

    def _click(self, spot: Spot) -> None:
        hex = hex_at(spot.at)
        if self.targets and hex in self.targets.hexes:
            self.targets.hexes[hex]()
        elif (
            self.targets
            and self.targets.elsewhere
            and spot.piece is None
            and hex in self.board.position.level.map.beside
        ):
            self.refuse(self.targets.elsewhere)

    def _drop(self, spot: Spot) -> None:
        targets, unit, to = self.targets, self._unit(spot.held), hex_at(spot.at)
        if not targets or unit is None or to == targets.view.position.players[targets.seat].units[unit]:
            return
        seat, going = targets.seat, unit_reach.mover(targets.view.position, unit)
        dragged, other = (seat, unit), (seat, going)
        self.stand_ins |= {dragged: self.stand_ins.get(other, other), other: self.stand_ins.get(dragged, dragged)}
        if refusal := targets.send_unit(going, to):
            self.refuse(refusal)

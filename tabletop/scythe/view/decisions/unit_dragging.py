"""The pointer on the map: selecting and dragging units, and clicking lit hexes."""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace

from tabletop.scythe.decisions import route_notes, unit_reach
from tabletop.scythe.paint.layout import Point, hex_at
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import PIECES
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries.control import rival_at
from tabletop.scythe.view.board.map_scene import MapScene
from tabletop.scythe.view.board.pieces import Staging, Unit
from tabletop.scythe.view.board.route_marks import RouteMarks
from tabletop.scythe.view.decisions.targets import Targets
from tabletop.ui.brush import Brush
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.scene import Spot

_HEADS = {"character": 160, "mech": 126, "worker": 92}
"""About how far above its feet each figure ends."""


class UnitDragging:
    def __init__(self, board: MapScene, refuse: Callable[[str], object]) -> None:
        self.board, self.refuse, scene = board, refuse, board.scene
        scene.on_click, scene.on_right_click, scene.on_drop = self._click, self._right_click, self._drop
        scene.paint_over = self._paint
        self.targets: Targets | None = None
        self.held: Hashable = None
        self.marks = RouteMarks()
        self._is_hidden = False
        self.stand_ins: dict[Unit, Unit] = {}
        """Whose sprite each unit wears. Alike units swap, so that the one that was picked is seen to go."""

    def follow(self, position: Position, targets: Targets | None, seconds: float) -> None:
        self.targets, self.board.remarks = targets, targets.remarks if targets else {}
        staging = Staging(stand_ins=self.stand_ins)
        if targets:
            staging = Staging([(position.active, unit) for unit in targets.units], self.stand_ins)
        self.board.show(position, staging, seconds)
        self._light_the_way()

    def tick(self) -> None:
        if self._is_hidden != self.board.is_in_the_past:
            self._is_hidden = self.board.is_in_the_past
            self.board.scene.repaint()
        if self.board.scene.held != self.held:
            self._light_the_way()
        elif (way := self._way()) != self.marks.way:
            self._mark(replace(self.marks, way=way))

    def place_of(self, unit: int) -> Point:
        own = self.board.position.active, unit
        return self.board.feet_of(self.stand_ins.get(own, own))

    # What is shown

    def _light_the_way(self) -> None:
        position, targets, self.held = self.board.position, self.targets, self.board.scene.held
        lit, contested = list(targets.hexes if targets else ()), [trip.to for trip in position.attacks]
        marks = RouteMarks()
        if targets and targets.move and (unit := self._on_the_move()) is not None:
            routes = targets.move.routes(unit)
            lit = list(routes) if targets.draft.hex is None else [targets.draft.hex]
            contested += [hex for hex in lit if rival_at(position, position.active, hex) is not None]
            marks = RouteMarks(
                self._up_the_figure(unit) if self.held is None else None,
                self._way(),
                {hex: needed[-1] for hex in lit if (needed := route_notes.abilities(position, unit, routes[hex]))},
                [hex for hex in lit if route_notes.is_trapped(position, hex)],
            )
        elif targets and targets.kind in ("flag", "trap", "rearm"):
            marks = RouteMarks(self._up_the_figure(targets.view.position.tasks[0].unit))
        self.board.light(lit, contested, position.combat.at if position.combat else None)
        self._mark(marks)

    def _mark(self, marks: RouteMarks) -> None:
        if marks != self.marks:
            for area in (*self.marks.areas(), *marks.areas()):
                self.board.scene.repaint_area(area)
            self.marks, self.board.scene.keeps_clear = marks, marks.way

    def _paint(self, brush: Brush, camera: Camera) -> None:
        if not self._is_hidden:
            self.marks.paint(brush, camera)

    def _up_the_figure(self, unit: int, share: float = 1) -> Point:
        x, y = self.place_of(unit)
        return x, y - share * _HEADS[PIECES[unit]]

    def _way(self) -> tuple[Hex, ...]:
        """The hexes that a click or a drop would now take a unit through, from its own."""
        targets, unit = self.targets, self._on_the_move()
        if not targets or not targets.move or unit is None:
            return ()
        if (to := targets.draft.hex) is None and (spot := self.board.scene.spot):
            to = self._aim(spot)
        route = None if to is None else targets.move.routes(unit).get(to)
        return (self._hex_of(unit), *route) if route else ()

    # What is pointed at

    def _on_the_move(self) -> int | None:
        dragged = self._unit(self.held)
        return self.targets.selected if self.targets and dragged is None else dragged

    def _unit(self, sprite: Hashable) -> int | None:
        """The movable unit that a sprite stands for."""
        seat, units = self.board.position.active, self.targets.units if self.targets else ()
        return next((unit for unit in units if self.stand_ins.get((seat, unit), (seat, unit)) == sprite), None)

    def _hex_of(self, unit: int) -> Hex:
        position = self.board.position
        return position.players[position.active].units[unit]

    def _aim(self, spot: Spot) -> Hex | None:
        """The hex that is meant, or None if it is a glowing figure.

        A unit that is selected only because it has a step left must not go where the next unit is picked up.
        """
        targets, figure = self.targets, self._unit(spot.piece)
        if not targets or figure is None or spot.held is not None:
            return hex_at(spot.at)
        hex = self._hex_of(figure)
        return hex if targets.draft.unit is not None and hex in targets.hexes else None

    def _nearest_figure(self, spot: Spot) -> int | None:
        """Until a unit has been picked, a click that just misses a glowing figure of its hex counts."""
        targets, hex = self.targets, hex_at(spot.at)
        if not targets or targets.draft.unit is not None:
            return None
        if targets.selected is not None and hex == self._hex_of(targets.selected):  # as a double click on it does
            return None
        there = (unit for unit in targets.units if self._hex_of(unit) == hex)
        return min(there, key=lambda unit: math.dist(spot.at, self._up_the_figure(unit, 0.5)), default=None)

    def _stand_in_for(self, unit: int) -> int:
        """The unit that the rules will move, which takes over this one's sprite."""
        assert self.targets
        seat, going = self.targets.seat, unit_reach.mover(self.targets.view.position, unit)
        picked, other = (seat, unit), (seat, going)
        self.stand_ins |= {picked: self.stand_ins.get(other, other), other: self.stand_ins.get(picked, picked)}
        return going

    # Gestures

    def _click(self, spot: Spot) -> None:
        self.board.scene.on_cancel()  # a click selects, so the scene holds a piece only while it is dragged
        if not (targets := self.targets):
            return
        hex = self._aim(spot)
        figure = self._unit(spot.piece) if hex is None else self._nearest_figure(spot)
        if hex is not None and hex in targets.hexes:
            targets.hexes[hex]()
        elif hex is None or figure is not None:
            assert targets.move and figure is not None
            targets.move.select(self._stand_in_for(figure))
        elif targets.selected is not None and targets.draft.hex is None:
            self._send(targets.selected, hex)
        elif targets.elsewhere and hex in self.board.position.level.map.beside:
            self.refuse(targets.elsewhere)

    def _right_click(self, spot: Spot) -> None:
        targets, hex = self.targets, hex_at(spot.at)
        if not targets or not targets.move or targets.selected is None:
            return
        if hex in targets.hexes:
            self._send(targets.selected, hex, drops_a_worker=True)
        else:
            targets.move.select(None)

    def _drop(self, spot: Spot) -> None:
        if (unit := self._unit(spot.held)) is None or not self.targets or not self.targets.move:
            return
        going, to = self._stand_in_for(unit), hex_at(spot.at)
        if to == self._hex_of(unit):  # a click with an unsteady hand
            self.targets.move.select(going)
        else:
            self._send(going, to)

    def _send(self, unit: int, to: Hex, drops_a_worker: bool = False) -> None:
        assert self.targets and self.targets.move
        is_elsewhere = to != self._hex_of(unit) and to in self.board.position.level.map.beside
        if is_elsewhere and (refusal := self.targets.move.send(unit, to, drops_a_worker)):
            self.refuse(refusal)

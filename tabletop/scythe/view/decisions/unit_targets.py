"""Sending a unit. One gesture may take it several steps, with its cargo, and all of that is one answer."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial

from tabletop.core.i18n import N_, _, pgettext, run_on
from tabletop.scythe.decisions import route_notes, unit_reach
from tabletop.scythe.decisions.attack_preview import attack_preview
from tabletop.scythe.decisions.unit_reach import Cargo, Route
from tabletop.scythe.rules.actions import parse
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import PIECES
from tabletop.scythe.rules.imagine import imagine
from tabletop.scythe.rules.play import objectives
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries.control import rival_at
from tabletop.scythe.rules.state import State
from tabletop.scythe.view import places
from tabletop.scythe.view.decisions.targets import END_TURN, Targets
from tabletop.scythe.view.panels.cargo_rows import cargo_rows
from tabletop.ui.widgets.controls import Button

_WHERE = {
    "character": N_("Where does the character go?"),
    "mech": N_("Where does the mech go?"),
    "worker": N_("Where does the worker go?"),
}
_WHERE_AND_WITH_WHAT = {
    "character": N_("Where does the character go, and with what?"),
    "mech": N_("Where does the mech go, and with what?"),
    "worker": N_("Where does the worker go, and with what?"),
}
_MOVE = {
    "character": N_("Move the character to {place}?"),
    "mech": N_("Move the mech to {place}?"),
    "worker": N_("Move the worker to {place}?"),
}
_ATTACK = {
    "character": N_("Attack {place} with the character?"),
    "mech": N_("Attack {place} with the mech?"),
    "worker": N_("Attack {place} with the worker?"),
}


def add_units(targets: Targets, advised: Callable[[], Collection[Hex]]) -> None:
    """Of two routes as short, a unit takes the one through the `advised` hexes."""
    if (prelude := _prelude(targets)) is None:
        return
    state = imagine(targets.view)
    for action in prelude:
        state.apply(targets.seat, parse(action))
    if not (movers := unit_reach.movers(state)):
        return
    move = targets.move = _Move(targets, state, prelude, advised)
    position, draft = move.position, targets.draft
    targets.units = unit_reach.with_alike(position, movers)
    if targets.kind == "move":
        _add_end_turn(targets, state)
    if draft.unit is not None and draft.hex is not None:
        move.ask_to_confirm(draft.unit, draft.hex)
    elif draft.unit is not None:
        move.ask_where(draft.unit)
    elif position.trip and position.trip.unit in movers:
        move.ask_where(position.trip.unit)
    elif targets.kind == "section":
        targets.instruction = _("Click one of its lit actions, or a unit to move it.")
    else:
        targets.instruction = _("Click or drag a glowing unit.")
        targets.elsewhere = _("Drag one of your glowing units, or click it and then a lit hex.")


def _prelude(targets: Targets) -> tuple[str, ...] | None:
    """The actions that come before a step, which may choose the Move section and take its action."""
    if steps := places.starting_at(targets.choices, "unit"):
        return steps[0][1].actions[:-1]
    return next((choice.actions for choice in targets.choices if choice.place == ("use", "move", "move")), None)


def _add_end_turn(targets: Targets, state: State) -> None:
    """Not while an objective may be met, since none can be revealed before the move is over."""
    view, seat = targets.view, targets.seat
    if view.seat != seat and view.position.players[seat].objectives:
        return
    if any(objectives.is_met(view.position, seat, one) for one in view.objectives):
        return
    if ending := unit_reach.skips_to_the_end(state):
        targets.buttons.append(Button(_("End turn"), partial(targets.send, list(map(str, ending))), key=END_TURN))


@dataclass(frozen=True)
class _Move:
    targets: Targets
    state: State
    prelude: tuple[str, ...]
    """It has been played on `state`."""
    advised: Callable[[], Collection[Hex]]
    _found: dict[object, dict[Hex, Route]] = field(default_factory=dict)

    @property
    def position(self) -> Position:
        return self.state.play.position

    def routes(self, unit: int) -> dict[Hex, Route]:
        if (key := (unit, *self.advised())) not in self._found:
            self._found[key] = unit_reach.routes(self.state, unit, self.advised())
        return self._found[key]

    def select(self, unit: int | None) -> None:
        cargo = self.targets.draft.cargo if unit == self.targets.selected else {}
        self.targets.drafts(unit=unit, hex=None, cargo=cargo, drops_a_worker=False)()

    def send(self, unit: int, to: Hex, drops_a_worker: bool = False) -> str | None:
        position, routes = self.position, self.routes(unit)
        if not (route := routes.get(to)):
            return route_notes.why_not(position, unit, to, routes, unit_reach.steps_left(self.state, unit))
        loads, cargo = self._loads(unit), self._cargo(unit)
        if drops_a_worker and (refusal := self._why_no_drop(unit, route)):
            return refusal
        if drops_a_worker and len(route) == 1:
            cargo, drops_a_worker = {**cargo, "workers": cargo["workers"] - 1}, False
        is_risky = rival_at(position, position.active, to) is not None or route_notes.is_trapped(position, to)
        # A unit that is dragged off without being selected has not had its cargo on show.
        if is_risky or (loads and unit != self.targets.selected):
            self.targets.drafts(unit=unit, hex=to, cargo=cargo, drops_a_worker=drops_a_worker)()
        else:
            self._go(unit, route, cargo, drops_a_worker)
        return None

    def ask_where(self, unit: int) -> None:
        targets, loads = self.targets, self._loads(unit)
        targets.selected, targets.elsewhere, targets.instruction = unit, "", _("Click a lit hex.")
        targets.hexes = {hex: partial(self.send, unit, hex) for hex in self.routes(unit)}
        targets.remarks = {hex: run_on(self._notes(unit, hex)) for hex in targets.hexes}
        if targets.draft.unit is not None:
            targets.prompt, targets.instruction = _((_WHERE_AND_WITH_WHAT if loads else _WHERE)[PIECES[unit]]), ""
        if "workers" in loads:
            targets.aside = _("Right-click a hex to drop a worker just before it.")
        if loads and all(button.key == END_TURN for button in targets.buttons):
            # The later steps of a move have a row of buttons under the cargo, which would lift it.
            targets.buttons.append(Button(_("Cancel"), partial(self.select, None)))
        self._show_cargo(unit)

    def ask_to_confirm(self, unit: int, to: Hex) -> None:
        targets, position, route = self.targets, self.position, self.routes(unit)[to]
        is_attack, drops_a_worker = rival_at(position, position.active, to) is not None, targets.draft.drops_a_worker
        words = _((_ATTACK if is_attack else _MOVE)[PIECES[unit]])
        targets.prompt = words.format(place=names.place(position.level.map, to))
        targets.selected, targets.units, targets.parts, targets.closed = unit, [], {}, {}
        targets.instruction, targets.elsewhere = "", _("Take this step or cancel it first.")
        targets.details = self._notes(unit, to)
        if drops_a_worker:
            place = names.place(position.level.map, route[-2])
            targets.details.append(_("One of the workers gets off on {place}.").format(place=place))
        self._show_cargo(unit)
        go = partial(self._go, unit, route, self._cargo(unit), drops_a_worker)
        targets.buttons = [
            Button(_("Cancel"), partial(self.select, None), shortcut="escape"),
            Button(
                pgettext("confirms a step", "Attack") if is_attack else pgettext("confirms a step", "Go"),
                go,
                primary=True,
                shortcut="space",
            ),
        ]

    def _loads(self, unit: int) -> Cargo:
        return unit_reach.loads(self.state, unit)

    def _cargo(self, unit: int) -> Cargo:
        chosen = self.targets.draft.cargo if unit == self.targets.selected else None
        return chosen or unit_reach.likely_cargo(self.position, unit, self._loads(unit))

    def _show_cargo(self, unit: int) -> None:
        targets, loads, cargo = self.targets, self._loads(unit), self._cargo(unit)
        if loads:
            setting_out = PIECES[unit], self.position.players[self.position.active].units[unit]
            targets.tray = partial(cargo_rows, loads, cargo, lambda chosen: targets.drafts(cargo=chosen)(), setting_out)

    def _why_no_drop(self, unit: int, route: Route) -> str | None:
        riders, is_free = self._riders(unit), "workers" in self._loads(unit)
        if not riders:
            return _("The unit carries no worker to drop.")
        is_adrift = route[-2] in self.position.level.map.lakes if len(route) > 1 else not is_free
        return _("No worker may be left on a lake.") if is_adrift else None

    def _riders(self, unit: int) -> int:
        """Those that must come off a lake are no part of the cargo that is chosen."""
        player = self.position.players[self.position.active]
        return self._cargo(unit).get("workers", player.workers_at(player.units[unit]) * (PIECES[unit] == "mech"))

    def _notes(self, unit: int, to: Hex) -> list[str]:
        position = self.position
        notes = route_notes.notes(position, unit, self.routes(unit)[to])
        if rival_at(position, position.active, to) is None:
            return notes
        riders = max(0, self._riders(unit) - self.targets.draft.drops_a_worker)
        preview = attack_preview(self.targets.view, position.active, to, workers=riders)
        assert preview
        return [*preview.lines(), *(note for note in notes if note != route_notes.trap_warning())]

    def _go(self, unit: int, route: Route, cargo: Cargo, drops_a_worker: bool) -> None:
        steps = unit_reach.actions(self.state, unit, route, cargo, drops_a_worker)
        self.targets.send([*self.prelude, *map(str, steps)])

"""Sending a unit. One gesture may take it several steps, with its cargo, and all of that is one answer."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from tabletop.core.i18n import _
from tabletop.scythe.decisions import glossary, unit_reach
from tabletop.scythe.rules import refusals
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import PIECES, Thing
from tabletop.scythe.rules.state import State
from tabletop.scythe.view import assets, places
from tabletop.scythe.view.decisions.targets import OnClick, Targets
from tabletop.ui.theme import STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Box, Flow, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget


def add_units(targets: Targets, advised: Callable[[], Collection[Hex]]) -> None:
    """Of two routes as short, a unit takes the one through the `advised` hexes."""
    steps = places.starting_at(targets.choices, "unit")
    if not steps:
        return
    _keys, any_step = steps[0]
    move = _Move(targets, targets.state_before(any_step), any_step.actions[:-1], advised)
    targets.reach, targets.send_unit = move.routes, move.send_unit
    unit, to = targets.draft.unit, targets.draft.hex
    if unit is None:
        targets.units = unit_reach.with_alike(move.state.play.position, {keys[0][1] for keys, _choice in steps})
        targets.instruction = _("Drag a glowing unit.")
        targets.elsewhere = _("Drag one of your glowing units, or click it and then a lit hex.")
        return
    targets.parts, targets.closed = {}, {}
    if to is None:
        move.ask_where(unit)
    else:
        move.ask_for_cargo(unit, to)


@dataclass(frozen=True)
class _Move:
    targets: Targets
    state: State
    prelude: tuple[str, ...]
    """Takes the top action, if the step is to begin it. It has been played on `state`."""
    advised: Callable[[], Collection[Hex]]

    def routes(self, unit: int) -> dict[Hex, unit_reach.Route]:
        return unit_reach.routes(self.state, unit, self.advised())

    def send_unit(self, unit: int, to: Hex) -> str | None:
        position, seat = self.state.play.position, self.targets.seat
        if not (route := self.routes(unit).get(to)):
            return refusals.barred_step(position, seat, PIECES[unit], position.players[seat].units[unit], to)
        if loads := unit_reach.loads(self.state, unit, route):
            self.targets.drafts(unit=unit, hex=to, cargo=unit_reach.likely_cargo(position, unit, loads))()
        else:
            self._go(unit, route, {})
        return None

    def ask_where(self, unit: int) -> None:
        """For a unit that was picked by its key."""
        targets = self.targets
        targets.units = [unit]
        targets.hexes = {hex: partial(self.send_unit, unit, hex) for hex in self.routes(unit)}
        targets.prompt = _("Where does the {unit} go?").format(unit=names.PIECES[PIECES[unit]])
        targets.elsewhere = _("Choose a lit hex, or cancel the step.")
        targets.buttons = [Button(_("Cancel"), targets.drafts(unit=None), shortcut="escape")]

    def ask_for_cargo(self, unit: int, to: Hex) -> None:
        targets, route, cargo = self.targets, self.routes(unit)[to], self.targets.draft.cargo
        loads = unit_reach.loads(self.state, unit, route)

        def go(taken: unit_reach.Cargo) -> OnClick:
            return partial(self._go, unit, route, taken)

        targets.prompt = _("What does the {unit} carry?").format(unit=names.PIECES[PIECES[unit]])
        targets.elsewhere = _("Choose the cargo first, or cancel the step.")
        targets.tray = lambda _offers: Flow([self._stepper(*load) for load in loads.items()], 4, 0.5)
        targets.buttons = [
            Button(_("Cancel"), targets.drafts(unit=None, hex=None), shortcut="escape"),
            *([Button(_("Nothing"), go({}))] if any(cargo.values()) else []),
            *([Button(_("Everything"), go(loads))] if cargo != loads else []),
            Button(_("Go"), go(cargo), primary=True, shortcut="space"),
        ]

    def _go(self, unit: int, route: unit_reach.Route, cargo: unit_reach.Cargo) -> None:
        self.targets.send([*self.prelude, *map(str, unit_reach.actions(self.state, unit, route, cargo))])

    def _stepper(self, thing: Thing, most: int) -> Widget:
        cargo = self.targets.draft.cargo

        def by(change: int, sign: str) -> Widget:
            count = cargo[thing] + change
            reason = None if 0 <= count <= most else _("There is no more.") if change > 0 else _("That is none.")
            return Button(sign, self.targets.drafts(cargo=cargo | {thing: count}), disabled=reason, key=(sign, thing))

        words = Box(Label(f"{cargo[thing]}/{most}", STRONG, align=0.5), 52)
        picture = Picture(assets.icon(thing), 32, tooltip=glossary.THINGS[thing])
        return Plate(Row([by(-1, "−"), picture, words, by(1, "+")], 2), padding=(4, 2))

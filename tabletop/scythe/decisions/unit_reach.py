"""Where a unit can get to in this move, and the actions that take it there with its cargo."""

from collections.abc import Collection, Mapping

from tabletop.scythe.decisions.question import is_at
from tabletop.scythe.rules.actions import Action, Carry, Move, Onward
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import PIECES, Thing
from tabletop.scythe.rules.play.movement import fresh_unit
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.state import State

Route = tuple[Hex, ...]
Cargo = Mapping[Thing, int]


def _first_steps(state: State, unit: int) -> list[Move | Onward]:
    position = state.play.position
    seat = position.active
    choices, here = state.choices(seat), position.players[seat].units[unit]
    if position.trip and position.trip.unit == unit:
        return [choice for choice in choices if isinstance(choice, Onward)]
    if unit in position.moved:
        return []
    return [step for step in choices if isinstance(step, Move) and (step.piece, step.origin) == (PIECES[unit], here)]


def mover(position: Position, unit: int) -> int:
    """The unit that the rules move when this one is sent, since they do not tell alike ones apart."""
    if position.trip and position.trip.unit == unit:
        return unit
    fresh = fresh_unit(position, position.active, PIECES[unit], position.players[position.active].units[unit])
    assert fresh is not None
    return fresh


def with_alike(position: Position, movers: Collection[int]) -> list[int]:
    """These units, and each that could go in place of one because it is of the same kind and on the same hex."""
    unmoved = (unit for unit in range(len(PIECES)) if unit not in position.moved)
    return sorted({*movers, *(unit for unit in unmoved if mover(position, unit) in movers)})


def routes(state: State, unit: int, preferred: Collection[Hex] = ()) -> dict[Hex, Route]:
    """The shortest to each hex, through `preferred` ones if that is no longer."""
    seat = state.play.position.active
    found: dict[Hex, Route] = {state.play.position.players[seat].units[unit]: ()}
    waiting: list[tuple[State, Route, list[Move | Onward]]] = [(state, (), _first_steps(state, unit))]
    for before, route, steps in waiting:
        for step in sorted(steps, key=lambda step: step.to not in preferred):
            if step.to not in found:
                found[step.to], after = (*route, step.to), before.copy()
                _take_step(after, step, {})
                onward = [one for one in after.choices(seat) if isinstance(one, Onward)] if is_at(after, "move") else []
                waiting.append((after, found[step.to], [*onward]))
    return {hex: route for hex, route in found.items() if route}


def loads(state: State, unit: int, route: Route) -> dict[Thing, int]:
    """What the unit may take along or leave, and how much there is of each."""
    trial, seat = state.copy(), state.play.position.active
    trial.apply(seat, _first(state, unit, route))
    found = {}
    while is_at(trial, "cargo"):
        most = trial.choices(seat)[0]
        assert isinstance(most, Carry)
        found[most.thing] = most.count
        trial.apply(seat, most)
    return found


def likely_cargo(position: Position, unit: int, loads: Cargo) -> dict[Thing, int]:
    """Workers ride, and resources are taken unless something stays to hold them."""
    player = position.players[position.active]
    here = player.units[unit]
    guarded = (player.units + player.structures).count(here) > 1 + loads.get("workers", 0)
    return {thing: 0 if guarded and thing != "workers" else most for thing, most in loads.items()}


def actions(state: State, unit: int, route: Route, cargo: Cargo) -> list[Action]:
    trial = state.copy()
    taken = _take_step(trial, _first(state, unit, route), cargo)
    for hex in route[1:]:
        trip = trial.play.position.trip
        assert trip
        # The cargo is read from the last step, since leaving a lake may have forced more aboard than was asked for.
        carried: Cargo = dict(
            zip(("workers", "oil", "metal", "wood", "food"), (len(trip.riders), *trip.goods), strict=True)
        )
        taken += _take_step(trial, Onward(hex), carried)
    return taken


def _first(state: State, unit: int, route: Route) -> Action:
    return next(step for step in _first_steps(state, unit) if step.to == route[0])


def _take_step(state: State, step: Action, cargo: Cargo) -> list[Action]:
    seat, taken = state.play.position.active, [step]
    state.apply(seat, step)
    while is_at(state, "cargo"):
        offered = [choice for choice in state.choices(seat) if isinstance(choice, Carry)]
        taken.append(min(offered, key=lambda carry: abs(carry.count - cargo.get(carry.thing, 0))))
        state.apply(seat, taken[-1])
    return taken

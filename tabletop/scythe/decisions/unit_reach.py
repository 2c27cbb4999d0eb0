"""Where a unit can get to in this move, and the actions that take it there with its cargo."""

from collections.abc import Collection, Mapping

from tabletop.scythe.decisions.question import is_at
from tabletop.scythe.rules.actions import END, SKIP, Action, Carry, Move, Onward
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import PIECES, Thing
from tabletop.scythe.rules.play.movement import fresh_unit
from tabletop.scythe.rules.position import Position, Trip
from tabletop.scythe.rules.queries import legal_steps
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


def movers(state: State) -> set[int]:
    """The units that the rules can move next."""
    if not is_at(state, "move"):
        return set()
    position = state.play.position
    steps = state.choices(position.active)
    fresh = {(step.piece, step.origin) for step in steps if isinstance(step, Move)}
    found = {fresh_unit(position, position.active, piece, origin) for piece, origin in fresh}
    if position.trip and any(isinstance(step, Onward) for step in steps):
        found.add(position.trip.unit)
    return {unit for unit in found if unit is not None}


def steps_left(state: State, unit: int) -> int:
    position = state.play.position
    if position.trip and position.trip.unit == unit:
        return position.trip.steps_left
    return legal_steps.steps_of(position.players[position.active], unit, position.tasks[0].cause == "factory")


def skips_to_the_end(state: State) -> list[Action] | None:
    """The actions that end the turn from a move, unless something such as a combat comes between."""
    trial, seat, skips = state.copy(), state.play.position.active, list[Action]()
    for kind in ("move", "bottom"):
        if is_at(trial, kind):
            trial.apply(seat, SKIP)
            skips.append(SKIP)
    return [*skips, END] if is_at(trial, "end") else None


def with_alike(position: Position, movers: Collection[int]) -> list[int]:
    """These units, and each that could go in place of one because it is of the same kind and on the same hex."""
    unmoved = (unit for unit in range(len(PIECES)) if unit not in position.moved)
    return sorted({*movers, *(unit for unit in unmoved if mover(position, unit) in movers)})


def routes(state: State, unit: int, preferred: Collection[Hex] = ()) -> dict[Hex, Route]:
    """The shortest to each hex, through `preferred` ones if that is no longer, or else starting with a plain step."""
    position = state.play.position
    seat, by_land = position.active, position.level.map.by_land
    origin = position.players[seat].units[unit]
    found: dict[Hex, Route] = {origin: ()}
    waiting: list[tuple[State, Route, list[Move | Onward]]] = [(state, (), _first_steps(state, unit))]
    for before, route, steps in waiting:
        plain = by_land[route[-1] if route else origin]
        for step in sorted(steps, key=lambda step: (step.to not in preferred, step.to not in plain)):
            if step.to not in found:
                found[step.to], after = (*route, step.to), before.copy()
                _take_step(after, step, {})
                onward = [one for one in after.choices(seat) if isinstance(one, Onward)] if is_at(after, "move") else []
                waiting.append((after, found[step.to], [*onward]))
    return {hex: route for hex, route in found.items() if route}


def loads(state: State, unit: int) -> Cargo:
    """How much of each thing the unit may take along or leave, which is the same wherever it goes."""
    trial, seat = state.copy(), state.play.position.active
    trial.apply(seat, _first_steps(state, unit)[0])
    found = {}
    while is_at(trial, "cargo"):
        most = trial.choices(seat)[0]
        assert isinstance(most, Carry)
        found[most.thing] = most.count
        trial.apply(seat, most)
    return found


def likely_cargo(position: Position, unit: int, loads: Cargo) -> Cargo:
    """What the unit has brought goes on with it. Else workers ride, and resources too unless something holds them."""
    player, trip = position.players[position.active], position.trip
    if trip and trip.unit == unit and any((brought := _cargo_of(trip)).values()):
        return {thing: brought[thing] for thing in loads}
    here = player.units[unit]
    guarded = (player.units + player.structures).count(here) > 1 + loads.get("workers", 0)
    return {thing: 0 if guarded and thing != "workers" else most for thing, most in loads.items()}


def actions(state: State, unit: int, route: Route, cargo: Cargo, drops_a_worker: bool = False) -> list[Action]:
    """The worker gets off on the last hex that the route passes through."""
    trial = state.copy()
    taken = _take_step(trial, _first(state, unit, route), cargo)
    for hex in route[1:]:
        trip = trial.play.position.trip
        assert trip
        # The cargo is read from the last step, since leaving a lake may have forced more aboard than was asked for.
        carried = _cargo_of(trip)
        carried["workers"] -= drops_a_worker and hex == route[-1]
        taken += _take_step(trial, Onward(hex), carried)
    return taken


def _cargo_of(trip: Trip) -> dict[Thing, int]:
    return dict(zip(("workers", "oil", "metal", "wood", "food"), (len(trip.riders), *trip.goods), strict=True))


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

"""What a player could do if its turn came now, by what lies open."""

from typing import Literal

from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.terms import CHARACTER, FIGHTERS, PAID_IN, TOP_GAINS, YIELDS, Bottom
from tabletop.scythe.rules.play import bottom_row, growth, top_row, turn
from tabletop.scythe.rules.position import Position, Task
from tabletop.scythe.rules.queries import control, legal_steps

Means = Literal["stock", "trade", "produce"]
"""Where the last resources for a bottom action come from."""


def at_turn_of(position: Position, seat: int) -> Position:
    then = position.copy()
    then.active, then.moved, then.produced, then.trip = seat, (), (), None
    then.coerced = then.crossed = False
    return then


def affordable(position: Position, seat: int) -> dict[Bottom, Means]:
    """The bottom actions that it could pay for, and that would place something."""
    found = payable(position, seat)
    return {bottom: means for bottom, means in found.items() if growth.ways_to(position, seat, bottom)}


def payable(position: Position, seat: int) -> dict[Bottom, Means]:
    then, found = at_turn_of(position, seat), dict[Bottom, Means]()
    player = then.players[seat]
    for part in then.mat_of(player).sections:
        if part.top not in turn.open_sections(player):
            continue
        lacking, usable = bottom_row.shortfall(then, seat, part.bottom), top_row.usable(then, seat, part.top)
        if not lacking:
            found[part.bottom] = "stock"
        elif "resources" in usable and lacking <= TOP_GAINS["trade"]["resources"]:
            found[part.bottom] = "trade"
        elif "produce" in usable and lacking <= _harvest(then, seat, PAID_IN[part.bottom]):
            found[part.bottom] = "produce"
    return found


def reach(position: Position, seat: int, by_factory_card: bool = False) -> set[Hex]:
    """The further territories that one move could bring a fighter to."""
    then, found = at_turn_of(position, seat), set[Hex]()
    player = then.players[seat]
    traps = {trap.at for other in then.players if other is not player for trap in other.traps if trap.armed}
    stops = control.rival_hexes(then, seat) | traps

    def walk(unit: int, steps: int, has_crossed: bool) -> None:
        origin, then.crossed = player.units[unit], has_crossed
        for to in legal_steps.under_arms(then, seat, origin):
            found.add(to)
            if steps > 1 and to not in stops and not (unit == CHARACTER and to in then.tokens):
                crosses = legal_steps.needs_toka(then, seat, origin, to)
                player.place((unit,), to)
                walk(unit, steps - 1, has_crossed or crosses)
                player.place((unit,), origin)

    for unit in FIGHTERS:
        if player.units[unit] != NOWHERE:
            walk(unit, legal_steps.steps_of(player, unit, by_factory_card), has_crossed=False)
    return found.intersection(position.level.map.territories).difference(player.fighters())


def next_reach(position: Position, seat: int) -> set[Hex]:
    """With the sections that are open to it. A factory card takes a unit further than Move does."""
    sections = turn.open_sections(position.players[seat])
    return reach(position, seat, "factory" in sections) if {"move", "factory"}.intersection(sections) else set()


def steps_from_character(position: Position, seat: int) -> dict[Hex, int]:
    """By ways that meet no rival, since a meeting ends a move."""
    then = at_turn_of(position, seat)
    start, rivals = then.players[seat].units[CHARACTER], control.rival_hexes(then, seat)
    steps, waiting = {start: 0}, [start]
    for at in waiting:
        then.players[seat].place((CHARACTER,), at)
        for to in legal_steps.under_arms(then, seat, at):
            if to not in steps:
                steps[to] = steps[at] + 1
                waiting += [to] * (to not in rivals)
    return steps


def _harvest(position: Position, seat: int, resource: str) -> int:
    count = top_row.gains_of(position, position.players[seat], "produce")["produce"]["produce"]
    task, terrain = Task("produce", seat, count), position.level.map.terrain
    made = {hex: most for hex, most in top_row.harvests(position, task).items() if YIELDS[terrain[hex]] == resource}
    milled = made.pop(top_row.mill_of(position, task), 0)
    return milled + sum(sorted(made.values())[-count:])

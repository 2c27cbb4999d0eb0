"""What a player could do if its turn came now, by what lies open."""

from typing import Literal

from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.bots.search.trips import Ways
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import CHARACTER, FIGHTERS, PAID_IN, TOP_GAINS, YIELDS, Bottom
from tabletop.scythe.rules.play import bottom_row, growth, top_row, turn
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Cause, Position, Task
from tabletop.scythe.rules.queries import control, legal_steps

Means = Literal["stock", "trade", "produce"]
"""Where the last resources for a bottom action come from."""


def at_turn_of(position: Position, seat: int) -> Position:
    then = position.copy()
    then.active, then.moved, then.produced, then.trip = seat, (), (), None
    then.coerced = then.crossed = False
    return then


def affordable(position: Position, seat: int) -> dict[Bottom, Means]:
    """The bottom actions that would place something."""
    then, found = at_turn_of(position, seat), dict[Bottom, Means]()
    player = then.players[seat]
    for part in then.mat_of(player).sections:
        if part.top not in turn.open_sections(player) or not growth.ways_to(then, seat, part.bottom):
            continue
        lacking, usable = bottom_row.shortfall(then, seat, part.bottom), top_row.usable(then, seat, part.top)
        if not lacking:
            found[part.bottom] = "stock"
        elif "resources" in usable and lacking <= TOP_GAINS["trade"]["resources"]:
            found[part.bottom] = "trade"
        elif "produce" in usable and lacking <= _harvest(then, seat, PAID_IN[part.bottom]):
            found[part.bottom] = "produce"
    return found


def reach(play: Play, seat: int, cause: Cause = "") -> dict[Hex, set[int]]:
    """The fighters that one move could bring to each territory. Of mechs that stand together, one is named."""
    then, found = play.copy(), dict[Hex, set[int]]()
    then.position = at_turn_of(play.position, seat)
    then.position.tasks = (Task("move", seat, 1, cause=cause),)
    for route in Ways(Line(then, seat, ())).plain():
        if route.unit in FIGHTERS and route.path[-1] in play.position.level.map.territories:
            found.setdefault(route.path[-1], set()).add(route.unit)
    return found


def next_reach(play: Play, seat: int) -> set[Hex]:
    """Where its fighters could get with the sections that are open to it."""
    sections = turn.open_sections(play.position.players[seat])
    causes: dict[str, Cause] = {"move": "", "factory": "factory"}
    return {hex for section in sections if section in causes for hex in reach(play, seat, causes[section])}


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

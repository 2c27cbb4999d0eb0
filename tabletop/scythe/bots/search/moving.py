"""The search of a Move, one unit after another. Every route is sketched, and only the promising ones are played."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from tabletop.scythe.bots.network.inputs import rows_of
from tabletop.scythe.bots.search import combats, trips, valuing
from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.bots.search.plan import Budget, Plan, ranked, weighed
from tabletop.scythe.bots.search.trips import Route, Ways
from tabletop.scythe.rules.actions import SKIP
from tabletop.scythe.rules.content.terms import CHARACTER, COMBAT_STARS, STARS
from tabletop.scythe.rules.play import flags_and_traps
from tabletop.scythe.rules.queries import scoring

_UNDER_WAY = ("cargo", "flag", "trap")
"""Decisions within one unit's move."""


class _March(NamedTuple):
    line: Line
    if_stopped: Plan
    may_end: bool
    """The bottom action would place the sixth star."""


def is_moving(line: Line) -> bool:
    return line.asked() == "move" or (line.asked() in _UNDER_WAY and _has_moves_left(line))


def best_moves(start: Line, budget: Budget) -> list[Plan]:
    """Lines that have come to the end of the Move, the best first."""
    beam = _marches(_choosing(start))
    found, dull = [march.if_stopped for march in beam], set[Route]()
    while beam := _kept(beam, budget.width):
        beam = _marches(line for march in beam for line in _with_another_unit(march, budget, dull))
        found += [march.if_stopped for march in beam]
    return ranked(found)


def _has_moves_left(line: Line) -> bool:
    return any(task.kind == "fights" for task in line.position.tasks)


def _choosing(line: Line) -> Iterator[Line]:
    """The line with each answer to what is asked before another unit can move."""
    if line.asked() != "move" and is_moving(line):
        for action in line.options():
            yield from _choosing(line.then(action))
    else:
        yield line


def _marches(lines: Iterable[Line]) -> list[_March]:
    going = list(lines)
    stopped = weighed([line.then(SKIP) if line.asked() == "move" else line for line in going])
    ends = [weighed(list(_ending(plan.line))) for plan in stopped]
    return [
        _March(line, max([plan, *end], key=attrgetter("worth")), bool(end))
        for line, plan, end in zip(going, stopped, ends, strict=True)
    ]


def _ending(line: Line) -> Iterator[Line]:
    """The line after its bottom action, if that ends the game. Then the real score can stand in for a guess."""
    if line.asked() == "bottom" and len(line.position.players[line.seat].stars) >= STARS - 2:
        while line.asked() not in ("", "end", "move"):
            line = line.then(line.options()[0])
        if not line.position.tasks:
            yield line


def _kept(marches: list[_March], width: int) -> list[_March]:
    distinct = {march.if_stopped.worth: march for march in reversed(marches) if march.line.asked() == "move"}
    best = [distinct[worth] for worth in sorted(distinct, reverse=True)]
    # An attack that is too weak alone may be the best once a second fighter joins.
    attack = next((march for march in best if march.line.position.attacks), None) if width > 1 else None
    return best[:width] + [march for march in best[width:] if march is attack]


def _with_another_unit(march: _March, budget: Budget, dull: set[Route]) -> Iterator[Line]:
    """`dull` gathers the routes that were sketched before and were not among the best."""
    line, ways = march.line, Ways(march.line)
    routes = [route for route in ways.plain() if march.may_end or route not in dull]
    # After a combat the pieces lie otherwise, and a sketch cannot show two sides on one hex.
    board = combats.likeliest(line) if line.position.attacks else line
    quiet = _sketched(board, ways, routes)
    dull.update(sorted(quiet, key=quiet.__getitem__, reverse=True)[budget.retried :])
    goals = list({(route.unit, route.path[-1]): route for route in sorted(quiet, key=quiet.__getitem__)}.values())
    goals.sort(key=quiet.__getitem__, reverse=True)
    others = [one for route in goals[: budget.varied] for one in ways.variations(route) if one not in quiet]
    quiet |= _sketched(board, ways, others)
    best = sorted(quiet, key=quiet.__getitem__, reverse=True)
    # A sketch shows no flag or trap.
    marking = [route for route in best if route.unit == CHARACTER and _may_mark(line, route)][: budget.varied]
    richest = sorted(quiet, key=lambda route: -_score_after(board, route))[:2] if march.may_end else []
    contested = [route for route in routes if route.path[-1] in ways.contested]
    contested = [route for route in contested if not budget.is_mild or _is_obvious(ways, route)]
    for route in dict.fromkeys([*best[: budget.routes], *marking, *richest, *contested]):
        if len((after := trips.travelled(line, route)).actions) > len(line.actions):
            yield from _choosing(after)


def _sketched(board: Line, ways: Ways, routes: Iterable[Route]) -> dict[Route, float]:
    position, seat, knowledge = board.position, board.seat, valuing.knowledge_of(board.play, board.seat)
    quiet = [route for route in routes if route.path[-1] not in ways.contested]
    rows = [rows_of(trips.sketch(position, seat, route), knowledge, position.turn, is_midway=True) for route in quiet]
    return dict(zip(quiet, map(valuing.worth_of, valuing.guesses(rows)), strict=True))


def _is_obvious(ways: Ways, route: Route) -> bool:
    position, player, at = ways.position, ways.player, route.path[-1]
    if at not in ways.rivals:
        return True
    # Otherwise a rival's workers could shut the player in.
    is_blocked = route.path[0] == player.home or at in position.level.map.beside[player.home]
    is_guarded = any(at in other.fighters() for other in position.players)
    return is_blocked or (len(route.path) == 2 and is_guarded and player.stars.count("combat") < COMBAT_STARS)


def _score_after(board: Line, route: Route) -> int:
    return scoring.score(trips.sketch(board.position, board.seat, route), board.seat).total()


def _may_mark(line: Line, route: Route) -> bool:
    return flags_and_traps.offer_at(line.position, line.seat, CHARACTER, route.path[-1]) is not None

"""Planning the rest of a turn: a beam of lines under each top action.

Nothing here depends on a seed, so the later decisions of a turn meet the plan's lines again.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import astuple

from tabletop.scythe.bots.search import moving
from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.bots.search.plan import Budget, Plan, ranked, weighed
from tabletop.scythe.rules.actions import SKIP, Action, Gain, Produce, Reveal
from tabletop.scythe.rules.content.terms import BOTTOMS, STARS

_HALF_MADE = ("resources", "produce", "pay", "gain", *BOTTOMS)
"""Decisions at which something has been paid for and not yet received, so that the network would misjudge the line."""


def plans(start: Line, budget: Budget) -> list[Plan]:
    """Plans for the rest of the turn, the best first."""
    return ranked(plan for line in _openings(start) for plan in _finished(line, budget))


def _openings(line: Line) -> Iterator[Line]:
    """One line for each top action of each section, or for each option or card on offer."""
    if line.asked() not in ("section", "top", "encounter", "factory"):
        yield line
        return
    options, player = line.options(), line.position.players[line.seat]
    for action in options:
        after = line.then(action)
        # Passing up a top action is worth a thought only where it costs more than a coin, or might end the game.
        is_costly = player.section in ("produce", "factory") and after.asked() == "bottom"
        if line.asked() != "top" or action != SKIP or is_costly or len(player.stars) == STARS - 1:
            yield from _openings(after)


def _finished(start: Line, budget: Budget) -> list[Plan]:
    beam, done = _grown(start, budget) if start.asked() else weighed([start]), []
    while beam:
        done += [plan for plan in beam if not plan.line.asked()]
        going = ranked(plan for plan in beam if plan.line.asked())
        # The best line that can take its bottom action is always followed, since that is where a guess errs most.
        ready = [plan for plan in going if plan.line.asked() == "bottom"][:1]
        kept = going[: budget.width] + [plan for plan in going[budget.width :] if ready and plan is ready[0]]
        beam = [after for plan in kept for after in _grown(plan.line, budget)]
    return ranked(done)[: budget.width]


def _grown(line: Line, budget: Budget) -> list[Plan]:
    if moving.is_moving(line):
        return moving.best_moves(line, budget)[: budget.width + 1]
    whole, growing = [], []
    for after in _branches(line) if line.asked() not in BOTTOMS else [line]:
        if after.asked() in BOTTOMS:
            growing += _growths(after)
        elif moving.is_moving(after):
            growing += _grown(after, budget)
        else:
            whole.append(after)
    return weighed(whole) + growing


def _branches(line: Line) -> Iterator[Line]:
    """The line's continuations, each played as far as a growth or until no choice is half made."""
    for action in _in_order(line):
        after = line.then(action)
        if after.asked() in _HALF_MADE and after.asked() not in BOTTOMS and type(action) is not Reveal:
            yield from _branches(after)
        else:
            yield after


def _growths(line: Line) -> list[Plan]:
    """Plans for a bottom action. Its two choices, such as a mech and its place, are settled one after the other."""
    ways = {astuple(way): way for way in line.choices[:-1]}
    where = next(iter(ways))[1]
    firsts = [key for key in ways if key[1] == where]
    tried = weighed([line.then(ways[key]) for key in firsts])
    what = max(zip(firsts, tried, strict=True), key=lambda pair: pair[1].worth)[0][0]
    others = [way for key, way in ways.items() if key[0] == what and key[1] != where]
    is_wary = len(line.position.players[line.seat].stars) == STARS - 1
    return tried + weighed([line.then(way) for way in others + [SKIP] * is_wary])


def _in_order(line: Line) -> Sequence[Action]:
    """The order of territories or of resources makes no difference, so only one is tried."""
    options, last = line.options(), line.actions[-1] if line.actions else None
    if type(last) is Produce and line.asked() == "produce":
        return [way for way in options if type(way) is not Produce or way.at > last.at] or options[:1]
    return options[options.index(last) :] if type(last) is Gain and last in options else options

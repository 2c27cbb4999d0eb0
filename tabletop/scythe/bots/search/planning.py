"""Planning the rest of a turn: a beam of lines under each top action, the best of which are then played ahead.

Nothing here depends on a seed, so the later decisions of a turn meet the plan's lines and forecasts again.
"""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import astuple

from tabletop.scythe.bots.evaluation.economy import Economy
from tabletop.scythe.bots.evaluation.forecast import forecast
from tabletop.scythe.bots.evaluation.position_value import Evaluation
from tabletop.scythe.bots.evaluation.weights import TUNED, Weights
from tabletop.scythe.bots.search import trips
from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.rules.actions import SKIP, Action, Carry, Gain, Produce, Reveal
from tabletop.scythe.rules.content.terms import BOTTOMS, STARS
from tabletop.scythe.rules.imagine import imagine
from tabletop.scythe.rules.player_view import PlayerView

BOTTOM_IN_HAND = 4.0
"""A bonus in the beam for a line that can still take its bottom action."""


class Budget(NamedTuple):
    """How much work a plan may take."""

    width: int
    """The unfinished lines kept under each top action."""
    trips: int
    """The trips tried for each unit that moves."""
    finalists: int
    """The lines under each top action that get a forecast."""
    turns_ahead: int
    forecast_width: int


class Plan(NamedTuple):
    worth: float
    line: Line
    economy: Economy
    following: Economy | None = None
    """The economy as the forecast has it after the next turn."""

    def actions(self) -> tuple[Action, ...]:
        """The plan's actions, up to where chance or another seat has a say."""
        return self.line.actions[: self.line.known]


def line_from(view: PlayerView) -> Line:
    assert view.seat is not None
    state = imagine(view)
    return Line(state.play, view.seat, state.choices(view.seat))


class Planner:
    def __init__(self, view: PlayerView, budget: Budget, weights: Weights = TUNED) -> None:
        self.budget, self.evaluation = budget, Evaluation(view, weights)

    def plans(self, start: Line) -> list[Plan]:
        """Plans for the rest of the turn, the best first."""
        found = [self._ahead(plan) for line in self._openings(start) for plan in self._finished(line)]
        return sorted(found, key=attrgetter("worth"), reverse=True)

    def _openings(self, line: Line) -> Iterator[Line]:
        """One line for each top action of each section, or for each option or card on offer."""
        if line.asked() not in ("section", "top", "encounter", "factory"):
            yield line
            return
        for action in line.options():
            after = line.then(action)
            idle = action == SKIP and line.asked() == "top" and after.asked() != "bottom"
            # Doing nothing is worth a thought only where the action might place an unwelcome sixth star.
            if not idle or len(line.position.players[line.seat].stars) == STARS - 1:
                yield from self._openings(after)

    def _finished(self, start: Line) -> list[Plan]:
        beam, done = [self._weighed(start)], []
        while beam:
            done += [plan for plan in beam if not plan.line.asked()]
            going = _distinct(plan for plan in beam if plan.line.asked())
            going.sort(key=lambda plan: plan.worth + BOTTOM_IN_HAND * (plan.line.asked() == "bottom"), reverse=True)
            beam = [after for plan in going[: self.budget.width] for after in self._grown(plan)]
        return sorted(_distinct(done), key=attrgetter("worth"), reverse=True)[: self.budget.finalists]

    def _grown(self, plan: Plan) -> list[Plan]:
        line = plan.line
        if line.asked() != "move":
            return list(self._branches(line))
        routes = trips.promising(self.evaluation, line.position, plan.economy, line.choices, self.budget.trips)
        return [self._weighed(after) for after in (line.then(SKIP), *(_travelled(line, route) for route in routes))]

    def _branches(self, line: Line) -> Iterator[Plan]:
        """The line's continuations, each played far enough that a half-made choice is not misjudged."""
        if line.asked() in BOTTOMS and len(line.choices) > 1:
            yield from self._growths(line)
            return
        for action in _in_order(line):
            after = line.then(action)
            if after.asked() in ("resources", "produce", "pay", *BOTTOMS) and type(action) is not Reveal:
                yield from self._branches(after)
            else:
                yield self._weighed(after)

    def _growths(self, line: Line) -> list[Plan]:
        """Plans for a bottom action. Its two choices, such as a mech and its place, are settled one after the other."""
        ways = {astuple(way): way for way in line.choices[:-1]}
        where = next(iter(ways))[1]
        tried = {key: self._weighed(line.then(way)) for key, way in ways.items() if key[1] == where}
        what = max(tried, key=lambda key: tried[key].worth)[0]
        others = [self._weighed(line.then(way)) for key, way in ways.items() if key[0] == what and key not in tried]
        return [*tried.values(), *others]

    def _weighed(self, line: Line) -> Plan:
        worth, economy = self.evaluation.weigh(line.position)
        return Plan(worth, line, economy)

    def _ahead(self, plan: Plan) -> Plan:
        appraiser = self.evaluation.appraiser
        turns = min(self.budget.turns_ahead, appraiser.turns + 1)
        if not turns:
            return plan
        gain, following = forecast(appraiser, plan.economy, turns, self.budget.forecast_width)
        return Plan(plan.worth + gain, plan.line, plan.economy, following)


def _in_order(line: Line) -> Sequence[Action]:
    """The order of territories or of resources makes no difference, so only one is tried."""
    options, last = line.options(), line.actions[-1] if line.actions else None
    if type(last) is Produce:
        return [way for way in options if type(way) is not Produce or way.at > last.at] or options[:1]
    return options[options.index(last) :] if type(last) is Gain and last in options else options


def _travelled(start: Line, route: trips.Route) -> Line:
    line = start.copy()
    for step, riders in route:
        if line.asked() != "move" or step not in line.choices:
            break
        line.take(step)
        if line.asked() == "cargo" and line.position.tasks[0].thing == "workers":
            load = Carry(riders, "workers")
            line.take(load if load in line.choices else line.choices[0])
        line.settle()
    return line


def _distinct(plans: Iterable[Plan]) -> list[Plan]:
    """Lines of equal worth are nearly always the same actions in another order."""
    found: dict[tuple[float, str], Plan] = {}
    for plan in plans:
        found.setdefault((round(plan.worth, 6), plan.line.asked()), plan)
    return list(found.values())

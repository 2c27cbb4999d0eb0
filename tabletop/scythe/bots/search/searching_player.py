"""The normal and the hard player. Both ask the network; normal searches little, and often takes a lesser plan."""

from math import exp
from random import Random

from tabletop.scythe.bots.search import bidding, planning, replies
from tabletop.scythe.bots.search.lines import Line, line_from
from tabletop.scythe.bots.search.plan import Budget, Plan
from tabletop.scythe.rules.actions import Action, Choose, Discard, End, Lay, Pay, Reveal, Skip, Use
from tabletop.scythe.rules.player_view import PlayerView

NORMAL = Budget(width=1, routes=2, varied=0, retried=10, is_mild=True)
HARD = Budget(width=3, routes=4, varied=3, retried=24, replies=4)
LAPSE = 3.5
"""Normal chooses a section whose plan is worse by this many coins about a third as often."""
_GAINING_NOTHING = Choose, Use, Pay, Discard, Skip, Reveal, End


def hard(view: PlayerView, seed: int) -> Action:
    if view.position.tasks[0].kind == "bid":
        return bidding.choose(view, seed)
    line = line_from(view)
    options = line.options()
    return any_trap(line, options[0] if len(options) == 1 else best_plans(line)[0].line.actions[0], seed)


def normal(view: PlayerView, seed: int) -> Action:
    if view.position.tasks[0].kind == "bid":
        return bidding.choose(view, seed, mixing=LAPSE / 4)
    line = line_from(view)
    if len(options := line.options()) == 1:
        return options[0]
    plans = planning.plans(line, NORMAL)
    if line.asked() != "section":
        return any_trap(line, plans[0].line.actions[0], seed)
    bests = {plan.line.actions[0]: plan for plan in reversed(plans)}
    worths = {section: plan.worth for section, plan in bests.items() if plan is plans[0] or not _is_idle(plan)}
    return Random(seed).choices(list(worths), [exp((worth - plans[0].worth) / LAPSE) for worth in worths.values()])[0]


def _is_idle(plan: Plan) -> bool:
    return all(isinstance(action, _GAINING_NOTHING) for action in plan.line.actions)


def best_plans(line: Line) -> list[Plan]:
    plans = planning.plans(line, HARD)
    # Where all plans begin alike, the rivals' answers cannot change this decision.
    return plans if len({plan.line.actions[:1] for plan in plans}) == 1 else replies.foreseen(plans, HARD)


def any_trap(line: Line, action: Action, seed: int) -> Action:
    """Which trap is laid is left to a lot, so that rivals cannot tell."""
    return Random(seed).choice(line.choices[:-1]) if type(action) is Lay else action

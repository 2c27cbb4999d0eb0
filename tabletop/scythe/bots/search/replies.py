"""The rivals' best answers to a plan: each plays its next turn for its own good, with the cards imagined for it."""

from collections import OrderedDict
from typing import Any, NamedTuple

from msgspec.structs import astuple

from tabletop.scythe.bots.network.network import Value
from tabletop.scythe.bots.search import combats, planning, valuing
from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.bots.search.plan import Budget, Plan
from tabletop.scythe.rules.content.terms import STARS
from tabletop.scythe.rules.play import turn
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Position

BRIEF = Budget(width=1, routes=1, varied=0, retried=6)
TRUST = 0.5
"""The share of a plan's value that comes from the answers. They rest on one guess at the rivals' cards."""
SLACK = 1.0
"""In coins: a plan that is further behind the best is not worth a search."""
TURNS = 12
"""The most rivals' turns to search for one decision."""
_REMEMBERED = 64
_answers: OrderedDict[tuple[Any, ...], "Answer"] = OrderedDict()


class Answer(NamedTuple):
    value: Value
    """For the seat, when its next turn comes or the game has ended."""
    position: Position


def foreseen(plans: list[Plan], budget: Budget) -> list[Plan]:
    """The plans whose answers were searched, the best first, and then the others."""
    best, position = plans[0], plans[0].line.position
    if not budget.replies or len(plans) == 1 or not position.tasks or best.line.seat != position.active:
        return plans
    is_race = any(len(player.stars) >= STARS - 2 for player in position.players)
    most = max(2, min(budget.replies, TURNS // (len(position.players) - 1))) * (1 + is_race)
    searched: list[Plan] = []
    for plan in plans[:most]:
        # What the answers do to one plan they mostly do to all, so they are trusted to put a plan down only so far.
        drop = best.worth - searched[0].worth if searched else 0
        if searched and plan.worth + SLACK < best.worth - max(0, drop) - is_race:
            break
        searched.append(answered(plan))
    return sorted(searched, key=lambda plan: plan.worth, reverse=True) + plans[len(searched) :]


def answer_to(line: Line) -> Answer:
    """The later decisions of a turn ask about the same ends of it again, so the answers are remembered."""
    position = line.position
    players, goods = tuple(map(astuple, position.players)), tuple(sorted(position.goods.items()))
    fields = tuple(field for field in astuple(position) if not isinstance(field, list | dict))
    key = line.seat, fields, players, goods, astuple(line.play.secrets)
    if key not in _answers:
        _answers[key] = _searched(line)
        if len(_answers) > _REMEMBERED:
            _answers.popitem(last=False)
    return _answers[key]


def answered(plan: Plan) -> Plan:
    if not plan.line.position.tasks:
        return plan
    outcomes = combats.outcomes(plan.line)
    chance, likeliest = max(outcomes, key=lambda outcome: outcome[0])
    if not likeliest.position.tasks:
        return plan
    # An imagined encounter may be luckier than most, so only what the rivals change is counted.
    ended = _finished(likeliest)
    if not ended.position.tasks:
        return plan
    (before,), after = valuing.values_now([ended.play], ended.seat), answer_to(ended).value
    share = TRUST * chance
    win = max(0, min(1, plan.value.win + share * (after.win - before.win)))
    value = Value(win, plan.value.lead + share * (after.lead - before.lead))
    return Plan(valuing.worth_of(value), value, plan.line)


def _searched(line: Line) -> Answer:
    play = line.play.copy()
    while play.position.tasks:
        _pass_the_turn(play)
        if play.position.active == line.seat:
            break
        play = _finished(Line(play, play.position.active)).play.copy()
    return Answer(valuing.values_now([play], line.seat)[0], play.position)


def _pass_the_turn(play: Play) -> None:
    play.position.tasks, play.position.turn = (), play.position.turn + 1
    turn.begin(play)


def _finished(line: Line) -> Line:
    """The active player's turn played to its end, with the likelier result of each combat."""
    while line.position.tasks and line.stop != "end":
        line = Line(line.play, line.seat) if line.stop else line
        line = combats.likeliest(planning.plans(line, BRIEF)[0].line)
    return line

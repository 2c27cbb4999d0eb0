"""Scythe's coach, with the names of `core.coach.Coach`. It thinks as the hard player does."""

from collections.abc import Sequence
from itertools import takewhile

from tabletop.core.coach import Hint, Verdict
from tabletop.scythe.bots import auction
from tabletop.scythe.bots.coaching import auction_advice, bid_advice, costs, phrases, reasons, win_chance
from tabletop.scythe.bots.coaching.following import begins_a_decision, followed
from tabletop.scythe.bots.search import planning, replies, searching_player
from tabletop.scythe.bots.search.lines import Line, line_from
from tabletop.scythe.bots.search.plan import Plan, weighed
from tabletop.scythe.bots.search.searching_player import HARD
from tabletop.scythe.rules.actions import Action, Bid, Claim, Give, Lay, Reveal, parse
from tabletop.scythe.rules.player_view import PlayerView

_AS_GOOD = 0.25
"""In coins. The network cannot tell moves apart that lie closer than this."""


def hint(view: PlayerView, seed: int) -> Hint:
    if view.position.tasks[0].kind == "auction":
        return auction_advice.hint(view, seed, auction.appraised(view))
    if view.position.tasks[0].kind == "bid":
        return bid_advice.hint(view, seed)
    start = line_from(view)
    first, *rest = searching_player.best_plans(start)[0].actions()
    actions = searching_player.any_trap(start, first, seed), *takewhile(lambda action: type(action) is not Lay, rest)
    return Hint(_written(actions), reasons.for_move(start, followed(start, actions, is_judged=False)))


def prospects(view: PlayerView) -> Sequence[float]:
    if any(task.kind == "auction" for task in view.position.tasks):
        return auction_advice.prospects(view.position)
    return win_chance.of_winning(view.position)


def judge(view: PlayerView, played: Sequence[str], seed: int) -> Verdict | None:
    actions = [parse(notation) for notation in played]
    if not actions or not view.position.tasks:
        return None
    if isinstance(actions[0], Claim):
        return auction_advice.judge(view, actions[0], seed, auction.appraised(view))
    if isinstance(actions[0], Give):  # the coach cannot tell what a gift has bought
        return None
    if isinstance(actions[0], Bid):
        return bid_advice.judge(view, actions[0])
    if not begins_a_decision(view):
        return None
    start = line_from(view)
    # After an objective is revealed the same decision is still to be made, and is judged there.
    if type(actions[0]) is Reveal and start.asked() != "end" and followed(start, actions[:1]).line.asked():
        return None
    return _judge_move(start, [action for action in actions if not isinstance(action, Give)])


def _judge_move(start: Line, actions: Sequence[Action]) -> Verdict:
    """What comes after the move, such as a bid or an encounter, is taken to be played well."""
    position, played = start.position, followed(start, actions)
    best = searching_player.best_plans(start)[0]
    better, cost = followed(start, best.actions()), 0.0
    words = phrases.contrasted(position, played.actions, better.actions)
    if words:
        made = _answered(planning.plans(played.line, HARD)[0].line if played.line.asked() else played.line)
        best = _answered(best.line)
        cost = costs.cost_of(made.value, best.value) if best.worth > made.worth + _AS_GOOD else 0.0
    if words and cost:
        reason = reasons.for_move(start, better, played)
        return Verdict(cost, *words, reason, _written(played.actions), _written(better.actions))
    said, written = phrases.summary(position, played.actions), _written(played.actions)
    return Verdict(0.0, said, said, reasons.for_move(start, played), written, written)


def _answered(line: Line) -> Plan:
    (plan,) = weighed([line])
    return replies.answered(plan) if line.seat == line.position.active else plan


def _written(actions: Sequence[Action]) -> tuple[str, ...]:
    return tuple(map(str, actions))

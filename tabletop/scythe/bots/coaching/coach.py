"""Scythe's coach, with the names of `core.coach.Coach`. It thinks as the hard player does."""

from collections.abc import Sequence
from itertools import takewhile

from tabletop.core.coach import Hint, Verdict
from tabletop.scythe.bots import auction
from tabletop.scythe.bots.coaching import auction_advice, phrases, reasons, win_chance
from tabletop.scythe.bots.search import bidding, planning, replies, searching_player
from tabletop.scythe.bots.search.lines import Line, line_from
from tabletop.scythe.bots.search.plan import Plan, weighed
from tabletop.scythe.bots.search.searching_player import HARD
from tabletop.scythe.rules.actions import Action, Bid, Claim, Give, Lay, Reveal, parse
from tabletop.scythe.rules.play import objectives
from tabletop.scythe.rules.player_view import PlayerView


def hint(view: PlayerView, seed: int) -> Hint:
    if view.position.tasks[0].kind == "auction":
        return auction_advice.hint(view, seed, auction.appraised(view))
    if view.position.tasks[0].kind == "bid":
        bid = bidding.choose(view, seed)
        return Hint((str(bid),), reasons.for_bid(view.position, bid, bidding.prospects(view)[bid]))
    start = line_from(view)
    best, *others = searching_player.best_plans(start)
    # The next best is another idea, and not this one with a detail changed.
    rival = next((plan for plan in others if _idea(view, plan) != _idea(view, best) and plan.line.stop != "bid"), None)
    first, *rest = best.actions()
    actions = searching_player.any_trap(start, first, seed), *takewhile(lambda action: type(action) is not Lay, rest)
    return Hint(tuple(map(str, actions)), reasons.for_plan(start, best, rival))


def prospects(view: PlayerView) -> Sequence[float]:
    if any(task.kind == "auction" for task in view.position.tasks):
        return auction_advice.prospects(view.position)
    return win_chance.of_winning(view.position)


def judge(view: PlayerView, played: Sequence[str], seed: int) -> Verdict | None:
    actions, tasks = [parse(notation) for notation in played], view.position.tasks
    if not actions or not tasks:
        return None
    if isinstance(actions[0], Claim):
        return auction_advice.judge(view, actions[0], seed, auction.appraised(view))
    if isinstance(actions[0], Give):  # the coach cannot tell what a gift has bought
        return None
    actions = [action for action in actions if not isinstance(action, Give)]
    if isinstance(actions[0], Bid):
        return _judge_bid(view, actions[0])
    # After an objective is revealed the section is still to be chosen, and the turn is judged there.
    return _judge_turn(view, actions) if tasks[0].kind == "section" and type(actions[0]) is not Reveal else None


def _idea(view: PlayerView, plan: Plan) -> tuple[Action, ...]:
    return plan.line.actions[: 2 if view.position.tasks[0].kind == "section" else 1]


def _judge_bid(view: PlayerView, bid: Bid) -> Verdict:
    found, position = bidding.prospects(view), view.position
    best = max(bidding.sensible(found), key=lambda one: found[one].worth())
    # The coach mixes its own bids, so one that it might have made is no mistake.
    is_sound = found[bid].worth() > found[best].worth() - 2 * bidding.MIXING
    cost = 0 if is_sound else max(0, found[best].value.win - found[bid].value.win)
    reason = reasons.for_bid(position, best, found[best])
    return Verdict(cost, phrases.summary(position, [bid]), phrases.summary(position, [best]), reason)


def _judge_turn(view: PlayerView, actions: Sequence[Action]) -> Verdict:
    """What came after a combat, an encounter or the factory cards is taken to have been played well."""
    start, position = line_from(view), view.position
    followed = _followed(start.copy(), actions)
    made = replies.answered((planning.plans(followed, HARD) if followed.asked() else weighed([followed]))[0])
    best = replies.foreseen(planning.plans(start, HARD), HARD)[0]
    best = best if best.worth > made.worth else made
    return Verdict(
        cost=max(0, best.value.win - made.value.win),
        played=phrases.summary(position, made.actions()),
        better=phrases.summary(position, best.actions()),
        reason=reasons.for_plan(start, best, made if best is not made else None),
    )


def _followed(line: Line, actions: Sequence[Action]) -> Line:
    """The line after as many of the actions as can be played without knowing what chance did."""
    for action in actions:
        if line.known is not None or not line.asked():
            break
        met = objectives.reveals(line.position, line.seat, line.play.secrets.objectives[line.seat])
        if action not in line.choices and action not in met:
            break
        line.take(action)
    return line

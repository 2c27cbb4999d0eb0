"""Scythe's coach, with the names of `core.coach.Coach`. It thinks as the hard player does."""

from collections.abc import Sequence

from tabletop.core.coach import Hint, Verdict
from tabletop.scythe.bots import auction, bidding
from tabletop.scythe.bots.coaching import auction_advice, phrases, reasons, win_chance
from tabletop.scythe.bots.evaluation.position_value import Evaluation
from tabletop.scythe.bots.evaluation.weights import TUNED
from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.bots.search.planning import Plan, Planner, line_from
from tabletop.scythe.bots.search.searching_player import HARD
from tabletop.scythe.rules.actions import Action, Bid, Claim, Give, Reveal, parse
from tabletop.scythe.rules.play import objectives
from tabletop.scythe.rules.player_view import PlayerView


def hint(view: PlayerView, seed: int) -> Hint:
    if view.position.tasks[0].kind == "auction":
        return auction_advice.hint(view, seed, auction.appraised(view, TUNED))
    if view.position.tasks[0].kind == "bid":
        bid = bidding.choose(Evaluation(view, TUNED), seed)
        return Hint((str(bid),), reasons.for_bid(view.position, bid, bidding.chances(view)[bid.total()]))
    planner = Planner(view, HARD)
    best, *others = planner.plans(line_from(view))
    # The next best is another idea, and not this one with a detail changed.
    rival = next((plan for plan in others if _idea(view, plan) != _idea(view, best)), None)
    return Hint(tuple(map(str, best.actions())), reasons.for_plan(planner.evaluation, best, rival))


def prospects(view: PlayerView) -> Sequence[float]:
    if any(task.kind == "auction" for task in view.position.tasks):
        return auction_advice.prospects(view.position)
    return win_chance.of_winning(view.position)


def judge(view: PlayerView, played: Sequence[str], seed: int) -> Verdict | None:
    actions, tasks = [parse(notation) for notation in played], view.position.tasks
    if not actions or not tasks:
        return None
    if isinstance(actions[0], Claim):
        return auction_advice.judge(view, actions[0], seed, auction.appraised(view, TUNED))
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
    evaluation, position = Evaluation(view, TUNED), view.position
    worths = bidding.worths(evaluation)
    best = max(worths, key=worths.__getitem__)
    # The coach mixes its own bids, so one that suits any of its guesses is no mistake.
    guessed = (bidding.worths(evaluation, guess) for guess in bidding.GUESSES)
    lost = max(0, min(max(found.values()) - found[bid] for found in guessed) - bidding.MIXING)
    before, after = (win_chance.after_losing(position, evaluation.seat, coins) for coins in (0, lost / TUNED.coin))
    reason = reasons.for_bid(position, best, bidding.chances(view)[best.total()])
    return Verdict(before - after, phrases.summary(position, [bid]), phrases.summary(position, [best]), reason)


def _judge_turn(view: PlayerView, actions: Sequence[Action]) -> Verdict:
    """What came after a combat, an encounter or the factory cards is taken to have been played well."""
    planner, position = Planner(view, HARD), view.position
    plans, made = planner.plans(line_from(view)), planner.plans(_followed(line_from(view), actions))[0]
    best = plans[0] if plans[0].worth > made.worth else made
    going_on = max((plan.worth for plan in (*plans, made) if plan.line.position.tasks), default=0)

    def chance(plan: Plan) -> float:
        if not plan.line.position.tasks:
            return win_chance.of_winning(plan.line.position)[plan.line.seat]
        return win_chance.after_losing(position, plan.line.seat, (going_on - plan.worth) / TUNED.coin)

    return Verdict(
        cost=max(0, chance(best) - chance(made)),
        played=phrases.summary(position, made.actions()),
        better=phrases.summary(position, best.actions()),
        reason=reasons.for_plan(planner.evaluation, best, made if best is not made else None),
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

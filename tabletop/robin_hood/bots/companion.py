"""A computer outlaw who follows the leads that the band has found."""

from collections.abc import Iterator
from dataclasses import dataclass

from tabletop.robin_hood.bots import errands, fights
from tabletop.robin_hood.bots.briefing import left_to_people
from tabletop.robin_hood.bots.danger import Danger
from tabletop.robin_hood.bots.errands import Plan
from tabletop.robin_hood.bots.moving import STAY, choose_move
from tabletop.robin_hood.bots.pages import answers
from tabletop.robin_hood.bots.ways import Ways
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.chain import Figure
from tabletop.robin_hood.rules.deeds import deeds
from tabletop.robin_hood.rules.lengths import MM
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.sight import Question, Sight

_WORTH_A_HORN = 100 * MM


@dataclass(frozen=True)
class Skill:
    wary: bool = True
    """Whether it minds the guards and Guy as it moves."""
    plans_for_all: bool = False
    """Whether errands are shared for the shortest way in all, and not each to whoever is nearest."""


EASY, NORMAL, HARD = Skill(wary=False), Skill(), Skill(plans_for_all=True)


def decide(view: Sight, seed: int, skill: Skill = NORMAL) -> Action:
    allowed, position = deeds(view), view.position
    wishes: Iterator[Deed] | list[Deed] = []
    match view.asking():
        case Question.MOVE, int(seat):
            ways = Ways(view)
            plan = errands.share_out(view, ways, skill.plans_for_all).get(seat)
            move = choose_move(view, seat, plan, ways, Danger(view, seat, ways, skill.wary))
            # The horn calls nobody along a tree bridge.
            return STAY if isinstance(move, Deed) and move not in allowed else move
        case Question.ACT, int(seat):
            wishes = _actions(view, seat, allowed, skill)
        case Question.WHO_NEXT, _:
            wishes = _who_next(view)
        case Question.READ, _ if position.page:
            wishes = answers(position, position.page, seed)
        case Question.TRADE, _:
            wishes = _trade(position)
        case Question.DISCARD, int(seat):
            wishes = [Deed(Verb.DISCARD, item) for item in errands.spare_items(position, position.outlaws[seat])]
        case Question.LOSE_FIGURE, _:
            wishes = [Deed(Verb.LOSE, Figure.GREY), Deed(Verb.LOSE, Figure.SHORT)]
        case Question.HAND_OUT, _:
            poorest = min(position.outlaws, key=lambda outlaw: len(outlaw.items))
            wishes = [Deed(Verb.HAND, position.to_hand_out[0], poorest.name)]
    return next((wish for wish in wishes if wish in allowed), allowed[0])


def _who_next(view: Sight) -> list[Deed]:
    """Whoever carries what the story waits for, and then whoever is nearest to getting something done."""
    position, plans = view.position, errands.share_out(view, Ways(view))

    def rank(seat: int) -> tuple[bool, int]:
        outlaw, plan = position.outlaws[seat], plans.get(seat)
        on_the_way = outlaw.footing is Footing.CAPTIVE or (
            plan is not None and plan.errand.pressing and not plan.helping
        )
        return not (on_the_way and errands.has_quest_item(position, outlaw)), plan.cost if plan else errands.SPARE_TIME

    return [Deed(Verb.NEXT, position.outlaws[seat].name) for seat in sorted(position.waiting, key=rank)]


def _actions(view: Sight, seat: int, allowed: list[Deed], skill: Skill) -> Iterator[Deed]:
    """In order of preference. What costs nothing comes before the action, which ends the turn."""
    position, ways = view.position, Ways(view)
    plans, passed_by = errands.share_out(view, ways, skill.plans_for_all), {*position.visited, *left_to_people(view)}
    planned = plans[seat].deed if seat in plans else None
    attacks = [deed for deed in allowed if deed.verb is Verb.OVERPOWER and fights.worth_a_fight(view, seat, deed.what)]
    calls = [deed for deed in allowed if deed.verb is Verb.EXPLORE and deed.what not in passed_by]
    chosen = planned if planned in allowed else next(iter(attacks + calls), None)

    yield from _horn_calls(position, plans)
    if chosen and chosen.verb is Verb.OVERPOWER:
        yield Deed(Verb.EAT)
    elif any(deed.verb is Verb.RAVEN for deed in allowed):
        yield from (Deed(Verb.RAVEN, guard) for guard in fights.threatening_guards(view))
    climbs = [deed for deed in allowed if deed.verb is Verb.CLIMB]
    if climbs and planned not in allowed and Danger(view, seat, ways).from_guy(position.outlaws[seat].at):
        yield from climbs
    yield chosen or Deed(Verb.DONE)


def _horn_calls(position: Position, plans: dict[int, Plan]) -> Iterator[Deed]:
    for seat, plan in plans.items():
        friend = position.outlaws[seat]
        hurried = plan.errand.pressing and not plan.helping and plan.way.length > _WORTH_A_HORN
        if hurried and friend.footing is Footing.GROUND and Figure.SHORT in friend.figures:
            yield Deed(Verb.HORN, friend.name)


def _trade(position: Position) -> list[Deed]:
    """What a lead needs goes to the one with the quest item, so that nobody's errand is taken away."""
    turn, wanted = position.turn, errands.wanted_items(position)
    assert turn is not None and turn.trading_with is not None
    mine, theirs = (errands.has_quest_item(position, position.outlaws[seat]) for seat in (turn.seat, turn.trading_with))
    verb = Verb.GIVE if theirs and not mine else Verb.TAKE
    return [*(Deed(verb, item) for item in wanted), Deed(Verb.DONE)]

"""A computer outlaw who follows the leads that the band has found."""

from collections.abc import Iterator

from tabletop.robin_hood.bots import detours, errands, fights, relays
from tabletop.robin_hood.bots.briefing import left_to_people
from tabletop.robin_hood.bots.danger import Danger
from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.bots.errands import Plan
from tabletop.robin_hood.bots.moving import STAY, choose_move
from tabletop.robin_hood.bots.pages import answers
from tabletop.robin_hood.bots.skill import NORMAL, Skill
from tabletop.robin_hood.bots.teamwork import plans_of, turn_order
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Chain, Figure
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.schema.lengths import MM
from tabletop.robin_hood.rules.schema.map import WATCHMEN

_WORTH_A_HORN = 100 * MM


def decide(view: PlayerView, seed: int, skill: Skill = NORMAL) -> Action:
    allowed, position = deeds(view), view.position
    if len(allowed) == 1 and view.asking()[0] is not Question.MOVE:
        return allowed[0]
    wishes: Iterator[Deed] | list[Deed] = []
    match view.asking():
        case Question.MOVE, int(seat):
            move = _move(view, seat, skill)
            # The horn calls nobody along a tree bridge.
            return STAY if isinstance(move, Deed) and move not in allowed else move
        case Question.ACT, int(seat):
            wishes = _actions(view, seat, allowed, skill)
        case Question.WHO_NEXT, _:
            wishes = [Deed(Verb.NEXT, position.outlaws[seat].name) for seat in turn_order(view, skill)]
        case Question.READ, _ if position.page:
            wishes = answers(position, position.page, seed)
        case Question.TRADE, _:
            wishes = _trade(view, skill)
        case Question.DISCARD, int(seat):
            wishes = [Deed(Verb.DISCARD, item) for item in errands.spare_items(position, position.outlaws[seat])]
        case Question.LOSE_FIGURE, int(seat):
            # Under a heavy load only the short figures can be laid.
            laden = skill.seasoned and any(item.heavy for item in position.carried_by(position.outlaws[seat]))
            wishes = [Deed(Verb.LOSE, Figure.GREY), Deed(Verb.LOSE, Figure.LONG if laden else Figure.SHORT)]
        case Question.HAND_OUT, _:
            poorest = min(position.outlaws, key=lambda outlaw: len(outlaw.items))
            wishes = [Deed(Verb.HAND, position.to_hand_out[0], poorest.name)]
    return next((wish for wish in wishes if wish in allowed), allowed[0])


def _move(view: PlayerView, seat: int, skill: Skill) -> Action:
    ways, turn = WalkingDistances(view), view.position.turn
    plans, danger = plans_of(view, ways, skill), Danger(view, seat, ways, skill)
    plan = plans.get(seat)
    footways = detours.round_the_riders(view, seat, plan, ways) if plan and skill.seasoned else ways
    move = choose_move(view, seat, plan, footways, danger, skill)
    if plan and skill.seasoned and move == STAY and (step := detours.another_ladder(view, seat, plan, ways)):
        return step
    # Whoever answers the horn has no action with which to hand anything over.
    if plan and skill.teamwork and turn and turn.called is None:
        end = move.stand if isinstance(move, Chain) else view.position.outlaws[seat].at
        return relays.meeting(view, ways, seat, plans, danger, end) or move
    return move


def _actions(view: PlayerView, seat: int, allowed: list[Deed], skill: Skill) -> Iterator[Deed]:
    """The deeds to try after moving, best first. What costs nothing comes before the action, which ends the turn."""
    position, ways = view.position, WalkingDistances(view)
    plans, passed_by = plans_of(view, ways, skill), {*position.visited, *left_to_people(view)}
    planned = plans[seat].deed if seat in plans else None
    attacks = [deed for deed in allowed if deed.verb is Verb.OVERPOWER and fights.worth_a_fight(view, seat, deed.what)]
    calls = [deed for deed in allowed if deed.verb is Verb.EXPLORE and deed.what not in passed_by]
    if not skill.thrifty:
        attacks, calls = [deed for deed in attacks if position.faces[deed.what].enemy in WATCHMEN], []
    takers = relays.takers(view, ways, seat, plans) if skill.teamwork else []
    passes = [deed for other in takers if (deed := Deed(Verb.TRADE, position.outlaws[other].name)) in allowed]
    chosen = planned if planned in allowed else next(iter(passes + attacks + calls), None)

    yield from _horn_calls(position, plans)
    if chosen and chosen.verb is Verb.OVERPOWER:
        yield Deed(Verb.EAT)
    elif any(deed.verb is Verb.RAVEN for deed in allowed):
        yield from (Deed(Verb.RAVEN, guard) for guard in fights.threatening_guards(view))
    climbs = [deed for deed in allowed if deed.verb is Verb.CLIMB]
    if (
        climbs
        and not passes
        and planned not in allowed
        and Danger(view, seat, ways).from_guy(position.outlaws[seat].at)
    ):
        yield from climbs
    yield chosen or Deed(Verb.DONE)


def _horn_calls(position: Position, plans: dict[int, Plan]) -> Iterator[Deed]:
    for seat, plan in plans.items():
        friend = position.outlaws[seat]
        hurried = plan.urgent and plan.way.length > _WORTH_A_HORN
        if hurried and friend.footing is Footing.GROUND and Figure.SHORT in friend.figures:
            yield Deed(Verb.HORN, friend.name)


def _trade(view: PlayerView, skill: Skill) -> list[Deed]:
    """What a lead needs goes to the one with the quest item, so that nobody's errand is taken away."""
    position = view.position
    turn, wanted = position.turn, errands.wanted_items(position)
    assert turn is not None and turn.trading_with is not None
    if skill.teamwork:
        ways = WalkingDistances(view)
        plans = plans_of(view, ways, skill)
        if turn.trading_with in relays.takers(view, ways, turn.seat, plans):
            return [Deed(Verb.GIVE, plans[turn.seat].errand.needs[0])]
        # What has just been handed over must not be taken back.
        if not any(plan.errand.deed and plan.errand.deed.verb is Verb.TRADE for plan in plans.values()):
            return [Deed(Verb.DONE)]
    mine, theirs = (errands.has_quest_item(position, position.outlaws[seat]) for seat in (turn.seat, turn.trading_with))
    verb = Verb.GIVE if theirs and not mine else Verb.TAKE
    return [*(Deed(verb, item) for item in wanted), Deed(Verb.DONE)]

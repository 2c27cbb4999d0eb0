"""A computer outlaw who follows the leads that the band has found."""

from collections.abc import Iterator
from itertools import takewhile

from tabletop.robin_hood.bots import detours, errands, fights, pursuit
from tabletop.robin_hood.bots.briefing import left_to_others, orders_in
from tabletop.robin_hood.bots.danger import Danger
from tabletop.robin_hood.bots.distances import WalkingDistances, stride
from tabletop.robin_hood.bots.errands import Plan
from tabletop.robin_hood.bots.moving import STAY, choose_move, end_of
from tabletop.robin_hood.bots.pages import answers
from tabletop.robin_hood.bots.skill import NORMAL, Skill
from tabletop.robin_hood.bots.teamwork import lookouts, relays, timetable
from tabletop.robin_hood.bots.teamwork.plans import plans_of, reconsidered
from tabletop.robin_hood.bots.teamwork.turn_order import turn_order
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.events import ItemMoved
from tabletop.robin_hood.rules.geometry.chain import Chain, Figure
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.rules.schema.lengths import MM
from tabletop.robin_hood.rules.schema.map import WATCHMEN

_WORTH_A_HORN = 100 * MM
_NO_ACTIONS = (Verb.DONE, Verb.EAT, Verb.HORN, Verb.RAVEN)


def decide(view: PlayerView, seed: int, skill: Skill = NORMAL) -> Action:
    allowed, position = deeds(view), view.position
    if len(allowed) == 1 and view.asking()[0] is not Question.MOVE:
        return allowed[0]
    wishes: Iterator[Deed] | list[Deed] = []
    match view.asking():
        case Question.MOVE, int(seat):
            return move_and_plan(view, seat, skill)[0]
        case Question.ACT, int(seat):
            wishes = _free_deeds_and_action(view, seat, allowed, skill)
        case Question.FIGHT, int(seat):
            wishes = [Deed(Verb.STOP if fights.should_give_up(view, seat) else Verb.CUBE)]
        case Question.WHO_NEXT, _:
            wishes = [Deed(Verb.NEXT, position.outlaws[seat].name) for seat in turn_order(view, skill)]
        case Question.READ, _ if position.page:
            wishes = answers(view, position.page, seed, skill)
        case Question.TRADE, _:
            passed = _just_passed(view)
            wishes = [deed for deed in _trade(view, skill) if deed.what not in passed] + [Deed(Verb.DONE)]
        case Question.DISCARD, int(seat):
            wishes = [Deed(Verb.DISCARD, item) for item in errands.spare_items(position, position.outlaws[seat])]
        case Question.LOSE_FIGURE, int(seat):
            wishes = [Deed(Verb.LOSE, figure) for figure in _least_missed(position, seat)]
        case Question.HAND_OUT, _:
            poorest = min(position.outlaws, key=lambda outlaw: len(outlaw.items))
            wishes = [Deed(Verb.HAND, position.to_hand_out[0], poorest.name)]
    return next((wish for wish in wishes if wish in allowed), allowed[0])


def ways_for(view: PlayerView, skill: Skill) -> WalkingDistances:
    return WalkingDistances(view, counts_turns=skill.looks_ahead)


def move_and_plan(view: PlayerView, seat: int, skill: Skill) -> tuple[Action, Plan | None]:
    """The move, or the horn call that comes before it, and the plan that the outlaw has in mind."""
    ways, turn, allowed = ways_for(view, skill), view.position.turn, deeds(view)
    plans = plans_of(view, ways, skill)
    plan = plans.get(seat)
    if call := next((call for call in _horn_calls(view, plans, skill) if call in allowed), None):
        return call, plan
    if pursuit.had_better_not_move(view, seat) and seat not in orders_in(view):
        return STAY, plan
    is_needed = plan is not None and plan.errand.needed and not plan.helping
    if not is_needed and pursuit.stays_in_his_tree(view, seat):
        return STAY, None
    danger = Danger(view, seat, ways, skill, is_needed)
    footways = detours.round_the_riders(view, seat, plan, ways) if plan and skill.seasoned else ways
    move = choose_move(view, seat, plan, footways, danger, skill)
    is_rash = isinstance(move, Chain) and danger.is_likely_caught(move.stand) and seat not in orders_in(view)
    if is_rash and pursuit.may_wait_in_his_tree(view, seat):
        return STAY, plan
    if plan and skill.seasoned and move == STAY:
        move = detours.another_ladder(view, seat, plan, ways) or move
    # The horn calls nobody along a tree bridge, and whoever answers it has no action to hand anything over with.
    if turn and turn.called is not None:
        return STAY if isinstance(move, Deed) else move, plan
    if plan and (not isinstance(move, Deed) or move == STAY):
        move = relays.meeting(view, danger, seat, plans, end_of(move, view.position.outlaws[seat].at), skill) or move
    return move, plan


def action(view: PlayerView, seat: int, allowed: list[Deed], skill: Skill) -> Deed:
    """The deed that ends the turn."""
    allowed = [deed for deed in allowed if deed.verb not in _NO_ACTIONS and not _is_ruled_out(view, seat, deed, skill)]
    wishes = _actions(view, seat, allowed, ways_for(view, skill), skill) if allowed else ()
    return next((deed for deed in wishes if deed and deed in allowed), Deed(Verb.DONE))


def _is_ruled_out(view: PlayerView, seat: int, deed: Deed, skill: Skill) -> bool:
    if deed.verb is not Verb.OVERPOWER or seat in orders_in(view):
        return False
    return pursuit.had_better_not_draw(view, seat) or (skill.seasoned and fights.is_folly(view, seat, deed.what))


def _actions(
    view: PlayerView, seat: int, allowed: list[Deed], ways: WalkingDistances, skill: Skill
) -> Iterator[Deed | None]:
    """Best first."""
    position, plans = view.position, plans_of(view, ways, skill)
    plan, barred = plans.get(seat), left_to_others(view) - {orders_in(view).get(seat)}
    planned = [] if plan is None else [plan.deed] if plan.helping else [plan.errand.deed, plan.deed]
    if plan and (plan.urgent or not skill.looks_ahead):
        yield from planned
    if skill.looks_ahead and seat not in orders_in(view):
        # The errand may be down for a friend, but what can be done on the spot should be.
        yield from (errand.deed for errand in reconsidered(view) if errand.pressing and errand.suits(seat))
        yield from planned
    yield from (Deed(Verb.TRADE, position.outlaws[one].name) for one in relays.takers(view, ways, seat, plans, skill))
    climbs = [deed for deed in allowed if deed.verb is Verb.CLIMB]
    if climbs and Danger(view, seat, ways).calls_for_a_tree(position.outlaws[seat].at):
        yield from climbs

    foes = [deed for deed in allowed if deed.verb is Verb.OVERPOWER]
    foes = [deed for deed in foes if deed.what not in barred or seat in position.captives_of(deed.what)]
    attacks = (deed for deed in foes if skill.thrifty or position.faces[deed.what].enemy in WATCHMEN)
    yield from (deed for deed in attacks if fights.worth_a_fight(view, seat, deed.what))
    if skill.thrifty:
        passed_by = {*position.visited, *barred}
        yield from (deed for deed in allowed if deed.verb is Verb.EXPLORE and deed.what not in passed_by)
    if foes and skill.looks_ahead:
        in_the_way = lookouts.guards_in_the_way(view, ways, plans)
        yield from (deed for deed in foes if fights.worth_clearing(view, seat, deed.what, in_the_way))


def _free_deeds_and_action(view: PlayerView, seat: int, allowed: list[Deed], skill: Skill) -> Iterator[Deed]:
    chosen = action(view, seat, allowed, skill)
    if chosen.verb is Verb.OVERPOWER or (skill.seasoned and fights.is_hungry(view, seat)):
        yield Deed(Verb.EAT)
    if chosen.verb is not Verb.OVERPOWER and any(deed.verb is Verb.RAVEN for deed in allowed):
        yield from (Deed(Verb.RAVEN, guard) for guard in fights.threatening_guards(view))
        if skill.looks_ahead:
            yield from _raven_ahead(view, skill)
    yield chosen


def _raven_ahead(view: PlayerView, skill: Skill) -> Iterator[Deed]:
    """To a guard whom a friend must soon pass, unless the raven is of use where it sits."""
    position, ways, collisions = view.position, ways_for(view, skill), view.collisions()
    guards = lookouts.guards_in_the_way(view, ways, plans_of(view, ways, skill))
    watching = [guard for outlaw in position.outlaws for guard in view.watchers(collisions, outlaw)]
    if position.raven not in (*guards, *watching) and position.hourglasses > 1:
        yield from (Deed(Verb.RAVEN, guard) for guard in guards)


def _least_missed(position: Position, seat: int) -> list[Figure]:
    """Under a heavy load only the short figures can be laid."""
    return [Figure.GREY, Figure.LONG if position.is_laden(position.outlaws[seat]) else Figure.SHORT]


def _horn_calls(view: PlayerView, plans: dict[int, Plan], skill: Skill) -> Iterator[Deed]:
    """Whoever counts turns keeps the horn until it saves one, or until time is nearly up."""
    position = view.position
    for seat, plan in plans.items():
        friend, pace, length = position.outlaws[seat], timetable.pace(position, seat), float(plan.way.length)
        hurried = plan.urgent and length > _WORTH_A_HORN
        if skill.looks_ahead and position.hourglasses > 1:
            nearer = length - 0.9 * stride([Figure.SHORT])
            hurried &= timetable.whole_turns(length, pace) - timetable.whole_turns(nearer, pace) > 0.5
        may_come = friend.footing is Footing.GROUND and Figure.SHORT in friend.figures
        if hurried and may_come and not pursuit.had_better_not_move(view, seat):
            yield Deed(Verb.HORN, friend.name)


def _trade(view: PlayerView, skill: Skill) -> list[Deed]:
    """What a lead needs goes to the one with the quest item, so that nobody's errand is taken away."""
    position, ways = view.position, ways_for(view, skill)
    turn, wanted, plans = position.turn, errands.wanted_items(position), plans_of(view, ways, skill)
    assert turn is not None and turn.trading_with is not None
    if turn.trading_with == pursuit.needs_relief(position):
        laden = position.outlaws[turn.trading_with]
        # Whatever a lead would have in the same hands as the load may quieten it.
        loads = {item.id for item in position.carried_by(laden) if item.heavy}
        leads = (clue.lead for clue in errands.open_clues(position) if loads.intersection(clue.lead.needs))
        return [Deed(Verb.TAKE, TUCK.id), *(Deed(Verb.GIVE, item) for lead in leads for item in lead.needs)]
    if turn.trading_with in relays.takers(view, ways, turn.seat, plans, skill):
        return [Deed(Verb.GIVE, item) for item in plans[turn.seat].errand.needs]
    if not any(plan.errand.has_verb(Verb.TRADE) and plan.errand.job != TUCK.id for plan in plans.values()):
        return []
    mine, theirs = (errands.has_quest_item(position, position.outlaws[seat]) for seat in (turn.seat, turn.trading_with))
    return [Deed(Verb.GIVE if theirs and not mine else Verb.TAKE, item) for item in wanted]


def _just_passed(view: PlayerView) -> set[str]:
    """The items that have changed hands in this trade, and must not go back and forth."""
    latest = takewhile(lambda event: isinstance(event, ItemMoved), reversed(view.history))
    return {event.item for event in latest if isinstance(event, ItemMoved) and None not in (event.giver, event.taker)}

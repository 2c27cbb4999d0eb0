"""Passing a quest item or an escort from hand to hand: to a fitter friend, or to one whose turn comes sooner."""

from collections.abc import Iterator
from itertools import pairwise

from tabletop.robin_hood.bots.briefing import orders_in
from tabletop.robin_hood.bots.danger import Danger
from tabletop.robin_hood.bots.distances import WalkingDistances, stride
from tabletop.robin_hood.bots.errands import SPARE_TIME, Errand, Plan
from tabletop.robin_hood.bots.skill import Skill
from tabletop.robin_hood.bots.teamwork.timetable import Timetable, pace, turns_for, whole_turns
from tabletop.robin_hood.rules.geometry.chain import Chain, Figure
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.moves import reach_of
from tabletop.robin_hood.rules.schema.lengths import MM, Point, between, distance

# In discs: what a handover must gain, and how much later than the carrier a friend may expect to get to a post.
_WORTH_PASSING, _MAY_BE_LATE = 0.3, 0.5
_TOUCHING, _AT_THE_POST, _WORTH_THE_RISK = 20 * MM, 25 * MM, 60 * MM
_WHOLE_RUN = stride((Figure.SHORT, Figure.SHORT, Figure.LONG))
_WHOLE_WALK = stride((Figure.SHORT, Figure.SHORT))


def burden(position: Position, seat: int, plan: Plan | None) -> str | None:
    """The one thing that the outlaw is taking somewhere, if a friend could take it as well."""
    if plan is None or not plan.urgent or len(plan.errand.needs) != 1:
        return None
    outlaw, (item,) = position.outlaws[seat], plan.errand.needs
    worn = any(thing.disguise and thing.id == item for thing in position.quest_items)
    return item if item in outlaw.items and not worn else None


def _relievers(view: PlayerView, seat: int, plans: dict[int, Plan], skill: Skill) -> list[int]:
    """The friends who could take the burden over. Without looking ahead, only a hampered carrier is relieved."""
    position, plan = view.position, plans.get(seat)
    if plan is None or not burden(position, seat, plan):
        return []
    carrier = position.outlaws[seat]
    laid = (figure for figure in carrier.figures if figure is Figure.SHORT or not position.is_laden(carrier))
    is_hampered = stride(laid) < (_WHOLE_WALK if position.is_laden(carrier) else _WHOLE_RUN)
    return [
        other
        for other, friend in enumerate(position.outlaws)
        if other != seat and friend.footing in (Footing.GROUND, Footing.PLATFORM) and other not in orders_in(view)
        if (other not in plans or not plans[other].urgent) and set(plan.errand.without).isdisjoint(friend.items)
        if skill.looks_ahead or (is_hampered and pace(position, other, plan.errand.needs) > pace(position, seat))
    ]


def better_carriers(
    view: PlayerView, ways: WalkingDistances, seat: int, plans: dict[int, Plan], from_there: Point, skill: Skill
) -> list[int]:
    """The friends who would deliver the burden sooner than this outlaw could from there, best first."""
    position = view.position
    friends = [one for one in _relievers(view, seat, plans, skill) if position.outlaws[one].footing is Footing.GROUND]
    if not friends:
        return []
    timetable = Timetable(position)

    def delivery(carrier: int, at: Point) -> float:
        errand = plans[seat].errand
        turns = turns_for(float(ways.length(at, errand.target)), pace(position, carrier, errand.needs))
        return timetable.wait(carrier, turns, after_this_move=True) if skill.looks_ahead else 3 * turns

    times = {friend: delivery(friend, position.outlaws[friend].at) for friend in friends}
    sooner = (friend for friend in friends if times[friend] < delivery(seat, from_there) - _WORTH_PASSING)
    return sorted(sooner, key=times.__getitem__)


def meeting(
    view: PlayerView, danger: Danger, seat: int, plans: dict[int, Plan], end: Point, skill: Skill
) -> Chain | None:
    """A move to touch a better carrier, in place of the planned move to `end`."""
    plan, outlaws, ways = plans[seat], view.position.outlaws, danger.ways
    if plan.way.by or plan.errand.is_reached(view.collisions(seat), end):
        return None
    for other in better_carriers(view, ways, seat, plans, end, skill):
        at = outlaws[other].at
        near = distance(at, outlaws[seat].at) < stride(outlaws[seat].figures) + _TOUCHING
        safe = danger.at(at) <= danger.at(end) + _WORTH_THE_RISK
        if near and safe and (chain := reach_of(view, seat).touching(at, end, unseen=True)):
            return chain
    return None


def takers(view: PlayerView, ways: WalkingDistances, seat: int, plans: dict[int, Plan], skill: Skill) -> list[int]:
    """Who should have the burden now that the move is made, if they are within touch."""
    at = view.position.outlaws[seat].at
    if seat not in plans or plans[seat].errand.is_reached(view.collisions(seat), at):
        return []
    return better_carriers(view, ways, seat, plans, at, skill)


def posts(view: PlayerView, ways: WalkingDistances, plans: dict[int, Plan], skill: Skill) -> dict[int, Plan]:
    """Friends wait along a carrier's way, each at the first stop that they can reach in time."""
    position, outlaws, found = view.position, view.position.outlaws, dict[int, Plan]()
    if not any(burden(position, carrier, plan) for carrier, plan in plans.items()):
        return found
    with_grey, without_grey = Timetable(position), Timetable(position, grey_share=0)

    def arrival(seat: int, stop: Point) -> float:
        length = ways.length(outlaws[seat].at, stop) - _AT_THE_POST
        return without_grey.wait(seat, whole_turns(float(length), pace(position, seat))) if length > 0 else 0

    for carrier, plan in plans.items():
        spare = [
            seat
            for seat in _relievers(view, carrier, plans, skill)
            if seat not in found
            and (seat not in plans or plans[seat].helping or plans[seat].errand.delay >= SPARE_TIME)
        ]
        for moves, stop in enumerate(stops(view, ways, carrier, plan) if spare and not plan.way.by else (), 1):
            time, seat = min(((arrival(seat, stop), seat) for seat in spare), default=(None, 0))
            is_in_time = time is not None and time <= with_grey.wait(carrier, moves) + _MAY_BE_LATE
            if is_in_time and (way := ways.best(outlaws[seat], stop)):
                errand = Errand(stop, None, SPARE_TIME, needs=plan.errand.needs)
                found[seat] = Plan(errand, way, post=True, then=plan.errand.target)
                spare.remove(seat)
    return found


def stops(view: PlayerView, ways: WalkingDistances, seat: int, plan: Plan) -> Iterator[Point]:
    """Where the carrier's next moves will end, short of the last."""
    position, step = view.position, pace(view.position, seat)
    at, covered, due = position.outlaws[seat].at, 0.0, step
    for start, end in pairwise([at, *ways.bends(at, plan.errand.target)]):
        length = distance(start, end)
        while due <= covered + length:
            yield between(start, end, (due - covered) / length)
            due += step
        covered += length

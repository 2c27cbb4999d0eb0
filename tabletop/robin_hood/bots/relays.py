"""Passing a quest item or an escort from hand to hand, so that it travels on more than one outlaw's turns."""

from collections.abc import Iterator
from itertools import pairwise

from tabletop.robin_hood.bots.briefing import orders_in
from tabletop.robin_hood.bots.danger import Danger
from tabletop.robin_hood.bots.distances import WalkingDistances, stride
from tabletop.robin_hood.bots.errands import Plan
from tabletop.robin_hood.rules.geometry.chain import Chain, Figure
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.moves import reach_of
from tabletop.robin_hood.rules.schema.lengths import MM, Point, between, distance

# The share of a move's length that is headway. Bends and dangers take the rest.
_STRAIGHT_SHARE = 0.88
# In turns. A disc that is still in the bag counts for less than a turn in hand, since others may come first.
_WORTH_PASSING, _DISC_TO_COME = 0.3, 0.6
_DELIVERED, _WORTH_THE_RISK = 20 * MM, 60 * MM


def burden(position: Position, seat: int, plan: Plan | None) -> str | None:
    """The one thing that the outlaw is taking somewhere, if a friend could take it as well."""
    if plan is None or not plan.urgent or len(plan.errand.needs) != 1:
        return None
    outlaw, (item,) = position.outlaws[seat], plan.errand.needs
    worn = any(thing.disguise and thing.id == item for thing in position.quest_items)
    return item if item in outlaw.items and not worn else None


def pace(position: Position, seat: int, item: str = "") -> float:
    """How far the outlaw gets in a turn, if also carrying `item`."""
    outlaw = position.outlaws[seat]
    heavy = any(thing.heavy for thing in position.quest_items if thing.id in (item, *outlaw.items))
    return _STRAIGHT_SHARE * stride(figure for figure in outlaw.figures if figure is Figure.SHORT or not heavy)


def _turns_behind(view: PlayerView, ways: WalkingDistances, seat: int, at: Point, plan: Plan) -> float:
    """The turns that the burden would need from there in these hands, less those still due to them in this round."""
    position = view.position
    due = (seat in position.waiting) + _DISC_TO_COME * (position.outlaws[seat].name in position.discs)
    return ways.length(at, plan.errand.target) / pace(position, seat, plan.errand.needs[0]) - due


def better_carriers(
    view: PlayerView, ways: WalkingDistances, seat: int, plans: dict[int, Plan], from_there: Point
) -> list[int]:
    """The friends who would deliver the burden sooner than this outlaw could from there, best first."""
    position, plan = view.position, plans.get(seat)
    if plan is None or not burden(position, seat, plan):
        return []
    behind = {
        other: _turns_behind(view, ways, other, friend.at, plan)
        for other, friend in enumerate(position.outlaws)
        if other != seat and friend.footing is Footing.GROUND and other not in orders_in(view)
        if other not in plans or not plans[other].urgent
    }
    own = _turns_behind(view, ways, seat, from_there, plan)
    return sorted((other for other in behind if behind[other] < own - _WORTH_PASSING), key=behind.__getitem__)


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


def meeting(
    view: PlayerView, ways: WalkingDistances, seat: int, plans: dict[int, Plan], danger: Danger, end: Point
) -> Chain | None:
    """A move to touch a better carrier, in place of the planned move to `end`."""
    plan, outlaws = plans[seat], view.position.outlaws
    if plan.way.by or ways.length(end, plan.errand.target) <= _DELIVERED:
        return None
    for other in better_carriers(view, ways, seat, plans, end):
        at = outlaws[other].at
        near = distance(at, outlaws[seat].at) < stride(outlaws[seat].figures) + _DELIVERED
        safe = danger.at(at) <= danger.at(end) + _WORTH_THE_RISK
        if near and safe and (chain := reach_of(view, seat).touching(at, at, unseen=True)):
            return chain
    return None


def takers(view: PlayerView, ways: WalkingDistances, seat: int, plans: dict[int, Plan]) -> list[int]:
    """Who should have the burden now that the move is made, if they are within touch."""
    if seat not in plans or plans[seat].way.length <= _DELIVERED:
        return []
    return better_carriers(view, ways, seat, plans, view.position.outlaws[seat].at)

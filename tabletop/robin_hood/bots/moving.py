"""Choosing a computer outlaw's move."""

import math
from itertools import islice

import numpy as np
from msgspec.structs import replace

from tabletop.robin_hood.bots.errands import Plan
from tabletop.robin_hood.bots.ways import Target, Ways
from tabletop.robin_hood.rules import odds
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.chain import LENGTHS, Chain, saves_strength
from tabletop.robin_hood.rules.deeds import openings
from tabletop.robin_hood.rules.lengths import MARK_RADIUS, MM, STANDING_RADIUS, Point, distance, point
from tabletop.robin_hood.rules.moves import reach_of
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.reach import Reach
from tabletop.robin_hood.rules.sight import Sight

STAY = Deed(Verb.STAY)
# How much ground an outlaw gives up to end a move unseen.
_WORTH_OF_SHADOW = 80 * MM
_NEAR_ENOUGH_TO_HELP = 60 * MM


def choose_move(sight: Sight, seat: int, plan: Plan | None, ways: Ways) -> Action:
    outlaw, ground = sight.position.outlaws[seat], sight.ground(seat)
    if plan and plan.deed and not plan.helping and plan.deed in openings(sight, ground, seat, outlaw, saved_strength=True):
        return STAY
    if plan is None or (plan.helping and plan.way.length < _NEAR_ENOUGH_TO_HELP):
        if outlaw.footing is not Footing.GROUND or not sight.watchers(ground, outlaw.at):
            return STAY
        reach = reach_of(sight, seat)
        return _unseen(sight, reach, reach.distances.far, walking=True, within=math.inf) or STAY
    reach, target = reach_of(sight, seat), plan.way.heading_for
    arrival = None if plan.helping else _arrive(sight, seat, reach, plan)
    return arrival or _approach(sight, reach, ways, target, _should_walk(sight, seat, reach, plan)) or STAY


def _arrive(sight: Sight, seat: int, reach: Reach, plan: Plan) -> Chain | None:
    target = plan.way.heading_for
    if plan.way.length > _stride(reach, walking=False) + 30 * MM and not plan.way.crossing:
        return _within_bowshot(sight, seat, reach, plan)
    radius = STANDING_RADIUS if plan.deed and plan.deed.verb is Verb.TRADE else MARK_RADIUS
    chain = reach.touching(target, reach.origin, radius)
    if chain and saves_strength(chain.figures):
        return chain
    return _within_bowshot(sight, seat, reach, plan) or chain


def _within_bowshot(sight: Sight, seat: int, reach: Reach, plan: Plan) -> Chain | None:
    outlaw, deed = sight.position.outlaws[seat], plan.deed
    if "bow" not in outlaw.items or deed is None or deed.verb is not Verb.OVERPOWER:
        return None
    guard = point(sight.land.tiles[deed.what].at)
    places = [(x, y) for x, y in reach.routes.points[reach.waypoints(walking=True)].tolist()]
    in_range = (at for at in places if distance(at, guard) < (sight.land.numbers.arrow_mm + 15) * MM)
    for at in islice(sorted(in_range, key=lambda at: -distance(at, guard)), 6):
        there = replace(outlaw, at=at, footing=Footing.GROUND, where="")
        if deed in openings(sight, reach.ground, seat, there, True) and (chain := reach.to(at, walking=True)):
            return chain
    return None


def _should_walk(sight: Sight, seat: int, reach: Reach, plan: Plan) -> bool:
    """Walk when running would arrive no sooner, or when the fight ahead needs more white cubes first."""
    if not reach.walking:
        return False
    turns = [math.ceil(plan.way.length / (0.9 * _stride(reach, walking))) for walking in (True, False)]
    deed = plan.errand.deed
    weak = deed and deed.verb is Verb.OVERPOWER and odds.chance_against(sight, seat, deed.what, True) < 0.4
    return turns[0] <= turns[1] or (bool(weak) and turns[0] <= 3) or (plan.helping and turns[0] <= 3)


def _approach(sight: Sight, reach: Reach, ways: Ways, target: Target, walking: bool) -> Chain | None:
    chain = reach.along(ways.bends(reach.origin, target), walking)
    far = ways.distances(target).far
    if chain is None or ways.length(chain.stand, target) >= ways.length(reach.origin, target):
        # Someone stands in the way that the plan took no notice of.
        return _unseen(sight, reach, far, walking, within=math.inf) or chain
    if not sight.watchers(reach.ground, chain.stand):
        return chain
    within = min(ways.length(chain.stand, target) + _WORTH_OF_SHADOW, ways.length(reach.origin, target) - 20 * MM)
    return _unseen(sight, reach, far, walking, within) or chain


def _unseen(sight: Sight, reach: Reach, far: np.ndarray, walking: bool, within: float) -> Chain | None:
    """A chain to the waypoint that is least far, of those that no guard sees."""
    waypoints = reach.waypoints(walking)
    for waypoint in waypoints[np.argsort(far[waypoints], kind="stable")].tolist():
        if far[waypoint] > within:
            break
        at: Point = tuple(reach.routes.points[waypoint].tolist())
        if not sight.watchers(reach.ground, at) and (chain := reach.to(at, walking)):
            return chain
    return None


def _stride(reach: Reach, walking: bool) -> int:
    return sum(LENGTHS[figure] for figure in (reach.walking if walking else reach.running)) + 2 * STANDING_RADIUS

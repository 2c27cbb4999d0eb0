"""Everyone's plan, and who takes a spare turn. A hard band also finds a useful post for whoever has no errand."""

import numpy as np

from tabletop.robin_hood.bots import errands, relays
from tabletop.robin_hood.bots.briefing import left_to_people
from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.bots.errands import SPARE_TIME, Errand, Plan
from tabletop.robin_hood.bots.skill import Skill
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import MM

_OUT_OF_RANGE, _ARRIVED = 600 * MM, 15 * MM
# The way to a lookout post counts this much against the distance that it saves on the average next lead.
_COST_OF_GOING = 0.08
# A lead names someone already visited about a third as often as someone new.
_VISITED_AGAIN = 0.35
# A carrier has the grey disc too, so a friend gets about two turns to the carrier's three.
_FRIENDS_TURNS, _HEAD_START = 0.7, 0.4
# The way to a place that must only be reached says little, since others may have to be manned as well.
_TURNS_TO_A_MEETING = 1.5


def plans_of(view: PlayerView, ways: WalkingDistances, skill: Skill) -> dict[int, Plan]:
    plans = errands.share_out(view, ways, skill)
    if skill.teamwork:
        plans |= _relay_posts(view, ways, plans)
        plans |= _lookout_posts(view, ways, plans)
    return plans


def turn_order(view: PlayerView, skill: Skill) -> list[int]:
    """The outlaws who wait on a grey or a white disc, the most deserving first."""
    position, plans = view.position, plans_of(view, WalkingDistances(view), skill)
    if not skill.confers:
        return sorted(position.waiting, key=lambda seat: seat not in plans or plans[seat].helping)
    rank = _by_use if skill.teamwork else _by_nearness
    return sorted(position.waiting, key=lambda seat: rank(position, seat, plans.get(seat)))


def _by_nearness(position: Position, seat: int, plan: Plan | None) -> tuple[int, float]:
    """Whoever carries what the story waits for, and then whoever is nearest to getting something done."""
    outlaw = position.outlaws[seat]
    on_the_way = outlaw.footing is Footing.CAPTIVE or (plan is not None and plan.urgent)
    return not (on_the_way and errands.has_quest_item(position, outlaw)), plan.cost if plan else SPARE_TIME


def _by_use(position: Position, seat: int, plan: Plan | None) -> tuple[int, float]:
    """Carriers, others on the story's errands, captives, the rest; and last, whoever has only to wait."""
    outlaw = position.outlaws[seat]
    carrier = errands.has_quest_item(position, outlaw)
    if outlaw.footing is Footing.CAPTIVE:
        return 0 if carrier else 2, 0
    if plan is None:
        return 4, 0
    if not plan.urgent:
        return 3, plan.cost
    if plan.errand.deed is None and plan.way.length < _ARRIVED:
        return 5, 0
    return not carrier, plan.way.length / relays.pace(position, seat) if plan.errand.deed else _TURNS_TO_A_MEETING


def _relay_posts(view: PlayerView, ways: WalkingDistances, plans: dict[int, Plan]) -> dict[int, Plan]:
    """Friends wait along a carrier's way, each at the first stop that they can reach in time."""
    position, outlaws, posts = view.position, view.position.outlaws, {}
    spare = [seat for seat, plan in plans.items() if plan.helping or plan.errand.delay == SPARE_TIME]
    for carrier, plan in plans.items():
        if not spare or not (item := relays.burden(position, carrier, plan)):
            continue
        for moves, stop in enumerate(relays.stops(view, ways, carrier, plan), 1):
            turns = [(ways.length(outlaws[seat].at, stop) / relays.pace(position, seat), seat) for seat in spare]
            if turns and min(turns)[0] <= _FRIENDS_TURNS * moves + _HEAD_START:
                _turns, seat = min(turns)
                if way := ways.best(outlaws[seat], stop):
                    posts[seat] = Plan(Errand(stop, None, SPARE_TIME, needs=(item,)), way, post=True)
                    spare.remove(seat)
    return posts


def _lookout_posts(view: PlayerView, ways: WalkingDistances, plans: dict[int, Plan]) -> dict[int, Plan]:
    """The next lead may name any question mark, so the band spreads out to have someone near each."""
    position, outlaws, posts = view.position, view.position.outlaws, {}
    idle = [seat for seat, _outlaw in errands.free(position) if seat not in plans or plans[seat].helping]
    busy = [plan.errand.target for seat, plan in plans.items() if seat not in idle]
    tiles = [tile for tile, face in position.faces.items() if face.question]
    places = {tile: index for index, tile in enumerate(tiles) if tile not in busy}
    # While people puzzle over a riddle, a companion who wandered off would seem to know the answer.
    if not idle or not places or left_to_people(view):
        return {}
    gaps = np.array([[ways.apart(place, tile) for tile in tiles] for place in (*tiles, *busy)])
    nearest = gaps[len(tiles) :].min(0, initial=_OUT_OF_RANGE)
    likely = [_VISITED_AGAIN if tile in position.visited else 1 for tile in tiles]
    while idle:
        saved = np.average(np.maximum(0, nearest - gaps), 1, likely)
        gain, seat, tile = max(
            (saved[index] - _COST_OF_GOING * ways.length(outlaws[seat].at, tile), seat, tile)
            for seat in idle
            for tile, index in places.items()
        )
        idle.remove(seat)
        if gain > 0 and (way := ways.best(outlaws[seat], tile)):
            posts[seat] = Plan(Errand(tile, None, SPARE_TIME), way, helping=True, post=True)
            nearest = np.minimum(nearest, gaps[places[tile]])
    return posts

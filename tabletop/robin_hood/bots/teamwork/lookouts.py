"""Where an outlaw with no errand should be. The next lead may name any question mark, so the band spreads out."""

from itertools import islice

import numpy as np

from tabletop.robin_hood.bots import errands, fights, pursuit
from tabletop.robin_hood.bots.briefing import left_to_others
from tabletop.robin_hood.bots.distances import Target, WalkingDistances
from tabletop.robin_hood.bots.errands import SIDE, SPARE_TIME, Errand, Plan
from tabletop.robin_hood.bots.teamwork import relays, timetable
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.position import Position
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.vectors import Floats
from tabletop.robin_hood.rules.schema.lengths import MM, point
from tabletop.robin_hood.rules.schema.map import WATCHMEN

_OUT_OF_RANGE = 700 * MM
# How likely a lead is to name a tile that one has named before, or that has been visited, against a new one.
_NAMED_AGAIN, _VISITED_AGAIN = 0.5, 0.7
# And a tile for which a lead is open already, while what it needs is still to be found.
_AWAITED = 5
# About half of all leads are for whoever has just been given something. A friend on the way can relay that.
_FOR_ANYONE, _RELAY_SAVES, _LONGEST_RELAY = 0.55, 0.4, 350 * MM
# Everything here is weighed as distance saved on the story's errands.
_A_TURN_OF_GOING = 14 * MM
# A robbery brings more hope than most gifts do.
_ROBBERY = 1.8
_GIFT, _SIDE_LEAD = 25 * MM, 50 * MM
_GIFT_BY_ROUNDS_OF_HOPE = (250 * MM, 130 * MM, 60 * MM)


def likely_next(position: Position) -> dict[str, float]:
    """For each question mark, the chance that the next lead names it."""
    named = {tile: clue for clue in position.journal if not clue.lead.optional for tile in clue.lead.tiles}
    carried = {item for outlaw in position.outlaws for item in outlaw.items}
    weights = {}
    for tile in (tile for tile, face in position.faces.items() if face.question):
        if clue := named.get(tile):
            weights[tile] = _AWAITED if clue.open and not set(clue.lead.needs) <= carried else _NAMED_AGAIN
        else:
            weights[tile] = _VISITED_AGAIN if tile in position.visited else 1
    return {tile: weight / sum(weights.values()) for tile, weight in weights.items()}


def outlook(view: PlayerView, ways: WalkingDistances, plan: Plan) -> Floats:
    """For each waypoint, the distance to wherever the outlaw is likely to go after this errand."""
    chances = [(plan.then, 1.0)] if plan.then else likely_next(view.position).items()
    far = np.zeros(len(ways.routes.points))
    for target, chance in chances:
        far += chance * np.minimum(ways.distances(target).far, _OUT_OF_RANGE)
    return far


def posts(
    view: PlayerView, ways: WalkingDistances, plans: dict[int, Plan], side_trips: list[Errand]
) -> dict[int, Plan]:
    """For each free outlaw without a plan, the side trip or the place to wait at that does the band most good."""
    position, found = view.position, dict[int, Plan]()
    idle = [seat for seat, _outlaw in errands.free(position) if seat not in (*plans, pursuit.keeps_away(view))]
    chances = likely_next(position)
    if not idle or not chances:
        return {}
    busy = [plan.errand.target for plan in plans.values()]
    leading = [plan.errand.target for plan in plans.values() if plan.errand.needed]
    trips = {errand.target: errand for errand in sorted(side_trips, key=lambda errand: -errand.delay)}
    barred = {*busy, *left_to_others(view)}
    places = [place for place in dict.fromkeys([*chances, *trips]) if place not in barred]

    def gaps(starts: list[Target], ends: list[Target]) -> Floats:
        apart = [[ways.apart(start, end) for end in ends] for start in starts]
        return np.array(apart, float).clip(max=_OUT_OF_RANGE).reshape(len(starts), len(ends))

    likely, onward = np.array(list(chances.values())), gaps(places, [*chances])
    nearest = gaps(busy, [*chances]).min(0, initial=_OUT_OF_RANGE)
    relayed, covered = np.zeros(onward.shape), np.zeros(len(chances))
    for to_place, direct in zip(gaps(leading, places), gaps(leading, [*chances]), strict=True):
        detour = to_place[:, None] + onward - direct
        saved = np.minimum(np.minimum(onward, 2 * to_place[:, None]), _LONGEST_RELAY) - detour
        relayed += _RELAY_SAVES * np.maximum(0, saved) / len(leading)
    lengths = {(seat, place): ways.length(position.outlaws[seat].at, place) for seat in idle for place in places}
    while idle and places:
        saves = _FOR_ANYONE * np.maximum(0, nearest - onward) + (1 - _FOR_ANYONE) * np.maximum(0, relayed - covered)
        gains = (saves * likely).sum(1)
        options = []
        for seat in idle:
            pace = timetable.pace(position, seat)
            for index, place in enumerate(places):
                if place not in barred and (length := lengths[seat, place]) < _OUT_OF_RANGE:
                    trip = trips[place] if place in trips and trips[place].suits(seat) else None
                    gift = _worth(view, seat, trip) / timetable.whole_turns(float(length), pace) if trip else 0
                    options.append((round(gains[index] + gift - _A_TURN_OF_GOING * length / pace), -seat, index, trip))
        if not options:
            break
        _gain, seat, index, trip = max(options, key=lambda option: option[:3])
        idle.remove(-seat)
        barred.add(places[index])
        if way := ways.best(position.outlaws[-seat], places[index]):
            lookout = Plan(Errand(places[index], None, SPARE_TIME), way, helping=True, post=True)
            found[-seat] = Plan(trip, way) if trip else lookout
            nearest, covered = np.minimum(nearest, onward[index]), np.maximum(covered, relayed[index])
    return found


def worth_of_a_gift(position: Position) -> int:
    """Most gifts bring hope, which is worth more the fewer red discs it will last for."""
    if fights.hope_runs_out(position):
        return _GIFT_BY_ROUNDS_OF_HOPE[0]
    rounds = max(1, (position.hope - 2) // len(position.outlaws))
    is_enough = rounds >= min(position.hourglasses - 1, len(_GIFT_BY_ROUNDS_OF_HOPE))
    return _GIFT if is_enough else _GIFT_BY_ROUNDS_OF_HOPE[rounds]


def guards_in_the_way(view: PlayerView, ways: WalkingDistances, plans: dict[int, Plan]) -> list[str]:
    """The revealed guards who watch where the story's errands lead, or the next stop on the way there."""
    collisions, tiles, places = view.collisions(), view.open_level.tiles, []
    for seat, plan in sorted(plans.items(), key=lambda one: -one[1].gain_of_a_turn):
        if plan.urgent and isinstance(plan.errand.target, str):
            places += [*islice(relays.stops(view, ways, seat, plan), 1), point(tiles[plan.errand.target].at)]
    clearings = [clearing for place in places for clearing in collisions.clearings_at(place)]
    guards = view.enemies(*WATCHMEN)
    return [guard for clearing in clearings for guard in guards if tiles[guard].watches == clearing]


def _worth(view: PlayerView, seat: int, trip: Errand) -> float:
    position = view.position
    gift = worth_of_a_gift(position)
    if trip.deed and trip.deed.verb is Verb.OVERPOWER:
        gift = round(gift * _ROBBERY * odds.chance_against(view, seat, trip.deed.what, saved_strength=False))
    return gift + _SIDE_LEAD * (trip.delay == SIDE)

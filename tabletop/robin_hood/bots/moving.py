"""Choosing a computer outlaw's move. Every stopping place has a price: the way still to go, and the danger there."""

import math
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from tabletop.robin_hood.bots import fights
from tabletop.robin_hood.bots.danger import Danger
from tabletop.robin_hood.bots.distances import WalkingDistances, Way, stride
from tabletop.robin_hood.bots.errands import Plan
from tabletop.robin_hood.bots.skill import Skill
from tabletop.robin_hood.bots.teamwork import lookouts, timetable
from tabletop.robin_hood.bots.teamwork.timetable import Length
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Chain, Figure, saves_strength
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.legal_actions import arrow_hits, ladders, openings
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.figure_sets import farthest
from tabletop.robin_hood.rules.routing.moves import reach_of
from tabletop.robin_hood.rules.routing.standing import places_touching
from tabletop.robin_hood.rules.routing.vectors import Floats, Points, lengths, vectors
from tabletop.robin_hood.rules.schema.lengths import (
    MARK_RADIUS,
    MM,
    STANDING_RADIUS,
    TOUCHING_GAP,
    Point,
    distance,
    point,
)
from tabletop.robin_hood.rules.schema.map import Enemy

STAY = Deed(Verb.STAY)
_NEAR_ENOUGH_TO_HELP, _AT_THE_POST = 90 * MM, 25 * MM
# The distance given up for a white cube, in a hurry and at leisure, and for something to do on the way.
_CUBE_IN_HASTE, _CUBE_AT_LEISURE, _CALL_ON_THE_WAY = 15 * MM, 100 * MM, 40 * MM
# A move must be this much better than standing still, or it would look like fidgeting.
_BOTHER = 10 * MM
# With somewhere to be, a move that gains less than this wastes the turn. Fear alone must not root an outlaw.
_HEADWAY, _WASTED_TURN = 30 * MM, 160 * MM
_TOO_RISKY_FOR_A_SIDE_TRIP = 90 * MM
_ACROSS_A_TILE = 40 * MM
# For whoever counts turns, the worth of a white cube before a fight that is still too hard.
_CUBE_WHEN_WEAK = 60 * MM


def end_of(move: Action, origin: Point) -> Point:
    return move.stand if isinstance(move, Chain) else origin


def choose_move(
    view: PlayerView, seat: int, plan: Plan | None, ways: WalkingDistances, danger: Danger, skill: Skill
) -> Action:
    outlaw, collisions = view.position.outlaws[seat], view.collisions(seat)
    on_foot, open_here = outlaw.footing is Footing.GROUND, list(openings(view, collisions, seat, outlaw, True))
    if plan and plan.way.by and not plan.helping and plan.errand.deed in open_here:
        plan = replace(plan, way=Way(0, plan.errand.target))  # an arrow needs no way round
    deed = plan and plan.deed
    if deed and deed.verb is Verb.CROSS:
        return deed
    climbs = ladders(view, collisions, outlaw) if on_foot else ()
    is_there = plan is not None and (
        deed in (*open_here, *climbs)
        or (deed is None and plan.urgent and on_foot and plan.errand.is_reached(collisions, outlaw.at))
    )
    if plan and is_there:
        if not (plan.errand.needed or danger.from_riders(outlaw.at) < _TOO_RISKY_FOR_A_SIDE_TRIP):
            plan, is_there = None, False
        elif not on_foot or plan.way.by or (deed and not skill.looks_ahead and not danger.is_escort):
            return STAY
    if plan and plan.post and plan.way.length < _AT_THE_POST:
        plan = None
    idle = plan is None or (plan.helping and plan.way.length <= _NEAR_ENOUGH_TO_HELP)
    if idle and (not on_foot or danger.at(outlaw.at) < _BOTHER):
        return STAY
    mover = _Mover(view, seat, ways, danger, skill)
    arrival = mover.arrive(plan, is_there) if plan and (plan.way.by or not (plan.helping or plan.post)) else None
    return arrival or mover.best_stop(plan) or STAY


class _Mover:
    def __init__(self, view: PlayerView, seat: int, ways: WalkingDistances, danger: Danger, skill: Skill) -> None:
        self.view, self.seat, self.ways, self.danger, self.skill = view, seat, ways, danger, skill
        self.outlaw, self.reach = view.position.outlaws[seat], reach_of(view, seat)
        self._outlook: Floats | None = None

    def arrive(self, plan: Plan, is_there: bool) -> Action | None:
        """The safest move after which the plan's deed can be done. Looking ahead, it also leans towards the next."""
        climbing = plan.deed is not None and plan.deed.verb is Verb.CLIMB
        cube = 3 * _CUBE_IN_HASTE
        if self.skill.looks_ahead and not plan.errand.has_verb(Verb.OVERPOWER):
            cube = fights.worth_of_a_cube(self.view)

        def risk(move: Action) -> float:
            saves = not isinstance(move, Chain) or saves_strength(move.figures)
            return self.danger.at(end_of(move, self.outlaw.at)) * (not climbing) - cube * saves

        def price(move: Action) -> float:
            onward = self._onward(plan, np.array([end_of(move, self.outlaw.at)], np.int32))[0]
            return risk(move) + float(onward) - _BOTHER * (move == STAY)

        moves: list[Action] = [*[STAY] * is_there, *self._shots(plan), *self._touches(plan)]
        if (move := min(moves, key=price, default=None)) is None:
            return None
        rescue = plan.deed is not None and self.view.position.captives_of(plan.deed.what)
        return move if is_there or plan.errand.needed or rescue or risk(move) < _TOO_RISKY_FOR_A_SIDE_TRIP else None

    def _onward(self, plan: Plan, places: Points) -> Floats:
        """How far each place is from what is likely to come next, going by the nearest waypoint."""
        if not self.skill.looks_ahead or plan.way.by or not len(places):
            return np.zeros(len(places))
        if self._outlook is None:
            self._outlook = lookouts.outlook(self.view, self.ways, plan)
        points = self.ways.routes.points
        low, high = places.min(0) - _ACROSS_A_TILE, places.max(0) + _ACROSS_A_TILE
        near = np.flatnonzero(((points >= low) & (points <= high)).all(1))
        if not len(near):
            return np.full(len(places), self._outlook.max())
        apart = abs(vectors(places)[:, None] - vectors(points[near]))
        return np.asarray(self._outlook[near[apart.argmin(1)]])

    def best_stop(self, plan: Plan | None) -> Chain | None:
        """The move to the cheapest place in reach, or None when standing still is best."""
        reach, cube = self.reach, self._worth_of_a_cube(plan)
        counts_turns = self.skill.looks_ahead and plan is not None and not (plan.helping or plan.post)
        pace = timetable.pace(self.view.position, self.seat)
        enough = _NEAR_ENOUGH_TO_HELP if plan and plan.helping and not plan.way.by else 0

        def to_go(at: Point) -> int:
            return max(enough, self.ways.length(at, plan.way.heading_for)) if plan else 0

        def effort(far: Length) -> Length:
            return pace * timetable.turns_for(far, pace) if counts_turns else far

        headway = to_go(reach.origin) - _HEADWAY
        waste = _WASTED_TURN if plan and plan.urgent else 0

        def price(chain: Chain, sheltered: bool = False) -> float:
            danger, far = 0 if sheltered else self.danger.at(chain.stand), to_go(chain.stand)
            return effort(float(far)) + waste * (far > headway) + danger - cube * saves_strength(chain.figures)

        here = self.danger.at(reach.origin) if self.outlaw.footing is Footing.GROUND else 0
        staying = effort(float(to_go(reach.origin))) + waste + here - cube - _BOTHER
        options: list[tuple[float, Chain | None]] = [(staying, None)]
        if plan and not enough:
            way = self.ways.bends(reach.origin, plan.way.heading_for)
            for walking in (True, False) if counts_turns else (cube == _CUBE_AT_LEISURE,):
                if chain := reach.along(way, walking):
                    options.append((price(chain), chain))
        for ladder in () if self.ways.view.position.is_laden(self.outlaw) else self.ways.ladders.values():
            if self.danger.calls_for_a_tree(ladder) and (chain := reach.touching(ladder, reach.origin, MARK_RADIUS)):
                options.append((price(chain, sheltered=True), chain))
        lowest, best = min(options, key=lambda option: option[0])

        points = self.ways.routes.points
        apart = lengths(points - np.array(reach.origin, np.int32))
        near = np.flatnonzero(apart <= reach.farthest)
        prices = apart[near] / 50
        if plan:
            far = np.maximum(enough, self.ways.distances(plan.way.heading_for).far[near])
            prices += effort(far.astype(float)) + waste * (far > headway)
            call = self.skill.thrifty * _CALL_ON_THE_WAY
            if self.skill.looks_ahead:
                call = min(call, lookouts.worth_of_a_gift(self.view.position) // 2)
            prices -= call * np.isin(near, list(self._beside_something()))
        for walking in (True, False):
            within = apart[near] <= farthest(reach.walking if walking else reach.running)
            if found := self._cheapest(points[near[within]], prices[within] - cube * walking, lowest, walking):
                lowest, best = found
        return best

    def _cheapest(self, places: Points, prices: Floats, limit: float, walking: bool) -> tuple[float, Chain] | None:
        """The place in reach whose price and danger together are lowest, if that is below the limit."""
        places, prices = places[prices < limit], prices[prices < limit]
        prices = prices + self.danger.at_each(places)
        order = np.argsort(prices, kind="stable")[: np.count_nonzero(prices < limit)]
        if not (chain := self.reach.first_of(places[order], walking)):
            return None
        return float(prices[(places == chain.stand).all(1)].min()), chain

    def _worth_of_a_cube(self, plan: Plan | None) -> int:
        if not self.skill.thrifty:
            return 0
        if plan and self.skill.looks_ahead and not plan.helping:
            worth = fights.worth_of_a_cube(self.view) * (1 if plan.errand.needed or plan.post else 2)
            return max(worth, _CUBE_WHEN_WEAK * self._is_weak(plan))
        return _CUBE_IN_HASTE if plan and self._in_haste(plan) else _CUBE_AT_LEISURE

    def _is_weak(self, plan: Plan) -> bool:
        """Whether the fight ahead needs more white cubes first."""
        is_fight = plan.errand.has_verb(Verb.OVERPOWER)
        return is_fight and odds.chance_against(self.view, self.seat, str(plan.errand.target), True) < 0.4

    def _in_haste(self, plan: Plan) -> bool:
        """Whether to run: not if it would arrive no sooner, nor if the fight ahead needs more white cubes first."""
        walks, runs = (
            math.ceil(self.ways.length(self.reach.origin, plan.way.heading_for) / (0.85 * stride(figures)))
            for figures in (self.reach.walking, self.reach.running)
        )
        if Figure.SHORT not in self.reach.walking:
            return True
        return walks > runs and (walks > 3 or not (self._is_weak(plan) or plan.helping))

    def _beside_something(self) -> Iterator[int]:
        """The waypoints that touch someone not yet visited, or worth robbing."""
        position = self.view.position
        for tile, face in position.faces.items():
            rich = face.enemy is Enemy.NOBLE and fights.worth_robbing(self.view, self.seat, tile)
            if rich or (face.question and tile not in position.visited):
                yield from self.ways.routes.waypoints.by_tile[tile].tolist()

    def _touches(self, plan: Plan) -> Iterator[Chain]:
        """The safest walk, and the safest run if that could be safer still."""
        reach, target = self.reach, plan.way.heading_for
        trading = plan.deed is not None and plan.deed.verb is Verb.TRADE
        places = reach.places_touching(target, STANDING_RADIUS if trading else MARK_RADIUS)
        dangers = self.danger.at_each(places) + self._onward(plan, places)
        order = np.lexsort((lengths(places - np.array(reach.origin, np.int32)), dangers))
        if walk := reach.first_of(places[order], walking=True):
            yield walk
            onward = self._onward(plan, np.array([walk.stand], np.int32))[0]
            order = order[dangers[order] < self.danger.at(walk.stand) + onward]
        if run := reach.first_of(places[order]):
            yield run

    def _shots(self, plan: Plan) -> Iterator[Chain]:
        view, reach, deed = self.view, self.reach, plan.deed
        if "bow" not in self.outlaw.items or deed is None or deed.verb is not Verb.OVERPOWER:
            return
        if not view.position.faces[deed.what].can_be_shot():
            return
        guard = point(view.open_level.tiles[deed.what].at)
        arrow = view.open_level.numbers.arrow_mm * MM
        if distance(reach.origin, guard) > reach.farthest + arrow + _ACROSS_A_TILE:
            return
        points = self.ways.routes.points
        waypoints = points[lengths(points - np.array(guard, np.int32)) < arrow + 15 * MM]
        # The limit of the arrow's range may be all that is in reach.
        at_full_range = places_touching(reach.collisions, deed.what, arrow - TOUCHING_GAP)[::2]
        places = np.concatenate([waypoints, at_full_range])
        there = replace(self.outlaw, footing=Footing.GROUND, where="")
        for walking in (True, False):
            near = lengths(places - np.array(reach.origin, np.int32)) <= farthest(
                reach.walking if walking else reach.running
            )
            spots = [(x, y) for x, y in places[near].tolist()]
            spots = [
                at for at in spots if arrow_hits(view, reach.collisions, replace(there, at=at), deed.what, walking)
            ]
            spots.sort(key=lambda at: (self.danger.at(at), distance(at, guard)))
            if chain := reach.first_of(np.array(spots, np.int32).reshape(-1, 2), walking):
                yield chain
                return

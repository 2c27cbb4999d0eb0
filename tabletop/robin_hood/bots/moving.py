"""Choosing a computer outlaw's move. Every stopping place has a price: the way still to go, and the danger there."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np
import shapely
from msgspec.structs import replace

from tabletop.robin_hood.bots import fights
from tabletop.robin_hood.bots.danger import Danger
from tabletop.robin_hood.bots.errands import Plan
from tabletop.robin_hood.bots.skill import Skill
from tabletop.robin_hood.bots.ways import Ways, stride
from tabletop.robin_hood.rules import odds
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.chain import Chain, Figure, saves_strength
from tabletop.robin_hood.rules.deeds import ladders, openings
from tabletop.robin_hood.rules.lengths import MARK_RADIUS, MM, STANDING_RADIUS, Point, distance, point
from tabletop.robin_hood.rules.map import Enemy
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.routing.clearance import lengths
from tabletop.robin_hood.rules.routing.moves import reach_of
from tabletop.robin_hood.rules.routing.reach import places_touching
from tabletop.robin_hood.rules.sight import Sight

STAY = Deed(Verb.STAY)
_NEAR_ENOUGH_TO_HELP, _AT_THE_POST = 90 * MM, 25 * MM
# The ground given up for a white cube, in a hurry and at leisure, and for something to do on the way.
_CUBE_IN_HASTE, _CUBE_AT_LEISURE, _CALL_ON_THE_WAY = 15 * MM, 100 * MM, 40 * MM
# A move must be this much better than standing still, or it would look like fidgeting.
_BOTHER = 10 * MM
# With somewhere to be, a move that gains less ground than this wastes the turn. Fear alone must not root an outlaw.
_HEADWAY, _WASTED_TURN = 30 * MM, 160 * MM
_TOO_RISKY_FOR_A_SIDE_TRIP = 90 * MM


def choose_move(sight: Sight, seat: int, plan: Plan | None, ways: Ways, danger: Danger, skill: Skill) -> Action:
    outlaw, deed = sight.position.outlaws[seat], plan and plan.deed
    if deed and deed.verb is Verb.CROSS:
        return deed
    ground = sight.ground(seat)
    climbs = ladders(sight, ground, outlaw.at) if outlaw.footing is Footing.GROUND else ()
    if plan and deed in (*openings(sight, ground, seat, outlaw, saved_strength=True), *climbs):
        if plan.errand.pressing or danger.from_guy(outlaw.at) < _TOO_RISKY_FOR_A_SIDE_TRIP:
            return STAY
        plan = None
    if plan and plan.post and plan.way.length < _AT_THE_POST:
        plan = None
    idle = plan is None or (plan.helping and plan.way.length <= _NEAR_ENOUGH_TO_HELP)
    if idle and (outlaw.footing is not Footing.GROUND or danger.at(outlaw.at) < _BOTHER):
        return STAY
    mover = _Mover(sight, seat, ways, danger, skill.thrifty)
    arrival = mover.arrive(plan) if plan and (plan.way.by or not (plan.helping or plan.post)) else None
    return arrival or mover.best_stop(plan) or STAY


class _Mover:
    def __init__(self, sight: Sight, seat: int, ways: Ways, danger: Danger, thrifty: bool) -> None:
        self.sight, self.seat, self.ways, self.danger, self.thrifty = sight, seat, ways, danger, thrifty
        self.outlaw, self.reach = sight.position.outlaws[seat], reach_of(sight, seat)

    def arrive(self, plan: Plan) -> Chain | None:
        """The safest chain from whose end the plan's deed can be done."""
        climbing = plan.deed is not None and plan.deed.verb is Verb.CLIMB

        def price(chain: Chain) -> float:
            return self.danger.at(chain.stand) * (not climbing) - 3 * _CUBE_IN_HASTE * saves_strength(chain.figures)

        chain = min([*self._shots(plan), *self._touches(plan)], key=price, default=None)
        rescue = plan.deed is not None and self.sight.position.captives_of(plan.deed.what)
        return (
            chain if chain and (plan.errand.pressing or rescue or price(chain) < _TOO_RISKY_FOR_A_SIDE_TRIP) else None
        )

    def best_stop(self, plan: Plan | None) -> Chain | None:
        """None when standing still is best."""
        reach, cube = self.reach, _CUBE_IN_HASTE if plan and self._in_haste(plan) else _CUBE_AT_LEISURE
        cube *= self.thrifty
        enough = _NEAR_ENOUGH_TO_HELP if plan and plan.helping and not plan.way.by else 0

        def to_go(at: Point) -> int:
            return max(enough, self.ways.length(at, plan.way.heading_for)) if plan else 0

        headway = to_go(reach.origin) - _HEADWAY
        waste = _WASTED_TURN if plan and plan.urgent else 0

        def price(chain: Chain, sheltered: bool = False) -> float:
            danger, far = 0 if sheltered else self.danger.at(chain.stand), to_go(chain.stand)
            return far + waste * (far > headway) + danger - cube * saves_strength(chain.figures)

        here = self.danger.at(reach.origin) if self.outlaw.footing is Footing.GROUND else 0
        options: list[tuple[float, Chain | None]] = [(to_go(reach.origin) + waste + here - cube - _BOTHER, None)]
        if plan and not enough:
            way = self.ways.bends(reach.origin, plan.way.heading_for)
            if chain := reach.along(way, walking=cube == _CUBE_AT_LEISURE):
                options.append((price(chain), chain))
        for ladder in self.ways.ladders.values():
            if self.danger.from_guy(ladder) and (chain := reach.touching(ladder, reach.origin, MARK_RADIUS)):
                options.append((price(chain, sheltered=True), chain))
        lowest, best = min(options, key=lambda option: option[0])

        points, waypoints = reach.routes.points, reach.waypoints(walking=False)
        walked = np.isin(waypoints, reach.waypoints(walking=True))
        prices = lengths(points[waypoints] - np.array(reach.origin, np.int32)) / 50 - cube * walked
        if plan:
            far = np.maximum(enough, self.ways.distances(plan.way.heading_for).far[waypoints])
            prices += far + waste * (far > headway)
            prices -= self.thrifty * _CALL_ON_THE_WAY * np.isin(waypoints, list(self._beside_something()))
        # Danger only adds to a price, so the search can stop at the first that is too high without it.
        for index in np.argsort(prices, kind="stable").tolist():
            if prices[index] >= lowest:
                break
            at: Point = tuple(points[waypoints[index]].tolist())
            if (whole := prices[index] + self.danger.at(at)) < lowest and (chain := reach.to(at, bool(walked[index]))):
                lowest, best = whole, chain
        return best

    def _in_haste(self, plan: Plan) -> bool:
        """Not when running would arrive no sooner, nor when the fight ahead needs more white cubes first."""
        walks, runs = (
            math.ceil(self.ways.length(self.reach.origin, plan.way.heading_for) / (0.85 * stride(figures)))
            for figures in (self.reach.walking, self.reach.running)
        )
        deed = plan.errand.deed
        weak = (
            deed and deed.verb is Verb.OVERPOWER and odds.chance_against(self.sight, self.seat, deed.what, True) < 0.4
        )
        if Figure.SHORT not in self.reach.walking:
            return True
        return walks > runs and (walks > 3 or not (weak or plan.helping))

    def _beside_something(self) -> Iterator[int]:
        """The waypoints that touch someone not yet visited, or worth robbing."""
        position = self.sight.position
        for tile, face in position.faces.items():
            rich = face.enemy is Enemy.NOBLE and fights.worth_robbing(self.sight, self.seat, tile)
            if rich or (face.question and tile not in position.visited):
                yield from self.reach.routes.waypoints.by_tile[tile].tolist()

    def _touches(self, plan: Plan) -> Iterator[Chain]:
        reach, target = self.reach, plan.way.heading_for
        if self.ways.length(reach.origin, target) > stride(reach.running) + 30 * MM:
            return
        if isinstance(target, str):
            places = places_touching(reach.ground.terrain.outlines[target], 0)
        else:
            trading = plan.deed is not None and plan.deed.verb is Verb.TRADE
            places = places_touching(shapely.Point(target), STANDING_RADIUS if trading else MARK_RADIUS)
        places = places[::2]
        dangers = np.array([self.danger.at((x, y)) for x, y in places.tolist()])
        places = places[np.lexsort((lengths(places - np.array(reach.origin, np.int32)), dangers))]
        yield from filter(None, (reach.first_of(places, walking, tries=len(places)) for walking in (True, False)))

    def _shots(self, plan: Plan) -> Iterator[Chain]:
        sight, reach, deed = self.sight, self.reach, plan.deed
        if "bow" not in self.outlaw.items or deed is None or deed.verb is not Verb.OVERPOWER:
            return
        if not sight.position.faces[deed.what].can_be_shot():
            return
        guard = point(sight.land.tiles[deed.what].at)
        for walking in (True, False):
            places = [(x, y) for x, y in reach.routes.points[reach.waypoints(walking)].tolist()]
            in_range = [at for at in places if distance(at, guard) < (sight.land.numbers.arrow_mm + 15) * MM]
            for at in islice(sorted(in_range, key=lambda at: (self.danger.at(at), distance(at, guard))), 8):
                there = replace(self.outlaw, at=at, footing=Footing.GROUND, where="")
                if deed in openings(sight, reach.ground, self.seat, there, walking) and (
                    chain := reach.to(at, walking)
                ):
                    yield chain
                    return

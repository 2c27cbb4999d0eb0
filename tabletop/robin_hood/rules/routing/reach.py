"""Where an outlaw can get to this turn, and the chain of figures that goes there."""

import functools
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise

import numpy as np
import shapely
from numpy.typing import NDArray

from tabletop.robin_hood.rules.chain import LENGTHS, Chain, Figure, Leg, saves_strength
from tabletop.robin_hood.rules.ground import Ground
from tabletop.robin_hood.rules.lengths import MM, STANDING_RADIUS, TOUCHING_GAP, Point, between, distance
from tabletop.robin_hood.rules.routing.clearance import ROOMY, SOLID, Flags, Points, lengths
from tabletop.robin_hood.rules.routing.shadows import in_sunlight
from tabletop.robin_hood.rules.routing.waypoints import FAR, Distances, routes_of

Hand = tuple[Figure, ...]
"""Some of an outlaw's figures, shortest first."""

# Joints are rounded to whole tenths, which can lengthen a leg by this much.
_ROUNDING = 2
_LAST_LEG = STANDING_RADIUS - _ROUNDING
_FAN_SPACING = 12 * MM
_SIDESTEPS = np.array([(0, 0), (0, 4), (0, -4), (4, 0), (-4, 0), (3, 3), (3, -3), (-3, 3), (-3, -3)], np.int32) * MM


@functools.cache
def _span(hand: Hand) -> int:
    return sum(LENGTHS[figure] - _ROUNDING for figure in hand)


@functools.cache
def _without(hand: Hand, laid: Hand) -> Hand:
    return tuple((Counter(hand) - Counter(laid)).elements())


@functools.cache
def _hands(figures: Hand) -> dict[Hand, list[Hand]]:
    """Every choice of figures with the choices inside it. Those that save strength come first, then the shorter."""

    def within(hand: Hand) -> list[Hand]:
        choices = {choice: None for size in range(len(hand) + 1) for choice in combinations(hand, size)}
        return sorted(choices, key=lambda choice: (not saves_strength(choice), _span(choice), choice))

    return {hand: within(hand) for hand in within(figures)}


class Reach:
    """A chain runs straight from the outlaw to a waypoint, bends at waypoints, and ends with one straight stretch.

    The outlaw's own place is kept as the last of the `joints`.
    """

    def __init__(self, ground: Ground, origin: Point, figures: Sequence[Figure]) -> None:
        self.ground, self.origin = ground, origin
        self.routes = routes_of(ground)
        self.running: Hand = tuple(sorted(figures, key=LENGTHS.__getitem__))
        self.walking: Hand = tuple(figure for figure in self.running if figure is Figure.SHORT)
        self._hands = _hands(self.running)
        self.farthest = _span(self.running) + STANDING_RADIUS + _LAST_LEG
        here = np.array(origin, np.int32)
        self._near = np.flatnonzero(lengths(self.routes.points - here) <= _span(self.running) + STANDING_RADIUS)
        self.joints: Points = np.concatenate([self.routes.points[self._near], here[None]])
        self._walked: dict[Hand, NDArray[np.int64]] = {}
        self._came_by: dict[Hand, NDArray[np.int64]] = {}
        self._lay_to_waypoints()
        self._spare = {hand: self._spare_with(hand) for hand in self._hands}
        self._frontier = {True: self._reached_with(self.walking), False: self._reached_with(self.running)}

    def to(self, at: Point, walking: bool = False) -> Chain | None:
        """The best chain that ends exactly here: one that saves strength if there is one, and of the fewest figures."""
        widest = self.walking if walking else self.running
        joints, gaps = self._joints_for(np.array(at, np.int32), walking)
        if not len(joints):
            return None
        for hand in self._hands[widest]:
            if not (gaps <= self._spare[hand][joints]).any():
                continue
            laid = self._hands[hand]
            walked = np.array([self._walked[part][joints] for part in laid]) + gaps
            left = np.array([_span(hand) - _span(part) + _LAST_LEG + (0 if part else STANDING_RADIUS) for part in laid])
            walked[gaps > left[:, None]] = FAR
            part, joint = divmod(int(walked.argmin()), len(joints))
            chain = self._chain(laid[part], int(joints[joint]), _without(hand, laid[part]), at)
            if not (blocked := self.ground.judge(self.origin, chain)):
                return chain
            if blocked.leg == len(chain.legs) and self.ground.under_standing(at):
                break
        return None

    def first_of(self, places: Points, walking: bool = False, tries: int = 8) -> Chain | None:
        """A chain to the first of these places that can be reached."""
        return self._first(self._in_range(places, walking)[:tries], walking)

    def along(self, bends: Sequence[Point], walking: bool = False) -> Chain | None:
        """A chain that gets as far as it can along a way."""
        left = float(_span(self.walking if walking else self.running) + STANDING_RADIUS + _LAST_LEG - 1)
        stops: list[Point] = []
        for start, end in pairwise([self.origin, *bends]):
            if (length := distance(start, end)) and left > 0:
                covered = min(length, left)
                steps = int(covered) // (5 * MM) + 1
                stops += [between(start, end, covered / length * step / steps) for step in range(1, steps + 1)]
                left -= length
        # A way hugs corners more closely than a figure can stand, so each stop may step aside.
        options = np.array(stops[::-1], np.int32).reshape(-1, 1, 2) + _SIDESTEPS
        places = self._in_range(options[np.arange(len(options)), self._has_room(options).argmax(1)], walking)
        # Whoever can get to one stop can nearly always get to those before it, so halving finds the farthest.
        best, farthest, nearest, tried = None, 0, len(places), 0
        while farthest < nearest:
            if self._joints_for(places[tried], walking)[0].size:
                best = nearest = tried
            else:
                farthest = tried + 1
            tried = min((farthest + nearest) // 2, 2 * farthest + 1)
        return None if best is None else self._first(places[best:], walking)

    def towards(self, at: Point, walking: bool = False) -> Chain | None:
        """A chain that gets as near as it can to any point, even one inside an obstacle or out of reach."""
        bends, _length = self.routes.way(at, self.distances)
        if not bends:
            nearest = np.where(self.distances.far < FAR, lengths(self.routes.points - np.array(at, np.int32)), np.inf)
            if not len(nearest) or not np.isfinite(nearest.min()):
                return None
            way = self.routes.points[self.distances.way_from(int(nearest.argmin()))]
            return self.along([(x, y) for x, y in way[::-1].tolist()], walking)
        return self.along([*bends[::-1], at], walking)

    def touching(
        self, target: str | Point, near: Point, radius: int = STANDING_RADIUS, within: int = FAR, unseen: bool = False
    ) -> Chain | None:
        """A chain that touches a tile, or a circle about a point, ending close to `near`.

        Walking is preferred, and then, if `unseen`, the shadow.
        """
        shape = self.ground.terrain.outlines[target] if isinstance(target, str) else shapely.Point(target)
        places = places_touching(shape, 0 if isinstance(target, str) else radius)
        gaps = lengths(places - np.array(near, np.int32))
        order = np.lexsort((gaps, in_sunlight(self.ground.terrain, places) if unseen else np.zeros(len(places))))
        places = places[order[gaps[order] <= within]]
        return self.first_of(places, walking=True) or self.first_of(places, tries=16)

    @functools.cached_property
    def distances(self) -> Distances:
        """From the outlaw to the whole map."""
        return self.routes.distances_to(self.origin)

    def waypoints(self, walking: bool) -> NDArray[np.intp]:
        """The waypoints that are in reach and have room to stand."""
        spare = self._spare[self.walking if walking else self.running][:-1]
        return self._near[(spare > 0) & self._has_room(self.joints[:-1])]

    def fans(self, walking: bool) -> list[Points]:
        """Outlines of what the rest of the figures reach from the joints. Together they are the reachable ground."""
        _indices, joints, spare = self._frontier[walking]
        # Joints close together see much the same, so the one with the most to spare speaks for them.
        order = np.argsort(-spare, kind="stable")
        order = order[np.unique(joints[order] // _FAN_SPACING @ (1 << 16, 1), return_index=True)[1]]
        joints, spare = joints[order], spare[order]
        fans: list[Points] = []
        for reach in np.unique(spare).tolist():
            angles = np.linspace(0, 2 * np.pi, 12 + reach // 25, endpoint=False)
            rays = np.rint(np.stack([np.cos(angles), np.sin(angles)], -1) * reach).astype(np.int32)
            centres = joints[spare == reach]
            starts, offsets = np.repeat(centres, len(rays), 0), np.tile(rays, (len(centres), 1))
            solid = self.routes.clearance.along(starts, starts + offsets) == SOLID
            free = np.where(solid.any(0), np.maximum(solid.argmax(0) - 1, 0), len(solid) - 1)
            ends = starts + (offsets * free[:, None] // (len(solid) - 1)).astype(np.int32)
            fans += list(ends.reshape(len(centres), -1, 2))
        return fans

    def _first(self, places: Points, walking: bool) -> Chain | None:
        return next(filter(None, (self.to((x, y), walking) for x, y in places.tolist())), None)

    def _in_range(self, places: Points, walking: bool) -> Points:
        """Those places that have room to stand, and that some joint could reach if nothing were in the way."""
        _indices, joints, spare = self._frontier[walking]
        places = places[self._has_room(places)]
        x, y = (places[:, None, axis] - joints[:, axis] for axis in (0, 1))
        close: Flags = (np.square(x, dtype=np.int64) + np.square(y, dtype=np.int64) <= spare * spare).any(1)
        return places[close]

    def _joints_for(self, at: Points, walking: bool) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """The joints from which one straight stretch gets to a point, and how far each is from it."""
        indices, joints, spare = self._frontier[walking]
        gaps = lengths(joints - at)
        near = np.flatnonzero(gaps <= spare)
        near = near[self.routes.clearance.clear(at, joints[near])]
        return indices[near], gaps[near]

    def _reached_with(self, hand: Hand) -> tuple[NDArray[np.intp], Points, NDArray[np.int64]]:
        indices = np.flatnonzero(self._spare[hand] > 0)
        return indices, self.joints[indices], self._spare[hand][indices]

    def _lay_to_waypoints(self) -> None:
        """For each hand, the shortest way to each waypoint that uses exactly those figures."""
        count, links = len(self.joints), self.routes.waypoints
        local = np.full(len(self.routes.points), -1)
        local[self._near] = np.arange(count - 1)
        seen, far = self.routes.seen_from(self.origin, _span(self.running) + STANDING_RADIUS)
        near = self.routes.links_from(self._near)
        near = near[local[links.end[near]] >= 0]
        start, end, length = local[links.start[near]], local[links.end[near]], links.length[near]
        # The length walked and the last leg (its figure and its joint) share one number, so one minimum picks both.
        kinds = len(Figure) * count + 1
        for hand in sorted(self._hands, key=len):
            best = np.full(count, FAR * kinds)
            if hand:
                straight = far <= _span(hand) + STANDING_RADIUS
                best[local[seen[straight]]] = far[straight] * kinds
            else:
                best[-1] = 0
            for kind, figure in enumerate(Figure):
                if figure in hand and len(hand) > 1:
                    before = self._walked[_without(hand, (figure,))]
                    fit = np.flatnonzero((before < FAR)[start] & (length <= LENGTHS[figure]))
                    ways = (before[start[fit]] + length[fit]) * kinds + kind * count + start[fit] + 1
                    np.minimum.at(best, end[fit], ways)
            self._walked[hand], self._came_by[hand] = np.divmod(best, kinds)

    def _spare_with(self, hand: Hand) -> NDArray[np.int64]:
        """How far the rest of this hand reaches from each joint; negative where the joint is out of reach."""
        spare = np.full(len(self.joints), -1)
        for laid in self._hands[hand]:
            left = _span(hand) - _span(laid) + _LAST_LEG + (0 if laid else STANDING_RADIUS)
            spare = np.where(self._walked[laid] < FAR, np.maximum(spare, left), spare)
        return spare

    def _chain(self, laid: Hand, joint: int, rest: Hand, stand: Point) -> Chain:
        legs = _stretch(self._joint(joint), stand, rest, first=not laid, last=True)
        while laid:
            if came_by := int(self._came_by[laid][joint]):
                kind, before = divmod(came_by - 1, len(self.joints))
                figure = list(Figure)[kind]
                legs.insert(0, Leg(figure, self._joint(joint)))
                laid, joint = _without(laid, (figure,)), before
            else:
                legs[:0] = _stretch(self.origin, self._joint(joint), laid, first=True, last=False)
                break
        return Chain(tuple(legs), stand)

    def _joint(self, index: int) -> Point:
        return int(self.joints[index, 0]), int(self.joints[index, 1])

    def _has_room(self, places: Points) -> Flags:
        room: Flags = self.routes.clearance.at(places) == ROOMY
        for figure in self.ground.figures:
            room &= lengths(places - np.array(figure, np.int32)) > 2 * STANDING_RADIUS
        return room


def _stretch(start: Point, end: Point, figures: Hand, first: bool, last: bool) -> list[Leg]:
    """Figures laid along one straight line, each shortened by the same share."""
    covered = STANDING_RADIUS if first else 0
    total = covered + _span(figures) + (_LAST_LEG if last else 0)
    legs = []
    for figure in figures:
        covered += _span((figure,))
        legs.append(Leg(figure, between(start, end, covered / total)))
    return legs


@functools.lru_cache(256)
def places_touching(shape: shapely.Geometry, radius: int = 0) -> Points:
    """Standing places all round a shape, just close enough to touch it."""
    ring = shapely.buffer(shape, radius + STANDING_RADIUS + TOUCHING_GAP * 0.7, quad_segs=12).boundary
    stops = shapely.line_interpolate_point(ring, np.arange(0, ring.length, 3 * MM))
    return np.rint(shapely.get_coordinates(stops)).astype(np.int32)

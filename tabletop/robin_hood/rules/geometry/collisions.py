"""The board as it stands now, and pymunk's verdict on what overlaps and what touches."""

import functools
import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pymunk
import shapely
from numpy.typing import NDArray

from tabletop.core.i18n import N_, _
from tabletop.core.level_parts.story_words import StoryWords
from tabletop.robin_hood.rules.geometry.chain import Chain
from tabletop.robin_hood.rules.geometry.open_level import OpenLevel
from tabletop.robin_hood.rules.geometry.physics_space import HAIR, Obstacle, physics_space_of
from tabletop.robin_hood.rules.schema.lengths import (
    MM,
    MOVING_RADIUS,
    SHADOW_GRACE,
    STANDING_RADIUS,
    TOUCHING_GAP,
    Point,
    distance,
    squared,
)
from tabletop.robin_hood.rules.schema.map import Face


@dataclass(frozen=True)
class Blocked:
    obstacle: Obstacle
    leg: int
    """Which leg, from 0; the standing figure counts with the last."""
    words: StoryWords

    @property
    def reason(self) -> str:
        name = (self.words if self.obstacle.is_named_by_the_level else _)(self.obstacle.name)
        return _("The figures would lie on {obstacle}.").format(obstacle=name)


@functools.lru_cache(16)
def figure_obstacle(name: str, at: Point) -> Obstacle:
    return Obstacle(name, shapely.Point(at).buffer(STANDING_RADIUS, quad_segs=16))


class Collisions:
    """`figures` are the other outlaws' standing figures: a chain may pass them, but not end on one.

    `riders` are Guy and the Sheriff by name, who block as obstacles do.
    """

    def __init__(
        self, open_level: OpenLevel, faces: Mapping[str, Face], riders: Mapping[str, Point], figures: Sequence[Point]
    ) -> None:
        self.open_level = open_level
        self.physics = physics_space_of(open_level)
        self.riders = riders
        self.figures = figures
        self.on_tiles = self.physics.on_tiles(faces)

    def judge(self, origin: Point, chain: Chain) -> Blocked | None:
        """The first thing in the chain's way."""
        for leg, (start, end) in enumerate(pairwise(chain.joints(origin))):
            if obstacle := self.under_moving(start, end):
                return Blocked(obstacle, leg, self.open_level.words)
        obstacle = self.under_standing(chain.stand)
        return Blocked(obstacle, len(chain.legs), self.open_level.words) if obstacle else None

    def under_moving(self, start: Point, end: Point) -> Obstacle | None:
        return self._under(self.physics.moving_figure(start, end), start, end)

    def is_clear(self, start: Point, end: Point) -> bool:
        """Whether nothing is `under_moving`. It is quicker for a long line, which may cross many things."""
        first = self.physics.first_met(start, end) if start != end else None
        return not (first and self._is_there(first)) and not self.under_moving(start, end)

    def under_standing(self, at: Point) -> Obstacle | None:
        figure = self.physics.standing_figure(at)
        if obstacle := self._under(figure, at, at):
            return obstacle
        if not self.open_level.map.holds(at):
            return self.physics.edges[0]
        for other in self.figures:
            if _overlaps_figure(figure, at, at, other):
                return figure_obstacle(N_("another outlaw"), other)
        return None

    def nearest_legal(self, at: Point) -> Point:
        """The nearest point where a figure can stand, to the millimetre."""
        if not self.under_standing(at):
            return at
        for radius in (24, 96, 384):
            places = _disc(radius) + at
            places = places[((places > self.physics.top_left) & (places < self.physics.bottom_right)).all(1)]
            while len(places):
                candidate = int(places[0, 0]), int(places[0, 1])
                if not (obstacle := self.under_standing(candidate)):
                    return candidate
                # Whatever is well within this obstacle's reach need not be asked about.
                near = shapely.clip_by_rect(obstacle.shape, *(places.min(0) - 10 * MM), *(places.max(0) + 10 * MM))
                places = places[1:][~shapely.contains_xy(near.buffer(STANDING_RADIUS - 1), places[1:])]
        return at

    def room_beside(self, at: Point, came_from: Point) -> Point | None:
        """The nearest room to stand within half a moving figure's width of `at`, in a clear line from `came_from`."""
        places = (
            (at[0] + right, at[1] + down) for ring in range(MOVING_RADIUS // MM + 1) for right, down in _ring(ring)
        )
        return next((to for to in places if not self.under_standing(to) and not self.under_moving(came_from, to)), None)

    def room_touching(self, figure: Point, came_from: Point) -> Point | None:
        """The nearest room to stand against a figure, in a straight line from a point."""
        places = [(figure[0] + right, figure[1] + down) for right, down in _ring(2 * STANDING_RADIUS // MM)]
        places.sort(key=lambda place: distance(place, came_from))
        return next((to for to in places if not self.under_standing(to) and not self.under_moving(came_from, to)), None)

    def touches_tile(self, at: Point, tile: str) -> bool:
        return self.physics.is_within(tile, at, STANDING_RADIUS + TOUCHING_GAP)

    def touches_circle(self, at: Point, centre: Point, radius: int = STANDING_RADIUS) -> bool:
        if squared(at, centre) > (STANDING_RADIUS + radius + TOUCHING_GAP + MM) ** 2:
            return False
        figure = self.physics.standing_figure(at)
        figure.cache_bb()
        return figure.point_query(centre).distance <= radius + TOUCHING_GAP

    def clearings_at(self, at: Point) -> list[str]:
        """The clearings in which a figure here is seen; none means hidden."""
        return self.physics.clearings_within(at, STANDING_RADIUS - SHADOW_GRACE - HAIR)

    def shot(self, at: Point, tile: str, arrow: int) -> Point | None:
        """A point of the tile's outline that an arrow from here can hit."""
        if not self.physics.is_within(tile, at, arrow + STANDING_RADIUS):
            return None
        nearest = self.physics.nearest_on_tile(tile, at).point
        others = (mark for mark in _marks(self.physics.outlines[tile]) if distance(at, mark) <= arrow + STANDING_RADIUS)
        for mark in itertools.chain([(round(nearest.x), round(nearest.y))], others):
            if not any(thing.stops_arrows and self._is_there(thing) for thing in self.physics.along(at, mark)):
                return mark
        return None

    def obstacles(self) -> list[Obstacle]:
        """All that blocks now, apart from the board's edge."""
        return [*self.physics.scenery, *self.on_tiles.values(), *(figure_obstacle(*one) for one in self.riders.items())]

    def _under(self, figure: pymunk.Shape, start: Point, end: Point) -> Obstacle | None:
        for obstacle in self.physics.under(figure):
            if self._is_there(obstacle):
                return obstacle
        for name, at in self.riders.items():
            if _overlaps_figure(figure, start, end, at):
                return figure_obstacle(name, at)
        return None

    def _is_there(self, obstacle: Obstacle) -> bool:
        return not obstacle.tile or self.on_tiles.get(obstacle.tile) is obstacle


def _overlaps_figure(figure: pymunk.Shape, start: Point, end: Point, other: Point) -> bool:
    # Most figures are nowhere near, and asking pymunk about each would double the cost of a verdict.
    if squared(start, other) > (distance(start, end) + 2 * STANDING_RADIUS + MM) ** 2:
        return False
    figure.cache_bb()
    return figure.point_query(other).distance <= STANDING_RADIUS


@functools.lru_cache(64)
def _marks(outline: shapely.Polygon) -> list[Point]:
    """Points all round a tile, to aim at."""
    return [(round(x), round(y)) for x, y in shapely.get_coordinates(outline.segmentize(3 * MM)).tolist()]


@functools.cache
def _disc(radius: int) -> NDArray[np.int64]:
    """The whole-millimetre offsets whose length rounds down to `radius` or less, nearest first, then southernmost."""
    x, y = np.mgrid[-radius : radius + 1, -radius : radius + 1].reshape(2, -1)
    order = np.lexsort((x, -y, x * x + y * y))
    return np.asarray(np.stack([x, y], -1)[order[(x * x + y * y)[order] < (radius + 1) ** 2]] * MM, np.int64)


@functools.cache
def _ring(radius: int) -> list[Point]:
    """The offsets of `_disc` whose length rounds down to `radius`."""
    return [(x, y) for x, y in _disc(radius).tolist() if x * x + y * y >= (radius * MM) ** 2]

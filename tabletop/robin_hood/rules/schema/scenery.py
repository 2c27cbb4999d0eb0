"""The things that stand on a map, and the outline of each.

The board is seen from above and a little from the south, so a height is drawn up the page. A thing blocks its whole
silhouette, roof included, and the painters raise it from the same measurements.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated, Literal

import shapely
from msgspec import Meta
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from tabletop.robin_hood.rules.schema.base import Data

Place = tuple[float, float]
Outline = tuple[Place, ...]
Shapes = dict[str, Outline]

Length = Annotated[float, Meta(ge=1, le=500)]
Coordinate = Annotated[float, Meta(ge=-8000, le=8000)]
At = tuple[Coordinate, Coordinate]
"""A `Place` as a file may give it."""
Ring = Annotated[Outline, Meta(min_length=3)]
Course = Annotated[tuple[At, ...], Meta(min_length=2)]
Roofing = Literal["thatch", "tile", "slate"]

FORESHORTENING = 0.72
"""How much of a building's depth shows."""
ROUNDNESS = 0.62
"""How tall a tower's round plan looks, for its width."""
EAVES = 1.4
MERLON = 2.6
PARAPET = 3.0
BUSH = 13.5
"""Up to this radius a tree shows no trunk."""

BOULDER: Outline = ((-6, 2), (-4, -3), (1, -5), (5, -2), (6, 3), (0, 5))
"""Stands in for a prop whose picture has no shape."""


class Thing(Data, frozen=True, tag_field="kind", tag=str.lower):
    """A piece of scenery; the file names its kind."""


class Area(Thing, frozen=True):
    outline: Ring

    def shape(self) -> BaseGeometry:
        return _enclosed(self.outline)


class Block(Area, frozen=True):
    """Bare rock of any outline."""


class Water(Area, frozen=True):
    """A pond or lake."""

    reedy: bool = False


class Forest(Area, frozen=True):
    """Trees too thick to pass."""


class Field(Area, frozen=True):
    """Fenced, and so closed to figures."""

    crop: Literal["wheat", "cabbages", "sheep"] = "wheat"


class Yard(Area, frozen=True):
    """Bare, open ground."""

    cobbled: bool = False


class Mound(Area, frozen=True):
    """A grassy rise that figures can walk over."""


class Ribbon(Thing, frozen=True):
    course: Course
    """Corners, which are rounded off."""
    width: Length

    def line(self) -> LineString:
        points = list(self.course)
        for _ in range(2):
            cuts = [_between(start, end, share) for start, end in pairwise(points) for share in (0.25, 0.75)]
            points = [points[0], *cuts, points[-1]]
        return LineString(points)

    def shape(self) -> BaseGeometry:
        return self.line().buffer(self.width / 2, quad_segs=4).simplify(0.25)


class River(Ribbon, frozen=True):
    """Blocks, except under a bridge or at a ford."""


class Road(Ribbon, frozen=True):
    """Open ground; a narrow one is a footpath."""


class Passage(Thing, frozen=True):
    """A way over water. Its length runs from west to east."""

    at: At
    length: Length
    width: Length

    def shape(self) -> BaseGeometry:
        x, y = self.at
        return shapely.box(x - self.length / 2, y - self.width / 2, x + self.length / 2, y + self.width / 2)


class Ford(Passage, frozen=True):
    """Shallows that a figure can wade."""

    @property
    def runs_north(self) -> bool:
        return self.width > self.length


class Bridge(Passage, frozen=True):
    """An open deck between two solid parapets."""

    def edge(self, offset: float, hump: float = 4) -> list[Place]:
        """A line from bank to bank, `offset` south of the middle, rising with the arch."""
        x, y = self.at
        shares = [step / 8 for step in range(9)]
        return [(x + (share - 0.5) * self.length, y + offset - hump * math.sin(share * math.pi)) for share in shares]

    def shape(self) -> BaseGeometry:
        return Polygon(self.edge(-self.width / 2) + self.edge(self.width / 2)[::-1])

    def parapets(self) -> tuple[Polygon, Polygon]:
        """The far one, and the near one with the side of the bridge below it."""
        half = self.width / 2
        far = self.edge(-half - PARAPET * 1.6) + self.edge(-half)[::-1]
        near = self.edge(half) + self.edge(half + PARAPET * 2.6, hump=0)[::-1]
        return Polygon(far), Polygon(near)


class House(Thing, frozen=True):
    at: At
    """The middle of its floor."""
    size: tuple[Length, Length] = (28, 17)
    """Along the ridge, and across it."""
    height: Length = 10
    """The height of the walls."""
    rise: Length = 11
    """The height of the roof above the walls."""
    turn: Annotated[float, Meta(ge=-60, le=60)] = 20
    walls: Literal["timber", "stone", "logs"] = "timber"
    roof: Roofing = "thatch"
    chimney: bool = False

    def point(self, along: float, forward: float, up: float) -> Place:
        """Where a point of the house falls on the board."""
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        x, y = self.at
        return x + along * cos - forward * sin, y + (along * sin + forward * cos) * FORESHORTENING - up

    def corners(self, up: float) -> list[Place]:
        along, forward = self.size[0] / 2, self.size[1] / 2
        return [self.point(a * along, f * forward, up) for a, f in ((-1, -1), (1, -1), (1, 1), (-1, 1))]

    def slope(self, side: int) -> tuple[Place, Place, Place, Place]:
        """The near (1) or far (-1) half of the roof: the eaves from left to right, then back along the ridge."""
        along, forward = self.size[0] / 2 + EAVES, side * (self.size[1] / 2 + EAVES)
        low, high = self.height - 0.5, self.height + self.rise
        point = self.point
        return point(-along, forward, low), point(along, forward, low), point(along, 0, high), point(-along, 0, high)

    def shape(self) -> BaseGeometry:
        return _hull(self.corners(0) + self.corners(self.height)) | _hull([*self.slope(-1), *self.slope(1)])


class Wall(Thing, frozen=True):
    course: Course
    """The line of its foot."""
    height: Length = 14
    thickness: Length = 6

    def stretches(self) -> Iterator[tuple[Place, Place, Place, Place]]:
        """The plan of each straight stretch: the near side from left to right, then back along the far side."""
        for ends in pairwise(self.course):
            (x0, y0), (x1, y1) = sorted(ends)
            if length := math.dist(*ends):
                dx, dy = (y0 - y1) / length * self.thickness / 2, (x1 - x0) / length * self.thickness / 2
                yield (x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)

    def shape(self) -> BaseGeometry:
        top = self.height + MERLON * 0.7
        return shapely.union_all([_hull([*plan, *((x, y - top) for x, y in plan)]) for plan in self.stretches()])


class Tower(Thing, frozen=True):
    at: At
    """The middle of its floor."""
    radius: Length = 10
    height: Length = 25
    spire: Annotated[float, Meta(ge=0, le=500)] = 0
    """The height of a pointed roof. Without one it has battlements."""
    roof: Roofing = "tile"
    emblem: Literal["", "flag", "banner", "cross"] = ""

    def point(self, angle: float, up: float, radius: float) -> Place:
        """Angle 0 is the left edge, and the near side runs from there to pi."""
        return self.at[0] - radius * math.cos(angle), self.at[1] + radius * ROUNDNESS * math.sin(angle) - up

    def ring(self, up: float, radius: float) -> list[Place]:
        return [self.point(step * math.tau / 16, up, radius) for step in range(16)]

    def shape(self) -> BaseGeometry:
        body = _hull(self.ring(0, self.radius) + self.ring(self.height, self.radius))
        if self.spire:
            tip = self.point(0, self.height + self.spire, 0)
            return body | _hull([*self.ring(self.height, self.radius + EAVES), tip])
        return body | _hull(self.ring(self.height + MERLON * 0.7, self.radius))


class Tree(Thing, frozen=True):
    """A tree that stands alone, or a bush."""

    at: At
    """The middle of its crown."""
    radius: Length = 12
    leaves: Literal["green", "dark", "golden", "autumn", "apple"] = "green"

    @property
    def has_trunk(self) -> bool:
        return self.radius > BUSH

    def shape(self) -> BaseGeometry:
        (x, y), radius = self.at, self.radius
        turns = [step * math.tau / 12 for step in range(12)]
        crown = [(x + radius * 0.98 * math.cos(turn), y + radius * 0.86 * math.sin(turn)) for turn in turns]
        if not self.has_trunk:
            return Polygon(crown)
        return Polygon(crown) | shapely.box(x - radius * 0.18, y, x + radius * 0.18, y + radius * 1.15)


class Prop(Thing, frozen=True):
    picture: str
    at: At
    scale: Annotated[float, Meta(ge=0.2, le=5)] = 1

    def shape(self, shapes: Shapes) -> BaseGeometry:
        (x, y), outline = self.at, shapes.get(self.picture, BOULDER)
        return _enclosed([(x + right * self.scale, y + down * self.scale) for right, down in outline])


Scenery = (
    Block | Water | Forest | Field | Yard | Mound | River | Road | Ford | Bridge | House | Wall | Tower | Tree | Prop
)


def _enclosed(outline: Sequence[Place]) -> BaseGeometry:
    """The ground inside an outline, even one that crosses itself."""
    shape = Polygon(outline if len(outline) > 2 else None)
    return shape if shape.is_valid else shapely.make_valid(shape, method="structure", keep_collapsed=False)


def _hull(points: Sequence[Place]) -> BaseGeometry:
    return LineString(points).convex_hull


def _between(start: Place, end: Place, share: float) -> Place:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

"""A map as pymunk shapes. Every copy of every match on that map shares one."""

import atexit
import gc
import weakref
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np
import pymunk
import shapely
from shapely import Polygon

from tabletop.core.i18n import N_
from tabletop.robin_hood.rules.geometry.open_level import OpenLevel
from tabletop.robin_hood.rules.geometry.solids import solids
from tabletop.robin_hood.rules.schema.lengths import MM, MOVING_RADIUS, STANDING_RADIUS, Point, point
from tabletop.robin_hood.rules.schema.map import Face, Tile
from tabletop.robin_hood.rules.schema.scenery import Outline

# Exact tangency blocks. On a slant, floats miss it by about 1e-12; no true gap between whole tenths is this small.
HAIR = 1e-9
_ALL = pymunk.ShapeFilter()


@dataclass(frozen=True, eq=False)
class Obstacle:
    name: str
    shape: Polygon
    """In tenths of a millimetre."""
    stops_arrows: bool = False
    tile: str = ""
    """The tile that shows it; scenery has none."""
    is_named_by_the_level: bool = False
    """Otherwise its name is one of the program's messages. Neither kind is translated until it is shown."""


@dataclass
class _Shapes:
    """A pymunk space that remembers what each convex piece belongs to."""

    radius: float = 0
    """By how much every piece is grown."""
    space: pymunk.Space = field(default_factory=pymunk.Space)
    owners: dict[pymunk.Shape, Obstacle] = field(default_factory=dict)

    def add(self, owner: Obstacle) -> None:
        # pymunk silently takes the hull of a concave outline, so it is given triangles.
        triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(owner.shape))
        for corners in shapely.get_coordinates(triangles).reshape(-1, 4, 2)[:, :3].tolist():
            piece = pymunk.Poly(self.space.static_body, corners, radius=self.radius)
            self.owners[piece] = owner
            self.space.add(piece)


def in_tenths(shape: Polygon) -> list[Polygon]:
    """A shape in millimetres, snapped to whole tenths. Snapping can pinch it into several."""
    snapped = shapely.set_precision(shapely.transform(shape, lambda corners: corners * MM), 1)
    return [part for part in shapely.get_parts(snapped) if isinstance(part, Polygon) and not part.is_empty]


def _polygon(outline: Outline, offset: Point = (0, 0)) -> Polygon:
    return Polygon(np.array([point(corner) for corner in outline]) + offset)


class PhysicsSpace:
    def __init__(self, open_level: OpenLevel) -> None:
        self.map = open_level.map
        self.top_left, self.bottom_right = point(open_level.map.bounds[:2]), point(open_level.map.bounds[2:])
        self.scenery = [
            Obstacle(solid.name, part, solid.stops_arrows)
            for solid in solids(open_level.map.scenery, open_level.map.shapes)
            for part in in_tenths(solid.shape)
        ]
        self.edges = list(self._edges())
        self.clearings = {clearing.id: _polygon(clearing.outline) for clearing in open_level.map.clearings}
        self.outlines = {tile.id: _polygon(tile.outline()) for tile in open_level.map.tiles}
        self._bounds = {tile: outline.bounds for tile, outline in self.outlines.items()}
        self._solid, self._sunlit = _Shapes(MOVING_RADIUS + HAIR), _Shapes()
        for obstacle in [*self.scenery, *self.edges]:
            self._solid.add(obstacle)
        for clearing, outline in self.clearings.items():
            self._sunlit.add(Obstacle(clearing, outline))
        self._on_tiles: dict[tuple[str, Face], Obstacle | None] = {}
        self._tile_by_id = open_level.tiles
        self._last_shown: tuple[Mapping[str, Face], Mapping[str, Obstacle]] = {}, {}
        self._tiles = {
            tile: pymunk.Poly(None, shapely.get_coordinates(outline)[:-1].tolist())
            for tile, outline in self.outlines.items()
        }
        body = self._solid.space.static_body
        for shape in self._tiles.values():
            shape.body = body
            shape.cache_bb()
        self._moving = pymunk.Segment(body, (0, 0), (1, 0), MOVING_RADIUS + HAIR)
        self._dot = pymunk.Circle(body, MOVING_RADIUS + HAIR)
        self._standing = pymunk.Circle(body, STANDING_RADIUS + HAIR)

    def on_tiles(self, faces: Mapping[str, Face]) -> Mapping[str, Obstacle]:
        """What blocks while the tiles show these faces. The last answer is kept, since tiles seldom turn."""
        last_faces, obstacles = self._last_shown
        if faces != last_faces:
            showing = (self._on_tile(self._tile_by_id[tile], face) for tile, face in faces.items() if face.picture)
            obstacles = {obstacle.tile: obstacle for obstacle in showing if obstacle}
            self._last_shown = dict(faces), obstacles
        return obstacles

    def _on_tile(self, tile: Tile, face: Face) -> Obstacle | None:
        """What blocks while the tile shows this face. It joins the space when first seen, and queries filter it."""
        if (tile.id, face) not in self._on_tiles:
            obstacle = None
            if outline := self.map.shapes.get(face.picture):
                name = face.name or (N_("the gate") if face.wall else N_("something on a tile"))
                obstacle = Obstacle(name, _polygon(outline, point(tile.at)), face.wall, tile.id, bool(face.name))
                self._solid.add(obstacle)
            self._on_tiles[tile.id, face] = obstacle
        return self._on_tiles[tile.id, face]

    def moving_figure(self, start: Point, end: Point) -> pymunk.Shape:
        """The one moving figure, laid here until the next call."""
        if start == end:
            # A segment of no length has no direction, and pymunk would divide by it.
            self._dot.unsafe_set_offset(start)
            return self._dot
        self._moving.unsafe_set_endpoints(start, end)
        return self._moving

    def standing_figure(self, at: Point) -> pymunk.Shape:
        """The one standing figure, set here until the next call."""
        self._standing.unsafe_set_offset(at)
        return self._standing

    def under(self, figure: pymunk.Shape) -> list[Obstacle]:
        """All that the figure overlaps, faces that are turned away included.

        `shape_query` errs both ways when a figure lies in line with an edge. Point and segment queries are exact, so
        the obstacles are grown by a moving figure's radius and met with the figure's middle line or centre.
        """
        space, owners = self._solid.space, self._solid.owners
        if isinstance(figure, pymunk.Segment):
            return [owners[hit.shape] for hit in space.segment_query(figure.a, figure.b, 0, _ALL)]
        assert isinstance(figure, pymunk.Circle)
        return [owners[hit.shape] for hit in space.point_query(figure.offset, figure.radius - self._solid.radius, _ALL)]

    def first_met(self, start: Point, end: Point) -> Obstacle | None:
        """One of the things `under` a moving figure, if there are any."""
        hit = self._solid.space.segment_query_first(start, end, 0, _ALL)
        return self._solid.owners[hit.shape] if hit else None

    def along(self, start: Point, end: Point) -> list[Obstacle]:
        """All that a line crosses, faces that are turned away included."""
        # The negative radius takes off what the obstacles were grown by.
        hits = self._solid.space.segment_query(start, end, -MOVING_RADIUS, _ALL)
        return [self._solid.owners[hit.shape] for hit in hits]

    def clearings_within(self, at: Point, reach: float) -> list[str]:
        found = {self._sunlit.owners[hit.shape].name for hit in self._sunlit.space.point_query(at, reach, _ALL)}
        return [clearing for clearing in self.clearings if clearing in found]

    def is_within(self, tile: str, at: Point, reach: int) -> bool:
        left, top, right, bottom = self._bounds[tile]
        near = left - reach <= at[0] <= right + reach and top - reach <= at[1] <= bottom + reach
        return near and self.nearest_on_tile(tile, at).distance <= reach + HAIR

    def nearest_on_tile(self, tile: str, at: Point) -> pymunk.PointQueryInfo:
        """The nearest point of the tile's outline; its distance is negative inside."""
        nearest = self._tiles[tile].point_query(at)
        # On the outline itself, pymunk divides by the distance and gives a point that is not a number.
        return nearest if nearest.distance else nearest._replace(point=pymunk.Vec2d(*at))

    def _edges(self) -> Iterator[Obstacle]:
        (left, top), (right, bottom), rim = self.top_left, self.bottom_right, 30 * MM
        for box in (
            (left - rim, top - rim, right + rim, top),
            (left - rim, bottom, right + rim, bottom + rim),
            (left - rim, top, left, bottom),
            (right, top, right + rim, bottom),
        ):
            yield Obstacle(N_("the edge of the board"), shapely.box(*box))


_SPACES: dict[str, PhysicsSpace] = {}
_IN_USE: weakref.WeakSet[PhysicsSpace] = weakref.WeakSet()


@atexit.register
def _free_spaces() -> None:
    """A space that outlives pymunk's callbacks prints an error for each of its shapes."""
    for physics in list(_IN_USE):
        vars(physics).clear()
    gc.collect()


def physics_space_of(open_level: OpenLevel) -> PhysicsSpace:
    if open_level.key not in _SPACES:
        if len(_SPACES) >= 8:
            del _SPACES[next(iter(_SPACES))]
        _SPACES[open_level.key] = PhysicsSpace(open_level)
        _IN_USE.add(_SPACES[open_level.key])
    return _SPACES[open_level.key]

"""How each entry of a map looks in the plain picture. What blocks is drawn exactly as large as it blocks."""

import functools
import math
from collections.abc import Iterator

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, MultiLineString, MultiPoint, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from tabletop.robin_hood.rules.schema.map import Clearing, Crossing, Platform, Spot
from tabletop.robin_hood.rules.schema.scenery import (
    Block,
    Bridge,
    Field,
    Ford,
    Forest,
    House,
    Mound,
    Outline,
    Place,
    Prop,
    River,
    Road,
    Tower,
    Tree,
    Wall,
    Water,
    Yard,
)
from tabletop.robin_hood.workshop.preview.flat_shapes import Dots, Drawing, Fill, Line, Shape
from tabletop.robin_hood.workshop.preview.footprints import COIL_RADIUS, DECK_RADIUS, Entry, footprint_with
from tabletop.ui.theme import lit

SHADOW, SUNLIT = "#5f8560", "#c9cf78"
INK = "#2a2016"
_FOREST, _WATER, _EARTH, _STONE, _WOOD, _ROPE = "#23452f", "#4f93b8", "#dcc08a", "#b4b0a0", "#b88e54", "#ecd8a4"
_LEAVES = {"green": "#3f7a38", "dark": "#2c5a3a", "golden": "#b0a838", "autumn": "#c4722c", "apple": "#62983c"}
_CROPS = {"wheat": "#dcb850", "cabbages": "#86643c", "sheep": "#8cb45c"}
_WALLS = {"timber": "#ecdcb8", "stone": _STONE, "logs": "#8c6438"}
_ROOFS = {"thatch": "#c8a050", "tile": "#b4543c", "slate": "#66748c"}
_MOST_DOTS = 1500


@functools.lru_cache(1500)
def drawing_of(entry: Entry, prop_outline: Outline = ()) -> Drawing:
    """Tiles and labels have none: they are pieces."""
    return Drawing(_shapes(entry, footprint_with(entry, prop_outline)))


@functools.lru_cache(256)
def rim_of(clearing: Clearing) -> Drawing:
    """Drawn over roads and water, since the sun shines on those too."""
    rim = footprint_with(clearing, ()).boundary
    return Drawing([Dots(_along(rim, 4), 0.9, "#fff3b0")])


@functools.lru_cache(1500)
def in_the_sun(ground: Yard | Mound, clearing: Clearing) -> Drawing:
    """Wide open ground covers a clearing beneath it, so it is drawn again where that is."""
    return Drawing(_open_ground(ground, footprint_with(ground, ()) & footprint_with(clearing, ()), 0.15))


@functools.lru_cache(256)
def walkway(start: Place, end: Place) -> Drawing:
    way = LineString([start, end])
    return Drawing([Fill(way.buffer(3, cap_style="flat"), _WOOD, INK), Line(_rungs(start, end, 3, 3), "#7a5630")])


def _shapes(entry: Entry, shape: BaseGeometry) -> Iterator[Shape]:
    match entry:
        case Clearing():
            yield Fill(shape, SUNLIT)
        case Forest():
            yield Fill(shape, _FOREST, "#14281c")
            yield Dots(_scattered(shape, 15, 7.5), 7, "#2f5a39")
        case Block():
            yield Fill(shape, "#84867e", INK)
            yield Fill(shape & affinity.translate(shape.buffer(-2), -0.5, -2), "#a4a69a")
        case Water() | River():
            yield Fill(shape, lit(_WATER, 0.25), "#2c5468")
            yield Fill(shape.buffer(-2.5, quad_segs=3), _WATER)
            if isinstance(entry, Water) and entry.reedy:
                yield Dots(_along(shape.buffer(-3).boundary, 6), 1.6, "#5c8438")
        case Field():
            yield Fill(shape, "#6a4a28", INK)
            yield Fill(shape.buffer(-1.2), _CROPS[entry.crop])
            spacing, radius, colour = {"wheat": (5, 0.8, "#b08c30"), "cabbages": (7, 2, "#8cc070")}.get(
                entry.crop, (18, 2.6, "#f4f0e4")
            )
            yield Dots(_scattered(shape, spacing, radius + 2), radius, colour)
        case Yard() | Mound():
            yield from _open_ground(entry, shape, -0.25)
        case Road():
            yield Fill(shape, _EARTH)
        case Ford():
            yield Fill(shape, "#b4d4cc")
            yield Dots(_scattered(shape, 7, 2), 1.7, "#8c9488")
        case Bridge():
            yield Fill(shape, "#d4c8a8", INK)
            yield from (Fill(side, lit(_STONE, -0.2), INK) for side in entry.parapets())
        case House():
            yield from _house(entry, shape)
        case Wall():
            yield Fill(shape, lit(_STONE, -0.22), INK)
            tops = [Polygon([(x, y - entry.height) for x, y in plan]) for plan in entry.stretches()]
            yield Fill(shapely.union_all(tops), lit(_STONE, 0.3), lit(_STONE, -0.5))
        case Tower():
            yield from _tower(entry, shape)
        case Tree():
            yield from _tree(entry, shape)
        case Prop():
            yield Fill(shape, "#98988a", INK)
        case Platform():
            yield Fill(LineString([entry.at, entry.ladder]).buffer(2.4, cap_style="flat"), "#7a5630", INK)
            yield Line(_rungs(entry.at, entry.ladder, 3, 2.4), _ROPE)
            yield Fill(shapely.Point(entry.at).buffer(DECK_RADIUS), _WOOD, INK)
            yield Line(shapely.Point(entry.at).buffer(DECK_RADIUS - 2), "#7a5630")
        case Crossing():
            yield Fill(LineString(entry.ends).buffer(0.9), _ROPE, INK)
            yield Fill(MultiPoint(entry.ends).buffer(COIL_RADIUS), _ROPE, INK)
            yield Line(MultiPoint(entry.ends).buffer(COIL_RADIUS / 2), "#7a5630")
        case Spot(at=(x, y)):
            yield Fill(shape - shape.buffer(-1.3), "#fff6d8", INK)
            yield Fill(shapely.box(x - 0.5, y - 13, x + 0.5, y + 0.5), INK)
            yield Fill(Polygon([(x + 0.5, y - 13), (x + 9, y - 10), (x + 0.5, y - 7)]), "#d8402c", INK)


def _open_ground(ground: Yard | Mound, part: BaseGeometry, light: float) -> Iterator[Shape]:
    if part.is_empty:
        return
    if isinstance(ground, Mound):
        yield Fill(part, lit("#a4c064", light))
        contours = (footprint_with(ground, ()).buffer(-inset).boundary for inset in (0.3, 5, 11))
        yield from (Line(contour & part, lit("#70944c", light)) for contour in contours)
    elif ground.cobbled:
        yield Fill(part, lit("#ccc4ac", light))
        yield Dots(_scattered(part, 7, 2), 1.4, lit("#b8b098", light))
    else:
        yield Fill(part, lit("#d4b880", light))


def _house(house: House, shape: BaseGeometry) -> Iterator[Shape]:
    yield Fill(shape, _WALLS[house.walls], INK)
    for side, light in ((-1, -0.22), (1, 0.05)):
        yield Fill(MultiPoint(house.slope(side)).convex_hull, lit(_ROOFS[house.roof], light), INK)
    if house.chimney:
        x, y = house.point(house.size[0] * 0.28, 0, house.height + house.rise)
        yield Fill(shapely.box(x - 1.5, y, x + 1.5, y + 4), _STONE, INK)


def _tower(tower: Tower, shape: BaseGeometry) -> Iterator[Shape]:
    yield Fill(shape, lit(_STONE, -0.1), INK)
    top, (x, y) = tower.ring(tower.height, tower.radius), tower.point(0, tower.height + tower.spire, 0)
    if tower.spire:
        yield Fill(MultiPoint([*top, (x, y)]).convex_hull, _ROOFS[tower.roof], INK)
    else:
        yield Fill(Polygon(top), lit(_STONE, 0.3), INK)
        yield Fill(Polygon(tower.ring(tower.height, tower.radius * 0.7)), lit(_STONE, -0.3))
    if tower.emblem:
        yield Line(LineString([(x, y), (x, y - 9)]), INK)
        cloth = Polygon([(x, y - 9), (x + 6, y - 7), (x, y - 5)])
        yield (
            Line(LineString([(x - 2, y - 6), (x + 2, y - 6)]), INK)
            if tower.emblem == "cross"
            else Fill(cloth, "#c03830")
        )


def _tree(tree: Tree, shape: BaseGeometry) -> Iterator[Shape]:
    (x, y), colour = tree.at, _LEAVES[tree.leaves]
    crown = affinity.scale(shapely.Point(x, y).buffer(tree.radius, quad_segs=6), 0.98, 0.86)
    if tree.has_trunk:
        yield Fill(shape, "#6a4a28", INK)
    yield Fill(crown, colour, lit(colour, -0.6))
    lit_side = affinity.translate(affinity.scale(crown, 0.68, 0.68), -0.14 * tree.radius, -0.16 * tree.radius)
    yield Fill(lit_side, lit(colour, 0.14))
    if tree.leaves == "apple":
        yield Dots(_scattered(crown, tree.radius / 1.8, 2), 1, "#d8402c")


def _scattered(shape: BaseGeometry, spacing: float, inset: float) -> NDArray[np.float64]:
    """Staggered rows of points, at least `inset` inside a shape."""
    inner = shape.buffer(-inset, quad_segs=2)
    if inner.is_empty:
        return np.zeros((0, 2))
    left, top, right, bottom = inner.bounds
    spacing = max(spacing, math.sqrt((right - left) * (bottom - top) / (4 * _MOST_DOTS)))
    columns = np.arange(left // spacing - 1, right // spacing + 1)
    column, row = np.meshgrid(columns, np.arange(top // (0.87 * spacing), bottom // (0.87 * spacing) + 1))
    x, y = (column + row % 2 / 2).ravel() * spacing, row.ravel() * 0.87 * spacing
    return np.asarray(np.stack([x, y], 1)[shapely.contains_xy(inner, x, y)])


def _along(lines: BaseGeometry, spacing: float) -> NDArray[np.float64]:
    steps = np.arange(0, lines.length, max(spacing, lines.length / _MOST_DOTS))
    return shapely.get_coordinates(shapely.line_interpolate_point([lines], steps)) if len(steps) else np.zeros((0, 2))


def _rungs(start: Place, end: Place, spacing: float, half: float) -> BaseGeometry:
    length = max(spacing, math.dist(start, end))
    aside = np.array([start[1] - end[1], end[0] - start[0]]) / length * half
    middles = np.linspace(start, end, min(200, round(length / spacing)) + 1)
    return MultiLineString([((at - aside).tolist(), (at + aside).tolist()) for at in middles])

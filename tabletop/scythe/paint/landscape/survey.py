"""The outlines of a map: its hexes, lakes, rivers and tracks."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon

from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Point, Shape, blob, spline, taper, union
from tabletop.scythe.paint.layout import SIZE, centre, corners
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.map import Map

RIVER_WIDTH = 31
SHEET = shapely.box(0, 0, *SIZE)


def hexagon(hex: Hex) -> Shape:
    return Polygon(corners(hex))


def uneven(shape: Shape, reach: float, length: float) -> Shape:
    """The shape bent by waves that depend only on the place, so that shapes which met still meet."""

    def bend(points: NDArray[np.float64]) -> NDArray[np.float64]:
        x, y = points.T / length
        waves = np.sin(y * 1.3 + 1.7 * np.sin(x * 0.7)), np.sin(x + 1.7 * np.sin(y * 0.9))
        return np.asarray(points + reach * np.stack(waves, -1))

    bent = shapely.transform(shape.segmentize(length / 2), bend)
    return bent.buffer(0) if shape.area else bent


class Survey:
    def __init__(self, map: Map) -> None:
        self.map = map
        self.territories = union(*(hexagon(hex) for hex in map.terrain))
        self.clearings = {base: blob(chance_for(base), *centre(base), 152, 108, 0.06) for base in map.bases}
        self.settled = union(self.territories, *self.clearings.values())
        self.lakes = {lake: _lake(lake) for lake in map.lakes}
        edges = [sorted(set(corners(one)) & set(corners(other))) for one, other in map.rivers]
        self.mouths: list[tuple[Point, Point]] = []
        """Each runs from the corner where a river meets a lake to a point out in the lake."""
        lines = [*edges, *self._continuations(edges)]
        self.courses = uneven(shapely.line_merge(shapely.MultiLineString(lines)), 3.5, 24)
        wide = self.courses.buffer(RIVER_WIDTH / 2).buffer(26).buffer(-36).buffer(10)
        self.rivers = uneven(wide, 1.3, 7)
        self.water = union(self.rivers, *self.lakes.values()).buffer(12).buffer(-12)
        self.tracks = union(*(_track(base, to) for base in map.bases for to in map.by_land[base]))

    def _continuations(self, edges: list[list[Point]]) -> Iterator[list[Point]]:
        """Rivers run on into any lake they touch, and from their loose ends away through the wild country."""
        meetings = Counter(corner for edge in edges for corner in edge)
        for (x, y), count in meetings.items():
            around = [hex for hex in (*self.map.terrain, *self.map.bases) if (x, y) in corners(hex)]
            for lake in filter(self.lakes.__contains__, around):
                lake_x, lake_y = centre(lake)
                self.mouths.append(((x, y), (x + (lake_x - x) * 0.5, y + (lake_y - y) * 0.5)))
                yield list(self.mouths[-1])
            if count == 1 and len(around) == 2:
                (one_x, one_y), (other_x, other_y) = map(centre, around)
                yield self._outflow(x, y, math.atan2(2 * y - one_y - other_y, 2 * x - one_x - other_x))

    def _outflow(self, x: float, y: float, heading: float) -> list[Point]:
        path, phase = [(x, y)], chance_for(x, y).uniform(0, math.tau)
        for step in range(30):
            sway = 0.4 * math.sin(phase + step * 1.1) if step > 1 else 0
            ways = [heading + turn for turn in (0, -0.3, 0.3)]
            heading = max(ways, key=lambda way: self._room(x + 110 * math.cos(way), y + 110 * math.sin(way)))
            x, y = x + 48 * math.cos(heading + sway), y + 48 * math.sin(heading + sway)
            if step and self._room(x, y) < RIVER_WIDTH:
                break
            path.append((x, y))
            if SHEET.distance(shapely.Point(x, y)) > RIVER_WIDTH:
                break
        return spline(path, 5)

    def _room(self, x: float, y: float) -> float:
        return min(170, float(self.settled.distance(shapely.Point(x, y))))


def _lake(lake: Hex) -> Shape:
    """A lake lies well inside its hex, so that a shore is never taken for a river."""
    basin = hexagon(lake).buffer(-15) & blob(chance_for(lake), *centre(lake), 166, 116, 0.12)
    return uneven(uneven(basin.buffer(-30).buffer(30), 4, 19), 1.3, 7)


def _track(base: Hex, to: Hex) -> Shape:
    """A track from a base, which dwindles away inside the territory."""
    (x, y), (to_x, to_y) = centre(base), centre(to)
    edge, end = ((x + (to_x - x) * share, y + (to_y - y) * share) for share in (0.5, 0.68))
    return uneven(union(LineString([(x, y), edge]).buffer(15), taper(30, 5, *edge, *end)), 3, 20)

"""What all the landscape painters share: the map's ground plan, and cutouts placed on it."""

import math
import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image

from tabletop.paint.canvas import Canvas
from tabletop.paint.shapes import Point, Shape, scatter, union
from tabletop.robin_hood.paint.landscape.seasons.palettes import PALETTES
from tabletop.robin_hood.rules.geometry.solids import solids
from tabletop.robin_hood.rules.schema.board_look import Season
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.rules.schema.scenery import Area, Forest, Passage, Ribbon, River, Water

PIXELS_PER_MM = 4
MOST_PIXELS = 12_000_000
"""A map far larger than Sherwood is painted coarser, to bound the memory it takes."""
INK = "#241a14"


@dataclass(frozen=True)
class Cutout:
    """A tree, house or other piece of scenery, painted on a clear sheet to be pasted on the board."""

    picture: Image.Image
    corner: tuple[int, int]
    """In pixels from the map's 0,0."""
    depth: float
    """How far south it stands; nearer things cover farther ones."""
    solid: bool = True
    """False for what lies over an obstacle and opens it, such as a bridge's deck."""


class Painting:
    """The board while it is being painted: its scale, and the areas that several painters need."""

    def __init__(self, map: Map, season: Season = "summer") -> None:
        self.map, self.season, self.palette = map, season, PALETTES[season]
        self.snowy = season == "winter"
        self.left, self.width, self.height = map.area[0], max(1, map.area[2]), max(1, map.area[3])
        self.scale = min(PIXELS_PER_MM, math.sqrt(MOST_PIXELS / (self.width * self.height)))
        self.size = round(self.width * self.scale), round(self.height * self.scale)
        self.board = shapely.box(self.left, 0, self.left + self.width, self.height)
        self.surround = shapely.box(self.left - 20, -20, self.left + self.width + 20, self.height + 20)

    def covered_by(self, *kinds: type[Area | Ribbon | Passage]) -> Shape:
        return union(*(thing.shape() for thing in self.map.scenery if isinstance(thing, kinds))) & self.surround

    @cached_property
    def sun(self) -> Shape:
        outlines = [clearing.outline for clearing in self.map.clearings if len(clearing.outline) > 2]
        return union(*(shapely.Polygon(outline).buffer(0) for outline in outlines)) & self.surround

    @cached_property
    def water(self) -> Shape:
        return self.covered_by(River, Water)

    @cached_property
    def forest(self) -> Shape:
        return self.covered_by(Forest)

    @cached_property
    def open_ground(self) -> Shape:
        return self.board - union(*(solid.shape for solid in solids(self.map.scenery, self.map.shapes)))

    def canvas(self, about: Shape, margin: float = 2) -> Canvas:
        """A clear sheet at double size, on the board's own pixel grid."""
        seen = about.envelope & self.surround
        left, top, right, bottom = (-20, -20, -19, -19) if seen.is_empty else seen.bounds
        left, top, right, bottom = (
            math.floor(edge * self.scale) / self.scale
            for edge in (left - margin, top - margin, right + margin, bottom + margin)
        )
        return Canvas((left, top, right, bottom), self.scale * 2)

    def cutout(self, canvas: Canvas, depth: float, solid: bool = True) -> Cutout:
        corner = round(canvas.box[0] * self.scale), round(canvas.box[1] * self.scale)
        return Cutout(canvas.finish(), corner, depth, solid)

    def corner_of(self, cutout: Cutout) -> tuple[int, int]:
        """Where the cutout goes in the board's picture, whose left edge may lie west of the map's 0,0."""
        return cutout.corner[0] - round(self.left * self.scale), cutout.corner[1]


def sprinkle(chance: random.Random, shape: Shape, spacing: float) -> list[Point]:
    """Random points in the shape, about `spacing` apart."""
    return scatter(chance, shape, min(400_000, round(shape.envelope.area / spacing**2)))


def pack(
    chance: random.Random, shape: Shape, outside: Shape, sizes: Iterable[tuple[float, float]], crowding: float
) -> list[tuple[float, float, float]]:
    """Circles (x, y, radius) that fill a shape and keep off `outside`, from each range of radii in turn."""
    circles: list[tuple[float, float, float]] = []
    for smallest, largest in sizes:
        spots = np.array(sprinkle(chance, shape - outside.buffer(smallest), smallest / 4)).reshape(-1, 2)
        for circle in circles:
            spots = _clear_of(spots, circle, smallest, crowding)
        while len(spots):
            x, y = spots[0].tolist()
            room = math.inf if outside.is_empty else outside.distance(shapely.Point(x, y))
            circles.append((x, y, min(room, chance.uniform(smallest, largest))))
            spots = _clear_of(spots, circles[-1], smallest, crowding)
    return circles


def _clear_of(
    spots: NDArray[np.float64], circle: tuple[float, float, float], radius: float, crowding: float
) -> NDArray[np.float64]:
    x, y, taken = circle
    return np.compress(np.hypot(spots[:, 0] - x, spots[:, 1] - y) > (taken + radius) * crowding, spots, axis=0)


def tinted(picture: Image.Image, red: float, green: float, blue: float) -> Image.Image:
    table = np.outer((red, green, blue, 1), np.arange(256)).clip(0, 255)
    return picture.point(table.astype(int).ravel().tolist())

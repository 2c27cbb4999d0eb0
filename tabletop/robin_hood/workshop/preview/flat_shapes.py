"""Flat shapes in the map's millimetres, drawn sharp at any zoom."""

import functools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray
from pygame import FRect, Surface
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from tabletop.ui import pictures
from tabletop.ui.scene.camera import Camera
from tabletop.ui.theme import Colour, lit


class Fill(NamedTuple):
    shape: BaseGeometry
    colour: Colour
    edge: Colour | None = None


class Line(NamedTuple):
    """A hairline along lines, or round areas."""

    shape: BaseGeometry
    colour: Colour
    is_bold: bool = False


class Dots(NamedTuple):
    """Discs with a lit side, such as the crowns of a forest."""

    centres: NDArray[np.float64]
    radius: float
    colour: Colour


Shape = Fill | Line | Dots


class Drawing:
    """Some shapes, first to last, with all their corners in one array so that they are moved to the screen at once."""

    def __init__(self, shapes: Iterable[Shape]) -> None:
        self._steps: list[tuple[Shape, int, int]] = []
        corners, count, margin = [np.zeros((0, 2))], 0, 1.0
        for shape, points in _simple_parts(shapes):
            self._steps.append((shape, count, count := count + len(points)))
            corners.append(points)
            margin = max(margin, shape.radius + 1) if isinstance(shape, Dots) else margin
        self._corners = np.concatenate(corners)
        low, high = (self._corners.min(0), self._corners.max(0)) if count else np.zeros((2, 2))
        self.rect = FRect(low.tolist(), (high - low).tolist()).inflate(2 * margin, 2 * margin)

    def paint(self, surface: Surface, camera: Camera) -> None:
        # Rounded before the origin is added, so that parts painted at different times meet exactly.
        exact = (self._corners * camera.scale * 16).round() / 16 + camera.origin
        points = exact.tolist()
        for shape, start, end in self._steps:
            if isinstance(shape, Fill):
                pygame.draw.polygon(surface, shape.colour, np.floor(exact[start:end] + 0.5).tolist())
            elif isinstance(shape, Line) and shape.is_bold:
                pygame.draw.lines(surface, shape.colour, False, np.floor(exact[start:end] + 0.5).tolist(), 2)
            elif isinstance(shape, Line):
                pygame.draw.aalines(surface, shape.colour, False, points[start:end])
            else:
                dot = _dot(max(1, round(shape.radius * camera.scale)), shape.colour)
                places = np.floor(exact[start:end] + 0.5) - dot.width // 2
                surface.fblits([(dot, place) for place in places.tolist()])


class Tinted(NamedTuple):
    """An area that is shown see-through, with a solid edge."""

    tint: Drawing
    edge: Drawing

    @staticmethod
    def of(shape: BaseGeometry, colour: Colour, is_filled: bool = True) -> "Tinted":
        return Tinted(Drawing([Fill(shape, colour)] * is_filled), Drawing([Line(shape, colour, is_bold=True)]))


def in_sight(surface: Surface, camera: Camera) -> FRect:
    """The part of the world within the surface's clip, and a little more."""
    clip = surface.get_clip().inflate(8, 8)
    return FRect(camera.to_world(clip.topleft), (clip.width / camera.scale, clip.height / camera.scale))


def _simple_parts(shapes: Iterable[Shape]) -> Iterator[tuple[Shape, NDArray[np.float64]]]:
    for shape in shapes:
        if isinstance(shape, Dots):
            yield shape, shape.centres
            continue
        if isinstance(shape, Fill):
            yield from ((shape, shapely.get_coordinates(part)) for part in _without_holes(shape.shape))
            shape = Line(shape.shape, shape.edge or shape.colour)
        yield from ((shape, shapely.get_coordinates(line)) for line in _lines(shape.shape))


def _simple(shape: BaseGeometry) -> Iterator[BaseGeometry]:
    if hasattr(shape, "geoms"):
        for part in shape.geoms:
            yield from _simple(part)
    elif not shape.is_empty:
        yield shape


def _lines(shape: BaseGeometry) -> Iterator[BaseGeometry]:
    for part in _simple(shape):
        if isinstance(part, Polygon):
            yield from shapely.get_rings(part)
        elif isinstance(part, LineString):
            yield part


def _without_holes(shape: BaseGeometry) -> Iterator[Polygon]:
    """pygame fills no polygon with a hole, so each is cut in two through its hole."""
    for part in _simple(shape):
        if not isinstance(part, Polygon):
            continue
        if not (holes := [hole for hole in map(Polygon, part.interiors) if hole.area > 0.01]):
            yield Polygon(part.exterior) if part.interiors else part
            continue
        (left, top, right, bottom), cut = part.bounds, holes[len(holes) // 2].centroid.x
        for side in (left - 1, right + 1):
            yield from _without_holes(part & shapely.box(side, top - 1, cut, bottom + 1))


@functools.lru_cache(64)
def _dot(radius: int, colour: Colour) -> Surface:
    dot = pictures.clear((2 * radius + 3, 2 * radius + 3))
    dot.fill(colour + "00")
    pygame.draw.aacircle(dot, colour, (radius + 1, radius + 1), radius)
    pygame.draw.aacircle(dot, lit(colour, 0.07), (0.85 * radius + 1, 0.8 * radius + 1), 0.68 * radius)
    return dot

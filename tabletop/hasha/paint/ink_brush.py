"""An ink brush that can be moved, turned and masked. Its paths are text, as `tabletop.paint.paths` reads it."""

import functools
import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from shapely import LineString, Polygon, affinity

from tabletop.core.folders import ART
from tabletop.hasha.paint.palette import GOLD, INK
from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, lit
from tabletop.paint.paths import stretches
from tabletop.paint.shapes import Point, Shape, outline, placed
from tabletop.paint.tracing import opaque_area

Form = Shape | str
"""A shape, or the closed path round one."""


def trail(path: str, closed: bool = False) -> list[Point]:
    """The points along a path, closer together than `tabletop.paint.paths` sets them, since cards are seen large."""
    curves = stretches(path, 8, closed)
    # Each corner is given once, since `swell` cannot find its heading between two equal points.
    return [*(point for curve in curves for point in curve[:-1]), curves[-1][-1]]


def shape_of(form: Form) -> Shape:
    return Polygon(trail(form, closed=True)).buffer(0) if isinstance(form, str) else form


def band(path: str, width: float) -> Shape:
    return LineString(trail(path)).buffer(width / 2)


def swell(path: str, width: float) -> Shape:
    """A stroke that lands lightly, presses and lifts off to a point."""
    points = np.array(trail(path))
    heading = np.gradient(points, axis=0)
    sideways = heading[:, ::-1] * (1, -1) / np.linalg.norm(heading, axis=1, keepdims=True)
    pressure = 0.16 + 0.84 * np.abs(np.sin(np.linspace(0, 1, len(points)) ** 0.75 * math.pi))
    reach = sideways * pressure[:, None] * width / 2
    return Polygon(np.vstack([points + reach, (points - reach)[::-1]])).buffer(0)


def kanji(character: str, x: float, y: float, size: float, weight: float = 0.011) -> Shape:
    """A character centred on x, y and thickened by a share of its size, since the font has no bold."""
    return placed(_glyph(character).buffer(weight, quad_segs=3), x, y, size)


@functools.cache
def _glyph(character: str) -> Shape:
    size = 400
    picture = Image.new("RGBA", (size, size))
    font = ImageFont.truetype(ART / "fonts" / "BIZUDPMincho-Regular.ttf", size)
    ImageDraw.Draw(picture).text((size / 2, size * 0.88), character, "white", font, "ms")
    return opaque_area(picture, size).simplify(1 / size)


@dataclass(frozen=True)
class InkBrush:
    canvas: Canvas
    line: float = 1.2
    """The width of ink outlines, in the canvas's units."""
    matrix: tuple[float, ...] = (1, 0, 0, 1, 0, 0)
    mask: Shape | None = None

    def at(self, x: float, y: float, size: float = 1, turn: float = 0, wide: float = 1) -> Self:
        """A brush whose 0,0 is at x, y. `turn` is in degrees; a negative `wide` mirrors."""
        a, b, d, e, left, top = self.matrix
        cos, sin = size * math.cos(math.radians(turn)), size * math.sin(math.radians(turn))
        first_row = (a * cos + b * sin) * wide, b * cos - a * sin
        second_row = (d * cos + e * sin) * wide, e * cos - d * sin
        return replace(self, matrix=(*first_row, *second_row, a * x + b * y + left, d * x + e * y + top))

    def within(self, form: Form) -> Self:
        return replace(self, mask=self._laid(form))

    def wash(self, form: Form, colour: Colour, to: Colour | None = None, ink: Colour | None = INK) -> Shape:
        """Colour that darkens downwards and pools at the edge, in an ink outline. Returns the unplaced shape."""
        shape = shape_of(form)
        if ink is not None:
            self.canvas.flat(self._laid(shape, self.line), ink)
        top, bottom = (lit(colour, 0.08), lit(colour, -0.2)) if to is None else (colour, to)
        self.canvas.fill(self._laid(shape), top, bottom, grain=0.022, pool=0.12, pool_width=self.line * 3)
        return shape

    def flat(self, form: Form, colour: Colour = INK, alpha: float = 1) -> None:
        self.canvas.flat(self._laid(form), colour, alpha)

    def tint(self, form: Form, colour: Colour, alpha: float, blur: float) -> None:
        """A soft blush or shadow. Its blur spreads past the mask."""
        self.canvas.flat(self._laid(form), colour, alpha, blur)

    def strokes(self, *paths: str, width: float = 2.2, colour: Colour = INK, alpha: float = 1) -> None:
        for path in paths:
            self.flat(swell(path, width), colour, alpha)

    def edge(self, form: Form, colour: Colour, width: float = 1, alpha: float = 1) -> None:
        self.flat(outline(shape_of(form), width), colour, alpha)

    def gild(self, form: Form, colour: Colour = GOLD, ink: Colour | None = INK) -> None:
        """Raised metal."""
        if ink is not None:
            self.canvas.flat(self._laid(form, self.line * 0.7), ink)
        self.canvas.fill(self._laid(form), lit(colour, 0.35), lit(colour, -0.14), bevel=self.line, grain=0.045)

    def _laid(self, form: Form, grow: float = 0) -> Shape:
        shape = affinity.affine_transform(shape_of(form), self.matrix)
        if grow or not shape.is_valid:
            shape = shape.buffer(grow, quad_segs=4)
        return shape if self.mask is None else (shape & self.mask).buffer(0)

"""Storybook drawing: inked shapes laid back to front, each shaded and casting a little shadow on those beneath."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace

from PIL import Image
from shapely import Polygon, affinity

from tabletop.paint.canvas import OVERSAMPLING, Box, Canvas
from tabletop.paint.colour import LIGHT, Colour, lit, mix, rgb
from tabletop.paint.noise import Texture
from tabletop.paint.paths import gouge
from tabletop.paint.shapes import Shape, around, ellipse, placed, scatter, union

INK = "#24160f"
SHADOW = "#2a1c48"


def flower(x: float, y: float, radius: float) -> Shape:
    return placed(union(around(ellipse(0, -0.58, 0.42), 5), ellipse(0, 0, 0.5)), x, y, radius)


def shaded(colour: Colour, depth: float) -> Colour:
    """Darker, but yellows go towards russet, since a blue shade turns them to mud."""
    red, green, blue = rgb(colour).tolist()
    return mix(colour, "#6c2408" if min(red, green) > blue + 30 else SHADOW, depth)


class Sheet:
    """One picture in the making, with `scale` finished pixels to a unit."""

    def __init__(self, box: Box, scale: float, line: float = 0.2) -> None:
        self.canvas = Canvas(box, scale * OVERSAMPLING)
        self.line = line
        self.silhouette: Shape = Polygon()
        self.chance = random.Random(1)

    def backing(self) -> Canvas:
        """A blank canvas of the same size, for what lies beneath the drawing."""
        return Canvas(self.canvas.box, self.canvas.scale)

    def finish(self, edge: float = 0.48, backing: Canvas | None = None) -> Image.Image:
        """The drawing over its backing, with a bold ink edge round the whole silhouette."""
        beneath = backing or self.backing()
        if edge:
            beneath.flat(self.silhouette.buffer(edge), INK)
        return Image.alpha_composite(beneath.finish(OVERSAMPLING), self.canvas.finish(OVERSAMPLING))


@dataclass(frozen=True)
class Pen:
    """Draws on a sheet in its own frame. However the frame is turned, light comes from the sheet's upper left."""

    sheet: Sheet
    frames: tuple[tuple[float, float, float, float, bool], ...] = ()

    def at(self, x: float, y: float, size: float = 1, turn: float = 0, flip: bool = False) -> "Pen":
        return replace(self, frames=((x, y, size, turn, flip), *self.frames))

    def part(self, shape: Shape, colour: Colour, texture: Texture = "paper", shine: float = 0.3) -> None:
        """A solid thing: inked, lit along one edge and shaded along the other."""
        shape, canvas, line = self._on_sheet(shape), self.sheet.canvas, self.sheet.line
        if shape.is_empty:
            return
        depth = min(shape.area / shape.length * 0.85, 2.2)
        canvas.flat(affinity.translate(shape, line * 1.6, line * 3) & self.sheet.silhouette, SHADOW, 0.24)
        canvas.flat(shape.buffer(line), mix(colour, INK, 0.85))
        grain = 0.025 if texture == "paper" else 0.07
        canvas.fill(shape, lit(colour, 0.1), shaded(colour, 0.07), grain=grain, texture=texture)
        canvas.flat(shape - affinity.translate(shape, -depth, -depth * 0.45), shaded(colour, 0.75), 0.36)
        canvas.flat(shape - affinity.translate(shape, depth * 0.3, depth * 0.35), LIGHT, shine)
        self.sheet.silhouette = union(self.sheet.silhouette, shape)

    def wood(self, shape: Shape, colour: Colour = "#a8743c", upright: bool = False) -> None:
        self.part(shape, colour, "upright wood" if upright else "wood")

    def cast(self, shape: Shape, colour: Colour, bevel: float = 0.3, texture: Texture = "paper") -> None:
        """A moulded thing of metal or wax. A negative bevel sinks it."""
        shape = self._on_sheet(shape)
        self.sheet.canvas.flat(shape.buffer(self.sheet.line * 0.8), mix(colour, INK, 0.75))
        self.sheet.canvas.fill(shape, lit(colour, 0.2), shaded(colour, 0.14), bevel=bevel, relief=0.8, texture=texture)
        self.sheet.silhouette = union(self.sheet.silhouette, shape)

    def mark(self, shape: Shape, colour: Colour = INK, alpha: float = 1, blur: float = 0) -> None:
        """Flat paint, which adds nothing to the silhouette."""
        self.sheet.canvas.flat(self._on_sheet(shape), colour, alpha, blur)

    def wash(self, shape: Shape, top: Colour, bottom: Colour) -> None:
        self.sheet.canvas.fill(self._on_sheet(shape), top, bottom)

    def folds(self, paths: str, width: float = 0.32, alpha: float = 0.5) -> None:
        self.mark(gouge(width, paths), INK, alpha)

    def dabs(self, area: Shape, dab: Shape, colour: Colour, count: int, sway: float = 25) -> None:
        """Leaves, straws or hairs strewn over an area, lighter towards its upper left."""
        chance, (left, top, right, bottom) = self.sheet.chance, area.bounds
        for x, y in scatter(chance, area, count):
            light = 0.3 - 0.2 * (x - left) / (right - left) - 0.4 * (y - top) / (bottom - top)
            tone = lit(colour, light + chance.uniform(-0.18, 0.18))
            self.mark(placed(dab, x, y, chance.uniform(0.7, 1.2), chance.uniform(-sway, sway)), tone)

    def _on_sheet(self, shape: Shape) -> Shape:
        # One matrix for all the frames would round differently, and change pixels of the baked sprites.
        for frame in self.frames:
            shape = placed(shape, *frame)
        return shape


Painter = Callable[[Pen], None]

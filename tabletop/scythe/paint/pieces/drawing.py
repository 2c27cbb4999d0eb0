"""A drawing is a stack of layers in any units. It is fitted to its picture and then painted as an icon or a piece."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from PIL import Image
from shapely import affinity

from tabletop.paint.canvas import OVERSAMPLING, Box, Canvas
from tabletop.paint.colour import Colour, lit
from tabletop.paint.noise import Texture
from tabletop.paint.shapes import Shape, extruded, placed, union
from tabletop.scythe.paint.pieces.palette import INK

Size = tuple[int, int]
ICON = 128, 128


@dataclass(frozen=True)
class Layer:
    shape: Shape
    colour: Colour
    raised: bool
    alpha: float = 1


Drawing = list[Layer]


def cast(colour: Colour, *shapes: Shape) -> Layer:
    """A raised layer, which is outlined, bevelled and shades what lies beneath."""
    return Layer(union(*shapes), colour, raised=True)


def printed(colour: Colour, *shapes: Shape, alpha: float = 1) -> Layer:
    return Layer(union(*shapes), colour, raised=False, alpha=alpha)


def moved(layers: Iterable[Layer], x: float, y: float, size: float = 1, turn: float = 0, flip: bool = False) -> Drawing:
    return [replace(layer, shape=placed(layer.shape, x, y, size, turn, flip)) for layer in layers]


def silhouette(layers: Drawing) -> Shape:
    return union(*(layer.shape for layer in layers if layer.raised))


def icon(layers: Drawing, size: Size = ICON, edge: float = 4.5) -> Image.Image:
    """Centred, inside a dark outline `edge` pixels wide."""
    margin = edge + 1
    layers = _fitted(layers, (margin, margin, size[0] - margin, size[1] - margin), standing=False)
    canvas = sheet(size)
    canvas.flat(silhouette(layers).buffer(edge), INK)
    paint(canvas, layers, line=2, bevel=2.2)
    return canvas.finish(OVERSAMPLING)


def piece(
    layers: Drawing, size: Size, side: Colour, rim_colour: Colour, depth: float = 8, rim: float = 5.5
) -> Image.Image:
    """Sawn from wood `depth` pixels thick, and stood on the picture's bottom edge."""
    width, height = size
    back, rise, margin = depth * 0.8, depth * 0.55, rim + 5
    layers = _fitted(layers, (margin, rim + rise + 3, width - margin - back, height - margin - 1), standing=True)
    face = silhouette(layers)
    block = extruded(face, back, -rise, 6)
    canvas = sheet(size)
    edge = block.buffer(rim + 1.5)
    canvas.shadow(edge.buffer(-1.5), 1.2, 2.2, 1.3, 0.7)
    canvas.flat(edge.buffer(0.9), INK, 0.7)
    canvas.flat(edge, rim_colour)
    canvas.fill(block, lit(side, -0.1), lit(side, -0.5), ink=lit(side, -0.8), ink_width=1.5)
    paint(canvas, layers, line=1.4, bevel=2, texture="upright wood")
    return canvas.finish(OVERSAMPLING)


def sheet(size: Size) -> Canvas:
    return Canvas((0, 0, *size), OVERSAMPLING)


def paint(canvas: Canvas, layers: Drawing, line: float, bevel: float, texture: Texture = "paper") -> None:
    beneath = union()
    for layer in layers:
        if not layer.raised:
            canvas.flat(layer.shape, layer.colour, layer.alpha)
            continue
        shade = affinity.translate(layer.shape.buffer(line), bevel * 0.7, bevel * 1.2).intersection(beneath)
        canvas.flat(shade.buffer(0), "#080c14", 0.26)
        top, foot, ink = lit(layer.colour, 0.12), lit(layer.colour, -0.12), lit(layer.colour, -0.8)
        canvas.fill(
            layer.shape, top, foot, grain=0.018, texture=texture, bevel=bevel, relief=0.75, ink=ink, ink_width=line
        )
        beneath = union(beneath, layer.shape)


def _fitted(layers: Drawing, box: Box, standing: bool) -> Drawing:
    left, top, right, foot = silhouette(layers).bounds
    scale = min((box[2] - box[0]) / (right - left), (box[3] - box[1]) / (foot - top))
    x = (box[0] + box[2] - (left + right) * scale) / 2
    y = box[3] - foot * scale if standing else (box[1] + box[3] - (top + foot) * scale) / 2
    return moved(layers, x, y, scale)

"""Turns what a painter draws into a picture: a tile, an icon that it fills, or a sheet of a given size."""

from PIL import Image, ImageOps

from tabletop.paint.shapes import ellipse
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen, Sheet

TILE_SCALE = 8
"""Pixels to a millimetre."""
ICON_SIDE = 160


def tile(
    painter: Painter, size: tuple[int, int], drop: float = 0, edge: float = 0.48, scale: float = TILE_SCALE
) -> Image.Image:
    """A tile's picture, drawn `drop` below the centre."""
    width, height = size
    sheet = Sheet((-width / 2, -height / 2, width / 2, height / 2), scale)
    painter(Pen(sheet).at(0, drop))
    backing = sheet.backing()
    if edge:
        left, _, right, foot = sheet.silhouette.bounds
        backing.flat(ellipse((left + right) / 2 + 0.5, foot - 0.4, (right - left) * 0.45, 1.2), "#101820", 0.33, 0.3)
    return sheet.finish(edge, backing)


def fitted(painter: Painter, side: int = ICON_SIDE, reach: float = 13, line: float = 0.24) -> Image.Image:
    """A square picture that its subject fills. The painter keeps within `reach` of 0,0."""
    sheet = Sheet((-reach, -reach, reach, reach), side / reach * 0.7, line)
    painter(Pen(sheet))
    drawing = sheet.finish(line * 2)
    margin = side // 64
    inner = side - 2 * margin
    subject = ImageOps.pad(drawing.crop(drawing.getbbox()), (inner, inner), Image.Resampling.LANCZOS)
    return ImageOps.expand(subject, margin)


def framed(painter: Painter, width: int, height: int) -> Image.Image:
    """A picture of so many pixels, with ten to the painter's unit and 0,0 exactly at its centre."""
    sheet = Sheet((-width / 20, -height / 20, width / 20, height / 20), 10, line=0.12)
    painter(Pen(sheet))
    return sheet.finish(0.16)

"""A sheet to paint on, addressed in the painter's own units. Light comes from the upper left."""

from collections.abc import Sequence

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter
from shapely import Polygon, affinity

from tabletop.paint import noise
from tabletop.paint.colour import Colour, Floats, as_picture, rgb, rgba
from tabletop.paint.shapes import Point, Shape, polygons

Box = tuple[float, float, float, float]

OVERSAMPLING = 3
"""Sprites are painted this many times too large and then shrunk, which smooths their edges."""


class Canvas:
    """Covers `box` (left, top, right, bottom) with `scale` pixels to a unit. Paint large, then `finish` smaller."""

    def __init__(self, box: Box, scale: float, opaque: bool = False) -> None:
        self.box = box
        self.scale = scale
        self.size = round((box[2] - box[0]) * scale), round((box[3] - box[1]) * scale)
        # Pillow blends strokes only into RGB, so colour (on black) and coverage are separate sheets.
        self.image = Image.new("RGB", self.size)
        self._cover = None if opaque else Image.new("RGB", self.size)
        self._pen = ImageDraw.Draw(self.image, "RGBA")
        self._cover_pen = None if self._cover is None else ImageDraw.Draw(self._cover, "RGBA")

    def fill(
        self,
        shape: Shape,
        colour: Colour,
        to: Colour | None = None,
        *,
        across: bool = False,
        alpha: float = 1,
        grain: float = 0.025,
        texture: noise.Texture = "paper",
        pool: float = 0,
        pool_width: float = 8,
        bevel: float = 0,
        relief: float = 1,
        ink: Colour | None = None,
        ink_width: float = 0.8,
    ) -> None:
        """Wash a shape with a gradient (downwards, or `across`), grain, pigment pooled at the edge, bevel and ink.

        A negative bevel sinks the shape; `relief` is the strength of its light.
        """
        if shape.is_empty:
            return
        if ink is not None:
            self.flat(shape.buffer(ink_width), ink, alpha)
        mask, (left, top) = self._mask(shape, abs(bevel) * 2)
        width, height = mask.size
        share = np.linspace(0, 1, width if across else height, dtype=np.float32)
        share = share[None, :, None] if across else share[:, None, None]
        wash = np.zeros((height, width, 3), np.float32)
        wash += rgb(colour) * (1 - share) + rgb(colour if to is None else to) * share
        inside = np.asarray(mask, np.float32) / np.float32(255)
        if grain:
            wash *= 1 + grain * noise.grain(texture, left, top, width, height)[..., None]
        if pool:
            wash *= 1 - pool * (1 - noise.blur(inside, pool_width * self.scale))[..., None] * rgb((1.2, 1.6, 2.2))
        if bevel:
            wash = _bevelled(wash, inside, bevel * self.scale, relief)
        self._lay(as_picture(wash), mask, (left, top), alpha)

    def flat(self, shape: Shape, colour: Colour, alpha: float = 1, blur: float = 0) -> None:
        if shape.is_empty:
            return
        mask, corner = self._mask(shape, blur * 3)
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur * self.scale))
        self._lay(rgba(colour)[:3], mask, corner, alpha)

    def shadow(self, shape: Shape, right: float = 3, down: float = 4, blur: float = 3, alpha: float = 0.5) -> None:
        self.flat(affinity.translate(shape, right, down), "#080c14", alpha, blur)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1, alpha: float = 1) -> None:
        pixels, thick = self._pixels(points), max(1, round(width * self.scale))
        for pen, ink in self._pens(colour, alpha):
            pen.line(pixels, ink, thick, "curve" if thick > 4 else None)

    def patch(self, points: Sequence[Point], colour: Colour, alpha: float = 1) -> None:
        """A plain polygon; far quicker than `flat`, for stones, leaves and tiles by the thousand."""
        pixels = self._pixels(points)
        for pen, ink in self._pens(colour, alpha):
            pen.polygon(pixels, ink)

    def dot(self, x: float, y: float, radius: float, colour: Colour, alpha: float = 1, tall: float = 0) -> None:
        pixels = self._pixels([(x - radius, y - (tall or radius)), (x + radius, y + (tall or radius))])
        for pen, ink in self._pens(colour, alpha):
            pen.ellipse(pixels, ink)

    def stroke(self, shape: Shape, colour: Colour, width: float = 1, alpha: float = 1) -> None:
        for part in shapely.get_parts(shape.boundary if shape.area else shape):
            if part.length:
                self.line(list(part.coords), colour, width, alpha)

    def paste(self, picture: Image.Image, left: float, top: float) -> None:
        """Lay an RGBA picture, pixel for pixel, with its corner at a point."""
        [(x, y)] = self._pixels([(left, top)])
        self._lay(picture.convert("RGB"), picture.getchannel("A"), (round(x), round(y)), 1)

    def coverage(self, shape: Shape) -> Floats:
        """1 inside the shape and 0 outside, for the whole sheet."""
        sheet = Image.new("L", self.size)
        if not shape.is_empty:
            sheet.paste(*self._mask(shape, 0))
        return np.asarray(sheet, np.float32) / np.float32(255)

    def finish(self, shrink: float = 2) -> Image.Image:
        """The picture, `shrink` times smaller: RGB if opaque, otherwise RGBA."""
        picture = self.image
        if self._cover is not None:
            picture = Image.merge("RGBa", (*picture.split(), self._cover.getchannel(0)))
        size = max(1, round(self.size[0] / shrink)), max(1, round(self.size[1] / shrink))
        picture = picture.resize(size, Image.Resampling.LANCZOS)
        return picture if self._cover is None else picture.convert("RGBA")

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        return [((x - self.box[0]) * self.scale, (y - self.box[1]) * self.scale) for x, y in points]

    def _pens(self, colour: Colour, alpha: float) -> list[tuple[ImageDraw.ImageDraw, tuple[int, int, int, int]]]:
        ink = rgba(colour, alpha)
        if self._cover_pen is None:
            return [(self._pen, ink)]
        return [(self._pen, ink), (self._cover_pen, (255, 255, 255, ink[3]))]

    def _mask(self, shape: Shape, margin: float) -> tuple[Image.Image, tuple[int, int]]:
        bounds = shape.bounds
        (x0, y0), (x1, y1) = self._pixels([bounds[:2], bounds[2:]])
        pad = int(margin * self.scale) + 3
        left, top = int(x0) - pad, int(y0) - pad
        mask = Image.new("L", (int(x1) + pad - left, int(y1) + pad - top))
        pen = ImageDraw.Draw(mask)
        # Largest first, so that an island inside a hole is not wiped out by the hole.
        for part in sorted(polygons(shape), key=lambda part: -Polygon(part.exterior).area):
            for index, ring in enumerate([part.exterior, *part.interiors]):
                pixels = (shapely.get_coordinates(ring) - self.box[:2]) * self.scale - (left, top)
                pen.polygon(pixels.ravel().tolist(), 0 if index else 255)
        return mask, (left, top)

    def _lay(
        self, paint: Image.Image | tuple[int, int, int], mask: Image.Image, corner: tuple[int, int], alpha: float
    ) -> None:
        if alpha < 1:
            mask = mask.point([int(value * alpha) for value in range(256)])
        area = (*corner, corner[0] + mask.width, corner[1] + mask.height)
        self.image.paste(paint, area, mask)
        if self._cover is not None:
            self._cover.paste((255, 255, 255), area, mask)


def _bevelled(wash: Floats, inside: Floats, pixels: float, relief: float) -> Floats:
    down, right = np.gradient(noise.blur(inside, abs(pixels)))
    light = np.clip((right * 0.6 + down * 0.8) * pixels * 1.5 * relief, -1, 1)[..., None]
    lighter = np.maximum(light, 0) * (rgb("#fff4d6") - wash) * 0.8
    return np.asarray(wash + lighter + np.minimum(light, 0) * wash * 0.9, np.float32)

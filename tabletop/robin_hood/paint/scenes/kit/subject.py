"""Something that can be painted at any size and stood in a scene."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

import numpy as np
from PIL import Image

from tabletop.paint.canvas import Box
from tabletop.paint.colour import as_picture
from tabletop.paint.shapes import Point
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.sheet import Mask, Sheet, levels
from tabletop.robin_hood.rules.schema.board_look import Season

INK = 0.55
"""The weight of outlines, as a share of the portraits'."""
Options = ParamSpec("Options")


@dataclass(frozen=True)
class Cutout:
    picture: Image.Image
    foot: Point
    """The pixel that stands on the ground."""
    windows: Image.Image | None = None
    """Where it shines after dark."""

    def resized(self, factor: float) -> "Cutout":
        size = max(1, round(self.picture.width * factor)), max(1, round(self.picture.height * factor))
        windows = self.windows and self.windows.resize(size, Image.Resampling.BILINEAR)
        return Cutout(
            self.picture.resize(size, Image.Resampling.HAMMING if factor < 1 else Image.Resampling.BICUBIC),
            (self.foot[0] * factor, self.foot[1] * factor),
            windows,
        )

    def mirrored(self) -> "Cutout":
        flip = Image.Transpose.FLIP_LEFT_RIGHT
        foot = self.picture.width - self.foot[0], self.foot[1]
        return Cutout(self.picture.transpose(flip), foot, self.windows and self.windows.transpose(flip))

    def trimmed(self) -> "Cutout":
        left, top, right, bottom = self.picture.getbbox() or (0, 0, 1, 1)
        box = left - 4, top - 4, right + 4, bottom + 4
        foot = self.foot[0] - box[0], self.foot[1] - box[1]
        return Cutout(self.picture.crop(box), foot, self.windows and self.windows.crop(box))


@dataclass(frozen=True)
class Subject:
    paint: Callable[[float, Season], Cutout]
    """Given pixels to a centimetre."""
    height: float


class Layer(Sheet):
    """A portrait's sheet without the portrait's own light, since a scene brings that."""

    def picture(self) -> Image.Image:
        colour = self._colour / np.maximum(self._cover, 1e-4)[..., None]
        return as_picture(np.dstack([colour, self._cover * 255 + 0.5]))

    def paste(self, cutout: Cutout, at: Point, behind: bool = False) -> Mask:
        left, top = round(at[0] - cutout.foot[0]), round(at[1] - cutout.foot[1])
        mask = Mask(levels(cutout.picture.getchannel("A")), left, top)
        self.lay(mask, np.asarray(cutout.picture, np.float32)[..., :3], behind)
        return mask


def brushed(box: Box, zoom: float, draw: Callable[[Brush], object], finest: float) -> Cutout:
    """Fine lines need pixels, so below a zoom of `finest` it is painted larger and shrunk."""
    scale = max(zoom, min(finest, zoom * 2.5))
    layer = Layer(round((box[2] - box[0]) * scale), round((box[3] - box[1]) * scale))
    draw(Brush(layer, lambda points: (points - box[:2]) * scale, INK))
    return Cutout(layer.picture(), (-box[0] * scale, -box[1] * scale)).trimmed().resized(zoom / scale)


def drawn(*box: float) -> Callable[[Callable[Concatenate[Brush, Options], None]], Callable[Options, Subject]]:
    """Makes a subject of a drawing that keeps within left, top, right and bottom."""
    left, top, right, bottom = box

    def decorate(draw: Callable[Concatenate[Brush, Options], None]) -> Callable[Options, Subject]:
        @functools.wraps(draw)
        def subject(*args: Options.args, **options: Options.kwargs) -> Subject:
            def paint(zoom: float, season: Season) -> Cutout:
                finest = 320 / max(right - left, bottom - top)
                return brushed((left, top, right, bottom), zoom, lambda brush: draw(brush, *args, **options), finest)

            return Subject(paint, -top)

        return subject

    return decorate

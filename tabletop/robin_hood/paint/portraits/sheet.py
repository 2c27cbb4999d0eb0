"""The pixels of a portrait: masks, the light on rounded forms, and paint laid over or under what is there."""

import functools
import random
from dataclasses import dataclass
from typing import Literal

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tabletop.paint import noise
from tabletop.paint.colour import Colour, Floats, as_picture, mix, ramp, rgb

Material = Literal["cloth", "skin", "hair", "metal"]
CAST_SHADE = rgb((0.52, 0.62, 0.54))
"""How much red, green and blue a full cast shadow takes away."""


@dataclass(frozen=True)
class Mask:
    """Coverage from 0 to 1 of a window whose corner is at a pixel of the sheet."""

    cover: Floats
    left: int
    top: int

    def seen_from(self, other: "Mask") -> Floats:
        """This coverage in the other's window."""
        result = np.zeros_like(other.cover)
        there, here = _overlap(result.shape, self.cover.shape, self.left - other.left, self.top - other.top)
        result[there] = self.cover[here]
        return result

    def holding(self, cover: Floats) -> "Mask":
        return Mask(cover, self.left, self.top)

    def moved(self, right: float, down: float) -> "Mask":
        return Mask(self.cover, self.left + round(right), self.top + round(down))

    def blurred(self, radius: float) -> "Mask":
        soft = as_picture(self.cover * 255).filter(ImageFilter.GaussianBlur(radius))
        return self.holding(levels(soft))


def levels(picture: Image.Image) -> Floats:
    return np.asarray(picture, np.float32) / np.float32(255)


def _overlap(
    large: tuple[int, ...], small: tuple[int, ...], left: int, top: int
) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    """The pixels shared by two windows, as slices of each; the second's corner is at left, top of the first."""
    x, y = max(left, 0), max(top, 0)
    right, bottom = max(x, min(left + small[1], large[1])), max(y, min(top + small[0], large[0]))
    return (slice(y, bottom), slice(x, right)), (slice(y - top, bottom - top), slice(x - left, right - left))


def slope(cover: Floats, radius: float) -> Floats:
    """How far a mound of this outline faces the upper left, from -1 to 1."""
    down, right = np.gradient(noise.blur(cover, radius))
    return np.asarray((right * 0.8 + down * 0.6) * (2 * max(1, int(radius)) + 1), np.float32)


def tones(colour: Colour, material: Material) -> Floats:
    """256 steps from deep cool shade, by the colour itself, to warm light."""
    own = rgb(colour)
    bright = np.minimum(own * (1.3, 1.19, 1.05) + (16, 14, 10), 255)
    match material:
        case "skin":
            steps = [own * (0.56, 0.43, 0.5), own * (0.85, 0.7, 0.68), own, mix(own, "#ffeccc", 0.45), rgb("#fff4e0")]
        case "metal":
            steps = [
                own * (0.22, 0.22, 0.32),
                own * (0.56, 0.55, 0.62),
                own,
                mix(bright, "#fff8e4", 0.4),
                rgb("#fffff8"),
            ]
        case "hair":
            steps = [own * (0.34, 0.27, 0.32), own * (0.68, 0.6, 0.62), own, bright, mix(bright, "#fff0cc", 0.5)]
        case "cloth":
            steps = [own * (0.35, 0.31, 0.42) + 4, own * (0.67, 0.62, 0.7) + 3, own, mix(bright, own, 0.2)]
            steps.append(mix(bright, "#fff2c8", 0.4))
    return ramp(steps, np.linspace(0, 1, 256))


@functools.cache
def _brush_marks() -> Floats:
    chance = random.Random(7)
    marks = Image.new("L", (512, 512), 128)
    pen = ImageDraw.Draw(marks)
    for _ in range(5000):
        x, y, length = chance.uniform(-20, 532), chance.uniform(-30, 512), chance.uniform(8, 30)
        pen.line((x, y, x - length * chance.uniform(0.3, 0.9), y + length), chance.randrange(256), chance.randint(2, 6))
    return np.pad(levels(marks.filter(ImageFilter.GaussianBlur(0.9))) * 2 - 1, (0, 512), "symmetric")


def brush_marks(mask: Mask) -> Floats:
    """Slanting dabs from -1 to 1, in the mask's window."""
    rows, columns = mask.cover.shape
    return _brush_marks()[(np.arange(rows) + mask.top) % 1024][:, (np.arange(columns) + mask.left) % 1024]


@functools.lru_cache(4)
def _wash(rows: int, columns: int) -> Floats:
    """One glaze over everything, warm above and cool below, which ties the separately painted parts together."""
    away = np.add.outer(np.linspace(0, 0.62, rows), np.linspace(0, 0.38, columns))
    light = ramp([(1.02, 0.99, 0.89), (0.97, 0.94, 0.87), (0.94, 0.91, 0.88), (0.82, 0.79, 0.84)], away)
    paper = 1 + noise.grain("paper", 0, 0, columns, rows)[..., None] * rgb((0.018, 0.024, 0.036))
    return np.asarray(light * paper, np.float32)


class Sheet:
    def __init__(self, width: int, height: int) -> None:
        self._colour = np.zeros((height, width, 3), np.float32)  # Premultiplied by the cover.
        self._cover = np.zeros((height, width), np.float32)
        self._shade = np.zeros((height, width), np.float32)  # Kept for what is painted behind later.

    @property
    def covered(self) -> Mask:
        return Mask(self._cover, 0, 0)

    def lay(self, mask: Mask, paint: Floats, behind: bool = False) -> None:
        """Paint is one colour, or one for each pixel of the mask."""
        there, here = _overlap(self._cover.shape, mask.cover.shape, mask.left, mask.top)
        share, paint = mask.cover[here], paint[here] if paint.ndim == 3 else paint
        if behind:
            share = share * (1 - self._cover[there])
            self._colour[there] += paint * (1 - self._shade[there][..., None] * CAST_SHADE) * share[..., None]
            self._cover[there] += share
        else:
            self._colour[there] += (paint - self._colour[there]) * share[..., None]
            self._cover[there] += (1 - self._cover[there]) * share

    def darken(self, mask: Mask, strength: float) -> None:
        there, here = _overlap(self._cover.shape, mask.cover.shape, mask.left, mask.top)
        shade = mask.cover[here] * strength
        self._colour[there] *= 1 - shade[..., None] * CAST_SHADE
        self._shade[there] = np.maximum(self._shade[there], shade)

    def finish(self, scale: float) -> Image.Image:
        """The picture, with cool light along its right edge."""
        colour = self._colour / np.maximum(self._cover, 1e-4)[..., None]
        whole = self.covered
        colour += (colour @ rgb((1, 1, 1)) / 3)[..., None] * 0.075  # Dulls the dyes a little.
        colour *= _wash(*self._cover.shape)
        near, far = max(1, round(2 * scale)), max(2, round(7 * scale))
        padded = Mask(np.pad(self._cover, far, "edge"), -far, -far)
        rim = padded.moved(-near, 0).seen_from(whole) - padded.blurred(1.5 * scale).moved(-far, near).seen_from(whole)
        colour += (rgb("#dcecff") - colour) * (rim.clip(0, 1) * self._cover * 0.33)[..., None]
        # WebP stores opacity without loss, so fewer steps of it make a much smaller file.
        return as_picture(np.dstack([colour, np.round(self._cover * 7) * (255 / 7) + 0.5]))

"""A brush with a frame of its own. It models each form in light from the upper left, however the frame is turned."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from PIL import Image, ImageDraw

from tabletop.paint import noise
from tabletop.paint.colour import Colour, Floats, mix, rgb
from tabletop.paint.shapes import Shape, polygons
from tabletop.robin_hood.paint.portraits.sheet import Mask, Material, Sheet, brush_marks, levels, slope, tones
from tabletop.robin_hood.paint.portraits.strokes import Points, area, stroke

INK = "#2a1614"
FINE = 3
"""Masks are drawn this many times too large, which smooths their edges."""


@dataclass(frozen=True)
class Brush:
    sheet: Sheet
    to_pixels: Callable[[Points], Points] = np.asarray
    scale: float = 1
    clip: Mask | None = None
    underneath: bool = False

    def at(self, x: float, y: float, size: float = 1, turn: float = 0, flip: bool = False) -> "Brush":
        """A frame with its origin at x, y, turned clockwise by degrees."""
        cos, sin = size * math.cos(math.radians(turn)), size * math.sin(math.radians(turn))
        matrix = np.array([[-cos, -sin] if flip else [cos, sin], [-sin, cos]])
        return replace(self.warped(lambda points: points @ matrix + (x, y)), scale=self.scale * size)

    def warped(self, warp: Callable[[Points], Points]) -> "Brush":
        return replace(self, to_pixels=lambda points: self.to_pixels(warp(points)))

    def stretched(self, wide: float, tall: float = 1) -> "Brush":
        return self.warped(lambda points: points * (wide, tall))

    def within(self, mask: Mask) -> "Brush":
        return replace(self, clip=mask)

    @property
    def behind(self) -> "Brush":
        """Paints under everything that is already there."""
        return replace(self, underneath=True)

    def mask(self, shape: Shape | str, margin: float = 0) -> Mask:
        parts = polygons(area(shape) if isinstance(shape, str) else shape)
        rings = [
            (self.to_pixels(shapely.get_coordinates(ring)), 0 if index else 255)
            for part in parts
            for index, ring in enumerate([part.exterior, *part.interiors])
        ]
        return self.drawn(rings, margin)

    def drawn(self, rings: Sequence[tuple[Points, int]], margin: float) -> Mask:
        """Polygons in the sheet's pixels, each filled with its level in turn."""
        every = np.concatenate([ring for ring, _ in rings])
        pad = int(margin * self.scale) + 2
        corner = np.floor(every.min(0)) - pad
        width, height = (np.ceil(every.max(0)) + pad - corner).astype(int).tolist()
        picture = Image.new("L", (width * FINE, height * FINE))
        pen = ImageDraw.Draw(picture)
        for ring, level in rings:
            pen.polygon(((ring - corner) * FINE).ravel().tolist(), level)
        return Mask(levels(picture.reduce(FINE)), int(corner[0]), int(corner[1]))

    def glaze(self, shape: Shape | str, colour: Colour, alpha: float = 1, blur: float = 0) -> None:
        """Flat colour."""
        if alpha <= 0:
            return
        mask = self.mask(shape, blur * 2.5)
        if blur:
            mask = mask.blurred(blur * self.scale)
        self._lay(mask.holding(mask.cover * min(alpha, 1)), rgb(colour))

    def line(self, paths: str, width: float = 2, colour: Colour = INK, alpha: float = 0.85, blur: float = 0) -> None:
        self.glaze(stroke(width, paths), colour, alpha, blur)

    def form(
        self,
        shape: Shape | str,
        colour: Colour,
        material: Material = "cloth",
        *,
        folds: str = "",
        fold_width: float = 11,
        relief: float = 1,
        ink: float = 1,
        shadow: float = 1,
    ) -> "Brush":
        """A rounded, outlined thing that casts a shadow. Returns a brush that paints only on it."""
        mask = self.mask(shape, 12)
        tone = self.roundness(mask) * relief
        if folds:
            grooves = self.mask(stroke(fold_width, folds)).seen_from(mask)
            reach = fold_width * 0.3 * self.scale
            tone -= slope(grooves, reach) * 0.6 + noise.blur(grooves, reach / 2) * 0.3
            tone -= self.mask(stroke(1.7, folds)).seen_from(mask) * 0.42
        return self.model(mask, tone, colour, material, ink, shadow)

    def metal(self, shape: Shape | str, colour: Colour, shadow: float = 0.7) -> "Brush":
        return self.form(shape, colour, "metal", shadow=shadow, ink=0.8)

    def roundness(self, mask: Mask) -> Floats:
        """Light and shade from -1 to 1, as if the outline were stuffed."""
        rim = np.abs(np.diff(mask.cover, axis=0)).sum() + np.abs(np.diff(mask.cover, axis=1)).sum()
        thickness = float(mask.cover.sum() / (rim + 1))
        light = slope(mask.cover, thickness * 0.95) * 0.62 + slope(mask.cover, thickness * 0.25) * 0.14
        return np.asarray(np.where(light > 0, light * 0.8, light * 1.15), np.float32)

    def model(self, mask: Mask, tone: Floats, colour: Colour, material: Material, ink: float, shadow: float) -> "Brush":
        """Lay a mask in the colour's tones, over its shadow and outline."""
        palette = tones(colour, material)
        tone = tone + brush_marks(mask) * (0.045 if material in ("skin", "metal") else 0.1)
        # The ripple gathers tones into patches, as a loaded brush does, and into reflections on metal.
        rippled = tone * 1.35 + np.sin(tone * 11) * 0.16 if material == "metal" else tone + np.sin(tone * 15) * 0.04
        paint = palette[(rippled * 127 + 128).clip(0, 255).astype(np.uint8)]
        if shadow and not self.underneath:
            fall = min(shadow, 1.0) * self.scale
            cast = mask.blurred(3.6 * fall).moved(3.5 * fall, 8 * shadow * self.scale)
            self.sheet.darken(self._clipped(cast), 0.55)
        cover = mask
        if ink:
            spread = mask.blurred(1.4 * ink * self.scale).cover
            # The line swells on the side away from the light, and wavers like a pen's.
            spread = np.maximum(spread, np.roll(spread, (1, 1), (0, 1)) * 0.6) * (5.5 + 1.5 * brush_marks(mask))
            cover = mask.holding(np.maximum((spread - 0.35).clip(0, 1), mask.cover))
            line = mix(palette[0], INK, 0.6)
            paint = line + (paint - line) * (mask.cover / np.maximum(cover.cover, 1e-3))[..., None]
        shown = mask.holding(mask.cover * (1 - self.sheet.covered.seen_from(mask))) if self.underneath else mask
        self._lay(cover, paint)
        return replace(self, clip=self._clipped(shown), underneath=False)

    def _clipped(self, mask: Mask) -> Mask:
        return mask if self.clip is None else mask.holding(mask.cover * self.clip.seen_from(mask))

    def _lay(self, mask: Mask, paint: Floats) -> None:
        self.sheet.lay(self._clipped(mask), paint, self.underneath)

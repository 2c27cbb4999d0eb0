"""The picture being composed: it lights each subject for the hour, and hazes, shadows and mirrors it."""

import random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, Floats, as_picture, mix, rgb
from tabletop.paint.noise import blur, chance_for, grain, noise, smoothstep
from tabletop.scythe.paint.encounters.hours import Hour
from tabletop.scythe.paint.encounters.sketch import Sketch, Subject

WIDTH, HEIGHT = 720, 320
SCALE = 2


def shifted(field: Floats, right: int, down: int) -> Floats:
    """The field's value that far from each pixel; comparing the two gives the slope towards the light."""
    rows, columns = (
        np.clip(np.arange(side) + by, 0, side - 1) for side, by in zip(field.shape, (down, right), strict=True)
    )
    return np.asarray(field[np.ix_(rows, columns)], np.float32)


class Painting(Canvas):
    def __init__(self, hour: Hour, horizon: int, sun: tuple[float, float]) -> None:
        super().__init__((0, 0, WIDTH, HEIGHT), SCALE, opaque=True)
        self.hour, self.horizon, self.sun = hour, horizon, sun
        self.x = np.arange(WIDTH * SCALE, dtype=np.float32)[None, :] / SCALE
        self.y = np.arange(HEIGHT * SCALE, dtype=np.float32)[:, None] / SCALE

    def chance(self, *thing: object) -> random.Random:
        """A stream for one thing alone, so that moving it repaints nothing else."""
        return chance_for(self.horizon, self.sun, thing)

    def noise(self, wide: float, tall: float, *thing: object, octaves: int = 5) -> Floats:
        return noise(*self.size, wide * SCALE, octaves, self.chance(*thing).getrandbits(32), tall * SCALE)

    def pixels(self) -> Floats:
        return np.asarray(self.image, np.float32)

    def wash(self, colour: Colour, cover: Floats) -> None:
        """Lay a colour, or a whole sheet of colours, as thickly as `cover` says."""
        share = cover.clip(0, 1)[..., None]
        self.image.paste(as_picture(self.pixels() * (1 - share) + rgb(colour) * share))

    def near(self, x: float, y: float, wide: float, tall: float) -> Floats:
        """1 at the point, fading to nothing a little beyond `wide` and `tall`."""
        return np.asarray(np.exp(-(((self.x - x) / wide) ** 2)) * np.exp(-(((self.y - y) / tall) ** 2)), np.float32)

    def shine(self, colour: Colour, strength: NDArray[np.floating]) -> None:
        """Light that brightens what it falls on and the air before it."""
        below, light = self.pixels(), rgb(colour) / 255 * strength[..., None]
        self.image.paste(as_picture(below + light * (below * 1.3 + 52) * (1 - below / 285)))

    def glow(self, x: float, y: float, radius: float, strength: float = 1, colour: Colour = "#ff9838") -> None:
        self.shine(colour, (self.near(x, y, radius, radius * 0.7) + self.near(x, y, 12, 12) * 0.5) * strength)

    def tone(self, colour: Colour, haze: float = 0) -> Floats:
        return mix(rgb(colour) * rgb(self.hour.light) / 255, self.hour.haze, haze)

    def put(
        self, subject: Subject, x: float, y: float, tall: float, haze: float = 0, *,
        flip: bool = False, turn: float = 0, wet: bool = False, aloft: bool = False,
    ) -> None:  # fmt: skip
        """Stand a subject on x, y. It is mirrored if `wet`, and casts a shadow unless that or `aloft`."""
        sketch = Sketch(tall / 100 * SCALE, self.chance(x, y))
        subject(sketch)
        sprite = sketch.finish(1)
        middle, foot = sprite.width // 2, round(-sketch.box[1] * sketch.scale)
        if flip:
            sprite = ImageOps.mirror(sprite)
        if turn:
            sprite = sprite.rotate(-turn, Image.Resampling.BICUBIC, center=(middle, foot))
        left, top, right, bottom = sprite.getbbox() or (0, 0, 1, 1)
        sprite = self._lit(sprite.crop((left, top, right, bottom if aloft else min(bottom, foot + 1))), haze)
        corner = x + (left - middle) / SCALE, y + (top - foot) / SCALE
        if wet:
            self.paste(_rippled(sprite), corner[0], y)
        elif not aloft:
            self._cast_shadow(sprite, corner[0], y, haze)
        self.paste(sprite, *corner)

    def _lit(self, sprite: Image.Image, haze: float) -> Image.Image:
        layers = np.asarray(sprite, np.float32)
        paint, cover = layers[..., :3], layers[..., 3:] / 255
        flame = ((paint[..., :1] > 247) & (paint[..., 2:] < 150)).astype(np.float32)
        height = np.linspace(1, 0, sprite.height, dtype=np.float32)[:, None, None]
        behind = np.pad(cover, ((2, 0), (3, 0), (0, 0)))[:-2, :-3]
        colours = paint * rgb(self.hour.light) / 255 * (0.8 + 0.26 * height)
        # Patches of warm and cool keep broad surfaces from looking flat.
        colours *= 1 + noise(*sprite.size, 46, 5, sprite.width)[..., None] * rgb((0.075, 0.055, 0.035))
        colours += (rgb(self.hour.sun) - colours) * (cover - behind).clip(0, 1) * 0.36
        colours += (rgb(self.hour.haze) - colours) * (haze * (1.25 - 0.35 * height)).clip(0, 1)
        return as_picture(np.concatenate([colours + (paint - colours) * flame, cover * 255], -1))

    def _cast_shadow(self, sprite: Image.Image, left: float, y: float, haze: float) -> None:
        depth = max(2, sprite.height // 7)
        flat = ImageOps.flip(sprite.getchannel("A")).resize((sprite.width, depth))
        size = sprite.width + depth * 4 + 16, depth + 16
        flat = flat.transform(size, Image.Transform.AFFINE, (1, -3.5, 20, 0, 1, -8))
        shadow = Image.new("RGBA", size, "#141c30")
        shadow.putalpha(flat.filter(ImageFilter.GaussianBlur(2)).point(lambda value: int(value * 0.5 * (1 - haze))))
        self.paste(shadow, left - 4, y - 5)

    def varnish(self) -> Image.Image:
        """The finished picture: brushed, with bloom round the lights and the corners darkened."""
        rows = (self.y * SCALE + self.noise(5, 4, "down", octaves=2) * 0.4).round().clip(0, self.size[1] - 1)
        columns = (self.x * SCALE + self.noise(6, 3, "across", octaves=2) * 0.5).round().clip(0, self.size[0] - 1)
        paint = self.pixels()[rows.astype(int), columns.astype(int)]
        paint = paint * 0.48 + _dabbed(paint) * 0.44 + paint.mean(-1, keepdims=True) * rgb((0.09, 0.082, 0.068))
        bloom = as_picture((paint - (150 if self.hour.dark else 205)) * 2).filter(ImageFilter.GaussianBlur(14))
        paint += np.asarray(bloom, np.float32) * (1 - paint / 270) * 0.8
        tooth = self.noise(16, 2.5, "bristles", octaves=3) * 0.011 + grain("paper", 0, 0, *self.size) * 0.016
        corners = smoothstep(0.85, 0.15, self.near(WIDTH * 0.48, HEIGHT * 0.46, 370, 215))
        paint *= (1 + tooth)[..., None] * (1 - corners[..., None] * rgb((0.3, 0.3, 0.26)))
        return as_picture(paint).resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)


def _rippled(sprite: Image.Image) -> Image.Image:
    layers = np.array(ImageOps.flip(sprite), np.float32)
    for row in range(len(layers)):
        layers[row] = np.roll(layers[row], round(2.5 * np.sin(row * 0.7) + 1.5 * np.sin(row * 0.23)), 0)
        layers[row] *= (0.7, 0.74, 0.8, 0.65 * (1 - row / len(layers)))
    return as_picture(layers)


def _dabbed(paint: Floats) -> Floats:
    """Each pixel takes the colour of its calmest neighbouring patch (Kuwahara), which reads as dabs of oil."""
    mean = np.asarray(as_picture(paint).filter(ImageFilter.BoxBlur(2)), np.float32)
    calm = 1 / (1 + blur(np.abs(paint - mean).sum(-1), 1)) ** 4
    weighted = np.pad(np.dstack([mean * calm[..., None], calm]), ((2, 2), (2, 2), (0, 0)), "edge")
    total = weighted[4:, 4:] + weighted[4:, :-4] + weighted[:-4, 4:] + weighted[:-4, :-4]
    return np.asarray(total[..., :3] / total[..., 3:], np.float32)

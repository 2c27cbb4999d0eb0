"""A scene in the making. Things are laid from back to front, each in the light and haze of where it stands."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from tabletop.core.folders import ART
from tabletop.paint import noise
from tabletop.paint.colour import Colour, Floats, as_picture, ramp, rgb
from tabletop.paint.shapes import Point, Shape, ellipse
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.sheet import Mask, levels
from tabletop.robin_hood.paint.scenes.kit.hours import Hour, Light
from tabletop.robin_hood.paint.scenes.kit.subject import INK, Cutout, Layer, Subject
from tabletop.robin_hood.rules.schema.board_look import Season

SIZE = WIDTH, HEIGHT = 1120, 840
FONT = ART / "fonts" / "Vollkorn-SemiBold.ttf"
FOCAL_LENGTH = 1100
COLUMNS = np.arange(WIDTH, dtype=np.float32)[None, :]
ROWS = np.arange(HEIGHT, dtype=np.float32)[:, None]
SHADE = rgb((0.86, 0.74, 0.52))
"""How much red, green and blue full shade takes away."""
FRAME = Mask(np.zeros((HEIGHT, WIDTH), np.float32), 0, 0)
_PLAIN = Brush(Layer(1, 1))


@dataclass(frozen=True)
class Lamp:
    x: float
    y: float
    foot: float
    """The row of the ground beneath it."""
    reach: float
    light: Light = (1.0, 0.62, 0.18)


@dataclass(frozen=True)
class Placed:
    x: float
    y: float
    zoom: float
    left: bool

    def at(self, x: float, y: float) -> Point:
        """Where a point of the subject is in the painting."""
        return self.x + x * self.zoom * (-1 if self.left else 1), self.y + y * self.zoom


def graded(colours: Sequence[Colour], along: Floats) -> Floats:
    """As `ramp`, by a table, which is far quicker for a whole painting."""
    return np.asarray(ramp(colours, np.linspace(0, 1, 256)).take((along.clip(0, 1) * 255).astype(np.uint8), 0))


def mask_of(shape: Shape | str, blur: float = 0) -> Mask:
    mask = _PLAIN.mask(shape, blur * 2.5)
    return mask.blurred(blur) if blur else mask


def cover_of(shape: Shape | str, blur: float = 0) -> Floats:
    """From 0 outside the shape to 1 inside, for the whole painting."""
    return mask_of(shape, blur).seen_from(FRAME)


class Painting:
    def __init__(
        self,
        season: Season,
        hour: Hour,
        horizon: float = 440,
        eye: float = 125,
        *,
        sun: Point | None = None,
        sight: float = 170,
        lamps: Sequence[Lamp] = (),
    ) -> None:
        """`eye` is the viewer's height in centimetres, and `sight` how many metres of haze hide most of a thing."""
        self.season, self.hour, self.horizon, self.eye = season, hour, horizon, eye
        self.sun, self.sight, self.lamps = sun or hour.sun, sight, lamps
        self.pixels = np.zeros((HEIGHT, WIDTH, 3), np.float32)
        sunward = np.exp(-(((COLUMNS - self.sun[0]) / 300) ** 2))[..., None] * (0.12 if hour.is_dark else 0.45)
        self.haze: Floats = rgb(hour.haze) + (rgb(hour.glow) - rgb(hour.haze)) * sunward
        """Its colour in each column."""
        self.ground_light: Floats = np.ones_like(self.pixels)
        self.turf: Floats = np.zeros_like(self.pixels)
        """The ground's colour before anything stood on it."""
        self.grassy: Floats = np.zeros((HEIGHT, WIDTH), np.float32)

    def chance(self, *subject: object) -> random.Random:
        return noise.chance_for(self.season, self.horizon, self.sun, *subject)

    def clouds(self, size: float, tall: float, octaves: int = 4) -> Floats:
        """Noise over the whole painting."""
        seed = self.chance(size, tall).getrandbits(32)
        small = noise.noise(WIDTH // 2, HEIGHT // 2, size / 2, octaves, seed, tall / 2)
        return np.asarray(Image.fromarray(small).resize(SIZE, Image.Resampling.BILINEAR))

    def zoom(self, y: float) -> float:
        """Pixels to a centimetre for what stands on this row."""
        return max(y - self.horizon, 3) / self.eye

    def far(self, y: float) -> float:
        """How much of a thing on this row the haze hides."""
        metres = FOCAL_LENGTH / self.zoom(y) / 100
        return 0.78 * (1 - math.exp(-max(0, metres - 6) / self.sight * 1.6))

    def cover(self, share: Floats, colour: Floats) -> None:
        """Paint over the whole painting, by a share for each pixel."""
        rows = np.flatnonzero(share.max(1) > 0.004)
        if len(rows):
            band = slice(rows[0], rows[-1] + 1)
            paint = np.broadcast_to(colour, self.pixels.shape)[band]
            self.pixels[band] += (paint - self.pixels[band]) * share[band, :, None]

    def wash(self, shape: Shape | str, colour: Colour, alpha: float = 1, blur: float = 0) -> None:
        """Flat colour that takes no light."""
        mask = mask_of(shape, blur)
        there, here = _window(mask.left, mask.top, mask.cover.shape)
        self.pixels[there] += (rgb(colour) - self.pixels[there]) * mask.cover[here][..., None] * alpha

    def write(self, word: str, x: float, y: float, size: int, colour: Colour) -> None:
        """Only for figures, since a painting cannot be translated."""
        letters = Image.new("L", SIZE)
        ImageDraw.Draw(letters).text((x, y), word, 235, ImageFont.truetype(FONT, size), "mm")
        self.cover(levels(letters), rgb(colour))

    def darken(self, mask: Mask, strength: float) -> None:
        there, here = _window(mask.left, mask.top, mask.cover.shape)
        self.pixels[there] *= 1 - mask.cover[here][..., None] * SHADE * strength

    def glow(self, x: float, y: float, reach: float, colour: Colour, strength: float = 0.6) -> None:
        side = int(reach * 5)
        there, _here = _window(int(x - side / 2), int(y - side / 2), (side, side))
        away = ((COLUMNS[:, there[1]] - x) ** 2 + (ROWS[there[0]] - y) ** 2) / reach**2
        share = (np.exp(-away) * 0.6 + np.exp(-away * 6) * 0.4)[..., None] * strength
        self.pixels[there] += (255 - self.pixels[there]).clip(0) * share * rgb(colour) / 255

    def put(
        self,
        subject: Subject,
        x: float,
        y: float,
        size: float = 1,
        *,
        tall: float = 0,
        left: bool = False,
        on: float = 0,
        far: float | None = None,
        shade: float = 0,
        light: Light | None = None,
        mirrored: float = 0,
    ) -> Placed:
        """Stand a subject at x, y, in perspective unless it is to be `tall` pixels high.

        One that is off the ground is `on` the row of the ground beneath it. `mirrored` is the strength of its
        reflection in water or ice.
        """
        zoom = tall / subject.height if tall else self.zoom(on or y) * size
        cutout = subject.paint(zoom, self.season)
        cutout = cutout.mirrored() if left else cutout
        if mirrored:
            self._reflect(cutout, x, y, mirrored)
        elif not on:
            self._cast_shadow(cutout, x, y)
        self.lay(cutout, x, y, on or y, far, shade, light)
        if not on and not mirrored and zoom > 0.5:
            self.tufts(self._soles(cutout, x, y), 0.65, 0.72)
        return Placed(x, y, zoom, left)

    @contextmanager
    def sketch(self, on: float, far: float | None = None, light: Light | None = None) -> Iterator[Brush]:
        """A brush in the painting's pixels, for what only one scene has."""
        layer = Layer(*SIZE)
        yield Brush(layer, scale=INK)
        self.lay(Cutout(layer.picture(), (0, 0)).trimmed(), 0, 0, on, far, 0, light)

    def lay(
        self,
        cutout: Cutout,
        x: float,
        y: float,
        on: float,
        far: float | None = None,
        shade: float = 0,
        light: Light | None = None,
    ) -> None:
        left, top = round(x - cutout.foot[0]), round(y - cutout.foot[1])
        there, here = _window(left, top, cutout.picture.size[::-1])
        paint = np.asarray(cutout.picture)[here].astype(np.float32)
        if min(paint.shape[:2]) < 3:
            return
        colour, alpha = paint[..., :3], paint[..., 3] / np.float32(255)
        colour = colour * rgb(light) if light else self._lit(colour, alpha, there, on, shade)
        colour += (self.haze[:, there[1]] - colour) * (self.far(on) if far is None else far)
        self.pixels[there] += (colour - self.pixels[there]) * alpha[..., None]
        if cutout.windows and self.hour.is_dark:
            panes = levels(cutout.windows)[here]
            self.pixels[there] += (rgb("#ffd878") - self.pixels[there]) * panes[..., None]
            halo = noise.blur(panes, 3 + self.zoom(on) * 12)[..., None]
            self.pixels[there] += halo * rgb((170, 100, 20))

    def tufts(self, roots: Sequence[Point], length: float = 1, light: float = 1) -> None:
        """A blade of grass at each root that is on turf, in the turf's own colour."""
        if not roots or self.season == "winter":
            return
        left, top = (int(min(root[axis] for root in roots)) - 60 for axis in (0, 1))
        right, bottom = (int(max(root[axis] for root in roots)) + 30 for axis in (0, 1))
        chance, strokes = self.chance(len(roots)), Image.new("RGBA", ((right - left) * 2, (bottom - top) * 2))
        pen = ImageDraw.Draw(strokes)
        for x, y in sorted(roots, key=lambda root: root[1]):
            row, column = min(max(int(y), 0), HEIGHT - 1), min(max(int(x), 0), WIDTH - 1)
            if self.grassy[row, column] < 0.5:
                continue
            zoom, tone = min(self.zoom(y), 3.4), chance.uniform(-1, 1)
            tall, half = zoom * chance.uniform(9, 22) * length, zoom * 0.85 + 0.5
            red, green, blue = self.turf[row, column].tolist()
            colour = int(red * (1 + tone * 0.22)), int(green * (1 + tone * 0.16)), int(blue * (1 + tone * 0.08)), 255
            x, y, lean = (x - left) * 2, (y - top) * 2, chance.uniform(-0.45, 0.6) * tall
            bend = x + lean * 0.3, y - tall * 0.6
            pen.polygon((x - half, y, bend[0] - half, bend[1], x + lean, y - tall, *bend, x + half, y), colour)
        self.lay(Cutout(strokes.reduce(2), (0, 0)), left, top, HEIGHT, 0, 0, (light, light, light))

    def finish(self) -> Image.Image:
        """With a bloom round the lights, darker corners and the tooth of the paper."""
        small = as_picture((self.pixels[::4, ::4] - 150) * 2).filter(ImageFilter.GaussianBlur(5))
        bloom = levels(small.resize(SIZE, Image.Resampling.BILINEAR))
        pixels = self.pixels + (255 - self.pixels).clip(0) * bloom * 0.22
        away = ((COLUMNS - WIDTH / 2) / 700) ** 2 + ((ROWS - HEIGHT * 0.48) / 560) ** 2
        pixels *= 1 - (away**1.6)[..., None] * SHADE * 0.3
        pixels *= 1 + noise.grain("paper", 0, 0, *SIZE)[..., None] * rgb((0.01, 0.013, 0.02))
        return as_picture(pixels).filter(ImageFilter.GaussianBlur(0.35))

    def _lit(self, colour: Floats, alpha: Floats, there: tuple[slice, slice], on: float, shade: float) -> Floats:
        columns, rows = COLUMNS[:, there[1]], ROWS[there[0]]
        x, y = float(columns.mean()), float(rows.mean())
        light = np.broadcast_to(rgb(self.hour.ambient) * (1 - SHADE * shade), colour.shape)
        source, key = self.sun, rgb(self.hour.key) * (1 - shade * 0.7)
        for lamp in self.lamps:
            nearer = math.log(self.zoom(on) / self.zoom(lamp.foot))
            depth = math.exp(-((nearer / (0.55 if nearer > 0 else 0.8)) ** 2))
            away = ((columns - lamp.x) ** 2 + (rows - lamp.y) ** 2) / lamp.reach**2
            light = light + np.asarray(depth * 0.9 / (1 + away * 0.75) ** 1.4)[..., None] * rgb(lamp.light)
            strength = depth**0.3 / (1 + (math.hypot(x - lamp.x, y - lamp.y) / lamp.reach) ** 2) * 0.8
            if strength * lamp.light[0] > key.max() * 0.7:
                source, key = (lamp.x, lamp.y), rgb(lamp.light) * strength
        angle = math.atan2(source[1] - y, source[0] - x)

        def facing(reach: int) -> Floats:
            down, right = np.gradient(noise.blur(alpha, reach))
            return np.asarray(right * math.cos(angle) + down * math.sin(angle))[..., None] * -(2 * reach + 1)

        broad = facing(int(min(16, max(2, min(alpha.shape) * 0.06))))
        rim = facing(1).clip(0) * min(1, self.zoom(on) * 0.5 + 0.2)
        light = light * (1 + broad.clip(None, 0) * SHADE * 0.42) + key * (broad.clip(0) * 1.1 + rim * 0.8)
        return np.asarray(colour * light + key * rim * 110, np.float32)

    def _cast_shadow(self, cutout: Cutout, x: float, y: float) -> None:
        """Away from the sun, or after dark from a lamp that is near."""
        source, strength = self.sun[0], self.hour.shadows * 1.15
        drop = 0.13 + 0.14 * min(1, max(0, self.sun[1] / self.horizon))
        for lamp in self.lamps if self.hour.is_dark else ():
            if math.hypot(x - lamp.x, (y - lamp.foot) * 2) < lamp.reach * 1.3:
                source, strength, drop = lamp.x, 0.45, 0.16 if y > lamp.foot else 0.05
        slant, (foot_x, foot_y) = min(0.95, max(-0.95, (x - source) / 420)), cutout.foot
        alpha = cutout.picture.getchannel("A")
        drop *= min(1, 0.35 + (y - self.horizon) / max(foot_y, 1))
        margin = int(foot_y * abs(slant)) + 12
        size = alpha.width + 2 * margin, int(foot_y * drop) + 24
        # A shadow's row is `drop` of the height that casts it, and begins 12 rows down the sheet.
        matrix = 1, -slant / drop, -margin + 12 * slant / drop, 0, -1 / drop, foot_y + 9 / drop
        shadow = Mask(levels(alpha.transform(size, Image.Transform.AFFINE, matrix)), round(x - foot_x) - margin, 0)
        fading = np.linspace(1.1, 0.5, size[1], dtype=np.float32)[:, None]
        shadow = shadow.blurred(1 + self.zoom(y) * 0.8).moved(0, y - 12)
        self.darken(shadow.holding(shadow.cover * fading), strength)
        if soles := [sole for sole, _ in self._soles(cutout, x, y)]:
            half, deep = (max(soles) - min(soles)) / 2 + 4, 1.5 + min(self.zoom(y), 3) * 3.6
            self.darken(mask_of(ellipse(min(soles) + half - 4, y - deep * 0.4, half * 1.1, deep), deep * 0.6), 0.5)

    def _soles(self, cutout: Cutout, x: float, y: float) -> list[Point]:
        """Points along where it touches the ground."""
        row = int(cutout.foot[1])
        lowest = np.asarray(cutout.picture.getchannel("A"))[max(0, row - 3 - row // 30) : row + 1]
        columns = np.flatnonzero(lowest.max(0, initial=0) > 128)[::3].tolist()
        return [(x - cutout.foot[0] + column, y + 2 + column * 7 % 5) for column in columns]

    def _reflect(self, cutout: Cutout, x: float, y: float, strength: float) -> None:
        above = np.array(cutout.picture)[: int(cutout.foot[1])][::-1]
        for row in range(len(above)):
            above[row] = np.roll(above[row], round(math.sin(row * 0.55) * 2 + math.sin(row * 0.21) * 2), 0)
        above[..., 3] = above[..., 3] * np.linspace(strength, 0, len(above))[:, None]
        self.lay(Cutout(Image.fromarray(above), (cutout.foot[0], 0)), x, y, y, shade=0.3)


def _window(left: int, top: int, shape: Sequence[int]) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    """What a picture with its corner at left, top shares with the painting, as slices of each."""
    x, y = min(max(left, 0), WIDTH), min(max(top, 0), HEIGHT)
    right, bottom = max(x, min(left + shape[1], WIDTH)), max(y, min(top + shape[0], HEIGHT))
    return (slice(y, bottom), slice(x, right)), (slice(y - top, bottom - top), slice(x - left, right - left))

"""A framed picture in the chronicle. A thread decodes it, and only the size that is shown is kept."""

from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import KW_ONLY, dataclass

import pygame
from PIL import Image, ImageDraw, ImageFilter, ImageOps
from pygame import Surface

from tabletop.core.folders import ART
from tabletop.ui import pictures
from tabletop.ui.brush import Brush
from tabletop.ui.pictures import Size
from tabletop.ui.theme import Palette, lit, mix
from tabletop.ui.widgets.widget import Widget

_FRAMER = ThreadPoolExecutor(1, "chronicle")
_SHAPE = 4 / 3


@dataclass
class _Work:
    wanted: Hashable = None
    framing: Future[Surface] | None = None
    ready: Surface | None = None


@dataclass(eq=False, repr=False)
class Illustration(Widget):
    """It is `height` units tall if there is room, and is cropped to fill whatever it is given."""

    files: tuple[str, ...]
    """Under `art/`. Several share the frame, side by side."""
    height: float
    _: KW_ONLY
    least: float | None = None
    """How low it may be pressed."""
    is_veiled: bool = False

    overhang = 0

    def measure(self, width: int) -> Size:
        wide = min(width, self.theme.px(self.height * _SHAPE))
        return wide, round(wide / _SHAPE)

    def least_height(self, width: int) -> int:
        return min(self.size(width)[1], self.theme.px(self.least or self.height))

    def look(self) -> Hashable:
        return Illustration, self.theme, self.files, self.is_veiled

    def tick(self, seconds: float) -> bool:
        work, wanted = self.remembered(_Work), (self.files, self.rect.size, self.theme.palette, self.is_veiled)
        if work.wanted != wanted and self.rect:
            if work.framing:
                work.framing.cancel()
            work.wanted, work.framing = wanted, _FRAMER.submit(_framed, *wanted)
        if work.framing and work.framing.done():
            work.ready, work.framing = work.framing.result(), None
            self.repaint()
        return work.framing is not None

    def paint(self, brush: Brush) -> None:
        # The picture before stays for the few frames that the next takes, so that nothing flashes.
        picture, palette = self.remembered(_Work).ready, self.theme.palette
        if picture and picture.size == self.rect.size:
            brush.surface.blit(picture, self.rect)
        else:
            pygame.draw.rect(brush.surface, mix(palette.paper, palette.metal, 0.4), self.rect)


def _framed(files: tuple[str, ...], size: Size, palette: Palette, is_veiled: bool) -> Surface:
    width, height = size
    picture, rim = Image.new("RGB", size, palette.paper), max(3, round(height**0.5 * 0.44))
    rims = [palette.ink, palette.metal, lit(palette.metal, 0.55), lit(palette.metal, -0.35), palette.ink]
    if is_veiled:
        rims = [mix(colour, palette.paper, 0.6) for colour in rims]
    for index, file in enumerate(files):
        left, right = width * index // len(files), width * (index + 1) // len(files)
        part = _decoded(file, (max(1, right - left), height), palette)
        picture.paste(_in_mist(part, palette) if is_veiled else part, (left, 0))
    draw = ImageDraw.Draw(picture)
    for index in range(len(files) or 1):
        left, right = width * index // (len(files) or 1), width * (index + 1) // (len(files) or 1)
        for inset in range(min(rim, (right - left) // 2, height // 2)):
            colour = rims[round(inset * (len(rims) - 1) / (rim - 1))]
            draw.rectangle((left + inset, inset, right - 1 - inset, height - 1 - inset), outline=colour)
    return pygame.image.frombuffer(picture.tobytes(), size, "RGB").convert(pictures.opaque((1, 1)))


def _decoded(file: str, size: Size, palette: Palette) -> Image.Image:
    try:
        with Image.open(ART / file) as picture:
            picture.draft("RGB", size)  # a JPEG can be decoded at a fraction of its size
            return ImageOps.fit(picture.convert("RGB"), size, Image.Resampling.BICUBIC)
    except OSError:
        return Image.new("RGB", size, mix(palette.paper, palette.metal, 0.4))


def _in_mist(picture: Image.Image, palette: Palette) -> Image.Image:
    blurred = picture.filter(ImageFilter.GaussianBlur(picture.height / 90))
    return Image.blend(blurred, Image.new("RGB", picture.size, palette.paper), 0.55)

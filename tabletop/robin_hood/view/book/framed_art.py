"""A page's picture in its frame. It is put together in a thread, at the size in which it is shown."""

import functools
from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import pygame
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps
from pygame import Rect, Surface

from tabletop.core.folders import ART
from tabletop.robin_hood.rules.loading import picture_files
from tabletop.robin_hood.view.book.page_art import SCENE_SHAPE, PageArt
from tabletop.ui import pictures
from tabletop.ui.brush import TOP, Brush, anchored
from tabletop.ui.pictures import Size
from tabletop.ui.theme import Theme
from tabletop.ui.widgets.widget import Widget

LIGHT = {"day": "#ffffff", "dusk": "#ffe2cc", "night": "#ccd4f4"}
EVENING_SKY = "#f0b49c"
_RIMS = (("#33230f", 0), ("#c9a24e", 0.004), ("#f0d890", 0.011), ("#8a6428", 0.016), ("#33230f", 0.022))
"""From the outside in, each with where it begins as a share of the frame's height."""
_INSIDE = 0.026
FRAMER = ThreadPoolExecutor(1, "page art")


@dataclass(eq=False, repr=False)
class FramedArt(Widget):
    art: PageArt
    height: float

    overhang = 0

    @property
    def width(self) -> float:
        return self.height * min(self.art.shape, SCENE_SHAPE)

    def start(self, theme: Theme) -> Future[Surface]:
        return _being_framed(self.art, self._size(theme))

    def measure(self, width: int) -> Size:
        return self._size(self.theme)

    def look(self) -> Hashable:
        return FramedArt, self.theme, self.art, self.height

    def paint(self, brush: Brush) -> None:
        picture = self.start(self.theme).result()
        with brush.clipped(self.rect):
            brush.surface.blit(picture, anchored(picture.size, self.rect, TOP))

    def _size(self, theme: Theme) -> Size:
        return theme.px(self.width), theme.px(self.width / self.art.shape)


@functools.lru_cache(5)  # a victory's scene and its four portraits
def _being_framed(art: PageArt, size: Size) -> Future[Surface]:
    return FRAMER.submit(_framed, art, size)


def _framed(art: PageArt, size: Size) -> Surface:
    if art.kind == "scene":
        return _in_a_square_frame(art.subject, size)
    frame = Image.new("RGB", size, _RIMS[0][0])
    for colour, inset in _RIMS[1:]:
        frame.paste(colour, mask=_arch(size, inset))
    frame.paste(_staged(art, size), mask=_arch(size, _INSIDE))
    frame.putalpha(_arch(size, 0))
    return pygame.image.frombuffer(frame.tobytes(), size, "RGBA").convert(pictures.clear((1, 1)))


def _in_a_square_frame(source: str | bytes, size: Size) -> Surface:
    """Without masks, since a table's first frame waits for it."""
    if isinstance(source, str):
        whole = pygame.image.load(ART / source)
    else:
        own = opened(source).convert("RGB")
        whole = pygame.image.frombytes(own.tobytes(), own.size, "RGB")
    picture = pictures.middle_of(whole.convert(pictures.opaque((1, 1))), size)
    ends = [*(inset for _colour, inset in _RIMS[1:]), _INSIDE]
    for (colour, _inset), end in reversed(list(zip(_RIMS, ends, strict=True))):
        pygame.draw.rect(picture, colour, picture.get_rect(), max(1, round(0.7 * end * size[1])))
    return picture


def _staged(art: PageArt, size: Size) -> Image.Image:
    """The subject in front of its surroundings."""
    width, height = size
    stage = ImageOps.fit(opened(art.backdrop), size, Image.Resampling.BICUBIC)
    if art.hour == "dusk":
        stage = ImageChops.multiply(stage, Image.new("RGBA", size, EVENING_SKY))
    subject = opened(art.subject)
    if art.kind == "portrait":
        subject = ImageOps.contain(subject, size, Image.Resampling.LANCZOS)
        place = Rect((0, 0), subject.size).move_to(midbottom=(width // 2, height))
    else:
        room = round(width * 0.76), round(height * 0.6)
        subject = picture_files.fitted(subject.crop(subject.getbbox()), room)
        place = Rect((0, 0), subject.size).move_to(center=(width // 2, height * 0.56))
        if art.kind == "place":
            place.bottom = round(height * 0.87)
            _smudge(stage, Rect(0, 0, place.width, height * 0.06).move_to(center=place.midbottom), "#101820", 120)
        else:
            _smudge(stage, Rect(0, 0, width * 0.75, width * 0.75).move_to(center=place.center), "#fff4d0", 215)
    light = Image.new("RGBA", subject.size, LIGHT[art.hour])
    stage.alpha_composite(ImageChops.multiply(subject, light), place.topleft)
    return stage


def _smudge(stage: Image.Image, oval: Rect, colour: str, strength: int) -> None:
    mask = Image.new("L", stage.size)
    ImageDraw.Draw(mask).ellipse((oval.topleft, oval.bottomright), strength)
    stage.paste(colour, mask=mask.filter(ImageFilter.GaussianBlur(oval.height / 6)))


def _arch(size: Size, inset: float) -> Image.Image:
    """Drawn large and reduced, for a smooth edge."""
    width, height = 2 * size[0], 2 * size[1]
    margin = inset * height
    mask, box = Image.new("L", (width, height)), (margin, margin, width - 1 - margin, height - 1 - margin)
    radius = width * 0.46 - margin
    ImageDraw.Draw(mask).rounded_rectangle(box, radius, 255, corners=(True, True, False, False))
    return mask.reduce(2)


def opened(source: str | bytes) -> Image.Image:
    if isinstance(source, bytes):
        return picture_files.from_a_save(source)
    with Image.open(ART / source) as picture:
        return picture.convert("RGBA")

"""Loading, scaling and tinting pictures. A surface once shown is cached by identity: never draw on it again."""

import io
import math
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import wraps
from pathlib import Path
from typing import ParamSpec
from weakref import WeakValueDictionary

import pygame
from pygame import Rect, Surface

from tabletop.core.folders import ART
from tabletop.core.level_parts import own_art
from tabletop.ui.theme import Colour

Size = tuple[int, int]
Source = Surface | Path | str
"""A surface, a file, or the name of a file under art/ or of a picture in `own_art`."""
P = ParamSpec("P")
_megapixel = 1e6


def fit_caches_to(unit: float) -> None:
    """Pictures are larger in a larger window, and the caches must still hold all that is on show."""
    global _megapixel
    _megapixel = 1e6 * max(1, unit) ** 2


def kept(megapixels: float) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """Like `lru_cache`, but bounded by pixels, since one picture can outweigh a thousand others."""

    def decorate(make: Callable[P, Surface]) -> Callable[P, Surface]:
        cache: OrderedDict[Hashable, tuple[Surface, list[Surface]]] = OrderedDict()
        uses: Counter[Surface] = Counter()
        total = 0

        @wraps(make)
        def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
            nonlocal total
            key = (*args, *kwargs.items())
            if key in cache:
                cache.move_to_end(key)
                return cache[key][0]
            picture = make(*args, **kwargs)
            # A surface in the key is kept alive too, and counts once however many entries share it.
            cache[key] = picture, [held for held in (picture, *args) if isinstance(held, Surface)]
            for held in cache[key][1]:
                total += 0 if held in uses else held.width * held.height
                uses[held] += 1
            while total > megapixels * _megapixel and len(cache) > 1:
                for held in cache.popitem(last=False)[1][1]:
                    uses[held] -= 1
                    if not uses[held]:
                        del uses[held]
                        total -= held.width * held.height
            return picture

        return fetch

    return decorate


def opaque(size: Size) -> Surface:
    return Surface(size, 0, 32)


def clear(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


_read_early: dict[Path | str, Surface] = {}
_being_read: dict[Path | str, Future[Surface]] = {}
_loaded: WeakValueDictionary[Path | str, Surface] = WeakValueDictionary()
READER = ThreadPoolExecutor(1, "pictures")


def read_ahead(file: Path | str) -> None:
    """Decode a large picture now, in any thread, for the next `read` of it."""
    _read_early[file] = _decoded(file)


def forget_read_ahead(larger_than: int) -> None:
    """Let go of what has not been asked for, if it has more than so many pixels."""
    for file in [file for file, picture in list(_read_early.items()) if picture.width * picture.height > larger_than]:
        del _read_early[file]
    for file, reading in list(_being_read.items()):
        if reading.done() and not reading.exception() and math.prod(reading.result().size) > larger_than:
            del _being_read[file]


def start_reading(file: Path | str) -> None:
    """Decode a picture in the background, for the next `read` of it, unless `load` still has it."""
    if file not in _being_read and file not in _loaded:
        _being_read[file] = READER.submit(_decoded, file)


def start_reading_all(folder: str) -> None:
    """A game's sprites, so that none holds up the frame that first shows it."""
    for unshown in [file for file in _being_read if not Path(file).is_relative_to(Path(folder).parent)]:
        del _being_read[unshown]  # another game's
    for file in sorted((ART / folder).glob("*.webp")):
        start_reading(f"{folder}/{file.name}")


def read(file: Path | str) -> Surface:
    """A file as a new surface, in the format that is quickest to draw."""
    if (reading := _being_read.pop(file, None)) and not reading.cancel():
        return reading.result()
    early = _read_early.pop(file, None)
    return _decoded(file) if early is None else early


def _decoded(file: Path | str) -> Surface:
    own = own_art.content_of(str(file))
    picture = pygame.image.load(io.BytesIO(own), "png") if own else pygame.image.load(ART / file)
    return picture.convert(clear((1, 1)) if picture.get_flags() & pygame.SRCALPHA else opaque((1, 1)))


@kept(6)
def _read_once(file: Path | str) -> Surface:
    _loaded[file] = picture = read(file)
    return picture


def load(source: Source) -> Surface:
    return source if isinstance(source, Surface) else _read_once(source)


@kept(8)
def scaled(source: Source, size: Size) -> Surface:
    picture = load(source)
    return picture if picture.size == size else pygame.transform.smoothscale(picture, size)


@kept(2)
def covering(source: Source, size: Size) -> Surface:
    picture = load(source)
    return picture if picture.size == size else middle_of(picture, size)


def middle_of(picture: Surface, size: Size) -> Surface:
    """The middle of the picture, filling `size` without distortion. It is a new surface, and any thread may ask."""
    part = Rect((0, 0), size).fit(picture.get_rect()).clip(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(part), size)


def tinted(grey: Surface, colour: Colour) -> Surface:
    """Mid-grey becomes the colour; lighter and darker greys become its lights and shades."""
    shades, lights = grey.copy(), grey.copy()
    shades.blit(grey, special_flags=pygame.BLEND_RGB_ADD)
    shades.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    lights.fill((128, 128, 128), special_flags=pygame.BLEND_RGB_SUB)
    shades.blit(lights, special_flags=pygame.BLEND_RGB_ADD)
    return shades


def gradient(size: Size, top: Colour, bottom: Colour) -> Surface:
    ends = clear((1, 2))
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, size[1])), size)


def stretched(sheet: Surface, size: Size) -> Surface:
    """Nine-slice: the sheet's quarters become the corners, and its middle row and column fill the rest."""
    picture = clear(size)

    def cuts(source: int, target: int) -> list[tuple[int, int, int, int]]:
        corner = min(source, target) // 2
        middle = source // 2, 1, corner, target - 2 * corner
        return [(0, corner, 0, corner), middle, (source - corner, corner, target - corner, corner)]

    for left, wide, x, width in cuts(sheet.width, size[0]):
        for top, tall, y, height in cuts(sheet.height, size[1]):
            if place := Rect(x, y, width, height):
                pygame.transform.scale(sheet.subsurface(left, top, wide, tall), place.size, picture.subsurface(place))
    return picture


def blit_nine_slice(surface: Surface, pattern: Surface, rect: Rect, corner: int, part: Rect) -> None:
    """Draw a `part` of `rect` with the pattern's corners, and with what lies between them repeated."""

    def cuts(source: int, start: int, end: int, low: int, high: int) -> list[tuple[int, int, int]]:
        """Where each slice between `low` and `high` begins in the pattern and on the surface, and its length."""
        first, last, step = min(corner, (end - start + 1) // 2), min(corner, (end - start) // 2), source - 2 * corner
        between = [(corner, at, min(step, end - last - at)) for at in range(start + first, end - last, step)]
        slices = [(0, start, first), *between, (source - last, end - last, last)]
        seen = [(origin - at, max(low, at), min(high, at + length)) for origin, at, length in slices]
        return [(shift + begin, begin, stop - begin) for shift, begin, stop in seen if stop > begin]

    rows = cuts(pattern.height, rect.top, rect.bottom, part.top, part.bottom)
    for left, x, width in cuts(pattern.width, rect.left, rect.right, part.left, part.right):
        for top, y, height in rows:
            surface.blit(pattern, (x, y), (left, top, width, height))


def copy_area(source: Surface, area: Rect, target: Surface, place: Rect) -> None:
    """Copy between opaque surfaces. SDL's blit is quick only if both rows begin on a multiple of 16 bytes."""
    if source.get_masks() == target.get_masks():
        pygame.surfarray.pixels2d(target.subsurface(place)).T[:] = pygame.surfarray.pixels2d(source.subsurface(area)).T
    else:
        target.blit(source, place, area)


def merge_into(rects: list[Rect], rect: Rect) -> None:
    """Add `rect` to the list so that no pixel is listed twice: joined with what it overlaps, if that wastes little."""
    apart: list[Rect] = []
    while (touched := rect.collidelist(rects)) >= 0:
        other = rects.pop(touched)
        both = rect.union(other)
        if both.w * both.h - rect.w * rect.h - other.w * other.h > _megapixel / 16:
            apart.append(other)
        else:
            rect = both
    if rect:
        rects += [rect, *(part for other in apart for part in around(other, rect))]


def outside(whole: Rect, holes: Iterable[Rect]) -> list[Rect]:
    """The parts of `whole` that lie in none of the holes."""
    parts = [whole]
    for hole in filter(whole.colliderect, holes):
        parts = [strip for part in parts for strip in around(part, hole)]
    return parts


def around(whole: Rect, hole: Rect) -> list[Rect]:
    """The parts of `whole` that lie outside `hole`."""
    hole = hole.clip(whole)
    if not hole:
        return [whole]
    strips = [
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    ]
    return [strip for strip in strips if strip]

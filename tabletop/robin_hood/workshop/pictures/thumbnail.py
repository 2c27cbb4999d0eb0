"""Small pictures for galleries and forms. A thread makes each one when it comes into sight."""

from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import pygame
from PIL import Image
from pygame import Surface

from tabletop.robin_hood.editing.own_pictures.picture_catalogue import Offered, Use, picture_named
from tabletop.robin_hood.editing.own_pictures.pictures import read_original
from tabletop.robin_hood.rules.loading.picture_files import BadPicture, fitted
from tabletop.robin_hood.workshop.page import Bench
from tabletop.ui import pictures
from tabletop.ui.brush import CENTRE, Brush, anchored
from tabletop.ui.pictures import Size
from tabletop.ui.theme import TITLE, mix
from tabletop.ui.widgets.widget import Widget

_MAKER = ThreadPoolExecutor(1, "thumbnails")
_MOST_WAITING = 4
"""So that what has been scrolled past does not hold up what is in sight."""
_SHAPE = 4 / 3
_MOST_KEPT = 300
_made: dict[tuple[Offered, Size], Future[Surface | None]] = {}
_waiting: list[Future[Surface | None]] = []


@dataclass(eq=False, repr=False)
class SmallPicture(Widget):
    """On a light ground, where dark things show too. A picture that cannot be read is a question mark."""

    picture: Offered | None
    height: float = 96

    overhang = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self._painted: Future[Surface | None] | None = None

    def measure(self, width: int) -> Size:
        return min(width, self.theme.px(self.height * _SHAPE)), self.theme.px(self.height)

    def look(self) -> Hashable:
        return SmallPicture, self.theme, self.picture, self._ready()

    def tick(self, seconds: float) -> bool:
        if self._painted or not (self.picture and self.rect.colliderect(self.screen.root.rect)):
            return False
        _start(self.picture, self._room())
        if ready := self._ready():
            self._painted = ready
            self.repaint()
        return not ready

    def paint(self, brush: Brush) -> None:
        palette, ready = self.theme.palette, self._painted or self._ready()
        pygame.draw.rect(brush.surface, mix(palette.paper, palette.panel, 0.3), self.rect, 0, self.theme.px(4))
        if ready and (made := ready.result()):
            brush.surface.blit(made, anchored(made.size, self.rect, CENTRE))
        elif ready:
            with brush.unaudited():
                brush.write("?", self.rect.center, TITLE, palette.ink, CENTRE)

    def _ready(self) -> Future[Surface | None] | None:
        making = _made.get((self.picture, self._room())) if self.picture else None
        return making if making and making.done() else None

    def _room(self) -> Size:
        margin = 2 * self.theme.px(3)
        return max(1, self.rect.width - margin), max(1, self.rect.height - margin)


class Thumbnail(SmallPicture):
    """The picture that a file names for this use."""

    def __init__(self, bench: Bench, use: Use, name: str, height: float = 96, mood: str = "calm") -> None:
        found = picture_named(bench.draft, use, name)
        super().__init__(found.in_mood(mood) if found else Offered(name, "own", None) if name else None, height)


def as_surface(picture: Image.Image) -> Surface:
    return pygame.image.frombuffer(picture.tobytes(), picture.size, "RGBA").convert(pictures.clear((1, 1)))


def _start(picture: Offered, room: Size) -> None:
    _waiting[:] = [making for making in _waiting if not making.done()]
    # Shipped pictures take a moment each, and an author's photograph far longer.
    if (picture, room) not in _made and len(_waiting) < _MOST_WAITING * (1 if picture.family == "own" else 8):
        _made[picture, room] = making = _MAKER.submit(_small, picture, room)
        _waiting.append(making)
        if len(_made) > _MOST_KEPT:
            del _made[next(iter(_made))]


def _small(picture: Offered, room: Size) -> Surface | None:
    try:
        whole = _whole(picture, max(room))
    except (BadPicture, OSError):
        return None
    return as_surface(fitted(whole.crop(whole.getbbox()), room)) if whole else None


def _whole(picture: Offered, side: int) -> Image.Image | None:
    if not picture.file:
        return None
    if picture.family == "own":
        return read_original(picture.file, side)
    with Image.open(picture.file) as shipped:
        return shipped.convert("RGBA")

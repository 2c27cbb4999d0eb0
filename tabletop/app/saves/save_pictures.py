"""An onlooker's picture of each save, drawn in a process of its own and cached by the save's contents."""

import gc
import io
import os
import sys
import threading
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from tabletop.app.shelf import box_art
from tabletop.core import folders
from tabletop.core.i18n import language
from tabletop.core.storage.files import write_safely
from tabletop.core.version import VERSION
from tabletop.session.bot_worker import BotFailure, BotProcess
from tabletop.session.saved_game_list import StoredSave
from tabletop.ui import pictures
from tabletop.ui.brush import Brush
from tabletop.ui.pictures import Size, Source
from tabletop.ui.theme import lit
from tabletop.ui.widgets.widget import Widget

DrawSave = Callable[[Path, Size], bytes]
"""A module's function that gives a JPEG of a save. It is called in another process."""

SIZE = 640, 360
MOST_ON_DISK = 300
MOST_IN_MEMORY = 24
_NICENESS = 10


class SavePictures:
    """Without `draw`, it has only the pictures that are in the cache already."""

    def __init__(self, draw: DrawSave | None) -> None:
        self.draw = draw
        self.worker: BotProcess | None = None
        self._found: dict[str, Surface | None] = {}
        """By `_key_of`. None for a save that has no picture and will get none."""
        self._drawing: tuple[str, Future[bytes]] | None = None

    def of(self, save: StoredSave) -> Surface | None:
        return self._found.get(_key_of(save))

    def work(self, in_sight: Iterable[StoredSave]) -> bool:
        """Called every frame. It decodes one picture at most, and says whether there is more to come."""
        if self._drawing and self._drawing[1].done():
            (key, drawn), self._drawing = self._drawing, None
            try:
                self._keep(key, _decoded(drawn.result()))
            except BotFailure:
                self._keep(key, None)
            return True
        wanted = [save for save in in_sight if save.game and _key_of(save) not in self._found]
        for save in wanted:
            with suppress(OSError):
                if picture := _decoded(_cached(_key_of(save)).read_bytes()):
                    self._keep(_key_of(save), picture)
                    return True
        if not self.draw:
            for save in wanted:
                self._keep(_key_of(save), None)
        elif wanted and not self._drawing:
            self.worker, save = self.worker or BotProcess(), wanted[0]
            drawn = self.worker.think(_draw_and_cache, self.draw, save.path, _cached(_key_of(save)))
            self._drawing = _key_of(save), drawn
        return self._drawing is not None

    def rest(self) -> None:
        """End the process, which holds as much memory as a table does. The next `work` may start another."""
        if self.worker:
            threading.Thread(target=self.worker.close, name="save_pictures").start()
        self.worker = self._drawing = None

    def _keep(self, key: str, picture: Surface | None) -> None:
        self._found[key] = picture
        if len(self._found) > MOST_IN_MEMORY:
            del self._found[next(iter(self._found))]


class SavePicture(Widget):
    """A save's picture in a thin frame, `height` units tall. The game's own art stands in until there is one."""

    overhang = 0

    def __init__(self, save: StoredSave | None, found: SavePictures, height: float) -> None:
        super().__init__()
        self.save, self.found, self.height = save, found, height
        self._shown = self._source()

    def measure(self, width: int) -> Size:
        wide = min(width, self.theme.px(self.height * SIZE[0] / SIZE[1]))
        return wide, wide * SIZE[1] // SIZE[0]

    def look(self) -> Hashable:
        return SavePicture, self.theme, self._shown

    def tick(self, seconds: float) -> bool:
        if self.save and (picture := self.found.of(self.save)) and picture is not self._shown:
            self._shown = picture
            self.repaint()
        return False

    def paint(self, brush: Brush) -> None:
        palette = self.theme.palette
        if self._shown is None:
            pygame.draw.rect(brush.surface, lit(palette.panel, -0.5), self.rect)
            brush.picture("icon.png", self.rect.scale_by(0.5))
        elif self.rect:
            brush.surface.blit(pictures.covering(self._shown, self.rect.size), self.rect)
        pygame.draw.rect(brush.surface, palette.metal, self.rect, max(1, self.theme.px(2)))

    def _source(self) -> Source | None:
        if not (self.save and self.save.game):
            return None
        return self.found.of(self.save) or box_art.of(self.save.game)


def _key_of(save: StoredSave) -> str:
    return f"{save.fingerprint}-{language()}"


def _cached(key: str) -> Path:
    return folders.cache() / "saves" / f"{key}-{VERSION}.jpg"


def _decoded(jpeg: bytes) -> Surface | None:
    try:
        return pygame.image.load(io.BytesIO(jpeg), "jpg").convert(pictures.opaque((1, 1)))
    except pygame.error:
        return None


def _draw_and_cache(draw: DrawSave, save: Path, file: Path) -> bytes:
    """In the drawing process."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, 0, _NICENESS)
    gc.collect()  # the last table
    jpeg = draw(save, SIZE)
    with suppress(OSError):
        write_safely(file, jpeg)
        for old in sorted(file.parent.iterdir(), key=os.path.getmtime)[:-MOST_ON_DISK]:
            old.unlink()
    return jpeg

"""Gets the painted picture of a draft's map in the background, through the cache that the table reads."""

import threading
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path

import pygame

from tabletop.robin_hood.paint.board import SEASONS
from tabletop.robin_hood.rules.schema.board_look import Season
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.workshop.preview import jobs, kept_paintings
from tabletop.robin_hood.workshop.preview.job_process import JobFailed, JobProcess
from tabletop.robin_hood.workshop.preview.plain_picture import BEYOND, MARGIN
from tabletop.ui import pictures
from tabletop.ui.scene.backdrop import Backdrop

PAUSE = 1.5
"""Seconds without a change to the picture until painting begins."""
_NICENESS = 10
_ROWS_AT_ONCE = 100


class PaintingState(Enum):
    READING = auto()
    PAINTING = auto()
    DONE = auto()
    FAILED = auto()


class Painting:
    """One version of the picture, from the moment that it is wanted. A thread sets the attributes."""

    def __init__(self, adventure: Path, board: Map, season: Season, name: str) -> None:
        self.name = name
        self.state = PaintingState.READING
        self.share = 0.0
        self.backdrop: Backdrop | None = None
        self.process = JobProcess(_NICENESS)
        self._given_up = threading.Event()
        self.thread = threading.Thread(target=self._get, args=(adventure, board, season), name="painter", daemon=True)
        self.thread.start()

    def give_up(self) -> None:
        self._given_up.set()
        self.process.close()

    def _get(self, adventure: Path, board: Map, season: Season) -> None:
        outcome = PaintingState.FAILED
        try:
            file = SEASONS[season].find(board)
            kept_paintings.note(adventure, self.name, is_new=file is None)
            file = file or self._paint(board, season)
            self.state = PaintingState.READING
            if not self._given_up.is_set():
                self.backdrop, outcome = _with_a_margin(file, board), PaintingState.DONE
        except (JobFailed, OSError, ValueError, pygame.error):
            pass  # the plain picture stays, and the author is told
        finally:
            self.state = outcome

    def _paint(self, board: Map, season: Season) -> Path:
        def in_the_process(report: Callable[[float], None]) -> bytes:
            def hear(share: float) -> bool:
                report(share)
                return True

            try:
                return self.process.run(jobs.paint, board, season, on_report=hear)
            finally:
                self.process.close()  # it holds as much memory as a table does

        if board.board_picture:  # which is only stretched
            return SEASONS[season].fetch(board, self._hear)
        self.state = PaintingState.PAINTING
        self._given_up.wait(PAUSE)
        self._hear(0)
        return SEASONS[season].fetch(board, self._hear, in_the_process)

    def _hear(self, share: float) -> None:
        if self._given_up.is_set():
            raise JobFailed("given up")
        self.share = share


def _with_a_margin(file: Path, board: Map) -> Backdrop:
    picture = pygame.image.load(file)
    left, top = (round(MARGIN * pixels / length) for pixels, length in zip(picture.size, board.area[2:], strict=True))
    whole = pictures.opaque((picture.width + 2 * left, picture.height + 2 * top))
    for part in pictures.around(whole.get_rect(), picture.get_rect().move(left, top)):
        whole.fill(BEYOND, part)
    # In bands, since a blit keeps the drawing loop waiting.
    for row in range(0, picture.height, _ROWS_AT_ONCE):
        whole.blit(picture, (left, top + row), (0, row, picture.width, _ROWS_AT_ONCE))
    backdrop = Backdrop(whole)
    backdrop.make_smaller_sizes()
    return backdrop

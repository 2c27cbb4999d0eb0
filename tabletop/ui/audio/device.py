"""Opens the audio device, and again after it has been missing or lost."""

import math
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import pygame

RATE = 32000
"""That of every baked file, so the mixer resamples nothing and a loop keeps its join."""
BUFFER = 2048
"""Samples. Waking to fill it is most of what a quiet mixer costs."""
RETRY_SECONDS = 5


class Device:
    """A missing device must be asked for again: SDL sends AUDIODEVICEADDED only while its audio subsystem runs, and
    pygame stops that when an open fails."""

    def __init__(self) -> None:
        pygame.display.init()  # pygame gives no events without it
        self.is_open = False
        self._failed_at = -math.inf

    def open(self, now: float) -> bool:
        if not self.is_open and now - self._failed_at >= RETRY_SECONDS:
            pygame.event.clear(pygame.AUDIODEVICEREMOVED)
            try:
                with _without_stderr():
                    pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
                self.is_open = True
            except pygame.error:
                self._failed_at = now
        return self.is_open

    def is_lost(self) -> bool:
        """SDL plays on into nothing when a device goes, and reports only the loss of one that was open."""
        return any(event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture for event in pygame.event.get())

    def close(self) -> None:
        self.is_open = False
        pygame.mixer.quit()


@contextmanager
def _without_stderr() -> Iterator[None]:
    """ALSA prints several lines each time that it finds no card."""
    with ExitStack() as undo:
        with suppress(OSError):  # a windowed program on Windows has no standard error
            undo.callback(os.close, kept := os.dup(2))
            undo.callback(os.close, nowhere := os.open(os.devnull, os.O_WRONLY))
            undo.callback(os.dup2, kept, 2)
            os.dup2(nowhere, 2)
        yield

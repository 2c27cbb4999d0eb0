"""The quiet noises of a table. Everyone hears them, so none may depend on a secret."""

import functools
import time
from enum import Enum

import pygame

from tabletop.core.folders import ART

RATE = 22050
_BUFFER = 1024
_GAP = 0.08
"""Seconds within which a sound is not repeated, so that five pieces landing together make one knock."""
_CLOSES_AFTER = 8
"""Seconds of silence. An open device keeps a thread at work, and a laptop awake."""


class Sound(Enum):
    PIECE = "piece"
    CARD = "card"
    BAG = "bag"
    PAGE = "page"
    COIN = "coin"


class Speaker:
    """Plays sounds. Without an audio device it stays silent and reports no error."""

    def __init__(self) -> None:
        self.volume = 0.0
        self._played: dict[Sound, float] = {}
        self._has_tried = False

    def play(self, sound: Sound) -> None:
        now = time.monotonic()
        if not self.volume or now - self._played.get(sound, -_GAP) < _GAP:
            return
        try:
            if not self._has_tried:  # once only: looking for a missing device can take a while
                self._has_tried = True
                pygame.mixer.init(RATE, channels=1, buffer=_BUFFER)
            if channel := _loaded(sound).play():
                channel.set_volume(self.volume**2)  # the ear hears ratios
        except pygame.error:
            return
        self._played[sound] = now

    def rest(self) -> None:
        """Close the audio device after a long silence. The window calls this each frame."""
        if self._played and time.monotonic() - max(self._played.values()) > _CLOSES_AFTER:
            self.close()

    def close(self) -> None:
        _loaded.cache_clear()
        pygame.mixer.quit()
        self._played, self._has_tried = {}, False


@functools.cache
def _loaded(sound: Sound) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(ART / "sounds" / f"{sound.value}.wav")


speaker = Speaker()
"""The only speaker, since pygame has one mixer to a process."""

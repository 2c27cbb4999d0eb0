"""The sounds of a table, and the speaker that plays them. Everyone hears them, so none may depend on a secret."""

from __future__ import annotations

import time
from enum import Enum
from typing import TYPE_CHECKING

from tabletop.ui.audio.soundscape import Gains, Mix, Soundscape

if TYPE_CHECKING:
    from tabletop.ui.audio.mixer_process import MixerProcess

_GAP = 0.08
"""Seconds within which a sound is not repeated, so that five pieces landing together make one knock."""


class Sound(Enum):
    """A file of art/sounds/effects/."""

    PIECE = "piece"
    CARD = "card"
    BAG = "bag"
    PAGE = "page"
    COIN = "coin"
    VICTORY = "victory"
    DEFEAT = "defeat"

    BOW = "bow"
    SWORD = "sword"
    CUBE_HIT = "cube-hit"
    CUBE_MISS = "cube-miss"
    FIGHT_WON = "fight-won"
    FIGHT_LOST = "fight-lost"
    CAPTURE = "capture"
    FREED = "freed"
    HOOVES = "hooves"
    CART = "cart"
    OMEN = "omen"
    SEAL = "seal"
    HOURGLASS = "hourglass"
    HOPE_UP = "hope-up"
    HOPE_DOWN = "hope-down"
    CLUE = "clue"
    RAVEN = "raven"
    BELL = "bell"

    REVEAL = "reveal"
    MARCH = "march"
    CLASH = "clash"
    GONG = "gong"
    CLAPPERS = "clappers"

    PRODUCE = "produce"
    BUILD = "build"
    DEPLOY = "deploy"
    UPGRADE = "upgrade"
    ENLIST = "enlist"
    WAR_DRUMS = "war-drums"
    CANNON = "cannon"
    STAR = "star"
    ENCOUNTER = "encounter"


class Speaker:
    """The drawing loop's side of all sound. Nothing here waits, and a missing audio device is no error."""

    def __init__(self) -> None:
        self.is_enabled = False
        """Only the app in a real window sets this, so commands and tests are silent."""
        self.mix = Mix()
        self.process: MixerProcess | None = None
        self._is_started = False
        self._played: dict[Sound, float] = {}

    def start(self) -> None:
        """The window calls this once its first frame is on show."""
        self._is_started = True
        self._send_mix()

    def play(self, sound: Sound) -> None:
        now = time.monotonic()
        if self.process and self.mix.gains.effects and now - self._played.get(sound, -_GAP) >= _GAP:
            self._played[sound] = now
            self.process.play(sound.value)

    def follow(self, soundscape: Soundscape) -> None:
        """Say what would suit this moment. The mixer decides when to change, so this may be called every frame."""
        if soundscape != self.mix.soundscape:
            self.mix = self.mix._replace(soundscape=soundscape)
            self._send_mix()

    def set_gains(self, gains: Gains) -> None:
        self.mix = self.mix._replace(gains=gains)
        self._send_mix()

    def duck(self, is_ducked: bool) -> None:
        """Lower the music and ambience while someone speaks, or raise them again."""
        if is_ducked != self.mix.is_ducked:
            self.mix = self.mix._replace(is_ducked=is_ducked)
            self._send_mix()

    def close(self) -> None:
        if self.process:
            self.process.close()
        self.process, self.mix = None, Mix()
        self.is_enabled = self._is_started = False

    def _send_mix(self) -> None:
        if not self.process and self.is_enabled and self._is_started and any(self.mix.gains):
            from tabletop.ui.audio.mixer_process import MixerProcess

            self.process = MixerProcess()
        if self.process:
            self.process.set_mix(self.mix)


speaker = Speaker()

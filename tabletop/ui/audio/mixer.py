"""Plays what the speaker asks for. It may wait on a device or a file, so it never runs on the drawing loop."""

import functools
from contextlib import suppress
from random import Random

import pygame

from tabletop.ui.audio import files
from tabletop.ui.audio.device import Device
from tabletop.ui.audio.layers import AMBIENCE_CHANNELS, UNPLAYABLE, AmbienceLayer, Fader, MusicLayer
from tabletop.ui.audio.soundscape import Mix

DUCKED = 0.3
"""What is left of the music and ambience under a voice."""
DUCK_SECONDS, RISE_SECONDS = 0.3, 2.0
CLOSES_AFTER = 8
"""Seconds of silence. An open device keeps a thread at work, and a laptop awake."""
FADING_WAIT, USUAL_WAIT, LONGEST_WAIT = 0.03, 1.0, 60.0


class Mixer:
    def __init__(self, dice: Random | None = None) -> None:
        dice = dice or Random()
        self.mix = Mix()
        self.device, self.music, self.ambience = Device(), MusicLayer(dice), AmbienceLayer(dice)
        self._duck = Fader(1)
        self._needed_at = 0.0

    def play(self, name: str, now: float) -> None:
        self._notice_a_loss()
        if self.mix.gains.effects and self._open(now):
            with suppress(*UNPLAYABLE):
                sound = _effect(name)
                sound.set_volume(self.mix.gains.effects)
                sound.play()

    def update(self, now: float) -> float:
        """Returns the seconds until it should be called again."""
        soundscape, gains, is_ducked = self.mix
        music = soundscape.music if gains.music else None
        ambience = soundscape.ambience if gains.ambience else None
        self._notice_a_loss()
        if music or ambience:
            self._open(now)
        elif self.device.is_open and now - self._needed_at > CLOSES_AFTER:
            self.close()
        if not self.device.is_open:
            return USUAL_WAIT if music or ambience else LONGEST_WAIT
        share = self._duck.move(DUCKED, DUCK_SECONDS, now) if is_ducked else self._duck.move(1, RISE_SECONDS, now)
        self.music.update(music, gains.music * share, now)
        self.ambience.update(ambience, gains.ambience * share, now)
        return FADING_WAIT if self._duck.is_moving or self.music.is_fading or self.ambience.is_fading else USUAL_WAIT

    def close(self) -> None:
        if self.device.is_open:
            self.music.stop()
            self.ambience.stop()
            pygame.mixer.stop()
            _effect.cache_clear()
            self.device.close()

    def _open(self, now: float) -> bool:
        self._needed_at = now
        if not self.device.is_open and self.device.open(now):
            pygame.mixer.set_num_channels(AMBIENCE_CHANNELS + 8)
            pygame.mixer.set_reserved(AMBIENCE_CHANNELS)
        return self.device.is_open

    def _notice_a_loss(self) -> None:
        if self.device.is_open and self.device.is_lost():
            self.close()


@functools.cache
def _effect(name: str) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(files.effect(name))

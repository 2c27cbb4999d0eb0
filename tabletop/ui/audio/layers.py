"""The two things that play on and on: streamed music, and a loop of ambience with its calls."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pygame

from tabletop.ui.audio import files
from tabletop.ui.audio.jukebox import Jukebox
from tabletop.ui.audio.soundscape import Ambience, Playlist

AMBIENCE_CHANNELS = 3
"""Two loops that cross, and a call."""
UNPLAYABLE = pygame.error, OSError
"""What a missing or damaged file raises. It is passed over in silence."""
MUSIC_FADE = 1.8
AMBIENCE_FADE = 3.0
AMBIENCE_SETTLES = 2.5
"""Seconds for which a new place must last before it is heard."""
BETWEEN_CALLS = 7, 22


class Fader:
    """A level between 0 and 1 that moves evenly to where it is sent."""

    def __init__(self, level: float) -> None:
        self.level = self._target = level
        self._moved_at = 0.0

    @property
    def is_moving(self) -> bool:
        return self.level != self._target

    def move(self, target: float, seconds_for_all: float, now: float) -> float:
        step = (now - self._moved_at) / seconds_for_all if self.is_moving else 0
        self.level = min(target, self.level + step) if target > self.level else max(target, self.level - step)
        self._target, self._moved_at = target, now
        return self.level


class MusicLayer:
    def __init__(self, dice: Random) -> None:
        self.playing: Path | None = None
        self._jukebox = Jukebox(dice)
        self._fader = Fader(1)

    @property
    def is_fading(self) -> bool:
        return self._fader.is_moving

    def update(self, wanted: Playlist | None, gain: float, now: float) -> None:
        if self.playing and not pygame.mixer.music.get_busy():
            if self.playing == self._jukebox.piece:
                self._jukebox.finish(now)
            self.stop()
        self._jukebox.update(wanted, now)
        if self.playing:
            level = self._fader.move(self.playing == self._jukebox.piece, MUSIC_FADE, now)
            pygame.mixer.music.set_volume(gain * level**2)
            if not level:
                self.stop()
        if not self.playing and (piece := self._jukebox.piece):
            try:
                pygame.mixer.music.load(piece)
                pygame.mixer.music.set_volume(gain)
                pygame.mixer.music.play()
                self.playing = piece
            except UNPLAYABLE:
                self._jukebox.finish(now)

    def stop(self) -> None:
        pygame.mixer.music.unload()
        self.playing, self._fader = None, Fader(1)


class AmbienceLayer:
    def __init__(self, dice: Random) -> None:
        self._dice = dice
        self._loops: dict[Ambience, tuple[pygame.mixer.Channel, Fader]] = {}
        self.playing: Ambience | None = None
        self._wanted: Ambience | None = None
        self._wanted_since = self._next_call_at = 0.0
        self._last_call: Path | None = None

    @property
    def is_fading(self) -> bool:
        return any(fader.is_moving for _channel, fader in self._loops.values())

    def update(self, wanted: Ambience | None, gain: float, now: float) -> None:
        if wanted != self._wanted:
            self._wanted, self._wanted_since = wanted, now
        if not (wanted and self.playing) or now - self._wanted_since >= AMBIENCE_SETTLES:
            self.playing = wanted
        if self.playing and self.playing not in self._loops:
            self._begin_loop(self.playing, now)
        for ambience, (channel, fader) in list(self._loops.items()):
            # By the root, so that two noises which cross are together as loud as one.
            channel.set_volume(gain * fader.move(ambience == self.playing, AMBIENCE_FADE, now) ** 0.5)
            if not fader.level and not fader.is_moving:
                channel.stop()
                del self._loops[ambience]
        if self.playing and now >= self._next_call_at:
            self._call(self.playing, gain, now)
        pygame.mixer.Channel(AMBIENCE_CHANNELS - 1).set_volume(gain)

    def stop(self) -> None:
        for channel, _fader in self._loops.values():
            channel.stop()
        self._loops, self.playing = {}, None

    def _begin_loop(self, ambience: Ambience, now: float) -> None:
        taken = {channel.id for channel, _fader in self._loops.values()}
        if free := set(range(AMBIENCE_CHANNELS - 1)) - taken:
            channel = pygame.mixer.Channel(min(free))
            with suppress(*UNPLAYABLE):
                _play(channel, files.loop(ambience), 0, loops=-1)
            self._loops[ambience] = channel, Fader(0)
            self._next_call_at = now + self._dice.uniform(*BETWEEN_CALLS) / 2

    def _call(self, ambience: Ambience, gain: float, now: float) -> None:
        self._next_call_at = now + self._dice.uniform(*BETWEEN_CALLS)
        if others := [call for call in files.calls(ambience) if call != self._last_call]:
            self._last_call = self._dice.choice(others)
            with suppress(*UNPLAYABLE):
                _play(pygame.mixer.Channel(AMBIENCE_CHANNELS - 1), self._last_call, gain)


def _play(channel: pygame.mixer.Channel, file: Path, gain: float, loops: int = 0) -> None:
    """pygame turns a channel full up as it begins, so the sound is kept mute until the channel is set."""
    sound = pygame.mixer.Sound(file)
    sound.set_volume(0)
    channel.play(sound, loops)
    channel.set_volume(gain)
    sound.set_volume(1)

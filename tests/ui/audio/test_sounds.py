import wave

import numpy as np
import pygame
import pytest

from tabletop.core.folders import ART
from tabletop.ui.audio import sounds
from tabletop.ui.audio.sounds import Sound, Speaker


@pytest.fixture
def speaker():
    speaker = Speaker()
    speaker.close()
    speaker.volume = 0.5
    yield speaker
    speaker.close()


@pytest.mark.parametrize("sound", Sound)
def test_each_sound_is_short_and_quiet_and_ends_without_a_click(sound):
    with wave.open(str(ART / "sounds" / f"{sound.value}.wav")) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
    assert len(samples) < sounds.RATE / 2 and 0.2 < abs(samples).max() < 0.7 and abs(samples[-20:]).max() < 0.005


def test_a_sound_plays_at_the_volume_and_the_device_is_let_go_after_a_silence(speaker, monkeypatch):
    speaker.play(Sound.BAG)
    assert pygame.mixer.Channel(0).get_volume() == 0.25
    monkeypatch.setattr(sounds, "_CLOSES_AFTER", -1)
    speaker.rest()
    assert not pygame.mixer.get_init()
    speaker.play(Sound.BAG)
    assert pygame.mixer.get_init()


def test_with_the_sound_off_no_device_is_opened(speaker):
    speaker.volume = 0
    speaker.play(Sound.PIECE)
    assert not pygame.mixer.get_init()


def test_no_audio_device_is_no_error(speaker, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    for sound in Sound:
        speaker.play(sound)
    assert not pygame.mixer.get_init()

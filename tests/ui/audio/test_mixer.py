"""The mixer, on SDL's dummy driver, and on its disk driver, whose file stands in for a device."""

import multiprocessing
import os
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pygame
import pytest

from tabletop.ui.audio import files
from tabletop.ui.audio.device import RETRY_SECONDS
from tabletop.ui.audio.mixer import CLOSES_AFTER, DUCKED, Mixer
from tabletop.ui.audio.sounds import Sound, Speaker
from tabletop.ui.audio.soundscape import Ambience, Gains, Mix, Playlist, Soundscape

WOODS = Soundscape(Playlist("robin-hood", "greenwood"), Ambience.FOREST)
TOWN = Soundscape(Playlist("launcher", "welcome"), Ambience.VILLAGE)
GAINS = Gains(music=0.5, ambience=0.25, effects=0.75)


@pytest.fixture
def mixer():
    with closing(Mixer(Random(1))) as mixer:
        mixer.mix = Mix(WOODS, GAINS)
        yield mixer


@pytest.fixture
def output(tmp_path, monkeypatch):
    """The device, which is missing until its folder is made."""
    if sys.platform == "win32":
        pytest.skip("on Windows, the file that SDL's disk driver writes cannot be read meanwhile")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file := tmp_path / "plugged-in" / "sound.raw"))
    return file


def volumes(mixer, start, end):
    """The music's and both loops', every tenth of a second."""
    found = []
    for tenth in range(start * 10, end * 10):
        mixer.update(tenth / 10)
        loops = [channel.get_volume() * channel.get_busy() for channel in map(pygame.mixer.Channel, (0, 1))]
        found.append((pygame.mixer.music.get_volume(), *loops))
    return found


def eventually(condition):
    until = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < until
        time.sleep(0.02)


def has_sounded(output):
    return output.exists() and any(output.read_bytes())


def test_each_kind_has_its_own_volume_and_a_voice_lowers_all_but_effects(mixer):
    assert volumes(mixer, 0, 5)[-1] == (0.5, 0.25, 0)
    mixer.mix = mixer.mix._replace(is_ducked=True)
    assert volumes(mixer, 5, 6)[-1] == pytest.approx((0.5 * DUCKED, 0.25 * DUCKED, 0), abs=0.01)
    mixer.play("gong", 6)
    assert pygame.mixer.Channel(3).get_sound().get_volume() == 0.75
    mixer.mix = mixer.mix._replace(is_ducked=False)
    assert volumes(mixer, 6, 9)[-1] == (0.5, 0.25, 0)


def test_music_fades_out_before_the_next_and_ambience_crosses(mixer):
    volumes(mixer, 0, 5)
    mixer.mix = Mix(TOWN, GAINS)
    music, forest, village = zip(*volumes(mixer, 5, 12), strict=True)
    assert list(music[:19]) == sorted(music[:19], reverse=True) and len(set(music)) > 10 and min(music) == 0
    assert mixer.music.playing.parent.name == "welcome" and music[-1] == 0.5
    assert (forest[-1], village[-1]) == (0, 0.25) and len(set(village)) > 10
    assert all(abs(one**2 + other**2 - 0.25**2) < 0.01 for one, other in zip(forest, village, strict=True))


def test_the_device_is_let_go_after_a_silence_and_never_opened_with_the_sound_off(mixer):
    mixer.mix = Mix(WOODS, Gains())
    mixer.update(0)
    mixer.play("bag", 0)
    assert not pygame.mixer.get_init()
    mixer.mix = Mix(WOODS, Gains(effects=1))
    mixer.play("gong", 1)
    mixer.update(2)
    assert pygame.mixer.get_busy() and not pygame.mixer.music.get_busy()
    mixer.update(2 + CLOSES_AFTER)
    assert not pygame.mixer.get_init()


def test_a_device_that_appears_late_is_picked_up(output, mixer):
    mixer.update(0)
    mixer.play("bag", 0)
    output.parent.mkdir()
    mixer.update(1)
    assert not pygame.mixer.get_init()
    mixer.update(RETRY_SECONDS)
    eventually(lambda: has_sounded(output))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a file that cannot be written")
def test_a_device_that_goes_and_comes_back_is_picked_up(output, mixer):
    output.parent.mkdir()
    output.symlink_to("/dev/full")
    mixer.update(0)
    output.unlink()
    output.parent.rmdir()
    eventually(lambda: mixer.update(1) and not mixer.device.is_open)
    output.parent.mkdir()
    mixer.update(1 + RETRY_SECONDS)
    assert pygame.mixer.music.get_busy()
    eventually(lambda: has_sounded(output))


def test_missing_and_damaged_files_are_passed_over(mixer, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "ART", tmp_path)
    (folder := tmp_path / "music/robin-hood/greenwood").mkdir(parents=True)
    (folder / "torn.ogg").write_bytes(b"OggS, but no more")
    mixer.play("bag", 0)
    volumes(mixer, 0, 30)
    assert mixer.device.is_open and not pygame.mixer.get_busy() and not pygame.mixer.music.get_busy()


def test_only_an_enabled_speaker_whose_window_is_up_and_volume_on_starts_a_process(monkeypatch):
    monkeypatch.setattr("tabletop.ui.audio.mixer_process.MixerProcess", lambda: pytest.fail("it was started"))
    for is_enabled, is_up, gains in [(False, True, GAINS), (True, False, GAINS), (True, True, Gains())]:
        speaker = Speaker()
        speaker.is_enabled = is_enabled
        speaker.set_gains(gains)
        speaker.follow(WOODS)
        if is_up:
            speaker.start()
        speaker.play(Sound.BAG)
        assert speaker.process is None


def test_the_speaker_is_heard_through_its_process_which_is_restarted_and_ends_with_it(output):
    def children():
        return {child.pid for child in multiprocessing.active_children()}

    output.parent.mkdir()
    with closing(Speaker()) as speaker:
        speaker.is_enabled = True
        speaker.set_gains(GAINS)
        speaker.follow(WOODS)
        speaker.start()
        eventually(lambda: has_sounded(output))
        os.kill(first := speaker.process.pid, 9)
        eventually(lambda: first not in children())
        output.unlink()
        speaker.play(Sound.BAG)
        eventually(lambda: has_sounded(output))
        second = speaker.process.pid
    eventually(lambda: second not in children())

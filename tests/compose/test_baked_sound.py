"""The files in art/. `measure` goes through all the music too, which takes too long for a test."""

from contextlib import closing

import numpy as np
import pytest
import soundfile

from tabletop.compose import mastering
from tabletop.compose.music.performance import perform
from tabletop.compose.music.recording import TAIL
from tabletop.compose.noises.effects import EFFECTS
from tabletop.compose.scores.albums import SCORES
from tabletop.compose.waves import RATE, panned, times
from tabletop.core.folders import ART
from tabletop.ui.audio import device, files
from tabletop.ui.audio.sounds import Sound
from tabletop.ui.audio.soundscape import Ambience
from tests.compose import measure


@pytest.fixture
def open_device():
    with closing(device.Device()) as opened:
        assert opened.open(0)
        yield


def test_effects_ambience_and_the_short_pieces_are_level_and_clean(open_device):
    quick = [file for file in measure.FILES if soundfile.info(file).duration < 25]
    assert {*map(files.loop, Ambience), *(files.effect(sound.value) for sound in Sound)} < set(quick)
    assert [fault for file in quick for fault in measure.faults(file, measure.figures(file))] == []


def test_the_measures_know_a_standard_tone_and_a_bad_join():
    tone = panned(np.sin(2 * np.pi * 997 * times(4)), 0) * 2**0.5 * 10 ** (-23 / 20)
    assert mastering.loudness(tone) == pytest.approx(-23, abs=0.15)
    assert mastering.true_peak(tone) == pytest.approx(-23, abs=0.1)
    assert measure.join(panned(np.sin(2 * np.pi * 200.3 * times(4)), 0))[0] > 1
    assert measure.join(tone * np.linspace(0.5, 1, len(tone))[:, None])[1] > 1


def test_every_score_is_recorded_whole_and_each_game_has_six_minutes():
    recorded = {file: soundfile.info(file).duration for file in (ART / "music").rglob("*.ogg")}
    written = {ART / f"music/{score.name}.ogg": max(note.end for note in perform(score)) + TAIL for score in SCORES}
    assert recorded == pytest.approx(written, abs=0.01)
    for album in ("robin-hood", "hasha", "scythe"):
        assert sum(seconds for file, seconds in recorded.items() if file.parent.parent.name == album) >= 6 * 60


def test_all_is_at_the_mixers_rate_and_within_twelve_megabytes():
    assert set(EFFECTS) == {sound.value for sound in Sound}
    assert {soundfile.info(file).samplerate for file in measure.FILES} == {RATE} == {device.RATE}
    assert sum(file.stat().st_size for file in measure.FILES) <= 12e6

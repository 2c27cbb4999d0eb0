"""Measures and sets loudness, by ITU-R BS.1770, and writes Ogg Vorbis."""

from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile
from scipy import ndimage, signal

from tabletop.compose.waves import RATE, Wave

MUSIC, AMBIENCE, CALLS = -20.0, -31.0, -29.0
"""LUFS."""
CEILING = -4.0
"""Decibels below full scale, before encoding. At the usual volumes, three sounds that peak together still fit."""
_SHORTEST = 0.5
"""Seconds. The standard measures blocks of 0.4, so a shorter sound is followed by silence."""


def loudness(wave: Wave) -> float:
    silence = np.zeros((max(0, round(_SHORTEST * RATE) - len(wave)), *wave.shape[1:]))
    return float(pyloudnorm.Meter(RATE).integrated_loudness(np.concatenate([wave, silence])))


def true_peak(wave: Wave) -> float:
    """In decibels, with what lies between the samples."""
    return float(20 * np.log10(abs(signal.resample_poly(wave.astype(np.float32), 4, 1, axis=0)).max()))


def at_loudness(wave: Wave, lufs: float) -> Wave:
    return np.asarray(wave * 10 ** ((lufs - loudness(wave)) / 20))


def limited(wave: Wave) -> Wave:
    """Turns a stereo wave down smoothly around each peak that passes the ceiling."""
    allowed = np.minimum(1, 10 ** (CEILING / 20) / (abs(wave).max(1) + 1e-9))
    width = RATE // 50 + 1
    return np.asarray(wave * ndimage.uniform_filter1d(ndimage.minimum_filter1d(allowed, width), width)[:, None])


def write(wave: Wave, file: Path, quality: float) -> None:
    """`quality` is Vorbis's, from 0 to 10."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(file, "w", RATE, 2, "VORBIS", compression_level=1 - quality / 10) as ogg:
        for start in range(0, len(wave), RATE):  # libsndfile overflows its stack on one long write
            ogg.write(wave[start : start + RATE])

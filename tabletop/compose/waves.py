"""Sound as arrays: one column of samples, or two for left and right."""

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 32000
Wave = NDArray[np.float64]


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def panned(wave: Wave, pan: float) -> Wave:
    """From -1, on the left, to 1."""
    angle = (pan + 1) * np.pi / 4
    return np.asarray(np.outer(wave, [np.cos(angle), np.sin(angle)]))


def filtered(wave: Wave, lowest: float, highest: float) -> Wave:
    band = signal.butter(2, [lowest, highest], "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(band, wave, axis=0))


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    seconds = np.arange(len(wave)) / RATE
    shape = np.minimum(1, np.minimum(seconds / rise, seconds[::-1] / fall))
    return np.asarray((wave.T * shape**2).T)


def in_a_room(wave: Wave, seconds: float, share: float) -> Wave:
    """Adds to a stereo wave an echo that dies in so many seconds, its high notes sooner. The length stays."""
    t = times(seconds)[:, None]
    hiss = np.random.default_rng(1).normal(size=(len(t), 2))
    echo = filtered(hiss, 180, 1800) * 1000 ** (-t / seconds) + 0.5 * filtered(hiss, 1800, 6000) * 1000 ** (
        -2 * t / seconds
    )
    echo *= np.clip((t - 0.015) / 0.02, 0, 1)
    # White noise fills the whole spectrum and instruments only its bottom, so the echo is scaled by its gain there.
    gain = np.sqrt(np.mean(abs(np.fft.rfft(echo, RATE, axis=0)[200:2000]) ** 2))
    wet = signal.oaconvolve(wave.mean(1, keepdims=True), echo / gain, axes=0)[: len(wave)]
    return np.asarray(wave + share * wet)

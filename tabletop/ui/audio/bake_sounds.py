"""Makes art/sounds/ from sine waves and noise: `python -m tabletop.ui.audio.bake_sounds`."""

import wave

import numpy as np
from numpy.typing import NDArray

from tabletop.core.folders import ART
from tabletop.ui.audio.sounds import RATE, Sound

Wave = NDArray[np.float64]


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def ring(seconds: float, *tones: tuple[float, float, float]) -> Wave:
    """Something struck: each tone has its pitch, its strength, and the seconds in which it dies away."""
    t = times(seconds)
    partials = [strength * np.sin(2 * np.pi * pitch * t) * np.exp(-t / life) for pitch, strength, life in tones]
    return np.asarray(np.sum(partials, 0))


def rustle(seconds: float, pitch: float, loudest_at: float, seed: int) -> Wave:
    """Noise about a pitch, which swells and fades."""
    t = times(seconds)
    octaves = np.log2((np.fft.rfftfreq(len(t), 1 / RATE) + 1) / pitch)
    hiss = np.fft.irfft(np.fft.rfft(np.random.default_rng(seed).normal(size=len(t))) * np.exp(-(octaves**2)), len(t))
    return np.asarray(hiss / abs(hiss).max() * np.interp(t, [0, loudest_at, seconds], [0, 1, 0]) ** 2)


def mixed(peak: float, *parts: tuple[float, Wave]) -> Wave:
    """Each part begins at its own second."""
    whole = np.zeros(max(round(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        whole[round(start * RATE) :][: len(part)] += part
    return np.asarray(whole * peak / abs(whole).max())


def wood(pitch: float) -> Wave:
    return ring(0.16, (pitch, 1, 0.018), (pitch * 2.3, 0.5, 0.009), (pitch * 4.1, 0.25, 0.004), (150, 0.5, 0.025))


def metal(pitch: float) -> Wave:
    return ring(0.36, (pitch, 1, 0.05), (pitch * 1.59, 0.6, 0.035), (pitch * 2.14, 0.3, 0.02))


def sounds() -> dict[Sound, Wave]:
    clacks = [(0.05, 1100), (0.12, 860), (0.16, 1320), (0.27, 980)]
    return {
        Sound.PIECE: mixed(0.6, (0, wood(520)), (0, 0.4 * rustle(0.012, 2500, 0.001, 1))),
        Sound.CARD: mixed(0.4, (0, rustle(0.11, 3200, 0.07, 2)), (0.085, 0.5 * wood(260))),
        Sound.BAG: mixed(0.4, (0, rustle(0.44, 900, 0.15, 3)), *((at, 0.3 * wood(pitch)) for at, pitch in clacks)),
        Sound.PAGE: mixed(0.3, (0, 0.6 * rustle(0.3, 2400, 0.2, 4)), (0.22, rustle(0.2, 1300, 0.04, 5))),
        Sound.COIN: mixed(0.25, (0, metal(2900)), (0.07, 0.6 * metal(3350))),
    }


def main() -> None:
    (ART / "sounds").mkdir(exist_ok=True)
    for sound, samples in sounds().items():
        with wave.open(str(ART / "sounds" / f"{sound.value}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()

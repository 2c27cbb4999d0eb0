"""Things that make a noise. Pitches are in hertz, times in seconds, and each comes out with a peak near 1."""

from collections.abc import Sequence

import numpy as np

from tabletop.compose.waves import RATE, Wave, faded, times


def mixed(*parts: tuple[float, Wave]) -> Wave:
    """Each part begins at its own second."""
    whole = np.zeros(max(round(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        whole[round(start * RATE) :][: len(part)] += part
    return whole


def ring(*tones: tuple[float, float, float]) -> Wave:
    """Something struck: each tone has its pitch, its strength, and the time in which it falls to a third."""
    seconds = 6 * max(life for _pitch, _strength, life in tones)
    t = times(seconds)
    audible = [tone for tone in tones if tone[0] < RATE / 2]
    whole = sum(strength * np.sin(2 * np.pi * pitch * t) * np.exp(-t / life) for pitch, strength, life in audible)
    return _full(faded(np.asarray(whole), 0.001, seconds / 4))


def hiss(seconds: float, pitch: float, octaves: float, seed: int) -> Wave:
    """Even noise about a pitch. It is made from whole waves, so its end joins its beginning."""
    count = round(seconds * RATE)
    away = np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / pitch) / octaves
    noise = np.fft.irfft(np.fft.rfft(np.random.default_rng(seed).normal(size=count)) * np.exp(-(away**2)), count)
    return np.asarray(noise / noise.std() / 3)


def rustle(seconds: float, pitch: float, loudest_at: float, seed: int, octaves: float = 1) -> Wave:
    """Noise that swells and fades."""
    swell = np.interp(times(seconds), [0, loudest_at, seconds], [0, 1, 0]) ** 2
    return _full(hiss(seconds, pitch, octaves, seed) * swell)


def glide(seconds: float, pitches: Sequence[float], harmonics: Sequence[float] = (1,), roughness: float = 0) -> Wave:
    """A voice that slides through the pitches."""
    t = times(seconds)
    pitch = np.interp(t, np.linspace(0, seconds, len(pitches)), pitches) * (1 + roughness * hiss(seconds, 70, 1, 5))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    voice = sum(strength * np.sin(number * phase) for number, strength in enumerate(harmonics, 1))
    return _full(faded(np.asarray(voice), seconds / 5, seconds / 3))


def throat(seconds: float, pitches: Sequence[float], formants: Sequence[float], roughness: float) -> Wave:
    """A cry whose harmonics are strongest near the formants."""
    harmonics = np.arange(1, int(6000 / max(pitches))) * float(np.mean(pitches))
    strengths = sum(1 / (1 + ((harmonics - formant) / (0.18 * formant)) ** 2) for formant in formants)
    return glide(seconds, pitches, list(np.asarray(strengths)), roughness)


def wood(pitch: float) -> Wave:
    return ring((pitch, 1, 0.018), (pitch * 2.3, 0.5, 0.009), (pitch * 4.1, 0.25, 0.004), (150, 0.5, 0.025))


def metal(pitch: float, life: float = 0.05) -> Wave:
    ratios = (1, 1.007, 1.59, 2.14, 2.65, 3.42)
    return ring(*((pitch * ratio, ratio**-1.3, life / ratio**0.7) for ratio in ratios))


def bell(pitch: float, life: float) -> Wave:
    """With a church bell's hum, minor third, fifth and octave."""
    partials = (0.5, 0.5), (1, 0.8), (1.004, 0.3), (1.2, 0.6), (1.5, 0.25), (2, 1), (2.51, 0.2), (3, 0.3), (4.1, 0.15)
    return ring(*((pitch * ratio, strength, life / (2 * ratio) ** 0.6) for ratio, strength in partials))


def chime(pitch: float, life: float = 0.22) -> Wave:
    return ring((pitch, 1, life), (pitch * 2.76, 0.18, life / 3), (pitch * 5.4, 0.05, life / 7))


def pluck(pitch: float, life: float = 0.25) -> Wave:
    """A string, plucked a fifth of the way along."""
    return ring(*((pitch * n, np.sin(n * np.pi / 5.3) / n**1.3, life / n**0.7) for n in range(1, 14)))


def horn(pitch: float, seconds: float) -> Wave:
    """Its high harmonics come late and leave early, as a brass player's do."""
    t = times(seconds)
    breath = np.interp(t, [0, 0.04, seconds * 0.6, seconds], [0, 1, 0.85, 0])
    phase = 2 * np.pi * np.cumsum(pitch * (1 - 0.03 * np.exp(-t / 0.03) + 0.002 * np.sin(33 * t))) / RATE
    return _full(np.asarray(sum(np.sin(n * phase) * breath ** (0.6 + n / 2) * 0.66**n for n in range(1, 11))))


def drum(pitch: float, life: float) -> Wave:
    """Its skin is tightest, and so highest, as it is struck."""
    t = times(6 * life)
    phase = 2 * np.pi * np.cumsum(pitch * (1 + 0.5 * np.exp(-t / 0.025))) / RATE
    modes = sum(np.sin(ratio * phase) * np.exp(-t * ratio / life) / ratio for ratio in (1, 1.59, 2.14, 2.92, 3.6))
    return _full(mixed((0, faded(np.asarray(modes), 0.002, life)), (0, 0.7 * rustle(0.06, 700, 0.003, 9))))


def grains(seconds: float, count: int, pitch: float, seed: int) -> Wave:
    """Many small hard things, poured or shaken."""
    dice = np.random.default_rng(seed)
    ticks = [(dice.beta(1.6, 2.6) * seconds, dice.uniform(0.2, 1), dice.uniform(0.6, 1.5)) for _tick in range(count)]
    return _full(mixed(*((at, strength * metal(pitch * size, 0.007)) for at, strength, size in ticks)))


def _full(wave: Wave) -> Wave:
    return np.asarray(wave / abs(wave).max())

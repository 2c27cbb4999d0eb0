"""Robin Hood's places. Each has a loop with nothing memorable in it, and calls that the mixer scatters over that.

A loop has no join to hide: its noise is periodic, and whatever runs over its end comes in at its beginning.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from tabletop.compose.noises.effects import cart, caw, in_turn
from tabletop.compose.noises.sources import bell, glide, hiss, metal, mixed, throat, wood
from tabletop.compose.waves import RATE, Wave, faded, filtered, in_a_room, panned, times

SECONDS = 24


class Place(NamedTuple):
    loop: Callable[[], Wave]
    calls: dict[str, Callable[[], Wave]]


def far_off(make: Callable[[], Wave], name: str) -> Wave:
    """A call, somewhere among the trees."""
    dry = np.pad(filtered(make(), 120, 7000), (RATE // 50, RATE))
    return faded(in_a_room(panned(dry, Random(name).uniform(-0.7, 0.7)), 1.3, 0.5), 0.01, 0.5)


# Loops


def _gusts(seed: int, most: int = 6) -> Wave:
    """Wanders between 0 and 1, up to `most` times a loop, and ends where it began."""
    dice, turn = Random(seed), 2 * np.pi * times(SECONDS) / SECONDS
    swell = np.asarray(sum(np.sin(n * turn + dice.uniform(0, 7)) / n**0.6 for n in range(1, most + 1)))
    return np.asarray((swell - swell.min()) / np.ptp(swell))


def _air(pitch: float, octaves: float, strength: Wave, seed: int) -> Wave:
    """Each gust reaches the right ear a little after the left."""
    sides = [hiss(SECONDS, pitch, octaves, seed + side) * np.roll(strength, side * RATE // 2) for side in (0, 1)]
    return np.stack(sides, 1)


def _scattered(make: Callable[[Random], Wave], count: int, seed: int) -> Wave:
    dice, whole = Random(seed), np.zeros((SECONDS * RATE, 2))
    for index in range(count):
        one = dice.uniform(0.3, 1) * panned(np.pad(make(dice), (0, RATE)), dice.uniform(-0.9, 0.9))
        start = round((index + dice.random()) / count * len(whole))
        whole[(start + np.arange(len(one))) % len(whole)] += in_a_room(one, 1, 0.8)
    return whole


def _twitter(dice: Random) -> Wave:
    pitch, gap = dice.uniform(3200, 5200), dice.uniform(0.09, 0.2)
    shape = [pitch * dice.uniform(0.8, 1.25) for _point in range(3)]
    return mixed(*((n * gap, dice.uniform(0.5, 1) * glide(gap * 0.55, shape)) for n in range(dice.randint(2, 6))))


def _cluck(dice: Random) -> Wave:
    pitch = dice.uniform(260, 380)
    return in_turn(lambda at: throat(0.08, [at * 1.2, at], (700, 1400), 0.05), 0.2, *[pitch] * dice.randint(2, 4))


def _cricket(pitch: int, chirps: int, pan: float, seed: int) -> Wave:
    """Three pulses to a chirp, and a whole number of chirps to the loop."""
    t = times(SECONDS)
    since = (t * chirps / SECONDS + 0.6 * _gusts(seed + 1)) % 1 * SECONDS / chirps
    pulses = np.sin(np.pi * since / 0.035) ** 2 * (since < 0.105)
    return panned(np.sin(2 * np.pi * pitch * t) * pulses * _gusts(seed, 3) ** 2, pan)


def forest() -> Wave:
    gusts = _gusts(1)
    leaves = _air(2600, 1.3, 0.12 + 0.3 * gusts**2 * (0.6 + 0.4 * _gusts(2, 90)), 10)
    return 0.6 * leaves + _air(380, 1.3, 0.15 + 0.3 * gusts, 12) + 0.3 * _scattered(_twitter, 24, 3)


def village() -> Wave:
    """A light breeze, sparrows, hens and somebody splitting wood."""
    breeze = _air(420, 1.6, 0.3 + 0.2 * _gusts(4), 14) + _air(2200, 1.2, 0.05 + 0.08 * _gusts(4), 16)
    axe = _scattered(lambda dice: wood(dice.uniform(330, 460)), 7, 7)
    return 0.4 * breeze + 0.13 * _scattered(_twitter, 12, 5) + 0.4 * _scattered(_cluck, 11, 6) + 0.5 * axe


def night() -> Wave:
    crickets = _cricket(4100, 51, -0.6, 20) + 0.7 * _cricket(4550, 62, 0.7, 22) + 0.5 * _cricket(3750, 43, 0.1, 24)
    return _air(260, 1.3, 0.18 + 0.15 * _gusts(8), 18) + _air(1800, 1.2, 0.03 + 0.05 * _gusts(8), 26) + 0.14 * crickets


def winter() -> Wave:
    """The wind's note rises with its strength."""
    gusts = _gusts(9, 5)
    notes = [(310, 0.15), (390, 0.35), (480, 0.55), (590, 0.75), (730, 0.95)]
    howl = sum(
        _air(pitch, 0.07, (0.15 + 0.4 * at) * np.exp(-(((gusts - at) / 0.17) ** 2)), pitch) for pitch, at in notes
    )
    return np.asarray(howl + _air(240, 1.4, 0.35 + 0.4 * gusts, 28) + _air(3000, 1.2, 0.02 + 0.13 * gusts**3, 30))


# Calls


def blackbird(seed: int) -> Wave:
    """A few fluted notes, and a thin twitter."""
    dice, notes, now = Random(seed), [], 0.0
    for _note in range(dice.randint(4, 6)):
        seconds, pitch = dice.uniform(0.1, 0.26), dice.uniform(1600, 2700)
        notes.append((now, glide(seconds, [pitch * dice.uniform(0.85, 1.2) for _point in range(4)], (1, 0.06), 0.01)))
        now += seconds + dice.uniform(0.02, 0.08)
    return mixed(*notes, (now, 0.3 * _twitter(dice)))


def chaffinch() -> Wave:
    trill = in_turn(
        lambda pitch: glide(0.05, [pitch * 1.25, pitch * 0.85]), 0.08, *[4600] * 5, *[3900] * 5, *[3200] * 4
    )
    return mixed((0, faded(trill, 0.4, 0.01)), (1.15, glide(0.22, [3000, 4800, 3600, 2600])))


def _coos(pitch: float, *notes: tuple[float, float]) -> Wave:
    """Each note's start and length."""
    shape = [pitch * 0.93, pitch * 1.03, pitch, pitch * 0.92]
    return mixed(*((start, glide(seconds, shape, (1, 0.12, 0.03), 0.015)) for start, seconds in notes))


def woodpecker() -> Wave:
    return mixed(*((n * 0.052, (1 - n / 17) * wood(820)) for n in range(15)))


def sheep() -> Wave:
    bleat = throat(0.8, [250, 300, 290, 280, 250], (750, 1700, 2600), 0.04)
    return np.asarray(bleat * (0.7 + 0.3 * np.sin(2 * np.pi * 9 * times(0.8))))


def dog() -> Wave:
    return in_turn(lambda pitch: throat(0.15, [pitch, pitch * 1.5, pitch * 0.8], (600, 1200), 0.12), 0.38, 290, 270)


def anvil() -> Wave:
    blows = (0, 1), (0.28, 0.3), (0.8, 1), (1.08, 0.3), (1.6, 0.9), (1.85, 0.3), (1.98, 0.2)
    return mixed(*((at, strength * metal(1240, 0.09)) for at, strength in blows))


def frog() -> Wave:
    return in_turn(lambda pitch: throat(0.22, [pitch, pitch * 1.2], (520, 1300), 0.05), 0.5, 38, 42, 38)


def bough(pitch: float) -> Wave:
    """It creaks in the cold."""
    return throat(1.1, [pitch * share for share in (0.6, 1, 1.5, 1.2, 0.7)], (420, 950), 0.15)


_OWL = partial(_coos, 820, (0, 0.6), (1.7, 0.1), (2.05, 0.12), (2.2, 0.12), (2.35, 0.8))
_PIGEON = partial(_coos, 470, (0, 0.25), (0.35, 0.55), (1, 0.3), (1.55, 0.22), (1.85, 0.25))
_BLACKBIRDS: dict[str, Callable[[], Wave]] = {f"blackbird-{seed}": partial(blackbird, seed) for seed in (1, 2, 3)}
PLACES = {
    "forest": Place(forest, {**_BLACKBIRDS, "chaffinch": chaffinch, "pigeon": _PIGEON, "woodpecker": woodpecker}),
    "village": Place(
        village, {"anvil": anvil, "sheep": sheep, "dog": dog, "cart": cart, "bell": partial(bell, 440, 0.6)}
    ),
    "night": Place(night, {"owl": _OWL, "owlet": partial(_coos, 1050, (0, 0.4), (1.2, 0.4)), "frog": frog, "dog": dog}),
    "winter": Place(
        winter,
        {"oak": partial(bough, 40), "ash": partial(bough, 65), "crow": partial(in_turn, caw, 0.5, 400, 390, 370)},
    ),
}

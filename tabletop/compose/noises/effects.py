"""The sound of each event. What happens often is short and soft. Tuned ones keep to D, near most of the music."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from tabletop.compose.noises.sources import (
    bell,
    chime,
    drum,
    glide,
    grains,
    horn,
    metal,
    mixed,
    pluck,
    ring,
    rustle,
    throat,
    wood,
)
from tabletop.compose.waves import RATE, Wave, faded, filtered, in_a_room, panned

SOFT, CLEAR, STRONG = -27.0, -23.0, -20.0
"""LUFS."""
D3, A3, D4, F4, G4, A4, D5, E5, F_SHARP5, A5, D6 = (
    440 * 2 ** (n / 12) for n in (-19, -12, -7, -4, -2, 0, 5, 7, 9, 12, 17)
)


class Effect(NamedTuple):
    make: Callable[[], Wave]
    loudness: float
    echo: float = 0.25
    """Seconds."""

    def wave(self) -> Wave:
        dry = np.concatenate([self.make(), np.zeros(round(self.echo * RATE))])
        whole = in_a_room(panned(filtered(dry, 45, 12000), 0), self.echo, 0.25)
        last = np.flatnonzero(abs(whole).max(1) > abs(whole).max() / 300)[-1]
        return faded(np.pad(whole[:last], ((RATE // 200, RATE // 50), (0, 0))), 0.001, 0.08)


def in_turn(make: Callable[[float], Wave], gap: float, *pitches: float) -> Wave:
    return mixed(*((index * gap, make(pitch)) for index, pitch in enumerate(pitches)))


def piece() -> Wave:
    return mixed((0, wood(520)), (0, 0.4 * rustle(0.012, 2500, 0.001, 1)))


def card() -> Wave:
    return mixed((0, rustle(0.11, 3200, 0.07, 2)), (0.085, 0.5 * wood(260)))


def bag() -> Wave:
    clacks = [(0.05, 1100), (0.12, 860), (0.16, 1320), (0.27, 980)]
    return mixed((0, rustle(0.44, 900, 0.15, 3)), *((at, 0.5 * wood(pitch)) for at, pitch in clacks))


def page() -> Wave:
    return mixed((0, 0.6 * rustle(0.3, 2400, 0.2, 4)), (0.22, rustle(0.2, 1300, 0.04, 5)))


def fanfare(gap: float, *pitches: float) -> Wave:
    """The last note is held, over its fourth below."""
    *short, last = pitches
    held = horn(last, 0.8) + 0.6 * horn(last * 0.75, 0.8)
    return mixed((0, in_turn(lambda pitch: horn(pitch, gap), gap, *short)), (gap * len(short), held))


def bow() -> Wave:
    quiver = glide(0.25, [95, 80], (1, 0.7, 0.6, 0.5, 0.3))
    flight = rustle(0.3, 3000, 0.2, 6, 0.6)
    return mixed((0, pluck(130, 0.06)), (0.03, 0.35 * flight), (0.33, wood(310)), (0.33, 0.2 * quiver))


def blades(pitch: float, seed: int) -> Wave:
    return mixed(
        (0, 0.7 * rustle(0.05, 4200, 0.002, seed)), (0, metal(pitch, 0.11)), (0, 0.5 * metal(pitch * 1.37, 0.07))
    )


def sword() -> Wave:
    return mixed((0, 0.3 * rustle(0.2, 1400, 0.15, 7)), (0.17, blades(1480, 8)), (0.38, 0.7 * blades(1730, 9)))


def capture() -> Wave:
    bolt = mixed((0, metal(310, 0.07)), (0, drum(80, 0.07)))
    return mixed((0, 0.55 * grains(0.5, 34, 2600, 10)), (0.42, bolt), (0.52, 0.4 * metal(880, 0.03)))


def hooves() -> Wave:
    """Three beats and a pause, coming near and going by."""
    dice, beats = np.random.default_rng(11), []
    for stride, nearness in enumerate((0.45, 0.8, 1, 0.7, 0.35)):
        for at, pitch, strength in ((0, 430, 0.6), (0.085, 520, 0.7), (0.18, 360, 1)):
            hoof = mixed((0, wood(pitch * dice.uniform(0.93, 1.07))), (0, 0.5 * rustle(0.06, 500, 0.004, stride)))
            beats.append((stride * 0.37 + at + dice.uniform(0, 0.012), nearness * strength * hoof))
    return mixed(*beats)


def cart() -> Wave:
    creak = throat(0.3, [70, 95, 80], (900, 1700), 0.1)
    return mixed((0, 0.5 * rustle(1.3, 190, 0.4, 12)), (0, 0.5 * grains(1.2, 22, 520, 13)), (0.35, 0.3 * creak))


def caw(pitch: float) -> Wave:
    return throat(0.26, [pitch * 0.9, pitch * 1.1, pitch, pitch * 0.8], (1150, 1750), 0.09)


def footsteps() -> Wave:
    return mixed(
        (0, drum(130, 0.035)), (0.02, 0.3 * rustle(0.1, 1700, 0.02, 14)), (0.03, 0.15 * grains(0.1, 5, 3000, 15))
    )


def gong() -> Wave:
    partials = (1, 1.012, 1.52, 2, 2.03, 2.44, 2.97, 3.56, 4.2, 5.1, 6.3, 7.4, 8.9, 10.3, 12.7, 15.1)
    return ring(*((D3 * ratio, ratio**-0.7, 0.6 / ratio**0.5) for ratio in partials))


def hammering() -> Wave:
    blow = mixed((0, wood(340)), (0, 0.3 * metal(1900, 0.02)))
    return mixed((0, 0.8 * blow), (0.19, 0.85 * blow), (0.38, blow), (0.38, 0.5 * drum(110, 0.05)))


def mech() -> Wave:
    """Steam, a turning engine, and two iron feet."""
    foot = mixed((0, drum(62, 0.09)), (0, 0.55 * metal(240, 0.09)), (0.02, 0.2 * metal(910, 0.04)))
    engine = throat(0.8, [38, 55, 62, 50], (180, 520), 0.05)
    return mixed((0, 0.25 * rustle(0.5, 4500, 0.06, 16)), (0, 0.3 * engine), (0.35, 0.8 * foot), (0.75, foot))


def roll(strokes: Sequence[float]) -> Wave:
    """On a side drum: each stroke's strength."""
    taps = [
        mixed((0, 0.5 * drum(210, 0.025)), (0, rustle(0.11, 2800, 0.002, seed, 1.4))) for seed in range(len(strokes))
    ]
    return mixed(*((index * 0.055, strength * taps[index]) for index, strength in enumerate(strokes)))


def cannon(seed: int) -> Wave:
    crack, rumble = rustle(0.16, 900, 0.003, seed, 1.6), rustle(1.2, 150, 0.02, seed, 1.2)
    return mixed((0, drum(52, 0.14)), (0, 0.8 * crack), (0, 0.7 * rumble))


EFFECTS = {
    "piece": Effect(piece, SOFT),
    "card": Effect(card, SOFT),
    "bag": Effect(bag, SOFT),
    "page": Effect(page, SOFT),
    "coin": Effect(lambda: mixed((0, metal(2900)), (0.07, 0.6 * metal(3350))), SOFT),
    "victory": Effect(lambda: fanfare(0.15, A3, D4, A4, D5), STRONG, 1.2),
    "defeat": Effect(lambda: mixed((0, fanfare(0.36, A4, F4, D4)), (0.72, drum(70, 0.18))), CLEAR, 1.2),
    # Robin Hood
    "bow": Effect(bow, CLEAR),
    "sword": Effect(sword, CLEAR, 0.5),
    "cube-hit": Effect(lambda: mixed((0, wood(900)), (0.02, 0.7 * chime(D6, 0.12))), CLEAR, 0.5),
    "cube-miss": Effect(lambda: mixed((0, wood(240)), (0, 0.6 * drum(95, 0.04)), (0.11, 0.3 * wood(220))), SOFT),
    "fight-won": Effect(lambda: in_turn(pluck, 0.08, D4, A4, D5, F_SHARP5), CLEAR, 0.8),
    "fight-lost": Effect(lambda: in_turn(pluck, 0.2, A3, D3), CLEAR, 0.8),
    "capture": Effect(capture, CLEAR, 0.7),
    "freed": Effect(
        lambda: mixed((0, 0.6 * grains(0.3, 16, 2600, 17)), (0.25, in_turn(pluck, 0.1, A4, D5))), CLEAR, 0.6
    ),
    "hooves": Effect(hooves, CLEAR, 0.4),
    "cart": Effect(cart, SOFT),
    "omen": Effect(lambda: mixed((0, drum(68, 0.16)), (0.3, drum(60, 0.2)), (0.25, 0.4 * horn(D3, 1))), CLEAR, 1.2),
    "seal": Effect(
        lambda: mixed((0, 0.3 * rustle(0.12, 1500, 0.1, 18)), (0.1, drum(105, 0.05)), (0.1, wood(300))), CLEAR
    ),
    "hourglass": Effect(lambda: mixed((0, chime(2350, 0.06)), (0.08, 0.35 * grains(1, 260, 4600, 19))), SOFT, 0.5),
    "hope-up": Effect(lambda: in_turn(chime, 0.11, D5, A5, D6), CLEAR, 0.9),
    "hope-down": Effect(lambda: in_turn(chime, 0.19, A4, G4, D4), SOFT, 0.9),
    "clue": Effect(lambda: in_turn(lambda pitch: pluck(pitch, 0.18), 0.06, A4, D5, E5, A5), SOFT, 0.9),
    "raven": Effect(lambda: in_turn(caw, 0.36, 330, 310), SOFT, 0.7),
    "bell": Effect(lambda: bell(D4, 0.7), CLEAR, 1.2),
    # Hasha and Keikoku
    "reveal": Effect(lambda: mixed((0, 0.5 * rustle(0.16, 2600, 0.12, 20)), (0.13, drum(150, 0.06))), CLEAR, 0.6),
    "march": Effect(footsteps, SOFT),
    "clash": Effect(lambda: mixed((0, drum(78, 0.13)), (0.01, 0.7 * blades(1620, 21))), CLEAR, 0.8),
    "gong": Effect(gong, STRONG, 1.2),
    "clappers": Effect(lambda: in_turn(lambda pitch: metal(pitch, 0.018), 0.24, 1750, 1790), CLEAR, 0.9),
    # Scythe
    "produce": Effect(lambda: mixed((0, 0.5 * grains(0.35, 60, 1500, 22)), (0.2, wood(280)), (0.3, wood(350))), SOFT),
    "build": Effect(hammering, CLEAR, 0.5),
    "deploy": Effect(mech, CLEAR, 0.7),
    "upgrade": Effect(lambda: in_turn(lambda pitch: metal(pitch, pitch / 90000), 0.06, *range(1300, 2100, 120)), SOFT),
    "enlist": Effect(lambda: roll([0.4, 0.3, 0.4, 0.5, 1, 0, 0, 0, 0.9]), SOFT, 0.5),
    "war-drums": Effect(
        lambda: mixed(
            (0, 0.5 * roll([n / 10 for n in range(2, 11)])), (0.5, drum(66, 0.16)), (0.5, 0.6 * horn(D3, 0.7))
        ),
        CLEAR,
        1,
    ),
    "cannon": Effect(lambda: mixed((0, cannon(23)), (0.4, 0.6 * cannon(24))), STRONG, 1.2),
    "star": Effect(
        lambda: mixed((0, fanfare(0.13, D4, A4)), (0.13, 0.6 * in_turn(chime, 0.09, D5, A5, D6))), STRONG, 1
    ),
    "encounter": Effect(lambda: in_turn(lambda pitch: pluck(pitch, 0.3), 0.11, D4, A4, D5, A4, E5), CLEAR, 1),
}

"""Mixed play: what share of the time to take each choice, so that no reply to it does well."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Whole = NDArray[np.intp]

_TRACE = 1e-6
"""Far above rounding error, so that rounding never settles a tie."""


def shares(weights: Floats) -> Floats:
    """Scaled to add up to 1 along the last axis."""
    scaled: Floats = weights / weights.sum(-1, keepdims=True)
    return scaled


def softened(worth: Floats, whim: float) -> Floats:
    """A choice that is worse by `whim` is taken about a third as often."""
    return shares(np.exp((worth - worth.max(-1, keepdims=True)) / whim))


class Learner:
    """Regret matching: it leans towards the choices that would have done better. The last axis is the choice."""

    def __init__(self, allowed: Floats) -> None:
        self.allowed = allowed
        self.mix = shares(allowed)
        self._regret = np.zeros(allowed.shape)
        self._total = allowed * _TRACE
        self._passes = 0

    def learn(self, worth: Floats) -> None:
        self._regret += worth - np.vecdot(worth, self.mix)[..., None]
        self._regret = np.maximum(self._regret, _TRACE) * self.allowed
        self.mix = shares(self._regret)
        self._passes += 1
        self._total += self._passes**2 * self.mix

    def settled(self) -> Floats:
        return shares(self._total)


def balance(games: Floats, passes: int) -> tuple[Floats, Floats]:
    """Both players' mixes in games for two, given as the first player's chances by [..., own choice, other's]."""
    first, second = Learner(np.ones(games.shape[:-1])), Learner(np.ones(games.shape[:-1]))
    for _ in range(passes):
        first.learn(np.vecdot(games, second.mix[..., None, :]))
        second.learn(-np.vecdot(games.mT, first.mix[..., None, :]))
    return first.settled(), second.settled()


def solved(games: Floats) -> Floats:
    """The exact worth of games for two with up to three choices each, given by [own choice, other's, ...].

    The best mix drops choices or makes replies equally good, so it is enough to try each mix that does so.
    """
    size = len(games)
    best: Floats = games.min(1).max(0)
    if size == 1:
        return best
    gaps = [games[:, one] - games[:, other] for one, other in combinations(range(size), 2)]
    mixes = []
    for one, other in combinations(range(size), 2):
        for gap in gaps:
            mixes.append(mix := np.zeros(gap.shape))
            mix[one], mix[other] = gap[other], gap[one]
    if size == 3:
        mixes.append(np.cross(gaps[0], gaps[1], axis=0))
    for mix in map(np.abs, mixes):
        best = np.maximum(best, (games * mix[:, None]).sum(0).min(0) / np.maximum(mix.sum(0), 1e-12))
    return best

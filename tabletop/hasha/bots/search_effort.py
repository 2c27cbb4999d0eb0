"""What the searches of both games share: how hard to think, and the form of the answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tabletop.core.chance import roll
from tabletop.hasha.bots.mixing import Floats, shares
from tabletop.hasha.rules.actions import Action


@dataclass(frozen=True)
class Effort:
    passes: int
    """The budget of work: how often each player adjusts to the others. With none, they are taken to play at random."""
    reads: bool
    """Whether it learns from the earlier turns what the others hold and how they play."""
    whim: float
    """How much of a round it will give away to vary its play."""
    patience: float
    """The share of its chances that a Hegemon expects to lose by intervening early, beyond what the outlook shows.

    The outlook's states play at random, but real ones take advantage once the threat is gone.
    """


NORMAL = Effort(passes=0, reads=False, whim=0.12, patience=0)
HARD = Effort(passes=24, reads=True, whim=0.02, patience=0.22)
THOROUGH = replace(HARD, passes=200)
"""The coach's. With fewer passes the mixes are still rough, and good bluffs look like mistakes."""

ASSUMED_HABIT = 0.65
"""The chance of a habit that is assumed by a level that does not learn from earlier turns."""
SLACK = 0.04
"""Choices this close in worth are as good as each other, for all that the search can tell."""
_TOO_RARE = 0.02
_FACES = 10**6


@dataclass(frozen=True)
class WeighedAction:
    action: Action
    share: float
    """How often to take it."""
    worth: float
    """From 0, for the worst end that this round can have for the player, to 1 for the best."""


def listed(actions: Sequence[Action], mix: Floats, worth: Floats) -> list[WeighedAction]:
    return [WeighedAction(*choice) for choice in zip(actions, mix.tolist(), worth.tolist(), strict=True)]


def pruned(mix: Floats, worth: Floats) -> Floats:
    """The mix without the traces of bad choices that the first passes leave."""
    sound = worth >= worth.max(-1, keepdims=True) - SLACK
    return shares(np.where(mix >= _TOO_RARE, mix, 1e-9) * sound)


def pick(choices: Sequence[WeighedAction], seed: int, seat: int) -> WeighedAction:
    # Two states asked at one moment get the same seed, and must not choose in step.
    point = (roll(seed, "mix", seat, _FACES) + 0.5) / _FACES
    totals = np.cumsum([choice.share for choice in choices])
    return choices[int(np.searchsorted(totals, point * totals[-1]))]

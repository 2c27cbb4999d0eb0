"""What a cost is called, and a player's accuracy over a game. docs/players/practice.md states both."""

import math
from collections.abc import Iterable
from enum import IntEnum
from statistics import fmean, harmonic_mean

from tabletop.core.i18n import _, pgettext


class Grade(IntEnum):
    BEST = 0
    GOOD = 1
    INACCURACY = 2
    MISTAKE = 3
    BLUNDER = 4

    @property
    def title(self) -> str:
        best, good = pgettext("the grade of a move", "Best"), pgettext("the grade of a move", "Good")
        return (best, good, _("Inaccuracy"), _("Mistake"), _("Blunder"))[self]

    @property
    def mark(self) -> str:
        """As in chess. It tells the faults apart without colour."""
        return ("", "", "?!", "?", "??")[self]

    @property
    def is_good_enough(self) -> bool:
        return self <= Grade.GOOD


LEAST_COST = {Grade.BEST: 0.0, Grade.GOOD: 0.005, Grade.INACCURACY: 0.03, Grade.MISTAKE: 0.07, Grade.BLUNDER: 0.15}

_DECAY = 8.0
"""As on lichess, the least inaccuracy scores about 80%. Its curve is gentler, since a chess move has more at stake."""
_LEAST_IN_HARMONIC_MEAN = 0.1
"""Or a single blunder would bring that mean to nothing, whatever else was played."""
_LEAST_WEIGHT = 0.05
_SLIM, _SLIMMEST = 0.25, 0.02


def severity(cost: float, chance: float | None) -> float:
    """A cost weighs more where the chance was slim. Otherwise an outsider could never make a mistake."""
    return cost if chance is None or chance >= _SLIM else cost * math.sqrt(_SLIM / max(chance, _SLIMMEST))


def grade_of(cost: float) -> Grade:
    return max(grade for grade, least in LEAST_COST.items() if cost >= least)


def accuracy(decisions: Iterable[tuple[float, float | None]]) -> float | None:
    """From 0 to 1, given each decision's cost and the chance of winning before it, where there is a forecast.

    As on lichess, it lies halfway between a weighted mean, in which a game that is as good as decided counts for
    little, and a harmonic mean, which does not let many easy decisions hide a blunder.
    """
    scores, weights = [], []
    for cost, chance in decisions:
        scores.append(math.exp(-_DECAY * severity(cost, chance)))
        weights.append(1.0 if chance is None else max(_LEAST_WEIGHT, math.sqrt(chance * (1 - chance))))
    if not scores:
        return None
    harmonic = harmonic_mean([max(_LEAST_IN_HARMONIC_MEAN, score) for score in scores])
    return min(1.0, (fmean(scores, weights) + harmonic) / 2)

"""The choices that an outlaw has among the moving figures, and how far each goes."""

import functools
from collections import Counter
from collections.abc import Iterable
from itertools import combinations

import numpy as np

from tabletop.robin_hood.rules.geometry.chain import LENGTHS, Figure, saves_strength
from tabletop.robin_hood.rules.schema.lengths import STANDING_RADIUS

Hand = tuple[Figure, ...]
"""Some of an outlaw's figures, shortest first."""

# Each leg is planned this many tenths short, which leaves room to round its ends to whole tenths.
_ROUNDING = 0.5
LAST_LEG = STANDING_RADIUS - _ROUNDING


def hand_of(figures: Iterable[Figure]) -> Hand:
    return tuple(sorted(figures, key=LENGTHS.__getitem__))


@functools.cache
def span(hand: Hand) -> float:
    return sum(LENGTHS[figure] - _ROUNDING for figure in hand)


def farthest(hand: Hand) -> float:
    """From centre to centre in a straight line."""
    return STANDING_RADIUS + span(hand) + LAST_LEG


@functools.cache
def without(hand: Hand, laid: Hand) -> Hand:
    return tuple((Counter(hand) - Counter(laid)).elements())


class Hands:
    """Every choice among some figures, by number: none first, then those that save strength, then the shorter."""

    def __init__(self, figures: Hand) -> None:
        choices = {choice for size in range(len(figures) + 1) for choice in combinations(figures, size)}
        self.all = sorted(choices, key=lambda choice: (not saves_strength(choice), span(choice), choice))
        self.next_figure = np.array([[self._more(laid, hand) == 1 for hand in self.all] for laid in self.all])
        """By two hands' numbers: whether the second is the first and one more figure."""
        self.further = np.array([[self._further(laid, hand) for hand in self.all] for laid in self.all])
        """By two hands' numbers: how much further the second goes; minus infinity unless it holds the first."""

    @staticmethod
    def _more(laid: Hand, hand: Hand) -> int:
        return -1 if without(laid, hand) else len(hand) - len(laid)

    @staticmethod
    def _further(laid: Hand, hand: Hand) -> float:
        if without(laid, hand):
            return -np.inf
        # The first leg is longer, because it starts at the centre of the standing figure.
        return span(hand) - span(laid) + (0 if laid else STANDING_RADIUS)


hands_within = functools.cache(Hands)

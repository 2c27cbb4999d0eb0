"""What one choice has over another, counted in turns that the story is spared."""

from collections.abc import Iterable
from typing import NamedTuple

from tabletop.core.i18n import run_on
from tabletop.robin_hood.rules.schema.lengths import MM

A_TURN = 150 * MM
"""The companions price danger and cubes as a detour. This much of it is a turn."""
# The prices are no more exact than this.
_LEEWAY = 0.1
_WORTH_A_MENTION = 1 / 3


class Advantage(NamedTuple):
    turns: float
    sentence: str = ""
    """Empty if no plain fact shows it."""

    def rank(self) -> tuple[float, bool]:
        """For sorting. The words break no tie, since they differ from language to language."""
        return self.turns, bool(self.sentence)


class Comparison(NamedTuple):
    """Of a played choice with the coach's."""

    played: str
    better: str
    played_actions: tuple[str, ...]
    better_actions: tuple[str, ...]
    turns_lost: float = 0
    reason: str = ""


def weighed(of_better: Iterable[Advantage], of_played: Iterable[Advantage]) -> tuple[float, str]:
    """The turns lost, and why. Only what can be put into words counts against the player; everything counts for."""
    shown = sorted((one for one in of_better if one.sentence and one.turns > 0), key=Advantage.rank, reverse=True)
    lost = sum(one.turns for one in shown) - sum(max(0, one.turns) for one in of_played) - _LEEWAY
    if lost <= 0:
        return 0, ""
    return lost, run_on(one.sentence for one in shown[:2] if one.turns >= _WORTH_A_MENTION * shown[0].turns)

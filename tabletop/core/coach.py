"""What a game's coach gives the program. A module with the names of `Coach` will do.

Like a bot, a coach is handed views and never the match, and one view and seed always give the same answer.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from tabletop.core.i18n import _


@dataclass(frozen=True)
class Hint:
    actions: tuple[str, ...]
    """In notation: the next decision, and as many of those after it as belong to the same idea; or none."""
    reason: str
    """One plain sentence, drawn from what the evaluation found."""


@dataclass(frozen=True)
class Verdict:
    cost: float
    """How much of the player's prospects, from 0 to 1, the decision gave away."""
    played: str
    better: str
    """This and `played` are short phrases in the players' words."""
    reason: str
    """A sentence that names a real difference between the two."""
    played_actions: tuple[str, ...]
    """In notation: those of the played actions that the verdict is about."""
    better_actions: tuple[str, ...]
    """The better move, as far as it can be played before chance or another seat has a say."""


class Coach(Protocol):
    def hint(self, view: Any, seed: int) -> Hint:
        """A hint for the view's own seat, which is to act."""

    def prospects(self, view: Any) -> Sequence[float]:
        """Each seat's chance of winning, from the onlooker's view. It is quick enough to ask after every action.

        Empty if the coach has no honest forecast. The review then shows no chances, and only ranks the costs.
        """

    def judge(self, view: Any, played: Sequence[str], seed: int) -> Verdict | None:
        """`played` is what the view's seat did from here until another seat decided.

        None where no decision worth judging begins, as in the middle of a turn that is judged as a whole, or
        where the seat had no choice.
        """


def left_after(actions: tuple[str, ...], taken: str, unasked: bool) -> tuple[str, ...] | None:
    """What remains to be done of the actions, in any order; None if the player has gone another way."""
    if taken not in actions:
        return actions if unasked else None
    index = actions.index(taken)
    return actions[:index] + actions[index + 1 :]


def with_reason(move: str, reason: str) -> str:
    """The move and its reason as one text. The move is named once, even if the reason begins with it."""
    if reason.casefold().startswith(move.casefold()):
        return reason
    # Translators: the move that the coach advises, and a sentence that says why.
    return _("{move}. {reason}").format(move=move[0].upper() + move[1:], reason=reason)

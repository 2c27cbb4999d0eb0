"""What a review asks of a coach. A question holds views and never the match, and can be sent to another process."""

from dataclasses import dataclass

from tabletop.core.coach import Verdict
from tabletop.core.game import View
from tabletop.core.game_entry import Game


@dataclass(frozen=True)
class PastDecision:
    played: int
    """How many actions came before it."""
    seat: int
    actions: tuple[str, ...]
    """All that the seat did until another decided."""


@dataclass(frozen=True)
class Question:
    game: Game
    played: int
    onlookers_view: View | None
    """For the forecast, unless that is known."""
    decision: PastDecision | None = None
    own_view: View | None = None
    """What the deciding seat knew."""
    seed: int = 0


@dataclass(frozen=True)
class Answer:
    played: int
    chances: tuple[float, ...] | None
    decision: PastDecision | None
    verdict: Verdict | None


def answer(question: Question) -> Answer:
    coach, decision = question.game.coach(), question.decision
    verdict = coach.judge(question.own_view, decision.actions, question.seed) if decision else None
    chances = None
    if question.onlookers_view is not None and (verdict or not decision):
        chances = tuple(min(1.0, max(0.0, float(chance))) for chance in coach.prospects(question.onlookers_view))
    return Answer(question.played, chances, decision, verdict)

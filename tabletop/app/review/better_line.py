"""The better move of a verdict, played out action by action."""

from collections.abc import Sequence

from tabletop.core.coaching.review import Judgement, Review
from tabletop.core.errors import IllegalAction
from tabletop.core.match import Match


class BetterLine:
    def __init__(self, review: Review, judgement: Judgement) -> None:
        self.judgement = judgement
        self.positions = [review.match.rewound(judgement.decision.played)]
        self.step = 0
        # What would have been drawn may still lie ahead in the real game, and a band may play its story again.
        keeps_hidden = review.match.result() is None or review.match.game.cooperative
        for action in judgement.verdict.better_actions:
            after = self.positions[-1].copy()
            try:
                events = after.play(judgement.decision.seat, action).events
            except IllegalAction:  # the coach planned on a guess at what was hidden
                break
            if keeps_hidden and any(event.reveals for event in events):
                break
            self.positions.append(after)

    @property
    def length(self) -> int:
        return len(self.positions) - 1

    @property
    def position(self) -> Match:
        return self.positions[self.step]

    @property
    def rest(self) -> Sequence[str]:
        return self.judgement.verdict.better_actions[self.step :]

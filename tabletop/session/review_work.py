"""The coach's way through a review: the prospects and decisions first, and then a verdict on each decision."""

from collections.abc import Callable
from concurrent.futures import Future

from tabletop.core.coach import Verdict
from tabletop.core.coaching.review import PastDecision, Review
from tabletop.core.i18n import _
from tabletop.session.bot_worker import BotFailure, BotWorker


class ReviewWork:
    def __init__(self, review: Review, worker: BotWorker) -> None:
        self.review, self.worker = review, worker
        self.unjudged: list[PastDecision] = []
        self.to_judge = 0
        self.trouble = ""
        self._verdict: Future[Verdict | None] | None = None

    def prepare(self, report: Callable[[float], None]) -> None:
        """Slow, so it is for a thread. `report` is told what share is done."""
        review, coach = self.review, self.review.match.game.coach()
        length = max(1, len(review.steps))
        for played in review.moments:
            review.prospects.append(coach.prospects(review.position(played).view(None)))
            report(played / length / 2)
        for decision in review.decisions():
            self.unjudged.append(decision)
            report(0.5 + decision.played / length / 2)
        self.to_judge = len(self.unjudged)

    def judge_on(self) -> bool:
        """Called every frame. Says whether a verdict has just come in."""
        if not self.unjudged:
            return False
        decision = self.unjudged[0]
        if self._verdict is None:
            then = self.review.position(decision.played)
            view = then.view(decision.seat)
            self._verdict = self.worker.ask_for_verdict(then.game, view, decision.actions, then.bot_seed())
        if not self._verdict.done():
            return False
        try:
            if verdict := self._verdict.result():
                self.review.verdicts[decision] = verdict
        except BotFailure as failure:
            self.trouble = _("The coach could not judge every decision ({trouble}).").format(trouble=failure)
        self._verdict, self.unjudged = None, self.unjudged[1:]
        return True

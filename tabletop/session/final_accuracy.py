"""Working out the people's accuracy for the record, while a game's ending is on the screen."""

from tabletop.core.coaching.review import Review
from tabletop.session.bot_worker import BotWorker
from tabletop.session.match_session import MatchSession
from tabletop.session.review_work import ReviewWork


class FinalAccuracy:
    def __init__(self, session: MatchSession, worker: BotWorker) -> None:
        self.session, self.worker = session, worker
        self._work: ReviewWork | None = None
        self._position = ""

    def work(self) -> bool:
        """Called every frame. Says whether there is more to come."""
        session, match = self.session, self.session.match
        if self._position != session.position:
            self.stop()
        # The entry that the accuracy goes into is written with the save.
        is_recorded = session.autosave and not session.autosave.is_busy and match.seating.people_ever()
        if not self._work and self.worker.thinks_apart and not match.to_act() and is_recorded:
            self._work, self._position = ReviewWork(Review(match), self.worker, people_only=True), session.position
        return self._work is not None and self._work.work()

    def stop(self) -> None:
        """Frees the worker. What it has found is kept, and a review goes on from there."""
        if self._work:
            self._work.pause()
        self._work = None

"""What joins a match to its band: setting out, telling the band how it stands, and the way on."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tabletop.core.campaign.band import Stop
from tabletop.core.campaign.chapters import Chapter
from tabletop.core.errors import LoadError
from tabletop.core.game import Options
from tabletop.core.i18n import _
from tabletop.core.match import Match, Step
from tabletop.core.options import fitted
from tabletop.core.seating import Ticket
from tabletop.session.band_store import BandStore, Journey


@dataclass(frozen=True)
class Departure:
    """A band about to set out on a chapter."""

    journey: Journey
    stop: Stop
    chapter: Chapter
    terms: Options
    variant: int

    def options(self, players: int) -> Options:
        rules = self.journey.game.campaign_rules()
        chosen = rules.chapter_options(self.chapter.id, self.terms, self.variant, self.stop.memories)
        return {**chosen, "players": players}

    def new_ticket(self) -> Ticket:
        is_replay = self.stop.win is not None
        return Ticket(self.journey.id, secrets.token_hex(6), self.chapter.id, self.variant, is_replay)


def due_variant(journey: Journey, stop: Stop, chapter: Chapter, terms: Options) -> int:
    return stop.next_variant(chapter, len(journey.game.campaign_rules().variants(chapter.id, terms)))


def _ending_of(match: Match) -> Step | None:
    return match.last if match.result() else None


class BandLink:
    def __init__(self, bands: BandStore, ticket: Ticket, path: Path, toast: Callable[[str], object]) -> None:
        self.bands, self.ticket, self.path, self.toast = bands, ticket, path, toast
        self.has_page = False
        """Whether the band's page can be opened."""
        self.retry: Departure | None = None
        """The next try at the chapter, after a loss that counts."""
        self.problem: str | None = None
        """Why the band cannot be told of this match."""
        self._has_heard = False
        self._heard_ending: Step | None = None
        """The step that ended the game as the band last heard of it; None if it was under way."""

    def catch_up(self, match: Match) -> None:
        """Called as a save is opened. The band hears only of an ending that it has missed."""
        self._tell(match, is_played=False)

    def follow(self, match: Match) -> None:
        """Called after every change. The band hears of the first, an ending, and an ending undone."""
        # On a slow disk one ending can follow another with no call for the undo between them.
        if self._has_heard and self._heard_ending is _ending_of(match):
            self.bands.try_again()
            return
        was_told_why = self.problem is not None
        self._tell(match, is_played=True)
        if self.problem and not was_told_why:
            self.toast(self.problem)

    def _tell(self, match: Match, is_played: bool) -> None:
        try:
            if self.ticket.replay:
                self._has_heard, self._heard_ending = True, _ending_of(match)
            elif self._is_news(match, is_played):
                self.bands.tell(self.ticket, match, self.path)
                self._has_heard, self._heard_ending = True, _ending_of(match)
            self.problem = None
        except LoadError as error:
            message = _("This game cannot be counted for its band, but you can play it alone.\n\n{cause}")
            self.problem = message.format(cause=error)
        try:
            self.has_page, self.retry = True, self._retry()
        except LoadError:
            self.has_page, self.retry = False, None

    def _is_news(self, match: Match, is_played: bool) -> bool:
        """A backup counts only once it is played to its end. Raises LoadError."""
        is_over = match.result() is not None
        is_backup = self.bands.knows_another_save(self.ticket, self.path)
        return is_played and is_over if is_backup else is_played or is_over

    def _retry(self) -> Departure | None:
        journey = self.bands.journey(self.ticket.band)
        stop = journey.road.next
        if not stop or not stop.attempts or stop.under_way or stop.attempts[-1].id != self.ticket.attempt:
            return None
        if (chapter := stop.chapter) is None or chapter.problem:
            return None
        terms = fitted(journey.band.terms, chapter.offer)
        return Departure(journey, stop, chapter, terms, due_variant(journey, stop, chapter, terms))

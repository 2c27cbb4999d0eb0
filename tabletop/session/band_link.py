"""What joins a match to its band: setting out, telling the band how it stands, and the way on."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tabletop.core.campaign.chapters import Chapter, campaign_rules
from tabletop.core.errors import LoadError
from tabletop.core.game import Option, Options
from tabletop.core.i18n import _
from tabletop.core.match import Match
from tabletop.core.seating import Seat, Ticket
from tabletop.table.table import WayOn

if TYPE_CHECKING:
    from tabletop.app.app import App
    from tabletop.core.campaign.band import Stop
    from tabletop.session.band_store import Journey


def fitted(terms: Options, offer: Sequence[Option]) -> dict[str, Any]:
    """A value for each option: the band's, if it is one of the picks, or else the default."""
    return {
        option.key: next((pick for pick in option.picks if pick.value == terms.get(option.key)), option.picks[0]).value
        for option in offer
    }


def due_variant(journey: Journey, stop: Stop, chapter: Chapter, terms: Options) -> int:
    return stop.next_variant(chapter, len(campaign_rules(journey.game).variants(chapter.id, terms)))


def set_out(
    app: App, journey: Journey, stop: Stop, chapter: Chapter, terms: Options, variant: int, seats: Sequence[Seat]
) -> None:
    with app.attempt(_("The game cannot start")):
        options = campaign_rules(journey.game).chapter_options(chapter.id, terms, variant, stop.memories)
        ticket = Ticket(journey.id, secrets.token_hex(6), chapter.id, variant, replay=stop.win is not None)
        app.start(journey.game, {**options, "players": len(seats)}, seats, ticket)


class BandLink:
    def __init__(self, app: App, ticket: Ticket, path: Path) -> None:
        self.app, self.ticket, self.path = app, ticket, path
        self.way_on: WayOn | None = None
        self.problem: str | None = None
        """Why the band cannot be told of this match."""
        self._was_over: bool | None = None
        """What the band last heard from this link; None until it has."""

    def catch_up(self, match: Match) -> None:
        """Called as a save is opened. The band hears only of an ending that it has missed."""
        self._tell(match, is_played=False)

    def follow(self, match: Match) -> None:
        """Called after every change. The band hears of the first, an ending, and an ending undone."""
        if self._was_over == (match.result() is not None):
            self.app.bands.try_again()
            return
        was_told_why = self.problem is not None
        self._tell(match, is_played=True)
        if self.problem and not was_told_why:
            self.app.window.toast(self.problem)

    def _tell(self, match: Match, is_played: bool) -> None:
        try:
            if self.ticket.replay:
                self._was_over = match.result() is not None
            elif self._is_news(match, is_played):
                self.app.bands.tell(self.ticket, match, self.path)
                self._was_over = match.result() is not None
            self.problem = None
        except LoadError as error:
            self.problem = _("This game cannot be counted for its band, but you can play it alone.") + f"\n\n{error}"
        try:
            self.way_on = self._way_on(match)
        except LoadError:  # there is no page to go back to
            self.way_on = None

    def _is_news(self, match: Match, is_played: bool) -> bool:
        """A backup counts only once it is played to its end. Raises LoadError."""
        is_over = match.result() is not None
        is_backup = self.app.bands.knows_another_save(self.ticket, self.path)
        return is_played and is_over if is_backup else is_played or is_over

    def _way_on(self, match: Match) -> WayOn:
        to_band = partial(self.app.before_leaving, partial(self.app.show_band, self.ticket.band))
        journey = self.app.bands.journey(self.ticket.band)
        stop = journey.road.next
        if not stop or not stop.attempts or stop.under_way or stop.attempts[-1].id != self.ticket.attempt:
            return WayOn(to_band)
        if (chapter := stop.chapter) is None or chapter.problem:
            return WayOn(to_band)
        terms = fitted(journey.band.terms, chapter.offer)
        variant = due_variant(journey, stop, chapter, terms)

        def try_again() -> None:
            set_out(self.app, journey, stop, chapter, terms, variant, match.seating.seats)

        return WayOn(to_band, try_again, variant != self.ticket.variant)

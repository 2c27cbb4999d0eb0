"""Keeping a match on the disk: its save, its entry in the record, and its band's news of it."""

from __future__ import annotations

import dataclasses
import secrets
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.coaching import results
from tabletop.core.i18n import _
from tabletop.core.match import Match, new_id
from tabletop.core.storage import save_file
from tabletop.core.storage.home_lock import our_turn
from tabletop.session import save_store
from tabletop.session.band_link import BandLink
from tabletop.ui.screen import Notice

if TYPE_CHECKING:
    from tabletop.app.app import App


class Autosave:
    def __init__(self, app: App, match: Match, path: Path) -> None:
        self.app, self.path = app, path
        self.unsaved: str | None = None
        """Why the last autosave failed."""
        self.link = self._link_to_band(match)
        self._has_written = False
        self._owes_result = False

    def begin(self, match: Match, continued: bool) -> str | None:
        """Gives the reason if the match cannot count for its band."""
        if self.link is None:
            return None
        if continued:
            self.link.catch_up(match)
        else:
            self.keep(match)  # so that the band's page has a game to go on with
        return self.link.problem

    def keep(self, match: Match, has_ended: bool = False) -> None:
        """Called after every change. `has_ended` says that this very change ended the game."""
        self._owes_result |= has_ended
        try:
            with our_turn():
                if save_file.stamp(self.path) not in (match.source.stamp, None):
                    self._part_ways(match)
                # Before the save: if the program ends in between, the last action is played and entered again.
                self._enter_in_the_record(match)
                self._write(match)
        except OSError as error:
            cause = _("{file} cannot be written: {cause}.").format(file=self.path, cause=error.strerror or error)
            if not self.unsaved:
                self.app.window.toast(_("The game is not being saved, but you can play on.") + "\n" + cause)
            self.unsaved = cause
        else:
            if self.unsaved:
                self.app.window.toast(_("The game is being saved again."))
            self.unsaved = None
        # After the save, from which the band can catch up if the program ends in between.
        if self.link:
            self.link.follow(match)

    def is_safe(self, match: Match) -> bool:
        """Tries once more whatever the disk has refused."""
        if self.unsaved or self._owes_result:
            self.keep(match)
        return not self.unsaved

    def _write(self, match: Match) -> None:
        if not self._has_written:
            match.source = dataclasses.replace(match.source, order=max(match.source.order, save_store.highest_order()))
        try:
            match.save(self.path)
        except OSError:
            # We may have set a damaged file aside by then.
            match.source = dataclasses.replace(match.source, stamp=save_file.stamp(self.path))
            raise
        self._has_written = True

    def _part_ways(self, match: Match) -> None:
        """Someone else's moves are in the save, so ours go into a new one, which a band counts as another attempt."""
        self.path, self._has_written = save_store.new_path(match.game), False
        match.id, match.source = new_id(), save_file.Source()
        if ticket := match.seating.ticket:
            match.seating = replace(match.seating, ticket=replace(ticket, attempt=secrets.token_hex(6)))
        self.link = self._link_to_band(match)
        message = _(
            "Another copy of Tabletop, or another program, has changed this game’s save. That save is left as it is, "
            "and your game goes on in a new one. You will find both under Saved games."
        )
        self.app.window.open(Notice(_("This game now has two saves"), message))

    def _link_to_band(self, match: Match) -> BandLink | None:
        return BandLink(self.app, match.seating.ticket, self.path) if match.seating.ticket else None

    def _enter_in_the_record(self, match: Match) -> None:
        try:
            if self._owes_result:
                results.enter(match)
            self._owes_result = False
        except OSError as error:
            message = _("The result cannot be entered in your record: {cause}.")
            self.app.window.toast(message.format(cause=error.strerror or error))

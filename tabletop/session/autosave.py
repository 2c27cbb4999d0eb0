"""Keeping a match on the disk without holding up the window: its save, its result, and its band's news of it."""

import dataclasses
import secrets
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from tabletop.core.coaching import results
from tabletop.core.i18n import _
from tabletop.core.match import Match, Step, new_id
from tabletop.core.storage import save_file
from tabletop.core.storage.home_lock import our_turn
from tabletop.session import saved_game_list
from tabletop.session.band_link import BandLink
from tabletop.session.band_store import BandStore

_WRITER = ThreadPoolExecutor(1, "autosave")


@dataclass(frozen=True)
class Alerts:
    """How the players are told of trouble."""

    toast: Callable[[str], object]
    notice: Callable[[str, str], object]
    """With a title. It stays until it is closed."""


@dataclass(frozen=True)
class _Write:
    """All that the writing thread is given. None of it changes as the match goes on."""

    save: save_file.Save
    kept: int
    """How many steps the encoder already has. `save` holds the rest."""
    last: Step | None
    finished: Match | None
    """A copy of the match, if its result is to be entered in the record."""


class _ChangedByAnother(Exception):
    """The save is not as this copy of the program left it."""


class Autosave:
    """A decision waits until the one before it is on the disk, so a game is never more than one behind."""

    def __init__(self, match: Match, path: Path, bands: BandStore, alerts: Alerts, in_background: bool = True) -> None:
        self.path, self.bands, self.alerts, self.in_background = path, bands, alerts, in_background
        self.unsaved: str | None = None
        """Why the last write failed."""
        self.link = self._link_to_band(match)
        self._match = match
        self._queued: _Write | None = None
        self._writing: Future[OSError | None] | None = None
        self._last_written: Step | None = None
        self._owes_result = False
        # These belong to the writing thread while a write is under way.
        self._source, self._encoder, self._is_first_write = match.source, save_file.Encoder(), True
        _WRITER.submit(lambda: None)  # starting its thread would hold up the first decision's frame

    @property
    def is_busy(self) -> bool:
        return bool(self._writing or self._queued)

    def begin(self, continued: bool) -> str | None:
        """Gives the reason if the match cannot count for its band."""
        if self.link is None:
            return None
        if continued:
            self.link.catch_up(self._match)
        else:
            self.keep(self._match)  # so that the band's page has a game to go on with
            self.finish()
        return self.link.problem

    def keep(self, match: Match, has_ended: bool = False, same_decision: bool = False) -> None:
        """Called after every change. `has_ended` says that this very change ended the game.

        `same_decision` is for a further action of the gesture that made the last change, which need not wait for it.
        """
        if not same_decision:
            self.finish()
        self._match = match
        self._owes_result |= has_ended
        self._queue()
        self.work()
        # The ending offers the band's way on, which is known only once the band has heard of the result.
        if not self.in_background or (has_ended and self.link):
            self.finish()

    def work(self) -> bool:
        """Called every frame. Says whether there is more to come."""
        if self._writing and self._writing.done():
            self._collect(self._writing)
        if self._queued and not self._writing:
            write, self._queued = self._queued, None
            self._last_written = write.last
            self._writing = _WRITER.submit(self._write, write, self.path)
        return self.is_busy

    def finish(self) -> None:
        while self.work():
            if self._writing:
                self._writing.exception()

    def is_safe(self) -> bool:
        """Waits for the disk, and tries once more whatever it has refused."""
        self.finish()
        if self.unsaved or self._owes_result:
            self.keep(self._match)
            self.finish()
        return not self.unsaved

    def _queue(self) -> None:
        match = self._match
        # The last shared step is encoded again, since a correction of the rules may have changed its position.
        kept = max(0, match.steps_shared_with(self._last_written) - 1)
        finished = match.copy() if self._owes_result else None
        self._queued = _Write(match.as_save(kept), kept, match.last, finished)

    def _write(self, write: _Write, path: Path) -> OSError | None:
        """In the writing thread. Raises OSError for the save, and returns one for the record."""
        self._encoder.take(write.save, write.kept)
        refusal = None
        with our_turn():
            if save_file.stamp(path) not in (self._source.stamp, None):
                raise _ChangedByAnother
            try:
                # Before the save: if the program ends in between, the last action is played and entered again.
                if write.finished:
                    results.enter(write.finished)
            except OSError as error:
                refusal = error
            self._write_save(write.save, path)
        return refusal

    def _write_save(self, save: save_file.Save, path: Path) -> None:
        if self._is_first_write:
            self._source = dataclasses.replace(
                self._source, order=max(self._source.order, saved_game_list.highest_order())
            )
        try:
            self._source = save_file.write(path, save, self._source, self._encoder)
        except OSError:
            # A damaged file may have been set aside by then.
            self._source = dataclasses.replace(self._source, stamp=save_file.stamp(path))
            raise
        self._is_first_write = False

    def _collect(self, writing: Future[OSError | None]) -> None:
        self._writing = None
        try:
            record_refusal = writing.result()
        except _ChangedByAnother:
            self._part_ways()
            return
        except OSError as error:
            cause = _("{file} cannot be written: {cause}.").format(file=self.path, cause=error.strerror or error)
            if not self.unsaved:
                self.alerts.toast(_("The game is not being saved, but you can play on.\n{cause}").format(cause=cause))
            self.unsaved = cause
        else:
            self._saved(record_refusal)
        self._match.source = self._source
        # After the save, from which the band can catch up if the program ends in between.
        if self.link and not self._queued and self._match.last is self._last_written:
            self.link.follow(self._match)

    def _saved(self, record_refusal: OSError | None) -> None:
        if self.unsaved:
            self.alerts.toast(_("The game is being saved again."))
        self.unsaved = None
        if record_refusal:
            message = _("The result cannot be entered in your record: {cause}.")
            self.alerts.toast(message.format(cause=record_refusal.strerror or record_refusal))
        elif not self._queued:
            self._owes_result = False

    def _part_ways(self) -> None:
        """Someone else's moves are in the save, so ours go into a new one, which a band counts as another attempt."""
        match = self._match
        self.path, self._source, self._is_first_write = saved_game_list.new_path(match.game), save_file.Source(), True
        match.id = new_id()
        if ticket := match.seating.ticket:
            match.seating = replace(match.seating, ticket=replace(ticket, attempt=secrets.token_hex(6)))
        self.link = self._link_to_band(match)
        self._queue()
        message = _(
            "Another copy of Tabletop, or another program, has changed this game’s save. That save is left as it is, "
            "and your game goes on in a new one. You will find both under Saved games."
        )
        self.alerts.notice(_("This game now has two saves"), message)

    def _link_to_band(self, match: Match) -> BandLink | None:
        ticket = match.seating.ticket
        return BandLink(self.bands, ticket, self.path, self.alerts.toast) if ticket else None

"""The folder of bands, and those whose latest news the disk has refused."""

import functools
import os
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from tabletop.core import folders
from tabletop.core.campaign import band_file
from tabletop.core.campaign.band import Attempt, Band, Outcome, Road, road_of
from tabletop.core.campaign.chapters import Campaign
from tabletop.core.errors import LoadError
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, run_on
from tabletop.core.loading import save_loader
from tabletop.core.match import Match
from tabletop.core.seating import Ticket
from tabletop.core.storage import save_file
from tabletop.core.storage.home_lock import our_turn
from tabletop.session import saved_game_list


@dataclass(frozen=True)
class Journey:
    """A band with its campaign."""

    id: str
    band: Band
    game: Game
    campaign: Campaign
    road: Road
    notice: str | None
    """What is amiss with its file."""


Change = Callable[[Band], Band]


@dataclass(frozen=True)
class _Unsaved:
    band: Band
    changes: tuple[Change, ...]
    """The refused changes, to be made again to whatever the file holds by then."""
    cause: str


def save_of(attempt: Attempt) -> Path:
    return folders.saves() / attempt.save


class BandStore:
    """A band is read afresh for every change, since another copy of the program may have played it."""

    def __init__(self, games: Mapping[str, Game], warn: Callable[[str], object]) -> None:
        self.games, self.warn = games, warn
        self._unsaved: dict[str, _Unsaved] = {}

    def ids(self) -> list[str]:
        """The most recently played first."""
        files = saved_game_list.stored_in(folders.bands())
        on_disk = sorted(files, key=lambda path: (_order_of(path), files[path][0].st_mtime, path), reverse=True)
        return list(dict.fromkeys([*self._unsaved, *(path.stem for path in on_disk)]))

    def path(self, id: str) -> Path:
        return folders.bands() / f"{id}{save_file.SUFFIX}"

    def found(self, band: Band) -> str:
        with our_turn():
            self._keep(id := f"band-{secrets.token_hex(6)}", band, ())
        return id

    def read(self, id: str) -> tuple[Band, str | None]:
        """The band, and what is amiss with its file. Raises LoadError."""
        if unsaved := self._unsaved.get(id):
            band = unsaved.band
            with suppress(LoadError):
                on_disk, _notice = band_file.load(self.path(id))
                band = functools.reduce(lambda band, change: change(band), unsaved.changes, on_disk)
            return band, run_on([_("The band’s progress is not being saved."), unsaved.cause])
        if not saved_game_list.is_there(self.path(id)):
            raise LoadError(_("The band has been deleted."))
        return band_file.load(self.path(id))

    def journey(self, id: str) -> Journey:
        """Raises LoadError."""
        band, notice = self.read(id)
        game = self.games.get(band.game)
        campaigns = game.campaign_rules().campaigns() if game and game.campaigns else ()
        campaign = next((campaign for campaign in campaigns if campaign.id == band.campaign), None)
        if game is None or campaign is None:
            message = _("Its campaign “{name}” is missing. The band is kept, and can go on when you add that again.")
            raise LoadError(message.format(name=band.campaign))
        if campaign.problem:
            raise LoadError(campaign.problem)
        return Journey(id, band, game, campaign, road_of(band, campaign), notice)

    def catch_up(self, id: str) -> None:
        """Counts a game that ended without the band hearing of it. Raises LoadError."""
        for attempt in self.read(id)[0].attempts:
            path = save_of(attempt)
            with suppress(LoadError):
                if attempt.outcome == "under way" and _has_ended(save_file.read(path), id, attempt):
                    match = save_loader.load(path, self.games)
                    if match.seating.ticket:
                        self.tell(match.seating.ticket, match, path)

    def knows_another_save(self, ticket: Ticket, path: Path) -> bool:
        """Whether the attempt has a save other than this, or has ended in one. Raises LoadError."""
        known = next((one for one in self.read(ticket.band)[0].attempts if one.id == ticket.attempt), None)
        if known is None or known.save == _name_of(path):
            return False
        return known.outcome != "under way" or saved_game_list.is_there(save_of(known))

    def tell(self, ticket: Ticket, match: Match, path: Path) -> None:
        """Brings the band's record into line with its match. Raises LoadError."""
        result = match.result()
        outcome: Outcome = "under way" if result is None else "won" if result.winners else "lost"
        memories = match.game.campaign_rules().memories_of(match.state) if outcome == "won" else ()
        rounds = match.state.rounds() if result else 0
        news = Attempt(ticket.attempt, ticket.chapter, ticket.variant, _name_of(path), outcome, rounds, tuple(memories))
        self.change(ticket.band, lambda band: band.told_of(news))

    def change(self, id: str, change: Change) -> None:
        """Raises LoadError."""
        with our_turn():
            band, _notice = self.read(id)
            earlier = self._unsaved[id].changes if id in self._unsaved else ()
            if (changed := change(band)) != band or id in self._unsaved:
                self._keep(id, changed, (*earlier, change))

    def delete(self, id: str) -> None:
        """Raises OSError."""
        if saved_game_list.is_there(self.path(id)):
            saved_game_list.delete(self.path(id))
        self._unsaved.pop(id, None)

    def try_again(self) -> str | None:
        """Writes what the disk has refused so far, or says why it still cannot."""
        for id, unsaved in list(self._unsaved.items()):
            with our_turn():
                self._keep(id, self.read(id)[0], unsaved.changes)
        return next((unsaved.cause for unsaved in self._unsaved.values()), None)

    def _keep(self, id: str, band: Band, changes: tuple[Change, ...]) -> None:
        try:
            highest = max(map(_order_of, saved_game_list.stored_in(folders.bands())), default=0)
            band_file.write(self.path(id), replace(band, order=highest + 1))
        except (OSError, LoadError) as error:
            why = error.strerror if isinstance(error, OSError) else None
            cause = _("{file} cannot be written: {cause}.").format(file=self.path(id), cause=why or error)
            if id not in self._unsaved:
                self.warn(
                    _("The band’s progress is not being saved, but you can play on.\n{cause}").format(cause=cause)
                )
            self._unsaved[id] = _Unsaved(band, changes, cause)
        else:
            self._unsaved.pop(id, None)


def _order_of(path: Path) -> int:
    try:
        return band_file.load(path)[0].order
    except LoadError:
        return 0


def _name_of(save: Path) -> str:
    """How a band refers to a save: by name alone if it can, so that the home folder may move to another computer."""
    name = save.name if save.resolve().parent == folders.saves().resolve() else save.resolve()
    return os.fsencode(name).decode(errors="replace")


def _has_ended(save: save_file.Save, band: str, attempt: Attempt) -> bool:
    ticket = save.company.ticket
    is_its_own = ticket is not None and (ticket.band, ticket.attempt) == (band, attempt.id)
    return is_its_own and save.summary.finished

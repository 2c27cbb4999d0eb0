"""The folder of saved games."""

import os
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice
from pathlib import Path

from tabletop.core import folders
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, babel_locale, listed, ngettext
from tabletop.core.seating import Seating
from tabletop.core.storage import save_file
from tabletop.core.storage.files import shortened, visible_files
from tabletop.session import save_summary_cache

_MANY_FILES = 20
_MOST_SEATS = 12
"""No game has so many, but an edited file may."""
_NOBODY = Seating(())

NamesToday = Callable[[Seating], Seating]
"""Gives a stored seating with each person under the name that they have now."""


@dataclass(frozen=True)
class StoredSave:
    """A save as far as it can be known without loading its game."""

    path: Path
    when: datetime
    game: Game | None = None
    summary: save_file.Summary | None = None
    """None when neither the file nor its previous copy can be read."""
    problem: str | None = None
    id: str = ""
    name: str = ""
    """What the players have called it."""
    seating: Seating = _NOBODY
    winners: tuple[int, ...] | None = None
    fingerprint: str = ""
    level_files: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return (shortened(self.name, 200) or self._match_title) if self.summary else self.path.name

    @property
    def heading(self) -> str:
        """Its name, or else its game's. `subheading` has the rest."""
        return self.game.title if self.game and not self.name else self.title

    @property
    def subheading(self) -> str:
        if not (self.game and self.summary):
            return ""
        return " · ".join([self.game.title] * bool(self.name) + [self._match_title])

    @property
    def players(self) -> str:
        return listed(map(self._who, range(len(self.seating.seats[:_MOST_SEATS]))), "plain")

    @property
    def outcome(self) -> str:
        """How far it has come, or who won."""
        if not (self.game and self.summary):
            return ""
        rounds = max(1, self.summary.rounds)
        if not self.summary.finished:
            words = _("Round {n}")
        elif self.winners is None:
            words = _("Finished in round {n}")
        elif self.game.cooperative:
            words = _("Won together in round {n}") if self.winners else _("Lost in round {n}")
        elif self.winners:
            words = ngettext("{who} won in round {n}", "{who} shared the win in round {n}", len(self.winners))
        else:
            words = _("Nobody won, after round {n}")
        return words.format(n=rounds, who=listed(map(self._who, (self.winners or ())[:_MOST_SEATS]), "plain"))

    @property
    def date(self) -> str:
        days, time = {0: _("Today, {time}"), 1: _("Yesterday, {time}")}, f"{self.when:%H:%M}"
        if words := days.get((datetime.now().date() - self.when.date()).days):
            return words.format(time=time)
        from babel.dates import format_date

        return _("{date}, {time}").format(date=format_date(self.when.date(), "medium", babel_locale()), time=time)

    @property
    def progress(self) -> str:
        return " · ".join(filter(None, (self.outcome, self.date)))

    def with_names(self, names_today: NamesToday) -> "StoredSave":
        return replace(self, seating=names_today(self.seating))

    @property
    def _match_title(self) -> str:
        if not (self.game and self.summary):
            return ""
        return shortened(self.game.title_of_save(self.summary.title, len(self.seating.seats), self.level_files), 200)

    def _who(self, number: int) -> str:
        seat = self.seating.seats[number]
        name, bot = shortened(seat.name, 40), seat.bot
        if bot is None:
            return name or _("Player {n}").format(n=number + 1)
        levels = {"easy": _("Easy computer"), "normal": _("Normal computer"), "hard": _("Hard computer")}
        return _("{name} (computer)").format(name=name) if name else levels[bot]


def new_path(game: Game) -> Path:
    # The random part keeps two copies of the program out of one file.
    return folders.saves() / f"{game.id}-{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(3)}{save_file.SUFFIX}"


def stored_saves(games: Mapping[str, Game]) -> list[StoredSave]:
    """The latest first. That goes by the `order` inside each save, since copying a file changes its date."""
    files = stored_in(folders.saves())
    listings = save_summary_cache.listings(files)
    changed = {path: max(status.st_mtime for status in statuses) for path, statuses in files.items()}
    orders, highest = {}, 0
    # Nothing but its date is known of a file that cannot be read, or of a format 1 save.
    for path in sorted(files, key=changed.__getitem__):
        highest = max(highest, listings[path].order)
        orders[path] = listings[path].order if listings[path].summary else highest

    def rank(path: Path) -> tuple[int, bool, float, str]:
        # Of two saves that are alike, the one with the longer name is the copy.
        is_dated = listings[path].saved_at is not None
        return orders[path], not is_dated, -len(path.name) if is_dated else changed[path], path.name

    return [stored_save(path, listings[path], changed[path], games) for path in sorted(files, key=rank, reverse=True)]


def is_crowded() -> bool:
    """Whether listing the saves may take long enough to be felt."""
    return next(islice(folders.saves().glob("*"), _MANY_FILES, None), None) is not None


def highest_order() -> int:
    return max(
        (listing.order for listing in save_summary_cache.listings(stored_in(folders.saves())).values()), default=0
    )


def stored_in(folder: Path) -> dict[Path, list[os.stat_result]]:
    """Each save or band, with the status of the file and of its previous copy."""
    found: dict[Path, list[os.stat_result]] = {}
    # A crash between the two renames of a save leaves only the previous copy.
    for file in visible_files(folder, f"*{save_file.SUFFIX}*"):
        path = file if file.suffix == save_file.SUFFIX else file.with_suffix("")
        if file in (path, save_file.previous_copy(path)):
            with suppress(OSError):
                status = file.stat()
                found.setdefault(path, []).append(status)
    return found


def to_continue(games: Mapping[str, Game]) -> tuple[StoredSave | None, StoredSave | None]:
    """The latest unfinished game, passing over backups of finished ones; and the latest save, if it cannot be read."""
    saves, finished = stored_saves(games), set()
    unreadable = next((save for save in saves[:1] if save.summary is None), None)
    for save in saves:
        if save.summary and save.summary.finished:
            finished.add(save.id)
        elif save.summary and save.id not in finished:
            return save, unreadable
    return None, unreadable


def is_there(path: Path) -> bool:
    """Whether the file or its previous copy is."""
    return any(map(os.path.exists, (path, save_file.previous_copy(path))))


def delete(path: Path) -> None:
    """Raises OSError."""
    save_file.previous_copy(path).unlink(missing_ok=True)
    path.unlink(missing_ok=True)


def stored_save(
    path: Path, listing: save_summary_cache.Listing, changed: float, games: Mapping[str, Game]
) -> StoredSave:
    when = datetime.fromtimestamp(changed if listing.saved_at is None else listing.saved_at / 1000)
    if listing.summary is None:
        return StoredSave(path, when, problem=listing.problem)
    if listing.game not in games:
        problem = _('{file}: game: there is no game called "{game}"').format(file=path, game=listing.game)
        return StoredSave(path, when, problem=problem)
    return StoredSave(
        path,
        when,
        games[listing.game],
        listing.summary,
        listing.problem,
        listing.id,
        listing.name,
        listing.seating,
        listing.winners,
        listing.fingerprint,
        listing.level_files,
    )

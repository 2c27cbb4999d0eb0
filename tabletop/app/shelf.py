"""The folder of saved games."""

import os
import secrets
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from tabletop.core import folders, save_file
from tabletop.core.errors import LoadError
from tabletop.core.files import shortened
from tabletop.core.game import Game
from tabletop.core.words import _


@dataclass(frozen=True)
class Shelved:
    """A save as far as it can be known without loading its game."""

    path: Path
    when: datetime
    game: Game | None = None
    summary: save_file.Summary | None = None
    """None when neither the file nor its previous copy can be read."""
    names: tuple[str, ...] = ()
    problem: str | None = None

    @property
    def title(self) -> str:
        return shortened(self.summary.title, 200) if self.summary else self.path.name

    @property
    def progress(self) -> str:
        parts = [self.when.strftime(_("%d %b %Y, %H:%M")).lstrip("0")]
        if summary := self.summary:
            parts.insert(0, _("Finished") if summary.finished else _("Round {n}").format(n=max(1, summary.rounds)))
        return " · ".join(parts)


def new_path(game: Game) -> Path:
    # The random part keeps two copies of the program out of one file.
    return folders.saves() / f"{game.id}-{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(3)}{save_file.SUFFIX}"


def shelved(games: Mapping[str, Game]) -> Iterator[Shelved]:
    """Newest first, each read only when its turn comes."""
    for path, when in newest_first(folders.saves()):
        yield _look_at(path, when, games)


def newest_first(folder: Path) -> list[tuple[Path, datetime]]:
    times: dict[Path, float] = {}
    # A crash between the two renames of a save leaves only the previous copy.
    for file in folder.glob(f"*{save_file.SUFFIX}*"):
        path = file if file.suffix == save_file.SUFFIX else file.with_suffix("")
        if file in (path, save_file.previous_copy(path)):
            with suppress(OSError):
                times[path] = max(times.get(path, 0), file.stat().st_mtime)
    paths = sorted(times, key=lambda path: (times[path], path), reverse=True)
    return [(path, datetime.fromtimestamp(times[path])) for path in paths]


def latest_unfinished(games: Mapping[str, Game]) -> Shelved | None:
    return next((save for save in shelved(games) if save.summary and not save.summary.finished), None)


def is_there(path: Path) -> bool:
    """Whether the file or its previous copy is."""
    return any(map(os.path.exists, (path, save_file.previous_copy(path))))


def delete(path: Path) -> None:
    """Raises OSError."""
    save_file.previous_copy(path).unlink(missing_ok=True)
    path.unlink(missing_ok=True)


def _look_at(path: Path, when: datetime, games: Mapping[str, Game]) -> Shelved:
    problem = None
    for file in (path, save_file.previous_copy(path)):
        try:
            save = save_file.read(file)
        except LoadError as error:
            problem = problem or str(error)
            if isinstance(error, save_file.NewerFormat):
                break
            continue
        if save.game not in games:
            problem = _('{file}: game: there is no game called "{game}"').format(file=file, game=save.game)
            break
        names = tuple(seat.name for seat in save.company.seats if seat.name)
        return Shelved(path, when, games[save.game], save.summary, names, problem)
    return Shelved(path, when, problem=problem)

"""The record of finished games. Each has a small file, which outlives its save and which no other game writes."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import msgspec

from tabletop.core import folders, save_file
from tabletop.core.company import BotLevel
from tabletop.core.errors import LoadError
from tabletop.core.files import checked, write_safely
from tabletop.core.game import BOT_LEVELS
from tabletop.core.match import Match

FORMAT = 1


class Entry(msgspec.Struct, frozen=True):
    format: int
    game: str
    level: BotLevel | None
    """The strongest computer at the table, if there was one."""
    won: bool
    """By a person."""
    assisted: bool


def enter(match: Match, save: Path) -> None:
    """A game that is finished again after an undo replaces its entry. Raises OSError."""
    result, company = match.result(), match.company
    if result is None or not company.people():
        return
    level = max((seat.bot for seat in company.seats if seat.bot), key=BOT_LEVELS.index, default=None)
    won = any(seat in result.winners for seat in company.people())
    path = folders.record() / save.name
    assisted = company.assisted or bool(company.handovers)
    if path.is_file():
        try:
            _read(path)
        except LoadError:
            save_file.set_aside(path)
    write_safely(path, msgspec.json.encode(Entry(FORMAT, match.game.id, level, won, assisted)))


def read() -> tuple[list[Entry], list[str]]:
    """The entries, and what is wrong with each file that cannot be read."""
    entries, problems = [], []
    for path in sorted(folders.record().glob(f"*{save_file.SUFFIX}")):
        try:
            entries.append(_read(path))
        except LoadError as error:
            problems.append(str(error))
    return entries, problems


def _read(path: Path) -> Entry:
    return checked(save_file.read_json(path, FORMAT), Entry, str(path))


def tally(entries: Iterable[Entry], game: str, level: str | None, assisted: bool) -> tuple[int, int]:
    """Games won, and games played."""
    outcomes = Counter(one.won for one in entries if (one.game, one.level, one.assisted) == (game, level, assisted))
    return outcomes[True], outcomes.total()

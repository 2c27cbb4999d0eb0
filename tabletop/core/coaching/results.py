"""The record of finished games. Each has a small file, which outlives its save and which no other game writes."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from tabletop.core import folders
from tabletop.core.errors import LoadError, Unavailable
from tabletop.core.game import BOT_LEVELS
from tabletop.core.match import Match
from tabletop.core.seating import BotLevel, Name, Seating
from tabletop.core.storage import save_file
from tabletop.core.storage.files import checked, visible_files, write_safely

FORMAT = 1


class Participant(msgspec.Struct, frozen=True):
    name: Name
    person: Name
    """As in `Seating.person_ids`."""
    is_computer: bool
    won: bool
    accuracy: Annotated[float, msgspec.Meta(ge=0, le=1)] | None = None
    """A person's, once the coach has been through the game."""


class Entry(msgspec.Struct, frozen=True):
    format: int
    game: str
    level: BotLevel | None
    """The strongest computer at the table, if there was one."""
    won: bool
    """Whether a person won."""
    assisted: bool
    id: str | None = None
    """The match's id."""
    players: tuple[Participant, ...] = ()
    """By seat. Release 1.0 did not record them."""
    ended_at: save_file.Milliseconds | None = None
    is_second_try: bool = False
    moves: Name = ""
    """A digest of the actions, since copies of one save may end differently."""


def participants(seating: Seating, winners: Collection[int]) -> tuple[Participant, ...]:
    seating = seating.before_the_last_person_left()
    return tuple(
        Participant(seat.name, seating.person_id(number), seat.bot is not None, number in winners)
        for number, seat in enumerate(seating.seats)
    )


def enter(match: Match) -> None:
    """A game that is finished again, after an undo or from a copy of its save, replaces its entry. Raises OSError."""
    result, seating = match.result(), match.seating.before_the_last_person_left()
    if result is None or not seating.people():
        return
    level = max((seat.bot for seat in seating.seats if seat.bot), key=BOT_LEVELS.index, default=None)
    won = any(seat in result.winners for seat in seating.people())
    path = folders.record() / f"{match.id}{save_file.SUFFIX}"
    assisted = seating.assisted or bool(match.seating.handovers)
    players, ended_at = participants(seating, result.winners), save_file.now()
    if path.is_file():
        try:
            _read(path)
        except Unavailable as error:
            raise error.cause from error
        except LoadError:
            save_file.set_aside(path)
    entry = Entry(FORMAT, match.game.id, level, won, assisted, match.id, players, ended_at, seating.is_second_try)
    write_safely(path, msgspec.json.encode(replace(entry, moves=_moves(match))))


def enter_accuracies(match: Match, by_seat: Mapping[int, float | None]) -> None:
    """Adds them to the match's entry, if the record has one of this very game. Raises OSError."""
    path = folders.record() / f"{match.id}{save_file.SUFFIX}"
    try:
        entry = _read(path)
    except LoadError:
        return
    players = tuple(
        player if player.is_computer else replace(player, accuracy=by_seat.get(seat, player.accuracy))
        for seat, player in enumerate(entry.players)
    )
    if players != entry.players and entry.moves == _moves(match):
        write_safely(path, msgspec.json.encode(replace(entry, players=players)))


def _moves(match: Match) -> str:
    actions = [(step.seat, str(step.action)) for step in match.steps()]
    return hashlib.sha256(msgspec.json.encode(actions)).hexdigest()[:16]


def read() -> tuple[list[Entry], list[str]]:
    """The entries, and what is wrong with each file that cannot be read."""
    entries, problems = {}, []
    for path in visible_files(folders.record(), f"*{save_file.SUFFIX}"):
        try:
            entry = _read(path)
            # A copy of an entry counts once, and the file that has the match's own name speaks for it.
            if entry.id in (None, path.stem) or entry.id not in entries:
                entries[entry.id or path.stem] = replace(entry, id=entry.id or path.stem)
        except LoadError as error:
            problems.append(str(error))
    return list(entries.values()), problems


def _read(path: Path) -> Entry:
    return checked(save_file.read_json(path, FORMAT), Entry, str(path))


def tally(entries: Iterable[Entry], game: str, level: str | None, assisted: bool) -> tuple[int, int]:
    """Games won, and games played."""
    outcomes = Counter(one.won for one in entries if (one.game, one.level, one.assisted) == (game, level, assisted))
    return outcomes[True], outcomes.total()

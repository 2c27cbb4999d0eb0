"""Who played the games that release 1.0 recorded. Its record has no names, but the finished saves have."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from tabletop.core.coaching.results import FORMAT, Entry, participants
from tabletop.core.errors import LoadError
from tabletop.core.game_entry import Game
from tabletop.core.loading import save_loader
from tabletop.core.storage import save_file
from tabletop.session import saved_game_list


def find(games: Mapping[str, Game], entries: Sequence[Entry], known: Collection[str]) -> dict[str, Entry]:
    """An entry with its players for each such save, by id, apart from the `known`. It is slow."""
    recorded, found = {entry.id: entry for entry in entries}, {}
    for stored in saved_game_list.stored_saves(games):
        entry = recorded.get(stored.id)
        is_wanted = stored.id not in known and stored.id not in found and not (entry and entry.players)
        has_names = any(seat.name for seat in stored.seating.seats)
        if is_wanted and stored.game and has_names and stored.summary and stored.summary.finished:
            with suppress(LoadError):  # Saved games says what is wrong with it
                if named := _named(stored.path, stored.game, stored.id, entry):
                    found[stored.id] = named
    return found


def _named(path: Path, game: Game, id: str, entry: Entry | None) -> Entry | None:
    save = save_file.read(path)
    if entry is None and (save.format > 1 or game.cooperative):
        return None
    if entry and game.cooperative:
        # The entry says enough, and loading would use collision shapes that belong to the window's thread.
        seating, winners = save.company, tuple(range(len(save.company.seats))) if entry.won else ()
    else:
        match = save_loader.load(path, {game.id: game})
        if (result := match.result()) is None:
            return None
        seating, winners = match.seating, result.winners
    players = participants(seating, winners)
    won = any(player.won and not player.is_computer for player in players)
    return Entry(FORMAT, game.id, entry.level if entry else None, won, seating.assisted, id, players)

"""Bringing a saved game back to life: which copy, and which part of it, is to be believed."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tabletop.core import orders
from tabletop.core.errors import BadOption, LoadError, Unavailable, without_full_stop
from tabletop.core.game_entry import Game
from tabletop.core.i18n import N_, _
from tabletop.core.loading import saved_history
from tabletop.core.loading.saved_history import Finding
from tabletop.core.match import Match, Past
from tabletop.core.seating import Seat, Seating
from tabletop.core.storage import save_file
from tabletop.core.storage.files import explain, is_too_deep, shortened
from tabletop.core.storage.save_file import Save

_NOTICES = {
    Finding.STATE_REBUILT: N_("{file}: state: is damaged. It has been rebuilt from the moves, and nothing is lost."),
    Finding.GAP: N_(
        "{file}: steps: some moves do not replay. The game resumes where it stood and its log is whole, "
        "but undo and the review pass over those moves."
    ),
    Finding.STATE_ALONE: N_("{file}: steps: are damaged, so the game resumes where it stood and undo starts here."),
}


@dataclass(frozen=True)
class _Copy:
    save: Save
    match: Match
    finding: Finding


def load(path: Path, games: Mapping[str, Game]) -> Match:
    """The saved match, or its previous good copy. `Match.notices` says when it is not quite what was saved."""
    stamp = None
    # Taken first, so that whatever is written during the loading counts as someone else's.
    with suppress(OSError, ValueError):
        stamp = save_file.stamp(path)
    copy = _better_copy(path, games)
    damaged = Path(os.path.realpath(path)) if copy.match.notices else None
    copy.match.source = save_file.Source(stamp, copy.save.order, damaged)
    return copy.match


def check(path: Path, games: Mapping[str, Game]) -> Save:
    """The file's contents, if they load without the help of a previous copy. Raises LoadError."""
    return _open(path, path, games).save


def winners_of(save: Save) -> tuple[int, ...] | None:
    """The seats that won, found without the game's rules. None if it is not over, or the save does not say."""
    seats = range(len(save.company.seats))
    if save.summary.result:
        return tuple(seat for seat in seats if seat in save.summary.result.winners)
    # Format 1 has no result, but each of its games ends with one of these events.
    for event in save.steps[-1].events if save.summary.finished and save.steps else ():
        match event:
            case {"event": "GameEnded", "winners": list(winners)}:
                return tuple(seat for seat in seats if seat in winners)
            case {"event": "Ended", "won": bool(won)}:
                return tuple(seats) if won else ()
    return None


def id_of(save: Save, path: Path) -> str:
    if save.id:
        return save.id
    # Release 1.0 named a finished game's entry in the record after its save.
    if save.summary.finished and re.fullmatch(r"[^\\:\ud800-\udfff]{1,200}", path.stem):
        return path.stem
    return save.history_checksum()


def _better_copy(path: Path, games: Mapping[str, Game]) -> _Copy:
    try:
        latest = _open(path, path, games)
    except (save_file.NewerFormat, Unavailable):
        raise
    except LoadError as error:
        if previous := _previous(path, games):
            return _in_place_of(previous, str(error))
        raise
    if not latest.finding.is_whole and (previous := _previous(path, games)) and previous.finding.is_whole:
        # Without a checksum, a last move that does not replay may have been played under another rule.
        is_only_ahead = (latest.save.setup, latest.save.steps[:-1]) == (previous.save.setup, previous.save.steps)
        if not (latest.save.format == 1 and latest.finding is Finding.GAP and is_only_ahead):
            return _in_place_of(previous, _("{file}: steps: are damaged").format(file=path))
    return latest


def _previous(path: Path, games: Mapping[str, Game]) -> _Copy | None:
    try:
        return _open(save_file.previous_copy(path), path, games)
    except Unavailable:
        raise
    except LoadError:
        return None


def _in_place_of(previous: _Copy, problem: str) -> _Copy:
    notice = _("{problem}. The game goes on from the copy saved before that one.")
    previous.match.notices = (notice.format(problem=without_full_stop(problem)), *previous.match.notices)
    return previous


def _open(file: Path, path: Path, games: Mapping[str, Game]) -> _Copy:
    """`file` is the save at `path`, or its previous copy."""
    save = save_file.read(file)
    game = _game_of(save, file, games)
    try:
        past, finding = saved_history.read(game, save)
        match = Match(game, game.migrations().corrected_setup(save.setup), past)
    except msgspec.ValidationError as error:
        raise LoadError(f"{file}: {shortened(explain(error, save.state, 'state'))}") from error
    except BadOption as error:
        raise LoadError(f"{file}: setup.options: {shortened(str(error))}") from error
    except LoadError as error:
        raise LoadError(f"{file}: {shortened(str(error))}") from error
    match.id, match.name, match.looked = id_of(save, path), save.name, dict(save.looked)
    match.seating = _with_former_holders(save.company).rewound(match.played())
    match.pending = {seat: choice for seat, choice in save.pending if choice in map(str, match.legal_actions(seat))}
    match.orders = _orders_of(save, past)
    match.notices = (_(_NOTICES[finding]).format(file=file),) if finding in _NOTICES else ()
    return _Copy(save, match, finding)


def _orders_of(save: Save, past: Past) -> tuple[orders.OrderChange, ...]:
    """Where the history is gone, so are the moments at which orders changed, and only the standing ones are kept."""
    played = past.last.number if past.last else 0
    changes = tuple(change for change in save.orders if change.seat in range(save.setup.players))
    if all(change.after <= played for change in changes):
        return changes
    return tuple(orders.OrderChange(played, seat, order) for seat, order in orders.standing(changes).items())


def _game_of(save: Save, file: Path, games: Mapping[str, Game]) -> Game:
    """The save's game. Raises LoadError for a save that no game could load."""
    if save.game not in games:
        raise LoadError(_('{file}: game: there is no game called "{game}"').format(file=file, game=save.game))
    game = games[save.game]
    if save.setup.players not in game.players or len(save.company.seats) != save.setup.players:
        raise LoadError(_("{file}: setup.players: does not fit the game and its seats").format(file=file))
    if any(change.seat not in range(save.setup.players) for change in save.company.handovers):
        raise LoadError(_("{file}: company.handovers: names a seat that is not at the table").format(file=file))
    for place, data in (("state", save.state), ("origin", save.origin), ("setup.options", save.setup.options)):
        if is_too_deep(data):
            raise LoadError(_("{file}: {place}: is nested too deeply").format(file=file, place=place))
    return game


def _with_former_holders(seating: Seating) -> Seating:
    """Format 1 did not store whom a seat passed from. The first time, it is taken to be the other kind of player."""
    holders: dict[int, Seat] = {}
    handovers = []
    for change in seating.handovers:
        other_kind = replace(change.to, bot=None if change.to.bot else "normal")
        handovers.append(replace(change, was=change.was or holders.get(change.seat, other_kind)))
        holders[change.seat] = change.to
    return replace(seating, handovers=tuple(handovers))

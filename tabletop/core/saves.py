"""Bringing a saved game back to life."""

import functools
import operator
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from tabletop.core import save_file
from tabletop.core.errors import BadOption, IllegalAction, LoadError
from tabletop.core.files import explain
from tabletop.core.game import Game
from tabletop.core.match import Match
from tabletop.core.words import _


def load(path: Path, games: Mapping[str, Game]) -> Match:
    """The saved match, or its previous good copy. `Match.notices` says when it is not quite what was saved."""
    try:
        return _load(path, games)
    except save_file.NewerFormat:
        raise
    except LoadError as error:
        try:
            match = _load(save_file.previous_copy(path), games)
        except LoadError:
            raise error from None
        notice = _("The game goes on from the copy saved before that one.")
        match.notices = (f"{error}. {notice}", *match.notices)
        match.damaged_save = path
        return match


def _load(path: Path, games: Mapping[str, Game]) -> Match:
    save = save_file.read(path)
    if save.game not in games:
        raise LoadError(_('{file}: game: there is no game called "{game}"').format(file=path, game=save.game))
    game = games[save.game]
    if save.setup.players not in game.players or len(save.company.seats) != save.setup.players:
        raise LoadError(_("{file}: setup.players: does not fit the game and its seats").format(file=path))
    if any(change.seat not in range(save.setup.players) for change in save.company.handovers):
        raise LoadError(_("{file}: company.handovers: names a seat that is not at the table").format(file=path))
    try:
        match = _replayed(game, save)
        if match is None:
            match = Match(game, save.setup, origin=save.state)
            notice = _("The earlier moves no longer replay, so the game resumes where it stood and undo starts here.")
            match.notices = (notice,)
    except msgspec.ValidationError as error:
        raise LoadError(f"{path}: state.{explain(error, save.state)}") from error
    except (LoadError, BadOption) as error:
        raise LoadError(f"{path}: {error}") from error
    match.company = save.company
    return match


def _replayed(game: Game, save: save_file.Save) -> Match | None:
    """The match with its whole history, if today's rules lead to the stored state."""
    match = Match(game, save.setup, save.origin)
    any_event: Any = functools.reduce(operator.or_, match.rules.EVENTS)
    try:
        for step in save.steps:
            match.play(step.seat, step.action, msgspec.convert(step.events, list[any_event]))
    except (IllegalAction, msgspec.ValidationError):
        return None
    # Through JSON, because a snapshot's tuples come back from a file as lists.
    return match if msgspec.json.decode(msgspec.json.encode(match.state.snapshot())) == save.state else None

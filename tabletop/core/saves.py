"""Bringing a saved game back to life."""

import functools
import operator
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from tabletop.core import save_file
from tabletop.core.errors import BadOption, IllegalAction, LoadError
from tabletop.core.files import explain, is_too_deep, shortened
from tabletop.core.game import Game
from tabletop.core.match import Match
from tabletop.core.words import _


def load(path: Path, games: Mapping[str, Game]) -> Match:
    """The saved match, or its previous good copy. `Match.notices` says when it is not quite what was saved."""
    stamp = None
    # Taken first, so that whatever is written during the loading counts as someone else's.
    with suppress(OSError, ValueError):
        stamp = save_file.stamp(path)
    match = _load_either_copy(path, games)
    match.stamp = stamp
    return match


def _load_either_copy(path: Path, games: Mapping[str, Game]) -> Match:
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
        match.damaged_save = Path(os.path.realpath(path))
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
    for place, data in (("state", save.state), ("origin", save.origin), ("setup.options", save.setup.options)):
        if is_too_deep(data):
            raise LoadError(_("{file}: {place}: is nested too deeply").format(file=path, place=place))
    if save.state is None:
        raise LoadError(_("{file}: state: is missing").format(file=path))
    company = save.company
    try:
        match = _replayed(game, save)
        if match is None:
            match = Match(game, save.setup, origin=save.state)
            company = replace(company, handovers=tuple(replace(change, after=0) for change in company.handovers))
            notice = _("The earlier moves no longer replay, so the game resumes where it stood and undo starts here.")
            match.notices = (notice,)
    except msgspec.ValidationError as error:
        raise LoadError(f"{path}: {shortened(explain(error, save.state, 'state'))}") from error
    except BadOption as error:
        raise LoadError(f"{path}: setup.options: {shortened(str(error))}") from error
    except LoadError as error:
        raise LoadError(f"{path}: {shortened(str(error))}") from error
    match.company = company
    return match


def _replayed(game: Game, save: save_file.Save) -> Match | None:
    """The match with its whole history, if today's rules lead to the stored state."""
    any_event: Any = functools.reduce(operator.or_, game.rules().EVENTS)
    try:
        match = Match(game, save.setup, save.origin)
        for step in save.steps:
            match.play(step.seat, step.action, msgspec.convert(step.events, list[any_event]), step.unasked)
    except (IllegalAction, LoadError, msgspec.ValidationError):
        return None
    # Through JSON, because a snapshot's tuples come back from a file as lists.
    return match if msgspec.json.decode(msgspec.json.encode(match.state.snapshot())) == save.state else None

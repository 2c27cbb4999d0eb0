"""A save's steps as a match's past: read as data where a checksum vouches for them, and otherwise replayed."""

import functools
import operator
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import Any

import msgspec

from tabletop.core.errors import IllegalAction, LoadError
from tabletop.core.game import Event, Migrations, State, plain
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.core.match import Past, Step
from tabletop.core.storage.save_file import Save
from tabletop.core.storage.timeline import Timeline

Events = Sequence[Event]
# What well-formed data with a wrong number or name in it makes a look-up raise.
_MISFITS = (AttributeError, LookupError, TypeError, ValueError, StopIteration, OverflowError)


class Finding(Enum):
    WHOLE = auto()
    STATE_REBUILT = auto()
    """The steps are good, and `state` is not what they lead to."""
    GAP = auto()
    """The positions are not known from some step on, until the last."""
    STATE_ALONE = auto()

    @property
    def is_whole(self) -> bool:
        return self in (Finding.WHOLE, Finding.STATE_REBUILT)


def read(game: Game, save: Save) -> tuple[Past, Finding]:
    """Raises BadOption, LoadError or msgspec.ValidationError."""
    recorded = [_events(game, step.events) for step in save.steps]
    if past := _as_stored(game, save, recorded):
        return past, Finding.WHOLE if past.timeline.end == save.state else Finding.STATE_REBUILT
    with suppress(LoadError, msgspec.ValidationError):  # from an `origin` that is no state of this game
        if found := _as_replayed(game, save, recorded):
            return found
    if save.state is None:
        raise LoadError(_("state: is missing"))
    return Past.only(save.state), Finding.STATE_ALONE


def _as_stored(game: Game, save: Save, recorded: Sequence[Events | None]) -> Past | None:
    if save.opening is None or save.checksum != save.history_checksum():
        return None
    opening, known = _events(game, save.opening.events), [events for events in recorded if events is not None]
    if opening is None or len(known) < len(recorded):
        return None
    with suppress(*_MISFITS):
        timeline = Timeline.from_deltas(save.opening.state, (step.changes for step in save.steps))
        return Past(opening, _linked(save, known), timeline, save.summary.result, save.origin is None)
    return None


def _as_replayed(game: Game, save: Save, recorded: Sequence[Events | None]) -> tuple[Past, Finding] | None:
    rules, migrations = game.rules(), game.migrations() if save.format == 1 else Migrations()
    state, opening = rules.start(save.setup) if save.origin is None else (rules.restore(save.setup, save.origin), ())
    start = Timeline.starting_at(plain(migrations.snapshot_in_format_1(state)))
    outcomes = list(_replay(game, migrations, state, save, recorded))
    replayed, snapshots = [events for events, _snapshot in outcomes], [snapshot for _events, snapshot in outcomes]
    agreeing = next((index for index, events in enumerate(replayed) if events != recorded[index]), len(replayed))

    def past(events: Sequence[Events], positions: Sequence[Any]) -> Past:
        return Past(opening, _linked(save, events), start.extended(positions), is_whole=save.origin is None)

    if len(replayed) == len(save.steps) and [start.end, *snapshots][-1] == save.state:
        return past(replayed, snapshots), Finding.WHOLE
    if agreeing == len(save.steps):
        # Every event came out as recorded. Unless steps are missing at the end, it is `state` that is wrong.
        is_all = (state.rounds(), state.result() is not None) == (save.summary.rounds, save.summary.finished)
        return (past(replayed, snapshots), Finding.STATE_REBUILT) if save.format == 1 and replayed and is_all else None
    known = [events for events in recorded if events is not None]
    if len(known) < len(recorded) or save.state is None or not _can_be_told(game, save, known):
        return None
    unknown = [None] * (len(save.steps) - agreeing - 1)
    return past(known, [*snapshots[:agreeing], *unknown, save.state]), Finding.GAP


def _replay(
    game: Game, migrations: Migrations, state: State, save: Save, recorded: Sequence[Events | None]
) -> Iterator[tuple[Events, Any]]:
    """The events and the snapshot after each step, up to the first that is refused."""
    rules = game.rules()
    with suppress(IllegalAction):
        for step, events in zip(save.steps, recorded, strict=True):
            if step.seat not in state.to_act():
                return
            happened = migrations.replay_format_1(state, step.seat, rules.parse(step.action), events or ())
            yield tuple(happened), plain(migrations.snapshot_in_format_1(state))


def _can_be_told(game: Game, save: Save, recorded: Sequence[Events]) -> bool:
    """Nothing has vouched for these events, and a damaged one must not bring down the log."""
    rules = game.rules()
    view = rules.restore(save.setup, save.state).view(None, tuple)
    try:
        for event in (event for events in recorded for event in events):
            rules.tell(event, view)
    except _MISFITS:
        return False
    return all(step.seat in range(save.setup.players) for step in save.steps)


def _events(game: Game, stored: Sequence[Any]) -> Events | None:
    """A step's stored events as the game's own, or None if they are damaged."""
    try:
        events: Events = msgspec.convert(stored, _events_type(game))
    except msgspec.ValidationError:
        return None
    return events


@functools.cache
def _events_type(game: Game) -> Any:
    any_event: Any = functools.reduce(operator.or_, game.rules().EVENTS)
    return tuple[any_event, ...]


def _linked(save: Save, events: Sequence[Events]) -> Step | None:
    last = None
    for number, (step, happened) in enumerate(zip(save.steps, events, strict=True), 1):
        last = Step(step.seat, step.action, happened, last, number, step.unasked)
    return last

"""Where a decision worth judging begins, and how far a move can be followed without knowing what chance did."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.rules import events
from tabletop.scythe.rules.actions import Action, Discard
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.play import bottom_row, objectives
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Position

_INTERLUDES = ("retreat", "move", "flag")
"""Judged by themselves, since the bottom action that follows them is a decision of its own."""
_BREAKS = events.Fought, events.TrapSprung, events.Met, events.SawPile


class Followed(NamedTuple):
    line: Line
    actions: tuple[Action, ...]
    """Those that were followed."""
    trap: Hex | None
    """Where a rival's trap was sprung. Its penalty is only imagined."""


def begins_a_decision(view: PlayerView) -> bool:
    """A turn is judged from its start, and again wherever chance or a rival has broken into it."""
    position, task = view.position, view.position.tasks[0]
    if task.kind in ("section", "factory") or (task.kind == "encounter" and not position.answered):
        return True
    if task.kind not in (*_INTERLUDES, "bottom", "end"):
        return False
    latest_first = list(takewhile(lambda event: type(event) is not events.TurnBegan, reversed(view.history())))
    since = list(takewhile(lambda event: not isinstance(event, _BREAKS), latest_first))
    broken_by, kinds = type(latest_first[len(since)]) if since != latest_first else None, set(map(type, since))
    is_resumed = broken_by in (events.Fought, events.TrapSprung)
    match task.kind:
        case "retreat":
            return events.Retreated not in kinds
        case "move":
            return broken_by is events.TrapSprung and events.Moved not in kinds
        case "flag":
            return broken_by is events.Fought
        case "bottom":
            return is_resumed
    if not objectives.reveals(position, task.seat, view.objectives):
        return False
    if events.Began in kinds:
        return any(type(one) is events.Gained and one.cause == "recruit" and one.seat != task.seat for one in since)
    return is_resumed and not _had_a_bottom_action(position)


def followed(start: Line, actions: Sequence[Action], is_judged: bool = True) -> Followed:
    """A hint may run on into what would be judged as another decision."""
    line, taken, is_interlude = start.copy(), 0, is_judged and start.asked() in _INTERLUDES
    for action in actions:
        if taken and not _goes_on(start, line, is_interlude):
            break
        if type(action) is Discard and line.has_drawn and action not in line.choices:
            action = line.choices[0]  # the real card was drawn in place of an imagined one
        met = objectives.reveals(line.position, line.seat, line.play.secrets.objectives[line.seat])
        if action not in line.choices and action not in met:
            break
        line.take(action)
        taken += 1
    return Followed(line, tuple(actions[:taken]), _trap_sprung(start.position, line.position))


def _goes_on(start: Line, line: Line, is_interlude: bool) -> bool:
    position = line.position
    if not line.asked() or position.tasks[0].seat != line.seat or _trap_sprung(start.position, position) is not None:
        return False
    if start.asked() == "retreat":
        return line.asked() == "retreat"
    return not position.combat and not (is_interlude and line.asked() in ("bottom", "end"))


def _trap_sprung(before: Position, after: Position) -> Hex | None:
    for then, now in zip(before.players, after.players, strict=True):
        for was, trap in zip(then.traps, now.traps, strict=False):
            if was.armed and not trap.armed:
                return trap.at
    return None


def _had_a_bottom_action(position: Position) -> bool:
    """A factory card's comes before its move."""
    player = position.players[position.active]
    assert player.section
    return player.section != "factory" and not bottom_row.shortfall(
        position, position.active, position.mat_of(player).under(player.section).bottom
    )

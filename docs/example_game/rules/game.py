"""Setting up and resuming a game, under the names that `core.game.Rules` asks for."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from example_game.rules.actions import parse
from example_game.rules.events import EVENTS, tell
from example_game.rules.position import FACES, Position
from example_game.rules.state import State
from tabletop.core import chance
from tabletop.core.errors import BadOption, LoadError
from tabletop.core.game import Event, Option, Options, Pick, Setup
from tabletop.core.i18n import _
from tabletop.core.level_parts.reference_checks import does_not_fit
from tabletop.core.options import numbered_roles, refuse_other_seats, refuse_unknown

__all__ = ["EVENTS", "check", "offer", "parse", "restore", "roles", "set_up", "start", "tell", "title"]

_ALLOWED = {"players": (2, 3, 4), "tiles": (9, 12)}
"""The values of each option, with its default first."""


def offer() -> list[Option]:
    return [Option("tiles", _("The box"), (Pick(9, _("Nine tiles")), Pick(12, _("Twelve tiles"))))]


def set_up(seed: int, options: Options) -> Setup:
    chosen = _completed(options)
    return Setup(seed, chosen["players"], chosen, level={})


def start(setup: Setup) -> tuple[State, Sequence[Event]]:
    players, tiles = _players_and_tiles(setup)
    first = chance.roll(setup.seed, "first player", 0, players)
    waiting = tuple((first + later) % players for later in range(players))
    return State(setup.seed, Position(tiles, (tuple(range(1, tiles + 1)),) * players, waiting)), []


def restore(setup: Setup, snapshot: Any) -> State:
    """A save may have been edited, so nothing in it is taken on trust."""
    position = msgspec.convert(snapshot, Position)
    if field := _misfit(position, *_players_and_tiles(setup)):
        raise LoadError(does_not_fit(f"state.{field}"))
    return State(setup.seed, position)


def title(setup: Setup) -> str:
    return _("{n} tiles").format(n=_completed(setup.options)["tiles"])


def roles(options: Options) -> list[str]:
    return numbered_roles(_completed(options)["players"])


def check(path: Path) -> list[str]:
    return [_("{file}: {game} has no level files").format(file=path, game=_("Shut the Box"))]


def _completed(options: Options) -> dict[str, int]:
    refuse_unknown(_("Shut the Box"), options, list(_ALLOWED))
    chosen = {key: options.get(key, allowed[0]) for key, allowed in _ALLOWED.items()}
    for key, value in chosen.items():
        if type(value) is not int or value not in _ALLOWED[key]:
            message = _('The option "{key}" must be one of {allowed}, not {value!r}.')
            raise BadOption(message.format(key=key, allowed=", ".join(map(str, _ALLOWED[key])), value=value))
    return chosen


def _players_and_tiles(setup: Setup) -> tuple[int, int]:
    chosen = _completed(setup.options)
    refuse_other_seats(setup, chosen["players"])
    return chosen["players"], chosen["tiles"]


def _misfit(position: Position, players: int, tiles: int) -> str | None:
    """The first field that no game could have led to."""
    boxes, waiting, dice = position.boxes, position.waiting, position.dice
    if position.tiles != tiles:
        return "tiles"
    if len(boxes) != players or any(box != tuple(n for n in range(1, tiles + 1) if n in box) for box in boxes):
        return "boxes"
    if len(set(waiting)) != len(waiting) or not all(seat in range(players) and boxes[seat] for seat in waiting):
        return "waiting"
    if dice and not (waiting and len(dice) == 2 and set(dice) <= set(FACES) and position.actions()):
        return "dice"
    return None

"""Scythe's rules, under the names that `core.game.Rules` asks for. docs/players/scythe.md states them."""

from collections.abc import Sequence
from typing import Any

import msgspec

from tabletop.core.errors import LoadError
from tabletop.core.game import Event, Options, Setup
from tabletop.core.i18n import ngettext
from tabletop.core.level_parts.reference_checks import does_not_fit
from tabletop.core.options import numbered_roles, refuse_other_seats
from tabletop.scythe.rules.actions import parse
from tabletop.scythe.rules.content.levels import check, level_of, shipped
from tabletop.scythe.rules.content.mats import INVADERS
from tabletop.scythe.rules.events import EVENTS
from tabletop.scythe.rules.log import tell
from tabletop.scythe.rules.options import PLAYERS, completed, offer
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.play.set_up import deal, lay_out
from tabletop.scythe.rules.state import Snapshot, State
from tabletop.scythe.rules.state_checks import misfit

__all__ = ["EVENTS", "check", "offer", "parse", "restore", "roles", "set_up", "start", "tell", "title"]


def set_up(seed: int, options: Options) -> Setup:
    chosen, texts = completed(options), shipped()
    deal(level_of(texts), seed, chosen)  # refuses a banned pair
    return Setup(seed, chosen["players"], chosen, texts)


def start(setup: Setup) -> tuple[State, Sequence[Event]]:
    options = _options(setup)
    play = lay_out(level_of(setup.level), setup.seed, options)
    return State(play), tuple(play.happened)


def restore(setup: Setup, snapshot: Any) -> State:
    _options(setup)
    level = level_of(setup.level)
    stored = msgspec.convert(snapshot, Snapshot, str_keys=True, dec_hook=lambda _kind, _left_out: level)
    play = Play(stored.position, stored.secrets, setup.seed)
    if field := misfit(play, setup.players):
        raise LoadError(does_not_fit(f"state.{field}"))
    return State(play)


def title(setup: Setup) -> str:
    return ngettext("{n} faction", "{n} factions", setup.players).format(n=setup.players)


def roles(options: Options) -> list[str]:
    """Seats are not named after factions, since those may be dealt at random."""
    return numbered_roles(options.get("players", PLAYERS.start))


def _options(setup: Setup) -> dict[str, Any]:
    options = completed(setup.options)
    refuse_other_seats(setup, options["players"])
    refuse_other_seats(setup, len(roles(setup.options)))
    level = level_of(setup.level)
    if options["invaders"] and not INVADERS.issubset([*level.factions, *level.mats]):
        raise LoadError(does_not_fit("setup.level"))
    return options

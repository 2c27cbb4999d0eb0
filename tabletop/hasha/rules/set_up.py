"""Starting and resuming a game. Hasha and Keikoku differ here only in their number of seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from tabletop.core.errors import BadOption, LoadError
from tabletop.core.game import Event, Option, Options, Pick, Setup
from tabletop.core.i18n import _
from tabletop.core.level_parts.reference_checks import does_not_fit
from tabletop.core.options import numbered_roles, refuse_unknown
from tabletop.hasha.rules.position import Position
from tabletop.hasha.rules.rounds import begin_round
from tabletop.hasha.rules.state import State
from tabletop.hasha.rules.state_checks import misfit

FIRST_HEGEMON = "first_hegemon"


@dataclass(frozen=True)
class Variant:
    english_name: str
    players: int
    keikoku: bool

    def set_up(self, seed: int, options: Options) -> Setup:
        refuse_unknown(_(self.english_name), options, ["players", *(option.key for option in self.offer())])
        players = options.get("players", self.players)
        if type(players) is not int or players != self.players:
            message = _("{game} is for {n} players, not {players!r}.")
            raise BadOption(message.format(game=_(self.english_name), n=self.players, players=players))
        first = self._first_hegemon(options)
        return Setup(seed, players, {"players": players} | ({FIRST_HEGEMON: first} if first else {}), {})

    def offer(self) -> list[Option]:
        roles = enumerate(self.roles({}))
        seats = tuple(Pick(seat, role, picture="hasha/sprites/hegemon.webp") for seat, role in roles)
        note = _("Each round has the next seat as its Hegemon, and a rematch begins one seat further on.")
        return [] if self.keikoku else [Option(FIRST_HEGEMON, _("First Hegemon"), seats, "a seat", note=note)]

    def start(self, setup: Setup) -> tuple[State, Sequence[Event]]:
        position = Position(keikoku=self.keikoku, castles=((),) * self.players)
        opening = tuple(begin_round(position, setup.seed, self._first_hegemon(setup.options)))
        return State(position, setup.seed), opening

    def restore(self, setup: Setup, snapshot: Any) -> State:
        position = msgspec.convert(snapshot, Position)
        if field := misfit(position) if position.keikoku == self.keikoku else "keikoku":
            raise LoadError(does_not_fit(f"state.{field}"))
        return State(position, setup.seed)

    def roles(self, options: Options) -> list[str]:
        """Seats are not named Red, Blue and Hegemon, since those roles pass on with each round."""
        return numbered_roles(self.players)

    def check(self, path: Path) -> list[str]:
        return [_("{file}: {game} has no level files").format(file=path, game=_(self.english_name))]

    def _first_hegemon(self, options: Options) -> int:
        seat = options.get(FIRST_HEGEMON, 0)
        if type(seat) is not int or seat not in range(self.players):
            raise BadOption(_("first_hegemon must be a seat, 0, 1 or 2, not {value!r}.").format(value=seat))
        return seat

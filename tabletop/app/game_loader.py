"""Loading a game's screens, which happens only when they are needed or the launcher is idle."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from tabletop.core.game_entry import Game
from tabletop.core.match import Match
from tabletop.ui import pictures, skin

if TYPE_CHECKING:
    from tabletop.table.table_interface import Screens


_LARGER_THAN_A_SCREEN = 3_000_000


def screens(game: Game) -> Screens:
    loaded: Screens = game.screens()
    return loaded


def forget_other_boards() -> None:
    """A table has taken its own from those that the warm-up read."""
    pictures.forget_read_ahead(larger_than=_LARGER_THAN_A_SCREEN)


class WarmUp:
    """Gets games ready in the background: their imports, their first level, and `Screens.warm_up`.

    Whatever fails here fails again, in sight, when the game is chosen.
    """

    def __init__(self, games: Sequence[Game]) -> None:
        self._worker = ThreadPoolExecutor(1, "warm-up")
        self._imports = self._worker.submit(_import, games)
        self._games = {game.id: self._worker.submit(_warm_up, game) for game in games}

    def keep_to(self, game: Game) -> None:
        """Its lobby is opening, and its table must not wait for games that have not been begun."""
        for name, work in self._games.items():
            if name != game.id:
                work.cancel()
        if self._games[game.id].cancelled():
            self._games[game.id] = self._worker.submit(_warm_up, game)

    def wait_for_imports(self) -> None:
        """Waits for the imports, since two threads must not share one."""
        wait([self._imports])

    def wait(self) -> None:
        """Waits for the whole warm-up, since two threads must not share a level's collision shapes."""
        wait([self._imports, *(work for work in self._games.values() if not work.cancelled())])


def _import(games: Sequence[Game]) -> None:
    for name in ("tabletop.app.lobby.new_game", "tabletop.app.in_game.table_host", "filelock", "pickle", "tomli_w"):
        import_module(name)
    for game in games:
        with suppress(Exception):
            game.rules().offer()
            game.describer()
            screens(game)
    pictures.read_ahead(skin.WOOD)


def _warm_up(game: Game) -> None:
    match = Match(game, game.rules().set_up(0, {}))
    if own := screens(game).warm_up:
        own(match.view(None))

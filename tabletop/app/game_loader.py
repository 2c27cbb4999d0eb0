"""Loading a game's screens, which happens only when they are needed or the launcher is idle."""

from __future__ import annotations

import threading
from collections.abc import Sequence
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
        self._imported = threading.Event()
        self._thread = threading.Thread(target=self._work, args=(games,), name="warm-up")
        self._thread.start()

    def wait_for_imports(self) -> None:
        """Waits for the imports, since two threads must not share one."""
        self._imported.wait()

    def wait(self) -> None:
        """Waits for the whole warm-up, since two threads must not share a level's collision shapes."""
        self._thread.join()

    def _work(self, games: Sequence[Game]) -> None:
        for name in ("tabletop.app.lobby.new_game", "tabletop.app.in_game.table_host", "filelock"):
            import_module(name)
        for game in games:
            with suppress(Exception):
                game.rules().offer()
                game.describer()
                screens(game)
        self._imported.set()
        pictures.read_ahead(skin.WOOD)
        for game in games:
            with suppress(Exception):
                match = Match(game, game.rules().set_up(0, {}))
                if own := screens(game).warm_up:
                    own(match.view(None))

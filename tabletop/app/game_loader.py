"""A game's view package, which is imported only when it is needed or the launcher is idle."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, cast

from tabletop.core.game import Game
from tabletop.core.match import Match
from tabletop.ui import pictures, skin

if TYPE_CHECKING:
    from tabletop.table.table import Host, Switch, Table


def open_table(game: Game, host: Host) -> Table:
    return cast("Table", _module(game, "table").open_table(host))


def switches(game: Game) -> list[Switch]:
    """Those declared by the table classes that the game's `view.table` names."""
    from tabletop.table.table import Table

    tables = [
        kind for kind in vars(_module(game, "table")).values() if isinstance(kind, type) and issubclass(kind, Table)
    ]
    return list(dict.fromkeys(switch for table in tables for switch in table.switches))


def manual(game: Game) -> Sequence[tuple[str, str]]:
    return cast(Sequence[tuple[str, str]], _module(game, "manual").pages())


class WarmUp:
    """Gets games ready in the background: their imports, their first level, and `view.table.warm_up` if there is one.

    Whatever fails here fails again, in sight, when the game is chosen.
    """

    def __init__(self, games: Sequence[Game]) -> None:
        self._imported = threading.Event()
        self._thread = threading.Thread(target=self._work, args=(games,), name="warm-up")
        self._thread.start()

    def wait_for_imports(self) -> None:
        """Two threads must not share an import."""
        self._imported.wait()

    def wait(self) -> None:
        """Nor may they share a level's collision shapes."""
        self._thread.join()

    def _work(self, games: Sequence[Game]) -> None:
        import_module("tabletop.app.at_table.table_host")
        for game in games:
            with suppress(Exception):
                game.rules().offer()
                _module(game, "table")
        self._imported.set()
        pictures.read_ahead(skin.WOOD)
        for game in games:
            with suppress(Exception):
                match = Match(game, game.rules().set_up(0, {}))
                if own := getattr(_module(game, "table"), "warm_up", None):
                    own(match.view(None))


def _module(game: Game, name: str) -> ModuleType:
    return import_module(f"{game.package}.view.{name}")

"""A game's view package, which is imported only when it is needed or the launcher is idle."""

import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import cast

from tabletop.core.game import Game
from tabletop.ui.table import Host, Switch, Table


def open_table(game: Game, host: Host) -> Table:
    return cast(Table, _module(game, "table").open_table(host))


def switches(game: Game) -> list[Switch]:
    """Those declared by the table classes that the game's `view.table` names."""
    tables = [
        kind for kind in vars(_module(game, "table")).values() if isinstance(kind, type) and issubclass(kind, Table)
    ]
    return list(dict.fromkeys(switch for table in tables for switch in table.switches))


def manual(game: Game) -> Sequence[tuple[str, str]]:
    return cast(Sequence[tuple[str, str]], _module(game, "manual").pages())


def warm_up(games: Iterable[Game]) -> threading.Thread:
    """Import in the background. Join the thread before using a game: two threads must not share an import."""

    def import_all() -> None:
        for game in games:
            with suppress(Exception):  # it will fail again, in sight, when the game is chosen
                game.rules().offer()
                _module(game, "table")

    thread = threading.Thread(target=import_all, name="warm-up")
    thread.start()
    return thread


def _module(game: Game, name: str) -> ModuleType:
    return import_module(f"{game.package}.view.{name}")

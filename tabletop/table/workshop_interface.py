"""The contract between a game's workshop and the program around it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, TypeVar

from tabletop.core.game import Setup
from tabletop.core.game_entry import Game
from tabletop.core.match import Match
from tabletop.table.table_interface import Report
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.widget import Widget

T = TypeVar("T")


class Worker(Protocol):
    """Another process, which answers one question after another."""

    def think(self, question: Callable[..., T], *about: object) -> Future[T]:
        """What a module's function returns."""

    def close(self) -> None:
        """Stop at once, even in the middle of a question."""


@dataclass(frozen=True)
class Playtest:
    """How to begin an author's test game. It may be begun many times."""

    set_up: Callable[[int, Report], Setup]
    """Given a seed. It runs in a thread, behind a progress bar."""
    start: Callable[[Game, Setup], Match]


class Note(Protocol):
    """A line about the player's folder of levels, which the app words and a game's list shows."""

    def look_again(self) -> None: ...
    def build(self, screen: Screen) -> Widget | None: ...


@dataclass(frozen=True, kw_only=True)
class WorkshopCommands:
    game: Game
    edit: Callable[[Path], object]
    """Opens that level in the `Editor`."""
    back: Callable[[], object]
    """From the editor to the list of levels, and from there to the launcher."""
    play: Callable[[Playtest], object]
    list_keys: Callable[[], object]
    open_settings: Callable[[], object]
    ignored_files: Note
    start_worker: Callable[[], Worker]
    """Gives one of its own to whoever asks, who must close it."""
    work_out: Callable[..., Future[Any]]
    """Has the app's own worker call a module's function."""


class Editor(Screen):
    """The screen on which one level is edited. It leaves the window for a test game, and comes back as it was."""

    def keys(self) -> Sequence[tuple[str, str]]:
        """Its shortcuts and what each does, for the list of keys."""
        raise NotImplementedError

    def take_file(self, path: Path) -> None:
        """A file has been dropped on the window."""
        raise NotImplementedError

    def save_now(self) -> str | None:
        """Returns why the work is not on the disk, or None once it is."""
        raise NotImplementedError

    def finish(self) -> None:
        """It will not be shown again."""
        raise NotImplementedError


@dataclass(frozen=True)
class Workshop:
    level_list: Callable[[WorkshopCommands], Screen]
    editor: Callable[[Path, WorkshopCommands], Editor]

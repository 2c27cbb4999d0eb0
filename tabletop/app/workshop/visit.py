"""The ways between the launcher, the list of an author's levels, the editor and its test games."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from tabletop.app import leaving
from tabletop.app.in_game.services import Services
from tabletop.app.in_game.table_host import TableHost
from tabletop.app.packs.ignored_files import IgnoredNote
from tabletop.app.workshop.playtest_host import PlaytestHost
from tabletop.core.chance import fresh_seed
from tabletop.core.game import Setup
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.session.bot_worker import BotProcess
from tabletop.table.table_interface import Report
from tabletop.table.workshop_interface import Editor, Playtest, Worker, Workshop, WorkshopCommands
from tabletop.ui.screen import Screen


@dataclass(frozen=True)
class Ways:
    """What a visit needs of the app."""

    attempt: Callable[[str], AbstractContextManager[None]]
    behind_progress_bar: Callable[[Callable[[Report], Setup], Callable[[Future[Setup]], None]], None]
    lay_table: Callable[[TableHost], None]
    set_host: Callable[[TableHost | None], None]
    show_launcher: Callable[[], None]


class WorkshopVisit:
    def __init__(self, game: Game, services: Services, ways: Ways) -> None:
        assert game.workshop
        self.game, self.services, self.ways, self.window = game, services, ways, services.window
        self.workshop: Workshop = game.workshop()
        self.editor: Editor | None = None
        """It lives on during a test game."""
        self._commands = WorkshopCommands(
            game=game,
            edit=self.edit,
            back=self._back,
            play=self._play,
            list_keys=services.list_keys,
            open_settings=services.open_settings,
            ignored_files=IgnoredNote(game),
            start_worker=self._start_worker,
            work_out=services.bot_worker.think,
        )

    def show_list(self) -> None:
        self.close()
        self._show(self.workshop.level_list(self._commands))

    def edit(self, level: Path) -> None:
        with self.ways.attempt(_("This adventure cannot be opened")):
            editor = self.workshop.editor(level, self._commands)
            self.close()
            self.editor = editor
            self._show(editor)

    def takes_file(self, path: Path) -> bool:
        """While a level is open, no dropped save may lead away from it."""
        if self.editor is self.window.screens[0]:
            self.editor.take_file(path)
        elif self.editor:
            self.window.toast(_("Go back to the workshop, and drop the file there."))
        return self.editor is not None

    def before_leaving(self, leave: Callable[[], object]) -> None:
        leaving.leave_workshop(self.window, self.editor.save_now() if self.editor else None, leave)

    def close(self) -> None:
        if editor := self.editor:
            self.editor = None
            editor.finish()

    def _back(self) -> None:
        self.before_leaving(self.show_list if self.editor else self.ways.show_launcher)

    def _show(self, screen: Screen) -> None:
        self.ways.set_host(None)
        self.window.show(screen)

    def _play(self, playtest: Playtest) -> None:
        def sit_down(setup: Future[Setup]) -> None:
            with self.ways.attempt(_("The adventure cannot be played yet")):
                match = playtest.start(self.game, setup.result())
                services = replace(self.services, leave=self._return_to_editor, rematch=lambda _match: play_again())
                self.ways.lay_table(PlaytestHost(services, match))

        def play_again() -> None:
            self._return_to_editor()
            self._play(playtest)

        self.window.input.leave(self.window.top)  # a drag may be under way
        self.ways.behind_progress_bar(partial(playtest.set_up, fresh_seed()), sit_down)

    def _return_to_editor(self) -> None:
        assert self.editor
        self._show(self.editor)

    def _start_worker(self) -> Worker:
        """One of its own, which can be stopped without the table's computer players losing theirs."""
        return BotProcess() if self.services.bot_worker.thinks_apart else self.services.bot_worker

"""Saves that are dropped on the window. The app works on a copy, and never writes to the dropped file."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from tabletop.app.progress_screen import ProgressScreen
from tabletop.core.errors import Mistake
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, ngettext
from tabletop.session import save_sharing, saved_game_list
from tabletop.session.saved_game_list import StoredSave
from tabletop.ui.screen import Confirmation, Dialog, Notice
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.widget import Widget
from tabletop.ui.window import Window

MOST_TOLD = 12
"""Of the files in one drop that were not added, so many are explained."""


@runtime_checkable
class ShowsSaves(Protocol):
    """A screen that must be told when saves have been added beneath it."""

    def look_at_saves(self) -> None: ...


def open_dropped(
    path: Path,
    window: Window,
    games: Mapping[str, Game],
    resume: Callable[[Path], object],
    before_leaving: Callable[[Callable[[], object]], object],
    is_at_a_table: bool,
) -> None:
    """Called for each file. Those of one drop come in the same frame."""
    if isinstance(window.top, Arrivals):
        window.top.paths.append(path)
    elif isinstance(window.top, ProgressScreen):  # its thread may be using the rules
        window.toast(_("Drop the file again once the table is laid."))
    else:
        window.top.on_focus_lost()  # a held key's release would not reach it
        window.open(Arrivals(path, window, games, resume, before_leaving, is_at_a_table))


class Arrivals(Dialog):
    """Stands while the files are read, one a frame. One file is opened, and several are added to the saved games."""

    dismissable = False

    def __init__(
        self,
        path: Path,
        window: Window,
        games: Mapping[str, Game],
        resume: Callable[[Path], object],
        before_leaving: Callable[[Callable[[], object]], object],
        is_at_a_table: bool,
    ) -> None:
        super().__init__()
        self.paths, self.games, self.screens = [path], games, window.screens
        self.resume, self.before_leaving, self.is_at_a_table = resume, before_leaving, is_at_a_table
        self._known: list[StoredSave] = []
        self._added = 0
        self._left_out: list[str] = []

    def content(self) -> Widget:
        return Label(ngettext("Reading the file…", "Reading the files…", len(self.paths)), ITALIC, align=0.5)

    def tick(self, seconds: float) -> bool:
        done = self._added + len(self._left_out)
        if not done:
            self._known = saved_game_list.stored_saves(self.games)
        if len(self.paths) == 1:
            self.close()
            self._told_if_it_fails(self._offer)
        elif done < len(self.paths):
            self._add(self.paths[done])
        else:
            self.close()
            self._report()
        return True

    def _told_if_it_fails(self, work: Callable[[], object]) -> None:
        try:
            work()
        except Mistake as mistake:
            self.window.open(Notice(_("This file cannot be opened"), str(mistake)))

    def _same_game(self, dropped: StoredSave) -> tuple[StoredSave | None, StoredSave | None]:
        """The player's own save of this very position, and their latest of this game."""
        own = [save for save in self._known if (save.id, save.game) == (dropped.id, dropped.game)]
        return next((save for save in own if save.fingerprint == dropped.fingerprint), None), next(iter(own), None)

    # One file

    def _offer(self) -> None:
        dropped = save_sharing.examine(self.paths[0], self.games)
        same, latest = self._same_game(dropped)

        def open_it() -> None:
            self._told_if_it_fails(lambda: self.resume(same.path if same else save_sharing.import_copy(dropped)))

        def message() -> str:
            words = _("You dropped “{title}” ({progress}).").format(title=dropped.title, progress=dropped.progress)
            return f"{words}\n\n{_about_leaving()}"

        leaving = self.is_at_a_table
        if latest and not same:
            open_own = partial(self.before_leaving, partial(self.resume, latest.path))
            self.window.open(TwoSaves(latest, dropped, leaving, open_own, partial(self.before_leaving, open_it)))
        elif leaving:
            leave = partial(self.before_leaving, open_it)
            self.window.open(Confirmation(lambda: _("Leave this game?"), message, lambda: _("Open it"), leave))
        else:
            open_it()

    # Several files

    def _add(self, path: Path) -> None:
        try:
            dropped = save_sharing.examine(path, self.games)
            same, latest = self._same_game(dropped)
            if same:
                raise Mistake(_("“{name}” is among your saved games already.").format(name=path.name))
            if latest:
                message = _("“{name}” is another save of a game that you have. Drop it alone to choose.")
                raise Mistake(message.format(name=path.name))
            self._known.append(replace(dropped, path=save_sharing.import_copy(dropped)))
            self._added += 1
        except Mistake as mistake:
            self._left_out.append(str(mistake))

    def _report(self) -> None:
        for screen in self.screens.copy():
            if isinstance(screen, ShowsSaves):
                screen.look_at_saves()
        added = ngettext("{n} game is added to Saved games.", "{n} games are added to Saved games.", self._added)
        lines = [added.format(n=self._added) if self._added else _("No game is added."), *self._left_out[:MOST_TOLD]]
        if (untold := len(self._left_out) - MOST_TOLD) > 0:
            lines.append(
                ngettext("{n} more file is left out.", "{n} more files are left out.", untold).format(n=untold)
            )
        title = ngettext("{n} file was dropped", "{n} files were dropped", len(self.paths))
        self.window.open(Notice(title.format(n=len(self.paths)), "\n\n".join(lines)))


def _about_leaving() -> str:
    return _("The game on the table will be left. It is saved after every move.")


class TwoSaves(Notice):
    """The player has this game already, at another position."""

    width = 820

    def __init__(
        self,
        own: StoredSave,
        dropped: StoredSave,
        leaving: bool,
        open_own: Callable[[], object],
        keep_both: Callable[[], object],
    ) -> None:
        def message() -> str:
            lines = [
                _("Yours: {progress}").format(progress=own.progress),
                _("The file: {progress}").format(progress=dropped.progress),
                _("If you open the file, it becomes a second save and yours stays as it is."),
                _about_leaving() if leaving else "",
            ]
            return "\n\n".join(filter(None, lines))

        super().__init__(lambda: _("You have this game already"), message)
        self.open_own, self.keep_both, self.is_file_later = open_own, keep_both, dropped.when > own.when

    def buttons(self) -> list[Widget]:
        return [
            Button(_("Cancel"), self.close),
            Button(_("Open the file"), self.then(self.keep_both), primary=self.is_file_later),
            Button(_("Open yours"), self.then(self.open_own), primary=not self.is_file_later),
        ]

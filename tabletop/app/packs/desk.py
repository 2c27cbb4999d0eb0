"""Packs that are dropped on the window, taken one after another."""

from collections.abc import Callable
from pathlib import Path

from tabletop.app.packs.arrival import Arrival, Play
from tabletop.app.progress_screen import ProgressScreen
from tabletop.app.saves.dropped_files import Arrivals
from tabletop.core.packs.pack_rules import PackRules
from tabletop.ui.window import Window


class PackDesk:
    def __init__(self, window: Window, rules: PackRules, play: Play, is_editing: Callable[[], bool]) -> None:
        self.window, self.rules, self.play, self.is_editing = window, rules, play, is_editing
        self._waiting: list[Path] = []

    def take(self, path: Path) -> None:
        if not self._waiting:
            self.window.keep_trying(self._open_next)
        if path not in self._waiting:
            self._waiting.append(path)

    def _open_next(self) -> bool:
        # A progress bar takes every dialog with it when it ends.
        if not any(isinstance(screen, ProgressScreen | Arrival | Arrivals) for screen in self.window.screens):
            self.window.top.on_focus_lost()  # a held key's release would not reach it
            self.window.open(Arrival(self._waiting.pop(0), self.rules, self.play, self.is_editing()))
        return not self._waiting

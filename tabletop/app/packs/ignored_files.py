"""Telling a player why a file in their folder of levels is not listed, and putting it right."""

from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from tabletop.core.folders import own_levels
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, ngettext
from tabletop.core.packs.pack_rules import IgnoredFile
from tabletop.core.storage.files import not_written, rename, shortened
from tabletop.ui.file_manager import open_folder
from tabletop.ui.screen import Dialog, Screen, ScreenWindow
from tabletop.ui.theme import ITALIC, SMALL, STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Column, Flow, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

MOST_SHOWN = 30


@runtime_checkable
class ShowsLevels(Protocol):
    """A screen that must be told when the player's levels have changed beneath it."""

    def look_at_levels(self) -> None: ...


def tell_of_new_levels(window: ScreenWindow) -> None:
    for screen in list(window.screens):
        if isinstance(screen, ShowsLevels):
            screen.look_at_levels()


class IgnoredNote:
    """The line by which a list of levels leads to the explanations."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.look_again()

    def look_again(self) -> None:
        self._count = len(self.game.packs().ignored_files()) if self.game.packs else 0

    def build(self, screen: Screen) -> Widget | None:
        if not self._count:
            return None
        words = ngettext("{n} of your files is not listed.", "{n} of your files are not listed.", self._count)
        explain = Button(_("See why"), lambda: screen.window.open(IgnoredFiles(self.game)), key="ignored files")
        return Plate(Flow([Label(words.format(n=self._count), ITALIC), explain], 12, align=0.5), padding=(16, 8))


class IgnoredFiles(Dialog):
    width = 1040
    guards_double_clicks = True

    def __init__(self, game: Game) -> None:
        super().__init__()
        assert game.packs
        self.rules = game.packs()
        self.files = self.rules.ignored_files()

    def look_at_levels(self) -> None:
        self.files = self.rules.ignored_files()
        self.refresh()

    def on_language_changed(self) -> None:
        self.look_at_levels()

    def content(self) -> Widget:
        rows = [self._row(file) for file in self.files[:MOST_SHOWN]]
        if (rest := len(self.files) - MOST_SHOWN) > 0:
            more = ngettext("There is {n} more.", "There are {n} more.", rest)
            rows.append(Label(more.format(n=rest), ITALIC, align=0.5))
        buttons = [
            Button(_("Open folder"), lambda: open_folder(self.window, own_levels())),
            Button(_("Look again"), lambda: tell_of_new_levels(self.window)),
            self.close_button(),
        ]
        body = Column(rows or [Label(_("Every file is listed now."), ITALIC, align=0.5)])
        return self.form(_("Files that are not listed"), body, buttons)

    def _row(self, file: IgnoredFile) -> Widget:
        name = shortened(str(file.path.relative_to(own_levels())), 120)
        about = Column([Paragraph(name, STRONG), Paragraph(file.reason, SMALL)], 2, weight=1)
        return Plate(Row([about, self._remedy(file)], 16), padding=(16, 10))

    def _remedy(self, file: IgnoredFile) -> Widget | None:
        if file.is_pack:
            return Button(_("Install"), partial(self._install, file.path), key=file.path)
        if not file.move:
            return None
        old, new = file.move
        words = _("Rename") if old.parent == new.parent else _("Move it up")
        return Button(words, partial(self._move, file), tooltip=str(new.relative_to(own_levels())), key=file.path)

    def _install(self, pack: Path) -> None:
        if self.window.on_drop:
            self.window.on_drop(pack)

    def _move(self, shown: IgnoredFile) -> None:
        # Asked afresh, since the new name may have been taken meanwhile.
        move = next((file.move for file in self.rules.ignored_files() if file.path == shown.path), None)
        try:
            if move and not move[1].exists():
                rename(*move)
        except OSError as error:
            self.window.toast(not_written(shown.path, error))
        tell_of_new_levels(self.window)

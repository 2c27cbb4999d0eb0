"""Asking for a save's name."""

from collections.abc import Callable

from tabletop.core.i18n import _
from tabletop.session.saved_game_list import StoredSave
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Pad
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.widget import Widget

LONGEST_NAME = 60


class _NameField(TextField):
    def on_key(self, key: str) -> bool:
        # Enter that has ended the typing goes on to the dialog's button.
        return super().on_key(key) and (key != "return" or self.focused)


class Renaming(Dialog):
    def __init__(self, save: StoredSave, on_name: Callable[[str], object]) -> None:
        super().__init__()
        self.save, self.on_name, self.name = save, on_name, save.name
        self.focus = "name"

    def content(self) -> Widget:
        unnamed = self.save.game.title if self.save.game else ""
        field = _NameField(self.name, self._typed, unnamed, LONGEST_NAME, key="name")
        body = Column([Label(self.save.progress, ITALIC, align=0.5), Pad(field, 6)])
        done = self.then(lambda: self.on_name(" ".join(self.name.split())))
        buttons = [Button(_("Cancel"), self.close), Button(_("Rename"), done, primary=True, shortcut="return")]
        return self.form(_("Name this game"), body, buttons)

    def _typed(self, name: str) -> None:
        self.name = name

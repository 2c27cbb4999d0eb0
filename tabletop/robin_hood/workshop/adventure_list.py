"""The workshop's first screen: the author's adventures."""

from functools import partial

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.loading import levels
from tabletop.table.workshop_interface import WorkshopCommands
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.layout import Column
from tabletop.ui.widgets.widget import Widget


class AdventureList(Screen):
    def __init__(self, commands: WorkshopCommands) -> None:
        super().__init__()
        self.commands = commands

    def build(self) -> Widget:
        own = [file for name, file in levels.adventure_files().items() if name not in levels.shipped_adventures()]
        buttons = [Button(file.stem, partial(self.commands.edit, file)) for file in own]
        return Column([Button(_("Back"), self.commands.back, shortcut="escape"), *buttons])

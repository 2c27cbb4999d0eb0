"""Telling a player where an exported save is."""

from pathlib import Path

from tabletop.core.i18n import _
from tabletop.ui.file_manager import open_folder
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import ITALIC, STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Column
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget


class Exported(Dialog):
    width = 760

    def __init__(self, file: Path) -> None:
        super().__init__()
        self.file = file

    def content(self) -> Widget:
        place = Column(
            [Paragraph(self.file.name, STRONG), Paragraph(_("in {folder}").format(folder=self.file.parent))], 2
        )
        secrets = _("A save holds the game’s secrets: every hand, every hidden choice and every unread page.")
        body = [
            Plate(place, padding=(18, 12)),
            Paragraph(_("To open it on any computer, drop it on Tabletop’s window.")),
            Paragraph(secrets, ITALIC),
        ]
        buttons = [
            Button(_("Open the folder"), lambda: open_folder(self.window, self.file.parent)),
            self.close_button(),
        ]
        return self.form(_("The game is exported"), Column(body, 14), buttons)

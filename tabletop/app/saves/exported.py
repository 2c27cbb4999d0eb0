"""Telling a player where an exported save is, and showing its folder."""

import os
import subprocess
import sys
from pathlib import Path

from tabletop.core.i18n import _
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
        self._opener: subprocess.Popen[bytes] | None = None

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
        buttons = [Button(_("Open the folder"), self._open_folder), self.close_button()]
        return self.form(_("The game is exported"), Column(body, 14), buttons)

    def tick(self, seconds: float) -> bool:
        if self._opener and self._opener.poll() is not None:
            if self._opener.returncode:
                self._tell_of_failure(_("no file manager answered"))
            self._opener = None
        return super().tick(seconds)

    def _open_folder(self) -> None:
        try:
            self._opener = open_folder(self.file.parent)
        except OSError as error:
            self._tell_of_failure(f"{error.filename}: {error.strerror}")

    def _tell_of_failure(self, cause: str) -> None:
        self.window.toast(_("The folder cannot be opened from here ({cause}).").format(cause=cause))


def open_folder(folder: Path) -> "subprocess.Popen[bytes] | None":
    """In the system's file manager. Gives the process that does it, where there is one. Raises OSError."""
    if sys.platform == "win32":
        os.startfile(folder)
        return None
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # or the file manager would load our copies of the system's libraries
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder.absolute())]
    nowhere = subprocess.DEVNULL
    return subprocess.Popen(command, env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)

"""Showing a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path

from tabletop.core.i18n import _
from tabletop.ui.screen import ScreenWindow


def open_folder(window: ScreenWindow, folder: Path) -> None:
    """Makes the folder if it is missing. A failure is told in a toast, with the folder's path."""

    def tell(cause: str) -> None:
        message = _("The folder cannot be opened from here ({cause}).\n{folder}")
        window.toast(message.format(cause=cause, folder=folder))

    def has_ended() -> bool:
        if opener is not None and opener.poll() is None:
            return False
        if opener is not None and opener.returncode:
            tell(_("no file manager answered"))
        return True

    try:
        folder.mkdir(parents=True, exist_ok=True)
        opener = _start_file_manager(folder)
    except OSError as error:
        tell(f"{error.filename}: {error.strerror}")
    else:
        window.keep_trying(has_ended)


def _start_file_manager(folder: Path) -> "subprocess.Popen[bytes] | None":
    if sys.platform == "win32":
        os.startfile(folder)
        return None
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # or the file manager would load our copies of the system's libraries
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder.absolute())]
    nowhere = subprocess.DEVNULL
    return subprocess.Popen(command, env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)

"""Asking before a table, the workshop or the program is left with something unsaved."""

from collections.abc import Callable
from typing import Protocol

from tabletop.app.stores import Stores
from tabletop.core.i18n import _
from tabletop.ui.screen import Confirmation
from tabletop.ui.window import Window


class Saver(Protocol):
    unsaved: str | None

    def is_safe(self) -> bool: ...


def leave_table(window: Window, autosave: Saver | None, leave: Callable[[], object]) -> None:
    title = _("The game is not saved")
    if _is_asking(window, title) or not autosave or autosave.is_safe():
        leave()
    else:
        message = f"{autosave.unsaved} " + _("If you leave now, the latest moves are lost.")
        window.open(Confirmation(title, message, _("Leave anyway"), leave))


def leave_workshop(window: Window, unsaved: str | None, leave: Callable[[], object]) -> None:
    title = _("The adventure is not saved")
    if not unsaved or _is_asking(window, title):
        leave()
    else:
        message = f"{unsaved}\n\n" + _("If you leave now, the latest changes are lost.")
        window.open(Confirmation(title, message, _("Leave anyway"), leave))


def quit_program(window: Window, autosave: Saver | None, stores: Stores) -> None:
    title = _("A band’s progress is not saved")
    if autosave:
        autosave.is_safe()  # tries the game again, since only the band may be asked about
    if _is_asking(window, title):
        window.quit()
    elif cause := stores.why_bands_are_unsaved():
        message = f"{cause} " + _("If you quit now, the latest chapters may be lost.")
        window.open(Confirmation(title, message, _("Quit anyway"), window.quit))
    else:
        leave_table(window, autosave, window.quit)


def _is_asking(window: Window, title: str) -> bool:
    """Being asked to leave again, as by a second click on the window's cross, is a yes."""
    return isinstance(window.top, Confirmation) and window.top.title == title

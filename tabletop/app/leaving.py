"""Asking before a table, the workshop or the program is left with something unsaved."""

from collections.abc import Callable
from typing import Protocol

from tabletop.app.stores import Stores
from tabletop.core.i18n import N_, _
from tabletop.ui.screen import Confirmation
from tabletop.ui.window import Window


class Saver(Protocol):
    unsaved: str | None

    def is_safe(self) -> bool: ...


class _Warning(Confirmation):
    def __init__(self, title: str, warning: str, cause: str, yes: str, on_yes: Callable[[], object]) -> None:
        super().__init__(lambda: _(title), lambda: _(warning).format(cause=cause), lambda: _(yes), on_yes)
        self.english_title = title


def leave_table(window: Window, autosave: Saver | None, leave: Callable[[], object]) -> None:
    title = N_("The game is not saved")
    if _is_asking(window, title) or not autosave or autosave.is_safe():
        leave()
    else:
        warning = N_("{cause} If you leave now, the latest moves are lost.")
        window.open(_Warning(title, warning, autosave.unsaved or "", N_("Leave anyway"), leave))


def leave_workshop(window: Window, unsaved: str | None, leave: Callable[[], object]) -> None:
    title = N_("The adventure is not saved")
    if not unsaved or _is_asking(window, title):
        leave()
    else:
        warning = N_("{cause}\n\nIf you leave now, the latest changes are lost.")
        window.open(_Warning(title, warning, unsaved, N_("Leave anyway"), leave))


def quit_program(window: Window, autosave: Saver | None, stores: Stores) -> None:
    title = N_("A band’s progress is not saved")
    if autosave:
        autosave.is_safe()  # tries the game again, since only the band may be asked about
    if _is_asking(window, title):
        window.quit()
    elif cause := stores.why_bands_are_unsaved():
        warning = N_("{cause} If you quit now, the latest chapters may be lost.")
        window.open(_Warning(title, warning, cause, N_("Quit anyway"), window.quit))
    else:
        leave_table(window, autosave, window.quit)


def _is_asking(window: Window, title: str) -> bool:
    """Being asked to leave again, as by a second click on the window's cross, is a yes."""
    return isinstance(window.top, _Warning) and window.top.english_title == title

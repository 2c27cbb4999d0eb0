"""After a fault in the program: a log, and word to the player of where it and their game are."""

import faulthandler
import os
import platform
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from tabletop.core import folders
from tabletop.core.errors import Mistake
from tabletop.core.i18n import _, run_on
from tabletop.core.version import VERSION

_WATCHING = ".running"
_A_DAY = 24 * 3600


class Crashed(Mistake):
    """The program cannot go on. The message says where the log is."""


def title() -> str:
    return _("Tabletop ran into a fault")


def report(error: BaseException, save: Path | None) -> str:
    """Writes the log, and gives what to tell the player. The save is left alone: the game in memory may be broken."""
    log, trace = _new_log(".log"), "".join(traceback.format_exception(error))
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"Tabletop {VERSION}, Python {sys.version}, {platform.platform()}\nSave: {save}\n\n{trace}\n")
    except OSError as refusal:
        unwritten = _("No log could be written to {folder} ({cause}). The fault was: {fault}")
        about_the_log = unwritten.format(folder=log.parent, cause=refusal.strerror, fault=trace.splitlines()[-1])
    else:
        about_the_log = _logged(log)
    return f"{_kept(save)}\n\n{about_the_log}"


@contextmanager
def watching() -> Iterator[None]:
    """A fault inside a library ends the program on the spot, so its log must be open beforehand."""
    log = _new_log(_WATCHING)
    with ExitStack() as stack:
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            stack.callback(log.unlink, missing_ok=True)
            faulthandler.enable(stack.enter_context(log.open("w", encoding="utf-8")))
            stack.callback(faulthandler.disable)
        yield


def from_last_time() -> str | None:
    """What to tell the player if an earlier run ended on the spot."""
    words = None
    for file in sorted(folders.logs().glob(f"*{_WATCHING}")):
        with suppress(OSError):
            if file.stat().st_size:
                # On Windows even a fault that a library has handled is logged. A running copy's log cannot be moved.
                log = file.replace(file.with_suffix(".log"))
                words = run_on([_("Last time, Tabletop closed by itself."), _kept(None)]) + "\n\n" + _logged(log)
            elif time.time() - file.stat().st_mtime > _A_DAY:  # a younger one may be another copy's
                file.unlink()
    return words


def _new_log(suffix: str) -> Path:
    return folders.logs() / f"crash-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}{suffix}"


def _kept(save: Path | None) -> str:
    if save and save.is_file():
        words = _("Your game is kept as it was last saved, and Continue brings it back. It is in\n{file}")
        return words.format(file=save)
    return _("Your saved games are kept in\n{folder}").format(folder=folders.saves())


def _logged(log: Path) -> str:
    return _("To report the fault, send this log:\n{file}").format(file=log)

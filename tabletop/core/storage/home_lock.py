"""Copies of the program take turns to change the player's files.

The `filelock` library would do, but importing it takes about as long as laying a table may.
"""

import functools
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from tabletop.core import folders
from tabletop.core.storage.files import LEFTOVERS, patiently

LONGEST_WAIT = 3.0


@contextmanager
def our_turn() -> Iterator[None]:
    """Surrounds reading a file and writing it again. Turns do not nest.

    The system frees the lock of a copy that is killed. Where none is to be had, saving matters more, and goes ahead.
    """
    with ExitStack() as stack:
        with suppress(OSError):
            folders.home().mkdir(parents=True, exist_ok=True)
            file = stack.enter_context((folders.home() / ".lock").open("ab"))
            patiently(lambda: _set_lock(file, True), LONGEST_WAIT)
            stack.callback(_unlock, file)
            _sweep(folders.home(), folders.saves(), folders.bands(), folders.record())
        yield


def _set_lock(file: BinaryIO, on: bool) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK if on else msvcrt.LK_UNLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if on else fcntl.LOCK_UN)


def _unlock(file: BinaryIO) -> None:
    with suppress(OSError):
        _set_lock(file, False)


@functools.cache
def _sweep(*places: Path) -> None:
    """Once in a run. During our turn, a half-written file can only be from a copy that was killed."""
    for place in places:
        for leftover in place.glob(LEFTOVERS):
            with suppress(OSError):
                leftover.unlink()

"""Copies of the program take turns to change the player's files."""

import functools
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tabletop.core import folders
from tabletop.core.storage.files import LEFTOVERS

LONGEST_WAIT = 3.0
HALF_INSTALLED = "tabletop-pack."
"""How the name of a folder begins while a pack is written into it."""


@contextmanager
def our_turn() -> Iterator[None]:
    """Surrounds reading a file and writing it again. Turns do not nest.

    The system frees the lock of a copy that is killed. Where none is to be had, saving matters more, and goes ahead.
    """
    from filelock import FileLock  # here, because importing it takes as long as opening the window

    with ExitStack() as stack:
        with suppress(OSError):  # filelock's Timeout is one
            stack.enter_context(FileLock(folders.home() / ".lock").acquire(LONGEST_WAIT, poll_interval=0.005))
            _sweep(folders.home(), folders.saves(), folders.bands(), folders.record(), folders.cache())
        yield


@functools.cache
def _sweep(*places: Path) -> None:
    """Deletes half-written files, once in a run. While we hold the lock, they can only be from a killed copy."""
    for place in places:
        for leftover in place.glob(LEFTOVERS):
            with suppress(OSError):
                if leftover.name.startswith(HALF_INSTALLED):
                    shutil.rmtree(leftover)
                else:
                    leftover.unlink()

"""Putting a pack's files on the disk, so that a crash leaves all of them in their place or none."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path

from tabletop.core import folders
from tabletop.core.packs.archive import Files
from tabletop.core.storage.home_lock import HALF_INSTALLED

_SCRATCH = "tabletop-unpacked-"
_ABANDONED_AFTER = 3600


@contextmanager
def unpacked(files: Files) -> Iterator[Path]:
    """The files in a scratch folder, outside the home folder. Raises OSError."""
    for left in Path(tempfile.gettempdir()).glob(f"{_SCRATCH}*"):  # by a copy that was killed
        with suppress(OSError):
            if time.time() - left.lstat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(left)
    with tempfile.TemporaryDirectory(prefix=_SCRATCH, ignore_cleanup_errors=True) as scratch:
        write_all(files, folder := Path(scratch).resolve())
        yield folder


@contextmanager
def staged(files: Files) -> Iterator[Path]:
    """The files in a folder that can be renamed into the players' levels. Raises OSError.

    For use in `our_turn`, when any other such folder can only be from a killed copy."""
    levels = folders.own_levels()
    levels.mkdir(parents=True, exist_ok=True)
    # A rename cannot cross disks, and the folder of levels may be a link to another.
    folder = levels.resolve().parent / f"{HALF_INSTALLED}{os.getpid()}.tmp"
    try:
        for left in folder.parent.glob(f"{HALF_INSTALLED}*.tmp"):
            shutil.rmtree(left, ignore_errors=True)
        write_all(files, folder, must_last=True)
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def write_all(files: Files, folder: Path, must_last: bool = False) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(content)
            if must_last:
                file.flush()
                os.fsync(file.fileno())


def new_place_aside(name: str) -> Path:
    """A new, empty folder for what is taken out of the players' levels. Raises OSError."""
    stem = f"{name} {date.today():%Y-%m-%d}"
    places = (folders.set_aside() / (f"{stem} ({number})" if number > 1 else stem) for number in count(1))
    place = next(place for place in places if not place.exists())
    place.mkdir(parents=True)
    return place

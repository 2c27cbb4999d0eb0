"""Naming files after a player's words, without replacing another file."""

import itertools
import unicodedata
from pathlib import Path

from tabletop.core.storage.files import write_safely

_LONGEST_STEM = 50
"""Characters. At four bytes each, the date and a number still fit into the 255 bytes that disks allow."""


def fit_for_a_file(words: str) -> str:
    """Without what any system forbids or reads a meaning into. On Windows, a dot after "CON" would name a device."""
    kept = (" " if sign in '<>:"/\\|?*.' or unicodedata.category(sign)[0] == "C" else sign for sign in words)
    return " ".join("".join(kept).split())[:_LONGEST_STEM].strip(" -~")


def folded(name: str) -> str:
    """Equal for two names that Windows or macOS takes for the same."""
    return unicodedata.normalize("NFC", name).upper().casefold()


def write_new(folder: Path, stem: str, suffix: str, content: bytes) -> Path:
    """Never in place of another file. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    numbers = itertools.count(2)
    path = folder / f"{stem}{suffix}"
    while True:
        try:
            path.touch(exist_ok=False)
            break
        except FileExistsError:
            path = folder / f"{stem} ({next(numbers)}){suffix}"
    try:
        write_safely(path, content)
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path

"""Keeps the cache from filling with every version of a map that an author has passed through."""

import threading
from contextlib import suppress
from pathlib import Path

from tabletop.core import folders
from tabletop.paint import cache

MOST_KEPT = 3
"""For each adventure: enough that undoing a change or two needs no new painting."""
_LOCK = threading.Lock()


def note(adventure: Path, name: str, is_new: bool) -> None:
    """The draft now needs the picture of this name. Its oldest ones are removed, whoever has painted them since.

    A picture that was there before the draft first needed it is some other map's too, and is left alone.
    """
    file = folders.cache() / "workshop" / f"{cache.fingerprint(str(adventure))}.txt"
    with _LOCK, suppress(OSError):
        listed = file.read_text("ascii", "replace").split() if file.exists() else []
        if is_new or name in listed:
            there = {picture.name for picture in cache.cached(name).parent.glob("*.jpg")}
            names = [*(other for other in listed if other != name and other in there), name]
            for old in names[:-MOST_KEPT]:
                cache.cached(old).unlink(missing_ok=True)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text("\n".join(names[-MOST_KEPT:]), "ascii")

"""What the lists show of each save, cached so that a save is read only when it has changed."""

import os
import threading
from contextlib import suppress
from pathlib import Path

import msgspec

from tabletop.core import folders
from tabletop.core.errors import LoadError, Unavailable
from tabletop.core.loading import save_loader
from tabletop.core.seating import Seating
from tabletop.core.storage import save_file
from tabletop.core.storage.files import read_bytes, write_safely
from tabletop.core.version import VERSION


class Listing(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What the lists show of a save. If `problem` is given as well, it comes from the previous copy."""

    id: str = ""
    game: str = ""
    summary: save_file.Summary | None = None
    """None when neither copy can be read."""
    name: str = ""
    seating: Seating = Seating(())
    winners: tuple[int, ...] | None = None
    fingerprint: str = ""
    level_files: tuple[str, ...] = ()
    saved_at: int | None = None
    order: int = 0
    problem: str | None = None


Marks = tuple[int, ...]
"""The size, times and inode of a save and of its previous copy. Any write, copy or rename changes one of them."""

_ONE_AT_A_TIME = threading.Lock()
"""A second thread waits for the index, instead of reading every save again."""


class _Index(msgspec.Struct):
    version: str = VERSION
    by_path: dict[str, tuple[Marks, Listing]] = {}


def listings(files: dict[Path, list[os.stat_result]]) -> dict[Path, Listing]:
    """`files` gives each save with the status of those of its two copies that exist."""
    with _ONE_AT_A_TIME:
        return _listings(files)


def _listings(files: dict[Path, list[os.stat_result]]) -> dict[Path, Listing]:
    known, index, found = _read_index(), _Index(), {}
    for path, statuses in files.items():
        marks = tuple(mark for one in statuses for mark in (one.st_size, one.st_mtime_ns, one.st_ctime_ns, one.st_ino))
        old_marks, listing = known.by_path.get(str(path), ((), Listing()))
        found[path] = listing = listing if marks == old_marks else _read_save(path)
        # A problem may pass, as when a file is locked, with no change to the file.
        if listing.problem is None:
            index.by_path[str(path)] = marks, listing
    if index != known:
        with suppress(OSError, UnicodeError):
            write_safely(_index_path(), msgspec.json.encode(index))
    return found


def listing_of(save: save_file.Save, path: Path, problem: str | None = None) -> Listing:
    return Listing(
        id=save_loader.id_of(save, path),
        game=save.game,
        summary=save.summary,
        name=save.name,
        seating=save.company,
        winners=save_loader.winners_of(save),
        fingerprint=save.fingerprint(),
        level_files=tuple(save.setup.level),
        saved_at=save.saved_at,
        order=save.order,
        problem=problem,
    )


def _index_path() -> Path:
    return folders.cache() / "saves.json"


def _read_index() -> _Index:
    try:
        index = msgspec.json.decode(read_bytes(_index_path()), type=_Index)
    except (OSError, ValueError):
        return _Index()
    return index if index.version == VERSION else _Index()


def _read_save(path: Path) -> Listing:
    problem = None
    for file in (path, save_file.previous_copy(path)):
        try:
            save = save_file.read(file)
        except (save_file.NewerFormat, Unavailable) as error:
            return Listing(problem=problem or str(error))
        except LoadError as error:
            problem = problem or str(error)
            continue
        return listing_of(save, path, problem)
    return Listing(problem=problem)

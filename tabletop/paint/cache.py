"""Pictures that are slow to paint, kept on disk under a hash of what they show."""

import atexit
import functools
import hashlib
import shutil
import tempfile
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

import msgspec

from tabletop.core import folders
from tabletop.core.storage.files import write_safely


def fingerprint(*subject: object) -> str:
    """A short name for plain data or structs, the same in every process."""
    return hashlib.sha256(msgspec.json.encode(subject, order="sorted")).hexdigest()[:16]


def find(name: str, shipped: Path) -> Path | None:
    """The JPEG of that file name, from the shipped folder or the cache."""
    return next(
        (path for path in (shipped / name, _cache() / name) if _is_whole(path)), _kept_elsewhere.get(_cache() / name)
    )


def fetch(name: str, shipped: Path, paint: Callable[[], bytes]) -> Path:
    """As `find`, but a missing picture is painted and kept. Raises OSError only if no folder at all can be written."""
    if found := find(name, shipped):
        return found
    content, path = paint(), _cache() / name
    with suppress(OSError):
        write_safely(path, content)
        return path
    write_safely(_temporary_folder() / name, content)
    return _kept_elsewhere.setdefault(path, _temporary_folder() / name)


def cached(name: str) -> Path:
    """Where `fetch` keeps a picture that is not shipped."""
    return _cache() / name


# Pictures that a full or read-only cache refused, and where each one is until the program ends.
_kept_elsewhere: dict[Path, Path] = {}


def _cache() -> Path:
    return folders.cache() / "pictures"


@functools.cache
def _temporary_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="tabletop-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _is_whole(path: Path) -> bool:
    """A file that was cut short lacks the two bytes that end every JPEG."""
    try:
        with path.open("rb") as file:
            file.seek(-2, 2)
            return file.read() == b"\xff\xd9"
    except OSError:
        return False


def keep_only(folder: Path, names: Collection[str]) -> None:
    """Remove the baked pictures that no map has any more."""
    for stale in [file for file in folder.glob("*.jpg") if file.name not in names]:
        stale.unlink()

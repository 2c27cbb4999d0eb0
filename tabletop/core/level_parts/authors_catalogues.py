"""The translations that authors put beside their own files, as `NAME.de.po`. They are a stranger's data.

Each is read into a plain table and kept in the cache by its digest, where other processes find it.
"""

import contextlib
import hashlib
import io
import re
from collections.abc import Mapping
from pathlib import Path

import msgspec

from tabletop.core import folders
from tabletop.core.errors import LoadError
from tabletop.core.i18n import _
from tabletop.core.languages.catalogues import languages
from tabletop.core.storage.files import read_text, write_safely

LARGEST = 2**20
"""In bytes. A file holds each text twice, and an adventure may take half a megabyte."""
LONGEST_TEXT = 8000
_DIGEST = re.compile(r"[0-9a-f]{32}")

_tables: dict[str, Mapping[str, str]] = {}


def file_beside(level: Path, language: str) -> Path:
    return level.with_name(f"{level.stem}.{language}.po")


def files_beside(level: Path) -> dict[str, Path]:
    """Those that exist, by language."""
    return {code: file for code in languages() if (file := file_beside(level, code)).is_file()}


def read(file: Path) -> str:
    """The text of a sound file. Raises LoadError."""
    if file.resolve().parent != file.parent.resolve():
        raise LoadError(_("{file}: is a link that leads out of the level’s folder; copy the file in").format(file=file))
    keep(text := read_text(file, LARGEST), str(file))
    return text


def texts_beside(level: Path) -> dict[str, str]:
    """By language. A broken file is left out, since the original can still be played."""
    texts = {}
    for code, file in files_beside(level).items():
        with contextlib.suppress(LoadError):
            texts[code] = read(file)
    return texts


def errors_beside(level: Path) -> dict[Path, LoadError]:
    """Why `texts_beside` leaves each broken file out."""
    errors = {}
    for file in files_beside(level).values():
        try:
            read(file)
        except LoadError as error:
            errors[file] = error
    return errors


def keep(text: str, source: str) -> str:
    """Returns the digest by which `table` finds it. Raises LoadError."""
    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]
    if not table(digest):
        _tables[digest] = _parsed(text, source)
        with contextlib.suppress(OSError):
            write_safely(_kept_at(digest), msgspec.json.encode(_tables[digest]))
    return digest


def table(digest: str) -> Mapping[str, str]:
    """Translations by their originals. One that is not in the cache translates nothing."""
    if digest not in _tables:
        _tables[digest] = {}
        if _DIGEST.fullmatch(digest):
            with contextlib.suppress(OSError, ValueError, msgspec.MsgspecError):
                _tables[digest] = msgspec.json.decode(_kept_at(digest).read_bytes(), type=dict[str, str])
    return _tables[digest]


def _kept_at(digest: str) -> Path:
    return folders.cache() / "catalogues" / f"{digest}.json"


def _parsed(text: str, source: str) -> dict[str, str]:
    from babel.messages import pofile

    if len(text) > LARGEST:
        raise LoadError(_("{file}: is larger than {limit:g} MB").format(file=source, limit=LARGEST / 2**20))
    try:
        catalogue = pofile.read_po(io.StringIO(text.encode(errors="replace").decode()), abort_invalid=True)
    except pofile.PoFileError as error:
        message = _("{file}: line {line}: cannot be read as a translation, so the original words are shown")
        raise LoadError(message.format(file=source, line=error.lineno + 1)) from error
    except Exception as error:  # Babel lets many kinds through, as for a bad date or plural rule in the header
        message = _("{file}: cannot be read as a translation, so the original words are shown ({cause})")
        raise LoadError(message.format(file=source, cause=f"{error!s:.100}")) from error
    return {
        entry.id: entry.string
        for entry in catalogue
        if isinstance(entry.id, str) and isinstance(entry.string, str) and entry.id and not entry.fuzzy
        if entry.string.strip() and len(entry.string) <= LONGEST_TEXT
    }

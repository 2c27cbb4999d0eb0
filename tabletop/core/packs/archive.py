"""Writing a pack's zip, and reading one that cannot be trusted. Reading touches no disk but the pack's own."""

import io
import os
import stat
import struct
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from copy import copy
from pathlib import Path

from tabletop.core.errors import LoadError
from tabletop.core.i18n import _
from tabletop.core.packs import entry_names
from tabletop.core.packs.entry_names import refusal
from tabletop.core.storage.files import read_bytes

SUFFIX = ".tabletop"
LARGEST_PACK = 100 * 2**20
"""Bytes, both of the zip and of all that it holds."""
LARGEST_ENTRY = 16 * 2**20
MOST_ENTRIES = 1000
MOST_TOML_FILES, ALL_TOML = 200, 8 * 2**20
"""TOML is slow to parse, so it has limits of its own."""

Files = Mapping[str, bytes]
"""Contents by path, with forward slashes."""

_COMMENT = b"Tabletop pack"
_FIRST_BYTES = (b"PK\x03\x04", b"PK\x05\x06")
_DIRECTORY_RECORD = b"PK\x01\x02"
_IS_ENCRYPTED, _IS_WINDOWS_LINK = 0x41, 0x400
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, NotImplementedError)


def is_zip(path: Path) -> bool:
    """By what it holds, whatever it is called."""
    try:
        return path.is_file() and read_bytes(path, 4).startswith(_FIRST_BYTES)
    except (OSError, ValueError):
        return False


def looks_like_a_pack(path: Path) -> bool:
    """Whether a dropped file or folder is meant as a level rather than as a save or a picture."""
    try:
        if path.is_dir():
            return any(any(path.glob("*/" * depth + "*.toml")) for depth in range(3))
    except OSError:
        return False
    return path.suffix.lower() in (SUFFIX, ".zip", ".toml") or is_zip(path)


def is_written_here(path: Path) -> bool:
    """Whether it is a pack of this program's making, rather than any other zip. Raises OSError."""
    with path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - len(_COMMENT)))
        return file.read() == _COMMENT and is_zip(path)


def written(files: Files) -> bytes:
    """The same files give the same bytes. Raises LoadError rather than make what `read` would refuse."""
    for name in files:
        if entry_names.safe_path(name) is None:
            raise refusal(_("“{name}” is a name that some computers cannot use; rename it"), name)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.comment = _COMMENT
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    _files_in(packed.getvalue())
    return packed.getvalue()


def read(path: Path) -> Files:
    """Raises LoadError."""
    try:
        if not stat.S_ISREG((status := path.stat()).st_mode):
            raise LoadError(_("it is not a file"))
        if status.st_size > LARGEST_PACK:
            raise _too_large()
        return _files_in(read_bytes(path, LARGEST_PACK))
    except OSError as error:
        raise LoadError(_("{file}: cannot be read: {cause}").format(file=path, cause=error.strerror)) from error
    except LoadError as error:
        raise LoadError(f"{path.name}: {error}") from error


def _files_in(content: bytes) -> Files:
    if len(content) > LARGEST_PACK:
        raise _too_large()
    # Counted before zipfile sees them, since it would take seconds to list a million. Pictures hold a few by chance.
    if content.count(_DIRECTORY_RECORD) > 2 * MOST_ENTRIES:
        raise _too_many()
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = archive.infolist()
            _refuse_by_headers(entries, len(content))
            contents = [_inflated(archive, entry) for entry in entries]
    except _DAMAGE as error:
        raise _damaged() if content.startswith(_FIRST_BYTES) else LoadError(_("it is not a pack or a zip")) from error
    texts = b"".join(one for entry, one in zip(entries, contents, strict=True) if _is_toml(entry))
    names = entry_names.decoded(entries, texts.decode(errors="ignore"))
    paths = [(entry_names.safe_path(name), name.endswith(("/", "\\"))) for name in names]
    files = [(path, one) for (path, is_folder), one in zip(paths, contents, strict=True) if path and not is_folder]
    entry_names.refuse_collisions(path for path, _content in files)
    return dict(files)


def _refuse_by_headers(entries: Sequence[zipfile.ZipInfo], length: int) -> None:
    if len(entries) > MOST_ENTRIES:
        raise _too_many()
    for entry in entries:
        name, kind = entry.orig_filename, stat.S_IFMT(entry.external_attr >> 16)
        if kind not in (0, stat.S_IFREG, stat.S_IFDIR) or entry.external_attr & _IS_WINDOWS_LINK:
            raise refusal(_("“{name}” is a link, and a pack may hold only plain files"), name)
        if entry.flag_bits & _IS_ENCRYPTED:
            raise refusal(_("“{name}” is locked with a password; ask for a zip without one"), name)
        # zipfile cannot bound what the other methods inflate to.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refusal(_("“{name}” is compressed in an unusual way; ask for an ordinary zip"), name)
        if entry.file_size > LARGEST_ENTRY:
            message = _("“{name}” is larger than {limit} MB")
            raise refusal(message.format(name="{name}", limit=LARGEST_ENTRY >> 20), name)
    if sum(entry.file_size for entry in entries) > LARGEST_PACK:
        raise _too_large()
    texts = [entry.file_size for entry in entries if _is_toml(entry) and "__MACOSX" not in entry.orig_filename]
    if len(texts) > MOST_TOML_FILES or sum(entry.file_size for entry in entries if _is_toml(entry)) > ALL_TOML:
        message = _("it holds more than {count} .toml files, or more than {limit} MB of them")
        raise LoadError(message.format(count=MOST_TOML_FILES, limit=ALL_TOML >> 20))
    if sum(entry.compress_size for entry in entries) > length:  # so some overlap, or end beyond the file
        raise _damaged()


def _inflated(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """zipfile silently stops at the size that the header claims. Asking for a byte more shows up a lie."""
    longer = copy(entry)
    longer.file_size += 1
    with archive.open(longer) as file:
        content = file.read(longer.file_size)
    if len(content) != entry.file_size or zlib.crc32(content) != entry.CRC:
        raise _damaged()
    return content


def _is_toml(entry: zipfile.ZipInfo) -> bool:
    return entry.orig_filename.lower().endswith(".toml")


def _damaged() -> LoadError:
    return LoadError(_("it is damaged, or was not copied whole; ask for it again"))


def _too_large() -> LoadError:
    return LoadError(_("a pack may be at most {limit} MB, packed or unpacked").format(limit=LARGEST_PACK >> 20))


def _too_many() -> LoadError:
    return LoadError(_("a pack may hold at most {limit} files").format(limit=MOST_ENTRIES))

"""Reading and writing the files that people keep and edit."""

import errno
import functools
import os
import re
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from tabletop.core.errors import LoadError, Unavailable
from tabletop.core.i18n import _, language
from tabletop.core.languages.catalogues import ORIGINAL
from tabletop.core.problems import N_, LevelProblems, Problem, in_file

T = TypeVar("T")

LARGEST_FILE = 16 * 2**20
_LARGEST_TOML = 2**20
"""The limit on a TOML text, in characters. Parsing is slow, and a save may carry a level of any size."""
LEFTOVERS = "*.[0-9]*.tmp"
"""What `write_safely` leaves behind when the program is killed."""
# Far beyond any real data, and far short of where writing it again would overflow the stack.
_DEEPEST = 50


def visible_files(folder: Path, pattern: str) -> list[Path]:
    """The matching files but not hidden ones, such as the "._" files that a Mac leaves on a foreign disk."""
    return sorted(path for path in folder.glob(pattern) if not path.name.startswith("."))


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    """Reads at most one byte beyond the limit. Raises OSError."""
    with path.open("rb") as file:
        return file.read(largest + 1)


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    """The text of a file as any editor saves it: UTF-8 or UTF-16, with or without a byte-order mark or CRLF."""
    import json

    try:
        raw = patiently(lambda: read_bytes(path, largest))
    except OSError as error:
        message = _("{file}: cannot be read: {cause}").format(file=path, cause=error.strerror)
        # An input/output error is the disk's way of reporting damage.
        is_sound = error.errno != errno.EIO and os.path.isfile(path)  # noqa: PTH113 (Path's raises on a long name)
        raise (Unavailable(message, error) if is_sound else LoadError(message)) from error
    except ValueError as error:  # a name that no file can have
        raise LoadError(_("{file}: cannot be read: {cause}").format(file=ascii(str(path)), cause=error)) from error
    if len(raw) > largest:
        raise LoadError(_("{file}: is larger than {limit:g} MB").format(file=path, limit=largest / 2**20))
    zero_bytes = LoadError(_("{file}: holds zero bytes, so it is damaged or not saved as UTF-8").format(file=path))
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        if error.encoding != "utf-8":
            raise zero_bytes from error
        line = raw.count(b"\n", 0, error.start) + 1
        message = _("{file}: line {line}: is not UTF-8 text; save the file as UTF-8")
        raise LoadError(message.format(file=path, line=line)) from error
    if "\0" in text:
        raise zero_bytes
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path, schema: type[T]) -> T:
    return parse_toml(read_text(path), schema, str(path))


def parse_toml(text: str, schema: type[T], source: str, largest: int = _LARGEST_TOML) -> T:
    """Raises LevelProblems with every mistake that the schema shows."""
    data = toml_data(text, source, largest)
    try:
        return msgspec.convert(data, schema)
    except msgspec.ValidationError as error:
        from tabletop.core.storage.schema_mistakes import read_leniently

        raise LevelProblems(in_file(source, data, read_leniently(data, schema)[1])) from error


def toml_data(text: str, source: str, largest: int = _LARGEST_TOML) -> dict[str, Any]:
    """Raises LevelProblems."""
    import tomli

    from tabletop.core.storage.toml_mistakes import in_an_authors_words

    position = None
    try:
        if len(text) <= largest:
            return tomli.loads(text)
        cause = N_("The file is larger than {limit:g} MB.").format(limit=largest / 2**20)
    except tomli.TOMLDecodeError as error:
        cause, position = in_an_authors_words(error), (error.lineno, error.colno)
    except RecursionError:
        cause = N_("The file is nested too deeply.")
    except ValueError:
        cause = N_("A number in the file has too many digits.")
    raise LevelProblems([Problem((), cause, file=source, line_and_column=position)])


def checked(data: Any, schema: type[T], source: str) -> T:
    """What the program itself wrote, as the typed schema, or a LoadError that names the first thing wrong."""
    try:
        return msgspec.convert(data, schema)
    except msgspec.ValidationError as error:
        raise LoadError(f"{source}: {shortened(explain(error, data, schema=schema))}") from error


def shortened(words: str, longest: int = 600) -> str:
    """The text with its middle cut out if it is too long to show, as text from a file may be."""
    return words if len(words) <= longest else f"{words[: longest // 2]}…{words[-longest // 2 :]}"


def is_too_deep(data: Any, levels: int = _DEEPEST) -> bool:
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return levels < 0 or any(is_too_deep(part, levels - 1) for part in parts)


def explain(error: msgspec.ValidationError, data: Any, place: str = "", schema: Any = Any) -> str:
    """Turn "cause - at `$.tiles[3].at`" into 'tiles[3] ("miller").at: cause', which an author can find."""
    cause, found, path = str(error).rpartition(" - at ")
    if not found:
        return _at(place or _("top level"), str(error))
    convert = functools.partial(msgspec.convert, data, schema)
    for key, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", path):
        if index == "..." and isinstance(data, dict):
            key = _key_at_fault(data, convert, error)
        place += f".{key}" if key else f"[{index}]"
        if key:
            data = data.get(key) if isinstance(data, dict) else None
        else:
            data = data[int(index)] if index.isdigit() and isinstance(data, list) else None
            if isinstance(data, dict) and isinstance(data.get("id"), str):
                place += f' ("{data["id"]}")'
    if "regex" in cause:
        cause += f", got {data!r:.60}"
    return _at(place.lstrip("."), cause)


def _at(place: str, cause: str) -> str:
    """msgspec gives its causes only in English."""
    return f"{place}: {cause}" if language() == ORIGINAL else _("{place}: is damaged").format(place=place)


def _key_at_fault(table: dict[str, Any], convert: Callable[[], Any], error: msgspec.ValidationError) -> str:
    """msgspec does not say which entry of a table is wrong, so each is tried alone."""
    entries = dict(table)
    try:
        for key, value in entries.items():
            table.clear()
            table[key] = value
            try:
                convert()
            except msgspec.ValidationError as again:
                if str(again) == str(error):
                    return key
        return ""
    finally:
        table.clear()
        table.update(entries)


def not_written(path: Path, error: OSError) -> str:
    return _("{file}: cannot be written: {cause}").format(file=path, cause=error.strerror)


def write_safely(path: Path, content: bytes | Sequence[bytes | bytearray], previous: Path | None = None) -> None:
    """Write aside, flush and rename, so that a crash leaves the old file or the new one. Raises OSError.

    The old file is kept as `previous`, if that is given.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    aside = path.parent / f"{path.name}.{os.getpid()}.tmp"
    try:
        with aside.open("wb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
        if previous is not None and path.is_file():
            rename(path, previous)
        rename(aside, path)
    finally:
        aside.unlink(missing_ok=True)


def rename(path: Path, to: Path) -> None:
    patiently(lambda: path.replace(to))


def patiently(use: Callable[[], T], seconds: float = 0.5) -> T:
    """Tries again while a file is busy. Windows refuses one that a virus scanner or another copy has open."""
    until = time.monotonic() + seconds
    while True:
        try:
            return use()
        except (PermissionError, BlockingIOError):
            if time.monotonic() >= until:
                raise
            time.sleep(0.005)

"""The save format, and how a save gets onto the disk and back."""

import hashlib
import itertools
import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec

from tabletop.core.company import Company, Name
from tabletop.core.errors import LoadError
from tabletop.core.files import checked, patiently, read_bytes, read_text, rename, write_safely
from tabletop.core.game import Setup
from tabletop.core.words import _

FORMAT = 1
SUFFIX = ".json"


class NewerFormat(LoadError):
    """The file is sound, but a later version wrote it."""


class Summary(msgspec.Struct, frozen=True):
    """Enough to list a save without loading its game."""

    title: str
    rounds: int
    finished: bool


class SavedStep(msgspec.Struct, frozen=True, omit_defaults=True):
    seat: int
    action: str
    events: Sequence[Any]
    unasked: bool = False


class Save(msgspec.Struct, frozen=True):
    format: Annotated[int, msgspec.Meta(ge=1)]
    game: Name
    summary: Summary
    company: Company
    steps: tuple[SavedStep, ...]
    state: Any
    origin: Any
    setup: Setup


def previous_copy(path: Path) -> Path:
    return path.parent / f"{path.name}.previous"


def read(path: Path) -> Save:
    """The file's contents, checked for form only; `saves.load` makes a match of them."""
    return checked(read_json(path, FORMAT), Save, str(path))


def read_json(path: Path, latest_format: int) -> Any:
    text = read_text(path)
    try:
        data = json.loads(text)
        # JSON can spell half a character, which no later save could write.
        msgspec.json.encode(data)
    except json.JSONDecodeError as error:
        message = _("{file}: line {line}, column {column}: the file is cut short or damaged ({cause})")
        raise LoadError(message.format(file=path, line=error.lineno, column=error.colno, cause=error.msg)) from error
    except RecursionError as error:
        raise LoadError(_("{file}: is nested too deeply").format(file=path)) from error
    except ValueError as error:
        raise LoadError(_("{file}: is damaged ({cause})").format(file=path, cause=error)) from error
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > latest_format:
        message = _("{file}: format: a newer Tabletop wrote this file (format {found}); update Tabletop to open it")
        raise NewerFormat(message.format(file=path, found=data["format"]))
    return data


def stamp(path: Path) -> bytes | None:
    """Differs once anyone has saved other moves there. None if there is no save. Raises OSError."""
    # Killed between its two renames, a copy of the program leaves its game in the previous copy alone.
    for copy in filter(Path.is_file, (path, previous_copy(path))):
        return _stamp_of(patiently(partial(read_bytes, copy)))
    return None


def _stamp_of(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()


def write(path: Path, save: Save) -> bytes:
    """Gives the new `stamp`."""
    if path.is_file():
        try:
            old = read(path)
        except LoadError:
            # It must neither be lost nor take the place of the previous good copy.
            set_aside(path)
        else:
            # Its moves no longer replay, but the version that wrote it can still show them.
            if save.origin not in (None, old.origin):
                write_safely(_unused_name(path, "history"), read_bytes(path))
    write_safely(path, content := msgspec.json.encode(save), previous_copy(path))
    return _stamp_of(content)


def set_aside(path: Path) -> None:
    rename(path, _unused_name(path, "unreadable"))


def _unused_name(path: Path, word: str) -> Path:
    names = (path.with_name(f"{path.name}.{word}-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())

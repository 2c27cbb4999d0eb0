"""The save format, and how a save gets onto the disk and back."""

import itertools
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec

from tabletop.core.company import Company
from tabletop.core.errors import LoadError
from tabletop.core.files import checked, read_text, write_safely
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
    game: str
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
        message = _("{file}: line {line}, column {column}: the save is cut short or damaged ({cause})")
        raise LoadError(message.format(file=path, line=error.lineno, column=error.colno, cause=error.msg)) from error
    except (RecursionError, ValueError) as error:
        raise LoadError(_("{file}: is not a saved game ({cause})").format(file=path, cause=error)) from error
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > latest_format:
        message = _("{file}: format: a newer Tabletop wrote this save (format {found}); update Tabletop to open it")
        raise NewerFormat(message.format(file=path, found=data["format"]))
    return data


def write(path: Path, save: Save) -> None:
    if path.is_file():
        try:
            read(path)
        except LoadError:
            # It must neither be lost nor take the place of the previous good copy.
            set_aside(path)
    write_safely(path, msgspec.json.encode(save), previous_copy(path))


def set_aside(path: Path) -> None:
    names = (path.with_name(f"{path.name}.unreadable-{number}") for number in itertools.count(1))
    path.replace(next(name for name in names if not name.exists()))

"""The save format, and how a save gets onto the disk and back."""

import hashlib
import itertools
import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from tabletop.core.errors import LoadError, Unavailable
from tabletop.core.game import Result, Setup
from tabletop.core.i18n import _
from tabletop.core.orders import OrderChange
from tabletop.core.seating import FileStem, Name, Seating
from tabletop.core.storage.files import LARGEST_FILE, checked, patiently, read_text, rename, write_safely

FORMAT = 2
SUFFIX = ".json"
EXPORTED_SUFFIX = ".tabletop-save"
"""The same content, under an ending that a double click can bring to Tabletop."""

Milliseconds = Annotated[int, msgspec.Meta(ge=0, le=3 * 10**13)]
"""A time since 1970. Windows can show no date after the year 3000."""


class NewerFormat(LoadError):
    """The file is sound, but a later version wrote it."""


class Summary(msgspec.Struct, frozen=True):
    """Enough to list a save without loading its game."""

    title: str
    """In English, whatever language the game is played in."""
    rounds: int
    finished: bool
    result: Result | None = None


class Opening(msgspec.Struct, frozen=True):
    events: Sequence[Any]
    state: Any


class SavedStep(msgspec.Struct, frozen=True, omit_defaults=True):
    seat: int
    action: str
    events: Sequence[Any]
    unasked: bool = False
    changes: Any = None


class Save(msgspec.Struct, frozen=True, kw_only=True):
    """Format 1 has none of the fields that have defaults."""

    format: Annotated[int, msgspec.Meta(ge=1)]
    game: Name
    id: FileStem | None = None
    name: Name = ""
    saved_at: Milliseconds | None = None
    order: Annotated[int, msgspec.Meta(ge=0, le=2**62)] = 0
    checksum: str = ""
    summary: Summary
    company: Seating
    pending: tuple[tuple[int, Name], ...] = ()
    looked: tuple[tuple[int, int], ...] = ()
    orders: tuple[OrderChange, ...] = ()
    opening: Opening | None = None
    steps: tuple[SavedStep, ...]
    state: Any
    origin: Any
    setup: Setup

    def history_checksum(self) -> str:
        return Encoder().take(self).checksum(self)

    def is_sound(self) -> bool:
        """Whether its history is as it was written, as far as can be told without the game's rules."""
        return self.format == 1 or self.checksum == self.history_checksum()

    def fingerprint(self) -> str:
        """The same for two saves of one position with the same people, whatever their names and dates."""
        return hashlib.sha256(_sorted_json([self.checksum or self.history_checksum(), self.company])).hexdigest()[:16]


class Encoder:
    """Keeps each step's JSON and the checksum so far, so that saving costs no more late in a game than early."""

    def __init__(self) -> None:
        self._steps = bytearray()
        self._marks: list[tuple[int, Any]] = []
        """The length of `_steps` and the digest, before the first step and after each."""
        self._setup: tuple[Setup, bytes] | None = None
        """With its JSON, which an author's pictures can make megabytes long."""

    def take(self, save: Save, kept: int = 0) -> "Encoder":
        """`save.steps` are those after the first `kept`, which are as they were in the last call."""
        if not kept:
            self._marks = [(0, hashlib.sha256(b"[%b,%b,[" % (_sorted_json(save.setup), _sorted_json(save.opening))))]
        del self._marks[kept + 1 :], self._steps[self._marks[-1][0] :]
        for step in save.steps:
            digest, text = self._marks[-1][1].copy(), (b"," if self._steps else b"") + _sorted_json(step)
            digest.update(text)
            self._steps += text
            self._marks.append((len(self._steps), digest))
        return self

    def checksum(self, save: Save) -> str:
        """The checksum of all that `state` follows from: the list of `setup`, `opening`, `steps` and `summary`."""
        digest = self._marks[-1][1].copy()
        digest.update(b"],%b]" % _sorted_json(save.summary))
        return str(digest.hexdigest()[:16])

    def pieces(self, save: Save) -> list[bytes | bytearray]:
        """The file's bytes, in pieces. Joining them would copy every step while no other thread could run."""
        rest = msgspec.structs.asdict(save) | {"checksum": self.checksum(save)}
        del rest["steps"], rest["setup"]
        if not self._setup or self._setup[0] is not save.setup:
            self._setup = save.setup, msgspec.json.encode(save.setup)
        return [msgspec.json.encode(rest)[:-1], b',"setup":', self._setup[1], b',"steps":[', self._steps, b"]}"]


def _sorted_json(value: object) -> bytes:
    """The keys are sorted, so that an editor may reformat a save without changing its checksum."""
    return msgspec.json.encode(msgspec.to_builtins(value), order="sorted")


@dataclass(frozen=True)
class Source:
    """What a match knows of the save that it was last loaded from or written to."""

    stamp: bytes | None = None
    """The file's digest when we last touched it, to notice another copy's writes."""
    order: int = 0
    """That save's `order`. The next save gets a higher one, even if the clock has been set back."""
    damaged: Path | None = None
    """The file, if it could not be loaded as it stands. It is set aside rather than overwritten."""


def previous_copy(path: Path) -> Path:
    return path.parent / f"{path.name}.previous"


def read(path: Path) -> Save:
    """The file's contents, checked for form only; `save_loader.load` makes a match of them."""
    return checked(read_json(path, FORMAT), Save, str(path))


def read_json(path: Path, latest_format: int) -> Any:
    import json

    text = read_text(path)
    try:
        data = json.loads(text)
        # JSON can spell half a character, which no later save could write.
        msgspec.json.encode(data)
    except json.JSONDecodeError as error:
        message = _("{file}: line {line}, column {column}: the file is cut short or damaged")
        raise LoadError(message.format(file=path, line=error.lineno, column=error.colno)) from error
    except RecursionError as error:
        raise LoadError(_("{file}: is nested too deeply").format(file=path)) from error
    except ValueError as error:
        raise LoadError(_("{file}: is damaged").format(file=path)) from error
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > latest_format:
        message = _("{file}: format: a newer Tabletop wrote this file (format {found}); update Tabletop to open it")
        raise NewerFormat(message.format(file=path, found=data["format"]))
    return data


def relabelled(path: Path, **labels: object) -> bytes:
    """The save with other values for keys outside its checksum. All else stays, its format too. Raises LoadError."""
    data = read_json(path, FORMAT)
    checked(data, Save, str(path))
    return msgspec.json.encode(data | labels)


def stamp(path: Path) -> bytes | None:
    """The save's digest, which changes whenever anyone writes it. None if there is no save. Raises OSError."""
    # Killed between its two renames, a copy of the program leaves its game in the previous copy alone.
    for copy in filter(Path.is_file, (path, previous_copy(path))):
        return patiently(partial(_stamp_of_file, copy))
    return None


def _stamp_of_file(path: Path) -> bytes:
    with path.open("rb") as file:
        size = os.fstat(file.fileno()).st_size
        return b"%d" % size if size > LARGEST_FILE else hashlib.file_digest(file, "sha256").digest()


def now() -> int:
    return time.time_ns() // 10**6


def write(path: Path, save: Save, source: Source, encoder: Encoder) -> Source:
    """Writes the save, with the encoder's steps in place of its own. Raises OSError."""
    was_damaged = source.damaged == Path(os.path.realpath(path))
    # A damaged file must neither be lost nor take the place of the previous good copy.
    if path.is_file() and (was_damaged if stamp(path) == source.stamp else not _is_sound(path)):
        set_aside(path)
    moment = now()
    save = replace(save, saved_at=moment, order=max(moment, source.order + 1))
    pieces, digest = encoder.pieces(save), hashlib.sha256()
    write_safely(path, pieces, previous_copy(path))
    for piece in pieces:
        digest.update(piece)
    return Source(digest.digest(), save.order, None if was_damaged else source.damaged)


def _is_sound(path: Path) -> bool:
    try:
        save = read(path)
    except Unavailable as error:
        raise error.cause from error
    except LoadError:
        return False
    return save.is_sound()


def set_aside(path: Path) -> None:
    names = (path.with_name(f"{path.name}.unreadable-{number}") for number in itertools.count(1))
    rename(path, next(name for name in names if not name.exists()))

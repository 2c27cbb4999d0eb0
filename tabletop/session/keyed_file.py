"""A small JSON file of entries by key, in the home folder, which is written without holding up the window."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from tabletop.core import folders
from tabletop.core.errors import LoadError, Unavailable, without_full_stop
from tabletop.core.i18n import _
from tabletop.core.storage import save_file
from tabletop.core.storage.files import checked, is_too_deep, not_written, write_safely
from tabletop.core.storage.home_lock import our_turn

T = TypeVar("T")
FORMAT = 1
_WRITER = ThreadPoolExecutor(1, "keyed-files")


class _Contents(msgspec.Struct):
    format: int
    entries: dict[str, Any]


class KeyedFile(Generic[T]):
    """A damaged file gives way to its previous copy, and is set aside. A newer or locked one is never written."""

    def __init__(
        self,
        name: str,
        kind: type[T],
        warn: Callable[[str], object],
        in_background: bool,
        merge: Callable[[T, T], T] = lambda stored, changed: changed,
    ) -> None:
        """`merge` joins a stored entry, which another copy of the program may have written, with a changed one."""
        self.merge = merge
        self.path, self.kind, self.warn, self.in_background = folders.home() / name, kind, warn, in_background
        self.entries: dict[str, T] = {}
        self._unsaved: dict[str, T] = {}
        self._writing: Future[str | None] | None = None
        self._warned_of: str | None = None
        self.read_again()

    def read_again(self) -> None:
        """Takes in what another copy of the program has written."""
        self.finish()
        try:
            stored, problem = self._read()
        except LoadError as error:
            stored, problem = self.entries, str(error)
        self.entries = self._merged(stored, self._unsaved)
        self._warn_once(problem)

    def put(self, changed: Mapping[str, T]) -> None:
        """What the disk refuses stays in memory, and is tried again with the next change."""
        self.work()
        self.entries = self._merged(self.entries, changed)
        self._unsaved |= {key: self.entries[key] for key in changed}
        if self._unsaved:
            self._writing = _WRITER.submit(self._write, dict(self._unsaved))
        if not self.in_background:
            self.finish()

    def work(self) -> bool:
        """Called every frame. Says whether there is more to come."""
        if self._writing and self._writing.done():
            self.finish()
        return self._writing is not None

    def finish(self) -> None:
        if writing := self._writing:
            self._writing = None
            if problem := writing.result():
                self._warn_once(_("{cause}. The change lasts until you quit.").format(cause=without_full_stop(problem)))
            else:
                self._unsaved = {}

    def _merged(self, stored: dict[str, T], changed: Mapping[str, T]) -> dict[str, T]:
        return stored | {key: self.merge(stored[key], new) if key in stored else new for key, new in changed.items()}

    def _warn_once(self, problem: str | None) -> None:
        if problem and problem != self._warned_of:
            self._warned_of = problem
            self.warn(problem)

    def _write(self, changed: dict[str, T]) -> str | None:
        """In the writing thread. Gives the reason if it fails."""
        try:
            with our_turn():
                stored, damage = self._read()
                if damage and self.path.exists():
                    save_file.set_aside(self.path)
                content = msgspec.json.format(msgspec.json.encode(_Contents(FORMAT, self._merged(stored, changed))))
                write_safely(self.path, content, save_file.previous_copy(self.path))
        except LoadError as error:
            return str(error)
        except OSError as error:
            return not_written(self.path, error)
        except UnicodeError as error:  # an adventure is known by its file's name, which need not be text
            return f"{self.path}: {error}"
        return None

    def _read(self) -> tuple[dict[str, T], str | None]:
        """The entries, and any damage. Raises LoadError for a file that must be left alone."""
        damage = None
        for path in (self.path, save_file.previous_copy(self.path)):
            try:
                if path.exists():
                    return self._entries_in(path), damage
            except OSError as error:
                message = _("{file}: cannot be read: {cause}")
                raise LoadError(message.format(file=path, cause=error.strerror)) from error
            except (save_file.NewerFormat, Unavailable):
                raise
            except LoadError as error:
                damage = damage or str(error)
        return {}, damage

    def _entries_in(self, path: Path) -> dict[str, T]:
        if is_too_deep(data := save_file.read_json(path, FORMAT)):
            raise LoadError(_("{file}: is nested too deeply").format(file=path))
        entries = checked(data, _Contents, str(path)).entries
        return {key: checked(entry, self.kind, f"{path}: {key:.40}") for key, entry in entries.items()}

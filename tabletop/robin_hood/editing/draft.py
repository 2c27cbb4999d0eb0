"""An adventure's files while their author edits them: changes, undo, saving, and changes made outside."""

import contextlib
import itertools
import time
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tabletop.core.errors import LoadError, Mistake
from tabletop.core.folders import LEVELS
from tabletop.core.i18n import _, language
from tabletop.core.storage.files import not_written, parse_toml, visible_files, write_safely
from tabletop.robin_hood.editing.address import MAP, STORY, Address, Role
from tabletop.robin_hood.editing.saving import Saver, Stamp, stamp
from tabletop.robin_hood.editing.toml_editing import document
from tabletop.robin_hood.rules.loading import limits
from tabletop.robin_hood.rules.loading.map_files import find_map

_NAMED_AT: dict[Role, Address] = {"map": STORY / "map", "base": MAP / "extends"}
_MOST_STEPS = 500
_LOOK_EVERY = 0.2
"""Seconds between looks at the disk."""


@dataclass(frozen=True)
class _File:
    path: Path
    text: str


_Files = dict[Role, _File]


class Draft:
    def __init__(self, path: Path) -> None:
        """Raises LoadError if the file cannot be read as text."""
        self.path, self.folder = path, path.parent
        self.version = 0
        """Rises with every change, undo and reload."""
        self._saver = Saver()
        self._files: _Files = {"story": _File(path, self._saver.read(path))}
        self._past: list[_Files] = []
        self._future: list[_Files] = []
        self._joins: Hashable = None
        self._is_in_step = False
        self._not_text: str | None = None
        self._broken: dict[str, str | None] = {}
        self._broken_in = language()
        self._copies: set[Path] = set()
        self._beside = self._stamps_beside()
        self._next_look = 0.0
        self._follow_maps()

    # Reading

    @property
    def paths(self) -> dict[Role, Path]:
        """A map that cannot be found is left out."""
        return {role: file.path for role, file in self._files.items()}

    @property
    def texts(self) -> dict[Role, str]:
        return {role: file.text for role, file in self._files.items()}

    @property
    def unreadable(self) -> str | None:
        """Why nothing can be edited until a file is mended in a text editor."""
        return self._not_text or next(filter(None, map(self._mistake_in, self._files.values())), None)

    def get(self, address: Address, default: Any = None) -> Any:
        """Plain data that is shared, so never change it."""
        file = self._files.get(address.role)
        is_readable = file and not self._mistake_in(file)
        value = document.found(document.data_of(file.text), address.keys) if file and is_readable else None
        return default if value is None else value

    def _mistake_in(self, file: _File) -> str | None:
        if self._broken_in != language():
            self._broken, self._broken_in = {}, language()
        if file.text not in self._broken:
            try:
                parse_toml(file.text, dict[str, Any], file.path.name)
                self._broken[file.text] = None
            except LoadError as error:
                self._broken[file.text] = str(error)
        return self._broken[file.text]

    # Editing. Each raises Mistake if it cannot be done, and then the whole step is taken back.

    def set(self, address: Address, value: Any) -> None:
        """None removes the value."""
        with self.step():
            self._put(address.role, document.edited(self._editable(address.role), address.keys, value))

    def append(self, address: Address, value: Any) -> Address:
        entries = self.get(address)
        entry = address / (len(entries) if isinstance(entries, list) else 0)
        self.set(*((entry, value) if entries and isinstance(entries, list) else (address, [value])))
        return entry

    def remove(self, address: Address) -> None:
        self.set(address, None)

    def move(self, address: Address, to_index: int) -> None:
        with self.step():
            self._put(address.role, document.moved(self._editable(address.role), address.keys, to_index))

    @contextlib.contextmanager
    def step(self, joins: Hashable = None) -> Iterator[None]:
        """One undo takes back all edits made inside, and those of the steps just before with an equal `joins`."""
        if self._is_in_step:
            yield
            return
        before, self._is_in_step = self._files, True
        try:
            yield
        except BaseException:
            self._show(before)
            raise
        finally:
            self._is_in_step = False
        if self._files != before:
            if joins is None or joins != self._joins:
                self._past = [*self._past[-_MOST_STEPS:], before]
            self._future, self._joins = [], joins
            self._save()

    def add_file(self, name: str, content: bytes, beside: Role = "story") -> str:
        """Gives the name that it got. No other file is replaced, and undo leaves this one."""
        self._editable(beside)
        folder = self._files[beside].path.parent
        # A shipped map is copied beside the adventure as soon as it names the file.
        wanted = (self.folder if folder.is_relative_to(LEVELS) else folder) / Path(name).name
        try:
            if not (wanted.is_file() and wanted.read_bytes() == content):
                write_safely(wanted := self._free(wanted), content)
        except OSError as error:
            raise Mistake(not_written(wanted, error)) from error
        self._beside = self._stamps_beside()
        return wanted.name

    def _editable(self, role: Role) -> str:
        if cause := self.unreadable:
            raise Mistake(cause)
        if role not in self._files:
            raise Mistake(_("The adventure’s map cannot be found."))
        return self._files[role].text

    def _put(self, role: Role, text: str) -> None:
        path = self._files[role].path
        if text == self._files[role].text:
            return
        if len(text.encode()) + text.count("\n") > limits.LARGEST_TEXT:  # its lines may end in two bytes
            raise Mistake(_("The file would be larger than {limit:g} MB.").format(limit=limits.LARGEST_TEXT / 2**20))
        self._broken = {file.text: self._broken.get(file.text) for file in self._files.values()} | {text: None}
        if is_shipped := role != "story" and path.is_relative_to(LEVELS):
            # Under a name of its own, since other adventures in the folder may mean the shipped one.
            path = self._free(self.folder / f"own-{path.name}")
            self._copies.add(path)
        self._show(self._files | {role: _File(path, text)})
        if is_shipped:
            self.set(_NAMED_AT[role], path.stem)
        self._follow_maps()

    def _free(self, path: Path) -> Path:
        taken = {other.name.casefold() for other in path.parent.glob("*") if other not in self._copies}
        taken |= {file.path.name.casefold() for file in self._files.values()}
        names = itertools.chain([path], (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2)))
        return next(name for name in names if name.name.casefold() not in taken)

    def _show(self, files: _Files) -> None:
        if files != self._files:
            self._files = files
            self.version += 1

    def _follow_maps(self) -> None:
        """Opens the maps that the files now name. While a file's TOML is broken, they stay as they were."""
        for role, address in _NAMED_AT.items():
            asker, name = self._files.get(address.role), self.get(address, "")
            if (asker and self._mistake_in(asker)) or (role in self._files and self._files[role].path.stem == name):
                continue
            files = {other: file for other, file in self._files.items() if other != role}
            if asker and name and isinstance(name, str):
                with contextlib.suppress(LoadError, OSError, ValueError):  # the checks tell of a missing map
                    path = find_map(name, asker.path, str(address.keys[0]))
                    files[role] = _File(path, self._saver.read(path))
            self._show(files)

    # Undo

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[_Files], behind: list[_Files]) -> None:
        if source:
            behind.append(self._files)
            self._show(source.pop())
            self._joins = None
            self._save()

    # The disk

    @property
    def trouble(self) -> str | None:
        """Why the last write failed."""
        return self._saver.trouble

    @property
    def is_saved(self) -> bool:
        return self._saver.has_written(self._to_write())

    def work(self) -> bool:
        """Called every frame. Says whether a write is under way."""
        if not self._saver.is_busy:
            if time.monotonic() >= self._next_look:
                self._next_look = time.monotonic() + _LOOK_EVERY
                self.reload()
                self._save()
            elif not self.trouble:
                self._save()
        return self._saver.is_busy

    def reload(self) -> None:
        """Takes in what another program has changed, as a step that undo can take back."""
        self._saver.wait()
        was_not_text, self._not_text = self._not_text, None
        with self.step():
            changed = set(self._saver.changed_outside())
            for role, file in self._files.items():
                if file.path in changed:
                    try:
                        self._show(self._files | {role: _File(file.path, self._saver.read(file.path))})
                    except LoadError as error:
                        self._not_text = str(error)
            self._follow_maps()
        beside, self._beside = self._beside, self._stamps_beside()
        self.version += beside != self._beside or was_not_text != self._not_text

    def finish_saving(self) -> bool:
        """Waits for the disk, and says whether all is on it."""
        self._saver.wait()
        self._save()
        self._saver.wait()
        return self.is_saved

    def close(self) -> None:
        self.finish_saving()

    def _save(self) -> None:
        self._saver.write(self._to_write())

    def _to_write(self) -> dict[Path, str]:
        """A map comes before the file that names it, in case the program is killed in between."""
        roles: tuple[Role, ...] = ("base", "map", "story")
        return {file.path: file.text for role in roles if (file := self._files.get(role))}

    def _stamps_beside(self) -> dict[Path, Stamp]:
        """Of the pictures and translations, which the checks look at too."""
        suffixes = ".png", ".jpg", ".jpeg", ".po"
        return {file: stamp(file) for file in visible_files(self.folder, "*") if file.suffix.lower() in suffixes}

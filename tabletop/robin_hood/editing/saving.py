"""Writing a draft's files in the background, never over a change that another program has made."""

from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from tabletop.core.storage.files import not_written, read_bytes, write_safely
from tabletop.robin_hood.rules.loading import limits

_WRITER = ThreadPoolExecutor(1, "workshop")

Stamp = tuple[int, int, int] | None


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


@dataclass(frozen=True)
class _OnDisk:
    stamp: Stamp
    text: str
    as_read: tuple[str, bytes] = ("", b"")
    """The text and the bytes that the author's editor left, which undoing every edit gives back."""


class Saver:
    def __init__(self) -> None:
        self.trouble: str | None = None
        self._known: dict[Path, _OnDisk] = {}
        """It belongs to the writing thread while a write is under way."""
        self._writing: Future[str | None] | None = None

    @property
    def is_busy(self) -> bool:
        if self._writing and self._writing.done():
            self.wait()
        return self._writing is not None

    def wait(self) -> None:
        if self._writing:
            self.trouble, self._writing = self._writing.result(), None

    def read(self, path: Path) -> str:
        """Raises LoadError."""
        self.wait()
        before = stamp(path)
        text = limits.read_level(path)
        try:
            self._known[path] = _OnDisk(before, text, (text, read_bytes(path)))
        except OSError:
            self._known[path] = _OnDisk(before, text)
        return text

    def changed_outside(self) -> Iterator[Path]:
        """A file that has gone is not among them, as an editor may be about to put it back."""
        return (path for path in list(self._known) if self._is_changed(path))

    def has_written(self, texts: Mapping[Path, str]) -> bool:
        return not self.is_busy and not self._unsaved(texts)

    def write(self, texts: Mapping[Path, str]) -> None:
        """In their order. It does nothing while another write is under way."""
        if not self.is_busy and (unsaved := self._unsaved(texts)):
            self._writing = _WRITER.submit(self._write, unsaved)
        elif not self._writing:
            self.trouble = None

    def _unsaved(self, texts: Mapping[Path, str]) -> dict[Path, str]:
        return {path: text for path, text in texts.items() if path not in self._known or self._known[path].text != text}

    def _is_changed(self, path: Path) -> bool:
        return stamp(path) not in (self._known[path].stamp, None)

    def _write(self, texts: Mapping[Path, str]) -> str | None:
        for path, text in texts.items():
            if path in self._known and self._is_changed(path):
                return None  # the draft reads it next
            first_text, first_bytes = as_read = self._known.get(path, _OnDisk(None, "")).as_read
            content = text.replace("\n", "\r\n" if b"\r" in first_bytes else "\n").encode()
            try:
                # By its real place, so that a link stays a link.
                write_safely(path.resolve(), first_bytes if text == first_text else content)
            except OSError as error:
                return not_written(path, error)
            self._known[path] = _OnDisk(stamp(path), text, as_read)
        return None

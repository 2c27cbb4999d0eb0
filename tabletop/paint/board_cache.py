"""The pictures of a game's maps: shipped in art/, found in the player's cache, or painted on first use."""

import io
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from tabletop.core.storage.files import write_safely
from tabletop.paint import cache

if TYPE_CHECKING:
    from PIL import Image

MapT = TypeVar("MapT")

Progress = Callable[[float], None]
"""Is told what share of the painting is done, rising from 0 to 1."""

QUALITY = 86
MOST_BYTES = 3_400_000
"""A larger picture is compressed a little harder."""


@dataclass(frozen=True)
class BoardCache(Generic[MapT]):
    folder: Path
    """Where the pictures of the shipped maps are."""
    fingerprint: Callable[[MapT], str]
    """A name that changes whenever the map's picture would."""
    paint: Callable[[MapT, Progress], "Image.Image"]

    def file_name(self, map: MapT) -> str:
        return f"{self.fingerprint(map)}.jpg"

    def find(self, map: MapT) -> Path | None:
        """The JPEG of the whole board, if it has been painted already."""
        return cache.find(self.file_name(map), self.folder)

    def fetch(self, map: MapT, progress: Progress, painter: Callable[[Progress], bytes] | None = None) -> Path:
        """The JPEG of the whole board. `progress` is called only if it must be painted.

        `painter` stands in for `painted`, to have that done in another process. If another thread is painting the same
        picture, this one waits for it.
        """
        name = self.file_name(map)
        if found := cache.find(name, self.folder):
            return found
        with _turn_to_paint(name, progress) as report:
            return cache.fetch(name, self.folder, lambda: painter(report) if painter else self.painted(map, report))

    def painted(self, map: MapT, progress: Progress) -> bytes:
        """The JPEG, painted afresh."""
        return _as_jpeg(self.paint(map, progress))

    def bake(self, maps: Mapping[str, MapT]) -> None:
        """Paint the maps that the shipped folder lacks, each with a titled progress bar, and remove other pictures."""
        import rich.progress

        with rich.progress.Progress() as bars:

            def show(bar: rich.progress.TaskID, share: float) -> None:
                bars.update(bar, completed=share)

            for title, map in maps.items():
                progress = partial(show, bars.add_task(title, total=1))
                if not (file := self.folder / self.file_name(map)).exists():
                    write_safely(file, _as_jpeg(self.paint(map, progress)))
                progress(1)
        cache.keep_only(self.folder, [self.file_name(map) for map in maps.values()])


@dataclass
class _UnderWay:
    share: float = 0
    ended: threading.Event = field(default_factory=threading.Event)


_under_way: dict[Path, _UnderWay] = {}


@contextmanager
def _turn_to_paint(name: str, progress: Progress) -> Iterator[Progress]:
    def report(share: float) -> None:
        ours.share = share
        progress(share)

    ours, file = _UnderWay(), cache.cached(name)
    while (other := _under_way.setdefault(file, ours)) is not ours:
        while not other.ended.wait(0.05):
            progress(other.share)
    try:
        yield report
    finally:
        del _under_way[file]
        ours.ended.set()


def _as_jpeg(board: "Image.Image") -> bytes:
    for quality in range(QUALITY, 70, -2):
        file = io.BytesIO()
        board.save(file, "JPEG", quality=quality, subsampling="4:2:0", optimize=True)
        if file.tell() <= MOST_BYTES:
            break
    return file.getvalue()

"""The picture of a map: shipped, cached or painted on first use. Run this module to bake the shipped one."""

from functools import partial
from pathlib import Path

from tabletop.core.folders import ART, LEVELS
from tabletop.core.storage.files import read_toml, write_safely
from tabletop.paint import cache
from tabletop.paint.board_cache import Progress, as_jpeg, progress_bars
from tabletop.scythe.rules.content.map import Map, MapFile

BOARDS = ART / "scythe" / "boards"
EDITION = 1
"""Raise this when the painters change, so that cached pictures are painted again."""


def board_picture(map: Map, progress: Progress) -> Path:
    """A JPEG of the whole board. `progress` is called only if it must be painted."""
    return cache.fetch(picture_name(map), BOARDS, lambda: _painted(map, progress))


def painted_board(map: Map) -> Path | None:
    """The picture, if there is one already."""
    return cache.find(picture_name(map), BOARDS)


def picture_name(map: Map) -> str:
    return cache.fingerprint(EDITION, map.file) + ".jpg"


def shipped_map() -> Map:
    return Map(read_toml(LEVELS / "scythe" / "map.toml", MapFile))


def bake(map: Map, folder: Path, progress: Progress) -> None:
    """Paint this map into the folder, and remove every other picture from it."""
    path = folder / picture_name(map)
    write_safely(path, _painted(map, progress))
    cache.keep_only(folder, [path.name])


def _painted(map: Map, progress: Progress) -> bytes:
    # Imported here because a game with a shipped picture should not wait for the painters to load.
    from tabletop.scythe.paint.landscape.picture import paint

    return as_jpeg(paint(map, progress))


def _main() -> None:
    with progress_bars("Scythe") as show:
        bake(shipped_map(), BOARDS, partial(show, "Scythe"))


if __name__ == "__main__":
    _main()

"""The picture of a map: shipped, cached or painted on first use. Run this module to bake the shipped ones."""

import io
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from tabletop.core.files import write_safely
from tabletop.core.folders import ART
from tabletop.paint import cache
from tabletop.robin_hood.rules.map import Map
from tabletop.robin_hood.rules.map_files import FOLDER, read_map
from tabletop.robin_hood.rules.scenery import Prop

BOARDS = ART / "robin-hood" / "boards"
EDITION = 1
"""Raise this when the painters change, so that cached pictures are painted again."""
MOST_BYTES = 3_400_000
"""A larger picture is compressed a little harder."""

Progress = Callable[[float], None]


def board_picture(map: Map, progress: Progress) -> Path:
    """A JPEG of the whole board. If it must be painted, `progress` hears shares that rise from 0 to 1."""
    return cache.fetch(picture_name(map), BOARDS, lambda: _painted(map, progress))


def painted_board(map: Map) -> Path | None:
    """The picture, if there is one already."""
    return cache.find(picture_name(map), BOARDS)


def picture_name(map: Map) -> str:
    """Made from all that the picture shows and nothing else: moving a tile repaints nothing."""
    props = {thing.picture: map.shapes.get(thing.picture) for thing in map.scenery if isinstance(thing, Prop)}
    clearings = [clearing.outline for clearing in map.clearings]
    platforms = [(platform.id, platform.at, platform.ladder, platform.links) for platform in map.platforms]
    crossings = [crossing.ends for crossing in map.crossings]
    extent = map.bounds if map.west else map.size
    return cache.fingerprint(EDITION, extent, map.scenery, props, clearings, platforms, crossings) + ".jpg"


def shipped_maps() -> list[Map]:
    return [read_map(path) for path in sorted((FOLDER / "maps").glob("*.toml"))]


def bake(maps: Sequence[Map], folder: Path, progress: Callable[[Map, float], None]) -> None:
    """Paint those of these maps that the folder lacks, and remove every other picture from it."""
    for board in maps:
        if not (file := folder / picture_name(board)).exists():
            write_safely(file, _painted(board, partial(progress, board)))
    cache.keep_only(folder, [picture_name(board) for board in maps])


def _painted(map: Map, progress: Progress) -> bytes:
    # Imported here because a game with a shipped picture should not wait for the painters to load.
    from tabletop.robin_hood.paint.landscape.picture import paint

    # An author's own pictures are laid on the board during play.
    ours = tuple(thing for thing in map.scenery if not (isinstance(thing, Prop) and thing.picture in map.illustrations))
    picture = paint(replace(map, scenery=ours), progress)
    for quality in range(86, 70, -2):
        file = io.BytesIO()
        picture.save(file, "JPEG", quality=quality, subsampling="4:4:4", optimize=True)
        if file.tell() <= MOST_BYTES:
            break
    return file.getvalue()


def _main() -> None:
    import rich.progress

    maps = shipped_maps()
    with rich.progress.Progress() as bars:
        tasks = {board.name: bars.add_task(board.name, total=1) for board in maps}
        bake(maps, BOARDS, lambda board, share: bars.update(tasks[board.name], completed=share))


if __name__ == "__main__":
    _main()

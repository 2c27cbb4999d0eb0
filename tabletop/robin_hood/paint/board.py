"""The picture of a map: shipped, cached or painted on first use. Run this module to bake the shipped ones."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from tabletop.core.folders import ART
from tabletop.core.storage.files import write_safely
from tabletop.paint import cache
from tabletop.paint.board_cache import QUALITY, Progress, as_jpeg, progress_bars
from tabletop.robin_hood.rules.loading.map_files import FOLDER, read_map
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.rules.schema.scenery import Prop

BOARDS = ART / "robin-hood" / "boards"
EDITION = 1
"""Raise this when the painters change, so that cached pictures are painted again."""
MOST_BYTES = 3_400_000
"""A larger picture is compressed a little harder."""


def board_picture(map: Map, progress: Progress) -> Path:
    """A JPEG of the whole board. `progress` is called only if it must be painted."""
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
    for quality in range(QUALITY, 70, -2):
        if len(jpeg := as_jpeg(picture, quality)) <= MOST_BYTES:
            break
    return jpeg


def _main() -> None:
    maps = shipped_maps()
    with progress_bars(*(board.name for board in maps)) as show:
        bake(maps, BOARDS, lambda board, share: show(board.name, share))


if __name__ == "__main__":
    _main()

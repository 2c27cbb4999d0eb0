"""The pictures of the maps. `python -m tabletop.robin_hood.paint.board` bakes the shipped ones."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.folders import ART
from tabletop.paint import cache
from tabletop.paint.board_cache import BoardCache, Progress
from tabletop.robin_hood.rules.loading.map_files import FOLDER, read_map
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.rules.schema.scenery import Prop

if TYPE_CHECKING:
    from PIL import Image

EDITION = 1
"""Raise this when the painters change, so that shipped and cached pictures are painted again."""


def shipped_maps() -> list[Map]:
    return [read_map(path) for path in sorted((FOLDER / "maps").glob("*.toml"))]


def _fingerprint(map: Map) -> str:
    """Made from all that the picture shows and nothing else: moving a tile repaints nothing."""
    props = {thing.picture: map.shapes.get(thing.picture) for thing in map.scenery if isinstance(thing, Prop)}
    clearings = [clearing.outline for clearing in map.clearings]
    platforms = [(platform.id, platform.at, platform.ladder, platform.links) for platform in map.platforms]
    crossings = [crossing.ends for crossing in map.crossings]
    extent = map.bounds if map.west else map.size
    return cache.fingerprint(EDITION, extent, map.scenery, props, clearings, platforms, crossings)


def _paint(map: Map, progress: Progress) -> "Image.Image":
    # Imported here because a game with a shipped picture should not wait for the painters to load.
    from tabletop.robin_hood.paint.landscape.picture import paint

    # An author's own pictures are laid on the board during play.
    ours = tuple(thing for thing in map.scenery if not (isinstance(thing, Prop) and thing.picture in map.illustrations))
    return paint(replace(map, scenery=ours), progress)


BOARDS = BoardCache(ART / "robin-hood" / "boards", _fingerprint, _paint)

if __name__ == "__main__":
    BOARDS.bake({map.name: map for map in shipped_maps()})

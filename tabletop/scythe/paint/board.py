"""The pictures of the maps. `python -m tabletop.scythe.paint.board` bakes the shipped one."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.folders import ART, LEVELS
from tabletop.core.storage.files import read_toml
from tabletop.paint import cache
from tabletop.paint.board_cache import BoardCache, Progress
from tabletop.scythe.rules.content.map import Base, Map, MapFile

if TYPE_CHECKING:
    from PIL import Image

EDITION = 2
"""Raise this when the painters change, so that shipped and cached pictures are painted again."""


def shipped_map() -> Map:
    return Map(read_toml(LEVELS / "scythe" / "map.toml", MapFile))


def _fingerprint(map: Map) -> str:
    # Whose a base is does not show, so a save from before a base had its faction finds the same picture.
    return cache.fingerprint(EDITION, replace(map.file, bases=tuple(Base(base.at) for base in map.file.bases)))


def _paint(map: Map, progress: Progress) -> "Image.Image":
    # Imported here because a game with a shipped picture should not wait for the painters to load.
    from tabletop.scythe.paint.landscape.picture import paint

    return paint(map, progress)


BOARDS = BoardCache(ART / "scythe" / "boards", _fingerprint, _paint)

if __name__ == "__main__":
    BOARDS.bake({"Scythe": shipped_map()})

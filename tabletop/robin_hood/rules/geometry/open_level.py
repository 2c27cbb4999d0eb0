"""The part of a level that lies open on the table."""

import functools

import msgspec
from msgspec.structs import replace

from tabletop.core.level_parts.story_words import StoryWords
from tabletop.robin_hood.rules.schema.lengths import Point, point
from tabletop.robin_hood.rules.schema.map import Face, Map, Tile
from tabletop.robin_hood.rules.schema.numbers import Numbers


class OpenLevel(msgspec.Struct, frozen=True, dict=True):
    key: str
    """Identifies the map, so that collision shapes and routes are worked out once for it."""
    map: Map
    """Its tiles have no faces: only the position says what they show."""
    numbers: Numbers
    pictures: dict[str, bytes] = msgspec.field(default_factory=dict)
    """The adventure's own, for its pages, items and tallies."""
    words: StoryWords = StoryWords()

    @functools.cached_property
    def tiles(self) -> dict[str, Tile]:
        return {tile.id: tile for tile in self.map.tiles}

    @functools.cached_property
    def middles(self) -> dict[str, Point]:
        """Where each tile lies."""
        return {tile.id: point(tile.at) for tile in self.map.tiles}


def faceless(board: Map) -> Map:
    return replace(board, tiles=tuple(replace(tile, front=Face(), back=Face(), recess=Face()) for tile in board.tiles))

"""What blocks a figure, where the sun shines and where a tile is touched, in the colours that the table uses."""

import functools
from collections.abc import Iterator

import shapely

from tabletop.robin_hood.rules.geometry.solids import solids
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.map import Clearing, Map, Tile
from tabletop.robin_hood.rules.schema.scenery import Outline, Passage, Prop, River, Scenery, Thing, Water
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.workshop.preview.flat_shapes import Tinted
from tabletop.robin_hood.workshop.preview.footprints import Entry, footprint_with, shape_of
from tabletop.robin_hood.workshop.preview.map_pieces import first_face

SOLID, SUNLIT, TOUCHED = "#ff48d8", assets.GOLD, "#7ce8ff"


def collision_drawings(
    entry: Entry, board: Map, adventure: Adventure, passages: tuple[Passage, ...]
) -> Iterator[Tinted]:
    """The entry is `drawable`."""
    if isinstance(entry, Thing):
        outline = shape_of(entry.picture, board) if isinstance(entry, Prop) else ()
        yield _solid(entry, outline, passages if isinstance(entry, River | Water) else ())
    elif isinstance(entry, Clearing):
        yield _outlined(entry, SUNLIT)
    elif isinstance(entry, Tile):
        yield _outlined(entry, TOUCHED)
        if (picture := first_face(entry, adventure).picture) in board.shapes:
            yield _solid(Prop(picture, entry.at), shape_of(picture, board), ())


@functools.lru_cache(2048)
def _solid(thing: Scenery, outline: Outline, passages: tuple[Scenery, ...]) -> Tinted:
    shapes = {thing.picture: outline} if isinstance(thing, Prop) else {}
    try:
        others = len(solids(passages, shapes))
        parts = [solid.shape for solid in solids((*passages, thing), shapes)[others:]]
    except shapely.errors.ShapelyError:  # the list of problems says so
        parts = []
    return Tinted.of(shapely.GeometryCollection(parts), SOLID)


@functools.lru_cache(1024)
def _outlined(entry: Entry, colour: str) -> Tinted:
    return Tinted.of(footprint_with(entry, ()), colour, is_filled=False)

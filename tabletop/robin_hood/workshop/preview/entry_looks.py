"""All that is drawn for one entry of a map. A drag makes this again for what is dragged, and for little else."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.map import Clearing, Crossing, Map, Platform, Spot
from tabletop.robin_hood.rules.schema.scenery import Mound, Passage, Prop, River, Thing, Wall, Water, Yard
from tabletop.robin_hood.workshop.preview import map_pieces, plain_drawings
from tabletop.robin_hood.workshop.preview.collision_shapes import collision_drawings
from tabletop.robin_hood.workshop.preview.flat_shapes import Drawing, Tinted
from tabletop.robin_hood.workshop.preview.footprints import OVERHEAD, Entry, footprint, level_of, shape_of
from tabletop.ui.scene.pieces import Piece

Rank = tuple[float, float]
"""Higher ranks are drawn later."""


class Look(NamedTuple):
    ground: tuple[tuple[Rank, Drawing], ...]
    """What the painted picture would show."""
    pieces: tuple[Piece, ...]
    flags: tuple[Drawing, ...]
    collisions: tuple[Tinted, ...]


class Neighbours(NamedTuple):
    """The entries that change how others look."""

    clearings: tuple[Clearing, ...]
    platforms: tuple[Platform, ...]
    passages: tuple[Passage, ...]

    @staticmethod
    def among(entries: Collection[Entry]) -> "Neighbours":
        return Neighbours(
            tuple(entry for entry in entries if isinstance(entry, Clearing)),
            tuple(entry for entry in entries if isinstance(entry, Platform)),
            tuple(entry for entry in entries if isinstance(entry, Passage)),
        )


IS_A_NEIGHBOUR = Clearing, Platform, Passage
HAS_NEIGHBOURS = Yard, Mound, Platform, River, Water


@dataclass(frozen=True)
class Style:
    board: Map
    adventure: Adventure
    is_over_a_picture: bool
    """The painted one, or the author's own."""
    shows_collisions: bool

    def look_of(self, address: Address, entry: Entry, neighbours: Neighbours) -> Look:
        """The entry is `drawable`."""
        board, adventure = self.board, self.adventure
        sprite = None if self.is_over_a_picture else map_pieces.shipped_prop(address, entry, board)
        is_painted = self.is_over_a_picture and not board.board_picture
        is_drawn = is_in_the_painting(entry, board) and not (is_painted or sprite)
        return Look(
            tuple(_ground(entry, board, neighbours)) if is_drawn else (),
            (*map_pieces.laid_on_the_board(address, entry, board, adventure), *filter(None, [sprite])),
            (plain_drawings.drawing_of(entry, ()),) if isinstance(entry, Spot) else (),
            tuple(collision_drawings(entry, board, adventure, neighbours.passages)) if self.shows_collisions else (),
        )


def ground_drawings(entries: Collection[Entry], board: Map) -> list[Drawing]:
    """A whole map's plain ground from the bottom up, with props as bare outlines. The entries are `drawable`."""
    neighbours, drawn = Neighbours.among(entries), [entry for entry in entries if is_in_the_painting(entry, board)]
    return in_order(part for entry in drawn for part in _ground(entry, board, neighbours))


def in_order(ground: Iterable[tuple[Rank, Drawing]]) -> list[Drawing]:
    return [drawing for _rank, drawing in sorted(ground, key=itemgetter(0))]


def _ground(entry: Entry, board: Map, neighbours: Neighbours) -> Iterator[tuple[Rank, Drawing]]:
    # A wall runs a long way, and most of what it meets stands before it.
    rank = level_of(entry), footprint(entry, board).bounds[1 if isinstance(entry, Wall) else 3]
    outline = shape_of(entry.picture, board) if isinstance(entry, Prop) else ()
    yield rank, plain_drawings.drawing_of(entry, outline)
    if isinstance(entry, Yard | Mound):
        yield from ((rank, plain_drawings.in_the_sun(entry, clearing)) for clearing in neighbours.clearings)
    elif isinstance(entry, Clearing):
        yield (OVERHEAD - 0.5, 0), plain_drawings.rim_of(entry)
    elif isinstance(entry, Platform):
        for other in neighbours.platforms:
            if other.id in entry.links:
                yield (OVERHEAD - 0.5, 1), plain_drawings.walkway(*sorted((entry.at, other.at)))


def is_in_the_painting(entry: Entry | None, board: Map) -> bool:
    is_own = isinstance(entry, Prop) and entry.picture in board.illustrations
    return isinstance(entry, Thing | Clearing | Platform | Crossing) and not is_own

"""What the marks that lie on a tile make of it. They show only while it is revealed, and the last one laid wins."""

from msgspec.structs import replace

from tabletop.robin_hood.rules.position import Position
from tabletop.robin_hood.rules.schema.board_look import LaidMark
from tabletop.robin_hood.rules.schema.map import Face, Side


def marks_on(position: Position, tile: str) -> list[LaidMark]:
    """The last one laid comes first."""
    if not position.marks or position.sides[tile] is not Side.BACK:
        return []
    return [mark for mark in reversed(position.marks) if mark.tile == tile]


def picture_mark(position: Position, tile: str) -> LaidMark | None:
    """The mark whose picture the tile shows for its own."""
    return next((mark for mark in marks_on(position, tile) if mark.picture), None)


def labelled(position: Position, tile: str, face: Face) -> Face:
    label = next((mark.label for mark in marks_on(position, tile) if mark.label), "")
    return replace(face, name=label) if label else face

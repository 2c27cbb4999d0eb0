"""What a story makes of the board's picture. None of it changes a collision shape."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.robin_hood.rules.schema.base import Data, Id
from tabletop.robin_hood.rules.schema.scenery import At

Season = Literal["spring", "summer", "autumn", "winter"]
Hour = Literal["day", "dusk", "night"]


class BoardMark(Data, frozen=True):
    """A picture or a name that lies on the board: at a point, all along a course, or on a tile as its picture."""

    id: Id
    picture: str = ""
    """A sprite's whole name, or one of the map's illustrations."""
    label: Annotated[str, Meta(max_length=60)] = ""
    at: At | None = None
    course: Annotated[tuple[At, ...], Meta(max_length=100)] = ()
    tile: str = ""
    """While this tile is revealed, it shows the mark's picture for its own."""
    scale: Annotated[float, Meta(ge=0.2, le=5)] = 1
    spacing: Annotated[float, Meta(ge=0.2, le=5)] = 1
    """From one picture to the next on a course, in its widths."""

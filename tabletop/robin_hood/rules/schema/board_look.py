"""What a story makes of the board's picture. None of it changes a collision shape."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.robin_hood.rules.schema.base import Data, Id
from tabletop.robin_hood.rules.schema.lengths import millimetres, point
from tabletop.robin_hood.rules.schema.scenery import At, Place

Season = Literal["spring", "summer", "autumn", "winter"]
Hour = Literal["day", "dusk", "night"]
_Tenths = Annotated[int, Meta(ge=-80_000, le=80_000)]
_Percent = Annotated[int, Meta(ge=20, le=500)]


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

    def laid(self) -> "LaidMark":
        points = tuple(map(point, self.course or filter(None, [self.at])))
        percentages = round(100 * self.scale), round(100 * self.spacing)
        return LaidMark(self.id, self.picture, self.label, points, self.tile, *percentages)


class LaidMark(Data, frozen=True):
    """A mark as a position holds it: in whole numbers, since a save has no others."""

    id: str
    picture: str = ""
    label: Annotated[str, Meta(max_length=60)] = ""
    points: Annotated[tuple[tuple[_Tenths, _Tenths], ...], Meta(max_length=100)] = ()
    tile: str = ""
    scale_percent: _Percent = 100
    spacing_percent: _Percent = 100

    @property
    def at(self) -> Place | None:
        return millimetres(self.points[0]) if len(self.points) == 1 else None

    @property
    def course(self) -> tuple[Place, ...]:
        return tuple(map(millimetres, self.points)) if self.points[1:] else ()

    @property
    def scale(self) -> float:
        return self.scale_percent / 100

    @property
    def spacing(self) -> float:
        return self.spacing_percent / 100

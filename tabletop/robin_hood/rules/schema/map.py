"""A map file: the one description that both the picture and the collision shapes are made from.

Lengths here are millimetres, with 0,0 at the top left. Land added in the west has negative x.
"""

import math
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, field

from tabletop.robin_hood.rules.schema.base import Data, FileName, Id
from tabletop.robin_hood.rules.schema.lengths import Point, point
from tabletop.robin_hood.rules.schema.scenery import Outline, Place, Scenery, Shapes

Area = tuple[float, float, float, float]
"""Left, top, width and height."""


class Enemy(StrEnum):
    GUARD = "guard"
    NORTHMAN = "northman"
    NOBLE = "noble"
    CARRIAGE = "carriage"
    SPECIAL = "special"


WATCHMEN = (Enemy.GUARD, Enemy.NORTHMAN)
"""The enemies who watch a clearing, and capture whom they see in it."""


class Side(StrEnum):
    """Which look a tile shows. A hidden tile shows its front, a revealed one its back."""

    FRONT = "front"
    BACK = "back"
    RECESS = "recess"


class Face(Data, frozen=True):
    """One look of a tile. It is solid where its picture has a shape."""

    picture: str = ""
    name: str = ""
    question: bool = False
    merchant: bool = False
    villager: bool = False
    """Takes a gift of gold."""
    wall: bool = False
    """Stops arrows, as a closed gate does."""
    enemy: Enemy | None = None
    mark: bool = False
    """An arrow can beat it, as it can a guard."""
    loot: str = ""
    reset: bool = False
    """Set-up turns this face down. The cardboard game marks such a face with a star or moon."""

    def can_be_shot(self) -> bool:
        return self.enemy is Enemy.GUARD or (self.enemy is not None and self.mark)


class Tile(Data, frozen=True):
    id: Id
    number: int
    at: Place
    """The centre."""
    size: Place = (26, 32)
    front: Face = Face()
    back: Face = Face()
    recess: Face = Face()
    watches: str = ""
    """The clearing that a guard or Northman controls."""

    def face(self, side: Side) -> Face:
        return {Side.FRONT: self.front, Side.BACK: self.back, Side.RECESS: self.recess}[side]

    def outline(self) -> Outline:
        """The arch that all tiles share: square below and round above."""
        (x, y), (width, height) = self.at, self.size
        radius = min(width, height) / 2
        left, right, spring = x - width / 2, x + width / 2, y - height / 2 + radius
        turns = [(math.cos(step * math.pi / 12), math.sin(step * math.pi / 12)) for step in range(7)]
        arch = [(right - radius + radius * cos, spring - radius * sin) for cos, sin in turns]
        arch += [(left + radius - radius * cos, spring - radius * sin) for cos, sin in reversed(turns)]
        corners = [(left, y + height / 2), (right, y + height / 2), *arch]
        return tuple(dict.fromkeys((round(x, 1), round(y, 1)) for x, y in corners))


class Clearing(Data, frozen=True):
    """Sunlit ground. All other ground is shadow."""

    id: Id
    name: str
    outline: Outline


class Platform(Data, frozen=True):
    """One end of a tree bridge."""

    id: Id
    name: str
    at: Place
    ladder: Place
    """The ladder's foot, on ground where a figure can stand."""
    links: tuple[str, ...] = ()


class Crossing(Data, frozen=True):
    """A place where a rope takes an outlaw over a wall, either way."""

    id: Id
    name: str
    ends: tuple[Place, Place]


class Spot(Data, frozen=True):
    """A named point where a figure can stand, for adventures to refer to."""

    id: Id
    name: str
    at: Place


class Label(Data, frozen=True):
    """A place name written on the board."""

    text: str
    at: Place


class Seal(Data, frozen=True):
    id: Id
    """Its family and colour, such as "lion-1"."""
    turns: tuple[str, ...] = ()
    carriage: str = ""
    hope: Annotated[int, Meta(ge=0)] = 0


class Illustration(Data, frozen=True):
    """A PNG or JPEG beside the map's file. What is opaque in it is solid."""

    file: FileName
    width: Annotated[float, Meta(ge=4, le=120)]
    png: bytes = b""
    """Filled in when the map is read."""


class BoardPicture(Data, frozen=True):
    """A PNG or JPEG beside the map's file, stretched over the whole board in place of the painting."""

    file: FileName
    jpeg: bytes = b""
    """Filled in when the map is read."""


class Map(Data, frozen=True):
    name: str
    size: Place = (0, 0)
    """East and south of 0,0. A map that extends another has that one's."""
    scenery: tuple[Scenery, ...] = ()
    clearings: tuple[Clearing, ...] = ()
    tiles: tuple[Tile, ...] = ()
    platforms: tuple[Platform, ...] = ()
    crossings: tuple[Crossing, ...] = ()
    spots: tuple[Spot, ...] = ()
    labels: tuple[Label, ...] = ()
    seals: tuple[Seal, ...] = ()
    escaped_carriages: tuple[str, ...] = ()
    """The tiles in the castle that count the carriages that got away."""
    shapes: Shapes = field(default_factory=dict)
    """Each picture's solid outline about its own centre. Reading a map adds the shipped ones."""
    illustrations: dict[Id, Illustration] = field(default_factory=dict)
    """By the name that tiles and props give as their `picture`."""
    extends: Annotated[str, Meta(pattern=r"^[a-z0-9_-]*$", max_length=40)] = ""
    """The map that this one adds to, by the name of its file."""
    west: float = 0
    """How far the board runs west of 0,0."""
    board_picture: BoardPicture | None = None

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        return 0 - self.west, 0, *self.size

    @property
    def area(self) -> Area:
        return 0 - self.west, 0, self.west + self.size[0], self.size[1]

    def holds(self, at: Point) -> bool:
        """Whether a point of play, in tenths, lies inside the board's edge."""
        (left, top), (right, bottom) = point(self.bounds[:2]), point(self.size)
        return left < at[0] < right and top < at[1] < bottom

"""A map file: the one description that both the picture and the collision shapes are made from.

Lengths here are millimetres, with 0,0 at the top left.
"""

import math
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, field

from tabletop.robin_hood.rules.scenery import Data, Outline, Place, Scenery, Shapes

Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_-]*$", max_length=40)]


class Enemy(StrEnum):
    GUARD = "guard"
    NORTHMAN = "northman"
    NOBLE = "noble"
    CARRIAGE = "carriage"
    SPECIAL = "special"


WATCHMEN = (Enemy.GUARD, Enemy.NORTHMAN)
"""They control a clearing, and capture."""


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
    """The star or moon of the cardboard tile: set-up turns this face down."""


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


class Map(Data, frozen=True):
    name: str
    size: Place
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

"""What a person looks like, as data."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tabletop.robin_hood.paint.portraits.brush import Brush

Mood = Literal["calm", "glad", "worried", "cross"]
MOODS: tuple[Mood, ...] = ("calm", "glad", "worried", "cross")

Drawing = Callable[[Brush, str], None]
"""Paints one thing, such as a hat or a beard, in a colour."""
Worn = tuple[Drawing, str]


@dataclass(frozen=True)
class Nose:
    long: float = 1
    reach: float = 1
    """How far it stands out from the face."""
    bulb: float = 1
    hook: float = 0
    """From -1, snub, to 1, a beak."""


@dataclass(frozen=True)
class Face:
    """Sizes are shares of an ordinary man's. Amounts that start at 0 go up to about 1."""

    skin: str
    iris: str = "#6a4424"
    nose: Nose = Nose()
    wide: float = 1
    long: float = 1
    jaw: float = 1
    chin: float = 0
    """Below 0 it recedes, above 0 it juts."""
    plump: float = 0
    """Below 0 the cheeks are hollow."""
    eyes: float = 1
    brows: float = 1
    mouth: float = 1
    ears: float = 1
    age: float = 0
    soft: bool = False
    """A woman's or a child's face: smooth planes and fuller lips."""
    lashes: bool = False
    ruddy: float = 0.4
    freckles: bool = False
    stubble: float = 0
    smile: float = 0.3
    """At rest; below 0 the mouth turns down."""
    sly: float = 0
    """One brow and one corner of the mouth are raised."""
    sleepy: float = 0
    wistful: float = 0
    """The brows at rest; below 0 they frown."""
    dim_sighted: bool = False


@dataclass(frozen=True)
class Person:
    face: Face
    hair_colour: str
    hair: Drawing | None
    tunic: str
    """The colour of the garment next to the skin."""
    over: tuple[Worn, ...] = ()
    """What is worn over the tunic, innermost first."""
    headgear: tuple[Worn, ...] = ()
    beard: Drawing | None = None
    moustache: Drawing | None = None
    marks: tuple[Worn, ...] = ()
    """What lies on the skin of the face: soot, flour, a scar."""
    holds: Worn | None = None
    sleeves: str | None = None
    """Their colour, if it is not the tunic's."""
    gloves: str | None = None
    build: float = 1
    """Breadth of the shoulders, as a share of an ordinary man's."""
    stature: float = 1
    """Height, as a share of an ordinary man's."""
    faces_left: bool = False
    tilt: float = 0
    """Of the head, in degrees; below 0 the chin is raised."""
    ears_hidden: bool = False
    queasy: bool = False
    """Turns green when worried."""
    nearness: float = 1
    """How large the bust is drawn; a tall hat needs less than 1."""
    moods: tuple[Mood, ...] = MOODS
    """Those that are baked."""

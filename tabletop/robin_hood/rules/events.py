"""All that can happen in Robin Hood. Saves hold these events, so their names and fields must not change."""

from typing import Literal

from tabletop.core.game import Event, Revelation
from tabletop.robin_hood.rules.geometry.chain import Figure, Leg
from tabletop.robin_hood.rules.position import Cube, Footing, Poster, Recess
from tabletop.robin_hood.rules.schema.board_look import Hour
from tabletop.robin_hood.rules.schema.book import Disc, Tally, Variant
from tabletop.robin_hood.rules.schema.lengths import Point
from tabletop.robin_hood.rules.schema.map import Face, Side

How = Literal["pushed", "led", "climbed", "roped", "boarded", "carried", "captured", "freed", "out"]


class RoundBegan(Event, frozen=True):
    round: int


class DiscDrawn(Revelation, frozen=True):
    disc: Disc


class DiscJoined(Event, frozen=True):
    disc: Disc


class TurnBegan(Event, frozen=True):
    seat: int


class Moved(Event, frozen=True):
    seat: int
    origin: Point
    legs: tuple[Leg, ...]
    to: Point
    hidden: bool
    disguised: bool = False


class Placed(Event, frozen=True):
    """An outlaw changes place or footing without a chain."""

    seat: int
    at: Point
    footing: Footing
    where: str
    how: How


class SavedStrength(Event, frozen=True):
    seat: int


class CubesAdded(Event, frozen=True):
    cube: Cube
    count: int


class RavenMoved(Event, frozen=True):
    tile: str
    """Empty when it flies home."""
    distracted: bool = False


class Explored(Event, frozen=True):
    seat: int
    name: str


class PageRead(Revelation, frozen=True):
    title: str
    text: str
    rule: str = ""


class Chose(Event, frozen=True):
    text: str


class ClueFound(Event, frozen=True):
    text: str


class GoalChanged(Event, frozen=True):
    goal: str


class ItemMoved(Event, frozen=True):
    """A seat of None stands for the supply."""

    item: str
    giver: int | None
    taker: int | None


class FightBegan(Event, frozen=True):
    seat: int
    tile: str
    name: str
    needs: int
    draws: int
    arrow_hits: Point | None = None


class CubeDrawn(Revelation, frozen=True):
    cube: Cube


class FightEnded(Event, frozen=True):
    seat: int
    won: bool


class TileTurned(Revelation, frozen=True):
    tile: str
    side: Side
    face: Face
    was: str
    """The name of the face that is gone."""


class RestChanged(Event, frozen=True):
    resting: tuple[str, ...]


class HopeChanged(Event, frozen=True):
    hope: int
    by: int


class HourglassesChanged(Event, frozen=True):
    left: int
    by: int


class DarkStep(Event, frozen=True):
    step: int


class CarriageEscaped(Event, frozen=True):
    escaped: int


class SealDrawn(Revelation, frozen=True):
    seal: str
    recesses: tuple[Recess, ...]


class GuyPlaced(Event, frozen=True):
    at: Point | None


class GuyRode(Event, frozen=True):
    way: tuple[Point, ...]
    """From where he stood to where he stops."""
    after: int | None
    hit: int | None


class SheriffPlaced(Event, frozen=True):
    at: Point | None


class SheriffRode(Event, frozen=True):
    way: tuple[Point, ...]
    caught: bool


class TuckWaits(Event, frozen=True):
    at: Point


class PosterDrawn(Revelation, frozen=True):
    poster: Poster


class CrestTurned(Event, frozen=True):
    crest: Variant


class TallyChanged(Event, frozen=True):
    tally: Tally


class MarksChanged(Event, frozen=True):
    laid: tuple[str, ...]
    lifted: tuple[str, ...]


class HourChanged(Event, frozen=True):
    hour: Hour


class Noted(Revelation, frozen=True):
    """A brief passage."""

    text: str


class Spared(Event, frozen=True):
    """On the easy difficulty, Guy leaves an outlaw the last figure."""

    seat: int


class FigureLost(Event, frozen=True):
    seat: int
    figure: Figure


class Ended(Event, frozen=True):
    won: bool


EVENTS: tuple[type[Event], ...] = tuple(
    kind for kind in (*Event.__subclasses__(), *Revelation.__subclasses__()) if kind.__module__ == __name__
)

"""Everything that lies open on the table. Nothing secret is ever put here, so a copy of it is a safe view."""

from enum import StrEnum
from typing import Literal

import msgspec
from msgspec import field
from msgspec.structs import replace

from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.schema.board_look import Hour, LaidMark, Season
from tabletop.robin_hood.rules.schema.book import Disc, Lead, Mood, Name, QuestItem, Tally, Variant
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.rules.schema.lengths import Point
from tabletop.robin_hood.rules.schema.map import Face, Side
from tabletop.robin_hood.rules.schema.numbers import Difficulty

Cube = Literal["white", "violet", "red"]
Poster = Literal["hope", "cubes", "guard", "guy", "crest"]


class Footing(StrEnum):
    GROUND = "ground"
    CAPTIVE = "captive"
    PLATFORM = "platform"
    WAGON = "wagon"
    OUT = "out"


class Outlaw(msgspec.Struct, frozen=True):
    name: Name
    at: Point
    """On a platform or in the wagon, this is where a move on foot starts."""
    figures: tuple[Figure, ...]
    items: tuple[str, ...] = ()
    footing: Footing = Footing.GROUND
    where: str = ""
    """The captor, the platform or the wagon."""

    @property
    def stands(self) -> bool:
        """Whether the standing figure is on the board."""
        return self.footing in (Footing.GROUND, Footing.CAPTIVE)


class TurnStage(StrEnum):
    MOVE = "move"
    ACT = "act"
    DONE = "done"


class Turn(msgspec.Struct, frozen=True):
    seat: int
    stage: TurnStage = TurnStage.MOVE
    saved_strength: bool = False
    cube_saved: bool = False
    """The cube is in the bag, and Marian has not sent her raven instead."""
    may_climb: bool = False
    called: int | None = None
    """The seat that answers the horn."""
    trading_with: int | None = None


class Fight(msgspec.Struct, frozen=True):
    tile: str
    needs: int
    draws: int
    drawn: tuple[Cube, ...] = ()


class Offer(msgspec.Struct, frozen=True):
    """A choice on the open page. Where it leads stays in the book."""

    text: str
    topic: str = ""
    tried: bool = False


class Page(msgspec.Struct, frozen=True):
    title: str
    text: str
    rule: str = ""
    tile: str = ""
    reader: int = 0
    """The outlaw it happens to."""
    offers: tuple[Offer, ...] = ()
    may_close: bool = True
    may_swap: bool = False
    may_give_gold: bool = False
    picture: str = ""
    """As a passage names it."""
    mood: Mood = "calm"
    is_reopened: bool = False
    """It is a merchant's own page, to which an answer has returned."""


class Clue(msgspec.Struct, frozen=True):
    lead: Lead
    open: bool = True
    tried: tuple[str, ...] = ()


class Dropped(msgspec.Struct, frozen=True):
    item: str
    at: Point


class Recess(msgspec.Struct, frozen=True):
    seal: str = ""
    set_aside: bool = False
    """Placed at set-up, so it never goes into the bag."""
    disc: Disc | None = None


class Position(msgspec.Struct, kw_only=True):
    """Its parts are replaced, never changed in place, so a shallow copy is independent."""

    title: str
    outlaws: tuple[Outlaw, ...]
    abilities: tuple[Name, ...]
    tree_bridges: bool
    sides: dict[str, Side]
    faces: dict[str, Face]
    toughness: dict[str, int] = field(default_factory=dict)
    """The white cubes that revealed enemies take, where the adventure says."""
    resting: tuple[str, ...] = ()
    """Overpowered enemies under an hourglass."""
    visited: tuple[str, ...] = ()
    raven: str = ""
    guy: Point | None = None
    sheriff: Point | None = None
    dropped: tuple[Dropped, ...] = ()
    quest_items: tuple[QuestItem, ...] = ()
    """The quest items that have come to light."""
    season: Season = "summer"
    hour: Hour = "day"
    marks: tuple[LaidMark, ...] = ()

    discs: tuple[Disc, ...]
    mill_wheel: tuple[Disc, ...] = ()
    white_cubes: int
    violet_cubes: int
    red_cubes: int = 0
    seals: tuple[str, ...]
    recesses: tuple[Recess, ...]

    hope: int
    hourglasses: int
    escaped: int = 0
    round: int = 1

    crest: Variant | None = None
    """The variant that the crest shows; None in an adventure with only one."""
    posters: tuple[Poster, ...] | None = None
    """The wanted posters left to draw; None outside the + mode."""
    difficulty: Difficulty = "normal"
    tallies: tuple[Tally, ...] = ()
    remembered: tuple[str, ...] = ()
    """What this adventure adds to a campaign's memories, if it is won."""

    goal: str
    journal: tuple[Clue, ...] = ()
    page: Page | None = None
    ending: Literal["victory", "defeat"] | None = None

    to_hand_out: tuple[str, ...] = ()
    waiting: tuple[int, ...] = ()
    """The outlaws who may take the next turn of a grey or white disc."""
    turn: Turn | None = None
    fight: Fight | None = None
    hit: int | None = None
    """The outlaw who must give up a figure to Guy."""
    pursuit: int = 0
    """The rides that the Sheriff will make once the book is closed."""
    poster_due: bool = False

    def copy(self) -> "Position":
        return replace(self)

    def change(self, seat: int, outlaw: Outlaw) -> None:
        self.outlaws = (*self.outlaws[:seat], outlaw, *self.outlaws[seat + 1 :])

    def seat_of(self, name: str) -> int:
        return [outlaw.name.value for outlaw in self.outlaws].index(name)

    def misses(self) -> int:
        return self.violet_cubes + self.red_cubes

    def add_cubes(self, cube: Cube, count: int) -> None:
        self.white_cubes += count * (cube == "white")
        self.violet_cubes += count * (cube == "violet")
        self.red_cubes += count * (cube == "red")

    def carried_by(self, outlaw: Outlaw) -> list[QuestItem]:
        return [item for item in self.quest_items if item.id in outlaw.items]

    def is_figure(self, item: str) -> bool:
        """Whether the item stands on the board beside its carrier, as a person or a beast does."""
        return item == TUCK.id or any(quest.id == item and quest.figure for quest in self.quest_items)

    def is_disguised(self, outlaw: Outlaw) -> bool:
        return any(item.disguise for item in self.carried_by(outlaw))

    def is_laden(self, outlaw: Outlaw) -> bool:
        return any(item.heavy and item.id in outlaw.items for item in self.quest_items)

    def captives_of(self, tile: str) -> list[int]:
        held = (Footing.CAPTIVE, tile)
        return [seat for seat, outlaw in enumerate(self.outlaws) if (outlaw.footing, outlaw.where) == held]

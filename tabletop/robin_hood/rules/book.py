"""An adventure file: set-up, passages and leads, with a closed set of conditions and effects. Never code."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, field

from tabletop.robin_hood.rules.map import Id
from tabletop.robin_hood.rules.numbers import ByBandSize, Count
from tabletop.robin_hood.rules.scenery import Data

Ids = tuple[str, ...]
Change = Annotated[int, Meta(ge=-100, le=100)]
Text = Annotated[str, Meta(min_length=1, max_length=4000)]


class Name(StrEnum):
    """The outlaws, in the order that breaks ties."""

    ROBIN = "robin"
    MARIAN = "marian"
    JOHN = "john"
    WILL = "will"


Disc = Literal["robin", "marian", "john", "will", "grey", "white", "red", "violet"]
Milestone = Literal[
    "turn", "move", "ran", "exposed", "fight-won", "fight-lost", "grey", "white", "red", "violet", "capture", "guy-hit"
]


class When(Data, frozen=True):
    """Holds when every part that is given holds. "The outlaw" is whoever explores, fights or sets off the passage."""

    flags: Ids = ()
    not_flags: Ids = ()
    outlaw: Name | None = None
    carries: Ids = ()
    band_carries: Ids = ()
    band_lacks: Ids = ()
    revealed: Ids = ()
    hidden: Ids = ()
    touching: str = ""
    """The outlaw is free, and touches this tile or stands in this clearing."""
    nobody_in: str = ""
    """No outlaw stands in this clearing."""
    hope_at_least: Count = 0
    hope_at_most: Count = 1000
    hourglasses_at_least: Count = 0
    hourglasses_at_most: Count = 1000
    escaped_at_least: Count = 0
    round_at_least: Count = 0
    after: Milestone | None = None
    """This has happened at least once, which lets an adventure teach a rule when it first matters."""


class Do(Data, frozen=True):
    """Effects, carried out in this order."""

    set: Ids = ()
    clear: Ids = ()
    take: Ids = ()
    """From the outlaw, or else from whoever carries it."""
    give: Ids = ()
    hide: Ids = ()
    reveal: Ids = ()
    toggle: Ids = ()
    remove: Ids = ()
    hope: Change = 0
    white_cubes: Count = 0
    violet_cubes: Count = 0
    hourglasses: Change = 0
    board_wagon: bool = False
    """The outlaw climbs into the tile being explored."""
    wagon_to: str = ""
    """The tile being explored is hidden, this one is revealed, and the riders go along."""
    move_to: str = ""
    guy_to: str = ""
    guy_leaves: bool = False
    close_leads: Ids = ()
    leads: Ids = ()
    goal: str = ""
    end: Literal["victory", "defeat"] | None = None


class Choice(Data, frozen=True):
    text: Text
    read: str = ""
    """The passage that follows."""
    when: When = When()
    do: Do = Do()
    once: bool = False
    topic: str = ""
    """What it asks about, so that a computer outlaw can match it with a lead."""


class Passage(Data, frozen=True):
    """Read on exploring `at`, on overpowering `beaten`, by itself if `unprompted`, or when something names it.

    Of the passages for one tile, the first whose condition holds is read.
    """

    id: Id
    title: Text
    text: Text
    at: str = ""
    beaten: str = ""
    unprompted: bool = False
    when: When = When()
    once: bool = False
    rule: str = ""
    """A rule explained in a box under the story."""
    do: Do = Do()
    choices: tuple[Choice, ...] = ()
    then: str = ""
    """The passage that follows when this one is closed without a choice."""


class Lead(Data, frozen=True):
    """A clue for the journal. Its structure is all that a computer outlaw knows of the story."""

    id: Id
    text: Text
    tiles: Ids = ()
    """Where to go. With several, the clue leaves them all possible."""
    task: Literal["explore", "overpower", "reach"] = "explore"
    needs: Ids = ()
    """What the outlaw must bring."""
    topic: str = ""
    optional: bool = False
    riddle: bool = False
    """The board does not mark the tiles: working them out is the players' pleasure."""


class QuestItem(Data, frozen=True):
    id: Id
    name: Text
    picture: str = "purse"


class TileNote(Data, frozen=True):
    """What this adventure makes of a tile's revealed face."""

    name: str = ""
    white_cubes: Annotated[int, Meta(ge=0, le=10)] = 0


class SetUp(Data, frozen=True):
    goal: Text
    starts: dict[str, str]
    """Seals of one family, each with its spot."""
    revealed: Ids = ()
    required: tuple[Name, ...] = (Name.ROBIN,)
    abilities: tuple[Name, ...] = ()
    equipment: Ids = ("fur",)
    """For the players to hand out. Robin always has a bow."""
    discs: tuple[Disc, ...] = ("grey", "white", "red", "violet")
    """Beside the outlaws' own."""
    hourglasses: ByBandSize | None = None
    hope: ByBandSize | None = None
    white_cubes: ByBandSize | None = None
    violet_cubes: ByBandSize | None = None
    recesses: Ids = ()
    """From the left: a seal that stays out of the bag, a disc that waits, or "" for an empty recess."""
    guy: str = ""
    tree_bridges: bool = True
    lots: tuple[Ids, ...] = ()
    """Of each list of flags, one is set in secret."""


class Adventure(Data, frozen=True):
    title: Text
    map: Id
    opening: str
    bad_ending: str
    set_up: SetUp
    passages: tuple[Passage, ...]
    chapter: Count = 1000
    blurb: str = ""
    leads: tuple[Lead, ...] = ()
    items: tuple[QuestItem, ...] = ()
    tiles: dict[str, TileNote] = field(default_factory=dict)

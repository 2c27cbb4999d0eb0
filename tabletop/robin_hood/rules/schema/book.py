"""The book: passages, leads and quest items, with a closed set of conditions and effects. It is data, never code."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, field

from tabletop.robin_hood.rules.schema.base import Count, Data, Id, Text
from tabletop.robin_hood.rules.schema.board_look import Hour

Ids = tuple[str, ...]
Change = Annotated[int, Meta(ge=-100, le=100)]


class Name(StrEnum):
    """The outlaws, in the order that breaks ties."""

    ROBIN = "robin"
    MARIAN = "marian"
    JOHN = "john"
    WILL = "will"


Disc = Literal["robin", "marian", "john", "will", "grey", "white", "red", "violet"]
Milestone = Literal[
    "turn", "move", "ran", "exposed", "saved-strength", "fight-won", "fight-lost",
    "grey", "white", "red", "violet", "round", "capture", "guy-hit", "sheriff-rode",
]  # fmt: skip
Variant = Literal[1, 2]
"""The side that the crest shows."""
Mood = Literal["calm", "glad", "worried", "cross"]


class When(Data, frozen=True):
    """Holds when every part that is given holds. "The outlaw" is whoever explores, fights or sets off the passage."""

    flags: Ids = ()
    not_flags: Ids = ()
    variant: Variant | None = None
    plus: bool | None = None
    outlaw: Name | None = None
    playing: tuple[Name, ...] = ()
    """All these outlaws are in the band."""
    exposed: bool | None = None
    """The outlaw stands free in a clearing."""
    captive: bool | None = None
    carries: Ids = ()
    band_carries: Ids = ()
    band_lacks: Ids = ()
    revealed: Ids = ()
    hidden: Ids = ()
    touching: str = ""
    """The outlaw is free, and touches this tile or stands in this clearing."""
    nobody_in: str = ""
    """No outlaw stands in this clearing."""
    manned: Ids = ()
    """Each of these tiles or clearings has a free outlaw at it."""
    guy_in: str = ""
    sheriff_in: str = ""
    tally_at_least: dict[str, Count] = field(default_factory=dict)
    tally_at_most: dict[str, Count] = field(default_factory=dict)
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
    remember: Ids = ()
    """Flags that a campaign keeps after a victory."""
    take: Ids = ()
    """Items taken from the outlaw, or else from whoever carries them."""
    give: Ids = ()
    hide: Ids = ()
    reveal: Ids = ()
    toggle: Ids = ()
    remove: Ids = ()
    hostile: Ids = ()
    """Tiles revealed as special enemies, until they are beaten."""
    lift: Ids = ()
    lay: Ids = ()
    """Marks that leave the board, and that come onto it."""
    hour: Hour | None = None
    tally: dict[str, Change] = field(default_factory=dict)
    hope: Change = 0
    white_cubes: Count = 0
    violet_cubes: Count = 0
    red_cubes: Count = 0
    discs: tuple[Literal["grey", "white", "red", "violet"], ...] = ()
    """Discs that join the bag."""
    hourglasses: Change = 0
    board_wagon: bool = False
    """The outlaw climbs into the tile being explored."""
    wagon_to: str = ""
    """The tile being explored is hidden, this one is revealed, and the riders go along."""
    move_to: str = ""
    guy_to: str = ""
    guy_leaves: bool = False
    guy_rides: bool = False
    tuck_to: str = ""
    """Friar Tuck leaves whoever he is with, and waits at this place."""
    sheriff_to: str = ""
    sheriff_leaves: bool = False
    sheriff_rides: bool = False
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

    Of the passages for one tile, the first whose condition holds is read. Passages may share an id, as a page of the
    book has sections I, II and +; of those too, the first that fits is read.
    """

    id: Id
    text: Text
    title: Annotated[str, Meta(max_length=4000)] = ""
    picture: Annotated[str, Meta(max_length=80)] = ""
    mood: Mood = "calm"
    """The expression on a portrait."""
    at: str = ""
    beaten: str = ""
    unprompted: bool = False
    each: Milestone | None = None
    """Read every time that this happens."""
    variant: Variant | None = None
    plus: Literal["add", "replace"] | None = None
    """In + mode, it is read as well as, or instead of, the section with the same id."""
    brief: bool = False
    """It opens no page, and is told in a line."""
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
    variant: Variant | None = None
    """It is kept out of the journal while the crest shows the other side."""
    without: Ids = ()
    """It is an errand for somebody who carries none of these."""

    def suits(self, items: tuple[str, ...]) -> bool:
        return set(self.needs) <= set(items) and set(self.without).isdisjoint(items)


class QuestItem(Data, frozen=True):
    id: Id
    name: Text
    picture: str = "purse"
    use: str = ""
    """What its tooltip says."""
    heavy: bool = False
    """Its carrier can neither run nor climb a ladder."""
    disguise: bool = False
    """Guards and Northmen let its wearer be."""
    lure: bool = False
    """Guy hunts its carrier before anyone else."""
    extra_cubes: Annotated[int, Meta(ge=0, le=5)] = 0
    figure: str = ""
    """A tile's picture. The item is a person or a beast, who stands on the board beside the carrier."""
    portrait: str = ""
    """How its wearer looks in fights and in the book, such as `hobb`."""


class Tally(Data, frozen=True):
    """A count that lies open on the table from the first time that a passage changes it."""

    id: Id
    name: Text
    most: Annotated[int, Meta(ge=1, le=20)]
    picture: str = "purse"
    about: str = ""
    count: Count = 0

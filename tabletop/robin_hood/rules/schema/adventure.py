"""An adventure file: how the table is laid, and the book that is read at it."""

from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from tabletop.robin_hood.rules.schema.base import Author, Count, Data, FileName, Id, Text
from tabletop.robin_hood.rules.schema.board_look import BoardMark, Hour, Season
from tabletop.robin_hood.rules.schema.book import Disc, Ids, Lead, Name, Passage, QuestItem, Tally, Variant
from tabletop.robin_hood.rules.schema.numbers import ByBandSize


class TileNote(Data, frozen=True):
    """What this adventure makes of a tile's revealed face."""

    name: str = ""
    picture: str = ""
    white_cubes: Annotated[int, Meta(ge=0, le=10)] = 0
    mark: bool = False
    """As an enemy it can be shot with a bow."""


class SetUp(Data, frozen=True):
    goal: Text
    starts: dict[str, str]
    """Seals of one family, each with its spot."""
    revealed: Ids = ()
    laid: Ids = ()
    """The marks that lie on the board from the start."""
    hour: Hour = "day"
    required: tuple[Name, ...] = (Name.ROBIN,)
    abilities: tuple[Name, ...] = ()
    equipment: Ids = ("fur",)
    """For the players to hand out. Robin always has a bow."""
    discs: tuple[Disc, ...] = ("grey", "white", "red", "violet")
    """The discs in the bag, beside the outlaws' own."""
    hourglasses: ByBandSize | None = None
    hope: ByBandSize | None = None
    white_cubes: ByBandSize | None = None
    violet_cubes: ByBandSize | None = None
    red_cubes: ByBandSize = (0, 0, 0)
    recesses: Ids = ()
    """From the left: a seal that stays out of the bag, a disc that waits, or "" for an empty recess."""
    guy: str = ""
    sheriff: str = ""
    tuck: str = ""
    northmen: bool = False
    """Whether seals turn the Northmen's tiles."""
    tree_bridges: bool = True
    lots: tuple[Ids, ...] = ()
    """Of each list of flags, one is set in secret."""


class SecondSetUp(Data, frozen=True):
    """How variant II is laid out differently. `revealed` adds tiles; the rest replaces."""

    goal: Text | None = None
    starts: dict[str, str] | None = None
    revealed: Ids = ()
    laid: Ids | None = None
    hour: Hour | None = None
    equipment: Ids | None = None
    discs: tuple[Disc, ...] | None = None
    hourglasses: ByBandSize | None = None
    hope: ByBandSize | None = None
    white_cubes: ByBandSize | None = None
    violet_cubes: ByBandSize | None = None
    red_cubes: ByBandSize | None = None
    recesses: Ids | None = None
    guy: str | None = None
    sheriff: str | None = None
    tuck: str | None = None


class Memory(Data, frozen=True):
    """Something that a band has done, which later chapters of its campaign remember as a flag."""

    text: Text
    revealed: Ids = ()
    removed: Ids = ()
    """Tiles that stay revealed, or removed, in later chapters."""


class Adventure(Data, frozen=True):
    title: Text
    map: Id
    opening: str
    bad_ending: str
    set_up: SetUp
    passages: tuple[Passage, ...]
    chapter: Count = 1000
    blurb: str = ""
    author: Author = ""
    season: Season = "summer"
    marks: tuple[BoardMark, ...] = ()
    leads: tuple[Lead, ...] = ()
    items: tuple[QuestItem, ...] = ()
    tiles: dict[str, TileNote] = field(default_factory=dict)
    tallies: tuple[Tally, ...] = ()
    memories: Annotated[dict[Id, Memory], Meta(max_length=100)] = field(default_factory=dict)
    """Those that it leaves or asks about, beyond the shipped campaigns' own."""
    variant_2: SecondSetUp | None = None
    """An adventure has two variants when it has this table, even an empty one."""
    crest_turned: str = ""
    """The passage read when a wanted poster turns the crest. Only an adventure that has one offers the + mode."""
    expansion: bool = False
    """With Friar Tuck, and red cubes from the violet disc."""
    tuck_caught: str = ""
    """The passage read when the Sheriff reaches Tuck. Without one, the band loses."""
    pictures: dict[Id, FileName] = field(default_factory=dict)
    """The author's own, by the name that passages, items and tallies give as their `picture`."""

    def variants(self) -> tuple[Variant, ...]:
        return (1,) if self.variant_2 is None else (1, 2)

    def set_up_for(self, variant: Variant) -> SetUp:
        if variant == 1 or self.variant_2 is None:
            return self.set_up
        changes = {key: value for key, value in asdict(self.variant_2).items() if value is not None}
        return replace(self.set_up, **changes | {"revealed": self.set_up.revealed + self.variant_2.revealed})

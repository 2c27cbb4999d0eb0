"""An adventure being played: the open position, the book's secrets, and the small changes that every rule makes."""

from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import field
from msgspec.structs import replace

from tabletop.core import chance
from tabletop.core.game import Event
from tabletop.core.tuples import without
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.loading.levels import Level
from tabletop.robin_hood.rules.position import Clue, Cube, Position
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.book import Milestone

T = TypeVar("T")


class Reading(msgspec.Struct, frozen=True):
    passage: str
    """Its key in `Level.passages`, which tells the sections of one id apart."""
    reader: int = 0
    tile: str = ""
    first: bool = False
    """It is the page that exploring opened."""
    merchant: str = ""
    """The merchant's own page, to which each answer returns."""
    again: bool = False
    fatal: bool = False
    """The band has lost, whatever the passage does."""
    choices: tuple[int, ...] = ()
    """Which of the passage's choices are on offer."""


class Secrets(msgspec.Struct):
    flags: tuple[str, ...] = ()
    read: tuple[str, ...] = ()
    """Passages by id, and choices as "section/number"."""
    milestones: tuple[Milestone, ...] = ()
    fresh: tuple[tuple[Milestone, int | None], ...] = ()
    """What has just happened, and to whom, until the book has had its say."""
    sleeping: tuple[Clue, ...] = ()
    """The leads of the variant that the crest does not show."""
    reading: Reading | None = None
    to_read: tuple[Reading, ...] = ()
    draws: dict[str, int] = field(default_factory=dict)


class Play:
    def __init__(self, level: Level, seed: int, position: Position, secrets: Secrets) -> None:
        self.level, self.seed, self.position, self.secrets = level, seed, position, secrets
        self.numbers = level.open_level.numbers
        self.view = PlayerView(level.open_level, position)
        """The rules' own view, which follows the position as it changes. A player's is made from a copy."""
        self.happened: list[Event] = []
        self.positions_after: list[Position] = []
        """The open position as it stood after each event of `happened`."""
        self.recorded: Sequence[Event] = ()

    @property
    def band_size(self) -> int:
        """The outlaws who began the adventure: "per player" means this."""
        return len(self.position.outlaws)

    def tell(self, event: Event) -> None:
        """Call it once the change is made: the table shows the position as it stands now along with the event."""
        self.happened.append(event)
        self.positions_after.append(self.position.copy())

    def forget_events(self) -> None:
        self.happened, self.positions_after = [], []

    def roll(self, stream: str, sides: int) -> int:
        return chance.draw(self.seed, self.secrets.draws, stream, sides)

    def pick(self, stream: str, things: Sequence[T]) -> T:
        return things[self.roll(stream, len(things))]

    def note(self, milestone: Milestone, seat: int | None = None) -> None:
        if milestone in self.level.awaited:
            self.secrets.fresh += ((milestone, seat),)
        if milestone not in self.secrets.milestones:
            self.secrets.milestones += (milestone,)

    def queue(self, reading: Reading) -> None:
        self.secrets.to_read += (reading,)

    def change_outlaw(self, seat: int, **changes: Any) -> None:
        self.position.change(seat, replace(self.position.outlaws[seat], **changes))

    def change_turn(self, **changes: Any) -> None:
        if self.position.turn:
            self.position.turn = replace(self.position.turn, **changes)

    def change_hope(self, by: int) -> None:
        hope = max(0, min(self.numbers.most_hope, self.position.hope + by))
        if change := hope - self.position.hope:
            self.position.hope = hope
            self.tell(events.HopeChanged(hope, change))

    def change_hourglasses(self, by: int) -> None:
        left = max(0, self.position.hourglasses + by)
        if change := left - self.position.hourglasses:
            self.position.hourglasses = left
            self.tell(events.HourglassesChanged(left, change))

    def add_cubes(self, cube: Cube, count: int) -> None:
        self.position.add_cubes(cube, count)
        if count:
            self.tell(events.CubesAdded(cube, count))

    def pass_item(self, item: str, giver: int | None, taker: int | None) -> None:
        """A seat of None stands for the supply."""
        if giver is not None:
            self.change_outlaw(giver, items=without(self.position.outlaws[giver].items, item))
        if taker is not None:
            self.change_outlaw(taker, items=(*self.position.outlaws[taker].items, item))
        self.tell(events.ItemMoved(item, giver, taker))

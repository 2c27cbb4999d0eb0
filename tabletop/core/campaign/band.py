"""A band's record of its campaign, and where that leaves it on the road."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from tabletop.core.campaign.chapters import Campaign, Chapter, ChapterSlot
from tabletop.core.seating import Name, Seat

FORMAT = 1

Outcome = Literal["under way", "won", "lost"]


class Attempt(msgspec.Struct, frozen=True):
    """One match played for a chapter."""

    id: str
    chapter: str
    variant: int
    save: str
    """The save's name in the folder of saves, or a whole path."""
    outcome: Outcome = "under way"
    rounds: int = 0
    memories: tuple[str, ...] = ()


class Band(msgspec.Struct, frozen=True):
    format: Annotated[int, msgspec.Meta(ge=1)]
    name: Name
    game: Name
    campaign: Name
    terms: dict[str, Any]
    """The options that the band keeps from chapter to chapter."""
    seats: Annotated[tuple[Seat, ...], msgspec.Meta(max_length=100)]
    attempts: Annotated[tuple[Attempt, ...], msgspec.Meta(max_length=5000)]
    order: Annotated[int, msgspec.Meta(ge=0, le=2**62)] = 0
    """Sorts the list of bands: the one that changed last has the highest."""

    def told_of(self, news: Attempt) -> "Band":
        """The record once it knows how this match stands. The same news twice changes nothing."""
        known = next((attempt for attempt in self.attempts if attempt.id == news.id), None)
        win = next((one for one in self.attempts if one.chapter == news.chapter and one.outcome == "won"), None)
        # A win is never taken away, but until the band sets out again it may be won with another ending.
        if win and not (win is known is self.attempts[-1] and news.outcome == "won"):
            return self
        if known is None:
            return replace(self, attempts=(*self.attempts, news))
        # Nor is a loss, once the band has tried again.
        if known is not self.attempts[-1] and news.outcome == "under way":
            return self
        return replace(self, attempts=tuple(news if attempt is known else attempt for attempt in self.attempts))


@dataclass(frozen=True)
class Stop:
    """A chapter slot of the campaign, as one band has found it."""

    number: int
    slot: ChapterSlot
    attempts: tuple[Attempt, ...]
    memories: tuple[str, ...]
    """The memories that the band brings to this chapter."""

    @property
    def win(self) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.outcome == "won"), None)

    @property
    def losses(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.outcome == "lost"]

    @property
    def under_way(self) -> Attempt | None:
        return self.attempts[-1] if self.attempts and self.attempts[-1].outcome == "under way" else None

    @property
    def chapter(self) -> Chapter | None:
        """The chapter to play. None at a fork before the first attempt, or if the road taken cannot be played."""
        if len(self.slot.chapters) == 1:
            return self.slot.chapters[0]
        if not self.attempts:
            return None
        taken = next(one for one in self.slot.chapters if one.id == (self.win or self.attempts[-1]).chapter)
        return taken if self.win or self.under_way or not taken.problem else None

    def next_variant(self, chapter: Chapter, variants: int) -> int:
        lost = [attempt.variant for attempt in self.losses if attempt.chapter == chapter.id]
        return lost[-1] % variants + 1 if lost else 1


@dataclass(frozen=True)
class Road:
    stops: tuple[Stop, ...]
    memories: tuple[str, ...]

    @property
    def next(self) -> Stop | None:
        """The stop to play next, or None at the end of the campaign."""
        return next((stop for stop in self.stops if not stop.win), None)


def road_of(band: Band, campaign: Campaign) -> Road:
    """Attempts are matched to chapters by id, so a campaign may gain chapters anywhere."""
    stops: list[Stop] = []
    memories: tuple[str, ...] = ()
    for number, slot in enumerate(campaign.slots, 1):
        ids = [chapter.id for chapter in slot.chapters]
        stops.append(Stop(number, slot, tuple(one for one in band.attempts if one.chapter in ids), memories))
        if win := stops[-1].win:
            memories = tuple(dict.fromkeys(memories + win.memories))
    return Road(tuple(stops), memories)

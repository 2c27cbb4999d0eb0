"""Who sits at the table. The rules know seats only by number."""

from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

# The limits here lie far beyond anything that play leads to. They keep an edited file from freezing the window.
Name = Annotated[str, msgspec.Meta(max_length=1000)]
BotLevel = Literal["easy", "normal", "hard"]


class Seat(msgspec.Struct, frozen=True):
    name: Name = ""
    bot: BotLevel | None = None
    """None is a person."""


class Handover(msgspec.Struct, frozen=True):
    """A seat passed between person and computer."""

    after: int
    """How many actions had been played."""
    seat: int
    to: Seat


class Ticket(msgspec.Struct, frozen=True):
    """What makes a match part of a band's campaign."""

    band: Annotated[str, msgspec.Meta(pattern=r"\A[^/\\:\x00]{1,200}\Z")]
    """The name of the band's file, without its suffix."""
    attempt: str
    chapter: str
    variant: int
    replay: bool = False
    """The chapter was won already, so this match changes nothing."""


class Company(msgspec.Struct, frozen=True):
    seats: tuple[Seat, ...]
    handovers: Annotated[tuple[Handover, ...], msgspec.Meta(max_length=10_000)] = ()
    assisted: bool = False
    """Whether there has been a hint, or an undo or a second try across something revealed."""
    ticket: Ticket | None = None

    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.bot is None)

    def handed_over(self, after: int, number: int, to: Seat) -> "Company":
        seats = (*self.seats[:number], to, *self.seats[number + 1 :])
        return replace(self, seats=seats, handovers=(*self.handovers, Handover(after, number, to)))

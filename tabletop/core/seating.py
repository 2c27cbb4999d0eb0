"""Who sits at the table. The rules know seats only by number."""

from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from tabletop.core.i18n import _

# The limits here lie far beyond anything that play leads to. They keep an edited file from freezing the window.
Name = Annotated[str, msgspec.Meta(max_length=1000)]
FileStem = Annotated[str, msgspec.Meta(pattern=r"\A[^/\\:\x00]{1,200}\Z")]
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
    was: Seat | None = None
    """None only in a format 1 save, until it is loaded."""

    def in_words(self, role: str) -> str:
        if self.to.bot:
            return _("The computer takes over {role}.").format(role=role)
        words = _("{name} takes over {role}.") if self.to.name else _("A person takes over {role}.")
        return words.format(name=self.to.name, role=role)


class Ticket(msgspec.Struct, frozen=True):
    """What makes a match part of a band's campaign."""

    band: FileStem
    """The name of the band's file, without its suffix."""
    attempt: str
    chapter: str
    variant: int
    replay: bool = False
    """The chapter was won already, so this match changes nothing."""


class Seating(msgspec.Struct, frozen=True):
    seats: tuple[Seat, ...]
    handovers: Annotated[tuple[Handover, ...], msgspec.Meta(max_length=10_000)] = ()
    assisted: bool = False
    """Whether there has been a hint, or an undo or a second try across something revealed."""
    ticket: Ticket | None = None
    person_ids: tuple[Name, ...] = ()
    """By seat: who took it, as the list of people knows them, or "" for the computer and for a guest."""
    is_second_try: bool = False
    """Whether it was played on from the review of another game, so that it counts for nobody's score."""

    def person_id(self, number: int) -> str:
        return self.person_ids[number] if number < len(self.person_ids) else ""

    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.bot is None)

    def people_ever(self) -> tuple[int, ...]:
        """The seats that a person holds, or has held."""
        left = (change.seat for change in self.handovers if change.was and change.was.bot is None)
        return tuple(sorted({*self.people(), *left}))

    def holder(self, number: int, played: int) -> Seat:
        """Who held the seat when `played` actions had been played."""
        later = (change.was for change in self.handovers if change.seat == number and change.after > played)
        return next(later, None) or self.seats[number]

    def before_the_last_person_left(self) -> "Seating":
        """This seating; or, if the computer has taken over every seat, the last one that had a person."""
        seating = self
        while not seating.people() and seating.handovers and (change := seating.handovers[-1]).was:
            seating = replace(seating._seating(change.seat, change.was), handovers=seating.handovers[:-1])
        return seating

    def handed_over(self, after: int, number: int, to: Seat) -> "Seating":
        change = Handover(after, number, to, self.seats[number])
        return replace(self._seating(number, to), handovers=(*self.handovers, change))

    def rewound(self, played: int) -> "Seating":
        """Each seat stays with whoever holds it now, so later handovers move back to this moment."""
        moved = tuple(replace(change, after=min(change.after, played)) for change in self.handovers)
        return replace(self, handovers=moved)

    def _seating(self, number: int, seat: Seat) -> "Seating":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

"""How far an undo goes, who must agree to it, and when it may not."""

from collections.abc import Collection
from dataclasses import dataclass

from msgspec.structs import replace

from tabletop.core.errors import Mistake
from tabletop.core.i18n import _
from tabletop.core.match import Match


class CannotUndo(Mistake):
    """The message says why."""


@dataclass(frozen=True)
class Undo:
    keep: int
    """How many actions stay on record."""
    crosses_reveal: bool
    needs_confirmation: bool
    """A co-operative group is asked before it takes back something that was drawn or shown."""
    needs_consent: tuple[int, ...] = ()
    """Among rivals, the seats that would lose a decision and are not the one asking."""


def plan(match: Match, asker: int | None) -> Undo:
    """Go back to just before a person's last decision. `asker` is the seat that wants to, if that is known."""
    seating, people = match.seating, match.seating.people()
    step, crosses_reveal, deciders = match.last, False, set(match.pending)
    while step:
        crosses_reveal |= any(event.reveals for event in step.events)
        if not step.unasked and seating.holder(step.seat, step.number - 1).bot is None:
            deciders.add(step.seat)
        if step.seat in people and not step.unasked:
            break
        step = step.before
    if step is None:
        raise CannotUndo(_("There is nothing to take back."))
    if not match.knows_position(step.number - 1):
        raise CannotUndo(_("The position before that move is not in the save, so it cannot be taken back."))
    if match.game.cooperative:
        return Undo(step.number - 1, crosses_reveal, needs_confirmation=crosses_reveal and len(people) > 1)
    # A rival who hands their seat to the computer for a moment must not gain the free undo of someone alone.
    had_rivals = sum(seating.holder(seat, step.number - 1).bot is None for seat in range(len(seating.seats))) > 1
    if len(people) == 1:
        asker = None if had_rivals else people[0]
    if (len(people) > 1 or had_rivals) and crosses_reveal:
        raise CannotUndo(_("Something hidden has been drawn or shown since, so that cannot be taken back."))
    return Undo(step.number - 1, crosses_reveal, False, _others(deciders, asker))


def carry_out(match: Match, undo: Undo) -> Match:
    earlier = match.rewound(undo.keep)
    if undo.crosses_reveal:
        earlier.seating = replace(earlier.seating, assisted=True)
    return earlier


def _others(seats: Collection[int], asker: int | None) -> tuple[int, ...]:
    return tuple(sorted(seat for seat in seats if seat != asker))

"""How far an undo goes, and when it may not."""

from dataclasses import dataclass

from msgspec.structs import replace

from tabletop.core.errors import Mistake
from tabletop.core.match import Match
from tabletop.core.words import _


class CannotUndo(Mistake):
    """The message says why."""


@dataclass(frozen=True)
class Undo:
    keep: int
    """How many actions stay on record."""
    crosses_reveal: bool
    needs_confirmation: bool


def plan(match: Match, asker: int | None = None) -> Undo:
    """Go back to just before a person's last decision. Between rivals, `asker` is the seat that wants to."""
    people = match.company.people()
    step, crosses_reveal = match.last, False
    while step:
        crosses_reveal |= any(event.reveals for event in step.events)
        if step.seat in people and not step.unasked:
            break
        step = step.before
    if step is None:
        raise CannotUndo(_("There is nothing to take back."))
    if len(people) > 1 and not match.game.cooperative:
        if crosses_reveal:
            raise CannotUndo(_("Something hidden has been drawn or shown since, so that cannot be taken back."))
        if asker is not None and step.seat != asker:
            raise CannotUndo(_("Another player has decided since, so that cannot be taken back."))
    return Undo(step.number - 1, crosses_reveal, needs_confirmation=crosses_reveal and len(people) > 1)


def carry_out(match: Match, undo: Undo) -> Match:
    earlier = match.rewound(undo.keep)
    if undo.crosses_reveal:
        earlier.company = replace(earlier.company, assisted=True)
    return earlier

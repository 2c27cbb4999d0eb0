"""The record of one game, person by person."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from tabletop.core.coaching.results import Entry, Participant
from tabletop.session.people.roster import Person, Roster, folded

GUESTS = ""
"""Stands for everyone without a name, as in release 1.0's entries."""


@dataclass(frozen=True)
class OwnGame:
    ended_at: int | None
    level: str | None
    assisted: bool
    won: bool | None
    """None where guests both won and lost."""
    accuracy: float | None
    """From 0 to 1, once the game has been reviewed."""
    others: tuple[str, ...]
    """The other people's names."""


def by_person(entries: Iterable[Entry], game: str, roster: Roster) -> dict[str, list[OwnGame]]:
    """By id, each one's games from the earliest on. Whoever played last comes first. Second tries are nobody's."""
    counted = (entry for entry in entries if entry.game == game and not entry.is_second_try)
    found: dict[str, list[OwnGame]] = {}
    for entry in sorted(counted, key=lambda entry: entry.ended_at or 0, reverse=True):
        seats: dict[Person | None, list[Participant]] = {} if entry.players else {None: []}
        for player in entry.players:
            if not player.is_computer:
                person = roster.who_played(player.person, player.name) if folded(player.name) else None
                seats.setdefault(person, []).append(player)
        for person, own in seats.items():
            others = tuple(other.name for other in seats if other and other is not person)
            found.setdefault(person.id if person else GUESTS, []).append(_own_game(entry, own, others))
    return {person: games[::-1] for person, games in found.items()}


def _own_game(entry: Entry, own: Sequence[Participant], others: tuple[str, ...]) -> OwnGame:
    outcomes = {player.won for player in own} or {entry.won}
    known = [player.accuracy for player in own if player.accuracy is not None]
    won = outcomes.pop() if len(outcomes) == 1 else None
    return OwnGame(entry.ended_at, entry.level, entry.assisted, won, fmean(known) if known else None, others)

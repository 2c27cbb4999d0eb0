"""A puzzle: a position from one of the computer's games, in which one answer is clearly best."""

from dataclasses import dataclass
from typing import Any, Literal, Protocol

import msgspec


class Puzzle(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    """Progress is kept under it, so it never changes."""
    kind: str
    grade: Literal[1, 2, 3]
    """From easy to hard."""
    seed: int
    options: dict[str, Any]
    before: tuple[str, ...]
    """The game up to the puzzle: each a seat's number, then its action."""
    seat: int
    solution: tuple[str, ...]
    """One right answer of the seat, in notation."""
    facts: dict[str, Any] = {}
    """Whatever the game's `Puzzles` need to word the task and mark an answer."""


@dataclass(frozen=True)
class Marking:
    is_solved: bool
    why: str
    """A true sentence, which does not give the solution away after a miss."""


class Puzzles(Protocol):
    """A module with these names will do."""

    def title(self, kind: str) -> str: ...

    def blurb(self, kind: str) -> str:
        """A short sentence for the list of kinds."""

    def hint(self, puzzle: Puzzle, view: Any) -> str:
        """A true nudge, which does not give the answer away."""

    def task(self, puzzle: Puzzle, view: Any) -> str:
        """What the solver is asked to do. `view` is the seat's at the start."""

    def mark(self, puzzle: Puzzle, start: Any, played: tuple[str, ...], now: Any) -> Marking | None:
        """Asked after every action from the seat's first on. None lets it go on.

        `played` is the seat's own actions; `start` and `now` are its views. While this gives None and the seat is
        not to act, the easy computer player answers for the others.
        """

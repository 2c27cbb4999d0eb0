"""An opening drill: the first turns of one deal beside a rival who passes, against the computer's play of it."""

from collections.abc import Sequence
from typing import Annotated, Any, Protocol

import msgspec

from tabletop.core.game import Pick

TURNS = 8
"""The score is taken after these."""
MOST_TURNS = 12
"""Play goes on so far while the goal has not been reached."""
SEAT = 0


class Standing(msgspec.Struct, frozen=True, array_like=True):
    score: int
    developments: int
    """What the goal counts."""


class Drill(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    row: str
    column: str
    seed: int
    options: dict[str, Any]
    line: tuple[tuple[str, ...], ...]
    """The computer's actions, turn by turn."""
    standings: Annotated[tuple[Standing, ...], msgspec.Meta(min_length=TURNS, max_length=TURNS)]
    """The computer's, after each turn."""

    @property
    def id(self) -> str:
        return f"{self.row}-{self.column}"

    @property
    def par(self) -> int:
        return self.standings[-1].score

    @property
    def goal(self) -> int:
        return self.standings[-1].developments

    @property
    def par_turns(self) -> int:
        return next(turn for turn, one in enumerate(self.standings, 1) if one.developments >= self.goal)


class Drills(Protocol):
    """A module with these names will do."""

    def rows(self) -> Sequence[Pick]:
        """With `columns`, the table in which a drill is picked."""

    def columns(self) -> Sequence[Pick]: ...

    def explanation(self) -> str:
        """How the score and the goal are counted."""

    def turns_done(self, view: Any) -> int:
        """By the view's seat."""

    def standing(self, view: Any) -> Standing: ...

    def passing(self, view: Any) -> str:
        """The action by which the view's seat does nothing."""

    def in_words(self, turn: Sequence[tuple[Any, str]]) -> str:
        """Each action comes with the view before it."""

"""What lies on the table, and what anyone can work out from it. Only the dice still to come are hidden."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Annotated, Any

import msgspec

from example_game.rules.actions import Action, Roll, Shut
from tabletop.core.game import plain

FACES = range(1, 7)
Box = tuple[int, ...]
"""The tiles that are still open, lowest first."""


class Position(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tiles: int
    """How many each box began with."""
    boxes: tuple[Box, ...]
    waiting: tuple[int, ...]
    """The seats that are still in, in the order of their next turns. Empty once the game is over."""
    dice: tuple[int, ...] = ()
    """Empty until this turn's roll."""
    rolls: Annotated[int, msgspec.Meta(ge=0)] = 0

    def score(self, seat: int) -> int:
        return sum(range(1, self.tiles + 1)) - sum(self.boxes[seat])

    def actions(self) -> tuple[Action, ...]:
        """Those open to the seat whose turn it is."""
        return ways_to_shut(self.boxes[self.waiting[0]], sum(self.dice)) if self.dice else (Roll(),)


@dataclass(frozen=True)
class PlayerView:
    """A game with secrets would add only those of `seat`."""

    seat: int | None
    position: Position

    def to_dict(self) -> dict[str, Any]:
        return {"seat": self.seat, **plain(self.position)}


@cache
def ways_to_shut(box: Box, total: int) -> tuple[Shut, ...]:
    most_tiles = 4  # 1 + 2 + 3 + 4 + 5 is more than two dice can show
    groups = (tiles for count in range(1, most_tiles + 1) for tiles in combinations(box, count))
    return tuple(Shut(tiles) for tiles in groups if sum(tiles) == total)


def left_open(box: Box, shut: Shut) -> Box:
    return tuple(tile for tile in box if tile not in shut.tiles)

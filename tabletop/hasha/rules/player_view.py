"""What one seat, or the onlooker, may know. A pair is always Red's, then Blue's."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal

import msgspec

from tabletop.core.game import Event, plain

RED, BLUE = 0, 1
SIDES = (RED, BLUE)
CAPITAL = 20
"""The point on its track at which an army takes the enemy capital."""
TURNS = 5

Pair = tuple[int, int]
Castle = Literal["plain", "odd"]


class Stage(StrEnum):
    STAKE = "stake"
    CALL = "call"
    CHIP = "chip"
    CARDS = "cards"
    DECIDE = "decide"
    OVER = "over"


class Duel(msgspec.Struct, frozen=True):
    """One finished turn."""

    stake: Pair
    call: Pair | None
    cards: Pair
    """The cards that fought, so never a replaced one."""
    replaced: int | None
    """The side whose card the Hegemon replaced."""
    winner: int | None
    """A side; None for a draw."""
    march: int
    """How far the winner advances, the bonus included."""
    as_called: bool


@dataclass(frozen=True, kw_only=True)
class PlayerView:
    seat: int | None
    keikoku: bool
    stage: Stage
    round: int
    deciding: bool
    hegemon: int | None
    states: Pair
    """Red's seat and Blue's."""
    start: int
    armies: Pair
    pairs: tuple[Pair, ...]
    """The Hegemon's unused pairs of chips, the smaller chip first."""
    chips: tuple[tuple[int, ...], tuple[int, ...]]
    """Each side's unused chips in Keikoku. A set chip is among them until it is shown."""
    stake: Pair | None
    call: Pair | None
    has_set: tuple[bool, bool]
    duels: tuple[Duel, ...]
    castles: tuple[tuple[Castle, ...], ...]
    """By seat."""
    winners: tuple[int, ...]

    # The secrets, None for anyone not entitled to them.
    dealt: tuple[int, ...] | None
    hand: tuple[int, ...] | None
    """A set card is in the hand until the cards are shown."""
    chosen: int | None
    held: Pair | None
    """The cards that the Hegemon took, even after one has fought."""

    history: tuple[Event, ...]

    def round_chips(self) -> tuple[int, ...]:
        """The chips that each side of Keikoku began this round with. A round played in release 1.0 had no 1."""
        stakes = [*(duel.stake for duel in self.duels), *filter(None, [self.stake])]
        return tuple(sorted({*self.chips[RED], *(stake[RED] for stake in stakes)}))

    def to_dict(self) -> dict[str, Any]:
        return dict(plain(self))

"""All there is on the table, secrets included. No view refers to it."""

from typing import Annotated

import msgspec

from tabletop.core.tuples import without
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.player_view import Castle, Duel, Pair, Stage

PAIRS = ((2, 6), (2, 6), (3, 5), (3, 5), (4, 4))
KEIKOKU_CHIPS = (1, 2, 3, 4, 5, 6)
ROUNDS = 3
"""The number of rounds in Hasha, before any deciding round."""

Numbers = tuple[int, ...]


class Position(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """Every value is immutable, so a shallow copy is independent."""

    keikoku: bool
    castles: tuple[tuple[Castle, ...], ...]
    round: Annotated[int, msgspec.Meta(ge=0)] = 0
    stage: Stage = Stage.STAKE
    hegemon: int | None = None
    states: Pair = (0, 1)
    armies: Pair = (0, 0)
    pairs: tuple[Pair, ...] = ()
    chips: tuple[Numbers, Numbers] = ((), ())
    stake: Pair | None = None
    call: Pair | None = None
    duels: tuple[Duel, ...] = ()
    replaced: int | None = None
    """The side whose card the Hegemon has replaced in this round."""

    # The secrets.
    held: Pair | None = None
    hands: tuple[Numbers, Numbers] = ((), ())
    chosen: tuple[int | None, int | None] = (None, None)
    replaced_card: int | None = None

    @property
    def start(self) -> int:
        return 0 if self.keikoku else 10

    @property
    def deciding(self) -> bool:
        return not self.keikoku and self.round > ROUNDS

    def dealt(self, side: int) -> Numbers:
        return CARDS if self.held is None else without(CARDS, self.held[side])

    def scores(self) -> Numbers:
        return tuple(map(len, self.castles))

    def winners(self) -> Numbers:
        if self.stage is not Stage.OVER:
            return ()
        scores = self.scores()
        return (scores.index(max(scores)),)


def states_beside(hegemon: int) -> Pair:
    """Red sits next to the Hegemon clockwise, and Blue next to Red."""
    return (hegemon + 1) % 3, (hegemon + 2) % 3

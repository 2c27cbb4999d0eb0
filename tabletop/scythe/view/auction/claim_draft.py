"""A bid in the auction that is being put together."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.scythe.rules.content.map import FactionId
from tabletop.scythe.rules.play.auction import HIGHEST_PRICE, Pair

_SIDEWAYS = {"left": -1, "right": 1}
_STEPS = {"down": -1, "up": 1}


@dataclass
class ClaimDraft:
    faction: FactionId | None = None
    price: int = 0
    """A typed one may be too low, and is then refused by the rules."""
    is_typing: bool = False

    def pick(self, pair: Pair) -> None:
        if pair.faction != self.faction:
            self.faction, self.price, self.is_typing = pair.faction, pair.prices()[0], False

    def step(self, pair: Pair, by: int) -> None:
        self.price, self.is_typing = max(pair.prices()[0], min(self.price + by, HIGHEST_PRICE)), False

    def press(self, key: str, pairs: Sequence[Pair]) -> bool:
        """Says whether the key has a use here."""
        open_pairs = [pair for pair in pairs if pair.prices()]
        place = next((place for place, pair in enumerate(open_pairs) if pair.faction == self.faction), None)
        if key in _SIDEWAYS:
            self.pick(open_pairs[0 if place is None else (place + _SIDEWAYS[key]) % len(open_pairs)])
        elif place is not None and key in _STEPS:
            self.step(open_pairs[place], _STEPS[key])
        elif place is not None and key.isascii() and key.isdecimal():
            longer = 10 * self.price + int(key)
            self.price, self.is_typing = longer if self.is_typing and longer <= HIGHEST_PRICE else int(key), True
        else:
            return False
        return True

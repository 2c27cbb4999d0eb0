"""What a player's unseen combat cards are likely to add up to."""

import functools
from collections import Counter
from collections.abc import Mapping
from itertools import product
from math import comb, prod

Cards = tuple[int, ...]
"""From lowest to highest."""


@functools.lru_cache(512)
def best_cards(pool: Cards, held: int, limit: int) -> Mapping[Cards, float]:
    """The chance of each set of cards to be the best `limit` of a hand that holds so many from the pool."""
    counts, held = Counter(pool), min(held, len(pool))
    found: dict[Cards, float] = {}
    for drawn in product(*(range(min(count, held) + 1) for count in counts.values())):
        if sum(drawn) == held:
            hand = sorted(card for card, count in zip(counts, drawn, strict=True) for _copy in range(count))
            best = tuple(hand[max(0, held - limit) :])
            found[best] = found.get(best, 0) + prod(map(comb, counts.values(), drawn)) / comb(len(pool), held)
    return found

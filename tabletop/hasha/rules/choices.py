"""The legal actions, from what the deciding seat knows. Each list is made once and shared."""

from functools import cache
from itertools import permutations

from tabletop.hasha.rules.actions import Call, Card, Chip, Intervene, Reveal, Stake
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.player_view import BLUE, RED, Pair

CALLS = tuple(Call(red, blue) for red, blue in permutations(CARDS, 2))
DECISIONS = (Reveal(), Intervene(RED), Intervene(BLUE))


@cache
def stakes(pairs: tuple[Pair, ...]) -> tuple[Stake, ...]:
    return tuple(Stake(*chips) for chips in sorted({*pairs, *((large, small) for small, large in pairs)}))


@cache
def chips(unused: tuple[int, ...]) -> tuple[Chip, ...]:
    return tuple(map(Chip, unused))


@cache
def cards(hand: tuple[int, ...]) -> tuple[Card, ...]:
    return tuple(map(Card, hand))

"""The bids of the normal and the hard player."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tabletop.scythe.bots import BOTS, odds
from tabletop.scythe.bots.search import bidding
from tests.scythe.bots.test_thinking import neighbours


def at_the_bids(*strengths):
    attacker, defender = neighbours(*strengths)
    attacker.moves("move mech e6 f5, skip")
    return attacker, defender


def bids(side, times=20):
    view = side.match.view(side.seat)
    return Counter(BOTS["hard"](view, seed).total() for seed in range(times))


def test_both_sides_of_an_even_combat_mix_their_bids():
    assert all(len(bids(side)) > 1 for side in at_the_bids(6, (3, 4), 6, (3, 4)))


def test_it_does_not_waste_its_strength_on_a_rival_who_has_little():
    assert bids(at_the_bids(7, (2, 5), 2, ())[0]).most_common(1)[0][0] == 2


@pytest.mark.parametrize("seed", range(12))
def test_it_never_bids_past_a_certain_win_and_passes_one_up_only_for_more(seed):
    lot = Random(seed)
    hands = [tuple(lot.choices((2, 3, 4, 5), k=lot.randint(0, 2))) for _side in range(2)]
    strong, weak = (lot.randint(6, 12), (*hands[0], 5)), (lot.randint(0, 4), hands[1])
    attacks = seed % 2
    sides = at_the_bids(*strong, *weak) if attacks else at_the_bids(*weak, *strong)
    side, rival = sides if attacks else sides[::-1]
    needed = rival.power + 5 * bool(rival.hand) + (not attacks)
    found = bidding.prospects(side.match.view(side.seat))
    assert all(prospect.is_certain == (bid.total() >= needed) for bid, prospect in found.items())
    lowest = min(bid.total() for bid in found if bid.total() >= needed)
    sure = max(prospect.worth() for bid, prospect in found.items() if bid.total() == lowest)
    for bid, prospect in bidding.sensible(found).items():
        assert bid.total() == lowest or (bid.total() < lowest and prospect.worth() > sure)


def test_the_odds_of_the_best_cards_are_those_of_all_hands():
    pool = (2, 2, 2, 3, 3, 4, 5, 5)
    hands = Counter(hand[-2:] for hand in combinations(pool, 3))
    assert odds.best_cards(pool, 3, 2) == pytest.approx({hand: count / hands.total() for hand, count in hands.items()})

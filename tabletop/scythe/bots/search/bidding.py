"""The bid in a combat, solved as a small game between the hands that each side may hold."""

from collections.abc import Mapping, Sequence
from math import exp
from random import Random
from typing import NamedTuple

import numpy as np

from tabletop.scythe.bots import odds
from tabletop.scythe.bots.network.network import Floats, Value
from tabletop.scythe.bots.odds import Cards
from tabletop.scythe.bots.search import combats, valuing
from tabletop.scythe.bots.search.lines import Line, line_from
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content.terms import COMBAT_DECK, MOST_DIAL, deck_without
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.player_view import PlayerView

MIXING = 0.4
"""A bid that is worth this many coins less than another is made about a third as often."""
PIP = 0.2
"""The cost of spending a combat card, in coins for each point that it lies above a 3."""
ROUNDS = 120
ALL_IN, ERRATIC = 0.3, 0.1
"""How often a rival is taken to bid all that it can, or anything at all, rather than what the solution says."""
_TOTALS = MOST_DIAL + 6 * max(COMBAT_DECK) + 1
Stakes = Mapping[tuple[int, int], tuple[Value, Value]]
"""The values of winning and of losing, by the power and the number of cards spent."""


class Prospect(NamedTuple):
    chance: float
    """Of winning the combat."""
    is_certain: bool
    value: Value

    def worth(self) -> float:
        return valuing.worth_of(self.value)


def choose(view: PlayerView, seed: int, mixing: float = MIXING) -> Bid:
    found = sensible(prospects(view))
    best = max(prospect.worth() for prospect in found.values())
    # The two sides of a combat may be given one seed.
    lot = Random(f"{seed} {view.seat}")
    return lot.choices(list(found), [exp((prospect.worth() - best) / mixing) for prospect in found.values()])[0]


def sensible(found: Mapping[Bid, Prospect]) -> dict[Bid, Prospect]:
    """The cheapest way to each total, up to the lowest that wins for certain. Lower ones must be worth more."""
    cheapest = {bid.total(): bid for bid in sorted(found, key=lambda bid: found[bid].worth())}
    bids = [cheapest[total] for total in sorted(cheapest)]
    sure = next((bid for bid in bids if found[bid].is_certain), None)
    if sure:
        bids = [*(bid for bid in bids if not found[bid].is_certain and found[bid].worth() > found[sure].worth()), sure]
    return {bid: found[bid] for bid in bids}


def prospects(view: PlayerView) -> dict[Bid, Prospect]:
    """What each legal bid is likely to bring."""
    position, seat, line = view.position, view.seat, line_from(view)
    assert position.combat and seat is not None
    attacks, at = seat == position.active, position.combat.at
    rival = position.combat.defender if attacks else position.active

    def side(who: int, pool: Cards, stakes: Stakes) -> _Side:
        hands = odds.best_cards(pool, position.players[who].cards, combat.card_limit(position, who, at))
        return _Side(hands, combat.dial_limit(position, who), stakes, wins_ties=who == position.active)

    stakes = _stakes(line, seat, rival)
    own = side(seat, deck_without(position.discards), stakes)
    theirs = side(rival, deck_without(view.hand, position.discards), _stakes(line, rival, seat))
    expected = (1 - ALL_IN - ERRATIC) * _solved(own, theirs) + ALL_IN * theirs.all_in + ERRATIC * theirs.anything
    chances, found = own.chances(expected), {}
    for cards in combat.card_sets(view.hand, combat.card_limit(position, seat, at)):
        for power in range(combat.dial_limit(position, seat) + 1):
            bid, (won, lost) = Bid(power, cards), stakes[power, len(cards)]
            is_certain = bid.total() + attacks > theirs.highest
            chance = 1 if is_certain else float(chances[bid.total()])
            value = won if is_certain else valuing.blend([(chance, won), (1 - chance, lost)])
            found[bid] = Prospect(chance, is_certain, value._replace(lead=value.lead - _pips(cards)))
    return found


def _stakes(line: Line, seat: int, rival: int) -> Stakes:
    position, hand = line.position, line.play.secrets.hands[seat]
    assert position.combat
    limit = min(len(hand), combat.card_limit(position, seat, position.combat.at))
    spends = [(power, cards) for power in range(combat.dial_limit(position, seat) + 1) for cards in range(limit + 1)]
    usual = Bid(combat.dial_limit(position, rival) // 2)
    own = Line(line.play, seat, ())
    ends = [
        combats.fought(own, {seat: Bid(power, hand[:cards]), rival: usual}, winner)
        for power, cards in spends
        for winner in (seat, rival)
    ]
    values = valuing.values_of(ends, seat)
    return dict(zip(spends, zip(values[::2], values[1::2], strict=True), strict=True))


def _pips(cards: Sequence[int]) -> float:
    return PIP * (sum(cards) - 3 * len(cards))


class _Side:
    """One side as the other sees it: a row for each set of best cards that it may hold, and a column for each bid."""

    def __init__(self, hands: Mapping[Cards, float], dial: int, stakes: Stakes, wins_ties: bool) -> None:
        playable = [combat.card_sets(hand, len(hand)) for hand in hands]
        bids = [Bid(power, cards) for cards in sorted(set().union(*playable)) for power in range(dial + 1)]
        self.wins_ties, self.shares = wins_ties, np.array(list(hands.values()))
        self.totals = np.array([bid.total() for bid in bids])
        self.allowed = np.array([[bid.cards in sets for bid in bids] for sets in playable])
        worths = [[_plain_worth(one) - _pips(bid.cards) for one in stakes[bid.power, len(bid.cards)]] for bid in bids]
        self.won, self.lost = np.array(worths).T
        tops = [dial + sum(hand) for hand in hands]
        self.highest, self.all_in = max(tops), np.bincount(tops, self.shares, _TOTALS).astype(float)
        self.anything = self._by_total(self.allowed * 1.0)

    def chances(self, other: Floats) -> Floats:
        """The chance of winning with each total, against these shares of the other side's totals."""
        return other.cumsum() if self.wins_ties else other.cumsum() - other

    def answer(self, other: Floats) -> Floats:
        worths = np.where(self.allowed, self.lost + self.chances(other)[self.totals] * (self.won - self.lost), -np.inf)
        return self._by_total(np.exp((worths - worths.max(1, keepdims=True)) / MIXING))

    def _by_total(self, weights: Floats) -> Floats:
        by_bid = (weights * (self.shares / weights.sum(1))[:, None]).sum(0)
        return np.bincount(self.totals, by_bid, _TOTALS).astype(float)


def _plain_worth(value: Value) -> float:
    return valuing.worth_of(value._replace(is_final=False))


def _solved(own: _Side, theirs: _Side) -> Floats:
    """The shares of the rival's totals, by fictitious play: each side answers all that the other has bid so far."""
    ours, others = own.anything, theirs.anything
    for round in range(ROUNDS):
        ours = ours + (own.answer(others) - ours) * 2 / (round + 3)
        others = others + (theirs.answer(ours) - others) * 2 / (round + 3)
    return others

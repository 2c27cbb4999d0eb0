"""What each bid is worth against the bids that the rival may make, and a choice among the good ones by lot."""

from collections import Counter
from itertools import accumulate
from math import exp
from random import Random
from typing import NamedTuple

from tabletop.scythe.bots import odds
from tabletop.scythe.bots.evaluation.position_value import Evaluation
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content.terms import COMBAT_DECK, MOST_DIAL
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.player_view import PlayerView

HANDS = 40
"""How many of the rival's possible hands are tried."""
MIXING = 0.9
"""A bid that is worth this much less than another is made about a third as often."""
PIP = 0.25
"""The cost of spending a combat card, for each point that it lies above the deck's average."""
HIGHEST = MOST_DIAL + 6 * max(COMBAT_DECK)


class Guess(NamedTuple):
    """A guess at how boldly the rival bids."""

    more: int
    """What they bid beyond what looks enough."""
    gives_up: float
    """How often they bid only a token, as a defender who is outmatched."""


USUAL = Guess(0, 0.45)
GUESSES = (USUAL, Guess(-3, 0.85), Guess(-1, 0.6), Guess(2, 0.2), Guess(3, 0.1))


def choose(evaluation: Evaluation, seed: int) -> Bid:
    """The guess is drawn by lot too, since the best answer to any one guess could be foreseen."""
    # The two sides of a combat may be given one seed.
    lot = Random(seed + evaluation.seat)
    found = worths(evaluation, lot.choice(GUESSES))
    best = max(found.values())
    cheapest = {bid.total(): bid for bid in sorted(found, key=found.__getitem__)}
    bids = list(cheapest.values())
    return lot.choices(bids, [exp((found[bid] - best) / MIXING) for bid in bids])[0]


def worths(evaluation: Evaluation, guess: Guess = USUAL) -> dict[Bid, float]:
    """The worth of every legal bid."""
    view, seat, position = evaluation.view, evaluation.seat, evaluation.view.position
    assert position.combat
    at, rival, wins = position.combat.at, foe_of(view), chances(view, guess)
    before = evaluation.present()
    spoils, won = evaluation.outcome(position, before, at, rival, won=True)
    losses, lost = evaluation.outcome(position, before, at, rival, won=False)
    found = {}
    for power in range(combat.dial_limit(position, seat) + 1):
        for cards in combat.card_sets(view.hand, combat.card_limit(position, seat, at)):
            bid = Bid(power, cards)
            won.power = lost.power = before.power - power
            won.cards = before.cards - len(cards)
            lost.cards = min(len(COMBAT_DECK), won.cards + (bid.total() > 0))
            victory, defeat = spoils + evaluation.appraiser.worth(won), losses + evaluation.appraiser.worth(lost)
            likely = wins[bid.total()]
            found[bid] = likely * victory + (1 - likely) * defeat - PIP * (sum(cards) - 3 * len(cards))
    return found


def chances(view: PlayerView, guess: Guess = USUAL) -> list[float]:
    """The chance of winning with each total. A rival mostly bids about enough, but may bid anything, or give up."""
    position, seat, rival = view.position, view.seat, foe_of(view)
    assert position.combat and seat is not None
    at, attacking = position.combat.at, seat == position.active
    unseen = list((Counter(COMBAT_DECK) - Counter(view.hand + position.discards)).elements())
    shown = odds.unseen_cards(position.players[seat].cards, combat.card_limit(position, seat, at))
    enough = combat.dial_limit(position, seat) + round(shown) + attacking
    lot, shares = Random(0), [0.0] * (HIGHEST + 1)
    for _hand in range(HANDS):
        hand = sorted(lot.sample(unseen, position.players[rival].cards), reverse=True)
        most = combat.dial_limit(position, rival) + sum(hand[: combat.card_limit(position, rival, at)])
        token = guess.gives_up if attacking and most < enough - 1 else 0.05
        shares[min(most, 1)] += token
        for more, share in ((1, 0.15), (0, 0.35), (-1, 0.15), (-2, 0.1)):
            shares[max(0, min(most, enough + more + guess.more))] += (1 - token) * share
        for total in range(most + 1):
            shares[total] += (1 - token) * 0.25 / (most + 1)
    # The attacker wins a tie.
    return [share / HANDS for share in accumulate(shares if attacking else [0.0, *shares])]


def foe_of(view: PlayerView) -> int:
    position = view.position
    assert position.combat
    return position.combat.defender if view.seat == position.active else position.active

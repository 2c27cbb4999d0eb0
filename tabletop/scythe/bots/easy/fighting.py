"""Whether to fight, and what to bid."""

from collections.abc import Sequence
from random import Random

from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import MOST_DIAL
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.position import Position

USUAL_CARD = 3.5
"""A little above the deck's average, since a player picks their best."""


def feared(position: Position, seat: int, at: Hex) -> float:
    """The highest bid to expect from a player whose hand is unknown."""
    return combat.dial_limit(position, seat) + _feared_cards(position, seat, at)


def _feared_cards(position: Position, seat: int, at: Hex) -> float:
    return USUAL_CARD * min(position.players[seat].cards, combat.card_limit(position, seat, at))


def lead(position: Position, seat: int, hand: Sequence[int], rival: int, at: Hex) -> float:
    """By how much the player could outbid the rival after sending one more fighter there."""
    player, foe = position.players[seat], position.players[rival]
    afloat = "suiton" in player.abilities and at in position.level.map.lakes
    cards = sorted(hand, reverse=True)[: player.fighters().count(at) + 1 + afloat]
    power = player.power + 2 * ("ronin" in player.abilities and at not in player.units)
    braced = "shield" in foe.abilities or ("ronin" in foe.abilities and foe.units.count(at) == 1)
    their_power = max(0, foe.power - 2 * ("sword" in player.abilities)) + 2 * braced
    return min(MOST_DIAL, power) + sum(cards) - min(MOST_DIAL, their_power) - _feared_cards(position, rival, at)


def bid(position: Position, seat: int, bids: Sequence[Bid], chance: Random) -> Bid:
    """About enough to win, but a defender with little hope bids only a token, which earns the loser's card."""
    assert position.combat
    attacking = seat == position.active
    foe = position.combat.defender if attacking else position.active
    enough = feared(position, foe, position.combat.at) + (not attacking)
    most = max(bid.total() for bid in bids)
    hopeless = not attacking and most < enough - chance.randint(1, 5)
    aim = min(most, 1 if hopeless else max(enough + chance.choice((-2, -1, 0, 0, 1)), not attacking))
    return min((bid for bid in bids if bid.total() >= aim), key=lambda bid: bid.power + 0.8 * sum(bid.cards))

"""Who would win a combat, judged from what lies open and one's own hand."""

from collections.abc import Sequence
from math import tanh

from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import COMBAT_STARS, MOST_DIAL
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.position import Player, Position


def wants_combat(player: Player) -> bool:
    return "dominate" in player.abilities or player.stars.count("combat") < COMBAT_STARS


def unseen_cards(held: int, limit: int) -> float:
    """The likely sum of the best cards in a hand. A larger hand has better ones to pick."""
    played = min(held, limit)
    return played * (3.1 + 0.3 * min(held - played, 4))


def chance(lead: float) -> float:
    """The chance of winning, for an attacker who can bid `lead` more than the defender seems able to."""
    return 0.5 + 0.49 * tanh((lead + 0.7) / 2.5)


def strengths(
    position: Position, seat: int, hand: Sequence[int], rival: int, at: Hex, joining: int = 0
) -> tuple[float, float]:
    """The highest bids of an attacker and a defender, once their abilities have worked."""
    own, foe = position.players[seat], position.players[rival]
    power, cards = [own.power, foe.power], [own.cards, foe.cards]
    for side, player in enumerate((own, foe)):
        if "scout" in player.abilities and cards[1 - side]:
            cards[side], cards[1 - side] = cards[side] + 1, cards[1 - side] - 1
        if "disarm" in player.abilities and at in position.level.map.tunnels:
            power[1 - side] -= 2
        if "artillery" in player.abilities and min(power) > 0:
            power[side], power[1 - side] = power[side] - 1, power[1 - side] - 2
    dials = [max(0, min(MOST_DIAL, level)) for level in power]
    limit = min(cards[0], combat.card_limit(position, seat, at) + joining)
    best = sorted([*hand, *[3] * (cards[0] - len(hand))], reverse=True)[:limit]
    return dials[0] + sum(best), dials[1] + unseen_cards(cards[1], combat.card_limit(position, rival, at))

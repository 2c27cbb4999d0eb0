"""How the combats that a line has begun may end, if the attacker bids what is nearly always enough."""

from tabletop.scythe.bots import odds
from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content.terms import deck_without
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.play.play_context import Play

ENOUGH = 0.8
"""The share of the defender's possible hands that the attacker's bid is to beat."""
HOLDING_BACK = 0.25
"""How often a defender who could win bids too little, against a bid that is nearly as high as its own could be."""
SURE = 0.99


def outcomes(line: Line) -> list[tuple[float, Line]]:
    """Each way for the line to come out of its combats, with its chance."""
    position = line.position
    if not position.tasks or not (position.combat or position.attacks):
        return [(1, line)]
    if line.stop != "bid":
        return outcomes(line.then(line.options()[-1 if line.asked() == "move" else 0]))
    assert position.combat
    attacker, defender, at = position.active, position.combat.defender, position.combat.at
    bid, chance = _attack(line.play)
    beaten = _bid_for(line.play, defender, 1 if chance > 0.6 else bid.total())
    found = [(chance, fought(line, {attacker: bid, defender: beaten}, attacker))]
    if chance < 1:
        # A defender spends no more than it seems to need, so a hopeless attack drains little.
        cards = min(position.players[attacker].cards, combat.card_limit(position, attacker, at))
        enough = _bid_for(line.play, defender, combat.dial_limit(position, attacker) + 4 * cards + 1)
        found.append((1 - chance, fought(line, {attacker: bid, defender: enough}, defender)))
    return [(share * part, end) for share, after in found for part, end in outcomes(after)]


def chance_of(line: Line) -> float:
    """The attacker's chance in the combat at whose bids the line has stopped."""
    return _attack(line.play)[1]


def likeliest(line: Line) -> Line:
    return max(outcomes(line), key=lambda outcome: outcome[0])[1]


def fought(line: Line, bids: dict[int, Bid], winner: int) -> Line:
    """The line after the combat. The bids are paid, whether or not they would have given this winner."""
    after = line.copy()
    play, position = after.play, after.position
    position.tasks = position.tasks[1:]
    combat.settle(play, bids, winner)
    after.play_on()
    return after


def _attack(play: Play) -> tuple[Bid, float]:
    """The attacker's bid, and its chance."""
    position = play.position
    assert position.combat
    attacker, defender, at = position.active, position.combat.defender, position.combat.at
    hand, limit = play.secrets.hands[attacker], combat.card_limit(position, attacker, at)
    dial, theirs = combat.dial_limit(position, attacker), combat.dial_limit(position, defender)
    pool = deck_without(hand, position.discards)
    hands = odds.best_cards(pool, position.players[defender].cards, combat.card_limit(position, defender, at))
    total, sure = 0, 0.0
    for total in range(dial + sum(hand[-limit:]) + 1):
        if (sure := sum(share for cards, share in hands.items() if theirs + sum(cards) <= total)) >= ENOUGH:
            break
    usual = theirs + sum(share * sum(cards) for cards, share in hands.items())
    chance = sure + (1 - sure) * HOLDING_BACK * min(1, total / (1 + usual))
    return _bid_for(play, attacker, total), 1 if chance > SURE else chance


def _bid_for(play: Play, seat: int, total: int) -> Bid:
    """Cards first, and the dial for the rest."""
    position, hand = play.position, play.secrets.hands[seat]
    assert position.combat
    limit = min(len(hand), combat.card_limit(position, seat, position.combat.at))
    cards = next(
        hand[len(hand) - n :] for n in range(limit + 1) if n == limit or sum(hand[len(hand) - n :]) >= total - 1
    )
    return Bid(max(0, min(combat.dial_limit(position, seat), total - sum(cards))), cards)

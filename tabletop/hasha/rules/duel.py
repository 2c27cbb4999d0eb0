"""What comes of two cards. The rules and the bots both ask here."""

from tabletop.hasha.rules.cards import beats
from tabletop.hasha.rules.player_view import BLUE, RED, Duel, Pair

BONUS = 1


def judge(stake: Pair, call: Pair | None, cards: Pair, replaced: int | None = None) -> Duel:
    """Without a call, this is a duel of Keikoku."""
    if cards[RED] == cards[BLUE]:
        return Duel(stake, call, cards, replaced, winner=None, march=0, as_called=False)
    winner = RED if beats(*cards) else BLUE
    as_called = call is not None and cards[winner] == call[winner]
    march = sum(stake) if call is None else stake[winner] + BONUS * as_called
    return Duel(stake, call, cards, replaced, winner, march, as_called)


def marched(armies: Pair, duel: Duel) -> Pair:
    red, blue = armies
    return (red + duel.march, blue) if duel.winner == RED else (red, blue + duel.march)

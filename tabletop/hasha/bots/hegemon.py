"""The designer's hints for the Hegemon, looking one duel ahead.

It expects a state to obey the call more often than not, and wants the shortest march. So it steers towards draws, calls
a card that it holds when the bonus would hurt, and intervenes to make a dangerous side lose.
"""

from collections.abc import Sequence

from tabletop.hasha.rules import choices
from tabletop.hasha.rules.actions import Call, Intervene, Reveal, Stake
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.duel import judge
from tabletop.hasha.rules.player_view import BLUE, CAPITAL, RED, SIDES, TURNS, Pair, PlayerView

Odds = dict[int, int]
"""A weight for each card. Whole numbers, so that every system makes the same choice."""

_OBEDIENCE = 2
"""How many times likelier the called card is than all the others together."""
_FALL = 20
"""A capital's fall is as bad as this many steps of a march."""
_WORTH_INTERVENING = 5
"""The steps that the one intervention must save, unless this is its last chance."""
_CALLS_TO_BLUFF_AMONG = 3


def stakes(view: PlayerView) -> Sequence[Stake]:
    """The small chip goes on the side that it wants to win: the one behind."""
    lead = view.armies[RED] - view.armies[BLUE]
    return [stake for stake in choices.stakes(view.pairs) if lead * (stake.red - stake.blue) >= 0]


def calls(view: PlayerView) -> Sequence[Call]:
    """Several good ones, since a call that always meant the same would give its cards away."""

    def danger(call: Call) -> float:
        called = (call.red, call.blue)
        return _danger(view, called, _odds(view, RED, called), _odds(view, BLUE, called))

    return sorted(choices.CALLS, key=danger)[:_CALLS_TO_BLUFF_AMONG]


def decision(view: PlayerView) -> Reveal | Intervene:
    assert view.call and view.held
    red, blue = _odds(view, RED, view.call), _odds(view, BLUE, view.call)
    if_replaced = (
        _danger(view, view.call, {view.held[RED]: 1}, blue),
        _danger(view, view.call, red, {view.held[BLUE]: 1}),
    )
    side = min(SIDES, key=lambda side: if_replaced[side])
    saved = _danger(view, view.call, red, blue) - if_replaced[side]
    worth = 0 if len(view.duels) == TURNS - 1 else _WORTH_INTERVENING
    return Intervene(side) if saved > worth else Reveal()


def _odds(view: PlayerView, side: int, call: Pair) -> Odds:
    """What a state may set. A replaced card was never shown, so it still counts as possible."""
    assert view.held
    gone = {view.held[side], *(duel.cards[side] for duel in view.duels)}
    possible = [card for card in CARDS if card not in gone]
    return {card: max(1, _OBEDIENCE * (len(possible) - 1)) if card == call[side] else 1 for card in possible}


def _danger(view: PlayerView, call: Pair, red: Odds, blue: Odds) -> float:
    """The march to expect, in steps."""
    assert view.stake
    total = 0
    for red_card, red_weight in red.items():
        for blue_card, blue_weight in blue.items():
            duel = judge(view.stake, call, (red_card, blue_card))
            falls = duel.winner is not None and view.armies[duel.winner] + duel.march >= CAPITAL
            total += red_weight * blue_weight * (_FALL if falls else duel.march)
    return total / (sum(red.values()) * sum(blue.values()))

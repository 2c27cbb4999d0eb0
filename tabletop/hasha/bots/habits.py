"""Whether a state plays by habit, judged from the game so far.

The habit in Hasha is to obey the call. In Keikoku it is to set high cards for high stakes, and low for low.
"""

from collections.abc import Sequence

from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.events import Fought, RoundBegan, RoundEnded
from tabletop.hasha.rules.player_view import Duel, Pair, PlayerView
from tabletop.hasha.rules.position import Numbers

_AT_FIRST = 0.06
"""The odds that a stranger plays by habit."""
_LEAST, _MOST = 0.01, 10.0
"""The odds stay between these, since a player may change its ways, or may have been laying a trap."""
_LAPSE = 0.1
_MIDDLING_STAKE = 8


def usual_cards(hand: Numbers, side: int, stake: Pair, call: Pair | None) -> Numbers:
    if call:
        return (call[side],) if call[side] in hand else hand
    half = len(hand) // 2
    return hand[half:] if sum(stake) >= _MIDDLING_STAKE else hand[:half]


def odds_before_round(view: PlayerView, seat: int) -> float:
    """The odds of a habit, from the rounds that have ended, whose secrets everyone has been shown."""
    odds, states = _AT_FIRST, None
    duels: list[Duel] = []
    for event in view.history:
        if isinstance(event, RoundBegan):
            states, duels = event.states, []
        elif isinstance(event, Fought):
            duels.append(event.duel)
        elif isinstance(event, RoundEnded) and states and seat in states:
            side = states.index(seat)
            missing = event.replaced_card if event.replaced == side else event.held and event.held[side]
            odds = odds_after(odds, duels, side, missing)
    return odds


def odds_after(odds: float, duels: Sequence[Duel], side: int, missing: int | None) -> float:
    """The odds of a habit after these duels. `missing` is the card that the side lost unseen, taken or replaced."""
    taken = next((duel.cards[side] for duel in duels if duel.replaced == side), missing)
    hand = tuple(card for card in CARDS if card != taken)
    for duel in duels:
        played = missing if duel.replaced == side else duel.cards[side]
        usual = usual_cards(hand, side, duel.stake, duel.call)
        odds *= _LAPSE + (1 - _LAPSE) * (played in usual) * len(hand) / len(usual)
        odds = min(max(odds, _LEAST), _MOST)
        hand = tuple(card for card in hand if card != played)
    return odds

"""What a round is worth: each seat's chance of the game, by who takes this round's castle."""

from functools import cache

import numpy as np

from tabletop.hasha.bots.mixing import Floats
from tabletop.hasha.rules.player_view import PlayerView
from tabletop.hasha.rules.position import ROUNDS, Numbers, states_beside
from tabletop.hasha.rules.rounds import CASTLES_TO_WIN

_HEGEMON_HOLDS = 0.6
"""The share of later rounds that a Hegemon is taken to win. Hard wins 55% against normal, and 76% against hard."""


def seats_by_role(view: PlayerView) -> Numbers:
    """Red, Blue, and then the Hegemon if there is one."""
    return view.states if view.hegemon is None else (*view.states, view.hegemon)


def at_stake(view: PlayerView) -> Floats:
    """Each seat's chance of the game, by seat and then by the role that wins this round."""
    # The chances are worked out with the seats counted from the first Hegemon's.
    first = 0 if view.hegemon is None else (view.hegemon - view.round + 1) % len(view.castles)
    castles = (*view.castles[first:], *view.castles[:first])
    scores = tuple(map(len, castles))
    odd = next((seat for seat, won in enumerate(castles) if "odd" in won), None)
    chances = [_after(scores, odd, (winner - first) % len(castles)) for winner in seats_by_role(view)]
    return np.roll(np.array(chances), first, axis=1).T


@cache
def _after(scores: Numbers, odd: int | None, winner: int) -> Floats:
    """Each seat's chance of the game once `winner` takes this castle. `odd` is the seat with the odd one, if any."""
    won = tuple(score + (seat == winner) for seat, score in enumerate(scores))
    if len(won) == 2 or odd is not None or max(won) >= CASTLES_TO_WIN:
        return _before(won, odd)
    left = ROUNDS - sum(scores)
    if left == 1:
        return _before(won, winner)
    return (_before(won, winner) + (left - 1) * _before(won, None)) / left


def _before(scores: Numbers, odd: int | None) -> Floats:
    if max(scores) >= CASTLES_TO_WIN:
        return np.array([float(score >= CASTLES_TO_WIN) for score in scores])
    if len(scores) == 2:
        return (_after(scores, odd, 0) + _after(scores, odd, 1)) / 2
    hegemon = odd if sum(scores) == ROUNDS else sum(scores)
    assert hegemon is not None
    red, blue = (_after(scores, odd, seat) for seat in states_beside(hegemon))
    return _HEGEMON_HOLDS * _after(scores, odd, hegemon) + (1 - _HEGEMON_HOLDS) * (red + blue) / 2

"""Each seat's chance of winning, from what lies open."""

from math import exp
from statistics import fmean

from tabletop.scythe.bots import auction
from tabletop.scythe.bots.search import valuing
from tabletop.scythe.rules.imagine import imagine
from tabletop.scythe.rules.play import movement
from tabletop.scythe.rules.play.auction import is_open
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import scoring

GUESSES = 3
"""At everyone's cards."""
LEAST = 0.01
"""Until the game is over. The network learnt from rivals who never throw a game away."""
COINS_TO_AN_E = 8
"""At the start, so many coins multiply the odds of winning by about e."""


def of_winning(position: Position) -> list[float]:
    seats = range(len(position.players))
    if not position.tasks:
        winners = scoring.result(position).winners
        return [(seat in winners) / len(winners) for seat in seats]
    plays = [_guessed(PlayerView(None, position, tuple), seed) for seed in range(GUESSES)]
    chances = [fmean(value.win for value in valuing.values_now(plays, seat)) for seat in seats]
    if is_open(position):
        chances = [chance * exp(-position.players[seat].price / COINS_TO_AN_E) for seat, chance in enumerate(chances)]
    return [LEAST + (1 - LEAST * len(seats)) * chance / sum(chances) for chance in chances]


def after_paying(chance: float, coins: float) -> float:
    """A seat's chance at the start if its pair had cost so many coins more."""
    odds = chance * exp(-coins / COINS_TO_AN_E)
    return odds / (odds + 1 - chance)


def _guessed(view: PlayerView, seed: int) -> Play:
    if is_open(view.position):
        return auction.opening(view, seed).play
    play = imagine(view, seed).play
    # A combat changes nobody's chances until it has been fought.
    movement.turn_back(play)
    return play

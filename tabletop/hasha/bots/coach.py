"""The coach of Hasha and Keikoku, under the names that `core.coach.Coach` asks for. It is hard's search, run longer."""

from collections.abc import Sequence

import numpy as np

from tabletop.core.coach import Hint, Verdict
from tabletop.core.i18n import _
from tabletop.hasha.bots import castles
from tabletop.hasha.bots.coaching import forecast, phrases, reasons
from tabletop.hasha.bots.search_effort import HARD, SLACK, THOROUGH, Effort, pick
from tabletop.hasha.bots.searching_player import weigh
from tabletop.hasha.rules.actions import Action, parse
from tabletop.hasha.rules.player_view import PlayerView
from tabletop.hasha.rules.rounds import CASTLES_TO_WIN

SEARCHES = HARD, THOROUGH
"""A game of bluff has more than one good way to mix, so a choice is blamed only as far as both searches blame it."""


def hint(view: PlayerView, seed: int) -> Hint:
    advised = _advised(view, seed)
    return Hint((str(advised),), reasons.in_favour(view, THOROUGH, advised))


def prospects(view: PlayerView) -> Sequence[float]:
    return forecast.chances(view)


def judge(view: PlayerView, played: Sequence[str], seed: int) -> Verdict | None:
    """Only the first of `played` is judged: each later one has a view, and a verdict, of its own."""
    if not played or (view.hand and len(view.hand) == 1) or len(weigh(view, HARD)) == 1:
        return None
    better = taken = parse(played[0])
    cost = 0.0
    if max(map(len, view.castles)) >= CASTLES_TO_WIN:
        reason = _("Two castles have already decided the game, so no choice in this round can cost it.")
    elif level := next((level for level in SEARCHES if _given_away(view, level, taken) <= SLACK), None):
        reason = reasons.in_favour(view, level, taken)
    else:
        better = _advised(view, seed)
        reason = reasons.difference(view, THOROUGH, better, taken)
        of_the_round = min(_given_away(view, level, taken) for level in SEARCHES)
        cost = of_the_round * float(np.ptp(castles.at_stake(view)[view.seat]))
    return Verdict(cost, phrases.move(taken), phrases.move(better), reason, (str(taken),), (str(better),))


def _given_away(view: PlayerView, level: Effort, action: Action) -> float:
    """As a share of the round."""
    worth = {choice.action: choice.worth for choice in weigh(view, level)}
    return max(worth.values()) - worth[action]


def _advised(view: PlayerView, seed: int) -> Action:
    """One of the best choices. It varies with the seed, since a player who always followed one rule could be read."""
    assert view.seat is not None
    choices = weigh(view, THOROUGH)
    most = max(choice.worth for choice in choices)
    best = [choice for choice in choices if choice.worth >= most - SLACK / 2]
    commonest = max(choice.share for choice in best)
    return pick([choice for choice in best if choice.share >= commonest / 2], seed, view.seat).action

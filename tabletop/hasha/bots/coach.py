"""The coach of Hasha and Keikoku, under the names that `core.coach.Coach` asks for. It thinks as hard does."""

from collections.abc import Sequence

import numpy as np

from tabletop.core.coach import Hint, Verdict
from tabletop.core.i18n import _
from tabletop.hasha.bots import castles
from tabletop.hasha.bots.coaching import forecast, phrases, reasons
from tabletop.hasha.bots.search_effort import HARD, SLACK, WeighedAction, pick
from tabletop.hasha.bots.searching_player import weigh
from tabletop.hasha.rules.actions import parse
from tabletop.hasha.rules.player_view import PlayerView
from tabletop.hasha.rules.rounds import CASTLES_TO_WIN


def hint(view: PlayerView, seed: int) -> Hint:
    choices = weigh(view, HARD)
    advised = _advised(view, choices, seed)
    return Hint((str(advised.action),), reasons.in_favour(view, advised, choices))


def prospects(view: PlayerView) -> Sequence[float]:
    return forecast.chances(view)


def judge(view: PlayerView, played: Sequence[str], seed: int) -> Verdict | None:
    """Only the first of `played` is judged: each later one has a view, and a verdict, of its own."""
    if not played or (view.hand and len(view.hand) == 1):
        return None
    choices = weigh(view, HARD)
    if len(choices) == 1:
        return None
    better = taken = {choice.action: choice for choice in choices}[parse(played[0])]
    if max(map(len, view.castles)) >= CASTLES_TO_WIN:
        reason = _("Two castles have already decided the game, so no choice in this round can cost it.")
    elif taken in _sound(choices):
        reason = reasons.in_favour(view, taken, choices)
    else:
        better = _advised(view, [choice for choice in choices if choice.worth >= _best(choices) - SLACK / 4], seed)
        reason = reasons.difference(view, better.action, taken.action, choices)
    cost = (better.worth - taken.worth) * float(np.ptp(castles.at_stake(view)[view.seat]))
    words = phrases.move(taken.action), phrases.move(better.action)
    return Verdict(cost, *words, reason, (str(taken.action),), (str(better.action),))


def _best(choices: Sequence[WeighedAction]) -> float:
    return max(choice.worth for choice in choices)


def _sound(choices: Sequence[WeighedAction]) -> list[WeighedAction]:
    """The choices that the search cannot tell from the best. A good bluff is among them, however it turns out."""
    best = _best(choices)
    return [choice for choice in choices if choice.worth >= best - SLACK]


def _advised(view: PlayerView, choices: Sequence[WeighedAction], seed: int) -> WeighedAction:
    """The choice to advise. It varies with the seed, since a player who always followed one rule could be read."""
    assert view.seat is not None
    sound = _sound(choices)
    commonest = max(choice.share for choice in sound)
    return pick([choice for choice in sound if choice.share >= commonest / 2], seed, view.seat)

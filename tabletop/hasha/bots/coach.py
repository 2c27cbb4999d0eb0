"""The coach of Hasha and Keikoku, under the names that `core.coach.Coach` asks for. It thinks as hard does."""

from collections.abc import Sequence

import numpy as np

from tabletop.core.coach import Hint, Verdict
from tabletop.hasha.bots import castles, hasha_search, keikoku_search, reasons
from tabletop.hasha.bots.search_effort import HARD, SLACK, WeighedAction, pick
from tabletop.hasha.bots.searching_player import weigh
from tabletop.hasha.rules.actions import parse
from tabletop.hasha.rules.player_view import PlayerView


def hint(view: PlayerView, seed: int) -> Hint:
    choices = weigh(view, HARD)
    advised = _advised(view, choices, seed)
    return Hint((str(advised.action),), reasons.why(view, advised, choices))


def prospects(view: PlayerView) -> Sequence[float]:
    if view.winners:
        return [float(seat in view.winners) for seat in range(len(view.castles))]
    round_chances = keikoku_search.round_chances(view) if view.keikoku else hasha_search.round_chances(view)
    return [float(chance) for chance in castles.at_stake(view) @ round_chances]


def judge(view: PlayerView, played: Sequence[str], seed: int) -> Verdict | None:
    """Only the first of `played` is judged: each later one has a view, and a verdict, of its own."""
    choices = weigh(view, HARD)
    if len(choices) == 1 or not played:
        return None
    taken = {choice.action: choice for choice in choices}[parse(played[0])]
    sound = taken in _sound(choices)
    better = taken if sound else _advised(view, choices, seed)
    cost = (better.worth - taken.worth) * float(np.ptp(castles.at_stake(view)[view.seat]))
    return Verdict(
        cost, reasons.phrase(taken.action), reasons.phrase(better.action), reasons.why(view, better, choices)
    )


def _sound(choices: Sequence[WeighedAction]) -> list[WeighedAction]:
    """The choices that the search cannot tell from the best. A good bluff is among them, however it turns out."""
    best = max(choice.worth for choice in choices)
    return [choice for choice in choices if choice.worth >= best - SLACK]


def _advised(view: PlayerView, choices: Sequence[WeighedAction], seed: int) -> WeighedAction:
    """The choice to advise. It varies with the seed, since a player who always followed one rule could be read."""
    assert view.seat is not None
    sound = _sound(choices)
    commonest = max(choice.share for choice in sound)
    return pick([choice for choice in sound if choice.share >= commonest / 2], seed, view.seat)

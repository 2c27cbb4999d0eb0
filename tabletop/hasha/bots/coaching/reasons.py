"""Why the coach prefers a choice, in one sentence.

The search decides which of two choices is better. The sentence then names a difference between them that the player
can count on the table. Each kind of choice lists its differences, the weightiest first.
"""

from collections.abc import Iterator

from tabletop.core.i18n import _, run_on
from tabletop.hasha.bots.coaching import (
    call_reasons,
    card_reasons,
    chip_reasons,
    decision_reasons,
    effects,
    stake_reasons,
)
from tabletop.hasha.bots.search_effort import SLACK, Effort
from tabletop.hasha.bots.searching_player import weigh
from tabletop.hasha.rules.actions import Action, Call, Card, Chip, Intervene, Reveal, Stake
from tabletop.hasha.rules.player_view import PlayerView


def in_favour(view: PlayerView, level: Effort, action: Action) -> str:
    """For a choice that this search finds sound: what sets it apart from the worst one."""
    worth = {choice.action: choice.worth for choice in weigh(view, level)}
    if len(worth) == 1:
        return _("It is the only choice that you have left.")
    if isinstance(action, Reveal) and (safe := decision_reasons.nothing_to_fear(view)):
        return safe
    worst = min(worth, key=lambda other: worth[other])
    if worth[action] - worth[worst] > SLACK / 2:
        return difference(view, level, action, worst)
    return run_on([effects.of(view, action), _("The coach rates your other choices about the same.")])


def difference(view: PlayerView, level: Effort, better: Action, other: Action) -> str:
    found = next(_differences(view, level, better, other), None)
    return found or effects.of(view, better)


def _differences(view: PlayerView, level: Effort, better: Action, other: Action) -> Iterator[str]:
    match better, other:
        case Stake(red, blue), Stake(other_red, other_blue):
            return stake_reasons.differences(view, (red, blue), (other_red, other_blue))
        case Call(red, blue), Call(other_red, other_blue):
            return call_reasons.differences(view, level, (red, blue), (other_red, other_blue))
        case Chip(number), Chip(other_number):
            return chip_reasons.differences(view, number, other_number)
        case Card(number), Card(other_number):
            return card_reasons.differences(view, level, number, other_number)
        case _:
            sides = (action.side if isinstance(action, Intervene) else None for action in (better, other))
            return decision_reasons.differences(view, level, *sides)

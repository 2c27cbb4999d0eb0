"""Why the coach prefers a choice, in one sentence.

The search decides which of two choices is better. The sentence then names a difference between them that the player
can count on the table. Each kind of choice lists its differences, the weightiest first.
"""

from collections.abc import Iterator, Sequence

from tabletop.core.i18n import _
from tabletop.hasha.bots.coaching import (
    call_reasons,
    card_reasons,
    chip_reasons,
    decision_reasons,
    effects,
    stake_reasons,
)
from tabletop.hasha.bots.search_effort import SLACK, WeighedAction
from tabletop.hasha.rules.actions import Action, Call, Card, Chip, Intervene, Reveal, Stake
from tabletop.hasha.rules.player_view import PlayerView


def in_favour(view: PlayerView, choice: WeighedAction, choices: Sequence[WeighedAction]) -> str:
    """For a sound choice: what sets it apart from the worst one."""
    if len(choices) == 1:
        return _("It is the only choice that you have left.")
    worst = min(choices, key=lambda other: other.worth)
    if isinstance(choice.action, Reveal) and (safe := decision_reasons.nothing_to_fear(view)):
        return safe
    if choice.worth - worst.worth > SLACK / 2:
        return difference(view, choice.action, worst.action, choices)
    line = _("{effect}, and the coach rates your other choices about the same.")
    return line.format(effect=effects.of(view, choice.action))


def difference(view: PlayerView, better: Action, other: Action, choices: Sequence[WeighedAction]) -> str:
    return next(_differences(view, better, other, choices), None) or _("{effect}.").format(
        effect=effects.of(view, better)
    )


def _differences(view: PlayerView, better: Action, other: Action, choices: Sequence[WeighedAction]) -> Iterator[str]:
    match better, other:
        case Stake(red, blue), Stake(other_red, other_blue):
            return stake_reasons.differences(view, (red, blue), (other_red, other_blue))
        case Call(red, blue), Call(other_red, other_blue):
            return call_reasons.differences(view, (red, blue), (other_red, other_blue), choices)
        case Chip(number), Chip(other_number):
            return chip_reasons.differences(view, number, other_number)
        case Card(number), Card(other_number):
            return card_reasons.differences(view, number, other_number)
        case _:
            sides = (action.side if isinstance(action, Intervene) else None for action in (better, other))
            return decision_reasons.differences(view, *sides)

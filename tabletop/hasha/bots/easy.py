"""The easy player, in whichever role its seat has."""

from collections.abc import Sequence

from tabletop.core.chance import roll
from tabletop.hasha.bots import habits, hegemon
from tabletop.hasha.rules import choices
from tabletop.hasha.rules.actions import Action, Card
from tabletop.hasha.rules.player_view import PlayerView, Stage


def decide(view: PlayerView, seed: int) -> Action:
    assert view.seat is not None
    good = _good_actions(view, view.seat)
    # Two states asked at one moment get the same seed, and must not choose in step.
    return good[roll(seed, "easy", view.seat, len(good))]


def _good_actions(view: PlayerView, seat: int) -> Sequence[Action]:
    match view.stage:
        case Stage.STAKE:
            return hegemon.stakes(view)
        case Stage.CALL:
            return hegemon.calls(view)
        case Stage.DECIDE:
            return [hegemon.decision(view)]
        case Stage.CHIP:
            return choices.chips(view.chips[view.states.index(seat)])
        case _:
            return _cards(view, view.states.index(seat))


def _cards(view: PlayerView, side: int) -> Sequence[Card]:
    assert view.hand and view.stake
    return choices.cards(habits.usual_cards(view.hand, side, view.stake, view.call))

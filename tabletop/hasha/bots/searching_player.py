"""The normal and hard players, in both games and every role."""

from tabletop.hasha.bots import hasha_search, keikoku_search
from tabletop.hasha.bots.search_effort import Effort, WeighedAction, pick
from tabletop.hasha.rules.actions import Action
from tabletop.hasha.rules.player_view import PlayerView


def weigh(view: PlayerView, level: Effort) -> list[WeighedAction]:
    """Every legal action of the view's seat, which is to act."""
    return keikoku_search.weigh(view, level) if view.keikoku else hasha_search.weigh(view, level)


def likely_cards(view: PlayerView, level: Effort, side: int) -> dict[int, float]:
    """The chance that another side sets each card that it has not shown."""
    if view.keikoku:
        return keikoku_search.likely_cards(view, level, side)
    return hasha_search.likely_cards(view, level, side)


def decide(level: Effort, view: PlayerView, seed: int) -> Action:
    assert view.seat is not None
    return pick(weigh(view, level), seed, view.seat).action

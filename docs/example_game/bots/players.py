"""The three computer players. The same view and seed always give the same choice."""

import random

from example_game.bots import odds
from example_game.rules.actions import Action, Shut
from example_game.rules.position import PlayerView


def at_random(view: PlayerView, seed: int) -> Action:
    return random.Random(seed).choice(view.position.actions())


def highest_first(view: PlayerView, seed: int) -> Action:
    """Few rolls can shut a high tile, so it takes the chance when it comes."""
    return max(view.position.actions(), key=lambda action: max(action.tiles) if isinstance(action, Shut) else 0)


def by_the_odds(view: PlayerView, seed: int) -> Action:
    return odds.best_action(view.position)

"""Computer players for Scythe. They are handed a view, so they know only what their seat knows."""

from functools import partial

from tabletop.core.game import Bot
from tabletop.scythe.bots.easy import easy_player
from tabletop.scythe.bots.evaluation import weights
from tabletop.scythe.bots.search import searching_player

BOTS: dict[str, Bot] = {
    "easy": easy_player.decide,
    "normal": partial(searching_player.decide, budget=searching_player.NORMAL, weights=weights.PLAIN),
    "hard": partial(searching_player.decide, budget=searching_player.HARD, weights=weights.TUNED),
}

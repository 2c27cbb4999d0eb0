"""Computer players for Scythe. They are handed a view, so they know only what their seat knows."""

from functools import partial

from tabletop.core.game import Bot
from tabletop.scythe.bots import easy, thinking, weights

BOTS: dict[str, Bot] = {
    "easy": easy.decide,
    "normal": partial(thinking.decide, budget=thinking.NORMAL, weights=weights.PLAIN),
    "hard": partial(thinking.decide, budget=thinking.HARD, weights=weights.TUNED),
}

"""Computer players for Hasha and Keikoku. They are handed a view, so they know only what their seat knows."""

from functools import partial

from tabletop.hasha.bots import easy, thinking
from tabletop.hasha.bots.weighing import HARD, NORMAL

BOTS = {"easy": easy.decide, "normal": partial(thinking.decide, NORMAL), "hard": partial(thinking.decide, HARD)}

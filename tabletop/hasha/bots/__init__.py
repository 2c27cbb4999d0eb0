"""Computer players for Hasha and Keikoku. They are handed a view, so they know only what their seat knows."""

from functools import partial

from tabletop.core.game import Bot
from tabletop.hasha.bots import easy, searching_player
from tabletop.hasha.bots.search_effort import HARD, NORMAL

BOTS: dict[str, Bot] = {
    "easy": easy.decide,
    "normal": partial(searching_player.decide, NORMAL),
    "hard": partial(searching_player.decide, HARD),
}

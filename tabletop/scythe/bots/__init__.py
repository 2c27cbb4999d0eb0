"""Computer players for Scythe. They are handed a view, so they know only what their seat knows."""

from functools import partial

from tabletop.core.game import Bot
from tabletop.scythe.bots import auction
from tabletop.scythe.bots.easy import easy_player
from tabletop.scythe.bots.evaluation import weights
from tabletop.scythe.bots.search import searching_player

BOTS: dict[str, Bot] = {
    "easy": auction.also_bidding(easy_player.decide, auction.fancied),
    "normal": auction.also_bidding(
        partial(searching_player.decide, budget=searching_player.NORMAL, weights=weights.PLAIN),
        partial(auction.appraised, weights=weights.TUNED),
    ),
    "hard": auction.also_bidding(
        partial(searching_player.decide, budget=searching_player.HARD, weights=weights.TUNED),
        partial(auction.appraised, weights=weights.TUNED),
    ),
}

"""Computer players for Scythe. They are handed a view, so they know only what their seat knows."""

from tabletop.core.game import Bot
from tabletop.scythe.bots import auction
from tabletop.scythe.bots.easy import easy_player
from tabletop.scythe.bots.search import searching_player

BOTS: dict[str, Bot] = {
    "easy": auction.also_bidding(easy_player.decide, auction.fancied),
    "normal": auction.also_bidding(searching_player.normal, auction.appraised),
    "hard": auction.also_bidding(searching_player.hard, auction.appraised),
}

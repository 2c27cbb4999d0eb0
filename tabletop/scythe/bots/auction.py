"""Bidding for the pairs. What a pair is worth is asked of an evaluation; this file only turns that into a bid."""

from collections.abc import Callable, Mapping
from functools import partial
from math import floor
from random import Random
from statistics import fmean

from tabletop.core.game import Action, Bot
from tabletop.scythe.bots.search import valuing
from tabletop.scythe.rules.actions import Claim
from tabletop.scythe.rules.content.map import FactionId
from tabletop.scythe.rules.imagine import imagine
from tabletop.scythe.rules.play import auction, dealing, turn
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.state import State

Worths = Mapping[FactionId, float]
"""Each pair's worth in coins at the end, by its faction. Only the differences matter."""
_HEARSAY = {
    "rusviet": 6, "crimea": 5, "polania": 2, "albion": -4, "togawa": -4,
    "industrial": 2, "innovative": 3, "militant": 3, "agricultural": -2,
}  # fmt: skip
"""The easy player's rule of thumb, in coins. It is not measured."""
_DEALS = 12
_FANCY = 3
"""By how many coins the easy player may like or dislike a pair for no reason."""


def also_bidding(player: Bot, worths_of: Callable[[PlayerView], Worths]) -> Bot:
    """The player of a game, who now takes part in its auction too."""
    return partial(_decide, player, worths_of)


def _decide(player: Bot, worths_of: Callable[[PlayerView], Worths], view: PlayerView, seed: int) -> Action:
    return choose(view, seed, worths_of(view)) if auction.is_open(view.position) else player(view, seed)


def choose(view: PlayerView, seed: int, worths: Worths) -> Claim:
    """A bid on the best bargain, never so high that the next best would have been better."""
    best, *others = bargains(view, worths)
    prices = best.prices()
    margin = min(gain(best, worths) - gain(others[0], worths), len(prices) - 1) if others else 0
    # All of the margin would leave no profit, and raising by one coin at a time would try everyone's patience.
    return Claim(best.faction, prices[floor(margin * Random(seed).uniform(0.6, 1))])


def bargains(view: PlayerView, worths: Worths) -> list[auction.Pair]:
    """The pairs that can still be had, the best first. Of two alike, one that nobody holds ends the auction sooner."""
    open_pairs = (pair for pair in auction.pairs(view.position) if pair.prices())
    return sorted(open_pairs, key=lambda pair: (-gain(pair, worths), pair.is_held))


def gain(pair: auction.Pair, worths: Worths) -> float:
    """What the pair is worth beyond the least that can be bid for it."""
    return worths[pair.faction] - pair.prices()[0]


def opening(view: PlayerView, seed: int = 0) -> State:
    """The game at its first decision, with each pair at the seat where it lies now, no prices, and guessed cards."""
    play = imagine(view, seed).play
    play.position.auction, play.position.tasks = None, ()
    for player in play.position.players:
        player.price = 0
    dealing.deal_cards(play)
    turn.begin(play)
    return State(play)


def appraised(view: PlayerView) -> Worths:
    """The lead that the network expects of each pair against these rivals, over several guesses at the cards."""
    deals = [opening(view, seed).play for seed in range(_DEALS)]
    return {
        player.faction: fmean(value.lead for value in valuing.values_now(deals, seat))
        for seat, player in enumerate(deals[0].position.players)
    }


def fancied(view: PlayerView) -> Worths:
    """A beginner's worths: hearsay, and likings that stay the same throughout the auction."""

    def worth(pair: auction.Pair) -> float:
        liking = Random(f"{view.seat} {pair.faction} {pair.mat}").uniform(-_FANCY, _FANCY)
        return _HEARSAY.get(pair.faction, 0) + _HEARSAY.get(pair.mat, 0) + liking

    return {pair.faction: worth(pair) for pair in auction.pairs(view.position)}

"""Whole games of random play, shared between tests."""

import functools
import random

import tabletop
from tests.scythe.rules.europa import Side

MIDLANDS = ["e4", "f4", "h4", "g5", "g6", "e6", "d6", "e7", "g3", "f7"]
OUTSKIRTS = ["c6", "f8", "h2", "d4"]
"""Room for a sixth and a seventh player."""


def play_out(match, chance, wishes=()):
    """Gives the match after each decision. What is wished for is usually played, and little is declined."""
    while seats := match.to_act():
        seat = chance.choice(seats)
        actions = match.legal_actions(seat)
        keen = [action for action in actions if str(action) != "skip"]
        wished = [action for action in keen if str(action).startswith(wishes)]
        match.apply(seat, chance.choice((wished or keen or actions) if chance.random() < 0.85 else actions))
        yield match


def crowd(match, chance):
    """Three mechs each, the characters and some workers around the Factory. From home, random play seldom fights."""
    land = MIDLANDS + OUTSKIRTS * (match.setup.players > 5)
    sites = chance.sample(land, len(land))
    for seat in range(match.setup.players):
        side, one, other = Side(match, seat), sites.pop(), sites.pop()
        mechs = side.position.level.factions[side.faction].mechs[1:]
        side.put(character=one, workers=f"{one} {other} {other}", **dict(zip(mechs, (one, other, other), strict=True)))
        side.stock(other, oil=2, food=1)
    return match


@functools.cache
def moments(players, crowded=False):
    """A copy of the match before each decision, and at the end. A five-player game has every house rule."""
    match = tabletop.new_game("scythe", players, players=players, house_rules=["all"] * (players == 5))
    chance = random.Random(players)
    wishes = ("choose move", "use move", "move mech", "move character", "onward") if crowded else ()
    first = (crowd(match, chance) if crowded else match).copy()
    return [first, *(moment.copy() for moment in play_out(match, chance, wishes))]

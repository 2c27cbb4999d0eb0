"""Games of the computer, for measuring the coach and for mining puzzles."""

import random

import tabletop

LEVELS = ("easy", "normal", "hard")


def mixed_game(game, seed, levels=LEVELS):
    """Yields the one match before each decision, and at its end. Each seat's level is drawn by the seed."""
    match = tabletop.new_game(game, seed)
    drawn = random.Random(seed).choices(levels, k=match.setup.players)
    while seats := match.to_act():
        yield match
        match.apply(seats[0], match.suggest(seats[0], drawn[seats[0]]))
    yield match

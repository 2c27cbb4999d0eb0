"""Positions that the tests of the bots and the coach share."""

import functools

import tabletop
from tabletop.core import simulation
from tests.hasha.rules.war import announce, both, keikoku_turn, turn, war


@functools.cache
def moments(game, seed):
    """A random game as it stood before each decision, and at its end."""
    match, before = tabletop.new_game(game, seed), []
    while seats := match.to_act():
        before.append(match.copy())
        match.apply(seats[0], simulation.choose(match, seats[0], "random"))
    return [*before, match]


def decisions(game, seed):
    return [(match, match.to_act()[0]) for match in moments(game, seed)[:-1]]


def red_can_take_the_capital():
    """Red stands on 16 with a 4 staked, and holds the 2 and the 6. Blue has a 3, 4 or 5, and nobody can intervene."""
    match = turn(war((4, 5)), (6, 2), (1, 2), (5, 2))
    turn(match, (6, 2), (2, 1), (3, 6), "intervene red")
    turn(match, (3, 5), (2, 3), (1, 1))
    return announce(match, (4, 4), (5, 6))


def keikoku_can_be_won():
    """Red leads by 13 to 9 with 12 staked, and it holds the 1, 2 and 5. Blue holds the 2, 3 and 4."""
    match = keikoku_turn(tabletop.new_game("keikoku", 0), (4, 5), (6, 5))
    keikoku_turn(match, (5, 4), (3, 6))
    keikoku_turn(match, (2, 2), (4, 1))
    return both(match, "chip", (6, 6))

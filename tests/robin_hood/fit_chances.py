"""Fits the coach’s chance of winning to computer games, and tries it on others."""

from itertools import product

import numpy as np

import tabletop
from tabletop.core.simulation import choose
from tabletop.robin_hood.bots import win_chance
from tabletop.robin_hood.rules.loading.levels import adventure_files
from tabletop.robin_hood.rules.queries.player_view import Question

RIDGE = 3


def positions(seeds):
    signs, won = [], []
    for number, (adventure, seed) in enumerate(product(adventure_files(), seeds)):
        match, before = tabletop.new_game("robin-hood", seed, adventure=adventure, players=2 + number % 3), len(signs)
        while match.to_act():
            if match.state.play.view.asking()[0] is Question.DRAW:
                signs.append(win_chance.signs(match.state.play.position))
            match.play(match.to_act()[0], choose(match, match.to_act()[0], "normal"))
        won += [bool(match.result().winners)] * (len(signs) - before)
    return np.array(signs), np.array(won, float)


def chance(signs, weights):
    return 1 / (1 + np.exp(-signs @ weights))


def main():
    signs, won = positions(range(500, 507))
    weights, ridge = np.zeros(signs.shape[1]), RIDGE * np.eye(signs.shape[1])
    for _step in range(20):
        now = chance(signs, weights)
        weights += np.linalg.solve(signs.T * (now * (1 - now)) @ signs + ridge, signs.T @ (won - now) - ridge @ weights)
    print("WEIGHTS =", tuple(weights.round(2).tolist()), flush=True)
    usual, (signs, won) = won.mean(), positions(range(4000, 4003))
    errors = (np.mean((guess - won) ** 2) for guess in (chance(signs, weights), usual))
    print("Brier score on other seeds: {:.3f}, against {:.3f} for always the average".format(*errors))


if __name__ == "__main__":
    main()

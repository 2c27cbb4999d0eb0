"""Fits the weights of the coach's prospects to games of two to five bots, and prints them.

python -m tests.scythe.bots.calibrate --games 60
"""

import argparse
import sys

import numpy as np

import tabletop
from tabletop.core import simulation
from tabletop.scythe.bots import chances
from tabletop.scythe.rules.options import PLAYERS


def samples(seed):
    """The signs at the start of each turn, with the winner's. Every third game has an easy bot in it."""
    players = PLAYERS[seed % len(PLAYERS)]
    match, found = tabletop.new_game("scythe", seed, players=players), {}
    while seats := match.to_act():
        position = match.state.play.position
        if position.turn not in found:
            found[position.turn] = np.array(chances.signs(position))
        match.play(seats[0], simulation.choose(match, seats[0], "normal" if seats[0] or seed % 3 else "easy"))
    return [(signs, signs[match.result().winners[0]]) for signs in found.values()]


def fit(found):
    """Newton's method on the likelihood of the winners."""
    weights = np.zeros(len(chances.FITTED))
    for _step in range(12):
        slope, curve = 0, 0
        for signs, winner in found:
            odds = np.exp(signs @ weights - (signs @ weights).max())
            shares = odds / odds.sum()
            apart = signs - shares @ signs
            slope, curve = slope + winner - shares @ signs, curve + apart.T * shares @ apart
        weights += np.linalg.solve(curve, slope)
    return tuple(weights.round(3).tolist())


def main(arguments):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    asked = parser.parse_args(arguments)
    print(fit([sample for seed in range(asked.seed, asked.seed + asked.games) for sample in samples(seed)]))


if __name__ == "__main__":
    main(sys.argv[1:])

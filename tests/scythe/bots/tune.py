"""Searches for better weights by self-play, and prints them after each generation with those of the prospects.

python -m tests.scythe.bots.tune --generations 10

Each seat plays with its own random change to every weight. The same deal is then played with the opposite changes,
which cancels the luck of factions, mats and objectives. The weights move towards the changes that did better.
"""

import argparse
import statistics
import sys

import numpy as np

import tabletop
from tabletop.scythe.bots import bidding
from tabletop.scythe.bots.coaching import win_chance
from tabletop.scythe.bots.evaluation.position_value import Evaluation
from tabletop.scythe.bots.evaluation.weights import TUNED, Weights
from tabletop.scythe.bots.search.planning import Planner, line_from
from tabletop.scythe.bots.search.searching_player import NORMAL

SEATS = 4
SPREAD = 0.45
"""Of a weight's logarithm."""
SHARES = np.isin(Weights._fields, ("spare_goal", "early_land", "beside", "pull", "discount"))
"""These stay between 0 and 1."""
WIN, ROUND = 8, 2
"""In coins. A long game counts against all who play it."""
MOST_ROUNDS = 30


def changed(weights, change):
    now, factor = np.array(weights), np.exp(change)
    return Weights(*np.where(SHARES, now * factor / (1 + SHARES * now * (factor - 1)), now * factor).round(3).tolist())


def play(seed, seats):
    """Gives the last state, and each round's signs of who will win. To save time a plan is played out in one go."""
    state, signs = tabletop.new_game("scythe", seed, players=len(seats)).state, {}
    while (to_act := state.to_act()) and state.rounds() <= MOST_ROUNDS:
        seat = to_act[0]
        view = state.view(seat, tuple)
        if state.rounds() not in signs:
            signs[state.rounds()] = np.array(win_chance.signs(view.position))
        if view.position.tasks[0].kind == "bid":
            actions = [bidding.choose(Evaluation(view, seats[seat]), seed + view.position.turn)]
        elif len(actions := (line := line_from(view)).options()) > 1:
            actions = Planner(view, NORMAL, seats[seat]).plans(line)[0].actions()
        for action in actions:
            state.apply(seat, action)
    return state, signs.values()


def generation(weights, seeds, step, samples):
    gradient, rounds, best = np.zeros(len(weights)), [], []
    for seed in seeds:
        changes = np.random.default_rng(seed).choice((-1, 1), (SEATS, len(weights)))
        for sign in (1, -1):
            state, signs = play(seed, [changed(weights, sign * SPREAD * change) for change in changes])
            scores = np.array([player["score"] for player in state.view(None, tuple).to_dict()["players"]])
            merits = scores - scores.mean() / 2 + WIN * (scores == scores.max()) - ROUND * max(0, state.rounds() - 21)
            samples += [(rows, rows[scores.argmax()]) for rows in signs]
            gradient += sign * merits @ changes / (2 * SEATS * len(seeds))
            rounds.append(state.rounds())
            best.append(scores.max())
    print(f"Seeds from {seeds[0]}: {statistics.median(rounds)} rounds, winning score {statistics.median(best)}")
    return changed(weights, step * gradient)


def fit(found):
    """Newton's method on the likelihood of the winners, for the coach's prospects."""
    weights = np.zeros(len(win_chance.FITTED))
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
    parser.add_argument("--generations", type=int, default=10)
    parser.add_argument("--deals", type=int, default=10, help="in each generation")
    parser.add_argument("--step", type=float, default=0.03, help="for each coin that a change gains")
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    asked, weights, samples = parser.parse_args(arguments), TUNED, []
    for first in range(asked.seed, asked.seed + asked.generations * asked.deals, asked.deals):
        weights = generation(weights, range(first, first + asked.deals), asked.step, samples)
        print(weights, f"FITTED = {fit(samples)}", sep="\n", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

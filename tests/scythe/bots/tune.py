"""Searches for better weights by self-play, and prints them after each generation.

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
from tabletop.scythe.bots.evaluation import Evaluation
from tabletop.scythe.bots.planning import Planner, line_from
from tabletop.scythe.bots.thinking import NORMAL
from tabletop.scythe.bots.weights import TUNED, Weights

SEATS = 4
SPREAD = 0.35
"""Of a weight's logarithm."""
SHARES = np.isin(Weights._fields, ("spare_goal", "early_land", "beside", "pull", "discount"))
"""These stay between 0 and 1."""
WIN, ROUND = 10, 1
"""In coins. A long game counts against all who play it."""
MOST_ROUNDS = 30


def changed(weights, change):
    now, factor = np.array(weights), np.exp(change)
    return Weights(*np.where(SHARES, now * factor / (1 + SHARES * now * (factor - 1)), now * factor).round(3).tolist())


def play(seed, seats, budget=NORMAL):
    """Gives the last state. Each plan is played out without asking again, which is about twice as quick."""
    state = tabletop.new_game("scythe", seed, players=len(seats)).state
    while (to_act := state.to_act()) and state.rounds() <= MOST_ROUNDS:
        seat = to_act[0]
        view = state.view(seat, tuple)
        if view.position.tasks[0].kind == "bid":
            actions = [bidding.choose(Evaluation(view, seats[seat]), seed + view.position.turn)]
        elif len(actions := (line := line_from(view)).options()) > 1:
            actions = Planner(view, budget, seats[seat]).plans(line)[0].actions()
        for action in actions:
            state.apply(seat, action)
    return state


def generation(weights, seeds, step):
    gradient, rounds, best = np.zeros(len(weights)), [], []
    for seed in seeds:
        changes = np.random.default_rng(seed).choice((-1, 1), (SEATS, len(weights)))
        for sign in (1, -1):
            state = play(seed, [changed(weights, sign * SPREAD * change) for change in changes])
            scores = np.array([player["score"] for player in state.view(None, tuple).to_dict()["players"]])
            merits = scores - scores.mean() + WIN * (scores == scores.max()) - ROUND * (state.rounds() - 20)
            gradient += sign * merits @ changes / (2 * SEATS * len(seeds))
            rounds.append(state.rounds())
            best.append(scores.max())
    print(f"Seeds from {seeds[0]}: {statistics.median(rounds)} rounds, winning score {statistics.median(best)}")
    return changed(weights, step * gradient)


def main(arguments):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--generations", type=int, default=10)
    parser.add_argument("--deals", type=int, default=10, help="in each generation")
    parser.add_argument("--step", type=float, default=0.04, help="for each coin that a change gains")
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    asked, weights = parser.parse_args(arguments), TUNED
    for first in range(asked.seed, asked.seed + asked.generations * asked.deals, asked.deals):
        weights = generation(weights, range(first, first + asked.deals), asked.step)
        print(weights, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

"""Measures the computer players, for the figures in docs/measurements.md. Each figure has its 95% interval.

python -m tests.hasha.bots.trials GAME PLAYER OTHERS GAMES FIRST_SEED
python -m tests.hasha.bots.trials GAME informed hard ROUNDS FIRST_SEED

A player is a level, or `ismcts`. Its seat moves on with each game.
"""

import sys
import time
from collections import defaultdict

import numpy as np

import tabletop
from tabletop.hasha.bots import BOTS
from tabletop.hasha.rules.events import RoundBegan, RoundEnded
from tests.hasha.bots.informed import first_round

ROLES = ("Red", "Blue", "Hegemon")


def bot(name):
    if name == "ismcts":
        from tests.hasha.bots import outsider

        return outsider.decide
    return BOTS[name]


def contest(game, player, others, seeds):
    """The player's results by name, with the CPU seconds of its decisions."""
    results = defaultdict(list)
    for seed in seeds:
        match = tabletop.new_game(game, seed)
        own = seed % match.setup.players
        while seats := match.to_act():
            view, began = match.view(seats[0]), time.process_time()
            match.apply(view.seat, (player if view.seat == own else others)(view, match.bot_seed()))
            if view.seat == own:
                results["seconds"].append(time.process_time() - began)
        results["games won"].append(match.result().winners == (own,))
        for event in match.view().history:
            if isinstance(event, RoundBegan):
                role = ROLES[(*event.states, event.hegemon).index(own)]
            elif isinstance(event, RoundEnded):
                results[f"rounds won as {role}"].append(event.winner == own)
    return results


def gains(game, seeds):
    results = {}
    fair = np.array([first_round(game, seed) for seed in seeds])
    for role, hard in enumerate(fair.T):
        informed = np.array([first_round(game, seed, role)[role] for seed in seeds])
        results[f"{ROLES[role]}, hard"], results[f"{ROLES[role]}, informed"] = hard, informed
        results[f"{ROLES[role]}, gain"] = informed - hard
    return results


def main(game, player, others, count, first):
    seeds = range(int(first), int(first) + int(count))
    results = gains(game, seeds) if player == "informed" else contest(game, bot(player), bot(others), seeds)
    if seconds := results.pop("seconds", None):
        mean, slow = 1000 * np.mean(seconds), 1000 * np.quantile(seconds, 0.999)
        print(f"a decision: {mean:.1f} ms; 999 in 1,000 within {slow:.0f} ms")
    for name, values in sorted(results.items()):
        print(f"{name}: {np.mean(values):.1%} ± {196 * np.std(values) / len(values) ** 0.5:.1f} of {len(values)}")


if __name__ == "__main__":
    main(*sys.argv[1:])

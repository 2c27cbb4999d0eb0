"""Records positions of mixed games for `fit_forecast`: `python -m ...record_games FILE FIRST_SEED GAMES`."""

import pickle
import random
import sys
from pathlib import Path

from tests.robin_hood.coaching import mixed_games

SHARE_KEPT = 0.12


def record(seed):
    """The seed, a sample of the game's positions, and the last one."""
    match, dice = mixed_games.begin(seed), random.Random(f"sample {seed}")
    kept = [match.state.play.position.copy() for _ in mixed_games.steps(match, seed) if dice.random() < SHARE_KEPT]
    return seed, kept, match.state.play.position


def read(path):
    with Path(path).open("rb") as file:
        while file.peek(1):
            yield pickle.load(file)


def main(path, first, games):
    with Path(path).open("ab") as file:
        for seed in range(int(first), int(first) + int(games)):
            file.write(pickle.dumps(record(seed)))
            file.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])

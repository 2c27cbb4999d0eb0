"""Games of every adventure, variant, band and difficulty, by bands that range from careless to strong."""

import random

import tabletop
from tabletop.core.errors import BadOption
from tabletop.core.simulation import choose
from tabletop.robin_hood.rules.loading.levels import shipped_adventures
from tabletop.robin_hood.rules.queries.player_view import Question

ADVENTURES = list(shipped_adventures())
MOST_DECISIONS = 1500


def begin(seed):
    dice = random.Random(seed)
    while True:
        try:
            return tabletop.new_game(
                "robin-hood",
                seed,
                adventure=ADVENTURES[seed % len(ADVENTURES)],
                outlaws=["robin", *dice.sample(["marian", "john", "will"], dice.randint(1, 3))],
                variant=dice.choice([1, 2]),
                plus=dice.random() < 0.1,
                difficulty=dice.choice(["easy", "normal", "normal", "normal", "hard", "hard"]),
            )
        except BadOption:
            continue  # not every adventure takes every band, variant and mode


def steps(match, seed):
    """Plays to the end, and yields the seat and its action before each is played."""
    dice = random.Random(f"players {seed}")
    usual, dawdling = dice.choice(["easy", "normal", "normal", "hard"]), dice.choice([0, 0, 0, 0.1, 0.2])
    levels = [dice.choice([usual, usual, usual, "normal"]) for _seat in range(4)]
    while (to_act := match.to_act()) and match.played() < MOST_DECISIONS:
        seat = to_act[match.played() % len(to_act)]
        dawdles = match.state.play.view.asking()[0] is Question.MOVE and dice.random() < dawdling
        action = "stay" if dawdles else str(choose(match, seat, levels[seat]))
        yield seat, action
        match.play(seat, action)

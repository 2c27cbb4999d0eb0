"""Random decisions in Hasha, beside those of OpenSpiel's Kuhn poker in Python."""

import random
import statistics
import sys
import time

import tabletop
from tests.benchmarks.timing import Row

DECISIONS = 10_000


def decisions():
    try:
        import pyspiel
        from open_spiel.python.games import kuhn_poker  # noqa: F401 (importing it registers the game)
    except ImportError:
        sys.exit('The reference for Hasha needs open_spiel: pip install ".[bench]"')
    poker = pyspiel.load_game("python_kuhn_poker")
    # Alternating spreads any other load on the machine over both.
    runs = [(*hasha(), *kuhn(poker)) for _ in range(15)]
    ours, ours_in_play, theirs, theirs_in_play = (statistics.median(times) * 1e6 for times in zip(*runs, strict=True))
    yield Row("Hasha: a random decision, against Kuhn poker's", ours, theirs, 1 / 2.5, "µs")
    yield Row(
        "the same, with each game's set-up and first deal off the clock", ours_in_play, theirs_in_play, None, "µs"
    )


def hasha():
    """Seconds for each decision: over whole games, and once they are set up."""
    chance, count, in_play, began = random.Random(1), 0, 0, time.perf_counter()
    while count < DECISIONS:
        match = tabletop.new_game("hasha", seed=count)
        dealt = time.perf_counter()
        while seats := match.to_act():
            match.apply(seats[0], chance.choice(match.legal_actions(seats[0])))
            count += 1
        in_play += time.perf_counter() - dealt
    return (time.perf_counter() - began) / count, in_play / count


def kuhn(poker):
    """The same two figures. A deal is not counted as a decision."""
    chance, count, in_play, began = random.Random(1), 0, 0, time.perf_counter()
    while count < DECISIONS:
        state = poker.new_initial_state()
        while state.is_chance_node():
            state.apply_action(chance.choice(state.chance_outcomes())[0])
        dealt = time.perf_counter()
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
            count += 1
        in_play += time.perf_counter() - dealt
    return (time.perf_counter() - began) / count, in_play / count

"""Random decisions in Hasha, beside those of OpenSpiel's Kuhn poker in Python."""

import random
import statistics
import sys
import time

import tabletop
from tests.benchmarks.timing import Row

DECISIONS = 20_000


def decisions():
    try:
        import pyspiel
        from open_spiel.python.games import kuhn_poker  # noqa: F401 (importing it registers the game)
    except ImportError:
        print('Hasha is skipped: its reference needs open_spiel (pip install ".[bench]").', file=sys.stderr)
        return
    poker = pyspiel.load_game("python_kuhn_poker")
    # Alternating spreads any other load on the machine over both.
    runs = [(hasha(), kuhn(poker, time_deals=False), kuhn(poker, time_deals=True)) for _ in range(7)]
    ours, bare, whole = (statistics.median(times) * 1e6 for times in zip(*runs, strict=True))
    yield Row("Hasha: a random decision, against Kuhn poker's in whole games", ours, whole, 0.5, "µs")
    yield Row("the same, with Kuhn poker's set-up and deals off the clock", ours, bare, None, "µs")


def hasha():
    """Seconds for each decision, with set-up and draws on the clock."""
    chance, count, began = random.Random(1), 0, time.perf_counter()
    while count < DECISIONS:
        match = tabletop.new_game("hasha", seed=count)
        while seats := match.to_act():
            match.apply(seats[0], chance.choice(match.legal_actions(seats[0])))
            count += 1
    return (time.perf_counter() - began) / count


def kuhn(poker, time_deals):
    """Seconds for each decision. A deal is never counted as one."""
    chance, count, total = random.Random(1), 0, 0
    while count < DECISIONS:
        began = time.perf_counter()
        state = poker.new_initial_state()
        while state.is_chance_node():
            state.apply_action(chance.choice(state.chance_outcomes())[0])
        if not time_deals:
            began = time.perf_counter()
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
            count += 1
        total += time.perf_counter() - began
    return total / count

"""Random decisions and copies of a game of Scythe, beside those of Catanatron."""

import random
import statistics
import sys
import time

import tabletop
from tabletop.core import simulation
from tests.benchmarks.timing import Row, seconds

DECISIONS = 10_000
COPIES = 2_000
RUNS = 9
LONGEST = 2_000
"""Random players hardly ever reach a sixth star, so a game of theirs is left after so many decisions."""


def rules():
    try:
        import catanatron
    except ImportError:
        sys.exit('The reference for Scythe needs catanatron: pip install ".[bench]"')
    records = [bots_game(4, seed) for seed in range(10)]
    # Alternating spreads any other load on the machine over all of them.
    ours, recorded, theirs = medians((at_random(), replayed(records), catan(catanatron)) for _ in range(RUNS))
    # Three times the rate is a third of the time.
    yield Row("Scythe: a random decision of four players, against Catanatron's", ours, theirs, 1 / 3, "µs")
    yield Row("the same, for the decisions of easy bots' games", recorded, theirs, None, "µs")

    five = bots_game(5, 0)
    games = five.rewound(five.played() // 2), five.rewound(five.played() - 10), catan_halfway(catanatron)
    middle, late, theirs = medians([copying(game) for game in games] for _ in range(RUNS))
    yield Row("Scythe: a copy in mid-game, five players, against Catanatron's", middle, theirs, 0.1, "µs")
    yield Row("the same, ten decisions from the end", late, theirs, 0.1, "µs")


def medians(runs):
    return [statistics.median(times) * 1e6 for times in zip(*runs, strict=True)]


def bots_game(players, seed):
    match = tabletop.new_game("scythe", seed, players=players)
    simulation.play_out(match, ["easy"] * players)
    return match


def at_random():
    """Seconds for each decision. Set-up is off the clock, here and for Catanatron."""
    chance, count, spent = random.Random(1), 0, 0
    while count < DECISIONS:
        match, stop = tabletop.new_game("scythe", count, players=4), count + LONGEST
        began = time.perf_counter()
        while count < stop and (seats := match.to_act()):
            match.apply(seats[0], chance.choice(match.legal_actions(seats[0])))
            count += 1
        spent += time.perf_counter() - began
    return spent / count


def replayed(records):
    spent = 0
    for record in records:
        match, steps = record.rewound(0), record.steps()
        began = time.perf_counter()
        for step in steps:
            match.to_act()
            match.legal_actions(step.seat)
            match.apply(step.seat, step.action)
        spent += time.perf_counter() - began
    return spent / sum(record.played() for record in records)


def catan(catanatron):
    count, spent = 0, 0
    while count < DECISIONS:
        game = catan_game(catanatron, count + 1)
        spent += seconds(game.play)
        count += len(game.state.actions)
    return spent / count


def catan_game(catanatron, seed):
    return catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed)


def catan_halfway(catanatron):
    whole = catan_game(catanatron, 1)
    whole.play()
    game = catan_game(catanatron, 1)
    for _ in range(len(whole.state.actions) // 2):
        game.play_tick()
    return game


def copying(game):
    began = time.perf_counter()
    for _ in range(COPIES):
        game.copy()
    return (time.perf_counter() - began) / COPIES

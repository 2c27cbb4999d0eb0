"""What autosave costs the drawing loop, early and very late in a game."""

import random
import statistics
import time

import tabletop
from tabletop.core import folders
from tabletop.games import GAMES
from tabletop.session.autosave import Alerts, Autosave
from tabletop.session.band_store import BandStore
from tests.benchmarks.timing import Row

SAVES = 100
PAUSE = 0.0002


def autosave():
    early, late = dawdle(100), dawdle(10_000)
    yield Row("autosave at 10,000 actions, to its cost at 100", cost_to_the_loop(late), cost_to_the_loop(early), 2)


def step(match, dice):
    """Scythe's players never place a sixth star if they only take coins and bolster."""
    seat = match.to_act()[0]
    idle = ("choose move", "choose bolster", "use coins", "take 1 coins", "skip", "end")
    match.apply(seat, dice.choice([action for action in match.legal_actions(seat) if str(action) in idle]))


def dawdle(actions):
    match, dice = tabletop.new_game("scythe", 1, players=4), random.Random(1)
    while match.played() < actions:
        step(match, dice)
    return match


def cost_to_the_loop(match):
    """The loop's own work for one save, and the longest that the writing thread then keeps it from running."""
    saver = Autosave(match, folders.saves() / f"{match.id}.json", BandStore(GAMES, print), Alerts(print, print))
    saver.keep(match)
    saver.finish()
    dice, costs = random.Random(2), []
    for _save in range(SAVES):
        step(match, dice)
        began = time.perf_counter()
        saver.keep(match)
        own, longest_wait = time.perf_counter() - began, 0
        while saver.is_busy:
            began = time.perf_counter()
            time.sleep(PAUSE)  # lets go of the interpreter, as every blit does
            saver.work()
            longest_wait = max(longest_wait, time.perf_counter() - began - PAUSE)
        costs.append(own + longest_wait)
    assert not saver.unsaved
    return statistics.median(costs)

"""A whole small game, to try the interface on: a race along twelve stones, by a step or by a roll."""

from tabletop.core.game import Game

RACE = Game("race", "The Stepping Stones", "Cross the brook together.", "tests.toy", range(2, 5), cooperative=True)
DUEL = Game("duel", "The Duel", "Cross the brook first.", "tests.toy", range(2, 3))

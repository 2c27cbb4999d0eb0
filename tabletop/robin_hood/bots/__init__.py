"""Computer outlaws. They are handed a view, so they know only what the players know."""

from functools import partial

from tabletop.robin_hood.bots.companion import EASY, HARD, NORMAL, decide

BOTS = {
    "easy": partial(decide, skill=EASY),
    "normal": partial(decide, skill=NORMAL),
    "hard": partial(decide, skill=HARD),
}

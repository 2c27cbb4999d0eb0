"""Computer outlaws. They are handed a view, so they know only what the players know."""

from functools import partial

from tabletop.robin_hood.bots.companion import decide
from tabletop.robin_hood.bots.skill import LEVELS

BOTS = {level: partial(decide, skill=skill) for level, skill in LEVELS.items()}

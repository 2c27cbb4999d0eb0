"""Computer players for Scythe. They are handed a view, so they know only what their seat knows."""

from tabletop.core.game import BOT_LEVELS
from tabletop.scythe.bots.easy import decide

# There is one bot, whatever level a seat asks for.
BOTS = dict.fromkeys(BOT_LEVELS, decide)

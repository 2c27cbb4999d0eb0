"""Computer outlaws. They are handed a view, so they know only what the players know."""

from tabletop.core.game import BOT_LEVELS
from tabletop.robin_hood.bots.companion import decide

# There is one companion, whatever level a seat asks for.
BOTS = dict.fromkeys(BOT_LEVELS, decide)

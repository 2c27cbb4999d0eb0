"""What is said of an id that names nothing. Each kind has a whole sentence, so that it can be translated."""

from tabletop.core.problems import N_

NO_ADVENTURE = N_('There is no adventure "{name}".')
NO_CLEARING = N_('There is no clearing "{name}".')
NO_FILE = N_('There is no file "{name}".')
NO_FLAG = N_('There is no flag "{name}": nothing sets it.')
NO_ITEM = N_('There is no item "{name}".')
NO_LEAD = N_('There is no lead "{name}".')
NO_MAP = N_('There is no map "{name}".')
NO_MARK = N_('There is no mark "{name}".')
NO_MEMORY = N_('There is no memory "{name}".')
NO_PASSAGE = N_('There is no passage "{name}".')
NO_PICTURE = N_('There is no picture "{name}".')
NO_PLATFORM = N_('There is no platform "{name}".')
NO_SCENE = N_('There is no scene "{name}".')
NO_SEAL = N_('There is no seal "{name}".')
NO_SEAL_OR_DISC = N_('There is no seal or disc "{name}".')
NO_SPOT = N_('There is no spot "{name}".')
NO_TALLY = N_('There is no tally "{name}".')
NO_TILE = N_('There is no tile "{name}".')
NO_TILE_OR_CLEARING = N_('There is no tile or clearing "{name}".')

ON_THE_MAP = (NO_CLEARING, NO_SEAL, NO_SEAL_OR_DISC, NO_SPOT, NO_TILE, NO_TILE_OR_CLEARING)

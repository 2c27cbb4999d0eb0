"""The player's own next turns, played on the economy alone. It finds the order in which actions pay for each other."""

import functools
from operator import itemgetter
from typing import Any, NamedTuple

from msgspec.structs import astuple

from tabletop.scythe.bots.evaluation.economy import Economy
from tabletop.scythe.bots.evaluation.economy_value import Appraiser
from tabletop.scythe.bots.evaluation.turn_outlines import turns_from
from tabletop.scythe.rules.content.terms import STARS

TURN = 4.0
"""The worth of each turn that an early finish saves."""


class Forecast(NamedTuple):
    gain: float
    following: Economy
    """The economy after the first of the forecast turns."""


def forecast(appraiser: Appraiser, economy: Economy, turns: int, width: int) -> Forecast:
    """The best that a search finds which keeps `width` economies after each turn."""
    return _forecast(appraiser, astuple(economy), turns, width)


@functools.lru_cache(512)
def _forecast(appraiser: Appraiser, fields: tuple[Any, ...], turns: int, width: int) -> Forecast:
    start, weights = Economy(*fields), appraiser.weights
    beam = [(0.0, appraiser.worth(start), start, start)]
    for turn in range(turns):
        share, found = weights.discount ** (turn + 1), {}
        for gain, worth, economy, first in beam:
            if len(economy.stars) >= STARS:
                found[gain, economy.section] = (gain + share * TURN, worth, economy, first)
                continue
            for after in turns_from(appraiser, economy):
                now = appraiser.worth(after)
                marched = after.section in ("move", "factory") and after.crews == economy.crews
                total = gain + share * (now - worth + weights.march * marched)
                # The same actions in another order would fill the beam.
                if (key := (now, after.section)) not in found or found[key][0] < total:
                    found[key] = (total, now, after, first if turn else after)
        beam = sorted(found.values(), key=itemgetter(0), reverse=True)[:width]
    return Forecast(beam[0][0], beam[0][3])

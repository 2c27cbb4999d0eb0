"""The band's chance of winning: the rounds that the story still needs, set against those that are left.

`tests.robin_hood.coaching.fit_forecast` fits the weights.
"""

import functools
import math
from collections.abc import Mapping

import msgspec

from tabletop.core.folders import ART
from tabletop.robin_hood.bots.coaching import signs
from tabletop.robin_hood.bots.coaching.signs import Signs
from tabletop.robin_hood.rules.queries.player_view import PlayerView

WEIGHTS_FILE = ART / "robin-hood" / "forecast.json"
FEWEST_ROUNDS = 0.15
TURNS_A_ROUND = 3
"""An outlaw whom the story waits for has a disc of their own, the white one and the grey one."""


class Model(msgspec.Struct, frozen=True):
    band: dict[str, float]
    stories: dict[str, dict[str, float]]
    """With `band`, what each sign adds to the rounds needed."""
    odds: dict[str, float]
    """What each of `outlook` adds to the logarithm of the odds."""


class Weights(msgspec.Struct, frozen=True):
    shipped: Model
    any_story: Model


@functools.cache
def weights() -> Weights:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Weights)


def knows_the_story(view: PlayerView) -> bool:
    """Whether games of this adventure were fitted. Of any other, nobody can tell how much is still to come."""
    story = weights().shipped.stories.get(signs.story_of(view.position), {})
    leads = [clue.lead for clue in view.position.journal if not clue.lead.riddle and not clue.lead.optional]
    # An author's own adventure may have kept the title of the one that it was copied from.
    return bool(story) and 2 * sum(f"lead {lead.id} found" in story for lead in leads) >= len(leads)


def chance(view: PlayerView) -> float:
    if view.position.ending:
        return float(view.position.ending == "victory")
    return chance_from(_model_for(view), signs.read(view))


def cost_of(view: PlayerView, turns: float) -> float:
    """The chance that is given away if the story is held up by so many turns. It is never more than there was."""
    model, seen = _model_for(view), signs.read(view)
    return max(0, chance_from(model, seen) - chance_from(model, seen, turns / TURNS_A_ROUND))


def chance_from(model: Model, seen: Signs, rounds_lost: float = 0) -> float:
    needed = _total(model.band, seen.of_the_band) + _total(model.stories.get(seen.story, {}), seen.of_the_story)
    return 0.5 + 0.5 * math.tanh(_total(model.odds, outlook(seen, needed, rounds_lost)) / 2)


def outlook(seen: Signs, rounds_needed: float, rounds_lost: float = 0) -> dict[str, float]:
    needed, band = max(FEWEST_ROUNDS, rounds_needed), seen.of_the_band
    doubt = math.sqrt(needed + 0.5)
    return {
        "even": 1,
        "time to spare": (seen.rounds_left - needed - rounds_lost) / doubt,
        "time to spare with hope": (seen.rounds_left_with_hope - needed - rounds_lost) / doubt,
        "share of the time": math.log((seen.rounds_left + FEWEST_ROUNDS) / (needed + rounds_lost)),
        "still to do": doubt,
        # A band that has been slow so far is likely to stay so.
        "slow so far": math.log(1 + seen.rounds_played) * doubt,
        **{name: band[name] for name in ("early", "captives", "figures lost", "plus")},
    }


def _model_for(view: PlayerView) -> Model:
    return weights().shipped if knows_the_story(view) else weights().any_story


def _total(weight_of: Mapping[str, float], values: Mapping[str, float]) -> float:
    return sum(weight_of.get(name, 0) * value for name, value in values.items())

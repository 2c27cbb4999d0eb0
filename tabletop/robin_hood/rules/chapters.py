"""What a band carries from one adventure to the next: its terms, its memories and the crest."""

from collections.abc import Sequence

from tabletop.core.game import Options, Pick, Setup
from tabletop.core.i18n import _
from tabletop.robin_hood.rules.loading import levels, options
from tabletop.robin_hood.rules.loading.campaign_files import memory_texts
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.state import State


def variants(chapter: str, terms: Options) -> list[Pick]:
    adventure = levels.adventure_called(chapter)
    if _in_plus_mode(adventure, terms):
        return [Pick(1, "I", _("In + mode the crest always starts on I."))]
    second = Pick(2, "II", _("The crest is turned: the story takes another turn, and has another solution."))
    return [Pick(1, "I"), second][: len(adventure.variants())]


def chapter_options(chapter: str, terms: Options, variant: int, memories: Sequence[str]) -> Options:
    adventure = levels.adventure_called(chapter)
    known = {*memory_texts(), *adventure.memories}
    return {
        **terms,
        "adventure": chapter,
        "variant": variant,
        "plus": _in_plus_mode(adventure, terms),
        "memories": [memory for memory in memories if memory in known],
    }


def memories_of(state: State) -> Sequence[str]:
    return state.memories()


def after_a_loss(setup: Setup) -> Options:
    """The options for the next try. The crest turns, unless there is one variant or the + mode is on."""
    lost, sides = options.terms(setup.options), len(levels.level_of(setup.level).adventure.variants())
    return {**setup.options, "variant": 1 if lost.plus else lost.variant % sides + 1}


def _in_plus_mode(adventure: Adventure, terms: Options) -> bool:
    return bool(terms.get("plus") and adventure.crest_turned)

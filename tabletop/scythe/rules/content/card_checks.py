"""What a schema cannot say about a deck."""

from collections.abc import Iterator
from typing import Any

from tabletop.core.level_parts.reference_checks import each_id, ids_in, repeated
from tabletop.core.problems import N_, Problem
from tabletop.scythe.rules.content import mats
from tabletop.scythe.rules.content.cards import Deck, Encounter, FactoryCard, Objective
from tabletop.scythe.rules.content.terms import OBJECTIVES

_SEATS = len(mats.FACTION_IDS)


def _deck_faults(deck: Deck[Any], least: int) -> Iterator[Problem]:
    yield from repeated(ids_in("cards", deck.cards))
    if len(deck.cards) < least:
        yield Problem(("cards",), N_("There must be at least {least}.").format(least=least))


def encounter_faults(deck: Deck[Encounter]) -> Iterator[Problem]:
    yield from _deck_faults(deck, 1)
    for index, card in enumerate(deck.cards):
        if card.options[0].cost:
            yield Problem(("cards", index, "options", 0, "cost"), N_("The first option must be free."))
        if any(thing in option.gain for option in card.options for thing in ("move", "produce")):
            yield Problem(("cards", index, "options"), N_("An encounter cannot give move or produce."))


def factory_faults(deck: Deck[FactoryCard]) -> Iterator[Problem]:
    yield from _deck_faults(deck, _SEATS + 1)
    for index, card in enumerate(deck.cards):
        yield from repeated(each_id(("cards", index, "gains"), [next(iter(gain)) for gain in card.gains]))
        for thing in (thing for gain in card.gains for thing in gain):
            if thing in ("oil", "metal", "wood", "food", "workers", "move"):
                yield Problem(("cards", index, "gains"), N_('A factory card cannot give "{name}".').format(name=thing))


def objective_faults(deck: Deck[Objective]) -> Iterator[Problem]:
    yield from _deck_faults(deck, _SEATS * OBJECTIVES)
    for index, card in enumerate(deck.cards):
        for number, need in enumerate(card.needs):
            if not need.is_met_by(max(0, need.at_least)):
                yield Problem(("cards", index, "needs", number), N_("at_most is so low that this can never be met."))

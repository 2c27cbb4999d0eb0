"""What a schema cannot say about a deck. Each fault is "place: cause"."""

from collections.abc import Iterator
from typing import Any

from tabletop.core.i18n import _
from tabletop.core.reference_checks import repeated
from tabletop.scythe.rules.content import mats
from tabletop.scythe.rules.content.cards import Deck, Encounter, FactoryCard, Objective
from tabletop.scythe.rules.content.terms import OBJECTIVES

_SEATS = len(mats.FACTION_IDS)


def _deck_faults(deck: Deck[Any], least: int) -> Iterator[str]:
    yield from repeated("cards: id", (str(card.id) for card in deck.cards))
    if len(deck.cards) < least:
        yield _("cards: there must be at least {least}").format(least=least)


def encounter_faults(deck: Deck[Encounter]) -> Iterator[str]:
    yield from _deck_faults(deck, 1)
    for index, card in enumerate(deck.cards):
        if card.options[0].cost:
            yield _("cards[{index}].options[0].cost: the first option must be free").format(index=index)
        if any(thing in option.gain for option in card.options for thing in ("move", "produce")):
            yield _("cards[{index}].options: an encounter cannot give move or produce").format(index=index)


def factory_faults(deck: Deck[FactoryCard]) -> Iterator[str]:
    yield from _deck_faults(deck, _SEATS + 1)
    for index, card in enumerate(deck.cards):
        yield from repeated(f"cards[{index}].gains", (next(iter(gain)) for gain in card.gains))
        for thing in (thing for gain in card.gains for thing in gain):
            if thing in ("oil", "metal", "wood", "food", "workers", "move"):
                yield _("cards[{index}].gains: a factory card cannot give {thing}").format(index=index, thing=thing)


def objective_faults(deck: Deck[Objective]) -> Iterator[str]:
    yield from _deck_faults(deck, _SEATS * OBJECTIVES)
    for index, card in enumerate(deck.cards):
        for number, need in enumerate(card.needs):
            if not need.is_met_by(max(0, need.at_least)):
                message = _("cards[{index}].needs[{number}]: at_most is so low that this can never be met")
                yield message.format(index=index, number=number)

"""Costs, gains and combat cards as a phone's pictures."""

from collections.abc import Mapping, Sequence

from tabletop.core.i18n import pgettext
from tabletop.core.phone_page import Picture
from tabletop.scythe.decisions.question import sprite_file
from tabletop.scythe.rules.content.terms import Thing, Track


def plain(sprite: str, number: object = "") -> Picture:
    return Picture(sprite_file(sprite), str(number))


def combat_card(worth: int) -> Picture:
    return Picture(sprite_file("combat-card"), str(worth), "card")


def deal(cost: Mapping[Track, int] | Mapping[Thing, int], gains: Sequence[Mapping[Thing, int]]) -> tuple[Picture, ...]:
    """The cost, and then any one of the gains."""
    icons = [Picture(sprite_file(thing), _count(count), "cost") for thing, count in cost.items()]
    for index, gain in enumerate(gains):
        icons += [Picture(number=pgettext("between two icons", "or"))] if index else []
        icons += [Picture(sprite_file(thing), _count(count), "gain") for thing, count in gain.items() if count]
    return tuple(icons)


def _count(count: int) -> str:
    return str(count) if count > 1 else ""

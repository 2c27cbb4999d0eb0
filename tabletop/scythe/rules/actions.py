"""The decisions, and their notation."""

import re
from typing import Any, Literal, get_args, get_type_hints

import msgspec

from tabletop.core.notation import is_number, not_an_action
from tabletop.scythe.rules.content.hexes import NAME_PATTERN, Hex, name_of, named
from tabletop.scythe.rules.content.map import FactionId
from tabletop.scythe.rules.content.terms import (
    Bottom,
    Cube,
    MechAbility,
    Piece,
    Resource,
    Section,
    Structure,
    Thing,
    Track,
)

_HEX_FIELDS = ("at", "origin", "to")


class Action(msgspec.Struct, frozen=True, gc=False):
    """An action is written as its class's name and then its fields, such as `move mech f4 f5`."""

    def __str__(self) -> str:
        words = [type(self).__name__.lower()]
        for field in self.__struct_fields__:
            value = getattr(self, field)
            if isinstance(value, tuple):
                words += map(str, value)
            else:
                words.append(name_of(value) if field in _HEX_FIELDS else str(value))
        return " ".join(words)


class Choose(Action, frozen=True):
    section: Section


class Use(Action, frozen=True):
    """Pay for a top or bottom action, named by what it gives; or use an ability that is on offer."""

    what: Literal[Thing, "artillery", "ronin", "flag", "rearm"]


class Skip(Action, frozen=True):
    """Do without the action or gain on offer, or without the rest of it."""


class End(Action, frozen=True):
    """End the turn."""


class Take(Action, frozen=True):
    count: int
    thing: Thing


class Gain(Action, frozen=True):
    """Gain one resource of the player's choice."""

    resource: Resource
    at: Hex


class Produce(Action, frozen=True):
    count: int
    at: Hex


class Pay(Action, frozen=True):
    """Pay one resource from this pile."""

    at: Hex


class Discard(Action, frozen=True):
    """Discard a combat card, as a cost or in place of a resource."""

    card: int


class Upgrade(Action, frozen=True):
    cube: Cube
    bottom: Bottom


class Deploy(Action, frozen=True):
    ability: MechAbility
    at: Hex


class Build(Action, frozen=True):
    structure: Structure
    at: Hex


class Enlist(Action, frozen=True):
    recruit: Bottom
    bonus: Track


class Move(Action, frozen=True):
    """The first step of a unit that has not moved yet."""

    piece: Piece
    origin: Hex
    to: Hex


class Onward(Action, frozen=True):
    """A further step of the unit that has just moved."""

    to: Hex


class Carry(Action, frozen=True):
    count: int
    thing: Thing


class Lay(Action, frozen=True):
    """Lay the trap with this penalty."""

    penalty: Track


class Fight(Action, frozen=True):
    at: Hex


class Bid(Action, frozen=True):
    power: int
    cards: tuple[int, ...] = ()
    """From lowest to highest."""

    def total(self) -> int:
        return self.power + sum(self.cards)


class Retreat(Action, frozen=True):
    piece: Piece
    to: Hex
    workers: int


class Answer(Action, frozen=True):
    option: int
    """Which of the encounter's options, counted from 1."""


class Keep(Action, frozen=True):
    factory_card: int


class Reveal(Action, frozen=True):
    objective: int


class Claim(Action, frozen=True):
    """A bid in the auction, on the pair that has this faction."""

    faction: FactionId
    price: int


class Give(Action, frozen=True):
    """Give coins to another player."""

    coins: int
    faction: FactionId


SKIP, END = Skip(), End()
_KINDS = {kind.__name__.lower(): kind for kind in Action.__subclasses__()}
_FIELDS = {kind: get_type_hints(kind) for kind in _KINDS.values()}


def parse(notation: str) -> Action:
    verb, *words = notation.split() or [""]
    kind = _KINDS.get(verb)
    if kind is Bid and words and all(map(is_number, words)):
        return Bid(int(words[0]), tuple(sorted(map(int, words[1:]))))
    if kind is not None and kind is not Bid and len(words) == len(kind.__struct_fields__):
        values = [_read(word, field, _FIELDS[kind][field]) for word, field in zip(words, _FIELDS[kind], strict=True)]
        if None not in values:
            return kind(*values)
    raise not_an_action(
        "choose move, use power, take 2 power, move mech f4 f5, carry 2 oil, build mill c6, bid 4 2 5, skip, end"
    )


def _read(word: str, field: str, kind: Any) -> int | str | None:
    if field in _HEX_FIELDS:
        return named(word) if re.fullmatch(NAME_PATTERN, word) else None
    if kind is int:
        return int(word) if is_number(word) else None
    return word if word in get_args(kind) else None

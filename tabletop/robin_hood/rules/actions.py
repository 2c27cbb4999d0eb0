"""The decisions of Robin Hood and their notation. A move is a `Chain`; every other is a verb and a word or two."""

import re
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from tabletop.core.errors import MalformedAction
from tabletop.core.i18n import _
from tabletop.robin_hood.rules.geometry.chain import Chain, Figure, Leg
from tabletop.robin_hood.rules.schema.lengths import MM, Point


class Verb(StrEnum):
    DRAW = "draw"
    NEXT = "next"
    HAND = "hand"
    STAY = "stay"
    CROSS = "cross"
    CLIMB = "climb"
    RAVEN = "raven"
    EAT = "eat"
    HORN = "horn"
    EXPLORE = "explore"
    ROPE = "rope"
    GATHER = "gather"
    OVERPOWER = "overpower"
    CUBE = "cube"
    STOP = "stop"
    TRADE = "trade"
    GIVE = "give"
    TAKE = "take"
    DONE = "done"
    CHOOSE = "choose"
    SWAP = "swap"
    DONATE = "donate"
    CLOSE = "close"
    DISCARD = "discard"
    LOSE = "lose"


@dataclass(frozen=True)
class Deed:
    verb: Verb
    what: str = ""
    other: str = ""

    def __str__(self) -> str:
        return " ".join(word for word in (self.verb, self.what, self.other) if word)


Action = Chain | Deed

_POINT = re.compile(r"(-?[0-9]{1,6}(?:\.[0-9]0*)?),(-?[0-9]{1,6}(?:\.[0-9]0*)?)")


def parse(notation: str) -> Action:
    verb, *words = notation.split() or [""]
    if verb == "move":
        return _chain(words)
    if verb not in list(Verb) or len(words) > 2:
        raise MalformedAction(_('"{text}" is not an action of Robin Hood.').format(text=notation))
    return Deed(Verb(verb), *words)


def _chain(words: list[str]) -> Chain:
    names = words[::2]
    if len(words) % 2 or names[-1:] != ["stand"] or any(name not in list(Figure) for name in names[:-1]):
        raise MalformedAction(_('Write a move like "move short 120.0,80.5 long 190.0,95.0 stand 196.0,98.0".'))
    *ends, stand = map(_point, words[1::2])
    return Chain(tuple(Leg(Figure(name), end) for name, end in zip(names, ends, strict=False)), stand)


def _point(text: str) -> Point:
    if not (found := _POINT.fullmatch(text)):
        raise MalformedAction(_('"{text}" is not a point in millimetres to one decimal.').format(text=text))
    return int(Decimal(found[1]) * MM), int(Decimal(found[2]) * MM)

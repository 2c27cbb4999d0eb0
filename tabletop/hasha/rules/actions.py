"""The decisions of both games, and their notation."""

from dataclasses import dataclass

from tabletop.core.notation import is_number, not_an_action

_SIDES = ("red", "blue")


@dataclass(frozen=True, slots=True)
class Stake:
    red: int
    blue: int

    def __str__(self) -> str:
        return f"stake {self.red} {self.blue}"


@dataclass(frozen=True, slots=True)
class Call:
    red: int
    blue: int

    def __str__(self) -> str:
        return f"call {self.red} {self.blue}"


@dataclass(frozen=True, slots=True)
class Chip:
    number: int

    def __str__(self) -> str:
        return f"chip {self.number}"


@dataclass(frozen=True, slots=True)
class Card:
    number: int

    def __str__(self) -> str:
        return f"card {self.number}"


@dataclass(frozen=True, slots=True)
class Intervene:
    side: int

    def __str__(self) -> str:
        return f"intervene {_SIDES[self.side]}"


@dataclass(frozen=True, slots=True)
class Reveal:
    def __str__(self) -> str:
        return "reveal"


Action = Stake | Call | Chip | Card | Intervene | Reveal


def parse(notation: str) -> Action:
    match [int(word) if is_number(word) else word for word in notation.split()]:
        case ["stake", int(red), int(blue)]:
            return Stake(red, blue)
        case ["call", int(red), int(blue)]:
            return Call(red, blue)
        case ["chip", int(number)]:
            return Chip(number)
        case ["card", int(number)]:
            return Card(number)
        case ["intervene", str(side)] if side in _SIDES:
            return Intervene(_SIDES.index(side))
        case ["reveal"]:
            return Reveal()
    raise not_an_action("stake 3 5, call 5 2, chip 4, card 5, intervene red, intervene blue, reveal")

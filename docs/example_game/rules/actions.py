"""What a player can do, and its notation: "roll", "shut 3 4"."""

from dataclasses import dataclass

from tabletop.core.notation import is_number, not_an_action


@dataclass(frozen=True)
class Roll:
    def __str__(self) -> str:
        return "roll"


@dataclass(frozen=True)
class Shut:
    tiles: tuple[int, ...]
    """Lowest first, so that one choice has one notation."""

    def __str__(self) -> str:
        return " ".join(["shut", *map(str, self.tiles)])


Action = Roll | Shut


def parse(notation: str) -> Action:
    match notation.split():
        case ["roll"]:
            return Roll()
        case ["shut", *numbers] if numbers and all(map(is_number, numbers)):
            return Shut(tuple(sorted(map(int, numbers))))
    raise not_an_action("roll, shut 3 4")

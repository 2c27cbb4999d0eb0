"""A choice's place, as the keys of the widgets and hexes that are clicked to make it."""

from collections.abc import Iterable, Sequence
from typing import Any

from tabletop.core.decision import Choice
from tabletop.scythe.rules.content.hexes import named

Key = tuple[Any, ...]
"""Names a part of a mat, a card or the map: its kind, then which one, such as ("cube", "power")."""


def keys_of(place: Sequence[str]) -> list[Key]:
    """In the order in which they are clicked."""
    if place[0] == "use":
        return [tuple(place)]
    return [
        (kind, named(name) if kind == "hex" else int(name) if name.isdecimal() else name)
        for kind, name in zip(place[::2], place[1::2], strict=True)
    ]


def starting_at(choices: Iterable[Choice], *kinds: str) -> list[tuple[list[Key], Choice]]:
    """The choices whose first click is on a thing of these kinds, each after its keys."""
    return [(keys_of(choice.place), choice) for choice in choices if choice.place and choice.place[0] in kinds]


def by_card(choices: Iterable[Choice], kind: str) -> dict[int, Choice]:
    """The choices that are made on cards of one kind, by the card's number."""
    return {keys[0][1]: choice for keys, choice in starting_at(choices, kind)}

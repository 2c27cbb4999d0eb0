"""The keys of a secret bid, and the table's letters, which keep clear of them on every layout."""

from tabletop.ui.input import keyboard

CARD_KEYS = {"w": 2, "e": 3, "r": 4, "t": 5}
"""By place. Each lies just below its digit."""
CARD_BUTTONS = {"dpleft": 2, "dpup": 3, "dpright": 4, "dpdown": 5}
"""A controller's, clockwise from the left."""
DIAL_BUTTONS = {"leftshoulder": -1, "rightshoulder": 1}
START_AGAIN = "x"


def key(letter: str) -> str:
    return keyboard.clear_of(CARD_KEYS, letter)


def label(letter: str) -> str:
    return keyboard.label(key(letter))


def card_labels() -> dict[str, str]:
    return {place: keyboard.label_at(place) for place in CARD_KEYS}

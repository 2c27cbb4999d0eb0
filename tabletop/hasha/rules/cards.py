"""The six cards that each state has, and which beats which."""

BEAUTY, TYRANT = 1, 6
CARDS = (1, 2, 3, 4, 5, 6)


def beats(card: int, other: int) -> bool:
    """The higher card wins, except that the Beauty beats the Tyrant."""
    if card == BEAUTY:
        return other == TYRANT
    return card > other and (card, other) != (TYRANT, BEAUTY)

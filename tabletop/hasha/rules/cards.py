"""The six cards that each state has, and which beats which."""

from tabletop.core.i18n import _

BEAUTY, TYRANT = 1, 6
CARDS = (1, 2, 3, 4, 5, 6)

NAMES: dict[int, str] = {
    1: _("Beauty"),
    2: _("Pedant"),
    3: _("Foolish General"),
    4: _("Flatterer"),
    5: _("Cruel Consort"),
    6: _("Tyrant"),
}


def beats(card: int, other: int) -> bool:
    """The higher card wins, except that the Beauty beats the Tyrant."""
    if card == BEAUTY:
        return other == TYRANT
    return card > other and (card, other) != (TYRANT, BEAUTY)

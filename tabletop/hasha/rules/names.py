"""What the states and the cards are called, in the reader's language."""

from tabletop.core.i18n import N_, _, pgettext
from tabletop.hasha.rules.player_view import RED

_CARDS = N_("Beauty"), N_("Pedant"), N_("Foolish General"), N_("Flatterer"), N_("Cruel Consort"), N_("Tyrant")


def side_name(side: int) -> str:
    return pgettext("a state in Hasha", "Red") if side == RED else pgettext("a state in Hasha", "Blue")


def card_name(number: int) -> str:
    return _(_CARDS[number - 1])


def numbered_card(number: int) -> str:
    return _("{name} ({number})").format(name=card_name(number), number=number)


def card_caption(number: int) -> str:
    """It is written under the name that is painted in kanji, so Japanese gives the reading."""
    return (
        pgettext("under a card’s kanji", "Beauty"),
        pgettext("under a card’s kanji", "Pedant"),
        pgettext("under a card’s kanji", "Foolish General"),
        pgettext("under a card’s kanji", "Flatterer"),
        pgettext("under a card’s kanji", "Cruel Consort"),
        pgettext("under a card’s kanji", "Tyrant"),
    )[number - 1]

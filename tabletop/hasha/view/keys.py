"""Which key does what."""

from tabletop.core.i18n import _
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.player_view import PlayerView, Stage
from tabletop.ui.input import keyboard

ROWS = "qwerty", "hjklmn"
"""By place, so that a hand covers a row on every layout."""
NUMBERS = tuple(map(str, CARDS))
# Away from both rows, since a covered hand may still be changing its card and an intervention is final.
REPLACE = "8", "9"
# Not Space, which hurries an animation and lies under the palm that covers the keys.
GO_ON, GO_ON_NAME = "return", _("Enter")

LISTED = [
    (_("2 to 6"), _("The Hegemon stakes that chip on Red, and Blue gets the rest of the pair")),
    (_("1 to 6, twice"), _("Call Red’s card, then Blue’s. Backspace takes the first back")),
    (_("1 to 6"), _("Set that card, or Keikoku’s chip, when you play alone")),
    ("[q] [w] [e] [r] [t]", _("Red sets a card in secret, lowest first. Keikoku’s chips go the same way")),
    ("[h] [j] [k] [l] [m]", _("Blue does the same")),
    (_("[y] and [n]"), _("In Keikoku: Red’s sixth, and Blue’s")),
    (_("8, 9"), _("Replace Red’s card, or Blue’s")),
    (_("Enter"), _("Show the cards, or go on to the next round")),
    (_("P"), _("Peek at your cards. Hold Space to lift the cover")),
]


def choices(view: PlayerView) -> tuple[int, ...]:
    """What a state's keys stand for. It is the cards dealt, so that no key gives the missing one away."""
    return view.round_chips() if view.stage is Stage.CHIP else view.dealt or ()


def row(view: PlayerView) -> dict[str, int | None]:
    """A state's keys, from its own view. None is used up."""
    side = view.states.index(view.seat)
    left = view.chips[side] if view.stage is Stage.CHIP else view.hand or ()
    return {key: one if one in left else None for key, one in zip(ROWS[side], choices(view), strict=False)}


def named(view: PlayerView, side: int) -> str:
    return labels(side, len(view.round_chips()) if view.stage is Stage.CHIP else 6 if view.keikoku else 5)


def labels(side: int, count: int) -> str:
    return " ".join(map(keyboard.label_at, ROWS[side][:count]))


def peek() -> str:
    return keyboard.clear_of("".join(ROWS), "p")

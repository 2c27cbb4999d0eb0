"""Which key, or which button of a controller, does what."""

from collections.abc import Sequence

from tabletop.core.i18n import _, listed
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.player_view import PlayerView, Stage
from tabletop.table.devices import Device, button_label
from tabletop.ui.input import keyboard

ROWS = "qwerty", "hjklmn"
"""By place, so that a hand covers a row on every layout."""
BUTTONS = "leftshoulder", "dpleft", "dpup", "dpright", "rightshoulder", "dpdown"
"""An arch from left to right, and for Keikoku's sixth the one direction that is left."""
NUMBERS = tuple(map(str, CARDS))
# Away from both rows, since a covered hand may still be changing its card and an intervention is final.
REPLACE = "8", "9"
# Not Space, which hurries an animation and lies under the palm that covers the keys.
GO_ON = "return"


def go_on_name() -> str:
    return _("Enter")


def with_meanings() -> list[tuple[str, str]]:
    return [
        (_("2 to 6"), _("The Hegemon stakes that chip on Red, and Blue gets the rest of the pair")),
        (_("1 to 6, twice"), _("Call Red’s card, then Blue’s. Backspace takes the first back")),
        (_("1 to 6"), _("Set that card, or Keikoku’s chip, when you play alone")),
        ("[q] [w] [e] [r] [t]", _("Red sets a card in secret, lowest first. Keikoku’s chips go the same way")),
        ("[h] [j] [k] [l] [m]", _("Blue does the same")),
        (listed(["[y]", "[n]"]), _("In Keikoku: Red’s sixth, and Blue’s")),
        (listed(REPLACE, "plain"), _("Replace Red’s card, or Blue’s")),
        (go_on_name(), _("Show the cards, or go on to the next round")),
        ("P", _("Peek at your cards. Hold Space to lift the cover")),
    ]


def choices(view: PlayerView) -> tuple[int, ...]:
    """What a state's keys stand for. It is the cards dealt, so that no key gives the missing one away."""
    return view.round_chips() if view.stage is Stage.CHIP else view.dealt or ()


def row(view: PlayerView, device: Device = Device.KEYBOARD) -> dict[str, int | None]:
    """A state's keys or buttons, from its own view. None is used up."""
    side = view.states.index(view.seat)
    left = view.chips[side] if view.stage is Stage.CHIP else view.hand or ()
    return {key: one if one in left else None for key, one in zip(_places(side, device), choices(view), strict=False)}


def in_use(view: PlayerView, side: int, device: Device) -> Sequence[str]:
    """The keys or buttons that stand for something now, as everyone may know them."""
    count = len(view.round_chips()) if view.stage is Stage.CHIP else 6 if view.keikoku else 5
    return _places(side, device)[:count]


def labels(side: int, device: Device = Device.KEYBOARD) -> list[str]:
    return [label(place) for place in _places(side, device)]


def label(place: str) -> str:
    return button_label(place) if place in BUTTONS else keyboard.label_at(place)


def _places(side: int, device: Device) -> Sequence[str]:
    return {Device.KEYBOARD: ROWS[side], Device.CONTROLLER: BUTTONS, Device.PHONE: ()}[device]


def peek() -> str:
    return keyboard.clear_of("".join(ROWS), "p")

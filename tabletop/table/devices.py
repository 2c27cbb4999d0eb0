"""What a person makes secret choices with."""

from enum import Enum, auto

from tabletop.core.i18n import _

OWN_COVER, CONFIRM = "back", "y"
"""The controller's buttons that do the same in every game."""


class Device(Enum):
    """From the one that needs the big screen most to the one that needs it least."""

    KEYBOARD = auto()
    CONTROLLER = auto()
    PHONE = auto()


def button_label(button: str) -> str:
    labels = {"leftshoulder": _("LB"), "rightshoulder": _("RB"), "back": _("Back"), "x": _("X"), "y": _("Y")}
    return {"dpleft": "←", "dpup": "↑", "dpright": "→", "dpdown": "↓", **labels}[button]

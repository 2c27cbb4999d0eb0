"""What a person makes secret choices with."""

from enum import Enum, auto

from tabletop.ui.widgets.controller_badge import name_of

OWN_COVER, CONFIRM = "back", "y"
"""The controller's buttons that do the same in every game."""


class Device(Enum):
    """From the one that needs the big screen most to the one that needs it least."""

    KEYBOARD = auto()
    CONTROLLER = auto()
    PHONE = auto()


def button_label(button: str) -> str:
    """For running text. Elsewhere, use a `ControllerBadge`."""
    return name_of(button) or {"dpleft": "←", "dpup": "↑", "dpright": "→", "dpdown": "↓"}[button]

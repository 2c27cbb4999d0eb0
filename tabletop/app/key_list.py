"""The list of shortcuts, and of what a controller's buttons do."""

import re
from collections.abc import Sequence
from functools import cached_property

from tabletop.core.i18n import _
from tabletop.ui.input import keyboard
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, STRONG
from tabletop.ui.widgets.controller_badge import ControllerBadge
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Row
from tabletop.ui.widgets.widget import Widget

Keys = Sequence[tuple[str, str]]
"""Keys and their uses. A lone capital is that letter's shortcut, {+} a sign's, and [q] the key at that place."""
_KEY = re.compile(r"\b([A-Z])\b|\{(.)\}|\[(.)\]")

EVERYWHERE: Keys = [
    (_("Tab, Shift+Tab"), _("Go to the next or the last button")),
    (_("Enter, Space"), _("Press it")),
    (_("Page Up, Page Down"), _("Scroll")),
    (_("Esc"), _("Go back, or open the menu")),
    (_("F1"), _("Rules")),
    (_("F3"), _("This list")),
    (_("F11"), _("Full screen")),
]
AT_A_TABLE: Keys = [
    (_("F2"), _("Hint")),
    (_("Ctrl+Z"), _("Undo (on a Mac, with Command)")),
    (_("Space"), _("Skip an animation")),
    (_("Arrows"), _("Move a pointer over the board; finely with Shift")),
    (_("Enter, Backspace"), _("Click there, or right-click")),
    (_("{+} and {-}"), _("Zoom in and out")),
    (_("0"), _("Show the whole board")),
    (_("{,} and {.}"), _("In a review: one step back, or on")),
]
ON_A_CONTROLLER = [
    ("leftstick", _("Move the pointer"), ""),
    ("pad", _("Go from button to button"), ""),
    ("a", _("Click or press"), _("Click or press. Hold it to drag, or to peek")),
    ("b", _("Go back"), ""),
    ("x", "", _("Right-click")),
    ("y", _("Press the red button"), _("Press the red button, or skip an animation")),
    ("rightstick", _("Scroll"), _("Move the board, or scroll. Press it to show the whole board")),
    ("lefttrigger righttrigger", "", _("Zoom out and in")),
    ("leftshoulder rightshoulder", _("Turn the pages of the rules"), _("Undo, and hint. In a review: back, and on")),
    ("start", "", _("The menu")),
    ("back", _("This list"), _("This list. On a controller that has a seat: look at your secrets")),
]
"""Buttons, their use, and their use at a table if that differs."""


class KeyList(Dialog):
    width = 900
    paper = True

    def __init__(self, game: str = "", own: Keys = (), in_the_workshop: Keys = ()) -> None:
        super().__init__()
        self.groups = {
            game: own,
            _("At the table"): AT_A_TABLE if game else (),
            _("In the workshop"): in_the_workshop,
            _("Everywhere"): EVERYWHERE,
        }
        self.buttons = [(buttons, (game and at_a_table) or use) for buttons, use, at_a_table in ON_A_CONTROLLER]

    def content(self) -> Widget:
        groups = [
            Column([Label(title, CAPITALS), *(_line(key, use) for key, use in _labelled(keys))], 4)
            for title, keys in self.groups.items()
            if keys
        ]
        lines = [_button_line(buttons, use) for buttons, use in self.buttons if use]
        buttons = Column([Label(_("On a controller"), CAPITALS), *lines], 4)
        groups.insert(0 if self.is_for_a_controller else len(groups), buttons)
        return self.form(_("Keys"), Column(groups, 22), [self.close_button()])

    @cached_property
    def is_for_a_controller(self) -> bool:
        return self.window.has_controller_in_use


def _button_line(buttons: str, use: str) -> Widget:
    badges = Row([ControllerBadge(button) for button in buttons.split()], 8)
    return Row([Box(badges, 230, growth=1), Paragraph(use, weight=1)], 16)


def _line(key: str, use: str) -> Widget:
    return Row([Box(Label(key, STRONG), 230, growth=1), Paragraph(use, weight=1)], 16, 0)


def _labelled(keys: Keys) -> Keys:
    secret = {place for names, _use in keys for _letter, _sign, place in _KEY.findall(names) if place}

    def label(found: re.Match[str]) -> str:
        letter, sign, place = found.groups()
        if place:
            return keyboard.label_at(place)
        return keyboard.label(sign or keyboard.clear_of(secret, letter.lower()))

    return [(_KEY.sub(label, names), use) for names, use in keys]

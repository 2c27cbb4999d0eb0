"""The list of shortcuts, and of what a controller's buttons do."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Protocol

from tabletop.core.i18n import _, pgettext
from tabletop.ui.input import key_labels, keyboard
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, STRONG
from tabletop.ui.widgets.controller_badge import ControllerBadge
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Row
from tabletop.ui.widgets.widget import Widget

Keys = Sequence[tuple[str, str]]
"""Keys and their uses. A lone capital is that letter's shortcut, {+} a sign's, and [q] the key at that place."""
_KEY = re.compile(r"(?<!\+)\b([A-Z])\b|\{(.)\}|\[(.)\]")


def _everywhere() -> Keys:
    return [
        (_("Tab, Shift+Tab"), _("Go to the next or the last button")),
        (_("Enter, Space"), _("Press it")),
        (_("Page Up, Page Down"), _("Scroll")),
        (_("Esc"), _("Go back, or open the menu")),
        (key_labels.labels("f1"), _("Rules")),
        (key_labels.labels("f3"), _("This list")),
        (key_labels.labels("f11"), _("Full screen")),
    ]


def _at_a_table() -> Keys:
    return [
        (key_labels.labels("f2"), _("Hint")),
        (key_labels.labels("ctrl+z"), _("Undo")),
        (_("Space"), _("Skip an animation")),
        (pgettext("keys", "Arrows"), _("Move a pointer over the board; finely with Shift")),
        (_("Enter, Backspace"), _("Click there, or right-click")),
        (_("{+} and {-}"), _("Zoom in and out")),
        (
            key_labels.with_ctrl(pgettext("with a key held", "scroll")),
            _("Zoom with two fingers, which otherwise move the board"),
        ),
        *([(_("Ctrl+click"), _("Right-click"))] if keyboard.IS_MAC else []),
        ("0", _("Show the whole board")),
        (_("{,} and {.}"), _("In a review: one step back, or on")),
    ]


def _on_a_controller() -> list[tuple[str, str, str]]:
    """Buttons, their use, and their use at a table if that differs."""
    return [
        ("leftstick", _("Move the pointer"), ""),
        ("pad", _("Go from button to button"), ""),
        ("a", _("Click or press"), _("Click or press. Hold it to drag, or to peek")),
        ("b", _("Go back"), ""),
        ("x", "", _("Right-click")),
        ("y", _("Press the red button"), _("Press the red button, or skip an animation")),
        ("rightstick", _("Scroll"), _("Move the board, or scroll. Press it to show the whole board")),
        ("lefttrigger righttrigger", "", _("Zoom out and in")),
        (
            "leftshoulder rightshoulder",
            _("Turn the pages of the rules"),
            _("Undo, and hint. In a review: back, and on"),
        ),
        ("start", "", _("The menu")),
        ("back", _("This list"), _("This list. On a controller that has a seat: look at your secrets")),
    ]


class GameKeys(Protocol):
    @property
    def title(self) -> str: ...
    @property
    def keys(self) -> Keys: ...


class KeyList(Dialog):
    width = 900
    paper = True

    def __init__(self, game: GameKeys | None, in_the_workshop: Callable[[], Keys] | None) -> None:
        super().__init__()
        self.game, self.in_the_workshop = game, in_the_workshop

    def content(self) -> Widget:
        game = self.game
        by_title = {
            **({game.title: game.keys, _("At the table"): _at_a_table()} if game else {}),
            _("In the workshop"): self.in_the_workshop() if self.in_the_workshop else (),
            _("Everywhere"): _everywhere(),
        }
        uses = [(buttons, (game and at_a_table) or use) for buttons, use, at_a_table in _on_a_controller()]
        groups = [
            Column([Label(title, CAPITALS), *(_line(key, use) for key, use in _labelled(keys))], 4)
            for title, keys in by_title.items()
            if keys
        ]
        lines = [_button_line(buttons, use) for buttons, use in uses if use]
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

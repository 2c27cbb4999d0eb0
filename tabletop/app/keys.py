"""The list of shortcuts."""

from collections.abc import Sequence

from tabletop.core.words import _
from tabletop.ui.labels import Label, Paragraph
from tabletop.ui.layout import Box, Column, Row
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, STRONG
from tabletop.ui.widget import Widget

Keys = Sequence[tuple[str, str]]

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
    (_("Ctrl+Z"), _("Undo (Command+Z on a Mac)")),
    (_("Space"), _("Skip an animation")),
    (_("Arrows"), _("Move a pointer over the board; finely with Shift")),
    (_("Enter, Backspace"), _("Click there, or right-click")),
    (_("+, − and 0"), _("Zoom in, zoom out, and show the whole board")),
]


class KeyList(Dialog):
    width = 900
    paper = True

    def __init__(self, game: str = "", own: Keys = ()) -> None:
        super().__init__()
        self.groups = {game: own, _("At the table"): AT_A_TABLE if game else (), _("Everywhere"): EVERYWHERE}

    def content(self) -> Widget:
        groups = [
            Column([Label(title, CAPITALS), *(_line(key, use) for key, use in keys)], 4)
            for title, keys in self.groups.items()
            if keys
        ]
        return self.form(_("Keys"), Column(groups, 22), [self.close_button()])


def _line(key: str, use: str) -> Widget:
    return Row([Box(Label(key, STRONG), 230, growth=1), Paragraph(use, weight=1)], 16, 0)

"""What lies under the table in a puzzle: the task, the marking, and the ways on."""

from collections.abc import Sequence

from tabletop.app.practice.badges import Mark, badge
from tabletop.core.i18n import _
from tabletop.ui.theme import BODY, CAPITALS, SMALL, STRONG
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Flow, Pad, Row
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

GRADES = {1: _("Easy"), 2: _("Medium"), 3: _("Hard")}


def puzzle_strip(
    name: tuple[str, str], mark: Mark | None, lead: str, more: str, buttons: Sequence[Widget | None], cramped: bool
) -> Widget:
    """`name` is the kind's title and the puzzle's place in it. The strip keeps its height, so the board stays put."""
    words = [
        Paragraph(lead, SMALL if cramped else STRONG),
        Paragraph(more, SMALL if cramped else BODY) if more else None,
    ]
    parts = [
        None if cramped else Box(Column([Label(name[0], CAPITALS), Label(name[1], SMALL)], 0), widest=280),
        badge(mark, 36 if cramped else 52) if mark else None,
        Scroll(Column(words, 0), key=("strip", lead, more), weight=1, least=24),
        Box(Flow(buttons, 6, 1), widest=480 if cramped else 720, growth=0),
    ]
    panel = Panel(Row(parts, 18), paper=True, curls=False, padding=(24, 8))
    return Box(Pad(panel, (6, 0, 6, 4)), height=104, growth=0.6, exact=True)

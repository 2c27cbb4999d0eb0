"""What lies under the table in a puzzle: the task, the marking, and the ways on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tabletop.app.practice.badges import Mark, badge
from tabletop.core.i18n import pgettext
from tabletop.ui.input import key_labels
from tabletop.ui.theme import BODY, CAPITALS, SMALL, STRONG
from tabletop.ui.widgets.choice_cards import SmallButton
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Flow, Pad, Row
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

HINT, SOLUTION, AGAIN, NEXT = "f2", "f4", "f5", "f6"


def grade_titles() -> dict[int, str]:
    return {1: pgettext("a puzzle", "Easy"), 2: pgettext("a puzzle", "Medium"), 3: pgettext("a puzzle", "Hard")}


@dataclass(frozen=True)
class Command:
    shortcut: str
    words: str
    run: Callable[[], object]


@dataclass(eq=False, repr=False)
class PuzzleStrip(Widget):
    """It keeps its height, so that the board stays put."""

    title: str
    subtitle: str
    mark: Mark | None
    lead: str
    more: str
    commands: Sequence[Command]
    usual: str | None
    """The shortcut of the command that Enter gives too."""
    cramped: bool

    def compose(self) -> Sequence[Widget | None]:
        cramped = self.cramped
        more = Paragraph(self.more, SMALL if cramped else BODY) if self.more else None
        lead = Paragraph(self.lead, SMALL if cramped else STRONG)
        # In large text a task may fill the strip, and a hint beneath it would go unseen.
        words = Column([more, lead] if cramped and not self.mark else [lead, more], 0)
        parts = [
            None if cramped else Box(Column([Label(self.title, CAPITALS), Label(self.subtitle, SMALL)], 0), widest=280),
            badge(self.mark, 36 if cramped else 52) if self.mark else None,
            Scroll(words, key=("strip", self.lead, self.more), weight=1, least=24),
            Box(Flow(list(map(self._button, self.commands)), 6, 1), widest=480 if cramped else 720, growth=0),
        ]
        panel = Panel(Row(parts, 18), paper=True, curls=False, padding=(24, 8))
        return [Box(Pad(panel, (6, 0, 6, 4)), height=112, growth=0.6, exact=True)]

    def on_shortcut(self, key: str) -> bool:
        """The usual command keeps its own key, though its button has Enter."""
        if command := next((one for one in self.commands if one.shortcut == key == self.usual), None):
            command.run()
        return command is not None

    def _button(self, command: Command) -> Widget:
        is_usual = command.shortcut == self.usual
        return (SmallButton if self.cramped else Button)(
            command.words,
            command.run,
            primary=is_usual,
            shortcut="return" if is_usual else command.shortcut,
            tooltip=command.shortcut and key_labels.tooltip(command.shortcut),
            key=button_key(command.shortcut),
        )


def button_key(shortcut: str) -> tuple[str, str]:
    return "puzzle", shortcut

"""The parts that every game's table shares. The wood behind them is each screen's background."""

from collections.abc import Sequence

from tabletop.core.i18n import _
from tabletop.table.table_interface import Host
from tabletop.ui.brush import BOTTOM_RIGHT, TOP
from tabletop.ui.input import key_labels
from tabletop.ui.scene.scene import Scene
from tabletop.ui.theme import CAPITALS, SMALL, TITLE, Style
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Part, Row, Stack, Wrapper
from tabletop.ui.widgets.panels import Frame, Panel, slip
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

SIDE = 420
SUBTITLE = Style(22, "Italic", "soft")
PROMPT = Style(22)
RECENT_LINES = 16
SUGGESTED = "#1466c8"
"""The colour in which every game draws a hint."""


def table_layout(bar: Widget, board: Widget, side: Widget, foot: Widget | None = None) -> Widget:
    """The title bar over the board, a strip below it, and a column on the right that widens with the text."""
    left = Column([bar, Wrapper(board, weight=1), foot and Pad(foot, (6, 6, 0, 8))], 0, weight=1)
    return Row([Pad(left, (2, 0, 0, 0), weight=1), Box(Pad(side, 10), SIDE + 20, growth=0.6)], 0, None)


def title_bar(
    host: Host, extras: Sequence[Widget | None] = (), title: str = "", subtitle: str = "", named: bool = True
) -> Widget:
    """The game's name, anything of the game's own, and the Hint, Rules and Menu buttons."""
    parts = [
        Label(title or host.title, TITLE, shorten=True) if named else None,
        Label(subtitle or host.subtitle, SUBTITLE, shorten=True, weight=1),
        *extras,
        Button(
            _("Hint"),
            host.ask_for_hint,
            shortcut="f2",
            tooltip=_("Ask the coach ({key})").format(key=key_labels.labels("f2")),
        )
        if host.has_hints
        else None,
        Button(_("Rules"), host.open_rules, shortcut="f1", tooltip=key_labels.tooltip("f1")),
        Button(_("Menu"), host.open_menu, shortcut="escape"),
    ]
    return Box(Pad(Row(parts, 14), (24, 4, 14, 4)), height=60, growth=0)


def board(scene: Scene, prompt: Widget | None = None, fit_button: bool = True) -> Widget:
    """The scene in its frame, with a prompt at the top and a button that fits the board in view."""

    def framed() -> Widget:
        fit = Button(_("Fit"), scene.camera.fit, style=SMALL, tooltip=_("Show the whole board (0)"), key="fit")
        return Stack([Frame(scene), Pad(Anchored(fit, BOTTOM_RIGHT), (34, 22)) if fit_button else None])

    return Stack(
        [Part(framed, (scene, fit_button), key="board"), prompt and Pad(Anchored(prompt, TOP), (40, 14))], weight=1
    )


def prompt_line(words: str) -> Widget:
    """Says who must do what."""
    return slip(Label(words, PROMPT, align=0.5))


def strip(title: str, words: Widget, buttons: Sequence[Widget]) -> Widget:
    """What the coach says, across the foot of the window."""
    parts = [
        Label(title, CAPITALS),
        Scroll(words, key="strip", weight=1),
        Box(Flow(buttons, 6, 1), widest=620, growth=0),
    ]
    return Pad(Panel(Row(parts, 18), paper=True, curls=False, padding=(24, 10)), (6, 0, 6, 4))


def undo_button(host: Host, weight: float = 0) -> Widget:
    tooltip = _("Take back the last decision ({key})").format(key=key_labels.label("ctrl+z"))
    return Button(_("Undo"), host.undo, disabled=host.why_no_undo(), tooltip=tooltip, key="undo", weight=weight)


def log_panel(host: Host, lines: Sequence[str] | None = None, weight: float = 1, with_heading: bool = True) -> Widget:
    """The latest lines; a click opens them all. Pass `lines` to hold back those whose events are still to be played."""
    recent = (host.log() if lines is None else lines)[-RECENT_LINES:]

    def panel() -> Widget:
        column = Column([Paragraph(line, SMALL) for line in recent], 4)
        lines = Scroll(column, stick_to_end=True, key="log", least=60 if with_heading else 24)
        link = Clickable(lines, host.open_log, tooltip=_("Open the whole log"))
        return Panel(link, _("The log")) if with_heading else Panel(link, curls=False, padding=(14, 12))

    return Part(panel, (recent, with_heading), key="log panel", weight=weight)

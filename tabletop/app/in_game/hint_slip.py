"""A hint's words, laid over the board so that none of the table's controls moves."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from pygame import Rect

from tabletop.core.i18n import _
from tabletop.ui.brush import anchored
from tabletop.ui.scene.scene import Scene
from tabletop.ui.theme import SMALL
from tabletop.ui.widgets.controls import Button, Control
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Row
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_WIDTHS = (1, 0.75, 0.5)
"""Shares of the board's width."""
_NARROWEST, _MARGIN, _ROWS = 360, 10, 12
_CONTROL, _MARK, _PANEL, _PIECE = 400, 200, 30, 10
"""How much worse it is to hide each of these than bare board."""


@dataclass
class _Place:
    chosen_for: Hashable = None
    rect: Rect | None = None


@dataclass(eq=False, repr=False)
class HintSlip(Widget):
    """Goes after `table` in a `Stack`. It lies where it hides least, and stays there while its words do."""

    table: Widget
    words: str
    close: Callable[[], object]

    def compose(self) -> Sequence[Widget | None]:
        words = Scroll(Paragraph(self.words), key="hint", weight=1)
        row = Row([words, Button(_("Close"), self.close, style=SMALL, key="close hint")], 12)
        return [Panel(row, paper=True, curls=False, padding=(18, 10))]

    def arrange(self) -> None:
        beneath = self.table.walk()
        scene = next((one for one in beneath if isinstance(one, Scene) and one.rect), None)
        board = (scene or self).rect.inflate([-2 * self.theme.px(_MARGIN)] * 2)
        place, chosen_for = self.remembered(_Place), (self.words, tuple(board), self.theme)
        if place.rect is None or place.chosen_for != chosen_for:
            in_use = list(_in_use(beneath, scene))
            place.chosen_for, place.rect = chosen_for, min(self._places(board), key=lambda at: _harm(at, board, in_use))
        self.children[0].place(place.rect.copy())

    def _places(self, board: Rect) -> Iterator[Rect]:
        for share in _WIDTHS:
            room = min(board.width, max(round(board.width * share), self.theme.px(_NARROWEST, 1)))
            width, height = self.children[0].size(room)
            size = width, max(self.children[0].shortest(room), min(height, board.height // 2))
            if size[1] < height and share < 1:  # it scrolls only if even the whole width will not do
                continue
            for row in range(_ROWS + 1):
                for across in (0.5, 0, 1):
                    yield anchored(size, board, (across, row / _ROWS))


def _in_use(beneath: Sequence[Widget], scene: Scene | None) -> Iterator[tuple[Rect, int]]:
    for widget in beneath:
        if isinstance(widget, Control | Panel):
            yield widget.rect, _CONTROL if isinstance(widget, Control) else _PANEL
    for name, rect in scene.piece_rects().items() if scene else ():
        is_mark = isinstance(name, tuple) and name[0] in ("suggested", "arrow")
        yield rect, _MARK if is_mark else _PIECE


def _harm(slip: Rect, board: Rect, in_use: Sequence[tuple[Rect, int]]) -> float:
    hidden = sum((part := slip.clip(rect)).width * part.height * weight for rect, weight in in_use)
    from_an_edge = min(slip.top - board.top, board.bottom - slip.bottom)
    return hidden + slip.width * (slip.height + 2 * from_an_edge)

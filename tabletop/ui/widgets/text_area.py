"""Many lines of text to edit. They wrap, and scroll when the box has grown as tall as it may."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect

from tabletop.core.i18n import _
from tabletop.ui import skin
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.pictures import Size
from tabletop.ui.text import typesetting
from tabletop.ui.theme import BODY, ITALIC, lit, mix
from tabletop.ui.widgets.scroll import BAR
from tabletop.ui.widgets.text_input import TextInput

_MARGIN, _TOP = 12, 8
_WHEEL_LINES = 2


@dataclass
class _View:
    top: float = 0
    """The first line in sight."""
    column: tuple[int, int] | None = None
    """Where Up or Down last left the caret, and the x that it started from, which a short line must not lose."""
    holds_bar: bool = False


@dataclass(eq=False, repr=False)
class TextArea(TextInput):
    """Enter starts a new line; Escape and Tab leave it."""

    longest: int = 20_000
    least_lines: int = 3
    most_lines: int = 12

    def measure(self, width: int) -> Size:
        return width, self._height(width)

    def arrange(self) -> None:
        self._height_asked_for = self._height(self.rect.width)

    def _height(self, width: int) -> int:
        lines = min(self.most_lines, max(self.least_lines, len(self._lines(width))))
        return lines * self._line_height + 2 * self.theme.px(_TOP)

    def paint(self, brush: Brush) -> None:
        self.paint_box(brush)
        inside, lines, top = self._inside(), self._lines(), self._top()
        if not self.shown():
            self._paint_placeholder(brush)
        caret_row = self._caret_row() if self.shows_caret else None
        for row in range(top, min(len(lines), top + self._rows_in_sight())):
            place = Rect(inside.left, inside.top + (row - top) * self._line_height, inside.width, self._line_height)
            self.paint_line(brush, place, lines[row], row == caret_row)
        if self._travel():
            metal, thumb = self.theme.palette.metal, self._thumb()
            brush.surface.blit(skin.plate(thumb.size, self.theme, lit(metal, 0.2), metal, lit(metal, -0.4)), thumb)

    def _paint_placeholder(self, brush: Brush) -> None:
        palette, inside = self.theme.palette, self._inside()
        lines = typesetting.wrap(self.placeholder, typesetting.font_of(ITALIC, self.theme), inside.width)
        for row, line in enumerate(lines[: self._rows_in_sight()]):
            at = inside.left, inside.top + row * self._line_height
            brush.write(line, at, ITALIC, mix(palette.ink, palette.paper, 0.4))

    # Editing

    def tidied(self, typed: str) -> str:
        return "\n".join(map(typesetting.printable, re.split(r"\r\n|[\r\n\u2028\u2029]", typed.replace("\t", " "))))

    def replace(self, start: int, end: int, typed: str) -> None:
        if len(self.tidied(typed)) > max(0, self.longest - len(self.text) + end - start):
            self.screen.window.toast(_("There is room for only {count} letters.").format(count=self.longest))
        super().replace(start, end, typed)

    def restyle(self) -> None:
        if not self.focused:
            self.editing().composing = ""  # the selection stays, for a button that works on it
        self.repaint()

    @property
    def wants_on_screen_keyboard(self) -> bool:
        start, end = self.selection
        return start == end and not self._view().holds_bar

    def destination(self, key: str) -> int | None:
        row, page = self._caret_row(), max(1, self._rows_in_sight() - 1)
        if rows := {"up": -1, "down": 1, "page up": -page, "page down": page}.get(key):
            return self._rows_further(row + rows)
        if key in ("home", "end"):
            return self._stops_in(row)[0 if key == "home" else -1]
        return super().destination(key)

    def _rows_further(self, row: int) -> int:
        view, caret = self._view(), self.editing().caret
        if not 0 <= row < len(self._lines()):
            return 0 if row < 0 else len(self.text)
        x = view.column[1] if view.column and view.column[0] == caret else self.x_of(caret)
        view.column = self._nearest(row, x), x
        return view.column[0]

    def caret_moved(self) -> None:
        if self._height(self.rect.width) != self._height_asked_for:
            self.screen.refresh()
        self.scroll_to_caret()
        if self.focused:
            for outer in self.screen.lineage(self):
                outer.reveal(self.caret_line())
        self.repaint()

    def scroll_to_caret(self) -> None:
        row = self._caret_row()
        self._view().top = min(row, max(self._top(), row - self._rows_in_sight() + 1))

    def caret_line(self) -> Rect:
        inside = self._inside()
        row = min(max(0, self._caret_row() - self._top()), self._rows_in_sight() - 1)
        return Rect(inside.left, inside.top + row * self._line_height, inside.width, self._line_height)

    # Input

    def on_key(self, key: str) -> bool:
        if super().on_key(key):
            return True
        if key in ("return", "shift+return"):
            self.insert("\n")
        elif key == "escape":
            self.screen.focus_on(None)
        return key in ("return", "shift+return", "escape")

    def on_press(self, pixel: Pixel, button: int) -> bool:
        view = self._view()
        view.holds_bar = bool(self._travel()) and pixel[0] > self._inside().right
        if view.holds_bar:
            self.on_drag(pixel)
        return view.holds_bar or super().on_press(pixel, button)

    def on_drag(self, pixel: Pixel) -> None:
        if not self._view().holds_bar:
            super().on_drag(pixel)
            return
        inside, thumb = self._inside(), self._thumb()
        self._scroll_to(
            (pixel[1] - inside.top - thumb.height / 2) * self._travel() / max(1, inside.height - thumb.height)
        )

    def on_wheel(self, pixel: Pixel, notches: float) -> bool:
        return self._scroll_to(self._view().top - notches * _WHEEL_LINES)

    def on_slide(self, right: float, down: float) -> bool:
        return self._scroll_to(self._view().top + down / self._line_height)

    def _scroll_to(self, top: float) -> bool:
        """Says whether it has moved; at its end, the wheel is left to what lies around it."""
        view = self._view()
        before, view.top = min(view.top, self._travel()), max(0, min(self._travel(), top))
        self.repaint()
        return view.top != before

    # Where the text lies

    def index_at(self, pixel: Pixel) -> int:
        inside = self._inside()
        row = self._top() + (pixel[1] - inside.top) // self._line_height
        return self._nearest(min(max(0, row), len(self._lines()) - 1), pixel[0] - inside.left)

    def x_of(self, index: int) -> int:
        line = self._lines()[self._row_of(index)]
        font = typesetting.font_of(BODY, self.theme)
        return typesetting.caret_x(self.shown()[line.start : line.stop], index - line.start, font)

    def is_on_one_line(self, start: int, end: int) -> bool:
        return self._row_of(start) == self._row_of(end)

    def _nearest(self, row: int, x: int) -> int:
        return min(self._stops_in(row), key=lambda stop: abs(self.x_of(stop) - x))

    def _stops_in(self, row: int) -> list[int]:
        """The place where a line wraps belongs to the next one."""
        line = self._lines()[row]
        stops = [stop for stop in self.stops() if line.start <= stop <= line.stop and self._row_of(stop) == row]
        return stops or [min(line.start, len(self.text))]

    def _lines(self, width: int | None = None) -> tuple[range, ...]:
        room = (self.rect.width if width is None else width) - self.theme.px(2 * _MARGIN + BAR)
        return _wrapped(self.shown(), typesetting.font_of(BODY, self.theme), max(1, room))

    def _row_of(self, index: int) -> int:
        return bisect_right(self._lines(), index, key=lambda line: line.start) - 1

    def _caret_row(self) -> int:
        state = self.editing()
        return self._row_of(state.caret + len(state.composing))

    @property
    def _line_height(self) -> int:
        return self.theme.line_height(BODY)

    def _inside(self) -> Rect:
        inside = self.rect.inflate(-2 * self.theme.px(_MARGIN), -2 * self.theme.px(_TOP))
        inside.width -= self.theme.px(BAR)
        return inside

    def _rows_in_sight(self) -> int:
        return max(1, self._inside().height // self._line_height)

    def _travel(self) -> int:
        return max(0, len(self._lines()) - self._rows_in_sight())

    def _top(self) -> int:
        return min(round(self._view().top), self._travel())

    def _thumb(self) -> Rect:
        inside = self._inside()
        height = max(self.theme.px(24), inside.height * self._rows_in_sight() // len(self._lines()))
        top = inside.top + (inside.height - height) * self._top() // max(1, self._travel())
        return Rect(inside.right + self.theme.px(_MARGIN / 2), top, self.theme.px(BAR), height)

    def _view(self) -> _View:
        view = self.screen.memory.setdefault((self.identity, _View), _View())
        assert isinstance(view, _View)
        return view


@lru_cache(64)
def _wrapped(text: str, font: typesetting.Font, room: int) -> tuple[range, ...]:
    """Which characters each line holds, with the spaces that end it but not the line break."""
    lines, start = [], 0
    for paragraph in text.split("\n"):
        # Wrapping drops control characters, which would shift every place after them.
        paragraph = "".join(typesetting.printable(letter) or " " for letter in paragraph)
        starts, at = [], 0
        for line in typesetting.wrap_typed(paragraph, font, room):
            starts.append(at)
            at += len(line)
            at += len(paragraph[at:]) - len(paragraph[at:].lstrip(" "))
        ends = [*starts[1:], len(paragraph)]
        lines += [range(start + first, start + last) for first, last in zip(starts, ends, strict=True)]
        start += len(paragraph) + 1
    return tuple(lines)

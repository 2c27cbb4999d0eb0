"""One line of text to edit, by keyboard or input method."""

from dataclasses import dataclass, replace

from pygame import Rect

from tabletop.ui.brush import LEFT, Brush, Pixel
from tabletop.ui.pictures import Size
from tabletop.ui.text import typesetting
from tabletop.ui.theme import BODY, ITALIC, SMALLEST_TEXT, Style, Theme, mix
from tabletop.ui.widgets.text_input import TextInput


@dataclass(eq=False, repr=False)
class TextField(TextInput):
    """It scrolls sideways while it is typed in. Enter leaves it."""

    def measure(self, width: int) -> Size:
        return min(width, self.theme.px(220, 1)), self.theme.line_height(BODY) + 2 * self.theme.px(8)

    def paint(self, brush: Brush) -> None:
        self.paint_box(brush)
        if not self.shows_caret:
            self._paint_at_rest(brush)
            return
        inside, left = self._inside(), self._left()
        room, brush.room = brush.room, brush.room.inflate(1 << 16, 0)
        with brush.clipped(inside.inflate(self.theme.px(4), 0)):
            line = Rect(left, inside.top, inside.right - left, inside.height)
            self.paint_line(brush, line, range(len(self.shown())), has_caret=True)
        brush.room = room

    def _paint_at_rest(self, brush: Brush) -> None:
        palette = self.theme.palette
        colour = palette.ink if self.text else mix(palette.ink, palette.paper, 0.4)
        lines, style, brush.theme = self._fitted()
        height = brush.theme.line_height(style)
        middle = self.rect.centery - height * (len(lines) - 1) // 2
        for number, line in enumerate(lines):
            brush.write(line, (self._inside().left, middle + number * height), style, colour, LEFT)
        brush.theme = self.theme

    def _fitted(self) -> tuple[tuple[str, ...], Style, Theme]:
        """Long words shrink and wrap inside the box, which keeps its size so that nothing around it moves."""
        words, style, theme = self.text or self.placeholder, BODY if self.text else ITALIC, self.theme
        width = self.rect.right - theme.px(4) - self._inside().left
        if typesetting.width(words, typesetting.font_of(style, theme)) <= width:
            return (words,), style, theme
        style = replace(style, size=SMALLEST_TEXT, leading=1)
        while True:
            font = typesetting.font_of(style, theme)
            lines, most = typesetting.wrap_typed(words, font, width), max(1, self.rect.height // font.height)
            if len(lines) <= most:
                return lines, style, theme
            if theme.text_size <= 1:
                break
            theme = replace(theme, text_size=max(1, theme.text_size - 0.125))
        # Unbreakable spaces make the lines fill up, letter by letter.
        lines = typesetting.wrap_typed(words.replace(" ", "\N{NO-BREAK SPACE}"), font, width)
        return (*lines[: most - 1], typesetting.shorten("".join(lines[most - 1 :]), font, width)), style, theme

    def tip(self) -> str:
        is_cut = not self.shows_caret and self._fitted()[0][-1].endswith("…")
        return self.tooltip or (self.text if is_cut else "")

    def restyle(self) -> None:
        if not self.focused:
            self.put_caret_at_end()
        self.repaint()

    def on_key(self, key: str) -> bool:
        if key == "ctrl+backspace" and not self.editing().composing:  # a short text is sooner typed anew
            self.replace(0, self.selection[1], "")
            return True
        if super().on_key(key):
            return True
        if key == "return":
            self.screen.focus_on(None)
        return key == "return"

    def index_at(self, pixel: Pixel) -> int:
        x = pixel[0] - self._left()
        return min(self.stops(), key=lambda stop: abs(self.x_of(stop) - x))

    def x_of(self, index: int) -> int:
        return typesetting.caret_x(self.shown(), index, typesetting.font_of(BODY, self.theme))

    def _inside(self) -> Rect:
        return self.rect.inflate(-2 * self.theme.px(12), -2 * self.theme.px(8))

    def _left(self) -> int:
        """Where the text starts, such that the caret is in sight."""
        state, inside = self.editing(), self._inside()
        if not self.shows_caret:
            return inside.left
        return min(inside.left, inside.right - self.x_of(state.caret + len(state.composing)))

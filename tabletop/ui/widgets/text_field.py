"""One line of text to edit, by keyboard or input method."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate

import pygame
from pygame import Rect

from tabletop.ui import skin
from tabletop.ui.brush import LEFT, Brush, Pixel
from tabletop.ui.pictures import Size
from tabletop.ui.text import typesetting
from tabletop.ui.theme import BODY, ITALIC, SMALLEST_TEXT, Style, Theme, lit, mix
from tabletop.ui.widgets.controls import paint_focus
from tabletop.ui.widgets.widget import Widget


@dataclass
class _Editing:
    caret: int = 0
    composing: str = ""


@dataclass(eq=False, repr=False)
class TextField(Widget):
    """A box to type in. The caller keeps the text that `on_change` reports, and need not rebuild the screen."""

    text: str
    on_change: Callable[[str], object]
    placeholder: str = ""
    longest: int = 24

    solid = True
    focusable = True
    takes_text = True

    def measure(self, width: int) -> Size:
        return min(width, self.theme.px(220, 1)), self.theme.line_height(BODY) + 2 * self.theme.px(8)

    def paint(self, brush: Brush) -> None:
        palette, inside = self.theme.palette, self._inside()
        paper = skin.plate(self.rect.size, self.theme, lit(palette.paper, -0.12), palette.paper, palette.metal)
        brush.surface.blit(paper, self.rect)
        if not self.shows_caret:
            self._paint_at_rest(brush)
            return
        if self.focused:
            paint_focus(brush, self)
        state, left = self._editing(), self._left()
        caret, began = left + self._x_of(state.caret + len(state.composing)), left + self._x_of(state.caret)
        room, brush.room = brush.room, brush.room.inflate(1 << 16, 0)  # it scrolls sideways
        with brush.clipped(inside.inflate(self.theme.px(4), 0)):
            brush.write(self._shown(), (left, inside.centery), BODY, palette.ink, LEFT)
            thin = max(1, self.theme.px(2))
            brush.surface.fill(palette.accent, (caret, inside.top, thin, inside.height))
            brush.surface.fill(palette.accent, (min(caret, began), inside.bottom - thin, abs(caret - began), thin))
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
            lines, most = typesetting.wrap(words, font, width), max(1, self.rect.height // font.height)
            if len(lines) <= most:
                return lines, style, theme
            if theme.text_size <= 1:
                break
            theme = replace(theme, text_size=max(1, theme.text_size - 0.125))
        # Unbreakable spaces make the lines fill up, letter by letter.
        lines = typesetting.wrap(words.replace(" ", "\N{NO-BREAK SPACE}"), font, width)
        return (*lines[: most - 1], typesetting.shorten("".join(lines[most - 1 :]), font, width)), style, theme

    def tip(self) -> str:
        is_cut = not self.shows_caret and self._fitted()[0][-1].endswith("…")
        return self.tooltip or (self.text if is_cut else "")

    @property
    def shows_caret(self) -> bool:
        return self.focused

    def restyle(self) -> None:
        if not self.focused:
            self.put_caret_at_end()
        self.repaint()

    def put_caret_at_end(self) -> None:
        self._editing().caret, self._editing().composing = len(self.text), ""

    def change_to(self, text: str) -> None:
        self._replace(0, len(self.text), text)
        self.repaint()

    def on_press(self, pixel: Pixel, button: int) -> bool:
        x = pixel[0] - self._left()
        self.screen.focus_on(self)
        self._editing().caret = min(self._stops(), key=lambda stop: abs(self._x_of(stop) - x))
        self.repaint()
        return True

    def on_text(self, typed: str, final: bool) -> None:
        state = self._editing()
        state.composing = "" if final else typed
        if final:
            self._replace(state.caret, state.caret, typed)
        self.repaint()

    def on_key(self, key: str) -> bool:
        state = self._editing()
        if state.composing:
            return True  # the keys belong to the input method
        caret, end, stops = state.caret, len(self.text), self._stops()
        back = max((stop for stop in stops if stop < caret), default=0)
        on = min((stop for stop in stops if stop > caret), default=end)
        left, right = (on, back) if self._x_of(on) < self._x_of(back) else (back, on)
        moves = {"left": left, "right": right, "home": 0, "end": end}
        if key in moves:
            state.caret = moves[key]
        elif key == "backspace":
            # A syllable is typed sign by sign, and taken back the same way. An emoji goes whole.
            self._replace(caret - 1 if self.text[back:caret][:1].isalpha() else back, caret, "")
        elif key == "ctrl+backspace":
            self._replace(0, caret, "")
        elif key == "delete":
            self._replace(caret, on, "")
        elif key == "ctrl+v":
            self._replace(caret, caret, pygame.scrap.get_text())
        elif key == "return":
            self.screen.focus_on(None)
        else:
            # A letter arrives as text next, and must not set off a shortcut.
            return len(key) == 1 or key == "space"
        self.repaint()
        return True

    def _replace(self, start: int, end: int, typed: str) -> None:
        typed = typesetting.printable(typed)[: max(0, self.longest - len(self.text) + end - start)]
        self.text = self.text[:start] + typed + self.text[end:]
        self._editing().caret = start + len(typed)
        self.on_change(self.text)

    def _editing(self) -> _Editing:
        state = self.remembered(lambda: _Editing(len(self.text)))
        state.caret = min(state.caret, len(self.text))
        return state

    def _inside(self) -> Rect:
        return self.rect.inflate(-2 * self.theme.px(12), -2 * self.theme.px(8))

    def _left(self) -> int:
        """Where the text starts, such that the caret is in sight."""
        state, inside = self._editing(), self._inside()
        if not self.shows_caret:
            return inside.left
        return min(inside.left, inside.right - self._x_of(state.caret + len(state.composing)))

    def _shown(self) -> str:
        state = self._editing()
        return self.text[: state.caret] + state.composing + self.text[state.caret :]

    def _stops(self) -> list[int]:
        """Where the caret can stand."""
        return [0, *accumulate(map(len, typesetting.clusters(self.text)))]

    def _x_of(self, index: int) -> int:
        return typesetting.caret_x(self._shown(), index, typesetting.font_of(BODY, self.theme))

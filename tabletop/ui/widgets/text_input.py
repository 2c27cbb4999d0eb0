"""Editing text, whether on one line or many: the caret, the selection, the clipboard and input methods."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

import pygame
from pygame import Rect

from tabletop.ui import skin
from tabletop.ui.brush import LEFT, Brush, Pixel
from tabletop.ui.text import typesetting
from tabletop.ui.theme import BODY, lit, mix
from tabletop.ui.widgets.controls import paint_focus
from tabletop.ui.widgets.widget import Widget

_WORD = re.compile(r"\w+(?:['’]\w+)*|[^\w\s]+")


@dataclass
class Editing:
    text: str
    """The text that the caret and the anchor were last set in."""
    caret: int
    anchor: int
    """The selection's other end. It is at the caret while nothing is selected."""
    composing: str = ""
    pressed_at: Pixel | None = None
    """Where the button went down, until the pointer has left that place."""


@dataclass(eq=False, repr=False)
class TextInput(Widget):
    """A box to type in. The caller keeps the text that `on_change` reports, and need not rebuild the screen.

    A subclass lays the text out and paints it.
    """

    text: str
    on_change: Callable[[str], object]
    placeholder: str = ""
    longest: int = 24

    solid = True
    focusable = True

    # For subclasses

    def index_at(self, pixel: Pixel) -> int:
        """The place for the caret that is nearest to the pixel."""
        raise NotImplementedError

    def x_of(self, index: int) -> int:
        """How far from its line's left end a caret at that place stands."""
        raise NotImplementedError

    def is_on_one_line(self, start: int, end: int) -> bool:
        return True

    def caret_line(self) -> Rect:
        """What an input method's list of candidates must not cover."""
        return self.rect

    def tidied(self, typed: str) -> str:
        """As much of typed or pasted text as this kind of box can hold."""
        return typesetting.printable(re.sub(r"[\r\n\t]+", " ", typed.strip("\r\n")))

    def destination(self, key: str) -> int | None:
        """Where a key takes the caret, if it is one that does."""
        caret = self.editing().caret
        match key:
            case "left" | "right":
                back, on = self._stop_before(caret), self._stop_after(caret)
                return back if (key == "left") != self._runs_leftwards(back, on) else on
            case "ctrl+left":
                return max((word.start() for word in _WORD.finditer(self.text) if word.start() < caret), default=0)
            case "ctrl+right":
                return next((word.end() for word in _WORD.finditer(self.text) if word.end() > caret), len(self.text))
            case "home" | "ctrl+home":
                return 0
            case "end" | "ctrl+end":
                return len(self.text)
        return None

    def caret_moved(self) -> None:
        self.repaint()

    def paint_box(self, brush: Brush) -> None:
        palette = self.theme.palette
        paper = skin.plate(self.rect.size, self.theme, lit(palette.paper, -0.12), palette.paper, palette.metal)
        brush.surface.blit(paper, self.rect)
        if self.focused:
            paint_focus(brush, self)

    def paint_line(self, brush: Brush, line: Rect, span: range, has_caret: bool) -> None:
        """Paint these characters of `shown`, with their share of the selection and of what is being composed."""
        palette, state, thin = self.theme.palette, self.editing(), max(1, self.theme.px(2))
        words, font = self.shown()[span.start : span.stop], typesetting.font_of(BODY, self.theme)

        def stretch(start: int, end: int) -> Rect:
            ends = (typesetting.caret_x(words, min(max(0, at - span.start), len(words)), font) for at in (start, end))
            left, right = sorted(ends)
            return Rect(line.left + left, line.top, right - left, line.height)

        start, end = self.selection
        if self.shows_caret and start < end and start <= span.stop and end > span.start:
            selected = stretch(start, end)
            selected.width = max(selected.width, 3 * thin * (not words))  # a blank line shows that it is selected
            brush.surface.fill(mix(palette.paper, palette.metal, 0.7), selected)
        brush.write(words.rstrip(" "), line.midleft, BODY, palette.ink, LEFT)
        typed_to = state.caret + len(state.composing)
        if state.composing:
            composed = stretch(state.caret, typed_to)
            brush.surface.fill(palette.accent, (composed.left, line.bottom - thin, composed.width, thin))
        if has_caret:
            x = min(stretch(typed_to, typed_to).left, line.right)
            brush.surface.fill(palette.accent, (x, line.top, thin, line.height))

    def editing(self) -> Editing:
        state = self.remembered(lambda: Editing(self.text, len(self.text), len(self.text)))
        if state.text != self.text:  # changed from outside, as by Undo: the caret goes to the end of the change
            start = _length_alike(state.text, self.text)
            unchanged_end = _length_alike(state.text[start:][::-1], self.text[start:][::-1])
            state.text, state.composing = self.text, ""
            state.caret = state.anchor = len(self.text) - unchanged_end
        return state

    def shown(self) -> str:
        """The text, with what an input method is composing."""
        state = self.editing()
        return self.text[: state.caret] + state.composing + self.text[state.caret :]

    def stops(self) -> list[int]:
        """Where the caret can stand."""
        return [0, *accumulate(map(len, typesetting.clusters(self.text)))]

    # Editing

    @property
    def shows_caret(self) -> bool:
        return self.focused

    @property
    def wants_on_screen_keyboard(self) -> bool:
        """Whether the press of a controller's pointer that has just ended was meant for typing."""
        return True

    @property
    def selection(self) -> tuple[int, int]:
        state = self.editing()
        return min(state.anchor, state.caret), max(state.anchor, state.caret)

    def select(self, anchor: int, caret: int) -> None:
        state = self.editing()
        state.anchor, state.caret, state.composing = anchor, caret, ""
        self.caret_moved()

    def select_word(self) -> None:
        """Select the word at the caret, if there is one."""
        caret = self.editing().caret
        near = [word for word in _WORD.finditer(self.text) if word.start() <= caret <= word.end()]
        if near:
            self.select(*max(near, key=lambda word: word[0][0].isalnum()).span())

    def put_caret_at_end(self) -> None:
        state = self.editing()
        state.anchor, state.caret, state.composing = len(self.text), len(self.text), ""

    def insert(self, typed: str) -> None:
        """Type at the caret, in place of what is selected."""
        self.replace(*self.selection, typed)

    def replace(self, start: int, end: int, typed: str) -> None:
        typed = self.tidied(typed)[: max(0, self.longest - len(self.text) + end - start)]
        self._change(self.text[:start] + typed + self.text[end:], start + len(typed))

    def change_to(self, text: str, caret: int | None = None) -> None:
        self._change(text, len(text) if caret is None else caret)

    def _change(self, text: str, caret: int) -> None:
        state, is_changed = self.editing(), text != self.text
        self.text = state.text = text
        self.select(caret, caret)
        if is_changed:
            self.on_change(text)

    # Input

    def on_press(self, pixel: Pixel, button: int) -> bool:
        index = self.index_at(pixel)
        extends = self.focused and pygame.key.get_mods() & pygame.KMOD_SHIFT
        self.select(self.editing().anchor if extends else index, index)
        self.screen.focus_on(self)
        self.editing().pressed_at = pixel
        return True

    def on_drag(self, pixel: Pixel) -> None:
        # A hand that trembles must not undo what a double click has selected.
        state = self.editing()
        if state.pressed_at is None or math.dist(pixel, state.pressed_at) > self.theme.px(4):
            state.pressed_at = None
            self.select(state.anchor, self.index_at(pixel))

    def on_text(self, typed: str, final: bool) -> None:
        start, end = self.selection
        if final or (typed and start < end):
            self.replace(start, end, typed if final else "")
        self.editing().composing = "" if final else typed
        self.caret_moved()

    def on_key(self, key: str) -> bool:
        if self.editing().composing:
            return True  # the keys belong to the input method
        is_typed = len(key) == 1 or key in ("space", "shift+space")  # it comes as text next, and is no shortcut
        return self._move(key) or self._erase(key) or self._use_clipboard(key) or is_typed

    def _move(self, key: str) -> bool:
        state, (start, end) = self.editing(), self.selection
        if key == "ctrl+a":
            self.select(0, len(self.text))
        elif key in ("left", "right") and start < end:
            edge = start if (key == "left") != self._runs_leftwards(start, end) else end
            self.select(edge, edge)
        elif (index := self.destination(key.replace("shift+", ""))) is not None:
            self.select(state.anchor if "shift+" in key else index, index)
        else:
            return False
        return True

    def _erase(self, key: str) -> bool:
        key, (start, end) = key.replace("shift+", ""), self.selection
        if key not in ("backspace", "delete", "ctrl+backspace", "ctrl+delete"):
            return False
        if start == end and key == "backspace":
            # A syllable is typed sign by sign, and taken back the same way. An emoji goes whole.
            back = self._stop_before(end)
            start = end - 1 if self.text[back:end][:1].isalpha() else back
        elif start == end and key == "delete":
            end = self._stop_after(start)
        elif start == end:
            far = self.destination("ctrl+left" if key == "ctrl+backspace" else "ctrl+right") or 0
            start, end = sorted((start, far))
        self.replace(start, end, "")
        return True

    def _use_clipboard(self, key: str) -> bool:
        start, end = self.selection
        if key in ("ctrl+c", "ctrl+x") and start < end:
            pygame.scrap.put_text(self.text[start:end])
            if key == "ctrl+x":
                self.insert("")
        elif key == "ctrl+v" and (pasted := pygame.scrap.get_text()):
            self.insert(pasted)
        return key in ("ctrl+c", "ctrl+x", "ctrl+v")

    def _stop_before(self, index: int) -> int:
        return max((stop for stop in self.stops() if stop < index), default=0)

    def _stop_after(self, index: int) -> int:
        return min((stop for stop in self.stops() if stop > index), default=len(self.text))

    def _runs_leftwards(self, start: int, end: int) -> bool:
        return self.is_on_one_line(start, end) and self.x_of(end) < self.x_of(start)


def _length_alike(first: str, second: str) -> int:
    """How many characters the two begin with in common."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(first), len(second)))

"""Buttons, and the choices and tabs made of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Generic, TypeVar

import pygame

from tabletop.core.i18n import language
from tabletop.ui import skin
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.pictures import Source
from tabletop.ui.theme import BODY, CAPITALS, Colour, Style, Theme, lit, mix
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Anchored, Column, Flow, Pad, Row, Wrapper
from tabletop.ui.widgets.widget import Widget

T = TypeVar("T")


@dataclass(eq=False, repr=False)
class Control(Widget):
    """Does something on a click, on Enter or Space while focused, or on its shortcut key."""

    _: KW_ONLY
    shortcut: str = ""
    disabled: str | None = None
    """The reason why it cannot be used now. Pointing at it or pressing it says so."""

    solid = True
    focusable = True

    def perform(self) -> None:
        raise NotImplementedError

    def activate(self) -> None:
        if self.disabled:
            self.screen.window.toast(self.disabled)
        else:
            self.perform()

    def tip(self) -> str:
        return self.disabled or self.tooltip

    def on_press(self, pixel: Pixel, button: int) -> bool:
        return button == pygame.BUTTON_LEFT

    def on_release(self, pixel: Pixel) -> None:
        if self.rect.collidepoint(pixel):
            self.activate()

    def on_key(self, key: str) -> bool:
        if used := key in ("return", "space"):
            self.activate()
        return used

    def on_shortcut(self, key: str) -> bool:
        if used := bool(self.shortcut) and key == self.shortcut:
            self.activate()
        return used


@dataclass(eq=False, repr=False)
class Button(Control):
    text: str
    on_click: Callable[[], object]
    _: KW_ONLY
    primary: bool = False
    selected: bool = False
    icon: Source | None = None
    mark: str = ""
    """A gilt letter or number before the text, such as that of its shortcut."""
    style: Style = BODY
    align: float = 0.5

    overhang = 4

    def compose(self) -> Sequence[Widget | None]:
        palette = self.theme.palette
        colour = mix(palette.cream, palette.panel, 0.5) if self.disabled else palette.ink if self.selected else None
        parts = [
            Label(self.mark, CAPITALS, colour) if self.mark else None,
            Picture(self.icon, 26, growth=1) if self.icon is not None else None,
            Label(self.text, self.style, colour, self.align) if self.text else None,
        ]
        return [Pad(Anchored(Row(parts, 14), (self.align, 0.5)), (24 if self.text else 16, 8))]

    def inner_theme(self) -> Theme:
        return replace(self.theme, on_paper=False) if self.theme.on_paper else self.theme

    def paint(self, brush: Brush) -> None:
        brush.surface.blit(skin.button(self.rect.size, self.theme, *self._colours()), self.rect)
        if self.focused:
            paint_focus(brush, self)

    def perform(self) -> None:
        self.on_click()

    def _colours(self) -> tuple[Colour, Colour]:
        palette = self.theme.palette
        if self.disabled:
            return lit(palette.panel, -0.1), mix(palette.metal, palette.panel, 0.6)
        face = (
            lit(palette.metal, 0.4) if self.selected else palette.accent if self.primary else lit(palette.panel, 0.07)
        )
        rim = (
            lit(palette.metal, 0.65) if self.primary else palette.metal
        )  # brighter, for those who cannot tell the colours apart
        if self.screen.pressed == self.identity:
            return lit(face, -0.2), rim
        return (lit(face, 0.13), lit(rim, 0.4)) if self.hovered else (face, rim)


@dataclass(eq=False, repr=False)
class Clickable(Control):
    """Makes any widget a control, such as a row of a list or an item's picture."""

    child: Widget
    on_click: Callable[[], object]

    def compose(self) -> Sequence[Widget | None]:
        return [self.child]

    def paint_children(self, brush: Brush) -> None:
        super().paint_children(brush)
        if self.hovered and not self.disabled:
            outline(brush, self.rect, lit(self.theme.palette.metal, 0.3))
        if self.focused:
            paint_focus(brush, self)

    def perform(self) -> None:
        self.on_click()


def outline(brush: Brush, rect: pygame.Rect, colour: Colour) -> None:
    pygame.draw.rect(brush.surface, colour, rect, max(1, brush.theme.px(2)), brush.theme.px(6))


def paint_focus(brush: Brush, widget: Widget) -> None:
    theme = widget.theme
    ring = widget.rect.inflate(2 * theme.px(3), 2 * theme.px(3))
    outline(brush, ring, theme.palette.accent if theme.on_paper else theme.palette.cream)


@dataclass(eq=False, repr=False)
class PickOne(Widget, Generic[T]):
    """A wrapping line of buttons, one for each value and its title. The caller keeps the choice, and rebuilds."""

    titles: Sequence[tuple[T, str]]
    chosen: T
    on_pick: Callable[[T], object]

    def compose(self) -> Sequence[Widget | None]:
        return [Flow([self._button(value, title) for value, title in self.titles], 8)]

    def _button(self, value: T, title: str) -> Button:
        return Button(title, lambda: self.on_pick(value), selected=value == self.chosen)


@dataclass(eq=False, repr=False)
class Tabs(Widget):
    """Pages by title. It remembers which is open; a new value of `turn_to` opens that one."""

    pages: Mapping[str, Widget]
    turn_to: str | None = None

    @dataclass
    class State:
        title: str | None = None
        turned_to: str | None = None
        titles: Sequence[str] = ()
        language: str = field(default_factory=language)

    def compose(self) -> Sequence[Widget | None]:
        state = self.remembered(Tabs.State)
        if state.language != language():
            renamed = dict(zip(state.titles, self.pages, strict=False))
            state.title, state.turned_to = renamed.get(state.title or ""), renamed.get(state.turned_to or "")
        state.titles, state.language = list(self.pages), language()
        if self.turn_to != state.turned_to:
            state.title, state.turned_to = self.turn_to or state.title, self.turn_to
        title = state.title if state.title and state.title in self.pages else next(iter(self.pages))
        tabs = Flow([self._tab(name, name == title) for name in self.pages], 6)
        return [Column([tabs, Wrapper(self.pages[title], key=(self.identity, title), weight=1)], 8)]

    def _tab(self, title: str, selected: bool) -> Button:
        def turn() -> None:
            self.remembered(Tabs.State).title = title
            self.screen.refresh()

        return Button(title, turn, selected=selected, weight=1)

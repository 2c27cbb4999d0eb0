"""Screens and dialogs. Each builds a tree of widgets, and keeps the focus and other state between rebuilds."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path
from typing import Protocol

from pygame import Rect

from tabletop.core.i18n import Words, _, language, said
from tabletop.ui import pictures, skin
from tabletop.ui.brush import CENTRE, Anchor, Brush
from tabletop.ui.theme import HEADING, HOUSE, Theme
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Paragraph
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Part
from tabletop.ui.widgets.panels import Panel, Veil
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Index, Widget, WidgetWindow

_Mark = tuple[Hashable, tuple[int, ...], bool]
"""What a widget has put on the screen: its look, its rectangle, and whether it is a veil."""


def _marks(placed: Iterable[tuple[Widget, Rect]]) -> set[_Mark]:
    return {(widget.look(), tuple(rect), isinstance(widget, Veil)) for widget, rect in placed}


class ScreenWindow(WidgetWindow, Protocol):
    """What a screen may ask of the window that shows it. `Window` documents each member."""

    @property
    def rect(self) -> Rect: ...
    @property
    def unit(self) -> float: ...
    @property
    def text_size(self) -> float: ...
    @property
    def is_by_pad(self) -> bool: ...
    @property
    def has_controller_in_use(self) -> bool: ...
    @property
    def top(self) -> Screen: ...
    def open(self, dialog: Dialog) -> None: ...
    def dismiss(self, screen: Screen) -> None: ...
    @property
    def screens(self) -> Sequence[Screen]: ...
    @property
    def on_drop(self) -> Callable[[Path], None] | None: ...
    def keep_trying(self, attempt: Callable[[], bool]) -> None: ...


class Screen:
    """Write `build`, and call `refresh` whenever it would come out differently."""

    palette = HOUSE
    window: ScreenWindow
    """Set when the screen is shown."""
    has_shown_secrets = False
    """While this holds, its changes are painted at once. A slow machine may spread others over a few frames."""
    guards_double_clicks = False
    """Whether the second click of a double click is ignored if the first has put something else under the pointer."""
    tells_of_mistakes = False
    """Whether a `Mistake` raised by a gesture, here or in a dialog over it, is shown as a toast."""
    is_menu = False
    """Whether nobody plays while it is on top, so that the display may sleep."""
    longest_doze = 1.0
    """The most seconds between two ticks while nothing is going on."""
    first_focus: Hashable = None
    """The key of the widget that a controller's focus goes to as the screen appears, and whenever this changes."""

    def __init__(self) -> None:
        self.worded_in = language()
        """The window keeps this, so that a screen which was away during a change of language hears of it."""
        self.root = Widget()
        self.memory: dict[Hashable, object] = {}
        """Widgets' state that outlives a rebuild; see `Widget.remembered`."""
        self.focus: Hashable = None
        self.hovered: Hashable = None
        self.pressed: Hashable = None
        """`focus`, `hovered` and `pressed` each hold a widget's identity, or None."""
        self.stale = True
        self.widgets: list[Widget] = []
        self._by_identity: dict[Hashable, Widget] = {}
        self._painting: list[Widget] = []
        self._moving: list[Widget] = []
        self._covering: list[Widget] = []

    def build(self) -> Widget:
        raise NotImplementedError

    def whole(self) -> Widget:
        """The root of the tree. A base class overrides this to put something around what its subclasses `build`."""
        return self.build()

    def refresh(self) -> None:
        """Rebuild before the next frame or event."""
        self.stale = True

    def refresh_parts(self) -> None:
        """Like `refresh`, but also rebuild each `Part`, even if what it is made from has not changed."""
        for widget in self.widgets:
            if isinstance(widget, Part):
                widget.made_from = object()
        self.refresh()

    @property
    def theme(self) -> Theme:
        return Theme(self.palette, self.window.unit, self.window.text_size)

    @property
    def room(self) -> tuple[float, float]:
        """The window in units of text: 1920×1080 at 100%, 960×540 at 200%."""
        scale = self.window.unit * self.window.text_size
        return self.window.rect.width / scale, self.window.rect.height / scale

    @property
    def cramped(self) -> bool:
        """Whether text is so large that panels should fold and ornaments go."""
        return self.room[0] < 1420 or self.room[1] < 800

    @property
    def pace(self) -> float:
        """How fast animations run; 1 is their written speed."""
        return 1

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether anything is still moving."""
        moving = [widget.tick(seconds) for widget in self._moving]
        return any(moving)

    def catch_up(self) -> bool:
        """Take up one more piece of a rebuild that was put off, and say whether there was any.

        It is called while a frame has time left, and before a press until there is none.
        """
        return False

    def on_key(self, key: str) -> bool:
        """Offered each key that the focused widget does not use."""
        return False

    def on_spare_key(self, key: str) -> bool:
        """Offered each key that no widget uses."""
        return False

    def on_seat_button(self, seat: int, button: str) -> bool:
        """Offered each press on a controller that belongs to a seat, before it points or clicks.

        The names are SDL's: a, b, x, y, leftshoulder, rightshoulder, dpup, dpdown, dpleft, dpright, back, start,
        leftstick, rightstick, lefttrigger and righttrigger. A press that it takes shows nothing on the screen.
        """
        return False

    def on_controller_button(self, button: str) -> bool:
        """Offered each other press on any controller, for a screen that has its own use for a button."""
        return False

    def on_key_up(self, key: str) -> None:
        pass

    def on_focus_lost(self) -> None:
        """Another window has the keyboard, so a key that is down will not be heard coming up."""

    def on_focus_gained(self) -> None:
        """The player has come back from another program."""

    def on_language_changed(self) -> None:
        """Drop all words that were kept, and pictures with words on them. A rebuild follows."""

    def skip(self) -> bool:
        """A click on no control asks to hurry an animation. Says whether there was one."""
        return False

    def closed(self) -> None:
        """Called when the screen has been removed from the window."""

    # Called by the window, the event router and widgets

    def lay_out(self) -> None:
        self.stale, before = False, {widget: widget.rect for widget in self._painting}
        self.root = self.whole()
        self.root.attach(self, self.theme, None)
        self.root.place(self.area())
        self._index_widgets()
        self._damage_changes(before)

    def area(self) -> Rect:
        return self.window.rect

    def _index_widgets(self) -> None:
        index = Index()
        self.root.enter_in(index)
        self.widgets, self._by_identity = index.widgets, index.by_identity
        self._painting, self._moving = index.painting, index.ticking
        self._covering = self.root.covering()

    def _damage_changes(self, before: dict[Widget, Rect]) -> None:
        """`before` is where the widgets painted until now. Those of a kept `Part` are the same objects."""
        new: list[tuple[Widget, Rect]] = []
        old: list[tuple[Widget, Rect]] = []
        for widget in self._painting:
            if (was_at := before.pop(widget, None)) is not widget.rect:
                new.append((widget, widget.rect))
                old += [] if was_at is None else [(widget, was_at)]
        self._damage(_marks(new) ^ _marks([*old, *before.items()]))

    def damage_all(self) -> None:
        self._damage(_marks((widget, widget.rect) for widget in self._painting))

    def _damage(self, marks: set[_Mark]) -> None:
        overhang = [2 * self.theme.px(skin.SHADOW)] * 2
        for _look, rect, is_veil in marks:
            self.window.damage(Rect(rect).inflate(overhang), may_wait=is_veil or not self.has_shown_secrets)

    def find(self, identity: Hashable) -> Widget | None:
        return self._by_identity.get(identity)

    def unveiled(self) -> list[Widget]:
        """The widgets that no `Veil` covers, which are those that keys can reach."""
        widgets: list[Widget] = []
        for widget in self.widgets:
            if isinstance(widget, Veil):
                widgets = [beneath for beneath in widgets if not widget.rect.contains(beneath.rect)]
            widgets.append(widget)
        return widgets

    def lineage(self, widget: Widget) -> list[Widget]:
        """The widget and those around it, innermost first."""
        line = [widget]
        for outer in reversed(self.widgets):
            if line[-1] in outer.children:
                line.append(outer)
        return line

    def focus_on(self, widget: Widget | None) -> None:
        before, self.focus = self.find(self.focus), widget and widget.identity
        if before is widget:
            return
        if before:
            before.restyle()
        if widget:
            self.bring_into_sight(widget)
            widget.restyle()

    def bring_into_sight(self, widget: Widget) -> None:
        for outer in self.lineage(widget):
            outer.reveal(widget.rect)

    def covered(self) -> list[Rect]:
        """Where its panels and pictures hide all that lies beneath."""
        return [rect for widget in self._covering if (rect := widget.covered())]

    def paint_background(self, brush: Brush, covered: Sequence[Rect]) -> None:
        for part in pictures.outside(brush.surface.get_clip(), covered):
            brush.surface.blit(skin.wood(self.window.rect.size, self.palette.wood), part, part)


class Dialog(Screen):
    """Lies over a screen, in its palette, and takes all input. Write `content`, or `build` for another shape."""

    width: float = 640
    height: float = 0
    """The dialog's least height, if the window allows."""
    paper = False
    anchor: Anchor = CENTRE
    """Use TOP for a dialog that changes height as it is filled in, so that less moves under the pointer."""
    dismissable = True
    """Whether Escape closes it."""

    def content(self) -> Widget:
        raise NotImplementedError

    def build(self) -> Widget:
        panel = Panel(self.content(), paper=self.paper, padding=(40, 28))
        return Veil(Pad(Anchored(Box(panel, self.width, self.height), self.anchor), 20))

    def form(self, title: str, body: Widget, buttons: Sequence[Widget | None]) -> Widget:
        """The usual content: a title, a body that scrolls if it must, and a line of buttons."""
        return Column([Heading(title, HEADING), Scroll(body), Flow(buttons, align=0.5)], 18)

    def close_button(self) -> Widget:
        return Button(_("Close"), self.close, primary=True, shortcut="return")

    def close(self) -> None:
        self.window.dismiss(self)

    def then(self, action: Callable[[], object]) -> Callable[[], None]:
        """For a button that closes the dialog and does something."""

        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act

    def on_key(self, key: str) -> bool:
        if used := key == "escape" and self.dismissable:
            self.close()
        return used


class Notice(Dialog):
    def __init__(self, title: Words, message: Words) -> None:
        super().__init__()
        self.title, self.message = title, message

    def content(self) -> Widget:
        return self.form(said(self.title), Paragraph(said(self.message)), self.buttons())

    def buttons(self) -> list[Widget]:
        return [self.close_button()]


class Confirmation(Notice):
    """Asks before something that cannot be taken back."""

    def __init__(self, title: Words, message: Words, yes: Words, on_yes: Callable[[], object]) -> None:
        super().__init__(title, message)
        self.yes, self.on_yes = yes, on_yes

    def buttons(self) -> list[Widget]:
        return [Button(_("Cancel"), self.close), Button(said(self.yes), self.then(self.on_yes), primary=True)]

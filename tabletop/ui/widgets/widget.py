"""The life of a widget: it is attached to a screen, measured, placed, painted and offered input.

Widgets are cheap and are thrown away at each rebuild. What must outlive that is in the screen's memory, by identity.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol, TypeVar, cast

from pygame import Rect

from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.pictures import Size
from tabletop.ui.skin import SHADOW
from tabletop.ui.theme import Theme

T = TypeVar("T")
SMALL_TARGET = 110
"""Units. A stick's pointer slows over a control that is narrower or lower than this."""


class WidgetWindow(Protocol):
    """What a widget may ask of the window. `Window` documents each member."""

    idle: bool
    reduced_motion: bool

    @property
    def is_quiet(self) -> bool: ...
    @property
    def pointer(self) -> Pixel | None: ...
    def damage(self, rect: Rect, may_wait: bool = False) -> None: ...
    def toast(self, message: str) -> None: ...


class WidgetScreen(Protocol):
    """What a widget may ask of the screen that it is on. `Screen` documents each member."""

    root: Widget
    widgets: list[Widget]
    memory: dict[Hashable, object]
    focus: Hashable
    hovered: Hashable
    pressed: Hashable

    @property
    def window(self) -> WidgetWindow: ...
    @property
    def pace(self) -> float: ...
    def find(self, identity: Hashable) -> Widget | None: ...
    def focus_on(self, widget: Widget | None) -> None: ...
    def lineage(self, widget: Widget) -> list[Widget]: ...
    def refresh(self) -> None: ...
    def skip(self) -> bool: ...


class Index:
    """The widgets of a tree, each before its children, and those of them that paint or tick."""

    def __init__(self) -> None:
        self.widgets: list[Widget] = []
        self.by_identity: dict[Hashable, Widget] = {}
        self.painting: list[Widget] = []
        self.ticking: list[Widget] = []

    def add(self, widget: Widget) -> None:
        self.widgets.append(widget)
        self.by_identity[widget.identity] = widget
        if widget.paints:
            self.painting.append(widget)
        if widget.ticks:
            self.ticking.append(widget)

    def extend(self, other: Index) -> None:
        self.widgets += other.widgets
        self.by_identity |= other.by_identity
        self.painting += other.painting
        self.ticking += other.ticking


@dataclass(eq=False, repr=False, kw_only=True)
class Widget:
    key: Hashable = None
    """Names the widget across rebuilds, and must be unique on its screen. Without one, its place in the tree does."""
    weight: float = 0
    """Its share of the spare room in a row or column."""
    tooltip: str = ""

    solid: ClassVar[bool] = False
    """Whether it stops the pointer from reaching widgets beneath it."""
    focusable: ClassVar[bool] = False
    is_for_pointing: ClassVar[bool] = False
    """Whether a controller's pad passes it by, as it does a board."""
    overhang: ClassVar[float] = SHADOW
    """How far, in units, it or its children may paint outside its rectangle."""

    paints: ClassVar[bool] = False
    ticks: ClassVar[bool] = False
    """Whether the class overrides `paint` and `tick`, so that a screen can skip those that do not."""

    def __init_subclass__(cls) -> None:
        cls.paints = cls.paint is not Widget.paint or cls.paint_children is not Widget.paint_children
        cls.ticks = cls.tick is not Widget.tick
        if "look" not in vars(cls) and vars(cls).keys() & {"paint", "paint_children"}:
            cls.look = Widget.look  # type: ignore[method-assign]  # an inherited one would miss what this class paints

    def __post_init__(self) -> None:
        self.rect = self.extent = Rect()
        """`rect` is its place; `extent` adds the overhang, and so holds all that it may paint."""
        self.children: Sequence[Widget] = ()

    # Layout

    def attach(self, screen: WidgetScreen, theme: Theme, place: Hashable) -> None:
        self.screen, self.theme = screen, theme
        # A number, since a path of nested tuples would be hashed anew at each look-up.
        self.identity: Hashable = hash((place, type(self).__name__)) if self.key is None else self.key
        self._sizes: dict[int, Size] = {}
        self._least: dict[int, int] = {}
        self.children = [child for child in self.compose() if child is not None]
        inner = self.inner_theme()
        for index, child in enumerate(self.children):
            child.attach(screen, inner, (self.identity, index))

    def compose(self) -> Sequence[Widget | None]:
        """The widgets that this one is made of."""
        return ()

    def inner_theme(self) -> Theme:
        return self.theme

    def size(self, width: int) -> Size:
        for offered, size in self._sizes.items():
            if size[0] <= width <= offered or width == offered:  # room that it did not use makes no difference
                return size
        size = self._sizes[width] = self.measure(max(0, width))
        return size

    def measure(self, width: int) -> Size:
        """The size in pixels that it would like, given at most this width."""
        sizes = [child.size(width) for child in self.children]
        return max((size[0] for size in sizes), default=0), max((size[1] for size in sizes), default=0)

    def shortest(self, width: int) -> int:
        width = min(width, self.size(width)[0]) or width
        if width not in self._least:
            self._least[width] = self.least_height(max(0, width))
        return self._least[width]

    def least_height(self, width: int) -> int:
        """The least height that will do. Only a widget that can scroll or shrink needs less than it measures."""
        if not self.children:
            return self.size(width)[1]
        return max(child.shortest(width) for child in self.children)

    def place(self, rect: Rect) -> None:
        margin = 2 * round(self.overhang * self.theme.unit)
        self.rect, self.extent = rect, rect.inflate(margin, margin)
        self.arrange()

    def arrange(self) -> None:
        for child in self.children:
            child.place(self.rect.copy())

    def walk(self) -> list[Widget]:
        """Itself and all within it, each before its children."""
        found = [self]
        for child in self.children:
            found += child.walk()
        return found

    def enter_in(self, index: Index) -> None:
        index.add(self)
        for child in self.children:
            child.enter_in(index)

    def remembered(self, make: Callable[[], T]) -> T:
        """This widget's state that outlives a rebuild. `make` creates it the first time."""
        key = self.identity, type(self).__name__
        if key not in self.screen.memory:
            self.screen.memory[key] = make()
        return cast(T, self.screen.memory[key])

    # Painting

    def draw(self, brush: Brush) -> None:
        """Paint this widget and its children, unless they lie outside what is being repainted."""
        if brush.record is None:
            if self.extent.colliderect(brush.surface.get_clip()):
                brush.theme = self.theme
                self.paint(brush)
                self.paint_children(brush)
            return
        room = brush.room  # only the clipped-text audit needs it
        brush.theme, brush.room = self.theme, room.clip(self.rect)
        self.paint(brush)
        self.paint_children(brush)
        brush.room = room

    def paint(self, brush: Brush) -> None:
        pass

    def paint_children(self, brush: Brush) -> None:
        for child in self.children:
            child.draw(brush)

    def look(self) -> Hashable:
        """All that `paint` depends on, besides `rect`. A rebuild does not repaint a widget that looks like the old."""
        return self

    def covered(self) -> Rect | None:
        """The pixels that it paints over wholly, so that nothing beneath need be painted there."""
        return None

    def covering(self) -> list[Widget]:
        """Itself if it covers anything, or else the outermost widgets within it that do."""
        return [self] if self.covered() else [widget for child in self.children for widget in child.covering()]

    def repaint(self) -> None:
        if self.rect:
            self.screen.window.damage(self.extent)

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether it is still moving."""
        return False

    def settle(self) -> None:
        """End any movement at once."""

    # Input. A handler that returns True has used the event.

    @property
    def hovered(self) -> bool:
        return self.screen.hovered == self.identity

    @property
    def focused(self) -> bool:
        return self.screen.focus == self.identity

    def under(self, pixel: Pixel) -> list[Widget]:
        """The widgets under the pointer, innermost first."""
        if not self.rect.collidepoint(pixel):
            return []
        for child in reversed(self.children):
            if found := child.under(pixel):
                return [*found, self]
        return [self] if self.solid or self.tip() else []

    def tip(self) -> str:
        return self.tooltip

    def tip_target(self) -> Rect:
        return self.rect

    def restyle(self) -> None:
        """Called when the widget gains or loses the pointer, the press or the focus."""
        if self.focusable:
            self.repaint()

    def on_point(self, pixel: Pixel | None) -> None:
        """The pointer moved over it, or left it."""

    def on_press(self, pixel: Pixel, button: int) -> bool:
        """A mouse button went down on the widget. If it returns True, it gets the drag and the release too."""
        return False

    def on_drag(self, pixel: Pixel) -> None:
        pass

    def on_release(self, pixel: Pixel) -> None:
        pass

    def on_cancel(self) -> None:
        """The press is over, though no release has come."""

    def on_wheel(self, pixel: Pixel, notches: float) -> bool:
        """Upwards. A fine wheel turns by fractions."""
        return False

    def on_slide(self, right: float, down: float) -> bool:
        """A stick or two fingers move the view by so many pixels."""
        return False

    def on_zoom(self, notches: float) -> bool:
        """A trigger or a pinch zooms in, or out if it is negative."""
        return False

    def is_small_target(self, pixel: Pixel) -> bool:
        return min(self.rect.size) < self.theme.px(SMALL_TARGET)

    def on_key(self, key: str) -> bool:
        """A key such as "a", "return" or "ctrl+z", while the focus is on it or inside it."""
        return False

    def on_shortcut(self, key: str) -> bool:
        """A key that the focused widget did not want."""
        return False

    def on_spare_key(self, key: str) -> bool:
        """A key that neither the focused widget nor any shortcut used."""
        return False

    def on_text(self, typed: str, final: bool) -> None:
        """Typed text, or (not `final`) what an input method is still composing."""

    def reveal(self, rect: Rect) -> None:
        """Bring this part of its content into sight."""

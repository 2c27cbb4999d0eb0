"""Routes pygame's pointer and key events to the widgets of the top screen."""

from collections.abc import Callable
from typing import Protocol

import pygame
from pygame import Rect

from tabletop.ui.brush import Pixel
from tabletop.ui.clock import Clock
from tabletop.ui.input.held_keys import HeldKeys
from tabletop.ui.input.keyboard import ARROWS, key_of
from tabletop.ui.input.virtual_pointer import PointerWindow, VirtualPointer
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.widget import Widget


class InputWindow(PointerWindow, Protocol):
    """What the router needs of the window. `Window` documents each member."""

    clock: Clock
    full_screen: bool
    list_keys: Callable[[], None] | None

    def to_pixels(self, point: tuple[float, float]) -> Pixel: ...


class EventRouter:
    def __init__(self, window: InputWindow) -> None:
        self.window = window
        self.pointer: Pixel | None = None
        self.virtual_pointer = VirtualPointer(window)
        self.is_virtual = False
        """Whether a controller or a touch pad has taken over from the mouse."""
        self.held = HeldKeys()
        self._button = 0
        self._clicked_at: Pixel | None = None

    def tap_key(self, name: str) -> None:
        """Queue the press and release of a key such as "return", "escape" or "space", for the next frame."""
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(name), mod=0))

    def handle(self, event: pygame.Event, screen: Screen) -> None:
        if hasattr(event, "pos"):
            self._take_pointer(screen, self.window.to_pixels(event.pos), is_virtual=False)
        elif hasattr(event, "pixel"):
            self._take_pointer(screen, event.pixel, is_virtual=True)
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(screen)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._press(screen, event.button)
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                self._release(screen)
            case pygame.MOUSEWHEEL if self.pointer:
                any(widget.on_wheel(self.pointer, event.precise_x, event.precise_y) for widget in self._under(screen))
                self.point(screen)
            case pygame.WINDOWLEAVE if screen.pressed is None and not self.is_virtual:
                self.pointer = None
                self.point(screen)
            case pygame.KEYDOWN if (key := self.held.press(event, self.window.clock.now())) is not None:
                self._key(screen, key)
            case pygame.KEYUP:
                self.held.release(event)
                screen.on_key_up(key_of(event))
            case pygame.WINDOWFOCUSLOST:
                self.held.release_all()
                self._cancel(screen)
                screen.on_focus_lost()
            case pygame.TEXTINPUT | pygame.TEXTEDITING if focused := screen.find(screen.focus):
                focused.on_text(event.text, final=event.type == pygame.TEXTINPUT)

    def repeat_key(self, screen: Screen) -> None:
        if key := self.held.repeat(self.window.clock.now()):
            self._key(screen, key)

    def point(self, screen: Screen, moved: bool = True) -> None:
        """Work out what is under the pointer, after it or the widgets have moved."""
        target = next((widget for widget in self._under(screen) if widget.focusable), None)
        before = screen.find(screen.hovered)
        screen.hovered = target and target.identity
        if before and before is not target:
            before.on_point(None)
            before.restyle()
        if target and before is not target:
            target.restyle()
        if target and (moved or before is not target):
            target.on_point(self.pointer)

    def leave(self, screen: Screen) -> None:
        """Cancel the screen's press and hover, as when a dialog covers it."""
        self._cancel(screen)
        pointer, self.pointer = self.pointer, None
        self.point(screen)
        self.pointer = pointer

    def tip(self, screen: Screen) -> tuple[str, Rect] | None:
        """The tooltip to show, and what it belongs to."""
        # After a click, the player knows what is there and wants to see what happens.
        if screen.pressed is not None or (self.pointer and self.pointer == self._clicked_at):
            return None
        focused = screen.find(screen.focus)
        for widget in self._under(screen) if self.pointer else [focused] if focused else []:
            if words := widget.tip():
                return words, widget.tip_target()
        return None

    def _take_pointer(self, screen: Screen, pixel: Pixel, is_virtual: bool) -> None:
        if is_virtual != self.is_virtual:
            self._cancel(screen)  # or a piece in the one pointer's grip would leap to the other
            self.is_virtual = is_virtual
            pygame.mouse.set_visible(not is_virtual)
        if not is_virtual:
            self.virtual_pointer.start_from(pixel)
        self.pointer = pixel

    def _under(self, screen: Screen) -> list[Widget]:
        return screen.root.under(self.pointer) if self.pointer else []

    def _move(self, screen: Screen) -> None:
        if self.pointer and (pressed := screen.find(screen.pressed)):
            pressed.on_drag(self.pointer)
        else:
            self.point(screen)

    def _cancel(self, screen: Screen) -> None:
        pressed, screen.pressed = screen.find(screen.pressed), None
        if pressed:
            pressed.restyle()
            pressed.on_cancel()

    def _press(self, screen: Screen, button: int) -> None:
        self._cancel(screen)  # another button is down, or its release was lost
        self.point(screen, moved=False)
        under = self._under(screen)
        if screen.find(screen.focus) not in under:
            screen.focus_on(None)
        for widget in under:
            if self.pointer and widget.on_press(self.pointer, button):
                screen.pressed, self._button = widget.identity, button
                widget.restyle()
                return
        if button == pygame.BUTTON_LEFT:
            screen.skip()

    def _release(self, screen: Screen) -> None:
        pressed, screen.pressed = screen.find(screen.pressed), None
        if pressed and self.pointer:
            self._clicked_at = self.pointer
            pressed.restyle()
            pressed.on_release(self.pointer)

    def _key(self, screen: Screen, key: str) -> None:
        if key == "f11":
            self.window.full_screen = not self.window.full_screen
            return
        if key == "f3" and self.window.list_keys:
            self.window.list_keys()
            return
        focused, widgets = screen.find(screen.focus), screen.unveiled()
        focused = focused if focused in widgets else None
        if focused and any(widget.on_key(key) for widget in screen.lineage(focused)):
            return
        if screen.on_key(key) or any(widget.on_shortcut(key) for widget in reversed(widgets)):
            return
        if key == "space" and screen.skip():
            return
        if not (focused and key in ARROWS) and any(widget.on_spare_key(key) for widget in widgets):
            return
        if target := _next_focus([widget for widget in widgets if widget.focusable], focused, key):
            self.leave(screen)
            self.pointer = None
            screen.focus_on(target)
        elif key in ARROWS:
            any(widget.on_spare_key(key) for widget in widgets)
        else:
            screen.on_spare_key(key)


def _next_focus(stops: list[Widget], focused: Widget | None, key: str) -> Widget | None:
    if not stops or key not in ("tab", "shift+tab", *ARROWS):
        return None
    if focused not in stops or focused is None:
        return stops[-1 if key == "shift+tab" else 0]
    if key not in ARROWS:
        return stops[(stops.index(focused) + (1 if key == "tab" else -1)) % len(stops)]
    right, down = ARROWS[key]
    here = focused.rect

    def gaps(there: Rect) -> tuple[int, int]:
        """How far a rectangle lies from the focused widget in the arrow's direction, and how far to the side."""
        across = max(there.left - here.right, here.left - there.right)
        along = max(there.top - here.bottom, here.top - there.bottom)
        return (across, along) if right else (along, across)

    def is_ahead(there: Rect) -> bool:
        towards = (there.centerx - here.centerx) * right + (there.centery - here.centery) * down
        return towards > 0 and gaps(there)[0] >= 0

    ahead = [stop for stop in stops if is_ahead(stop.rect)]
    return min(ahead, key=lambda stop: gaps(stop.rect)[0] + 3 * max(0, gaps(stop.rect)[1]), default=None)

"""Routes pygame's pointer and key events to the widgets of the top screen."""

import math
from collections.abc import Callable, Hashable
from typing import Protocol

import pygame
from pygame import Rect

from tabletop.ui.brush import Pixel
from tabletop.ui.clock import Clock
from tabletop.ui.input import focus
from tabletop.ui.input.held_keys import HeldKeys
from tabletop.ui.input.keyboard import ARROWS, KeyPress, key_of
from tabletop.ui.input.virtual_pointer import PointerWindow, VirtualPointer
from tabletop.ui.input.wheel import Gesture, Pinch, Slide, Turn, Wheel
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.controls import Button, Control
from tabletop.ui.widgets.text_input import TextInput
from tabletop.ui.widgets.widget import Widget

_STILL = 8
"""A pointer that has gone no more units than this between two clicks was not aimed anew."""


class InputWindow(PointerWindow, Protocol):
    """What the router needs of the window. `Window` documents each member."""

    clock: Clock
    full_screen: bool
    list_keys: Callable[[], None] | None

    def to_pixels(self, point: tuple[float, float]) -> Pixel: ...
    def open_keyboard(self, field: TextInput) -> None: ...


class EventRouter:
    def __init__(self, window: InputWindow) -> None:
        self.window = window
        self.pointer: Pixel | None = None
        self.virtual_pointer = VirtualPointer(window)
        self.is_virtual = False
        """Whether a controller or a touch pad has taken over from the mouse."""
        self.is_by_pad = False
        """Whether a controller's pad has moved the focus since a pointer or the keys last did."""
        self.held = HeldKeys()
        self.wheel = Wheel()
        self._button = 0
        self._clicked_at: Pixel | None = None
        self._aimed_at: Hashable = None
        """What lay under the pointer at the last press."""

    def tap_key(self, name: str) -> None:
        """Queue the press and release of a key such as "return", "escape" or "space", for the next frame."""
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(name), mod=0))

    def handle(self, event: pygame.Event, screen: Screen) -> None:
        if hasattr(event, "pos"):
            self._take_pointer(screen, self.window.to_pixels(event.pos), is_virtual=False)
        elif hasattr(event, "pixel"):
            self._take_pointer(screen, event.pixel, is_virtual=True)
        self._scroll(screen, self.wheel.hear(event, self.window.clock.now()))
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(screen)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._press(screen, event.button, is_repeated=getattr(event, "clicks", 1) > 1)
            case pygame.MOUSEBUTTONUP:
                self.release(screen, event.button)
            case pygame.WINDOWLEAVE if screen.pressed is None and not self.is_virtual:
                self.pointer = None
                self.point(screen)
            case pygame.KEYDOWN if (key := self.held.press(event, self.window.clock.now())) is not None:
                self.press_key(screen, key)
            case pygame.KEYUP:
                self.held.release(event)
                screen.on_key_up(key_of(event))
            case pygame.WINDOWFOCUSLOST:
                self.held.release_all()
                self.cancel(screen)
                screen.on_focus_lost()
            case pygame.TEXTINPUT | pygame.TEXTEDITING if focused := screen.find(screen.focus):
                focused.on_text(event.text, final=event.type == pygame.TEXTINPUT)

    def tick(self, screen: Screen) -> None:
        self._scroll(screen, self.wheel.tick(self.window.clock.now()))
        if key := self.held.repeat(self.window.clock.now()):
            self.press_key(screen, key)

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
        self.cancel(screen)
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

    def arrow_tip(self, screen: Screen) -> Pixel | None:
        """Where to draw the virtual pointer. It also marks the pad's focus, since a ring is hard to see from afar."""
        if not self.is_by_pad:
            return self.pointer if self.is_virtual else None
        focused = screen.find(screen.focus)
        return _corner(focused) if focused and focused in screen.root.under(_corner(focused)) else None

    def take_over_from_mouse(self, screen: Screen) -> None:
        if not self.is_virtual:
            self.leave(screen)
            self.pointer = None
            self._set_virtual(True)

    def focus_by_pad(self, screen: Screen, widget: Widget) -> None:
        self.leave(screen)
        self.pointer, self.is_by_pad = None, True
        screen.focus_on(widget)
        self.virtual_pointer.start_from(_corner(widget))

    def press_focused(self, screen: Screen, focused: Widget) -> None:
        """A control is pressed as by a pointer, and not by Enter, since some are to be held down."""
        if isinstance(focused, Control | TextInput):
            self._offer_press(screen, focused, focused.rect.center, pygame.BUTTON_LEFT)
        else:
            self.press_key(screen, KeyPress("return"))

    def _take_pointer(self, screen: Screen, pixel: Pixel, is_virtual: bool) -> None:
        if is_virtual != self.is_virtual:
            self.cancel(screen)  # or a piece in the one pointer's grip would leap to the other
            self._set_virtual(is_virtual)
        if not is_virtual:
            self.virtual_pointer.start_from(pixel)
        if self.is_by_pad:
            screen.focus_on(None)
        self.pointer, self.is_by_pad = pixel, False

    def _set_virtual(self, is_virtual: bool) -> None:
        self.is_virtual = is_virtual
        pygame.mouse.set_visible(not is_virtual)

    def _under(self, screen: Screen) -> list[Widget]:
        return screen.root.under(self.pointer) if self.pointer else []

    def _move(self, screen: Screen) -> None:
        if self.pointer and (pressed := screen.find(screen.pressed)):
            pressed.on_drag(self.pointer)
        else:
            self.point(screen)

    def _scroll(self, screen: Screen, gesture: Gesture | None) -> None:
        if not (gesture and self.pointer):
            return
        under, unit = self._under(screen), self.window.unit
        match gesture:
            case Turn(notches):
                any(widget.on_wheel(self.pointer, notches) for widget in under)
            case Slide(right, down):
                any(widget.on_slide(right * unit, down * unit) for widget in under)
            case Pinch(notches):
                any(widget.on_zoom(notches) for widget in under)
        self.point(screen)

    def cancel(self, screen: Screen) -> None:
        pressed, screen.pressed = screen.find(screen.pressed), None
        if pressed:
            pressed.restyle()
            pressed.on_cancel()

    def _press(self, screen: Screen, button: int, is_repeated: bool) -> None:
        self.cancel(screen)  # another button is down, or its release was lost
        self.point(screen, moved=False)
        under = self._under(screen)
        before, self._aimed_at = self._aimed_at, _purpose(screen.find(screen.hovered))
        if is_repeated and screen.guards_double_clicks and before != self._aimed_at and self._is_still(screen):
            return
        if screen.find(screen.focus) not in under:
            screen.focus_on(None)
        if self.pointer and any(self._offer_press(screen, widget, self.pointer, button) for widget in under):
            if is_repeated and isinstance(pressed := screen.find(screen.pressed), TextInput):
                pressed.select_word()
            return
        if button == pygame.BUTTON_LEFT:
            screen.skip()

    def _is_still(self, screen: Screen) -> bool:
        if not (self.pointer and self._clicked_at):
            return False
        return math.dist(self.pointer, self._clicked_at) <= screen.theme.px(_STILL)

    def _offer_press(self, screen: Screen, widget: Widget, pixel: Pixel, button: int) -> bool:
        if is_taken := widget.on_press(pixel, button):
            screen.pressed, self._button = widget.identity, button
            widget.restyle()
        return is_taken

    def release(self, screen: Screen, button: int) -> None:
        if button != self._button:
            return
        pressed, screen.pressed = screen.find(screen.pressed), None
        if pressed and (self.pointer or self.is_by_pad):
            self._clicked_at = self.pointer
            pressed.restyle()
            pressed.on_release(self.pointer or pressed.rect.center)
            if self.is_virtual and isinstance(pressed, TextInput) and pressed.wants_on_screen_keyboard:
                self.window.open_keyboard(pressed)

    def press_key(self, screen: Screen, key: str) -> None:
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
        if target := focus.next_by_key([widget for widget in widgets if widget.focusable], focused, key):
            self.leave(screen)
            self.pointer, self.is_by_pad = None, False
            screen.focus_on(target)
        elif key in ARROWS:
            any(widget.on_spare_key(key) for widget in widgets)
        else:
            screen.on_spare_key(key)


def _purpose(widget: Widget | None) -> Hashable:
    """A button without a key has the identity of its place, so its words count too."""
    return widget and (widget.identity, widget.text if isinstance(widget, Button) else "")


def _corner(widget: Widget) -> Pixel:
    """Near its bottom right, where the arrow hides none of its words."""
    inset = min(widget.theme.px(16), min(widget.rect.size) // 3)
    return widget.rect.right - 1 - inset, widget.rect.bottom - 1 - inset

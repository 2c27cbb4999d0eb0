"""What a controller's sticks and buttons do. All controllers share one pointer and one focus."""

import math
from collections.abc import Callable, Hashable
from typing import Protocol

import pygame
from pygame import Rect, Vector2

from tabletop.core.i18n import _
from tabletop.ui.clock import Clock
from tabletop.ui.input.controller_devices import BUTTON_DOWN, BUTTON_UP, PLUGGED_IN, Controller, ControllerDevices
from tabletop.ui.input.event_router import EventRouter
from tabletop.ui.input.focus import next_by_pad, pad_stops
from tabletop.ui.input.held_keys import FIRST_REPEAT
from tabletop.ui.input.keyboard import KeyPress
from tabletop.ui.screen import Dialog, Screen
from tabletop.ui.widgets.controls import Button, Control
from tabletop.ui.widgets.widget import Widget

POINTER_SPEED, SLIDE_SPEED = 1500, 1300
"""Units a second, at full tilt."""
OVER_A_SMALL_TARGET = 0.45
ZOOM_SPEED = 7
"""Notches of a wheel, a second."""
STEADY_AFTER_A_PRESS = 0.18
"""Seconds for which the pointer holds still, or a click with the stick not quite at rest would be a drag."""
NEXT_REPEAT = 0.11
FIRST_STEP = 1 / 60
DIRECTIONS = {"dpleft": (-1, 0), "dpright": (1, 0), "dpup": (0, -1), "dpdown": (0, 1)}
SHOULDERS = {"leftshoulder": (("left", ","), "ctrl+z"), "rightshoulder": (("right", "."), "f2")}
"""The shortcuts of the buttons that turn a page or step through a review, and else the key that it stands for."""
ZOOMS = {"lefttrigger": -1, "righttrigger": 1}


class ControllerWindow(Protocol):
    """What the router needs of the window. `Window` documents each member."""

    clock: Clock
    input: EventRouter
    controller_seats: dict[int, int]

    @property
    def top(self) -> Screen: ...
    @property
    def unit(self) -> float: ...
    def toast(self, message: str) -> None: ...


class ControllerRouter:
    def __init__(self, window: ControllerWindow, show_legend: Callable[[], None]) -> None:
        self.window, self.input = window, window.input
        self.devices = ControllerDevices()
        self.show_legend: Callable[[], None] | None = show_legend
        """Called at the first use of any controller, and then forgotten."""
        self.acting: Controller | None = None
        """While a press or release is being handled, the controller that it came from."""
        self._held: set[tuple[Controller, str]] = set()
        """The buttons that are down, except those that a screen took for itself."""
        self._repeating: tuple[Controller, str] | None = None
        self._next_repeat = self._steady_until = 0.0
        self._was_moving = False
        self._followed: tuple[Screen, Hashable] | None = None

    @property
    def is_held(self) -> bool:
        """Whether a stick is tilted or a button is down."""
        return bool(self._held or self._tilt("left") or self._tilt("right"))

    def handle(self, event: pygame.Event) -> None:
        """Takes the events that `ControllerDevices.sift` makes."""
        self.acting = controller = event.controller
        try:
            if event.type == BUTTON_DOWN:
                self._press(controller, event.name)
            elif event.type == BUTTON_UP:
                self._release(controller, event.name)
            elif event.type == PLUGGED_IN:
                self._welcome(controller)
            else:
                self._see_off(controller)
        finally:
            self.acting = None

    def tick(self, seconds: float) -> bool:
        """Carry on with what is held, and say whether that moves anything."""
        screen, now = self.window.top, self.window.clock.now()
        self._follow(screen)
        if self._repeating and now >= self._next_repeat:
            self._next_repeat = now + NEXT_REPEAT
            self._move_focus(screen, DIRECTIONS[self._repeating[1]])
        if not self._was_moving:
            seconds = min(seconds, FIRST_STEP)  # the time before the tilt was spent asleep
        point, slide = self._tilt("left"), self._tilt("right")
        zoom = sum(ZOOMS[name] * controller.axes[name] for controller, name in self._held if name in ZOOMS)
        for controller in self.devices.plugged_in.values():
            if controller.stick("left") or controller.stick("right"):
                self._note_use(controller)
        if point and now >= self._steady_until:
            self._point(screen, point * seconds)
        if slide:
            self._slide(screen, slide * seconds * SLIDE_SPEED * self.window.unit)
        if zoom:
            any(widget.on_zoom(zoom * seconds * ZOOM_SPEED) for widget in screen.unveiled())
        self._was_moving = bool(point or slide or zoom)
        return self._was_moving or self._repeating is not None

    # Plugging in and out

    def _welcome(self, controller: Controller) -> None:
        seats, unplugged = self.window.controller_seats, self.devices.unplugged
        alike = [gone for gone in unplugged if gone.model == controller.model]
        # SDL cannot tell two of one model apart, and a guess could give one person's choices to another.
        if len(alike) == 1:
            controller.owner, seat = alike[0].owner, alike[0].seat_left
            if seat is not None and seat not in seats.values():
                seats[controller.id] = seat
        unplugged[:] = [gone for gone in unplugged if gone not in alike]
        is_back = controller.id in seats
        self.window.toast(_("The controller is back at its seat.") if is_back else _("A controller is connected."))

    def _see_off(self, controller: Controller) -> None:
        for name in controller.down:
            self._release(controller, name)
        controller.seat_left = self.window.controller_seats.pop(controller.id, None)
        if controller.seat_left is not None:
            self.devices.unplugged.append(controller)
        self.window.toast(_("A controller was disconnected."))

    # Buttons

    def _press(self, controller: Controller, name: str) -> None:
        screen, seat = self.window.top, self.window.controller_seats.get(controller.id)
        if seat is not None and screen.on_seat_button(seat, name):
            return
        self._note_use(controller)
        self.input.take_over_from_mouse(screen)
        if screen.on_controller_button(name):
            return
        self._held.add((controller, name))
        match name:
            case "a" if not self.input.pointer:
                self._activate(screen)
            case "a" | "x" if self.input.pointer:
                self._steady_until = self.window.clock.now() + STEADY_AFTER_A_PRESS
                self.input.handle(self.input.virtual_pointer.event(pygame.MOUSEBUTTONDOWN, button=_mouse(name)), screen)
            case "b":
                self.input.press_key(screen, KeyPress("escape"))
            case "y":
                self._go_on(screen)
            case "start" if not screen.on_spare_key(KeyPress("escape")):  # a table opens its menu
                self._go_on(screen)
            case "back":
                self.input.press_key(screen, KeyPress("f3"))
            case "rightstick":
                any(widget.on_spare_key(KeyPress("0")) for widget in screen.unveiled())
            case _ if name in SHOULDERS:
                shortcuts, key = SHOULDERS[name]
                if control := _with_shortcut(screen, shortcuts):
                    control.activate()
                else:
                    self.input.press_key(screen, KeyPress(key))
            case _ if name in DIRECTIONS:
                self._repeating, self._next_repeat = (controller, name), self.window.clock.now() + FIRST_REPEAT
                self._move_focus(screen, DIRECTIONS[name])

    def _release(self, controller: Controller, name: str) -> None:
        if (controller, name) not in self._held:
            return
        self._held.remove((controller, name))
        if self._repeating == (controller, name):
            self._repeating = None
        if name in ("a", "x") and self.input.is_virtual:
            if controller.is_attached:
                self.input.release(self.window.top, _mouse(name))
            else:  # a flat battery must not click
                self.input.cancel(self.window.top)

    def _note_use(self, controller: Controller) -> None:
        controller.is_used = True
        if self.show_legend:
            self.show_legend()
            self.show_legend = None

    def _activate(self, screen: Screen) -> None:
        if focused := _focused(screen):
            self.input.focus_by_pad(screen, focused)
            self.input.press_focused(screen, focused)
        elif not screen.skip():
            self._focus_first(screen)

    def _go_on(self, screen: Screen) -> None:
        """A red button without a shortcut is not to be pressed in passing, so it only gets the focus."""
        if control := _usual_control(screen):
            control.activate()
        elif not (screen.skip() or screen.on_spare_key(KeyPress("return"))) and (button := _red_button(screen)):
            self.input.focus_by_pad(screen, button)

    # The focus

    def _follow(self, screen: Screen) -> None:
        """Whoever goes by the pad finds the focus on each new screen."""
        if self._followed == (following := (screen, screen.first_focus)):
            return
        self._followed, target = following, screen.find(screen.first_focus)
        if target is None and self.input.is_by_pad:
            first = next(iter(pad_stops(screen)), None) if isinstance(screen, Dialog) else None
            target = _focused(screen) or _usual_control(screen) or first
        if target and self.input.is_virtual:
            self.input.focus_by_pad(screen, target)

    def _focus_first(self, screen: Screen) -> None:
        last_place = self.input.virtual_pointer.place
        nearest = min(pad_stops(screen), key=lambda stop: math.dist(stop.rect.center, last_place), default=None)
        if target := _usual_control(screen) or _red_button(screen) or nearest:
            self.input.focus_by_pad(screen, target)

    def _move_focus(self, screen: Screen, direction: tuple[int, int]) -> None:
        stops, pointer = pad_stops(screen), self.input.pointer
        here = screen.find(screen.hovered) if pointer else _focused(screen)
        start = here if here and here in stops else Rect(pointer, (1, 1)) if pointer else None
        if start is None:
            self._focus_first(screen)
        elif target := next_by_pad(screen, start, direction):
            self.input.focus_by_pad(screen, target)
        elif isinstance(screen, Dialog):  # there may be more to read
            self._slide(screen, Vector2(direction) * screen.theme.px(120, 1))

    # Sticks

    def _tilt(self, side: str) -> Vector2:
        tilt = sum((controller.stick(side) for controller in self.devices.plugged_in.values()), Vector2())
        return tilt.normalize() if tilt.length() > 1 else tilt

    def _point(self, screen: Screen, tilt_seconds: Vector2) -> None:
        hovered, pointer = screen.find(screen.hovered), self.input.pointer
        is_careful = hovered and pointer and screen.pressed is None and hovered.is_small_target(pointer)
        right, down = tilt_seconds * POINTER_SPEED * (OVER_A_SMALL_TARGET if is_careful else 1)
        self.input.handle(self.input.virtual_pointer.moved(right, down), screen)

    def _slide(self, screen: Screen, pixels: Vector2) -> None:
        """Scroll or pan what is pointed at, or else the first thing that can be."""
        pointer, focused = self.input.pointer, _focused(screen)
        near = screen.root.under(pointer) if pointer else screen.lineage(focused) if focused else []
        any(widget.on_slide(pixels.x, pixels.y) for widget in [*near, *screen.unveiled()])
        self.input.point(screen, moved=False)


def _mouse(name: str) -> int:
    return pygame.BUTTON_LEFT if name == "a" else pygame.BUTTON_RIGHT


def _focused(screen: Screen) -> Widget | None:
    focused = screen.find(screen.focus)
    return focused if focused in screen.unveiled() else None


def _with_shortcut(screen: Screen, keys: tuple[str, ...]) -> Control | None:
    controls = (widget for widget in reversed(screen.unveiled()) if isinstance(widget, Control))
    return next((control for control in controls if control.shortcut in keys), None)


def _usual_control(screen: Screen) -> Control | None:
    """The one that Enter or Space would press."""
    return _with_shortcut(screen, ("return", "space"))


def _red_button(screen: Screen) -> Widget | None:
    return next((stop for stop in pad_stops(screen) if isinstance(stop, Button) and stop.primary), None)

"""Simulated controllers. Each is one of SDL's virtual joysticks, so SDL itself maps it and makes the events."""

import ctypes
import math
import sys
from bisect import bisect
from functools import cache
from pathlib import Path

import pygame

from tabletop.ui.input.controller_devices import AXES, BUTTONS, FULL_TILT, curved
from tabletop.ui.input.controller_router import POINTER_SPEED
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.window import LONGEST_FRAME

GAME_CONTROLLER = 1


@cache
def sdl():
    """The very copy of SDL that pygame has loaded."""
    on_windows = sys.platform == "win32"
    library = ctypes.CDLL(str(Path(pygame.__file__).with_name("SDL2.dll")) if on_windows else pygame.base.__file__)
    library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # a headless window may not have the keyboard
    return library


class Controller:
    """`Controller(player)` plugs one in, and `Controller(player, seat=1)` gives it a seat without the dialog.

    Buttons have SDL's names, as in `Screen.on_seat_button`. Each gesture is followed by one frame. The toast about
    plugging in and the legend are left out, unless `quietly` is false.
    """

    def __init__(self, player, seat=None, quietly=True):
        self.player, self.window = player, player.window
        if not self.window.controllers.devices.is_started:
            self.window.controllers.devices.start()
        if quietly:
            self.window.controllers.show_legend = None
            self.window.toast = lambda message: None
        self.plug_in()
        vars(self.window).pop("toast", None)
        if seat is not None:
            self.window.controller_seats[self.id] = seat
            self.window.step()

    def plug_in(self):
        index = sdl().SDL_JoystickAttachVirtual(GAME_CONTROLLER, len(AXES), len(BUTTONS), 0)
        self.id = sdl().SDL_JoystickGetDeviceInstanceID(index)
        self.window.step()
        assert self._joystick, "the app has not opened it"
        self.window.step()  # SDL takes an axis's first value for its rest

    def unplug(self):
        ids = [sdl().SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl().SDL_NumJoysticks())]
        sdl().SDL_JoystickDetachVirtual(ids.index(self.id))
        self.window.step()

    # Buttons and sticks

    def press(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.let_go(button)

    def hold(self, button):
        self._set(button, 1)
        self.window.step()

    def let_go(self, button):
        self._set(button, 0)
        self.window.step()

    def tilt(self, side, right, down):
        """Hold the "left" or "right" stick there, from -1 to 1 each way."""
        self._set(f"{side}x", right)
        self._set(f"{side}y", down)
        self.window.step()

    # Going by what is on the screen

    def point_at(self, pixel, within=1.5):
        """Steer the pointer there with the left stick, watching it as a person would."""
        for _ in range(500):
            way = pygame.Vector2(pixel) - (self.window.pointer or self.window.input.virtual_pointer.place)
            if self.window.pointer and way.length() <= within:
                self.tilt("left", 0, 0)
                return
            self.window.clock.sleep(LONGEST_FRAME)  # long strides make for few frames
            speed = way.length() / (POINTER_SPEED * LONGEST_FRAME * self.window.unit)
            tilt = min(1, bisect(range(100), speed, key=lambda percent: curved(percent / 100)) / 100)
            self.tilt("left", *(way or pygame.Vector2(1, 0)).normalize() * tilt)
        raise AssertionError(f"the pointer stopped at {self.window.pointer}, short of {pixel}")

    def click_at(self, pixel, button="a"):
        self.point_at(pixel)
        self.press(button)

    def click(self, text, index=0):
        self.click_on(self.player.control(text, index))

    def click_on(self, widget):
        """Point at it, scrolling to it first, and press A."""
        screen, identity = widget.screen, widget.identity
        for outer in reversed(screen.lineage(widget)):
            if isinstance(outer, Scroll) and not outer.rect.collidepoint(widget.rect.center):
                self.point_at(outer.rect.center, within=5)
                for _ in range(2000):
                    if outer.rect.collidepoint((widget := screen.find(identity)).rect.center):
                        break
                    self.tilt("right", 0, math.copysign(0.8, widget.rect.centery - outer.rect.centery))
                self.tilt("right", 0, 0)
        self.point_at(screen.find(identity).rect.center, within=max(1.5, min(widget.rect.size) / 4))
        assert screen.find(identity) in self.window.top.root.under(self.window.pointer), "something covers it"
        self.press("a")

    def take_over(self):
        """From now on the player's own clicks and drags are made with this controller, and keys are refused."""

        def refuse(kind, **details):
            raise AssertionError(f"{pygame.event.event_name(kind)} is no controller event")

        player = self.player
        player.click_on, player.click_at, player.drag, player.move = (
            self.click_on,
            self.click_at,
            self.drag,
            self.point_at,
        )
        player.send = refuse

    def drag(self, start, end):
        self.point_at(start)
        self.hold("a")
        self.point_at(end)
        self.let_go("a")

    @property
    def _joystick(self):
        return ctypes.c_void_p(sdl().SDL_JoystickFromInstanceID(self.id))

    def _set(self, name, value):
        if name in BUTTONS:
            sdl().SDL_JoystickSetVirtualButton(self._joystick, BUTTONS.index(name), value)
            return
        raw = 2 * value - 1 if name.endswith("trigger") else value  # a joystick's trigger rests at one end
        sdl().SDL_JoystickSetVirtualAxis(self._joystick, AXES.index(name), round(raw * FULL_TILT))

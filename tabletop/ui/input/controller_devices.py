"""The controllers that are plugged in, and what is held on each. SDL's mappings give them all the same buttons."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller as SdlController

BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick", "leftshoulder", "rightshoulder"),
    *("dpup", "dpdown", "dpleft", "dpright"),
)
AXES = "leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger"
"""SDL's names, in the order of its numbers."""
FULL_TILT = 32767
DEAD_ZONE = 0.25
"""A worn stick rests this far from its middle."""
TRIGGER_DOWN, TRIGGER_UP = 0.35, 0.2
"""Apart, so that a trembling finger presses only once."""
BUTTON_DOWN, BUTTON_UP = pygame.event.custom_type(), pygame.event.custom_type()
"""Events with a `controller` and a button's `name`. The triggers count as buttons."""
PLUGGED_IN, UNPLUGGED = pygame.event.custom_type(), pygame.event.custom_type()
"""Events with a `controller`."""
EVENTS = BUTTON_DOWN, BUTTON_UP, PLUGGED_IN, UNPLUGGED
_FROM_JOYSTICKS = range(pygame.JOYAXISMOTION, pygame.FINGERDOWN)
"""The types of all SDL's joystick and controller events."""


def curved(tilt: float) -> float:
    """The speed for a tilt, both from 0 to 1. Half of the stick's travel is for fine work."""
    share = pygame.math.clamp((tilt - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1)
    return 0.1 * share + 0.9 * math.pow(share, 2.5)


@dataclass(eq=False)
class Controller:
    id: int
    """SDL's instance id, which is new each time that it is plugged in."""
    model: str = ""
    """SDL's GUID. Two controllers of one model have the same."""
    opened: SdlController | None = None
    axes: dict[str, float] = field(default_factory=lambda: dict.fromkeys(AXES, 0.0))
    down: set[str] = field(default_factory=set)
    is_used: bool = False
    is_gone: bool = False
    owner: str = ""
    """The name of the person whose seat it last belonged to."""
    seat_left: int | None = None
    """While it is unplugged, the seat that it would come back to."""

    def stick(self, side: str) -> Vector2:
        """The "left" or "right" stick's tilt as a speed, up to length 1."""
        tilt = Vector2(self.axes[f"{side}x"], self.axes[f"{side}y"])
        return tilt.normalize() * curved(tilt.length()) if tilt.length() > DEAD_ZONE else Vector2()

    @property
    def is_attached(self) -> bool:
        """SDL releases the buttons of an unplugged controller before it says that it has gone. This knows sooner."""
        return not self.is_gone and (self.opened is None or self.opened.attached())

    def rumble(self) -> None:
        if self.opened:
            self.opened.rumble(0.4, 0.6, 160)


class ControllerDevices:
    def __init__(self) -> None:
        self.plugged_in: dict[int, Controller] = {}
        self.unplugged: list[Controller] = []
        """Those that belonged to a seat, in case they come back."""
        self.is_started = False

    def start(self) -> None:
        """Searching for devices can be slow, so this waits until the first screen is up."""
        from pygame._sdl2 import controller

        self.is_started = True
        # As pygame.joystick does. Without it, some controllers on Windows report only their triggers.
        os.environ.setdefault("SDL_JOYSTICK_THREAD", "1")
        try:
            controller.init()
        except pygame.error:
            return  # the keyboard and mouse still work
        self._open_new()

    def close(self) -> None:
        if self.is_started:
            from pygame._sdl2 import controller

            controller.quit()
            self.plugged_in, self.is_started = {}, False

    def sift(self, events: Iterable[pygame.Event]) -> list[pygame.Event]:
        """Replace SDL's joystick and controller events by `EVENTS`. A stick makes none, so its noise wakes nothing.

        Blocking the joystick events instead would not do, since SDL makes the controller events from them.
        """
        sifted = []
        for event in events:
            sifted += self._translated(event) if event.type in _FROM_JOYSTICKS else [event]
        return sifted

    def _translated(self, event: pygame.Event) -> list[pygame.Event]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                return [pygame.Event(PLUGGED_IN, controller=controller) for controller in self._open_new()]
            case pygame.CONTROLLERDEVICEREMOVED if gone := self.plugged_in.pop(event.instance_id, None):
                if gone.opened:
                    gone.opened.quit()
                gone.opened, gone.is_gone = None, True
                return [pygame.Event(UNPLUGGED, controller=gone)]
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button < len(BUTTONS):
                is_down = event.type == pygame.CONTROLLERBUTTONDOWN
                return _button_events(self._sender(event), BUTTONS[event.button], is_down)
            case pygame.CONTROLLERAXISMOTION if event.axis < len(AXES):
                controller, name = self._sender(event), AXES[event.axis]
                controller.axes[name] = pull = event.value / FULL_TILT
                if name.endswith("trigger") and not TRIGGER_UP <= pull <= TRIGGER_DOWN:
                    return _button_events(controller, name, pull > TRIGGER_DOWN)
        return []

    def _sender(self, event: pygame.Event) -> Controller:
        if event.instance_id not in self.plugged_in:
            self.plugged_in[event.instance_id] = Controller(event.instance_id)
        return self.plugged_in[event.instance_id]

    def _open_new(self) -> list[Controller]:
        """Looks at every device, since the index in SDL's event is out of date once another has been unplugged."""
        from pygame._sdl2 import controller

        new = []
        for index in range(controller.get_count() if controller.get_init() else 0):
            try:
                joystick = pygame.joystick.Joystick(index) if controller.is_controller(index) else None
                if joystick and joystick.get_instance_id() not in self.plugged_in:
                    opened = controller.Controller(index)
                    new.append(Controller(joystick.get_instance_id(), joystick.get_guid(), opened))
            except pygame.error:
                continue  # it has gone again, or may not be opened
        self.plugged_in |= {one.id: one for one in new}
        return new


def _button_events(controller: Controller, name: str, is_down: bool) -> list[pygame.Event]:
    if name == "guide" or is_down == (name in controller.down):  # the guide button is the system's
        return []
    controller.down ^= {name}
    return [pygame.Event(BUTTON_DOWN if is_down else BUTTON_UP, controller=controller, name=name)]

"""Drives a headless window as a person would: through real pygame events, going by the text on the screen."""

import itertools
import time
from typing import ClassVar

import pygame

from tabletop.app.progress_screen import ProgressScreen
from tabletop.ui.clock import InstantClock
from tabletop.ui.scene.scene import Scene
from tabletop.ui.widgets.controls import Control
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.window import Window
from tests.audit import audit, written

PATIENCE = 120
"""Seconds of real time."""
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}
AWKWARD_NAMES = [
    "Wilhelmina Wolfeschlegel",
    "勅使河原 美由紀・長曽我部元親と愉快な仲間たち",
    "{name} 100% <b>",
    "さくら",
    "Jo",
]
"""Two are as long as a name can be."""


def key_event(key):
    *held, name = key.split("+") if key != "+" else [key]
    return {"key": pygame.key.key_code(name), "mod": sum(MODIFIERS[modifier] for modifier in held)}


def words_in(widget):
    return [part.text for part in widget.walk() if isinstance(part, Label | Paragraph)]


class Player:
    """Positions are pixels. Each gesture is followed by one frame; `settle` lets animations and the computer finish."""

    windows: ClassVar[list] = []
    """All that have been opened, until the test ends."""

    def __init__(self, window):
        self.window = window

    @classmethod
    def at(cls, screen=None, size=(1920, 1080), text_size=1, density=1):
        window = Window("Test", size, InstantClock(), density)
        window.text_size = text_size
        Player.windows.append(window.native)
        pygame.event.clear()
        if screen:
            window.show(screen)
            window.step()
        return cls(window)

    # Looking

    def texts(self):
        """The labels and paragraphs of the top screen or dialog, unwrapped."""
        return words_in(self.window.top.root)

    def sees(self, words):
        """Whether the words are in sight anywhere, toasts and tooltips included."""
        return words in " ".join(line.text for line in written(self.window) if line.seen)

    def controls(self, text=None):
        if self.window.top.stale:  # the test has changed something since the last frame
            self.window.step()
        found = [widget for widget in self.window.top.widgets if isinstance(widget, Control)]
        return [control for control in found if text is None or text in words_in(control)]

    def control(self, text, index=0):
        found = self.controls(text)
        assert found, f"no control says {text!r}, only {[words_in(control) for control in self.controls()]}"
        return found[index]

    @property
    def scene(self):
        return next(widget for widget in self.window.screens[0].widgets if isinstance(widget, Scene))

    def pixel_of(self, point):
        """Where a point of the scene's world is."""
        return tuple(round(part) for part in self.scene.camera.to_screen(point))

    def faults(self):
        return audit(self.window)

    def pixels(self):
        return pygame.image.tobytes(self.window.surface, "RGB")

    def photograph(self, path):
        pygame.image.save(self.window.surface, path)

    # The pointer

    def click(self, text, index=0):
        """Click the control that says this, scrolling to it first."""
        self.click_on(self.control(text, index))

    def click_on(self, widget):
        for outer in widget.screen.lineage(widget):
            for _ in range(500 if isinstance(outer, Scroll) else 0):
                if outer.rect.collidepoint(widget.rect.center):
                    break
                self.wheel(outer.rect.center, 1 if widget.rect.centery < outer.rect.top else -1)
        assert widget in self.window.top.root.under(widget.rect.center), "something covers it"
        self.click_at(widget.rect.center)

    def click_at(self, pixel, button=pygame.BUTTON_LEFT, clicks=1):
        """`clicks` is 2 for the second click of a double click."""
        self.move(pixel)
        self.send(pygame.MOUSEBUTTONDOWN, pos=self._point(pixel), button=button, clicks=clicks)
        self.send(pygame.MOUSEBUTTONUP, pos=self._point(pixel), button=button)

    def right_click_at(self, pixel):
        self.click_at(pixel, pygame.BUTTON_RIGHT)

    def move(self, pixel):
        self.send(pygame.MOUSEMOTION, pos=self._point(pixel), rel=(0, 0), buttons=(0, 0, 0))

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.move(start)
        self.send(pygame.MOUSEBUTTONDOWN, pos=self._point(start), button=button)
        for share in (0.25, 0.5, 1):
            self.move(pygame.Vector2(start).lerp(end, share))
        self.send(pygame.MOUSEBUTTONUP, pos=self._point(end), button=button)

    def wheel(self, pixel, up, right=0):
        self.move(pixel)
        self.send(pygame.MOUSEWHEEL, x=int(right), y=int(up), precise_x=right, precise_y=up)

    # The keyboard

    def press(self, *keys):
        """Keys by name, such as "return", "page down" or "ctrl+z"."""
        for key in keys:
            self.send(pygame.KEYDOWN, **key_event(key))
            self.send(pygame.KEYUP, **key_event(key))

    def type(self, text):
        for letter in text:
            if letter.isascii():
                self.press("space" if letter == " " else letter.lower())
            self.send(pygame.TEXTINPUT, text=letter)

    # The window and time

    def resize(self, size):
        self.window.native.size = size
        self.window.step()

    def send(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.window.step()

    def wait(self, seconds):
        until = self.window.clock.now() + seconds
        while self.window.clock.now() < until:
            self.window.step()

    def settle(self, frames=20_000):
        """Let time pass, in long strides, until nothing moves."""
        give_up = time.monotonic() + PATIENCE
        for frame in itertools.count():
            while isinstance(self.window.top, ProgressScreen):  # it works in a thread, in real time
                time.sleep(0.02)
                self.window.frame()
            self.window.clock.sleep(0.1)
            self.window.frame()
            if not self.window.moving:
                return
            # It may be waiting for a thread or a process, for which no count of frames is sure to be enough.
            assert frame < frames or time.monotonic() < give_up, "the screen never came to rest"
            if self.window.idle and frame > 100:
                time.sleep(0.001)

    def _point(self, pixel):
        scale = self.window.native.size[0] / self.window.rect.width
        return pixel[0] * scale, pixel[1] * scale

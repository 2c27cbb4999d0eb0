"""Tells a wheel's turn from a trackpad's slide, which SDL 2 reports with the same event, and makes out a pinch.

    system    a wheel                        two fingers sliding                 a pinch
    Windows   1, or an even part such as ¼   any 120ths, each axis on its own    Ctrl and the wheel
    macOS     whole numbers                  fractions, now and then whole       the fingers themselves
    X11       1                              1, each axis on its own             nothing

So one event can deceive, and a whole gesture is judged: once it has shown itself to be a slide, it stays one.
"""

import math
from dataclasses import dataclass

import pygame

from tabletop.ui.input import keyboard

PAUSE = 0.3
"""Seconds without an event that end a gesture."""
DOUBT = 0.06
"""Seconds for which the start of a gesture that may be either is held back."""
_SLIDE_STEP, _MAC_SLIDE_STEP = 48, 16
"""Units to one of SDL's steps."""
_FINE_STEPS = 15, 20
"""In 120ths of a notch. A fine wheel turns by multiples of one of these."""
_PINCH_STARTS = 0.02
"""How far each finger goes before it is a pinch, as a share of the trackpad."""
_NOTCHES_TO_A_PINCH = 30
_ZOOM_KEYS = pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LGUI, pygame.K_RGUI


@dataclass(frozen=True)
class Turn:
    """Zooms a board, and scrolls a list."""

    notches: float


@dataclass(frozen=True)
class Slide:
    """Moves the view by so many units."""

    right: float
    down: float


@dataclass(frozen=True)
class Pinch:
    """Zooms a board, and leaves a list alone."""

    notches: float


Gesture = Turn | Slide | Pinch


class Wheel:
    def __init__(self) -> None:
        self.held_back = 0.0
        self._began_at = self._last_at = -math.inf
        self._is_slide = self._is_in_doubt = self._is_pinching = False
        self._pinched = 0.0
        # Windows lets go of a pinch's Ctrl at once, so the keys' state at the end of a frame would not do.
        self._zoom_keys: set[int] = set()

    def hear(self, event: pygame.Event, now: float) -> Gesture | None:
        match event.type:
            case pygame.KEYDOWN if event.key in _ZOOM_KEYS:
                self._zoom_keys.add(event.key)
            case pygame.KEYUP:
                self._zoom_keys.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._zoom_keys.clear()
            case pygame.MOUSEWHEEL if hasattr(event, "pixel"):  # the virtual pointer's
                return Turn(event.precise_y)
            case pygame.MOUSEWHEEL:
                return self._scrolled(event.precise_x, event.precise_y, now)
            case pygame.MULTIGESTURE if event.num_fingers == 2 and now - self._last_at > PAUSE:
                return self._fingers_moved(event.pinched)
            # A finger that points beside a resting thumb is no pinch.
            case pygame.FINGERDOWN | pygame.FINGERUP | pygame.MOUSEMOTION:
                self._pinched, self._is_pinching = 0, False
        return None

    def tick(self, now: float) -> Turn | None:
        """What was held back, once no slide has come of it."""
        if not self.held_back or now - self._began_at < DOUBT:
            return None
        notches, self.held_back = self.held_back, 0
        return Turn(notches)

    def _scrolled(self, right: float, up: float, now: float) -> Gesture | None:
        if now - self._last_at > PAUSE:
            self._is_in_doubt = self._is_slide or keyboard.IS_MAC or up != round(up)
            self._began_at, self._is_slide = now, False
        self._last_at, self._pinched, self._is_pinching = now, 0, False
        self._is_slide |= bool(right) or not _is_a_wheels_step(up)
        up, self.held_back = up + self.held_back, 0
        step = _MAC_SLIDE_STEP if keyboard.IS_MAC else _SLIDE_STEP
        if self._zoom_keys:
            return Turn(up * step / _SLIDE_STEP if self._is_slide else up)
        if self._is_slide:
            return Slide(right * step, -up * step)
        if self._is_in_doubt and now - self._began_at < DOUBT:
            self.held_back = up
            return None
        return Turn(up)

    def _fingers_moved(self, apart: float) -> Pinch | None:
        self._pinched += apart
        self._is_pinching |= abs(self._pinched) > _PINCH_STARTS
        return Pinch(apart * _NOTCHES_TO_A_PINCH) if self._is_pinching else None


def _is_a_wheels_step(up: float) -> bool:
    if keyboard.IS_MAC:
        return up == round(up)
    parts = up * 120
    return any(abs(math.remainder(parts, step)) < 0.01 for step in _FINE_STEPS)

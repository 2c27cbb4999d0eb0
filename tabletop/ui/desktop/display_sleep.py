"""Keeps the display awake for those whom the system does not notice, since they touch neither mouse nor keys."""

import math

import pygame

GRACE = 300
"""Seconds. The system's own wait may have run out long ago, and it would darken the display at once."""


class DisplaySleep:
    def __init__(self) -> None:
        self._needed_at = -math.inf
        pygame.display.set_allow_screensaver(True)

    def put_off(self, now: float) -> None:
        self._needed_at = now

    def tick(self, now: float) -> None:
        if (may_sleep := now - self._needed_at > GRACE) != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(may_sleep)

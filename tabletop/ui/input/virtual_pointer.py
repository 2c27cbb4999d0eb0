"""A pointer that the app draws itself, for a controller's stick or a phone's touch pad.

It speaks in pygame's mouse events. They carry a `pixel` where the mouse's have a `pos`, which tells the two apart.
"""

from typing import Protocol

import pygame
from pygame import Rect, Surface, Vector2

from tabletop.ui import pictures
from tabletop.ui.brush import Pixel
from tabletop.ui.theme import HOUSE, lit

_ARROW = (0, 0), (0, 43), (10.5, 33.5), (17.5, 50), (26, 46.5), (19, 30), (33, 30)
_SIZE, _TIP = (46, 64), 5
"""In units: the picture with its rim and shadow, and how far inside it the tip lies."""
_OVERSAMPLING = 4


class PointerWindow(Protocol):
    @property
    def rect(self) -> Rect: ...
    @property
    def unit(self) -> float: ...


class VirtualPointer:
    """`move_by`, `press`, `release` and `wheel` queue events for the next frame, so they may be called at any time."""

    def __init__(self, window: PointerWindow) -> None:
        self._window = window
        self._at: Vector2 | None = None

    def move_by(self, right: float, down: float) -> None:
        """In units: pixels of a 1920×1080 window."""
        pygame.event.post(self.moved(right, down))

    def press(self, button: int) -> None:
        pygame.event.post(self.event(pygame.MOUSEBUTTONDOWN, button=button))

    def release(self, button: int) -> None:
        pygame.event.post(self.event(pygame.MOUSEBUTTONUP, button=button))

    def wheel(self, notches: float) -> None:
        """Upwards, or zooming in."""
        pygame.event.post(self.event(pygame.MOUSEWHEEL, precise_x=0, precise_y=notches))

    def moved(self, right: float, down: float) -> pygame.Event:
        """Move, and return the event that says so."""
        self._at = self._within_window() + Vector2(right, down) * self._window.unit
        return self.event(pygame.MOUSEMOTION)

    def event(self, kind: int, **details: float) -> pygame.Event:
        return pygame.Event(kind, {"pixel": self.place, **details})

    @property
    def place(self) -> Pixel:
        """Where it is, or would appear."""
        x, y = self._within_window()
        return round(x), round(y)

    def start_from(self, pixel: Pixel) -> None:
        self._at = Vector2(pixel)

    def _within_window(self) -> Vector2:
        room = self._window.rect
        x, y = room.center if self._at is None else self._at
        return Vector2(pygame.math.clamp(x, 0, room.width - 1), pygame.math.clamp(y, 0, room.height - 1))


def arrow_rect(tip: Pixel, unit: float) -> Rect:
    return arrow(unit).get_rect(left=tip[0] - round(_TIP * unit), top=tip[1] - round(_TIP * unit))


@pictures.kept(0.2)
def arrow(unit: float) -> Surface:
    """Cream and gold within a dark rim, so that it stands out on paper, wood and any board."""
    scale, dark = unit * _OVERSAMPLING, "#140d06"
    sheet = pictures.clear((round(_SIZE[0] * scale), round(_SIZE[1] * scale)))

    def stamp(colour: str, rim: float, shift: tuple[float, float] = (0, 0)) -> None:
        corners = [(Vector2(corner) + shift + (_TIP, _TIP)) * scale for corner in _ARROW]
        for degrees in range(0, 360, 15):
            pygame.draw.polygon(sheet, colour, [at + Vector2(rim * scale, 0).rotate(degrees) for at in corners])

    stamp(f"{dark}60", 4.5, (2.5, 3.5))
    stamp(dark, 4.5)
    stamp(lit(HOUSE.metal, 0.1), 2)
    stamp(HOUSE.cream, 0)
    return pygame.transform.smoothscale(sheet, (round(_SIZE[0] * unit), round(_SIZE[1] * unit)))

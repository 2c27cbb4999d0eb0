"""Puts the player's window in its place, and follows where they take it."""

import pygame

from tabletop.ui.desktop import sdl, window_place

SETTLED = 0.4
"""Seconds. A window that is being maximised may tell of its new size before it tells why."""
_CHANGES = (
    pygame.WINDOWMOVED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWDISPLAYCHANGED,
)


class PlaceKeeper:
    def __init__(self, window: pygame.Window, last: window_place.WindowPlace | None) -> None:
        """Only now that there is a window can its frame be measured."""
        self._window, self._borders = window, sdl.borders(window)
        self.place = window_place.fitted(last, sdl.displays(), self._borders)
        self._changed_at: float | None = None
        self._limit_size()
        self._put_in_place()

    def after_full_screen(self) -> None:
        """On X11, SDL brings a maximised window back as an ordinary one, and out of place."""
        if self.place.maximised and not sdl.is_maximised(self._window):
            self._put_in_place()

    def follow(self, events: list[pygame.Event], now: float) -> None:
        if any(event.type in _CHANGES for event in events):
            self._changed_at = now
        elif self._changed_at is not None and now - self._changed_at > SETTLED:
            self._changed_at = None
            self._note_place()

    def close(self) -> None:
        self._note_place()
        window_place.remember(self.place)

    def _put_in_place(self) -> None:
        (x, y, width, height), known = self.place.inside, sdl.borders(self._window)
        self._window.size = width, height
        # SDL on X11 allows for the frame that it knows of, which just after full screen is none.
        self._window.position = x + known.left - self._borders.left, y + known.top - self._borders.top
        if self.place.maximised:
            self._window.maximize()

    def _note_place(self) -> None:
        if sdl.is_minimised_or_full_screen(self._window):
            return
        if sdl.is_maximised(self._window):
            self.place = self.place.maximised_over(pygame.Rect(self._window.position, self._window.size))
        else:
            self.place = window_place.WindowPlace((*self._window.position, *self._window.size))
            self._borders = sdl.borders(self._window)
        self._limit_size()  # the displays may have changed

    def _limit_size(self) -> None:
        if (least := window_place.least_size(sdl.displays(), self._borders)) != self._window.minimum_size:
            self._window.minimum_size = least

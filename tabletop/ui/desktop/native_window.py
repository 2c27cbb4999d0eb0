"""SDL's window, and the pixels that it shows."""

import os

import pygame
from pygame import Surface

from tabletop.ui import pictures
from tabletop.ui.brush import Pixel
from tabletop.ui.desktop import sdl, window_place
from tabletop.ui.desktop.place_keeper import PlaceKeeper
from tabletop.ui.pictures import Size

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    # Despite its name, a Mac's trackpad still points and scrolls. Its fingers are passed on too, which a pinch needs.
    "SDL_TRACKPAD_IS_TOUCH_ONLY": "1",
}


def start_video() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    pygame.display.init()


class NativeWindow:
    def __init__(self, title: str, size: Size | None, density: int) -> None:
        """Without a size, it opens where the player left it, and remembers where they leave it."""
        start_video()
        self._density, self._full_screen = density, False
        self.keeper: PlaceKeeper | None = None
        if size:
            self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        else:
            last = window_place.last_place()
            inside = window_place.fitted(last, sdl.displays(), window_place.Borders()).inside
            self.window = pygame.Window(title, inside[2:], inside[:2], resizable=True, allow_high_dpi=True)
            self.window.get_surface()  # on X11 this may make the window anew, shifted by its frame
            self.keeper = PlaceKeeper(self.window, last)
        self.measure()

    def measure(self) -> None:
        self._real_size = self.window.get_surface().size
        self.size = self._real_size[0] * self._density, self._real_size[1] * self._density
        """In pixels."""
        self._dense_surface = pictures.opaque(self.size) if self._density != 1 else None

    @property
    def has_new_size(self) -> bool:
        return self.window.get_surface().size != self._real_size

    @property
    def surface(self) -> Surface:
        return self._dense_surface or self.window.get_surface()

    @property
    def points_to_a_pixel(self) -> float:
        return self.window.size[0] / self.size[0]

    def to_pixels(self, point: tuple[float, float]) -> Pixel:
        width, height = self.window.size
        return round(point[0] * self.size[0] / width), round(point[1] * self.size[1] / height)

    @property
    def full_screen(self) -> bool:
        return self._full_screen

    @full_screen.setter
    def full_screen(self, wanted: bool) -> None:
        self._full_screen = wanted
        if wanted:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            if self.keeper:
                self.keeper.after_full_screen()

    def close(self) -> None:
        if self.keeper:
            self.keeper.close()
        self.window.destroy()

"""What SDL 2 knows of the displays and of a window's frame, and pygame-ce does not pass on.

Lengths are those of `pygame.Window.size`: points on a Mac, and pixels on Windows and X11, at any scale.
"""

import ctypes
import sys
from functools import cache

import pygame
from pygame import Rect

from tabletop.ui.desktop.window_place import Borders, Display

_FULL_SCREEN, _MINIMISED, _MAXIMISED = 0x1, 0x40, 0x80
_DPI_AT_100_PERCENT = 96
_UNMEASURED = Borders(top=32)
"""SDL measures no frame on a Mac, whose title bar is at most this tall."""


def displays() -> list[Display]:
    """The main one comes first."""
    return [Display(_usable_area(index), _scale(index)) for index in range(pygame.display.get_num_displays())]


def borders(window: pygame.Window) -> Borders:
    """X11 knows them only once the window is shown."""
    sides = [ctypes.c_int() for _side in Borders._fields]
    has_failed = _library().SDL_GetWindowBordersSize(_handle(window), *map(ctypes.byref, sides))
    return _UNMEASURED if has_failed else Borders(*(side.value for side in sides))


def is_maximised(window: pygame.Window) -> bool:
    return bool(_library().SDL_GetWindowFlags(_handle(window)) & _MAXIMISED)


def is_minimised_or_full_screen(window: pygame.Window) -> bool:
    return bool(_library().SDL_GetWindowFlags(_handle(window)) & (_MINIMISED | _FULL_SCREEN))


def _usable_area(display: int) -> Rect:
    area = (ctypes.c_int * 4)()
    _library().SDL_GetDisplayUsableBounds(display, area)
    if not area[2]:  # X11 has one work area for all displays, which may miss this one
        _library().SDL_GetDisplayBounds(display, area)
    return Rect(*area)


def _scale(display: int) -> float:
    """Only Windows reports the scale that the player chose. Elsewhere the DPI is the panel's."""
    dpi = ctypes.c_float(_DPI_AT_100_PERCENT)
    if sys.platform == "win32":
        _library().SDL_GetDisplayDPI(display, ctypes.byref(dpi), None, None)
    return dpi.value / _DPI_AT_100_PERCENT


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_library().SDL_GetWindowFromID(window.id))


@cache
def _library() -> ctypes.CDLL:
    """The very copy that pygame has loaded. A frozen program may hold a second, which knows of no display."""
    if sys.platform == "win32":
        loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        loaded.restype = ctypes.c_void_p
        library = ctypes.CDLL("SDL2", handle=loaded("SDL2.dll"))
    else:
        library = ctypes.CDLL(pygame.display.__file__)  # a look-up goes on into the libraries that it links
    library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return library

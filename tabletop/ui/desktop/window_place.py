"""Where the window goes, so that all of it and its frame can be seen, and the file that remembers the place."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from pygame import Rect

from tabletop.core import folders
from tabletop.core.storage.files import read_bytes, write_safely
from tabletop.ui.pictures import Size

SMALLEST = 1280, 720
"""Unless a display has less room."""
USUAL = 1920, 1080
_SHARE_OF_A_LARGE_DISPLAY = 0.75
_SHARE_WHEN_RESTORED = 0.9

_Coordinate = Annotated[int, msgspec.Meta(ge=-(10**6), le=10**6)]
_Length = Annotated[int, msgspec.Meta(gt=0, le=10**6)]


class Borders(NamedTuple):
    """The title bar and the frame, in SDL's order."""

    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


class Display(NamedTuple):
    usable: Rect
    """Without the taskbar, the Dock and the menu bar."""
    scale: float = 1

    def room(self, borders: Borders) -> Rect:
        """The largest that the inside of a window can be."""
        top, left, bottom, right = borders
        x, y, width, height = self.usable
        return Rect(x + left, y + top, width - left - right, height - top - bottom)


class WindowPlace(msgspec.Struct, frozen=True):
    inside: tuple[_Coordinate, _Coordinate, _Length, _Length]
    """Left, top, width and height within the frame, while it is not maximised."""
    maximised: bool = False

    def maximised_over(self, area: Rect) -> "WindowPlace":
        """A maximised window can be sent to another display, and is then restored there."""
        inside = Rect(self.inside)
        if not area.collidepoint(inside.center):
            inside.center = area.center
        return WindowPlace((inside.x, inside.y, inside.width, inside.height), maximised=True)


def least_size(displays: Sequence[Display], borders: Borders) -> Size:
    """The window may be dragged to any of the displays."""
    rooms = [display.room(borders) for display in displays]
    return min(SMALLEST[0], *(room.width for room in rooms)), min(SMALLEST[1], *(room.height for room in rooms))


def fitted(last: WindowPlace | None, displays: Sequence[Display], borders: Borders) -> WindowPlace:
    """As near to the last place as today's displays allow. If its display has gone, it moves to the main one."""
    last = last or _first_place(displays[0], borders)
    wanted, least = Rect(last.inside), least_size(displays, borders)
    display = max(displays, key=lambda display: _overlap(display.usable, wanted))
    room = display.room(borders)
    size = (min(max(wanted.size[axis], least[axis]), room.size[axis]) for axis in (0, 1))
    inside = Rect(wanted.topleft, tuple(size))
    if not _overlap(display.usable, wanted):
        inside.center = room.center
    inside.clamp_ip(room)
    return WindowPlace((inside.x, inside.y, inside.width, inside.height), last.maximised)


def _first_place(display: Display, borders: Borders) -> WindowPlace:
    room = display.room(borders)
    # X11 and a Mac tell of no scale, so a display's size counts too.
    scale = max(display.scale, _SHARE_OF_A_LARGE_DISPLAY * min(room.width / USUAL[0], room.height / USUAL[1]))
    inside = Rect(0, 0, round(USUAL[0] * scale), round(USUAL[1] * scale))
    if is_too_large := inside.width > room.width or inside.height > room.height:
        inside = room.scale_by(_SHARE_WHEN_RESTORED)
        inside.size = max(inside.width, SMALLEST[0]), max(inside.height, SMALLEST[1])
    inside.center = room.center
    return WindowPlace((inside.x, inside.y, inside.width, inside.height), maximised=is_too_large)


def _overlap(one: Rect, other: Rect) -> int:
    width, height = one.clip(other).size
    return width * height


def last_place() -> WindowPlace | None:
    """A file that cannot be read or written is not worth a message: the window opens as it did the first time."""
    with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return msgspec.json.decode(read_bytes(_path()), type=WindowPlace)
    return None


def remember(place: WindowPlace) -> None:
    with suppress(OSError):
        write_safely(_path(), msgspec.json.encode(place))


def _path() -> Path:
    return folders.home() / "window.json"

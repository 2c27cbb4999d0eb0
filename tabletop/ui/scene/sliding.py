"""While a scene is panned, its last picture is slid along, and only what has come into view is painted."""

from collections.abc import Callable
from functools import lru_cache

from pygame import Rect, Surface

from tabletop.ui import pictures
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.theme import Theme

_sheet = lru_cache(1)(pictures.opaque)
"""Only one scene is panned at a time, and a new sheet takes more than a frame to make at 4K."""


class Sliding:
    """The picture is a rectangle on a larger sheet. Panning moves the rectangle; pixels move only at the edge."""

    def __init__(self, view: Rect, origin: Pixel) -> None:
        self._view, self._origin = view, origin
        self._sheet = _sheet((view.right + view.height // 3, view.bottom + view.height // 3))
        self._frame = Rect((0, 0), view.bottomright).move_to(center=self._sheet.get_rect().center)
        self._stale = [view.move(-origin[0], -origin[1])]
        """Areas to repaint, counted from the world's origin, so that they slide with the picture."""

    def damage(self, rect: Rect, origin: Pixel) -> None:
        pictures.merge_into(self._stale, rect.move(-origin[0], -origin[1]))

    def picture(self, theme: Theme, origin: Pixel, paint_world: Callable[[Brush], object]) -> Surface:
        """The picture, up to date within the view, and in the window's own pixels."""
        view, right, down = self._view, origin[0] - self._origin[0], origin[1] - self._origin[1]
        self._move_frame(-right, -down)
        brush = Brush(self._sheet.subsurface(self._frame))
        brush.theme = theme
        for rect in pictures.around(view, view.move(right, down)) + [one.move(origin) for one in self._stale]:
            if wanted := rect.clip(view):
                brush.surface.set_clip(wanted)
                paint_world(brush)
        self._origin, self._stale = origin, []
        return brush.surface

    def _move_frame(self, right: int, down: int) -> None:
        self._frame.move_ip(right, down)
        if not (whole := self._sheet.get_rect()).contains(self._frame):
            self._sheet.scroll(whole.centerx - self._frame.centerx, whole.centery - self._frame.centery)
            self._frame.center = whole.center

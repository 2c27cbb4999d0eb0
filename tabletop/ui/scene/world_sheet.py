"""A scene's last picture, so that only what has changed or come into view is painted again."""

import math
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace

import pygame
from pygame import Rect, Surface

from tabletop.ui import pictures
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.scene import two_cores
from tabletop.ui.scene.camera import Camera
from tabletop.ui.theme import Theme

PaintWorld = Callable[[Brush, Camera], object]
_COARSE_HEIGHT = 700
"""The fewest rows of pixels in a coarse picture."""


class WorldSheet:
    """It is as large as the view, and wraps round at its edges, so that panning moves none of its pixels.

    The rectangles that it keeps count from the world's origin.
    """

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._sheet = pictures.opaque(camera.view.size)
        self.forget()

    def forget(self) -> None:
        self._held = self._in_world(self._camera.view)
        self._corner = self._held.topleft
        self._changed = [self._held]
        self._come_into_view: list[Rect] = []

    @property
    def is_mostly_stale(self) -> bool:
        return 3 * sum(rect.width * rect.height for rect in self._changed) > self._held.width * self._held.height

    def damage(self, rect: Rect) -> None:
        self._follow_camera()
        pictures.merge_into(self._changed, self._in_world(rect).clip(self._held))

    def paint(self, brush: Brush, area: Rect, paint_world: PaintWorld) -> None:
        self._follow_camera()
        wanted, (left, top) = self._in_world(area), self._camera.origin
        self._bring_up_to_date(wanted, brush.theme, paint_world)
        for part, origin in self._on_the_sheet(wanted):
            pictures.copy_area(self._sheet, part, brush.surface, part.move(left - origin[0], top - origin[1]))

    def paint_coarsely(self, brush: Brush, area: Rect, paint_world: PaintWorld) -> None:
        """At a lower resolution, for a very large view in mid-zoom. Nothing is kept."""
        camera, theme, grain = copy(self._camera), brush.theme, self._held.height // _COARSE_HEIGHT
        camera.scale /= grain
        camera.origin = (camera.origin[0] - area.left) // grain, (camera.origin[1] - area.top) // grain
        small = Brush(self._sheet.subsurface(0, 0, math.ceil(area.width / grain), math.ceil(area.height / grain)))
        small.theme = replace(theme, unit=theme.unit / grain)
        paint_world(small, camera)
        _enlarge(small.surface, brush.surface.subsurface(area), grain)
        self.forget()

    def catch_up(self, area: Rect, theme: Theme, paint_world: PaintWorld) -> bool:
        """Paint a band of what has changed out of sight, as under a dialog. Says whether there was any."""
        self._follow_camera()
        if stale := next(filter(None, (rect.clip(self._in_world(area)) for rect in self._changed)), None):
            self._bring_up_to_date(stale.clip(stale.topleft, (stale.width, self._held.height // 6)), theme, paint_world)
        return stale is not None

    def _bring_up_to_date(self, wanted: Rect, theme: Theme, paint_world: PaintWorld) -> None:
        brush, camera = Brush(self._sheet), copy(self._camera)
        brush.theme = theme
        changed = [rect.clip(wanted) for rect in self._changed if rect.colliderect(wanted)]
        new = [part for rect in self._come_into_view for part in pictures.outside(rect.clip(wanted), changed)]
        for rect in filter(None, changed + new):
            for part, camera.origin in self._on_the_sheet(rect):
                self._sheet.set_clip(part)
                paint_world(brush, camera)
        self._changed = [part for rect in self._changed for part in pictures.around(rect, wanted)]
        self._come_into_view = [part for rect in self._come_into_view for part in pictures.around(rect, wanted)]

    def _in_world(self, rect: Rect) -> Rect:
        return rect.move(-self._camera.origin[0], -self._camera.origin[1])

    def _follow_camera(self) -> None:
        if (view := self._in_world(self._camera.view)) != self._held:
            still_in_view = [rect.clip(view) for rect in self._come_into_view if rect.colliderect(view)]
            self._come_into_view = still_in_view + pictures.around(view, self._held)
            self._changed = [rect.clip(view) for rect in self._changed if rect.colliderect(view)]
            self._held = view

    def _on_the_sheet(self, rect: Rect) -> Iterator[tuple[Rect, Pixel]]:
        """Where each of up to four parts lies on the sheet, and where the world's origin is for that part."""
        (width, height), (left, top) = self._sheet.size, self._corner
        for x in range(rect.left - (rect.left - left) % width, rect.right, width):
            for y in range(rect.top - (rect.top - top) % height, rect.bottom, height):
                yield rect.clip(x, y, width, height).move(-x, -y), (-x, -y)


def _enlarge(small: Surface, target: Surface, grain: int) -> None:
    def enlarge_rows(top: int, bottom: int) -> None:
        rows = target.subsurface(target.get_rect().clip(0, grain * top, target.width, grain * (bottom - top)))
        pygame.transform.scale(small.subsurface(0, top, small.width, bottom - top), rows.size, rows)

    middle = small.height // 2
    two_cores.share(lambda: enlarge_rows(middle, small.height), lambda: enlarge_rows(0, middle))

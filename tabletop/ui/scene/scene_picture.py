"""A backdrop and pieces seen through a camera. `Scene` adds the pointer and the keys."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass

import pygame
from pygame import Rect

from tabletop.ui import pictures
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.pictures import Size
from tabletop.ui.scene.backdrop import Backdrop, Overlay
from tabletop.ui.scene.camera import Area, Camera, Point
from tabletop.ui.scene.pieces import Piece, Sprite
from tabletop.ui.scene.sliding import Sliding
from tabletop.ui.scene.sprite_layer import SpriteLayer
from tabletop.ui.widgets.widget import Widget

ZOOM_STEP = 1.2
REST = 0.15
"""Seconds after the camera stops until the picture is smoothed."""
Hook = Callable[[Brush, Camera], object]


@dataclass(eq=False, repr=False)
class ScenePicture(Widget):
    camera: Camera
    backdrop: pygame.Surface | None = None
    """Covers the camera's world. Overlays are stamped into it, so it must not be shared."""
    _: KW_ONLY
    paint_under: Hook | None = None
    paint_over: Hook | None = None
    """Hooks paint under and over the pieces. Call `repaint` when they would paint something else."""
    key: Hashable = "scene"
    weight: float = 1

    solid = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self._scaled_backdrop = None if self.backdrop is None else Backdrop(self.backdrop)
        self._overlays: tuple[Overlay, ...] = ()
        self._sprite_layer = SpriteLayer(lambda rect: self._damage(rect.move(self.camera.origin)))
        self._seen_from = self.camera.scale, self.camera.origin
        self._zooming = False
        self._sliding: Sliding | None = None
        self._seconds_to_rest = 0.0
        self._zoom_to_come = 0.0
        self._zoom_pivot = (0, 0)
        self._to_prepare: Iterator[Piece] = iter(())

    # What the game sets

    def show(
        self, pieces: Iterable[Piece], seconds: float = 0.35, via: Mapping[Hashable, Sequence[Point]] | None = None
    ) -> None:
        """Set the whole list of pieces. Those that differ glide (`via` waypoints, by id), fade or flip."""
        self._sprite_layer.show(pieces, seconds if self.rect else 0, via or {})

    def overlay(self, overlays: Iterable[Overlay]) -> None:
        """Set the whole list of overlays. Unlike paint hooks, they are slow to change and free to show."""
        if (wanted := tuple(overlays)) != self._overlays:
            self._overlays = wanted
            if self._zooming or not self._scaled_backdrop:  # or else each tile is repainted as it is polished
                self.repaint()

    def prepare(self, pieces: Iterable[Piece]) -> None:
        """Have the pictures and glows of pieces that are yet to come made ready, one in each quiet frame."""
        self._to_prepare = iter(pieces)

    def zoom(self, pivot: Pixel, steps: float) -> None:
        self._zoom_pivot = pivot
        self._zoom_to_come += steps

    def settle(self) -> None:
        self.camera.advance(math.inf)
        self._sprite_layer.advance(math.inf)

    @property
    def busy(self) -> bool:
        """Whether pieces or the camera are still on their way."""
        return self.camera.gliding or self._sprite_layer.moving

    # Layout, time and painting

    def measure(self, width: int) -> Size:
        return 0, 0

    def arrange(self) -> None:
        if self.camera.view != self.rect:
            self.camera.resize(self.rect)
            self._seen_from, self._sliding = (self.camera.scale, self.camera.origin), None
        self._sprite_layer.rescale(self.camera.scale, self._zooming)

    def covered(self) -> Rect | None:
        return self.camera.to_rect(self.camera.world).clip(self.rect) if self._scaled_backdrop else None

    def repaint(self) -> None:
        self._damage(self.rect)

    def repaint_area(self, area: Area) -> None:
        """Cheaper than `repaint`, for a hook that has changed only this much of the world."""
        self._damage(self.camera.to_rect(area).inflate(4, 4))

    def tick(self, seconds: float) -> bool:
        passed = math.inf if self.screen.window.reduced_motion else seconds
        if self._zoom_to_come:
            # A notch of the wheel is spread over a few frames.
            part = self._zoom_to_come * (min(1, passed * 22) if abs(self._zoom_to_come) > 0.02 else 1)
            self._zoom_to_come -= part
            self.camera.zoom_about(self._zoom_pivot, ZOOM_STEP**part)
        self.camera.advance(passed * self.screen.pace)
        self._follow_camera(seconds)
        self._sprite_layer.advance(passed * self.screen.pace)
        if self.screen.window.idle and (piece := next(self._to_prepare, None)):
            sprite = Sprite(piece, 0)
            sprite.locate(self.camera.scale, zooming=False)
            sprite.blits((0, 0))
        polishing = self._scaled_backdrop is not None and self._polish(self._scaled_backdrop)
        return polishing or self.busy or bool(self._seconds_to_rest or self._zoom_to_come)

    def paint(self, brush: Brush) -> None:
        with brush.unaudited(), brush.clipped(self.rect):
            slid = Rect()
            if self._sliding and (covered := self.covered()):
                slid = covered
                picture = self._sliding.picture(brush.theme, self.camera.origin, self._paint_world)
                pictures.copy_area(picture, brush.surface, slid)
            # Beyond the backdrop, the table shows through.
            for rest in filter(None, pictures.around(brush.surface.get_clip(), slid)):
                with brush.clipped(rest):
                    self._paint_world(brush)

    def _paint_world(self, brush: Brush) -> None:
        self._paint_backdrop(brush)
        if self.paint_under:
            self.paint_under(brush, self.camera)
        self._sprite_layer.paint(brush.surface, self.camera.origin)
        if self.paint_over:
            self.paint_over(brush, self.camera)

    def _camera_started_or_stopped(self) -> None:
        """Called when the camera begins to move, and when it has come to rest."""

    def _follow_camera(self, seconds: float) -> None:
        before, self._seen_from = self._seen_from, (self.camera.scale, self.camera.origin)
        if before != self._seen_from:
            was_still, self._seconds_to_rest = not self._seconds_to_rest, REST
            if was_still:
                self._camera_started_or_stopped()
            if before[0] != self.camera.scale or self._zooming or not self._scaled_backdrop:
                self._set_zooming(before[0] != self.camera.scale)
            else:
                self._sliding = self._sliding or Sliding(self.rect, self.camera.origin)
                self.screen.window.damage(self.rect)
        elif self._seconds_to_rest:
            self._seconds_to_rest = max(0, self._seconds_to_rest - seconds)
            if not self._seconds_to_rest:
                self._set_zooming(False)
                self._camera_started_or_stopped()
        elif self._scaled_backdrop and self.screen.window.idle:
            self._scaled_backdrop.catch_up(self._overlays, self.camera)

    def _polish(self, backdrop: Backdrop) -> bool:
        if backdrop.stamp_on(self._overlays, self.camera):
            return True
        if self._zooming:
            return False
        for tile in backdrop.polish(self.camera, self._overlays):
            self._damage(tile)
        return backdrop.has_work(self.camera)

    def _set_zooming(self, zooming: bool) -> None:
        self._zooming, self._sliding = zooming, None
        self._sprite_layer.rescale(self.camera.scale, zooming)
        # The picture only grows sharper as the camera comes to rest.
        self.screen.window.damage(self.rect, may_wait=not self._seconds_to_rest)

    def _paint_backdrop(self, brush: Brush) -> None:
        if self._scaled_backdrop:
            self._scaled_backdrop.paint(brush.surface, self.camera, self._overlays, self._zooming)
            return
        for overlay in self._overlays:
            rect = self.camera.to_rect(overlay.area)
            brush.surface.blit(pictures.scaled(overlay.picture, rect.size), rect)
            if overlay.detail:
                overlay.detail(brush.surface, rect)

    def _damage(self, rect: Rect) -> None:
        if self.rect:
            self.screen.window.damage(rect.clip(self.rect))
        if self._sliding:
            self._sliding.damage(rect, self.camera.origin)

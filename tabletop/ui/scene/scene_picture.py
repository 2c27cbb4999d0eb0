"""A backdrop and pieces seen through a camera. `Scene` adds the pointer and the keys."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cache

import pygame
from pygame import Rect

from tabletop.ui import pictures
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.pictures import Size
from tabletop.ui.scene.backdrop import Backdrop, Overlay
from tabletop.ui.scene.backdrop_change import BackdropChange, Repainting
from tabletop.ui.scene.camera import Area, Camera, Point
from tabletop.ui.scene.pieces import Piece, Sprite
from tabletop.ui.scene.sprite_layer import SpriteLayer
from tabletop.ui.scene.world_sheet import WorldSheet
from tabletop.ui.widgets.widget import Widget

ZOOM_STEP = 1.2
REST = 0.15
"""Seconds after the camera stops until the picture is smoothed."""
COARSE_FROM = 1400
"""A view of this many pixels' height is painted at a lower resolution during a zoom."""
Hook = Callable[[Brush, Camera], object]


@dataclass(eq=False, repr=False)
class ScenePicture(Widget):
    camera: Camera
    backdrop: pygame.Surface | None = None
    """Covers the camera's world. Overlays are stamped into it, so it must not be shared."""
    _: KW_ONLY
    paint_under: Hook | None = None
    paint_over: Hook | None = None
    """Hooks paint under and over the pieces. Call `repaint` when they would paint something else.

    They must use the camera that they are given, since they do not always paint on the window.
    """
    key: Hashable = "scene"
    weight: float = 1

    solid = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self._scaled_backdrop = None if self.backdrop is None else Backdrop(self.backdrop)
        self._change: BackdropChange | None = None
        self._overlays: tuple[Overlay, ...] = ()
        self._sprite_layer = SpriteLayer(lambda rect, may_wait: self._damage(rect.move(self.camera.origin), may_wait))
        self._seen_from = self.camera.scale, self.camera.origin
        self._zooming = False
        self._sheet: WorldSheet | None = None
        self._sheet_is_for: Hashable = None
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

    def piece_rects(self) -> dict[Hashable, Rect]:
        """Where each piece is on the screen, once the camera has come to rest."""
        now, then, rects = self.camera, self.camera.at_rest(), {}
        for name, sprite in self._sprite_layer.sprites.items():
            rect = sprite.rect.move(now.origin)
            (left, top), (right, bottom) = now.to_world(rect.topleft), now.to_world(rect.bottomright)
            rects[name] = then.to_rect((left, top, right - left, bottom - top))
        return rects

    def prepare(self, pieces: Iterable[Piece]) -> None:
        """Have the pictures and glows of pieces that are yet to come made ready in quiet frames."""
        self._to_prepare = iter(pieces)

    def prepare_now(self, piece: Piece) -> None:
        """The same for one piece, when no quiet frame will come before it."""
        sprite = Sprite(piece, 0)
        sprite.locate(self.camera.scale, zooming=False)
        sprite.blits((0, 0))

    def zoom(self, pivot: Pixel, steps: float) -> None:
        self._zoom_pivot = pivot
        self._zoom_to_come += steps

    def change_backdrop(self, work: Repainting, seconds: float) -> None:
        """Have the backdrop painted over, a little in each frame, and then fade to it."""
        if self._scaled_backdrop:
            self._change = BackdropChange(self._scaled_backdrop, work, self.camera, self._overlays, seconds)

    def set_backdrop(self, backdrop: Backdrop) -> None:
        """Show another backdrop at once. It may be one that was shown before."""
        if backdrop is not self._scaled_backdrop:
            self.backdrop, self._scaled_backdrop, self._change = backdrop.picture, backdrop, None
            self.repaint()

    def set_world(self, world: Area) -> None:
        """For a board that has changed its size. The backdrop must cover the new world."""
        self.camera.set_world(world)
        self._set_zooming(False)

    def backdrop_under(self, area: Area) -> pygame.Surface:
        """A copy of the backdrop in an area of the world, with no overlay. It is clear beyond the world's edge."""
        world, scale = self.camera.world, self.backdrop.width / self.camera.world.width if self.backdrop else 1
        part = Rect((area[0] - world.left) * scale, (area[1] - world.top) * scale, area[2] * scale, area[3] * scale)
        patch = pictures.clear(part.size)
        if self._scaled_backdrop and self.backdrop and part.colliderect(self.backdrop.get_rect()):
            patch.blit(self._scaled_backdrop.bare(part), (max(0, -part.left), max(0, -part.top)))
        return patch

    def drop_backdrop(self) -> None:
        """For a scene that will not be shown again, so that two boards are never in memory at once."""
        self.backdrop = self._scaled_backdrop = self._sheet = self._change = None

    def settle(self) -> None:
        self.camera.advance(math.inf)
        self._sprite_layer.advance(math.inf)

    @property
    def busy(self) -> bool:
        """Whether pieces, the camera or a new backdrop are still on their way."""
        return self.camera.gliding or self._sprite_layer.moving or self._change is not None

    @property
    def is_zooming(self) -> bool:
        return self._zooming

    # Layout, time and painting

    def measure(self, width: int) -> Size:
        return 0, 0

    def arrange(self) -> None:
        if self.camera.view != self.rect:
            self.camera.resize(self.rect)
            self._seen_from = self.camera.scale, self.camera.origin
        if self._scaled_backdrop and self._sheet_is_for != (made_for := (tuple(self.rect), self.theme)):
            self._sheet, self._sheet_is_for = WorldSheet(self.camera), made_for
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
        if change := self._change:
            change.advance(passed * self.screen.pace)
            if change.working:
                return True
            self._change = None if change.done else change
            self.repaint()
        elif self.screen.window.is_quiet and not self._seconds_to_rest:
            self._work_ahead()
        polishing = self._scaled_backdrop is not None and self._polish(self._scaled_backdrop)
        return polishing or self.busy or bool(self._seconds_to_rest or self._zoom_to_come)

    def paint(self, brush: Brush) -> None:
        with brush.unaudited(), brush.clipped(self.rect):
            kept = Rect()
            if self._sheet and not brush.afresh and self.camera.scale == self._seen_from[0]:
                kept = self._paint_through(self._sheet, brush)
            # Beyond the backdrop, the table shows through.
            for rest in filter(None, pictures.around(brush.surface.get_clip(), kept)):
                with brush.clipped(rest):
                    self._paint_world(brush, self.camera)

    def _paint_through(self, sheet: WorldSheet, brush: Brush) -> Rect:
        """Returns the part that it has painted."""
        area = brush.surface.get_clip().clip(self.covered() or Rect())
        if not area or (self._zooming and self.rect.height < COARSE_FROM):
            return Rect()
        (sheet.paint_coarsely if self._zooming else sheet.paint)(brush, area, self._paint_world)
        return area

    def _paint_world(self, brush: Brush, camera: Camera) -> None:
        coarseness = round(self.camera.scale / camera.scale)
        ready_sprites = cache(lambda: self._sprite_layer.blits(brush.surface, camera.origin, coarseness))
        self._paint_backdrop(brush, camera, meanwhile=ready_sprites)
        if self.paint_under:
            self.paint_under(brush, camera)
        brush.surface.fblits(ready_sprites())
        if self.paint_over:
            self.paint_over(brush, camera)

    def _camera_started_or_stopped(self) -> None:
        """Called when the camera begins to move, and when it has come to rest."""

    def _follow_camera(self, seconds: float) -> None:
        before, self._seen_from = self._seen_from, (self.camera.scale, self.camera.origin)
        if before != self._seen_from:
            was_still, self._seconds_to_rest = not self._seconds_to_rest, REST
            if was_still:
                self._camera_started_or_stopped()
            if before[0] != self.camera.scale or self._zooming or not self._scaled_backdrop or self._leaps(before[1]):
                self._set_zooming(before[0] != self.camera.scale or self._scaled_backdrop is not None)
            else:
                self.screen.window.damage(self.rect)
        elif self._seconds_to_rest:
            self._seconds_to_rest = max(0, self._seconds_to_rest - seconds)
            if not self._seconds_to_rest:
                if self._zooming:
                    self._set_zooming(False)
                self._camera_started_or_stopped()

    def _leaps(self, origin_before: Pixel) -> bool:
        """Whether there is as little of the last picture to keep as in a zoom."""
        share = math.dist(origin_before, self.camera.origin) / max(1, self.rect.height)
        if self._sheet and self.camera.gliding and self.rect.height >= COARSE_FROM:
            return share > 1 / 16 or self._sheet.is_mostly_stale
        return share > 1 / 2

    def _work_ahead(self) -> None:
        """Use a quiet frame for some of the work that a later frame would need."""
        backdrop, sheet = self._scaled_backdrop, self._sheet
        if sheet and sheet.catch_up(self.covered() or Rect(), self.theme, self._paint_world):
            return
        for piece in self._to_prepare:
            self.prepare_now(piece)
            if not self.screen.window.is_quiet:
                return
        if backdrop:
            backdrop.catch_up(self._overlays, self.camera)

    def _polish(self, backdrop: Backdrop) -> bool:
        if self.camera.gliding or backdrop.stamp_on(self._overlays, self.camera):
            return True
        if self._zooming:
            return False
        for tile in backdrop.polish(self.camera, self._overlays):
            self._damage(tile, may_wait=True)
        return backdrop.has_work(self.camera)

    def _set_zooming(self, zooming: bool) -> None:
        self._zooming = zooming
        self._sprite_layer.rescale(self.camera.scale, zooming)
        if self._sheet:
            self._sheet.forget()
        # The picture only grows sharper as the camera comes to rest.
        self.screen.window.damage(self.rect, may_wait=not self._seconds_to_rest)

    def _paint_backdrop(self, brush: Brush, camera: Camera, meanwhile: Callable[[], object]) -> None:
        if self._scaled_backdrop:
            self._scaled_backdrop.paint(brush.surface, camera, self._overlays, self._zooming, meanwhile)
            if self._change:
                self._change.paint(brush.surface, camera)
            return
        for overlay in self._overlays:
            rect = camera.to_rect(overlay.area)
            brush.surface.blit(pictures.scaled(overlay.picture, rect.size), rect)
            if overlay.detail:
                overlay.detail(brush.surface, rect)

    def _damage(self, rect: Rect, may_wait: bool = False) -> None:
        if self.rect:
            self.screen.window.damage(rect.clip(self.rect), may_wait)
        if self._sheet:
            self._sheet.damage(rect)

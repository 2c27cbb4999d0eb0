"""A scene's backdrop and overlays, kept ready at the camera's scale."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect, Rect, Surface

from tabletop.ui import pictures
from tabletop.ui.camera import Area, Camera


@dataclass(frozen=True)
class Overlay:
    """A see-through picture that lies on an area of the backdrop, under the pieces."""

    picture: Surface
    area: Area


class _Level:
    """The backdrop at one size. Overlays are stamped into it, so that they cost nothing while the camera moves."""

    def __init__(self, picture: Surface) -> None:
        self.picture = picture
        self._stamped: Sequence[Overlay] = ()
        self._beneath: list[tuple[Surface, Rect]] = []

    def stamp(self, overlays: Sequence[Overlay], world: FRect) -> Surface:
        if overlays != self._stamped:
            self.picture.blits(self._beneath[::-1])
            self._stamped, self._beneath = overlays, []
            across, down = self.picture.width / world.width, self.picture.height / world.height
            for overlay in overlays:
                left, top, width, height = overlay.area
                corner = round((left - world.left) * across), round((top - world.top) * down)
                rect = Rect(corner, (round(width * across), round(height * down)))
                if part := rect.clip(self.picture.get_rect()):
                    self._beneath.append((self.picture.subsurface(part).copy(), part))
                    self.picture.blit(pygame.transform.smoothscale(overlay.picture, rect.size), rect)
        return self.picture


class Ground:
    def __init__(self, backdrop: Surface) -> None:
        self._levels = [_Level(backdrop)]
        while backdrop.width > 1000:
            backdrop = pygame.transform.smoothscale_by(backdrop, 0.5)
            self._levels.append(_Level(backdrop))
        self.overlays: tuple[Overlay, ...] = ()
        self.rough = False
        """Whether some of what was last painted was scaled quickly rather than well."""
        self._sheet = pictures.opaque((0, 0))
        self._holds: tuple[Rect, Rect, tuple[Overlay, ...]] | None = None

    def paint(self, surface: Surface, camera: Camera, moving: bool) -> None:
        board, view = camera.to_rect(camera.world), camera.view
        seen = board.clip(view)
        if not seen:
            return
        # Whole pixels of the backdrop are scaled, so the sheet has a margin for those that hang over the edge.
        margin = 2 * math.ceil(board.width / self._levels[0].picture.width) + 4
        if not self._holds or self._holds[1:] != (view, self.overlays) or (self.rough and not moving):
            self._holds = None
        if self._sheet.width < view.width + 2 * margin or self._sheet.height < view.height + 2 * margin:
            self._margin = margin + 16
            self._sheet = pictures.opaque((view.width + 2 * self._margin, view.height + 2 * self._margin))
            self._holds = None
        self._margin = min(self._sheet.width - view.width, self._sheet.height - view.height) // 2
        shift = self._margin - view.left, self._margin - view.top
        if not self._holds or self._holds[0].size != board.size:
            self.rough = False
            self._scale(camera.world, board.move(shift), seen.move(shift), moving)
        elif self._holds[0] != board:
            right, down = board.left - self._holds[0].left, board.top - self._holds[0].top
            self._sheet.scroll(right, down)
            for strip in pictures.around(seen, self._holds[0].clip(view).move(right, down)):
                self._scale(camera.world, board.move(shift), strip.move(shift), True)
        self._holds = board, view.copy(), self.overlays
        surface.blit(self._sheet, seen, seen.move(shift))

    def _scale(self, world: FRect, board: Rect, part: Rect, quickly: bool) -> None:
        large_enough = [level for level in self._levels if level.picture.width >= board.width] or self._levels[:1]
        source = large_enough[-1].stamp(self.overlays, world)
        across, down = board.width / source.width, board.height / source.height
        left, top = int((part.left - board.left) / across), int((part.top - board.top) / down)
        right = min(source.width, math.ceil((part.right - board.left) / across))
        bottom = min(source.height, math.ceil((part.bottom - board.top) / down))
        corner = round(left * across), round(top * down)
        target = Rect(corner, (round(right * across) - corner[0], round(bottom * down) - corner[1])).move(board.topleft)
        scale = pygame.transform.scale if quickly else pygame.transform.smoothscale
        scale(source.subsurface(left, top, right - left, bottom - top), target.size, self._sheet.subsurface(target))
        self.rough |= quickly

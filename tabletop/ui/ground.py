"""A scene's backdrop and overlays, kept ready at the camera's scale."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect, Rect, Surface

from tabletop.ui.camera import Area, Camera
from tabletop.ui.pictures import Size

TILE = 192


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
    """While the zoom changes, it is scaled straight onto the screen. After that it is kept in tiles for panning."""

    def __init__(self, backdrop: Surface) -> None:
        self._levels = [_Level(backdrop)]
        while backdrop.width > 1000:
            backdrop = pygame.transform.smoothscale_by(backdrop, 0.5)
            self._levels.append(_Level(backdrop))
        self._tiles: dict[tuple[int, int], Surface] = {}
        self._tiled_for: tuple[Size, Sequence[Overlay]] | None = None

    def catch_up(self, overlays: Sequence[Overlay], camera: Camera) -> None:
        """Use an idle moment to stamp the sizes that a zoom would need."""
        for level in self._levels:
            level.stamp(overlays, camera.world)

    def paint(self, surface: Surface, camera: Camera, overlays: Sequence[Overlay], zooming: bool) -> None:
        board = camera.to_rect(camera.world)
        wanted = board.clip(surface.get_clip())
        if not wanted:
            return
        large_enough = [level for level in self._levels if level.picture.width >= board.width] or self._levels[:1]
        source = large_enough[-1].stamp(overlays, camera.world)
        across, down = board.width / source.width, board.height / source.height
        left, top = (wanted.left - board.left) / across, (wanted.top - board.top) / down
        part = FRect(left, top, wanted.width / across, wanted.height / down)
        if zooming:
            rough = Rect([round(length) for length in part]).clip(source.get_rect())
            pygame.transform.scale(source.subsurface(rough), wanted.size, surface.subsurface(wanted))
            return
        if self._tiled_for != (board.size, overlays):
            self._tiled_for, self._tiles = (board.size, overlays), {}
        side = max(1, round(TILE / across))
        for x in range(max(0, int(part.left - 1)) // side * side, min(source.width, int(part.right + 2)), side):
            for y in range(max(0, int(part.top - 1)) // side * side, min(source.height, int(part.bottom + 2)), side):
                # Taken out and put back, so that the tiles stay in order of last use.
                tile = self._tiles.pop((x, y), None) or _tile(source, Rect(x, y, side, side), across, down)
                self._tiles[x, y] = tile
                surface.blit(tile, (board.left + round(x * across), board.top + round(y * down)))
        while len(self._tiles) * TILE**2 > 3 * camera.view.width * camera.view.height:
            del self._tiles[next(iter(self._tiles))]


def _tile(source: Surface, part: Rect, across: float, down: float) -> Surface:
    part = part.clip(source.get_rect())
    size = round(part.right * across) - round(part.left * across), round(part.bottom * down) - round(part.top * down)
    if across > 1:  # enlarging blends towards the next pixel, which belongs to the next tile
        part = Rect(part.topleft, (part.width + 1, part.height + 1)).clip(source.get_rect())
    return pygame.transform.smoothscale(source.subsurface(part), size)

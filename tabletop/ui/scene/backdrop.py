"""A scene's backdrop and overlays, kept ready at the camera's scale."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import pygame
from pygame import FRect, Rect, Surface

from tabletop.ui.pictures import Size
from tabletop.ui.scene.camera import Area, Camera

TILE = 192
ROUGH_ENOUGH = 0.7
"""During a zoom, a picture of this share of the size will do, and is quicker to read."""
POLISHED_A_FRAME = 5
"""Smoothing a whole screen at once would stall an animation, so it is done a few tiles at a time."""
BAND_PIXELS, BANDS_A_FRAME = 100_000, 3
"""So is the stamping of an overlay, which may cover millions of pixels."""


@dataclass(frozen=True)
class Overlay:
    """A see-through picture that lies on an area of the backdrop, under the pieces."""

    picture: Surface
    area: Area
    detail: Callable[[Surface, Rect], object] | None = None
    """Draws sharp marks on top, given where the area lies at each size of the backdrop."""


class _Level:
    """The backdrop at one size. Overlays are stamped into it, so that they cost nothing while the camera moves."""

    def __init__(self, picture: Surface) -> None:
        self.picture = picture
        self.stamped: Sequence[Overlay] | None = ()
        """None while they are being changed."""
        self._wanted: Sequence[Overlay] = ()
        self._bands: Iterator[None] = iter(())
        self._beneath: list[tuple[Surface, Rect]] = []

    def stamp_on(self, overlays: Sequence[Overlay], world: FRect) -> bool:
        """Do a frame's share of the stamping. Says whether there was any to do."""
        if overlays == self.stamped:
            return False
        if overlays != self._wanted:
            self.stamped, self._wanted, self._bands = None, overlays, self._restamp(overlays, world)
        for _band in islice(self._bands, BANDS_A_FRAME):
            pass
        return True

    def bare(self, area: Rect) -> Surface:
        """An area of the picture with no overlay on it."""
        part = self.picture.subsurface(area)
        if beneath := [(was, at.move(-area.left, -area.top)) for was, at in self._beneath if at.colliderect(area)]:
            part = part.copy()
            part.blits(beneath[::-1])
        return part

    def _restamp(self, overlays: Sequence[Overlay], world: FRect) -> Iterator[None]:
        while self._beneath:
            self.picture.blit(*self._beneath.pop())
            yield
        across, down = self.picture.width / world.width, self.picture.height / world.height
        for overlay in overlays:
            left, top, width, height = overlay.area
            corner = round((left - world.left) * across), round((top - world.top) * down)
            yield from self._stamp(overlay, Rect(corner, (round(width * across), round(height * down))))
        self.stamped = overlays

    def _stamp(self, overlay: Overlay, rect: Rect) -> Iterator[None]:
        wash, whole = overlay.picture, self.picture.get_rect()
        rows = max(1, BAND_PIXELS * wash.height // max(1, rect.width * rect.height))
        for row in range(0, wash.height, rows):
            top, bottom = (round(min(edge, wash.height) * rect.height / wash.height) for edge in (row, row + rows))
            band = Rect(rect.left, rect.top + top, rect.width, bottom - top)
            if part := band.clip(whole):
                self._beneath.append((self.picture.subsurface(part).copy(), part))
                # Enlarging blends towards the next row, which belongs to the next band.
                source = Rect(0, row, wash.width, rows + (rect.height > wash.height)).clip(wash.get_rect())
                self.picture.blit(pygame.transform.smoothscale(wash.subsurface(source), band.size), band)
                yield
        if overlay.detail and (part := rect.clip(whole)):
            self.picture.set_clip(part)
            overlay.detail(self.picture, rect)
            self.picture.set_clip(None)


class Backdrop:
    """The board's picture: scaled straight onto the screen during a zoom, and then kept in tiles for panning."""

    def __init__(self, backdrop: Surface) -> None:
        self._levels = [_Level(backdrop)]
        sizes = [backdrop]  # made now, since new memory can take longer than a frame to come
        while sizes[-1].width > 1000:
            sizes.append(Surface((sizes[-1].width // 2, sizes[-1].height // 2), 0, backdrop))
        self._halving = self._halve(sizes[1:])
        self._tiles: dict[tuple[int, int], Surface] = {}
        self._tiled_for: Size | None = None
        self._overlays: Sequence[Overlay] = ()
        self._unpolished: dict[tuple[int, int], None] = {}
        """Tiles that were scaled roughly, or that show overlays which have since changed."""

    def polish(self, camera: Camera, overlays: Sequence[Overlay]) -> list[Rect]:
        """Redo a few rough or outdated tiles smoothly, and say where on the screen they are."""
        board = camera.to_rect(camera.world)
        changed: list[Rect] = []
        if board.size != self._tiled_for or not (self._unpolished or overlays != self._overlays):
            return []
        source, across, down, side = self._source(board)
        if overlays != self._overlays:
            areas = [camera.to_rect(overlay.area).inflate(4, 4) for overlay in (*overlays, *self._overlays)]
            places = {(x, y): _place(board, x * across, y * down, tile) for (x, y), tile in self._tiles.items()}
            self._unpolished |= {corner: None for corner, place in places.items() if place.collidelist(areas) >= 0}
            self._overlays = overlays
        while self._unpolished and len(changed) < POLISHED_A_FRAME * camera.view.height / 1000:
            (x, y), _nothing = self._unpolished.popitem()
            tile = self._tiles.pop((x, y), None)
            if tile and (place := _place(board, x * across, y * down, tile)).colliderect(camera.view):
                self._tiles[x, y] = _tile(source, Rect(x, y, side, side), across, down, smooth=True)
                changed.append(place)
        return changed

    def has_work(self, camera: Camera) -> bool:
        """Whether tiles are still rough, or about to be made."""
        return bool(self._unpolished) or self._tiled_for != camera.to_rect(camera.world).size

    def stamp_on(self, overlays: Sequence[Overlay], camera: Camera) -> bool:
        """Go on stamping the size that is in use. Says whether there was any left to do."""
        return self._level_for(camera.to_rect(camera.world).width).stamp_on(overlays, camera.world)

    def catch_up(self, overlays: Sequence[Overlay], camera: Camera) -> None:
        """Use an idle frame to do the same for the other sizes, which a zoom would need, or to go on making them."""
        if not next(self._halving, False):
            any(level.stamp_on(overlays, camera.world) for level in self._levels)

    def paint(self, surface: Surface, camera: Camera, overlays: Sequence[Overlay], zooming: bool) -> None:
        board = camera.to_rect(camera.world)
        wanted = board.clip(surface.get_clip())
        if not wanted:
            return
        source, across, down, side = self._source(board, self._rough_level(board, overlays) if zooming else None)
        left, top = (wanted.left - board.left) / across, (wanted.top - board.top) / down
        part = FRect(left, top, wanted.width / across, wanted.height / down)
        if zooming:
            self._tiled_for, self._unpolished = None, {}
            rough = Rect([round(length) for length in part]).clip(source.get_rect())
            pygame.transform.scale(source.subsurface(rough), wanted.size, surface.subsurface(wanted))
            return
        if self._tiled_for != board.size:
            self._tiled_for, self._overlays, self._tiles, self._unpolished = board.size, overlays, {}, {}
        tiles, blits = self._tiles, []
        rows = range(max(0, int(part.top - 1)) // side * side, min(source.height, int(part.bottom + 2)), side)
        tops = [(y, board.top + round(y * down)) for y in rows]
        for x in range(max(0, int(part.left - 1)) // side * side, min(source.width, int(part.right + 2)), side):
            left = board.left + round(x * across)
            for y, top in tops:
                # Taken out and put back, so that the tiles stay in order of last use.
                if (tile := tiles.pop((x, y), None)) is None:
                    tile = _tile(source, Rect(x, y, side, side), across, down, smooth=False)
                    self._unpolished[x, y] = None
                tiles[x, y] = tile
                blits.append((tile, (left, top)))
        surface.fblits(blits)
        while len(self._tiles) * TILE**2 > 3 * camera.view.width * camera.view.height:
            del self._tiles[next(iter(self._tiles))]

    def _level_for(self, width: int) -> _Level:
        """The smallest level that is as wide as this, made when it is first needed."""
        while self._levels[-1].picture.width > 2 * width and next(self._halving, False):
            pass
        return ([level for level in self._levels if level.picture.width >= width] or self._levels[:1])[-1]

    def _halve(self, halves: Sequence[Surface]) -> Iterator[bool]:
        """Paint the smaller levels, a band at each step."""
        for half in halves:
            larger, rows = self._levels[-1], max(1, 2 * BAND_PIXELS // half.width)
            for top in range(0, half.height, rows):
                yield True
                band = Rect(0, top, half.width, rows).clip(half.get_rect())
                source = larger.bare(Rect(0, 2 * top, 2 * band.width, 2 * band.height))
                pygame.transform.smoothscale(source, band.size, half.subsurface(band))
            self._levels.append(_Level(half))

    def _rough_level(self, board: Rect, overlays: Sequence[Overlay]) -> _Level | None:
        ready = (level for level in reversed(self._levels) if level.stamped == overlays)
        return next((level for level in ready if level.picture.width >= ROUGH_ENOUGH * board.width), None)

    def _source(self, board: Rect, level: _Level | None = None) -> tuple[Surface, float, float, int]:
        """The level to scale from, by how much each way, and the side of a tile in its pixels."""
        source = (level or self._level_for(board.width)).picture
        across, down = board.width / source.width, board.height / source.height
        return source, across, down, max(1, round(TILE / across))


def _place(board: Rect, right: float, down: float, tile: Surface) -> Rect:
    return Rect((board.left + round(right), board.top + round(down)), tile.size)


def _tile(source: Surface, part: Rect, across: float, down: float, smooth: bool) -> Surface:
    part = part.clip(source.get_rect())
    size = round(part.right * across) - round(part.left * across), round(part.bottom * down) - round(part.top * down)
    if not smooth:
        return pygame.transform.scale(source.subsurface(part), size)
    if across > 1:  # enlarging blends towards the next pixel, which belongs to the next tile
        part = Rect(part.topleft, (part.width + 1, part.height + 1)).clip(source.get_rect())
    return pygame.transform.smoothscale(source.subsurface(part), size)

"""A scene's backdrop and overlays, kept ready at the camera's scale."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product

import pygame
from pygame import FRect, Rect, Surface

from tabletop.ui.brush import Pixel
from tabletop.ui.pictures import Size
from tabletop.ui.scene import two_cores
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
        rows = max(1, BAND_PIXELS * wash.height // max(1, rect.width * rect.height, wash.width * wash.height))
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


class _Grid:
    """How a level's picture is cut into tiles for the screen. A tile is named by its corner in that picture."""

    def __init__(self, source: Surface, board: Rect) -> None:
        self._source, self._board = source, board
        self._across, self._down = board.width / source.width, board.height / source.height
        self._side = max(1, round(TILE / self._across))

    def under(self, area: Rect) -> FRect:
        left, top = (area.left - self._board.left) / self._across, (area.top - self._board.top) / self._down
        return FRect(left, top, area.width / self._across, area.height / self._down)

    def corners(self, area: Rect) -> Iterator[Pixel]:
        part, side, (width, height) = self.under(area), self._side, self._source.size
        columns = range(max(0, int(part.left - 1)) // side * side, min(width, int(part.right + 2)), side)
        rows = range(max(0, int(part.top - 1)) // side * side, min(height, int(part.bottom + 2)), side)
        return product(columns, rows)

    def part(self, corner: Pixel) -> Rect:
        return Rect(corner, (self._side, self._side)).clip(self._source.get_rect())

    def place(self, corner: Pixel) -> Rect:
        part, across, down = self.part(corner), self._across, self._down
        left, top = round(part.left * across), round(part.top * down)
        size = round(part.right * across) - left, round(part.bottom * down) - top
        return Rect((self._board.left + left, self._board.top + top), size)

    def smooth_tile(self, corner: Pixel) -> Surface:
        part = self.part(corner)
        if self._across > 1:  # enlarging blends towards the next pixel, which belongs to the next tile
            part = Rect(corner, (part.width + 1, part.height + 1)).clip(self._source.get_rect())
        return pygame.transform.smoothscale(self._source.subsurface(part), self.place(corner).size)


class Backdrop:
    """The board's picture: scaled straight onto the screen during a zoom, and then kept in tiles for panning."""

    def __init__(self, backdrop: Surface) -> None:
        self._levels = [_Level(backdrop)]
        sizes = [backdrop]  # made now, since new memory can take longer than a frame to come
        while sizes[-1].width > 1000:
            sizes.append(Surface((sizes[-1].width // 2, sizes[-1].height // 2), 0, backdrop))
        self._halves = sizes[1:]
        self._halving = self._halve(self._halves)
        self._tiles: dict[tuple[int, int], Surface] = {}
        self._scratch = Surface((2 * TILE + 1, 2 * TILE), 0, backdrop)
        self._tiled_for: Size | None = None
        self._overlays: Sequence[Overlay] = ()
        self._unpolished: dict[tuple[int, int], None] = {}
        """Tiles that were scaled roughly, or that show overlays which have since changed."""

    @property
    def picture(self) -> Surface:
        return self._levels[0].picture

    def make_smaller_sizes(self) -> None:
        """Now, and not in quiet frames. A thread may do this before the backdrop is shown."""
        for _band in self._halving:
            pass

    def bare(self, area: Rect) -> Surface:
        """An area of the full-size picture with no overlay on it. Do not draw on it or keep it."""
        return self._levels[0].bare(area.clip(self._levels[0].picture.get_rect()))

    def repainted(self, work: Callable[[Surface], Iterator[object]]) -> Iterator[object]:
        """The steps of painting over the picture and halving it again. Stamp and polish nothing until they end."""
        picture = self._levels[0].picture
        yield from work(picture)
        self._levels, self._halving = [_Level(picture)], self._halve(self._halves)
        yield from self._halving
        self._tiled_for = None

    def polish(self, camera: Camera, overlays: Sequence[Overlay]) -> list[Rect]:
        """Redo a few rough or outdated tiles smoothly, and say where on the screen they are."""
        board = camera.to_rect(camera.world)
        changed: list[Rect] = []
        if board.size != self._tiled_for or not (self._unpolished or overlays != self._overlays):
            return []
        grid = _Grid(self._level_for(board.width).picture, board)
        if overlays != self._overlays:
            areas = [camera.to_rect(overlay.area).inflate(4, 4) for overlay in (*overlays, *self._overlays)]
            places = {corner: grid.place(corner) for corner in self._tiles}
            self._unpolished |= {corner: None for corner, place in places.items() if place.collidelist(areas) >= 0}
            self._overlays = overlays
        while self._unpolished and len(changed) < POLISHED_A_FRAME * camera.view.height / 1000:
            corner, _nothing = self._unpolished.popitem()
            self._tiles.pop(corner, None)
            if (place := grid.place(corner)).colliderect(camera.view):
                self._tiles[corner] = grid.smooth_tile(corner)
                changed.append(place)
        if len(self._tiles) * TILE**2 > 3 * camera.view.width * camera.view.height:
            self._tiles = {at: tile for at, tile in self._tiles.items() if grid.place(at).colliderect(camera.view)}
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

    def paint(
        self,
        surface: Surface,
        camera: Camera,
        overlays: Sequence[Overlay],
        zooming: bool,
        meanwhile: Callable[[], object] = lambda: None,
    ) -> None:
        """In a zoom, `meanwhile` may be called while a second core scales the picture. It must paint nothing."""
        board = camera.to_rect(camera.world)
        wanted = board.clip(surface.get_clip())
        if not wanted:
            return
        level = (self._rough_level(board, overlays) if zooming else None) or self._level_for(board.width)
        grid = _Grid(level.picture, board)
        if zooming:
            self._tiled_for, self._unpolished = None, {}
            rough = Rect([round(length) for length in grid.under(wanted)]).clip(level.picture.get_rect())
            two_cores.scale(level.picture.subsurface(rough), surface.subsurface(wanted), meanwhile)
            return
        if self._tiled_for != board.size:
            self._tiled_for, self._overlays, self._tiles, self._unpolished = board.size, overlays, {}, {}
        for corner in grid.corners(wanted):
            place = grid.place(corner)
            if (tile := self._tiles.get(corner)) is None:
                # Not kept, since finding new memory for a screenful takes several frames.
                fits = self._scratch.get_rect().contains((0, 0), place.size)
                tile = self._scratch.subsurface((0, 0), place.size) if fits else Surface(place.size, 0, self._scratch)
                pygame.transform.scale(level.picture.subsurface(grid.part(corner)), place.size, tile)
                self._unpolished[corner] = None
            surface.blit(tile, place)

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

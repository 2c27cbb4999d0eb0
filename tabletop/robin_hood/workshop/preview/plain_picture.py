"""The plain picture of a map: flat shapes, of which an edit repaints only those that it has changed."""

from collections.abc import Callable, Sequence

from pygame import FRect, Rect, Surface

from tabletop.robin_hood.rules.schema.map import Area
from tabletop.robin_hood.workshop.preview import plain_drawings
from tabletop.robin_hood.workshop.preview.flat_shapes import Drawing, in_sight
from tabletop.ui import pictures
from tabletop.ui.scene.backdrop import Backdrop, Overlay
from tabletop.ui.scene.camera import Camera

MARGIN = 24
"""Millimetres around the board, so that an outline can be drawn past its edge."""
BEYOND = "#1c2620"
_ROUGH_SIDE = 1600


def world_of(board: Area) -> Area:
    return board[0] - MARGIN, board[1] - MARGIN, board[2] + 2 * MARGIN, board[3] + 2 * MARGIN


class Layer:
    """Drawings that are painted together."""

    def __init__(self) -> None:
        self.drawings: Sequence[Drawing] = ()
        self._rects: list[FRect] = []

    def show(self, drawings: Sequence[Drawing]) -> list[FRect]:
        """Returns the areas that have changed."""
        changed = set(drawings).symmetric_difference(self.drawings)
        self.drawings, self._rects = drawings, [drawing.rect for drawing in drawings]
        return [drawing.rect for drawing in changed]

    def paint(self, surface: Surface, camera: Camera, opacity: int = 255) -> None:
        seen = [self.drawings[index] for index in in_sight(surface, camera).collidelistall(self._rects)]
        if seen and opacity < 255:
            _paint_see_through(seen, surface, camera, opacity)
        else:
            for drawing in seen:
                drawing.paint(surface, camera)


def _paint_see_through(drawings: Sequence[Drawing], surface: Surface, camera: Camera, opacity: int) -> None:
    rects = [drawing.rect for drawing in drawings]
    if not (area := camera.to_rect(rects[0].unionall(rects)).inflate(4, 4).clip(surface.get_clip())):
        return
    before = surface.subsurface(area).copy()
    for drawing in drawings:
        drawing.paint(surface, camera)
    before.set_alpha(255 - opacity)
    surface.blit(before, area)


class PlainBackdrop(Backdrop):
    """It is drawn afresh at the camera's scale. That is too slow for a zoom, which scales a rough picture instead."""

    def __init__(self, ground: Layer) -> None:
        super().__init__(pictures.opaque((1, 1)))
        self._ground = ground
        self._rough: Backdrop | None = None
        self._rough_of: object = None

    def has_work(self, camera: Camera) -> bool:
        return False

    def paint(
        self,
        surface: Surface,
        camera: Camera,
        overlays: Sequence[Overlay],
        zooming: bool,
        meanwhile: Callable[[], object] = lambda: None,
    ) -> None:
        if zooming:
            self._roughly(camera.world).paint(surface, camera, (), zooming, meanwhile)
        else:
            self._draw(surface, camera)

    def _roughly(self, world: FRect) -> Backdrop:
        wanted = self._ground.drawings, tuple(world)
        if not self._rough or self._rough_of != wanted:
            scale = _ROUGH_SIDE / max(world.size)
            picture = pictures.opaque((round(world.width * scale), round(world.height * scale)))
            camera = Camera((*world.topleft, *world.size))
            camera.resize(picture.get_rect())
            self._draw(picture, camera)
            self._rough, self._rough_of = Backdrop(picture), wanted
        return self._rough

    def _draw(self, surface: Surface, camera: Camera) -> None:
        clip, world = surface.get_clip(), camera.to_rect(camera.world)
        board = camera.to_rect(camera.world.inflate(-2 * MARGIN, -2 * MARGIN))
        surface.set_clip(wanted := world.clip(clip))
        surface.fill(plain_drawings.SHADOW, wanted)
        self._ground.paint(surface, camera)
        for part in filter(None, pictures.around(wanted, board)):
            _dim(surface, part)
        surface.set_clip(clip)


def _dim(surface: Surface, part: Rect) -> None:
    veil = pictures.opaque(part.size)
    veil.fill(BEYOND)
    veil.set_alpha(205)
    surface.blit(veil, part)

"""The whole board in plain colours, to pick a place on."""

import io
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import pygame
from PIL import Image
from pygame import Rect, Surface

from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.reading import board_of
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS
from tabletop.robin_hood.rules.schema.map import Area, Map, Tile
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.view.assets import CREAM, GOLD, INK
from tabletop.robin_hood.workshop.preview import plain_drawings
from tabletop.robin_hood.workshop.preview.entry_looks import ground_drawings
from tabletop.robin_hood.workshop.preview.footprints import Entry, drawable
from tabletop.robin_hood.workshop.preview.plain_picture import Layer
from tabletop.ui import pictures
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.input.keyboard import ARROWS
from tabletop.ui.pictures import Size
from tabletop.ui.scene.camera import Camera
from tabletop.ui.widgets.controls import paint_focus
from tabletop.ui.widgets.widget import Widget

_ABOUT_A_CENTRE: Area = (-40, -40, 80, 80)
_REACH = 22
"""How near to a dot a click must be, in units."""


@dataclass
class _State:
    cursor: Place | None = None
    """Of the pointer or the arrow keys."""
    ringed: Place | None = None
    picture: Surface | None = None


@dataclass(eq=False, repr=False)
class SmallMap(Widget):
    """The arrow keys move a cross over it, and Space picks. Without a draft, it is bare ground around one figure."""

    draft: Draft | None
    on_pick: Callable[[Place], object]
    dots: Mapping[Place, str] = field(default_factory=dict)
    """With their names."""
    ringed: Place | None = None
    line: Sequence[Place] = ()
    is_closed: bool = False

    solid = True
    focusable = True
    is_for_pointing = True

    @property
    def _area(self) -> Area:
        left, top, width, height = board_of(self.draft).area if self.draft else _ABOUT_A_CENTRE
        return (left, top, width, height) if 0 < width <= 8000 and 0 < height <= 8000 else (0, 0, 100, 100)

    def measure(self, width: int) -> Size:
        wide, tall = self._area[2:]
        scale = min(width / wide, self.theme.px(760) / tall)
        return max(1, round(wide * scale)), max(1, round(tall * scale))

    def least_height(self, width: int) -> int:
        return min(self.size(width)[1], self.theme.px(200))

    def arrange(self) -> None:
        self._camera = Camera(self._area)
        self._camera.resize(self.rect)

    def paint(self, brush: Brush) -> None:
        state, px, surface = self.remembered(_State), self.theme.px, brush.surface
        board = self._camera.to_rect(self._area)
        if not board:
            return
        if not state.picture or state.picture.size != board.size:
            state.picture = _plain_picture(board_of(self.draft) if self.draft else None, self._area, board.size)
        surface.blit(state.picture, board)
        with brush.clipped(board):
            line = [self._pixel(place) for place in self.line]
            if line[1:]:
                pygame.draw.lines(surface, INK, self.is_closed, line, px(6))
                pygame.draw.lines(surface, GOLD, self.is_closed, line, px(3))
            for pixel in (*map(self._pixel, self.dots), *line):
                pygame.draw.aacircle(surface, INK, pixel, px(8))
                pygame.draw.aacircle(surface, GOLD, pixel, px(5))
            if ringed := state.ringed or self.ringed:
                pygame.draw.aacircle(surface, INK, self._pixel(ringed), px(24), px(9))
                pygame.draw.aacircle(surface, CREAM, self._pixel(ringed), px(22), px(5))
            if self.focused and state.cursor:
                x, y = self._pixel(state.cursor)
                pygame.draw.line(surface, CREAM, (x - px(16), y), (x + px(16), y), max(1, px(3)))
                pygame.draw.line(surface, CREAM, (x, y - px(16)), (x, y + px(16)), max(1, px(3)))
        if self.focused:
            paint_focus(brush, self)

    def _pixel(self, place: Place) -> Place:
        """A point that a file has put far away, or that is no number, is drawn at the edge."""
        left, top, width, height = self._area
        return self._camera.to_screen((max(left, min(left + width, place[0])), max(top, min(top + height, place[1]))))

    def ring(self, place: Place | None) -> None:
        self.remembered(_State).ringed = place
        self.repaint()

    def dot_near(self, place: Place) -> Place | None:
        nearest = min(self.dots, key=lambda dot: math.dist(dot, place), default=None)
        return nearest if nearest and math.dist(nearest, place) * self._camera.scale <= self.theme.px(_REACH) else None

    def tip(self) -> str:
        return self.dots.get(self.remembered(_State).ringed or (math.nan, math.nan), "")

    def tip_target(self) -> Rect:
        ringed = self.remembered(_State).ringed
        return Rect(self._pixel(ringed), (0, 0)).inflate([self.theme.px(48)] * 2) if ringed else self.rect

    def on_point(self, pixel: Pixel | None) -> None:
        if pixel:
            self._steer_to(self._camera.to_world(pixel))

    def on_press(self, pixel: Pixel, button: int) -> bool:
        if is_taken := button == pygame.BUTTON_LEFT and self._camera.to_rect(self._area).collidepoint(pixel):
            self.on_pick(self._steer_to(self._camera.to_world(pixel)))
        return is_taken

    def on_key(self, key: str) -> bool:
        left, top, width, height = self._area
        x, y = self.remembered(_State).cursor or (self.line[-1] if self.line else (left + width / 2, top + height / 2))
        if direction := ARROWS.get(key.removeprefix("shift+")):
            step = 1 if key.startswith("shift+") else max(1, width / 80)
            self._steer_to((x + direction[0] * step, y + direction[1] * step))
        elif key == "space":
            self.on_pick(self._steer_to((x, y)))
        return bool(direction) or key == "space"

    def _steer_to(self, place: Place) -> Place:
        left, top, width, height = self._area
        cursor = round(max(left, min(left + width, place[0]))), round(max(top, min(top + height, place[1])))
        state = self.remembered(_State)
        state.cursor, near = cursor, self.dot_near(cursor)
        if self.focused or near != state.ringed:
            self.ring(near)
        return cursor


def _plain_picture(board: Map | None, area: Area, size: Size) -> Surface:
    picture, camera = pictures.opaque(size), Camera(area)
    camera.resize(picture.get_rect())
    picture.fill(plain_drawings.SHADOW)
    if board is None:
        pygame.draw.aacircle(picture, CREAM, camera.to_screen((0, 0)), STANDING_RADIUS / MM * camera.scale, 2)
        return picture
    entries: list[Entry] = [*board.scenery, *board.clearings, *board.platforms, *board.crossings, *board.tiles]
    entries, ground = [drawable(entry, board) for entry in entries], Layer()
    if board.board_picture and board.board_picture.jpeg:
        with Image.open(io.BytesIO(board.board_picture.jpeg)) as own:
            own.draft("RGB", size)  # decodes no more than is shown
            picture.blit(pygame.image.frombytes(own.convert("RGB").resize(size).tobytes(), size, "RGB"))
    else:
        ground.show(ground_drawings(entries, board))
        ground.paint(picture, camera)
    for tile in entries:
        if isinstance(tile, Tile):
            pygame.draw.aalines(picture, CREAM, True, [camera.to_screen(corner) for corner in tile.outline()])
    return picture

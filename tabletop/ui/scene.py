"""The board: a backdrop and pieces seen through a camera. It reports what the player means, and knows no rules."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass

import pygame
from pygame import Rect, Vector2

from tabletop.ui import pictures
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.camera import Area, Camera, Point
from tabletop.ui.cast import Cast
from tabletop.ui.ground import Ground, Overlay
from tabletop.ui.input import ARROWS
from tabletop.ui.notes import clear_of
from tabletop.ui.pictures import Size
from tabletop.ui.pieces import Piece, Sprite
from tabletop.ui.widget import Widget

ZOOM_STEP = 1.2
DRAG_STARTS = 7
POINTER_STEP = 24
REST = 0.15
"""Seconds after the camera stops until the picture is smoothed."""
Hook = Callable[[Brush, Camera], object]


@dataclass(frozen=True)
class Spot:
    """Where the player points."""

    at: Point
    piece: Hashable = None
    """The clickable or draggable piece there."""
    held: Hashable = None
    """The piece being dragged, or picked up by a first click."""


@dataclass
class _Press:
    button: int
    start: Pixel
    last: Pixel
    grabbed: Sprite | None
    dragging: bool = False


@dataclass(eq=False, repr=False)
class Scene(Widget):
    """Make it once and put the same scene into every rebuilt tree."""

    camera: Camera
    backdrop: pygame.Surface | None = None
    """Covers the camera's world. Overlays are stamped into it, so it must not be shared."""
    _: KW_ONLY
    on_hover: Callable[[Spot | None], object] | None = None
    on_click: Callable[[Spot], object] | None = None
    on_right_click: Callable[[Spot], object] | None = None
    on_drop: Callable[[Spot], object] | None = None
    """`held` was dragged here, or clicked and then this spot. It glides back unless the next `show` moves it."""
    paint_under: Hook | None = None
    paint_over: Hook | None = None
    """Hooks paint under and over the pieces. Call `repaint` when they would paint something else."""
    key: Hashable = "scene"
    weight: float = 1

    solid = True
    focusable = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self._ground = None if self.backdrop is None else Ground(self.backdrop)
        self._overlays: tuple[Overlay, ...] = ()
        self._cast = Cast(lambda rect: self._damage(rect.move(self.camera.origin)))
        self._card: Widget | None = None
        self._card_areas: list[Area] = []
        self._pointer: Pixel | None = None
        self._by_keys = False
        self._press: _Press | None = None
        self._seen_from = self.camera.scale, self.camera.origin
        self._zooming = False
        self._restless = 0.0
        self._zoom_to_come = 0.0
        self._zoom_pivot = (0, 0)

    # What the game sets

    def show(
        self, pieces: Iterable[Piece], seconds: float = 0.35, via: Mapping[Hashable, Sequence[Point]] | None = None
    ) -> None:
        """All the pieces there now are. Those that differ glide (`via` waypoints, by id), fade or flip."""
        self._cast.show(pieces, seconds if self.rect else 0, via or {})

    def overlay(self, overlays: Iterable[Overlay]) -> None:
        """All the overlays there now are. Changing them is dear and showing them is free; hooks are the reverse."""
        if (wanted := tuple(overlays)) != self._overlays:
            self._overlays = wanted
            self.repaint()

    def card(self, card: Widget | None) -> None:
        """What follows the pointer, usually a `slip`."""
        if self._card:
            self._card.repaint()
        self._card = card
        if card and self.rect:
            card.attach(self.screen, self.theme, "card")
            self._place_card()

    def point_card_at(self, subject: Area | None, keep_clear: Area | None = None) -> None:
        """Keep the card beside an area, such as a preview that has snapped away from the pointer, and off another."""
        self._card_areas = [area for area in (subject, keep_clear) if subject and area]
        self._place_card()

    def settle(self) -> None:
        self.camera.advance(math.inf)
        self._cast.advance(math.inf)

    @property
    def busy(self) -> bool:
        """Whether pieces or the camera are still on their way."""
        return self.camera.gliding or self._cast.moving

    @property
    def held(self) -> Hashable:
        """The piece being dragged, or picked up by a first click."""
        return self._cast.held and self._cast.held.piece.id

    @property
    def spot(self) -> Spot | None:
        """Where the pointer is now, if over the scene."""
        return self._pointer and self._spot(self._pointer)

    # Layout, time and painting

    def measure(self, width: int) -> Size:
        return 0, 0

    def arrange(self) -> None:
        if self.camera.view != self.rect:
            self.camera.resize(self.rect)
            self._seen_from = self.camera.scale, self.camera.origin
        self._cast.rescale(self.camera.scale, self._zooming)
        self.card(self._card)

    def covered(self) -> Rect | None:
        return self.camera.to_rect(self.camera.world).clip(self.rect) if self._ground else None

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
        self._cast.advance(passed * self.screen.pace)
        polishing = self._ground is not None and not self._zooming and self._polish(self._ground)
        return polishing or self.busy or bool(self._restless or self._zoom_to_come)

    def paint(self, brush: Brush) -> None:
        surface = brush.surface
        record, brush.record = brush.record, None  # text in the world is cut off by panning, and rightly so
        with brush.clipped(self.rect):
            if surface.get_clip():
                self._paint_ground(brush)
                if self.paint_under:
                    self.paint_under(brush, self.camera)
                self._cast.paint(surface, self.camera.origin)
                if self.paint_over:
                    self.paint_over(brush, self.camera)
                self._paint_marks(brush)
            brush.record = record
            if self._card and self._pointer:
                sheet, brush.sheet = brush.sheet, -1
                self._card.draw(brush)
                brush.sheet = sheet

    def _follow_camera(self, seconds: float) -> None:
        before, self._seen_from = self._seen_from, (self.camera.scale, self.camera.origin)
        if before != self._seen_from:
            was_still, self._restless = not self._restless, REST
            if was_still and self._pointer and not self._by_keys and not self._cast.held:
                self._hover(self._pointer)
            self._set_zooming(before[0] != self.camera.scale)
        elif self._restless:
            self._restless = max(0, self._restless - seconds)
            if not self._restless:
                self._set_zooming(False)
                if self._pointer and not self._press:
                    self._hover(self._pointer)
        elif self._ground and self.screen.window.idle:
            self._ground.catch_up(self._overlays, self.camera)

    def _polish(self, ground: Ground) -> bool:
        for tile in ground.polish(self.camera, self._overlays):
            self._damage(tile)
        return ground.has_work(self.camera)

    def _set_zooming(self, zooming: bool) -> None:
        self._zooming = zooming
        self._cast.rescale(self.camera.scale, zooming)
        self.repaint()

    def _paint_ground(self, brush: Brush) -> None:
        if self._ground:
            self._ground.paint(brush.surface, self.camera, self._overlays, self._zooming)
            return
        for overlay in self._overlays:
            rect = self.camera.to_rect(overlay.area)
            brush.surface.blit(pictures.scaled(overlay.picture, rect.size), rect)
            if overlay.detail:
                overlay.detail(brush.surface, rect)

    def _paint_marks(self, brush: Brush) -> None:
        px, cream = self.theme.px, self.theme.palette.cream
        if self._cast.held and not (self._press and self._press.dragging and self._press.grabbed):
            pygame.draw.rect(brush.surface, cream, self._on_screen(self._cast.held), max(1, px(2)), px(8))
        if self._by_keys and self._pointer:
            for colour, radius, thick in (("#140d06", 15, 7), (cream, 13, 3), ("#140d06", 4, 0), (cream, 2, 0)):
                pygame.draw.aacircle(brush.surface, colour, self._pointer, px(radius), px(thick))

    def _damage(self, rect: Rect) -> None:
        if self.rect:
            self.screen.window.damage(rect.clip(self.rect))

    def _on_screen(self, sprite: Sprite) -> Rect:
        return sprite.rect.move(self.camera.origin)

    def _from_origin(self, pixel: Pixel) -> Pixel:
        return pixel[0] - self.camera.origin[0], pixel[1] - self.camera.origin[1]

    def _place_card(self) -> None:
        if self._card and self._pointer:
            self._card.repaint()
            size = self._card.size(min(self.rect.width, self.theme.px(440, 0.6)))
            pointer = Rect(self._pointer, (0, 0)).inflate([self.theme.px(64)] * 2)
            areas = [*map(self.camera.to_rect, self._card_areas), pointer]
            self._card.place(clear_of(areas, size, self.rect.inflate(0, -self.rect.height // 7), self.theme.px(12)))
            self._card.repaint()

    # Input

    def tip(self) -> str:
        sprite = self._tipped()
        return sprite.piece.tooltip if sprite else ""

    def tip_target(self) -> Rect:
        sprite = self._tipped()
        return self._on_screen(sprite).clip(self.rect) if sprite else self.rect

    def restyle(self) -> None:
        if self.focused and self.screen.window.input.pointer is None and not self._by_keys:
            self._steer((0, 0))
        elif self._by_keys and not self.focused:
            self.on_point(None)

    def on_point(self, pixel: Pixel | None) -> None:
        if self._by_keys:
            self._by_keys = False
            self.repaint()
        if self._press:  # a dialog has cut the drag short
            self._press = None
            self._cast.put_down()
        self._hover(pixel)

    def on_press(self, pixel: Pixel, button: int) -> bool:
        sprite = self._sprite_at(pixel, lambda piece: piece.draggable) if button == pygame.BUTTON_LEFT else None
        self._press = _Press(button, pixel, pixel, sprite)
        return True

    def on_drag(self, pixel: Pixel) -> None:
        press = self._press
        if not press or not (press.dragging or math.dist(pixel, press.start) > self.theme.px(DRAG_STARTS)):
            return
        if press.grabbed and not press.dragging:
            self._cast.pick_up(press.grabbed)
        if press.grabbed:
            to = Vector2(press.grabbed.piece.at) + (Vector2(pixel) - press.start) / self.camera.scale
            self._cast.carry((to.x, to.y))
            self._hover(pixel)
        else:
            self.camera.pan(pixel[0] - press.last[0], pixel[1] - press.last[1])
            self._move_pointer(pixel)
        press.dragging, press.last = True, pixel

    def on_release(self, pixel: Pixel) -> None:
        press, self._press = self._press, None
        if press and not press.dragging:
            self._click(pixel, press.button)
        elif press and press.grabbed:
            self._drop(pixel)

    def on_wheel(self, pixel: Pixel, right: float, up: float) -> bool:
        # A wheel turns in whole notches; two fingers on a trackpad slide sideways too, and by fractions.
        if (right or up != round(up)) and not pygame.key.get_mods() & pygame.KMOD_CTRL:
            self.camera.pan(-right * self.theme.px(40), up * self.theme.px(40))
        else:
            self._zoom(pixel, up)
        return True

    def on_key(self, key: str) -> bool:
        if direction := ARROWS.get(key.removeprefix("shift+")):
            step = self.theme.px(POINTER_STEP / 8 if key.startswith("shift+") else POINTER_STEP)
            self._steer((direction[0] * step, direction[1] * step))
        elif key in ("return", "backspace") and self._by_keys and self._pointer:
            self._click(self._pointer, pygame.BUTTON_LEFT if key == "return" else pygame.BUTTON_RIGHT)
        else:
            return False
        return True

    def on_shortcut(self, key: str) -> bool:
        if used := key == "escape" and self.held is not None:
            self._cast.put_down()
        return used

    def on_spare_key(self, key: str) -> bool:
        if key in ("+", "-"):
            self._zoom(self._pointer or self.rect.center, 2 if key == "+" else -2)
        elif key == "0":
            self.camera.fit()
        else:
            return self.on_key(key)
        return True

    def _zoom(self, pivot: Pixel, steps: float) -> None:
        self._zoom_pivot = pivot
        self._zoom_to_come += steps

    def _steer(self, step: Pixel) -> None:
        """Move the keyboard's pointer, and pan when it nears the edge."""
        wanted = Rect(self._pointer or self.rect.center, (1, 1)).move(step)
        inner, before = (
            wanted.clamp(self.rect.inflate(-self.rect.width // 4, -self.rect.height // 4)),
            self.camera.origin,
        )
        self.camera.pan(inner.x - wanted.x if step[0] else 0, inner.y - wanted.y if step[1] else 0)
        wanted.move_ip(self.camera.origin[0] - before[0], self.camera.origin[1] - before[1])
        self._by_keys = True
        self.screen.focus_on(self)
        self.repaint()
        self._hover(wanted.clamp(self.rect).topleft)

    def _move_pointer(self, pixel: Pixel | None) -> None:
        self._pointer = pixel
        if self._card:
            self._card.repaint()
        self._place_card()

    def _hover(self, pixel: Pixel | None) -> None:
        self._move_pointer(pixel)
        if self.on_hover:
            # While the board slides under the pointer, it points at nothing in particular.
            self.on_hover(None if self._restless and not self._by_keys and not self._cast.held else self.spot)

    def _click(self, pixel: Pixel, button: int) -> None:
        spot = self._spot(pixel)
        if button == pygame.BUTTON_RIGHT and self.held is None and self.on_right_click:
            self.on_right_click(spot)
        elif button != pygame.BUTTON_LEFT:
            self._cast.put_down()
        elif self.screen.skip():
            return
        elif self.held is not None:
            self._drop(pixel)
        else:
            if (sprite := self._cast.sprites.get(spot.piece)) and sprite.piece.draggable:
                self._cast.pick_up(sprite)
            if self.on_click:
                self.on_click(spot)

    def _drop(self, pixel: Pixel) -> None:
        spot, held = self._spot(pixel), self._cast.held
        self._cast.put_down()
        clicked_again = held and held.at == held.piece.at and held.touches(self._from_origin(pixel))
        if held and self.on_drop and self.rect.collidepoint(pixel) and not clicked_again:
            self.on_drop(spot)

    def _spot(self, pixel: Pixel) -> Spot:
        sprite = self._sprite_at(pixel, lambda piece: (piece.clickable or piece.draggable) and piece.id != self.held)
        return Spot(self.camera.to_world(pixel), sprite and sprite.piece.id, self.held)

    def _tipped(self) -> Sprite | None:
        if self._pointer is None or self._card or self._restless:
            return None
        return self._sprite_at(self._pointer, lambda piece: bool(piece.tooltip))

    def _sprite_at(self, pixel: Pixel, counts: Callable[[Piece], bool]) -> Sprite | None:
        return self._cast.at(self._from_origin(pixel), counts)

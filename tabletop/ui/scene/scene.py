"""A board that can be pointed at, clicked, dragged and zoomed. It reports what the player did, and knows no rules."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import KW_ONLY, dataclass

import pygame
from pygame import Rect, Vector2

from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.input import keyboard
from tabletop.ui.placement import clear_of
from tabletop.ui.scene.camera import Area, Point
from tabletop.ui.scene.pieces import Piece, Sprite
from tabletop.ui.scene.scene_picture import ScenePicture
from tabletop.ui.widgets.widget import SMALL_TARGET, Widget

DRAG_STARTS = 7
POINTER_STEP = 24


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
    start_in_world: Point
    last: Pixel
    grabbed: Sprite | None
    dragging: bool = False


@dataclass(eq=False, repr=False)
class Scene(ScenePicture):
    """Make it once and put the same scene into every rebuilt tree."""

    _: KW_ONLY
    on_hover: Callable[[Spot | None], object] | None = None
    on_click: Callable[[Spot], object] | None = None
    on_right_click: Callable[[Spot], object] | None = None
    on_drop: Callable[[Spot], object] | None = None
    """Called when the held piece is dropped on a spot. It glides back unless the next `show` moves it."""

    focusable = True
    is_for_pointing = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self._card: Widget | None = None
        self._card_subject: Area | None = None
        self._card_avoids: tuple[Sequence[Area], Sequence[Area]] = (), ()
        self._pointer: Pixel | None = None
        self.home: Point | None = None
        """Where the next arrow key starts from, unless the mouse is pointing at something."""
        self._by_keys = False
        self._press: _Press | None = None
        self._card_is_placed = True

    # What the game sets and asks

    def card(self, card: Widget | None) -> None:
        """Set the widget that follows the pointer, usually a `slip`."""
        if self._card:
            self._card.repaint()
        self._card = card
        if card and self.rect:
            card.attach(self.screen, self.theme, "card")
            self._card_is_placed = False

    def point_card_at(self, subject: Area | None, must: Sequence[Area] = (), may: Sequence[Area] = ()) -> None:
        """Keep the card beside an area, such as a preview that has snapped away from the pointer.

        It stays off the areas that it `must`, and off those that it `may` where there is room nearby.
        """
        self._card_subject, self._card_avoids = subject, (must, may)
        self._card_is_placed = False

    def steer_to(self, place: Point) -> None:
        """Put the keyboard's pointer on a point of the world."""
        self.home = None
        self.camera.reveal(place, seconds=0)
        x, y = self.camera.to_screen(place)
        self._pointer = round(x), round(y)
        self._steer((0, 0))

    @property
    def card_rect(self) -> Rect | None:
        return self._card.rect if self._card and self._pointer else None

    @property
    def held(self) -> Hashable:
        """The piece being dragged, or picked up by a first click."""
        return self._sprite_layer.held and self._sprite_layer.held.piece.id

    @property
    def spot(self) -> Spot | None:
        """Where the pointer is now, if over the scene."""
        return self._pointer and self._spot(self._pointer)

    # Layout, time and painting

    def arrange(self) -> None:
        super().arrange()
        self.card(self._card)
        self._place_card()

    def tick(self, seconds: float) -> bool:
        moving = super().tick(seconds)
        if not self._card_is_placed:  # once a frame, however often it has changed
            self._place_card()
        return moving

    def paint(self, brush: Brush) -> None:
        super().paint(brush)
        with brush.clipped(self.rect):
            self._paint_marks(brush)
            if self._card and self._card.rect and self._pointer:
                sheet, brush.sheet = brush.sheet, -1
                self._card.draw(brush)
                brush.sheet = sheet

    def _camera_started_or_stopped(self) -> None:
        steered = (self._by_keys or self._sprite_layer.held) if self._seconds_to_rest else self._press
        if self._pointer and not steered:
            self._hover(self._pointer)

    def _paint_marks(self, brush: Brush) -> None:
        px, cream = self.theme.px, self.theme.palette.cream
        if self._sprite_layer.held and not (self._press and self._press.dragging and self._press.grabbed):
            pygame.draw.rect(brush.surface, cream, self._on_screen(self._sprite_layer.held), max(1, px(2)), px(8))
        if self._by_keys and self._pointer:
            for colour, radius, thick in (("#140d06", 15, 7), (cream, 13, 3), ("#140d06", 4, 0), (cream, 2, 0)):
                pygame.draw.aacircle(brush.surface, colour, self._pointer, px(radius), px(thick))

    def _on_screen(self, sprite: Sprite) -> Rect:
        return sprite.rect.move(self.camera.origin)

    def _from_origin(self, pixel: Pixel) -> Pixel:
        return pixel[0] - self.camera.origin[0], pixel[1] - self.camera.origin[1]

    def _place_card(self) -> None:
        self._card_is_placed = True
        if self._card and self._pointer:
            self._card.repaint()
            size = self._card.size(min(self.rect.width, self.theme.px(440, 0.6)))
            pointer = Rect(self._pointer, (0, 0)).inflate([self.theme.px(64)] * 2)
            subject = self.camera.to_rect(self._card_subject) if self._card_subject else pointer
            must, may = ([*map(self.camera.to_rect, areas)] for areas in self._card_avoids)
            within = self.rect.inflate(0, -self.rect.height // 7)
            self._card.place(clear_of(subject, [pointer, *must], may, size, within, self.theme.px(12)))
            self._card.repaint()

    # Input

    def tip(self) -> str:
        sprite = self._tipped()
        return sprite.piece.tooltip if sprite else ""

    def tip_target(self) -> Rect:
        sprite = self._tipped()
        return self._on_screen(sprite).clip(self.rect) if sprite else self.rect

    def restyle(self) -> None:
        if self.focused and self.screen.window.pointer is None and not self._by_keys:
            self._steer((0, 0))
        elif self._by_keys and not self.focused:
            self.on_point(None)

    def on_point(self, pixel: Pixel | None) -> None:
        if self._by_keys:
            self._by_keys = False
            self.repaint()
        self._hover(pixel)

    def on_press(self, pixel: Pixel, button: int) -> bool:
        sprite = self._sprite_at(pixel, lambda piece: piece.draggable) if button == pygame.BUTTON_LEFT else None
        self._press = _Press(button, pixel, self.camera.to_world(pixel), pixel, sprite)
        return True

    def on_drag(self, pixel: Pixel) -> None:
        press = self._press
        if not press or not (press.dragging or math.dist(pixel, press.start) > self.theme.px(DRAG_STARTS)):
            return
        if press.grabbed and not press.dragging:
            self._sprite_layer.pick_up(press.grabbed)
        if press.grabbed:
            to = Vector2(press.grabbed.piece.at) + self.camera.to_world(pixel) - press.start_in_world
            self._sprite_layer.carry((to.x, to.y))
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

    def on_cancel(self) -> None:
        self._press = None
        self._sprite_layer.put_down()

    def on_wheel(self, pixel: Pixel, notches: float) -> bool:
        self.zoom(pixel, notches)
        return True

    def on_slide(self, right: float, down: float) -> bool:
        self.camera.pan(-right, -down)
        if self._press and self._press.dragging:  # a carried piece stays under the pointer
            self.on_drag(self._press.last)
        return True

    def on_zoom(self, notches: float) -> bool:
        self.zoom(self._pointer or self.rect.center, notches)
        return True

    def is_small_target(self, pixel: Pixel) -> bool:
        sprite = self._sprite_at(pixel, lambda piece: piece.clickable or piece.draggable)
        return sprite is not None and min(sprite.rect.size) < self.theme.px(SMALL_TARGET)

    def on_key(self, key: str) -> bool:
        if direction := keyboard.ARROWS.get(key.removeprefix("shift+")):
            if self.home and (self._by_keys or self._pointer is None):
                self.steer_to(self.home)
            self.home = None
            step = self.theme.px(POINTER_STEP / 8 if key.startswith("shift+") else POINTER_STEP)
            self._steer((direction[0] * step, direction[1] * step))
        elif key in ("return", "backspace") and self._by_keys and self._pointer:
            self._click(self._pointer, pygame.BUTTON_LEFT if key == "return" else pygame.BUTTON_RIGHT)
        else:
            return False
        return True

    def on_shortcut(self, key: str) -> bool:
        if used := key == "escape" and self.held is not None:
            self._sprite_layer.put_down()
        return used

    def on_spare_key(self, key: str) -> bool:
        if key == "+" or keyboard.is_minus(key):
            self.zoom(self._pointer or self.rect.center, 2 if key == "+" else -2)
        elif key == "0":
            self.camera.fit()
        else:
            return self.on_key(key)
        return True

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
        self._card_is_placed = False
        if self._card:
            self._card.repaint()

    def _hover(self, pixel: Pixel | None) -> None:
        self._move_pointer(pixel)
        if self.on_hover:
            # While the board slides under the pointer, it points at nothing in particular.
            self.on_hover(
                None if self._seconds_to_rest and not self._by_keys and not self._sprite_layer.held else self.spot
            )

    def _click(self, pixel: Pixel, button: int) -> None:
        spot = self._spot(pixel)
        if button == pygame.BUTTON_RIGHT and self.held is None and self.on_right_click:
            self.on_right_click(spot)
        elif button != pygame.BUTTON_LEFT:
            self._sprite_layer.put_down()
        elif self.screen.skip():
            return
        elif self.held is not None:
            self._drop(pixel)
        else:
            if (sprite := self._sprite_layer.sprites.get(spot.piece)) and sprite.piece.draggable:
                self._sprite_layer.pick_up(sprite)
            if self.on_click:
                self.on_click(spot)

    def _drop(self, pixel: Pixel) -> None:
        spot, held = self._spot(pixel), self._sprite_layer.held
        self._sprite_layer.put_down()
        clicked_again = held and held.at == held.piece.at and held.touches(self._from_origin(pixel))
        if held and self.on_drop and self.rect.collidepoint(pixel) and not clicked_again:
            self.on_drop(spot)

    def _spot(self, pixel: Pixel) -> Spot:
        sprite = self._sprite_at(pixel, lambda piece: (piece.clickable or piece.draggable) and piece.id != self.held)
        return Spot(self.camera.to_world(pixel), sprite and sprite.piece.id, self.held)

    def _tipped(self) -> Sprite | None:
        if self._pointer is None or self._card or self._seconds_to_rest:
            return None
        return self._sprite_at(self._pointer, lambda piece: bool(piece.tooltip))

    def _sprite_at(self, pixel: Pixel, counts: Callable[[Piece], bool]) -> Sprite | None:
        return self._sprite_layer.at(self._from_origin(pixel), counts)

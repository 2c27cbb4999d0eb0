"""The games' scene, with drags that go to a tool and markings that lie over its kept picture."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from tabletop.robin_hood.workshop.map.tools.tool import Tool
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.scene.scene import DRAG_STARTS, Scene


@dataclass(eq=False, repr=False)
class EditScene(Scene):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.tool: Tool | None = None
        self.paint_markings: Callable[[Brush], object] = lambda brush: None
        """Unlike `paint_over`, it leaves the kept picture of the map alone, so it may change in every frame."""
        self._dragging: Tool | None = None
        self.on_hover = lambda spot: self.tool.hover(spot.at if spot else None) if self.tool else None
        self.on_click = lambda spot: self.tool.click(spot.at) if self.tool else None
        self.on_right_click = lambda spot: self.tool.right_click(spot.at) if self.tool else None

    def repaint_markings(self) -> None:
        if self.rect:
            self.screen.window.damage(self.rect)

    def _paint_marks(self, brush: Brush) -> None:
        self.paint_markings(brush)
        super()._paint_marks(brush)

    def on_press(self, pixel: Pixel, button: int) -> bool:
        self.on_cancel()  # the last release is lost if the page was hidden meanwhile
        return super().on_press(pixel, button)

    def on_drag(self, pixel: Pixel) -> None:
        press = self._press
        is_undecided = press and press.button == pygame.BUTTON_LEFT and not (press.dragging or self._dragging)
        if press and is_undecided and self.tool and math.dist(pixel, press.start) > self.theme.px(DRAG_STARTS):
            self._dragging = self.tool if self.tool.grab(press.start_in_world) else None
        if not self._dragging:
            super().on_drag(pixel)
        elif press and self._dragging is self.tool:
            press.dragging, press.last = True, pixel
            self._move_pointer(pixel)
            self._dragging.drag(self.camera.to_world(pixel))

    def on_release(self, pixel: Pixel) -> None:
        dragging, self._dragging = self._dragging, None
        if not dragging:
            super().on_release(pixel)
            return
        super().on_cancel()
        if dragging is self.tool:
            dragging.drop(self.camera.to_world(pixel))

    def on_cancel(self) -> None:
        dragging, self._dragging = self._dragging, None
        super().on_cancel()
        if dragging:
            dragging.cancel()

    def on_key(self, key: str) -> bool:
        """Enter is the keyboard's click, whatever the tool."""
        is_for_tool = self.focused and not (key == "return" and self._by_keys)
        return (is_for_tool and self.tool is not None and self.tool.on_key(key)) or super().on_key(key)

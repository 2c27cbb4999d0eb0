"""Scrolling, for content that is taller than its room."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

import pygame
from pygame import Rect

from tabletop.ui import skin
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.pictures import Size
from tabletop.ui.theme import lit, mix
from tabletop.ui.widgets.layout import Wrapper
from tabletop.ui.widgets.widget import Widget

BAR = 10
BAR_GAP = 8
LINE = 54


@dataclass
class _Position:
    offset: int = 0
    at_end: bool = True
    grip: int = 0
    part_of_a_pixel: float = 0


@dataclass(eq=False, repr=False)
class Scroll(Wrapper):
    """Scrolls by wheel, bar and keys, and shows a bar only when it must."""

    stick_to_end: bool = False
    """Whether to follow new lines as a log does, unless the reader has scrolled back."""
    least: float = 60
    """The height, in units of text, below which it does not shrink."""

    solid = True

    def measure(self, width: int) -> Size:
        return self.child.size(width)

    def least_height(self, width: int) -> int:
        return min(self.size(width)[1], self.theme.px(self.least, 1))

    def arrange(self) -> None:
        width = self.rect.width
        if self.child.size(width)[1] > self.rect.height:
            width -= self.theme.px(BAR + BAR_GAP)
        height = max(self.rect.height, self.child.size(width)[1])
        self._travel = height - self.rect.height
        position = self.remembered(_Position)
        position.offset = self._travel if self.stick_to_end and position.at_end else min(position.offset, self._travel)
        self.child.place(Rect(self.rect.left, self.rect.top - position.offset, width, height))

    def scroll_to(self, offset: float) -> None:
        position = self.remembered(_Position)
        position.offset = max(0, min(self._travel, round(offset)))
        position.at_end = position.offset == self._travel
        self.arrange()
        self.repaint()

    def reveal(self, rect: Rect) -> None:
        margin = self.theme.px(BAR_GAP)
        below, above = rect.bottom + margin - self.rect.bottom, rect.top - margin - self.rect.top
        self._scroll_by(min(above, max(0, below)))

    def look(self) -> Hashable:
        return Scroll, self.theme, self._travel and tuple(self.child.rect)

    def covering(self) -> list[Widget]:
        return []  # its content may lie out of sight

    def paint_children(self, brush: Brush) -> None:
        if not self._travel:
            super().paint_children(brush)
            return
        room = brush.room
        if room.height == self.rect.height:
            brush.room = Rect(room.left, self.child.rect.top, room.width, self.child.rect.height)
        with brush.clipped(self.rect.inflate(self.theme.px(BAR_GAP), 0)):
            self.child.draw(brush)
        brush.room = room
        palette, track, thumb = self.theme.palette, self._track(), self._thumb()
        groove = mix(palette.paper, palette.metal, 0.35) if self.theme.on_paper else lit(palette.panel, -0.5)
        brush.surface.blit(skin.plate(track.size, self.theme, groove, groove, groove), track)
        metal = palette.metal
        brush.surface.blit(skin.plate(thumb.size, self.theme, lit(metal, 0.2), metal, lit(metal, -0.4)), thumb)

    def on_wheel(self, pixel: Pixel, notches: float) -> bool:
        return self.on_slide(0, -notches * self.theme.px(LINE, 1))

    def on_slide(self, right: float, down: float) -> bool:
        position = self.remembered(_Position)
        position.part_of_a_pixel, pixels = math.modf(position.part_of_a_pixel + down)
        self._scroll_by(pixels)
        return self._travel > 0

    def on_press(self, pixel: Pixel, button: int) -> bool:
        if not self._travel or button != pygame.BUTTON_LEFT or pixel[0] < self.child.rect.right:
            return False
        thumb = self._thumb()
        on_thumb = thumb.top <= pixel[1] < thumb.bottom
        self.remembered(_Position).grip = pixel[1] - thumb.top if on_thumb else thumb.height // 2
        self.on_drag(pixel)
        return True

    def on_drag(self, pixel: Pixel) -> None:
        top = pixel[1] - self.remembered(_Position).grip - self.rect.top
        self.scroll_to(top * self._travel / max(1, self.rect.height - self._thumb().height))

    def on_key(self, key: str) -> bool:
        page = self.rect.height * 0.85
        steps = {"page up": -page, "page down": page, "home": -self._travel, "end": self._travel}
        return key in steps and self._scroll_by(steps[key])

    def on_spare_key(self, key: str) -> bool:
        # Where there are controls inside, the arrows go from one to the next and bring them into sight.
        if key in ("up", "down") and not any(widget.focusable for widget in self.walk()):
            return self._scroll_by(self.theme.px(LINE if key == "down" else -LINE, 1))
        return self.on_key(key)

    def _scroll_by(self, pixels: float) -> bool:
        position = self.remembered(_Position)
        before = position.offset
        if pixels and self._travel:
            self.scroll_to(before + pixels)
        return position.offset != before

    def _track(self) -> Rect:
        return Rect(self.rect.right - self.theme.px(BAR), self.rect.top, self.theme.px(BAR), self.rect.height)

    def _thumb(self) -> Rect:
        track = self._track()
        height = min(track.height, max(self.theme.px(36), track.height**2 // max(1, track.height + self._travel)))
        top = (track.height - height) * self.remembered(_Position).offset // max(1, self._travel)
        return Rect(track.left, track.top + top, track.width, height)

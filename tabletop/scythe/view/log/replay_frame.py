"""What tells a replay from the game: a dimmed table, a frame round the map, and a caption."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect

from tabletop.core.i18n import _
from tabletop.scythe.view import assets
from tabletop.ui import pictures
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.theme import ITALIC, Style
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Row
from tabletop.ui.widgets.panels import Panel, slip
from tabletop.ui.widgets.widget import Widget

_LIGHT = 0.38
_RULE = 9
_TITLE = Style(22, "SemiBold")
_CAPTION = Style(22, leading=1.2)


@dataclass(eq=False, repr=False)
class ReplayFrame(Widget):
    """Lies over the whole table, and takes any click but one on the log, so that nobody moves in the past."""

    scene: Widget
    log_key: Hashable
    faction: str
    title: str
    caption: str
    stop: Callable[[], object]

    solid = True
    overhang = 0

    def compose(self) -> Sequence[Widget | None]:
        title = Row([Picture(assets.of(self.faction, "emblem"), 32), Label(self.title, _TITLE)])
        words = [
            Label(self.caption, _CAPTION, align=0.5),
            Label(_("Any click or key returns to the game."), ITALIC, align=0.5),
        ]
        return [Panel(title, paper=True, curls=False, padding=(22, 7)), slip(Column(words, 4), paper=True)]

    def arrange(self) -> None:
        # Over and under the map, so that they hide none of it.
        title, caption = self.children
        board = self.scene.rect
        above = Rect((0, 0), title.size(board.width))
        above.midbottom = board.midtop
        title.place(above.clamp(self.rect))
        caption.place(Rect(board.bottomleft, (board.width, caption.size(board.width)[1])).clamp(self.rect))

    def look(self) -> Hashable:
        return ReplayFrame

    def paint(self, brush: Brush) -> None:
        brush.sheet += 1
        rule = self.theme.px(_RULE)
        for part in pictures.outside(self.rect.clip(brush.surface.get_clip()), [self.scene.rect, self._log_area()]):
            brush.shade(part, _LIGHT)
        frame = self.scene.rect.inflate(2 * rule, 2 * rule)
        for side in pictures.around(frame, self.scene.rect):
            pygame.draw.rect(brush.surface, self.theme.palette.paper, side)

    def under(self, pixel: Pixel) -> list[Widget]:
        return [] if self._log_area().collidepoint(pixel) else [self]

    def on_press(self, pixel: Pixel, button: int) -> bool:
        self.stop()
        return True

    def on_wheel(self, pixel: Pixel, notches: float) -> bool:
        self.stop()
        return True

    def on_slide(self, right: float, down: float) -> bool:
        self.stop()
        return True

    def on_zoom(self, notches: float) -> bool:
        self.stop()
        return True

    def _log_area(self) -> Rect:
        log = self.screen.find(self.log_key)
        return log.rect if log else Rect()

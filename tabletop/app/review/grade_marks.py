"""How a grade looks: a colour, and a sign that does without it."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

import pygame
from pygame import Surface, Vector2

from tabletop.core.coaching.grades import Grade
from tabletop.ui import pictures
from tabletop.ui.brush import Brush
from tabletop.ui.pictures import Size
from tabletop.ui.text import typesetting
from tabletop.ui.theme import Style, Theme
from tabletop.ui.widgets.widget import Widget

COLOURS = {
    Grade.BEST: "#1d6b38",
    Grade.GOOD: "#4a6a1c",
    Grade.INACCURACY: "#1c5c94",
    Grade.MISTAKE: "#9a5200",
    Grade.BLUNDER: "#a8201a",
}
_DRAWN = 96
"""The side at which a mark is drawn, before it is scaled down."""


@pictures.kept(0.2)
def picture(grade: Grade, side: int) -> Surface:
    sheet, middle = pictures.clear((_DRAWN, _DRAWN)), Vector2(_DRAWN / 2)
    sheet.fill("#ffffff00")
    pygame.draw.circle(sheet, "#ffffff", middle, 48)
    pygame.draw.circle(sheet, COLOURS[grade], middle, 44)
    if grade is Grade.BEST:
        points = [
            middle + Vector2(0, -(14 if point % 2 else 34)).rotate_rad(point * math.pi / 5) for point in range(10)
        ]
        pygame.draw.polygon(sheet, "#ffffff", points)
    elif grade is Grade.GOOD:
        pygame.draw.polygon(sheet, "#ffffff", [(21, 51), (30, 42), (42, 54), (67, 27), (76, 36), (42, 72)])
    else:
        sign = typesetting.render(grade.mark, typesetting.font_of(Style(76, "SemiBold"), Theme()), "#ffffff")
        inked = sign.subsurface(sign.get_bounding_rect())
        sheet.blit(inked, inked.get_rect(center=middle))
    return pygame.transform.smoothscale(sheet, (side, side))


@dataclass(eq=False, repr=False)
class GradeMark(Widget):
    grade: Grade
    side: float = 30

    def measure(self, width: int) -> Size:
        side = self.theme.px(self.side, 0.7)
        return side, side

    def look(self) -> Hashable:
        return GradeMark, self.grade

    def paint(self, brush: Brush) -> None:
        mark = picture(self.grade, self.theme.px(self.side, 0.7))
        brush.surface.blit(mark, mark.get_rect(center=self.rect.center))

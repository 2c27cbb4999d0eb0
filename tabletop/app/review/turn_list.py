"""The list of turns. It paints only the rows in sight, since a game may have hundreds."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect

from tabletop.app.review import grade_marks
from tabletop.app.review.sides import Side, paint_badge
from tabletop.app.review.turn_browser import Stop
from tabletop.core.coaching.grades import Grade
from tabletop.ui.brush import LEFT, RIGHT, Brush, Pixel
from tabletop.ui.pictures import Size
from tabletop.ui.text import typesetting
from tabletop.ui.theme import SMALL, Style, mix
from tabletop.ui.widgets.controls import outline
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_GRADE = Style(18, "SemiBold")
_UNGRADED = Style(18, "Italic")


@dataclass(frozen=True)
class RowWords:
    round: str
    side: Side | None
    words: str


@dataclass(eq=False, repr=False)
class TurnRows(Widget):
    stops: Sequence[Stop]
    current: Stop
    describe: Callable[[Stop], RowWords]
    on_pick: Callable[[Stop], object]
    names_grades: bool
    """Otherwise their marks stand alone, and leave the room to the moves."""

    solid = True
    overhang = 0

    @property
    def row_height(self) -> int:
        return self.theme.px(33, 0.8)

    def row(self, index: int) -> Rect:
        return Rect(self.rect.left, self.rect.top + index * self.row_height, self.rect.width, self.row_height)

    def measure(self, width: int) -> Size:
        return width, len(self.stops) * self.row_height

    def paint(self, brush: Brush) -> None:
        clip, font = brush.surface.get_clip(), typesetting.font_of(_GRADE, self.theme)
        for_grade = max(typesetting.width(grade.title, font) for grade in Grade) if self.names_grades else 0
        first = max(0, (clip.top - self.rect.top) // self.row_height)
        for index in range(first, min(len(self.stops), (clip.bottom - self.rect.top) // self.row_height + 1)):
            self._paint_row(brush, index, for_grade)

    def on_press(self, pixel: Pixel, button: int) -> bool:
        index = (pixel[1] - self.rect.top) // self.row_height
        if is_taken := button == pygame.BUTTON_LEFT and index < len(self.stops):
            self.on_pick(self.stops[index])
        return is_taken

    def _paint_row(self, brush: Brush, index: int, for_grade: int) -> None:
        stop, row, px, palette = self.stops[index], self.row(index), self.theme.px, self.theme.palette
        if (is_current := stop == self.current) or index % 2:
            tint = mix(palette.paper, "#ffffff", 0.7) if is_current else mix(palette.paper, palette.metal, 0.22)
            pygame.draw.rect(brush.surface, tint, row, border_radius=px(6))
        if is_current:
            outline(brush, row, palette.ink)
        said, y, right = self.describe(stop), row.centery, row.right - px(8)
        brush.write(said.round, (row.left + px(30, 0.9), y), SMALL, anchor=RIGHT)
        if said.side:
            paint_badge(brush, said.side, (row.left + px(52, 0.9), y))
        if stop.judgement:
            grade, left = stop.judgement.grade, right - for_grade
            if self.names_grades:
                brush.write(grade.title, (left, y), _GRADE, grade_marks.COLOURS[grade], LEFT)
            mark = grade_marks.picture(grade, px(26, 0.8))
            place = mark.get_rect(midright=(left - px(6), y))
            brush.surface.blit(mark, place)
            right = place.left - px(6)
        style, left = SMALL if stop.judgement else _UNGRADED, row.left + px(72, 0.9)
        words = typesetting.shorten(said.words, typesetting.font_of(style, self.theme), right - left)
        brush.write(words, (left, y), style, anchor=LEFT)


class TurnList(Scroll):
    """Scrolls to the row on show whenever that changes, and otherwise stays where the reader has put it."""

    child: TurnRows

    def place(self, rect: Rect) -> None:
        super().place(rect)
        rows = self.child
        followed: list[Hashable] = rows.remembered(list)
        if followed != [rows.current.played, rect.size] and rows.current in rows.stops:
            followed[:] = rows.current.played, rect.size
            row = rows.row(rows.stops.index(rows.current))
            self.reveal(row.inflate(0, 2 * row.height if rect.height > 4 * row.height else 0))

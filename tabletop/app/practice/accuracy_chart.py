"""One person's games from left to right: a line of accuracy, and beneath it each result."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

import pygame
from pygame import Rect

from tabletop.app.percentages import percent
from tabletop.app.practice.badges import Mark, disc
from tabletop.core.i18n import babel_locale, pgettext
from tabletop.session.people.history import OwnGame
from tabletop.ui.brush import BOTTOM, BOTTOM_LEFT, BOTTOM_RIGHT, RIGHT, Brush
from tabletop.ui.pictures import Size
from tabletop.ui.theme import SMALL, STRONG, lit, mix
from tabletop.ui.widgets.widget import Widget

_FEWEST_PLACES = 8
"""So that a few games are not spread far apart."""


@dataclass(eq=False, repr=False)
class AccuracyChart(Widget):
    games: Sequence[OwnGame]

    def measure(self, width: int) -> Size:
        has_line = any(game.accuracy is not None for game in self.games)
        return width, self.theme.px(340 * has_line) + self._foot()

    def look(self) -> Hashable:
        return AccuracyChart, self.theme, tuple(self.games)

    def paint(self, brush: Brush) -> None:
        px, line = self.theme.px, self.theme.line_height(SMALL)
        margin, top = px(58, 1), self.theme.line_height(STRONG) + px(8)
        plot = Rect(self.rect.left + margin, self.rect.top + top, self.rect.width - margin, 0)
        plot.height = self.rect.bottom - self._foot() - line // 2 - plot.top
        step = plot.width / max(_FEWEST_PLACES, len(self.games))
        places = [plot.left + step * (index + 0.5) for index in range(len(self.games))]
        side = min(px(26, 0.5), int(step) - 2)
        for x, game in zip(places, self.games, strict=True):
            brush.picture(disc(mark_of(game)), Rect(x - side / 2, self.rect.bottom - line - side - px(4), side, side))
        first = brush.write(date_of(self.games[0]), (places[0] - side / 2, self.rect.bottom), SMALL, None, BOTTOM_LEFT)
        if (end := places[-1] + side / 2) - first.right > first.width + px(60, 1):
            brush.write(date_of(self.games[-1]), (end, self.rect.bottom), SMALL, None, BOTTOM_RIGHT)
        known = [(x, game.accuracy) for x, game in zip(places, self.games, strict=True) if game.accuracy is not None]
        if known:
            self._paint_accuracy(brush, plot, known, labels_all=step > px(54, 1))

    def _paint_accuracy(self, brush: Brush, plot: Rect, known: Sequence[tuple[float, float]], labels_all: bool) -> None:
        px, palette, surface = self.theme.px, self.theme.palette, brush.surface
        # The scale ends at 100%, and begins at a fifth that leaves room for every game.
        lowest = min(0.6, math.floor(min(accuracy for _x, accuracy in known) * 5) / 5)

        def height_of(accuracy: float) -> float:
            return plot.bottom - plot.height * (accuracy - lowest) / (1 - lowest)

        for share in (lowest, (lowest + 1) / 2, 1):
            y = height_of(share)
            pygame.draw.line(surface, mix(palette.panel, palette.metal, 0.25), (plot.left, y), (plot.right - 1, y))
            brush.write(percent(share), (plot.left - px(8), y), SMALL, None, RIGHT)
        points, gilt = [(x, height_of(accuracy)) for x, accuracy in known], lit(palette.metal, 0.3)
        for start, end in pairwise(points):
            pygame.draw.aaline(surface, gilt, start, end, max(2, px(3)))
        for point, (_x, accuracy) in zip(points, known, strict=True):
            pygame.draw.aacircle(surface, palette.cream, point, px(6, 0.4))
            if labels_all or point is points[-1]:
                anchor = BOTTOM if labels_all else BOTTOM_RIGHT
                brush.write(
                    percent(accuracy), (point[0] + px(10) * (not labels_all), point[1] - px(8)), STRONG, None, anchor
                )

    def _foot(self) -> int:
        return self.theme.line_height(SMALL) + self.theme.px(34, 0.5)


def mark_of(game: OwnGame) -> Mark:
    return {True: Mark.DONE, False: Mark.MISSED, None: Mark.OPEN}[game.won]


def date_of(game: OwnGame) -> str:
    if game.ended_at is None:
        return pgettext("in place of a game’s date", "Earlier")
    from babel.dates import format_date

    return format_date(datetime.fromtimestamp(game.ended_at / 1000).date(), "medium", babel_locale())

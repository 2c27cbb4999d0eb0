"""Each side's chance of winning through the game, with the mistakes marked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from tabletop.app.percentages import percent
from tabletop.app.review import grade_marks
from tabletop.app.review.sides import RIM, Side, paint_badge
from tabletop.app.review.turn_browser import Listed, Stop, TurnBrowser
from tabletop.core.coaching.grades import Grade
from tabletop.core.coaching.review import Review
from tabletop.core.i18n import _
from tabletop.ui import pictures
from tabletop.ui.brush import BOTTOM_LEFT, RIGHT, TOP, TOP_LEFT, TOP_RIGHT, Brush, Pixel
from tabletop.ui.pictures import Size
from tabletop.ui.text import typesetting
from tabletop.ui.theme import SMALL, Colour, Style, mix
from tabletop.ui.widgets.widget import Widget

_MARK = 26
_MARKS = {Grade.INACCURACY: 18, Grade.MISTAKE: 22, Grade.BLUNDER: _MARK}
_ROOM_FOR_A_TURN = 5
_CAPTION = Style(18, "Italic", "soft")
_MARGIN = 6
"""Pixels round the plot, for the width of a line along its edge."""

Points = tuple[tuple[float, float], ...]
"""Each is a share of the game, and a chance."""


@dataclass(eq=False, repr=False)
class Graph(Widget):
    """A click or a drag goes to that turn. Without a forecast it is only a line along the game."""

    browser: TurnBrowser
    sides: Sequence[Side]
    """One for a band."""
    bold: int | None
    """The side whose line lies on top."""
    marked: int | None
    """The seat whose mistakes are marked; None for everyone in a band."""
    on_pick: Callable[[Stop], object]

    solid = True

    @property
    def review(self) -> Review:
        return self.browser.review

    def measure(self, width: int) -> Size:
        return width, self.theme.px(250 if self.review.has_forecast else 76, 0.3)

    def least_height(self, width: int) -> int:
        return min(self.size(width)[1], self.theme.px(150))

    def arrange(self) -> None:
        px, review = self.theme.px, self.review
        font = typesetting.font_of(SMALL, self.theme)
        left = max(typesetting.width(words, font) for words in (_("Round"), percent(1))) + px(14, 1)
        top, right = font.height // 2, px(_MARK, 0.7) // 2
        self._plot = Rect(self.rect.move(left, top).topleft, (0, 0))
        self._plot.size = max(1, self.rect.width - left - right), max(1, self.rect.height - top - font.height - px(8))
        self._rounds = _spaced(self.browser.axis.starts, self._plot.width // typesetting.width("00000", font))
        self._marks = [
            (stop, self._at(stop.played, 0.5 if stop.judgement.chance is None else stop.judgement.chance))
            for stop in self.browser.lists[Listed.MISTAKES]
            if stop.judgement and (self.marked is None or stop.judgement.decision.seat == self.marked)
        ]
        known = [(self.browser.axis.share(played), chances) for played, chances in self._plotted(review.graph())]
        self._lines = [tuple((share, chances[side]) for share, chances in known) for side in range(len(self.sides))]
        self._badges = self._place_badges() if len(known) > 1 else []
        self._cursor = self.browser.stop.played

    def _plotted(self, known: list[tuple[int, tuple[float, ...]]]) -> list[tuple[int, tuple[float, ...]]]:
        """Where every turn would only blur the lines: each round's start, the people's decisions and the latest."""
        if len(self.review.moments) * self.theme.px(_ROOM_FOR_A_TURN) <= self._plot.width or not known:
            return known
        own = (stop.played for stop in self.browser.lists[Listed.PEOPLE] if stop.judgement)
        kept = {*self.browser.axis.starts.values(), *own, known[-1][0]}
        return [forecast for forecast in known if forecast[0] in kept]

    def paint(self, brush: Brush) -> None:
        self._paint_axes(brush)
        plot, px = self._plot, self.theme.px
        pygame.draw.line(brush.surface, RIM, self._at(self._cursor, 0), self._at(self._cursor, 1), max(2, px(3)))
        if len(self._lines[0]) > 1:
            order = sorted(range(len(self.sides)), key=lambda side: side == self.bold)
            lines = [
                (self.sides[side].colour, px(4.5 if side == self.bold else 2.5), self._lines[side]) for side in order
            ]
            brush.surface.blit(_curves(plot.size, tuple(lines)), plot.move(-_MARGIN, -_MARGIN))
        for side, centre in self._badges:
            paint_badge(brush, self.sides[side], centre)
        graded = [(stop.judgement.grade, centre) for stop, centre in self._marks if stop.judgement]
        for grade, centre in sorted(graded):
            mark = grade_marks.picture(grade, px(_MARKS[grade], 0.7))
            brush.surface.blit(mark, mark.get_rect(center=centre))

    def on_press(self, pixel: Pixel, button: int) -> bool:
        if button != pygame.BUTTON_LEFT:
            return False
        away = {stop: pygame.Vector2(pixel).distance_to(centre) for stop, centre in self._marks}
        nearest = min(away, key=away.__getitem__, default=None)
        if nearest and away[nearest] <= self.theme.px(_MARK, 0.7) * 0.7:
            self.on_pick(nearest)
        else:
            self.on_drag(pixel)
        return True

    def on_drag(self, pixel: Pixel) -> None:
        browser = self.browser
        stops = browser.lists[Listed.PEOPLE if browser.listed is Listed.MISTAKES else browser.listed]
        nearest = min(stops, key=lambda stop: abs(self._at(stop.played, 0)[0] - pixel[0]))
        if nearest != browser.stop:
            self.on_pick(nearest)

    def _paint_axes(self, brush: Brush) -> None:
        plot, palette, px = self._plot, self.theme.palette, self.theme.px
        faint, has_forecast = mix(palette.paper, palette.ink, 0.22), self.review.has_forecast
        brush.surface.fill(mix(palette.paper, "#ffffff", 0.4), plot.clip(brush.surface.get_clip()))
        is_tall = plot.height >= 4.4 * self.theme.line_height(SMALL)
        for share in (0, 0.25, 0.5, 0.75, 1) if has_forecast else (0.5,):
            y = self._at(0, share)[1]
            pygame.draw.line(brush.surface, faint, (plot.left, y), (plot.right, y))
            if has_forecast and share and (is_tall or share in (0.5, 1)):
                brush.write(percent(share), (plot.left - px(8), y), SMALL, anchor=RIGHT)
        below = plot.bottom + px(8)
        written = brush.write(_("Round"), (plot.left - px(14, 1), below), SMALL, anchor=TOP_RIGHT)
        font = typesetting.font_of(SMALL, self.theme)
        for number, played in self._rounds:
            x = self._at(played, 0)[0]
            pygame.draw.line(brush.surface, faint, (x, plot.top), (x, below))
            half = typesetting.width(str(number), font) / 2 + 1
            if written.right < x - half and x + half < self.rect.right:
                written = brush.write(str(number), (x, below), SMALL, anchor=TOP)
        if has_forecast:
            at_foot = begins_high(self._lines)  # or a line would strike it out
            y, anchor = (plot.bottom - px(2), BOTTOM_LEFT) if at_foot else (plot.top + px(2), TOP_LEFT)
            brush.write(_("Chance of winning"), (plot.left + px(10), y), _CAPTION, anchor=anchor)
        pygame.draw.rect(brush.surface, mix(palette.paper, palette.ink, 0.6), plot.inflate(1, 1), 1)

    def _place_badges(self) -> list[tuple[int, tuple[float, float]]]:
        """Each lies where its line is clearest of the others, the marks, and the badges before it."""
        if len(self.sides) == 1:
            return []
        plot, taken, badges = self._plot, [centre for _stop, centre in self._marks], []
        count = len(self._lines[0])
        for side, line in enumerate(self._lines):
            rooms = {}
            for index in range(count // 12, count - count // 12, max(1, count // 24)):
                share, chance = line[index]
                at = pygame.Vector2(plot.left + share * plot.width, plot.bottom - chance * plot.height)
                gap = min(abs(other[index][1] - chance) for other in self._lines if other is not line) * plot.height
                is_clear = all(at.distance_to(centre) > self.theme.px(_MARK + 4, 0.9) for centre in taken)
                rooms[at.x, at.y] = is_clear, 0.05 < chance < 0.95, gap
            taken.append(max(rooms, key=rooms.__getitem__))
            badges.append((side, taken[-1]))
        return badges

    def _at(self, played: int, chance: float) -> tuple[float, float]:
        plot = self._plot
        return plot.left + plot.width * self.browser.axis.share(played), plot.bottom - plot.height * chance


def begins_high(lines: Sequence[Points]) -> bool:
    """Whether, in the first quarter of the game, the lines come clearly nearer to the top than to the foot."""
    early = [chance for line in lines for share, chance in line if share <= 0.25]
    return bool(early) and 1 - max(early) < min(early) - 0.1


def _spaced(starts: Mapping[int, int], most: int) -> list[tuple[int, int]]:
    """At most about so many of the rounds, evenly spaced."""
    stride = next((stride for stride in (1, 2, 5, 10, 20) if len(starts) <= stride * max(1, most)), len(starts))
    return [(number, played) for number, played in starts.items() if number == 1 or not number % stride]


@pictures.kept(1)
def _curves(size: Size, lines: tuple[tuple[Colour, int, Points], ...]) -> Surface:
    """Drawn at twice the size, for smooth edges. A dark rim keeps a white or yellow line in sight."""
    whole = size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN
    sheet = pictures.clear((2 * whole[0], 2 * whole[1]))
    sheet.fill(RIM + "00")
    for colour, width, shares in lines:
        points = [(2 * (_MARGIN + x * size[0]), 2 * (_MARGIN + (1 - y) * size[1])) for x, y in shares]
        pygame.draw.lines(sheet, RIM, False, points, 2 * width + 2)
        pygame.draw.lines(sheet, colour, False, points, 2 * width)
    return pygame.transform.smoothscale(sheet, whole)

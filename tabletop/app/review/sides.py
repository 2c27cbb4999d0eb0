"""Who is who in a review: names, colours, and the letters that stand in for colour."""

from collections.abc import Hashable
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

import pygame

from tabletop.table.table_interface import Table
from tabletop.ui.brush import CENTRE, Brush
from tabletop.ui.pictures import Size
from tabletop.ui.text import typesetting
from tabletop.ui.theme import Colour, Style
from tabletop.ui.widgets.widget import Widget

RIM = "#20180e"
_SPARE_COLOURS = "#b8352a", "#2a68b0", "#d9a521", "#2f7d3c", "#7a3f94", "#3a3a40", "#e8e4da"
_LETTER = Style(18, "SemiBold", leading=1)


@dataclass(frozen=True)
class Side:
    name: str
    colour: Colour
    letter: str


def sides_at(table: Table[Any]) -> list[Side]:
    """By seat. A side's letter is the number of a "Player 2", or else the first in its name that is still free."""
    sides: list[Side] = []
    for seat in range(len(table.host.seats)):
        name, taken = table.name_of(seat), {side.letter for side in sides}
        letters = [letter for letter in name[-1:] if letter.isdigit()]
        letters += [letter.upper() for letter in typesetting.clusters(name) if letter[0].isalnum()]
        letter = next(letter for letter in (*letters, *ascii_uppercase) if letter not in taken)
        sides.append(Side(name, table.colour_of(seat) or _SPARE_COLOURS[seat % len(_SPARE_COLOURS)], letter))
    return sides


def paint_badge(brush: Brush, side: Side, centre: tuple[float, float]) -> None:
    """It is square, since the marks of the grades are round."""
    square = pygame.Rect((0, 0), [2 * brush.theme.px(12, 0.9)] * 2).move_to(center=centre)
    pygame.draw.rect(brush.surface, RIM, square.inflate(2, 2), border_radius=brush.theme.px(4))
    pygame.draw.rect(brush.surface, side.colour, square, border_radius=brush.theme.px(3))
    is_light = pygame.Color(side.colour).grayscale().r > 140
    with brush.unaudited():
        brush.write(side.letter, centre, _LETTER, RIM if is_light else "#ffffff", CENTRE)


@dataclass(eq=False, repr=False)
class Badge(Widget):
    side: Side

    def measure(self, width: int) -> Size:
        across = 2 * self.theme.px(12, 0.9) + 2
        return across, across

    def look(self) -> Hashable:
        return Badge, self.theme, self.side

    def paint(self, brush: Brush) -> None:
        paint_badge(brush, self.side, self.rect.center)

"""Round marks for lessons, puzzles and results. Each differs from the others in shape as well as colour."""

from enum import Enum

import pygame
from pygame import Surface

from tabletop.ui import pictures
from tabletop.ui.theme import HOUSE, STRONG, lit
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Stack
from tabletop.ui.widgets.widget import Widget

_SIDE = 128


class Mark(Enum):
    """Each with the colour of its disc."""

    OPEN = "#16241e"
    DONE = "#2f8a4c"
    PERFECT = "#b8861c"
    MISSED = "#a83232"


@pictures.kept(0.1)
def disc(mark: Mark) -> Surface:
    face, middle = pictures.clear((_SIDE, _SIDE)), pygame.Vector2(_SIDE / 2)
    for radius, colour in ((63, "#140d06"), (60, HOUSE.metal), (54, lit(mark.value, -0.3)), (50, mark.value)):
        pygame.draw.aacircle(face, colour, middle, radius)
    if mark is Mark.PERFECT:
        points = [middle + pygame.Vector2(0, -18 if n % 2 else -43).rotate(36 * n) for n in range(10)]
        pygame.draw.polygon(face, HOUSE.cream, points)
    strokes = {Mark.DONE: [((38, 66), (56, 85)), ((56, 85), (91, 45))]}
    strokes[Mark.MISSED] = [((43, 43), (85, 85)), ((43, 85), (85, 43))]
    for start, end in strokes.get(mark, ()):
        for step in range(41):
            pygame.draw.aacircle(face, HOUSE.cream, pygame.Vector2(start).lerp(end, step / 40), 7)
    return face


def badge(mark: Mark, side: float = 32, text: str = "") -> Widget:
    """`text` is written on an open one."""
    label = Label(text, STRONG, HOUSE.cream, 0.5) if text and mark is Mark.OPEN else None
    return Stack([Picture(disc(mark), side, 0.8), label])

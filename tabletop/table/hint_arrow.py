"""The arrow with which a hint points on a scene."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from tabletop.table.standard_parts import SUGGESTED
from tabletop.ui import pictures
from tabletop.ui.brush import LEFT
from tabletop.ui.scene.camera import Point
from tabletop.ui.scene.pieces import Piece
from tabletop.ui.theme import HOUSE

_BREADTH = 96
_RIM = 6


def arrow(start: Point, end: Point, breadth: float, layer: int) -> Piece:
    length = max(math.dist(start, end), 1)
    breadth = min(breadth, length)
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    picture, size = _picture(round(_BREADTH * length / breadth)), (length, breadth)
    return Piece(("arrow", start, end), picture, start, size, anchor=LEFT, turn=turn, layer=layer, instant=True)


@lru_cache(16)
def _picture(length: int) -> Surface:
    picture, middle, neck = pictures.clear((length, _BREADTH)), _BREADTH / 2, length - 0.75 * _BREADTH
    upper = [(_RIM, middle - 10), (neck, middle - 16), (neck, _RIM)]
    outline = [*upper, (length - _RIM, middle), *((x, _BREADTH - y) for x, y in upper[::-1])]
    pygame.draw.polygon(picture, SUGGESTED, outline)
    pygame.draw.lines(picture, HOUSE.cream, True, outline, _RIM)
    return picture

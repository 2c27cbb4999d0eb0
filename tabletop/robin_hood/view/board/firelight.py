"""The glow round a fire or a torch after sunset. Tiles and marks come and go, so it is not baked."""

import functools
import re
from collections.abc import Hashable, Iterator

import numpy as np
import pygame
from pygame import Surface

from tabletop.robin_hood.rules.schema.board_look import Hour
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.view.board.layers import FIRELIGHT
from tabletop.ui import pictures
from tabletop.ui.scene.pieces import Piece

_BURNING = re.compile(r"burning|(fire|blaze|torch|torches|lantern|candle|[-_]lit)$")
"""Finds the names of the pictures that give light."""
_SIDE = 64


def burns(picture: str) -> bool:
    return bool(_BURNING.search(picture))


def around(name: Hashable, picture: str, at: Place, width: float, hour: Hour) -> Iterator[Piece]:
    """Nothing by day, or if the picture is of nothing that burns."""
    if hour != "day" and burns(picture):
        across = min(3 * width, 90)
        yield Piece((name, "firelight"), _glow(hour), at, (across, 0.85 * across), layer=FIRELIGHT)


@functools.cache
def _glow(hour: Hour) -> Surface:
    glow, steps = pictures.clear((_SIDE, _SIDE)), np.linspace(-1, 1, _SIDE)
    glow.fill((255, 150, 48))
    strength = (1 - np.hypot(*np.meshgrid(steps, steps))).clip(0, 1) ** 1.5
    pygame.surfarray.pixels_alpha(glow)[...] = strength * (230 if hour == "night" else 150)
    return glow

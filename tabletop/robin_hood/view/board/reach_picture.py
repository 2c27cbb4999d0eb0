"""The reachable ground as a wash with a dotted edge: brighter, and more closely dotted, where a walk will do."""

import functools

import numpy as np
import pygame
from pygame import Rect, Surface
from pygame.surfarray import pixels2d  # now: pygame loads it lazily, which two threads cannot do at once

from tabletop.robin_hood.rules.routing.reach import Reach
from tabletop.ui import pictures
from tabletop.ui.scene.backdrop import Overlay
from tabletop.ui.theme import Colour

_DOT_EVERY = 6
WASHES = ((False, (235, 250, 235), 44), (True, (110, 255, 220), 78))
"""Whether a walk will do, the tint, and its strength of 255."""
WASHES_ON_SNOW = ((False, (120, 230, 100), 58), (True, (40, 235, 170), 88))


def picture_of(reach: Reach, snowy: bool = False) -> Overlay:
    """One pixel is one millimetre: the wash has no detail, and the dots are drawn sharp."""
    collisions = reach.survey()
    size = collisions.running.shape[0], collisions.running.shape[1]
    wash, edges = pictures.clear(size), {}
    wash.fill((200, 255, 225, 0))
    for walking, tint, strength in WASHES_ON_SNOW if snowy else WASHES:
        sheet = Surface(size, 0, 8)
        pixels2d(sheet)[...] = collisions.walking if walking else collisions.running
        sheet.set_colorkey(0)
        covered = pygame.mask.from_surface(sheet)
        covered.to_surface(wash, setcolor=(*tint, 2 * strength), unsetcolor=None)
        _inside(covered).to_surface(wash, setcolor=(*tint, strength), unsetcolor=None)
        every = _DOT_EVERY // 2 if walking else _DOT_EVERY  # close enough to read as a line
        edges["#c4ffe8" if walking else "#fff0b4"] = np.reshape(_dots(covered, every), (-1, 2)) + 0.5

    def dotted_edges(surface: Surface, rect: Rect) -> None:
        scale = rect.width / size[0]
        for colour, edge in edges.items():
            dot = _dot(round(max(1.2, 0.9 * scale), 1), colour)
            surface.fblits([(dot, corner) for corner in (edge * scale + rect.topleft - dot.width / 2).tolist()])

    return Overlay(wash, (collisions.left, collisions.top, *size), dotted_edges)


@functools.cache
def _dot(radius: float, colour: Colour) -> Surface:
    dot = pictures.clear((round(11 * radius) + 1, round(11 * radius) + 1))
    dot.fill((12, 40, 32, 0))
    pygame.draw.circle(dot, (12, 40, 32, 215), dot.get_rect().center, 5.5 * radius)
    pygame.draw.circle(dot, colour, dot.get_rect().center, 4 * radius)
    return pygame.transform.smoothscale_by(dot, 0.25)


def _inside(covered: pygame.Mask) -> pygame.Mask:
    """All but a band along the edge."""
    inside = covered
    for offset in ((3, 0), (-3, 0), (0, 3), (0, -3), (2, 2), (2, -2), (-2, 2), (-2, -2)):
        inside = inside.overlap_mask(covered, offset)
    return inside


def _dots(covered: pygame.Mask, every: int) -> list[tuple[int, int]]:
    holes = covered.copy()
    holes.invert()
    # The part that holds the corner is the outside, whose edge the covered parts already give.
    holes.erase(holes.connected_component((0, 0)), (0, 0))
    parts = [*covered.connected_components(30), *holes.connected_components(60)]
    return [dot for part in parts for dot in part.outline(every)]

"""The reachable ground as a wash with a dotted edge: brighter where a walk will do."""

from dataclasses import dataclass

import numpy as np
import pygame
from pygame import Surface

from tabletop.robin_hood.rules.clearance import CELL, ROOMY
from tabletop.robin_hood.rules.lengths import MM
from tabletop.robin_hood.rules.reach import Reach
from tabletop.ui import pictures
from tabletop.ui.camera import Point
from tabletop.ui.ground import Overlay

_DOT_EVERY = 5
_MARGIN = 4


@dataclass(frozen=True)
class ReachPicture:
    wash: Overlay
    walking_edge: list[Point]
    running_edge: list[Point]


def picture_of(reach: Reach) -> ReachPicture:
    """One pixel is one millimetre: the wash has no detail, and the dots are drawn sharp."""
    fans = {walking: reach.fans(walking) // MM for walking in (True, False)}
    corners = np.concatenate(list(fans.values())).reshape(-1, 2)
    (left, top), (right, bottom) = (corners.min(0) - _MARGIN).tolist(), (corners.max(0) + _MARGIN).tolist()
    size = right - left, bottom - top
    x, y = np.meshgrid(np.arange(left, right), np.arange(top, bottom), indexing="ij")
    roomy = reach.routes.clearance.at(np.stack([x, y], -1).astype(np.int32) * MM + CELL) == ROOMY
    wash, edges = pictures.clear(size), {}
    wash.fill((200, 255, 225, 0))
    for walking, tint, strength in ((False, (235, 250, 235), 44), (True, (110, 255, 220), 78)):
        sheet = Surface(size, 0, 8)
        for fan in (fans[walking] - (left, top)).tolist():
            pygame.draw.polygon(sheet, 1, fan)
        pygame.surfarray.pixels2d(sheet)[~roomy] = 0
        sheet.set_colorkey(0)
        covered = pygame.mask.from_surface(sheet)
        covered.to_surface(wash, setcolor=(*tint, 2 * strength), unsetcolor=None)
        _inside(covered).to_surface(wash, setcolor=(*tint, strength), unsetcolor=None)
        edges[walking] = [(left + x + 0.5, top + y + 0.5) for x, y in _dots(covered)]
    soft = pygame.transform.box_blur(wash, 1)
    return ReachPicture(Overlay(soft, (left, top, *size)), edges[True], edges[False])


def _inside(covered: pygame.Mask) -> pygame.Mask:
    """All but a band along the edge."""
    inside = covered
    for offset in ((3, 0), (-3, 0), (0, 3), (0, -3), (2, 2), (2, -2), (-2, 2), (-2, -2)):
        inside = inside.overlap_mask(covered, offset)
    return inside


def _dots(covered: pygame.Mask) -> list[tuple[int, int]]:
    holes = covered.copy()
    holes.invert()
    # The part that holds the corner is the outside, whose edge the covered parts already give.
    holes.erase(holes.connected_component((0, 0)), (0, 0))
    parts = [*covered.connected_components(30), *holes.connected_components(60)]
    return [dot for part in parts for dot in part.outline(_DOT_EVERY)]

"""Over the map while a unit is moved: which one it is, the way that it would take, and what each lit hex involves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import pygame
from pygame import Vector2

from tabletop.scythe.paint.layout import Point, centre
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.view import assets
from tabletop.ui.brush import Brush
from tabletop.ui.scene.camera import Area, Camera

_BADGE = 84


@dataclass(frozen=True)
class RouteMarks:
    selected: Point | None = None
    """The top of the selected unit."""
    way: Sequence[Hex] = ()
    """From where the unit stands to the hex that is pointed at."""
    abilities: Mapping[Hex, str] = field(default_factory=dict)
    """The one that leads to each hex that needs one."""
    traps: Sequence[Hex] = ()

    def areas(self) -> list[Area]:
        """All that `paint` may touch."""
        ends = [(centre(origin), centre(to)) for origin, to in pairwise(self.way)]
        found = [_around(*pair, 60) for pair in ends]
        for right, hexes in ((-92, self.abilities), (92, self.traps)):
            badges = ((x + right, y - 84) for x, y in map(centre, hexes))
            found += [_around(at, at, _BADGE / 2 + 4) for at in badges]
        if self.selected:
            x, y = self.selected
            found.append(_around((x, y - 76), (x, y), 60))
        return found

    def paint(self, brush: Brush, camera: Camera) -> None:
        for origin, to in pairwise(self.way):
            start, end = Vector2(centre(origin)), Vector2(centre(to))
            ahead = (end - start).normalize()
            _arrow(brush, camera, start + ahead * 90, end - ahead * 24, 10)
        for hex, ability in self.abilities.items():
            sign = "riverwalk" if ability == "swim" else ability  # only the mechs' abilities have pictures
            _badge(brush, camera, hex, -92, assets.tag("", assets.sprite(f"ability-{sign}"), assets.GOLD))
        for hex in self.traps:
            _badge(brush, camera, hex, 92, assets.tag("!", None, assets.ALARM))
        if self.selected:
            tip = Vector2(self.selected)
            _arrow(brush, camera, tip - (0, 76), tip, 13)


def _around(one: Point, other: Point, margin: float) -> Area:
    (left, right), (top, bottom) = sorted((one[0], other[0])), sorted((one[1], other[1]))
    return left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin


def _badge(brush: Brush, camera: Camera, hex: Hex, right: float, picture: pygame.Surface) -> None:
    x, y = centre(hex)
    brush.picture(picture, camera.to_rect((x + right - _BADGE / 2, y - 84 - _BADGE / 2, _BADGE, _BADGE)))


def _arrow(brush: Brush, camera: Camera, start: Vector2, tip: Vector2, half_shaft: float) -> None:
    ahead = (tip - start).normalize()
    aside, neck = ahead.rotate(90), tip - ahead * 50
    side = [(start, half_shaft), (neck, half_shaft), (neck, 34)]
    corners = [*(at + aside * out for at, out in side), tip, *(at - aside * out for at, out in reversed(side))]
    outline = [camera.to_screen((corner.x, corner.y)) for corner in corners]
    pygame.draw.polygon(brush.surface, assets.DARK, outline, max(2, round(14 * camera.scale)))
    pygame.draw.polygon(brush.surface, "#ffffff", outline)
    pygame.draw.aalines(brush.surface, assets.DARK, True, outline)

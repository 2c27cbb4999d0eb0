"""A new picture as it will look: on the grass beside an outlaw with its outline, or on paper."""

from collections.abc import Hashable
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from tabletop.robin_hood.editing.own_pictures.pictures import Prepared
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board import tile_pictures
from tabletop.robin_hood.view.board.pieces import FEET, PAWN
from tabletop.ui import pictures
from tabletop.ui.brush import Brush
from tabletop.ui.pictures import Size
from tabletop.ui.widgets.widget import Widget

_GRASS = "#93a84e", "#6c8a3c"
_LEAST_SIGHT = 56
"""Millimetres of ground from top to bottom, so that a small picture is seen to grow and shrink."""


@dataclass(eq=False, repr=False)
class PicturePreview(Widget):
    prepared: Prepared | None
    picture: Surface | None

    overhang = 0

    def measure(self, width: int) -> Size:
        return width, self.theme.px(480)

    def least_height(self, width: int) -> int:
        return self.theme.px(160)

    def look(self) -> Hashable:
        return PicturePreview, self.theme, self.picture

    def paint(self, brush: Brush) -> None:
        prepared, palette, inside = self.prepared, self.theme.palette, self.rect.inflate([-self.theme.px(32)] * 2)
        with brush.clipped(self.rect):
            brush.surface.fill(palette.paper, self.rect)
            if prepared and self.picture and min(inside.size) > 0:
                if prepared.outline:
                    self._on_the_grass(brush, prepared, self.picture, inside)
                elif prepared.wish.purpose == "board":
                    board = brush.picture(self.picture, inside)
                    _outlaw(brush, Vector2(board.center), board.width / prepared.size[0])
                else:
                    is_small = prepared.wish.purpose == "item"
                    brush.picture(self.picture, inside.scale_by(0.5) if is_small else inside)
        pygame.draw.rect(brush.surface, palette.metal, self.rect, max(1, self.theme.px(2)))

    def _on_the_grass(self, brush: Brush, prepared: Prepared, picture: Surface, inside: Rect) -> None:
        brush.surface.blit(pictures.gradient(self.rect.size, *_GRASS), self.rect)
        (width, height), beside = prepared.size, 30
        scale = min(inside.height / max(_LEAST_SIGHT, height + 10), inside.width / (width + beside))
        middle = Vector2(inside.center) + Vector2(beside / 2, 0) * scale
        brush.picture(picture, _around(middle, (width, height), scale))
        corners = [middle + Vector2(corner) * scale for corner in prepared.outline]
        for colour, thick in ((assets.INK, 5), (assets.GOLD, 3)):
            pygame.draw.lines(brush.surface, colour, True, corners, max(thick // 2, self.theme.px(thick)))
        _outlaw(brush, middle + Vector2(-width / 2 - 17, max(height / 2 - 6, 10)) * scale, scale)


def _outlaw(brush: Brush, feet: Vector2, scale: float) -> None:
    side = 2 * STANDING_RADIUS / MM
    brush.picture(tile_pictures.base(assets.COLOURS[Name.ROBIN]), _around(feet, (side, side), scale))
    middle = feet + Vector2((0.5 - FEET[0]) * PAWN[0], (0.5 - FEET[1]) * PAWN[1]) * scale
    brush.picture(assets.sprite("stand-robin"), _around(middle, PAWN, scale))


def _around(middle: Vector2, size: Place, scale: float) -> Rect:
    return Rect(0, 0, round(size[0] * scale), round(size[1] * scale)).move_to(center=middle)

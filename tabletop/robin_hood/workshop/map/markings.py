"""Outlines, handles and warnings, drawn over the map at a size that does not follow the zoom."""

from collections.abc import Sequence

import pygame
import shapely
from pygame import Rect
from shapely.geometry.base import BaseGeometry

from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.view.assets import BLOCKED, CREAM, GOLD, INK
from tabletop.ui.brush import Brush
from tabletop.ui.scene.camera import Camera
from tabletop.ui.text import lettering
from tabletop.ui.theme import Colour

WARNING = "#f0a020"


class Marker:
    def __init__(self, brush: Brush, camera: Camera) -> None:
        self.surface, self.theme, self.camera = brush.surface, brush.theme, camera

    def line(self, points: Sequence[Place], colour: Colour = GOLD, closed: bool = False, thick: float = 3) -> None:
        """With a dark edge, so that it shows on any ground."""
        if len(points) > 1:
            pixels, width = [self.camera.to_screen(point) for point in points], max(1, self.theme.px(thick))
            pygame.draw.lines(self.surface, INK, closed, pixels, width + 2)
            pygame.draw.lines(self.surface, colour, closed, pixels, width)

    def outline(self, shape: BaseGeometry, colour: Colour = GOLD, thick: float = 3) -> None:
        for part in shapely.get_parts(shape):
            edge = part.exterior if isinstance(part, shapely.Polygon) else part
            self.line(shapely.get_coordinates(edge).tolist(), colour, thick=thick)

    def handle(self, at: Place, radius: float = 7, colour: Colour = CREAM) -> None:
        centre = self.camera.to_screen(at)
        if self.surface.get_clip().inflate(40, 40).collidepoint(centre):
            pygame.draw.aacircle(self.surface, INK, centre, self.theme.px(radius + 2))
            pygame.draw.aacircle(self.surface, colour, centre, self.theme.px(radius))

    def plus(self, at: Place) -> None:
        """Where a corner can be added."""
        (x, y), arm = self.camera.to_screen(at), self.theme.px(4)
        self.handle(at, 6, INK)
        for across, down in ((arm, 0), (0, arm)):
            pygame.draw.line(self.surface, CREAM, (x - across, y - down), (x + across, y + down), self.theme.px(2))

    def problem(self, shape: BaseGeometry, stops_play: bool) -> None:
        """Round if it stops play and three-cornered if not, for those who cannot tell the colours apart."""
        colour, radius = BLOCKED if stops_play else WARNING, self.theme.px(13)
        corner = max(shapely.get_coordinates(shape).tolist(), key=lambda point: point[0] - point[1])
        badge = Rect(0, 0, 2 * radius, 2 * radius).move_to(center=self.camera.to_screen(corner))
        badge.clamp_ip(self.camera.to_rect(self.camera.world))  # even what is off the board is marked
        if stops_play:
            pygame.draw.aacircle(self.surface, INK, badge.center, radius + 1)
            pygame.draw.aacircle(self.surface, colour, badge.center, radius)
        else:
            triangle = [(badge.centerx, badge.top - radius // 3), badge.bottomright, badge.bottomleft]
            pygame.draw.polygon(self.surface, colour, triangle)
            pygame.draw.aalines(self.surface, INK, True, triangle)
        sign = lettering.line("!", self.theme.px(22), CREAM if stops_play else INK)
        lettering.stamp(self.surface, lettering.trimmed(sign), badge.center)

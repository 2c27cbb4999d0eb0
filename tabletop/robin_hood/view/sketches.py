"""What is drawn straight onto the board: chains of figures, the edge of the reach, and collision shapes."""

import functools
from collections.abc import Iterable, Sequence

import numpy as np
import pygame
import shapely
from pygame import Surface, Vector2

from tabletop.robin_hood.rules.book import Name
from tabletop.robin_hood.rules.chain import Figure, Leg
from tabletop.robin_hood.rules.lengths import MM, MOVING_RADIUS, Point, millimetres
from tabletop.robin_hood.view import look
from tabletop.robin_hood.view.reach_picture import ReachPicture
from tabletop.ui import pictures
from tabletop.ui.camera import Camera
from tabletop.ui.theme import Colour, lit

_RUNNER = Vector2(40, 32) * 0.74
_RUNNERS_FEET = Vector2(20, 30) * 0.74


def chain(
    surface: Surface, camera: Camera, name: Name, origin: Point, legs: Sequence[Leg], refused: int | None = None
) -> None:
    """The moving figures: each a wooden bar as wide as the rules have it, with a runner on top."""
    joints = [Vector2(camera.to_screen(millimetres(at))) for at in (origin, *(leg.end for leg in legs))]
    radius = MOVING_RADIUS / MM * camera.scale
    runners = []
    for index, leg in enumerate(legs):
        start, end = joints[index], joints[index + 1]
        wood = look.GREY_FIGURE if leg.figure is Figure.GREY else look.COLOURS[name]
        wood = look.BLOCKED if index == refused else wood
        # Drawn a little short, so that the figures are seen to touch rather than to merge.
        near, far = start.move_towards(end, radius), end.move_towards(start, radius * 0.9)
        if start.distance_to(end) < 2 * radius:
            near = far = start.lerp(end, 0.5)
        _bar(surface, near, far, radius + 1, look.CREAM)
        _bar(surface, near, far, radius - 0.5, lit(wood, -0.6))
        _bar(surface, near - (0, radius * 0.2), far - (0, radius * 0.2), radius * 0.68, wood)
        figure = {Figure.SHORT: f"walk-{name}", Figure.LONG: f"run-{name}", Figure.GREY: "run-grey"}[leg.figure]
        runners.append((start.lerp(end, 0.55), _facing(figure, end.x < start.x)))
    size = round(_RUNNER.x * camera.scale), round(_RUNNER.y * camera.scale)
    for feet, runner in sorted(runners, key=lambda runner: runner[0].y):
        surface.blit(pictures.scaled(runner, size), feet - _RUNNERS_FEET * camera.scale)


def reach_edges(surface: Surface, camera: Camera, reach: ReachPicture) -> None:
    radius = max(2, round(0.75 * camera.scale))
    for edge, colour in ((reach.running_edge, "#fff0b4"), (reach.walking_edge, "#c4ffe8")):
        dot = _dot(radius, colour)
        corners = np.reshape(edge, (-1, 2)) * camera.scale + camera.origin - dot.width / 2
        surface.fblits([(dot, corner) for corner in corners.tolist()])


def outlines(surface: Surface, camera: Camera, shapes: Iterable[shapely.Polygon], colour: Colour, width: int) -> None:
    for ring in shapely.get_rings(list(shapes)):
        corners = shapely.get_coordinates(ring) * (camera.scale / MM) + camera.origin
        pygame.draw.lines(surface, colour, False, corners.tolist(), width)


def _bar(surface: Surface, start: Vector2, end: Vector2, radius: float, colour: Colour) -> None:
    if start != end:
        aside = (end - start).rotate(90).normalize() * (radius - 0.5)
        corners = [start + aside, end + aside, end - aside, start - aside]
        pygame.draw.polygon(surface, colour, corners)
        pygame.draw.aalines(surface, colour, True, corners)
    for centre in (start, end):
        pygame.draw.aacircle(surface, colour, centre, max(1, radius))


@functools.cache
def _facing(figure: str, leftwards: bool) -> Surface:
    return pygame.transform.flip(pictures.load(look.sprite(figure)), leftwards, False)


@functools.cache
def _dot(radius: int, colour: Colour) -> Surface:
    dot = pictures.clear((8 * radius + 8, 8 * radius + 8))
    dot.fill((12, 40, 32, 0))
    pygame.draw.circle(dot, (12, 40, 32, 150), dot.get_rect().center, 4 * radius + 4)
    pygame.draw.circle(dot, colour, dot.get_rect().center, 4 * radius)
    return pygame.transform.smoothscale_by(dot, 0.25)

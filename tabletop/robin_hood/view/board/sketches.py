"""What is drawn straight onto the board: chains of figures, and collision shapes."""

import functools
from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame
import shapely
from pygame import Surface, Vector2

from tabletop.robin_hood.rules.geometry.chain import Figure, Leg
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.lengths import MM, MOVING_RADIUS, STANDING_RADIUS, Point, millimetres
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board import tile_pictures
from tabletop.robin_hood.view.board.pieces import FEET, PAWN
from tabletop.robin_hood.view.board.standing_room import Pose
from tabletop.ui import pictures
from tabletop.ui.scene.camera import Area, Camera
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
        wood = assets.GREY_FIGURE if leg.figure is Figure.GREY else assets.COLOURS[name]
        wood = assets.BLOCKED if index == refused else wood
        # Drawn a little short, so that the figures are seen to touch rather than to merge.
        near, far = start.move_towards(end, radius), end.move_towards(start, radius * 0.9)
        if start.distance_to(end) < 2 * radius:
            near = far = start.lerp(end, 0.5)
        if surface.get_clip().inflate(3 * radius + 4, 3 * radius + 4).clipline(near, far):
            bar(surface, near, far, radius + 1, assets.CREAM, smooth=True)
            bar(surface, near, far, radius - 0.5, lit(wood, -0.6), smooth=True)
            bar(surface, near - (0, radius * 0.2), far - (0, radius * 0.2), radius * 0.68, wood)
        figure = {Figure.SHORT: f"walk-{name}", Figure.LONG: f"run-{name}", Figure.GREY: "run-grey"}[leg.figure]
        runners.append((start.lerp(end, 0.55), _facing(figure, end.x < start.x)))
    size = round(_RUNNER.x * camera.scale), round(_RUNNER.y * camera.scale)
    for feet, runner in sorted(runners, key=lambda runner: runner[0].y):
        surface.blit(pictures.scaled(runner, size), feet - _RUNNERS_FEET * camera.scale)


def standing(surface: Surface, camera: Camera, name: Name, at: Point, pose: Pose, refused: bool) -> None:
    """The second standing figure, where it would go."""
    feet, side = Vector2(camera.to_screen(millimetres(at))), round(2 * STANDING_RADIUS / MM * camera.scale)
    base = tile_pictures.base(assets.BLOCKED if refused else assets.COLOURS[name])
    surface.blit(pictures.scaled(base, (side, side)), feet - Vector2(side) / 2)
    feet, scale = Vector2(camera.to_screen(pose.feet)), camera.scale * pose.scale
    size = round(PAWN[0] * scale), round(PAWN[1] * scale)
    surface.blit(pictures.scaled(assets.sprite(f"stand-{name}"), size), feet - (size[0] * FEET[0], size[1] * FEET[1]))


def extent(points: Iterable[Point]) -> Area:
    """All that figures laid through these points may cover."""
    x, y = zip(*map(millimetres, points), strict=True)
    return min(x) - PAWN[0] / 2, min(y) - PAWN[1], max(x) - min(x) + PAWN[0], max(y) - min(y) + PAWN[1] + 10


def along(joints: Sequence[Point]) -> list[Area]:
    """What a chain covers, in short stretches: one rectangle round a slanting chain would be mostly empty."""
    stretches = []
    for start, end in pairwise(map(Vector2, map(millimetres, joints))):
        count = 1 + int(start.distance_to(end) / 16)
        stretches += [start.lerp(end, (step + 0.5) / count) for step in range(count)]
    return [(x - 12, y - 22, 24, 34) for x, y in stretches]


def outlines(surface: Surface, camera: Camera, shapes: Iterable[shapely.Polygon], colour: Colour, width: int) -> None:
    for ring in shapely.get_rings(list(shapes)):
        corners = shapely.get_coordinates(ring) * (camera.scale / MM) + camera.origin
        pygame.draw.lines(surface, colour, False, corners.tolist(), width)


def bar(surface: Surface, start: Vector2, end: Vector2, radius: float, colour: Colour, smooth: bool = False) -> None:
    if start != end:
        aside = (end - start).rotate(90).normalize() * (radius - 0.5)
        corners = [start + aside, end + aside, end - aside, start - aside]
        pygame.draw.polygon(surface, colour, corners)
        if smooth:
            pygame.draw.aalines(surface, colour, True, corners)
    cap = _cap(max(1, round(radius)), colour)
    surface.fblits([(cap, centre - Vector2(cap.size) / 2 + (1, 1)) for centre in (start, end)])


@functools.lru_cache(256)
def _cap(radius: int, colour: Colour) -> Surface:
    cap = pictures.clear((8 * radius, 8 * radius))
    cap.fill(colour + "00")
    pygame.draw.circle(cap, colour, cap.get_rect().center, 4 * radius)
    return pygame.transform.smoothscale_by(cap, 0.25)


@functools.cache
def _facing(figure: str, leftwards: bool) -> Surface:
    return pygame.transform.flip(pictures.load(assets.sprite(figure)), leftwards, False)

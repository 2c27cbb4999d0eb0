"""The arrows that show where units have just gone."""

from collections.abc import Iterable, Sequence

import pygame
from pygame import Rect, Surface, Vector2

from tabletop.core.game import Event
from tabletop.scythe.paint import layout
from tabletop.scythe.rules import events
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import assets
from tabletop.ui.scene.camera import Area, Camera

Trail = tuple[str, Hex, Hex]
"""A faction, and where a step led from and to."""


def trails_of(happened: Iterable[Event], position: Position) -> list[Trail]:
    moves = (event for event in happened if isinstance(event, events.Moved))
    return [(position.players[move.seat].faction, move.origin, move.to) for move in moves]


def area_of(trail: Trail) -> Area:
    start, end = (Rect(layout.centre(hex), (0, 0)).inflate(120, 120) for hex in trail[1:])
    left, top, wide, tall = start.union(end)
    return left, top, wide, tall


def paint_trails(surface: Surface, camera: Camera, trails: Sequence[Trail]) -> None:
    """Each has a rim, and an edge round that, so that it shows on forest and on snow alike."""
    for faction, origin, to in dict.fromkeys(trails):
        start, end = (Vector2(camera.to_screen(layout.centre(hex))) for hex in (origin, to))
        ahead = (end - start).normalize() * camera.scale
        rim = assets.RIMS[faction]
        edge = assets.PALETTE.cream if rim == assets.DARK else assets.DARK
        for colour, margin in ((edge, 11), (rim, 7.5), (assets.COLOURS[faction], 0)):
            outline = _outline(start, end, ahead, margin)
            pygame.draw.polygon(surface, colour, outline)
            pygame.draw.aalines(surface, colour, True, outline)


def _outline(start: Vector2, end: Vector2, ahead: Vector2, margin: float) -> list[Vector2]:
    """`ahead` is one length of the world. The arrow stops short, since the unit stands on the hex's middle."""
    aside, tail = ahead.rotate(90), start + ahead * (14 - margin)
    tip, neck = end - ahead * (72 - 1.9 * margin), end - ahead * (120 + margin)
    half = [(tail, 8 + margin), (neck, 12 + margin), (neck, 32 + 1.8 * margin)]
    return [*(at + aside * out for at, out in half), tip, *(at - aside * out for at, out in reversed(half))]

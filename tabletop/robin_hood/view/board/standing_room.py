"""Where figures and their badges are drawn, so that they hide no tile. A figure's base always marks its true place."""

import functools
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from pygame import FRect

from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.queries.tile_marks import picture_mark
from tabletop.robin_hood.rules.schema.map import Tile
from tabletop.robin_hood.rules.schema.scenery import Outline, Place

PAWN_BODY, RIDER_BODY = (20.5, 31), (33, 31.5)
"""The millimetres that the figures fill, which is less than their pictures."""
_BELOW_THE_FEET = 0.075
_NUMBER, _QUESTION = (12, 7.5), (11, 11)
_STEPS_ASIDE = sorted(
    product((0, -4, 4, -8, 8, -12, 12, -17, 17, -23, 23), (0, 4, -4, 8, -8, 12, -12, 16, 20, 25), (1, 0.85, 0.7, 0.55)),
    key=lambda step: (
        math.hypot(step[0], step[1] * (0.7 if step[1] > 0 else 1.5)) + 30 * (1 - step[2]) + 15 * (step[2] < 0.7)
    ),
)
"""Right, down and scale, least noticeable first. A step down still leaves a figure in front of its base."""


class Pose(NamedTuple):
    feet: Place
    scale: float


def tiles_to_keep_clear(view: PlayerView) -> list[FRect]:
    """Each tile's picture, number and question mark."""
    return [area for tile in view.open_level.tiles.values() for area in parts_of(view, tile)]


def parts_of(view: PlayerView, tile: Tile) -> Iterator[FRect]:
    face = view.position.faces[tile.id]
    if face.picture or face.enemy:
        shape = view.open_level.map.shapes.get(face.picture)
        is_its_own = shape and not picture_mark(view.position, tile.id)
        yield _bounds(shape).move(tile.at) if shape and is_its_own else centred(tile.at, tile.size)
    if face.question or face.enemy:
        yield centred((tile.at[0], tile.at[1] + tile.size[1] / 2), _NUMBER)
    if face.question:
        yield centred(corner_of(tile), _QUESTION)


def corner_of(tile: Tile) -> Place:
    return tile.at[0] + tile.size[0] / 2 - 1.5, tile.at[1] - tile.size[1] / 2 + 3


def pose(base: Place, size: Place, clear: Sequence[FRect]) -> Pose:
    """A figure steps aside from its base, and shrinks, as little as it must."""
    near = centred(base, (120, 120)).collideobjectsall(clear)
    poses = (Pose((base[0] + right, base[1] + down), scale) for right, down, scale in _STEPS_ASIDE)
    best, least = Pose(base, 1), math.inf
    for one in poses:
        if (hides := hidden(body(one, size), near)) < least:
            best, least = one, hides
        if not least:
            break
    return best


def first_clear(places: Iterable[Place], size: Place, clear: Sequence[FRect]) -> Place:
    """The first of these centres at which a badge hides nothing, or else the one at which it hides least."""
    return min(places, key=lambda place: hidden(centred(place, size), clear))


def body(standing: Pose, size: Place) -> FRect:
    (x, y), width, height = standing.feet, size[0] * standing.scale, size[1] * standing.scale
    return FRect(x - width / 2, y - height * (1 - _BELOW_THE_FEET), width, height)


def hidden(cover: FRect, areas: Sequence[FRect]) -> float:
    return sum(part.width * part.height for part in map(cover.clip, cover.collideobjectsall(areas)))


def centred(at: Place, size: Place) -> FRect:
    return FRect(at[0] - size[0] / 2, at[1] - size[1] / 2, *size)


@functools.cache
def _bounds(shape: Outline) -> FRect:
    x, y = zip(*shape, strict=True)
    return FRect(min(x), min(y), max(x) - min(x), max(y) - min(y))

"""The graph's lengths: where a cell's card lies, and the way that a link takes between two cards."""

import functools
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect, Vector2

from tabletop.robin_hood.editing.story.graph_layout import Cell
from tabletop.ui.scene.camera import Point

CARD = 216, 84
GUTTER = 64, 34
_ROUNDING = 26


@dataclass(frozen=True)
class Route:
    points: tuple[Point, ...]
    bounds: FRect


def card_at(cell: Cell) -> FRect:
    return FRect((cell.column * (CARD[0] + GUTTER[0]), cell.row * (CARD[1] + GUTTER[1])), CARD)


@functools.lru_cache(4096)
def route(source: Cell, target: Cell, is_direct: bool) -> Route:
    """From one card's right side to another's left. It keeps to the gutters, so that it passes behind no card."""
    # Unlocking links run a little lower, so that two links between the same cards both show.
    drop = Vector2(0, 0 if is_direct else 14)
    start, end = card_at(source).midright + drop, card_at(target).midleft + drop
    # Links from different cards take different lanes.
    lane = (source.row * 3 + source.column) % 5 - 2
    out, back = start.x + GUTTER[0] * 0.42 + 6 * lane, end.x - GUTTER[0] * 0.58 + 6 * lane
    if target.column == source.column + 1:
        corners = [start, Vector2(out, start.y), Vector2(out, end.y), end]
    else:
        card = card_at(target)
        across = 3 * lane + (card.top - GUTTER[1] / 2 if target.row > source.row else card.bottom + GUTTER[1] / 2)
        turns = (out, start.y), (out, across), (back, across), (back, end.y)
        corners = [start, *map(Vector2, turns), end]
    points = _rounded([start, *(corner for before, corner in pairwise(corners) if corner != before)])
    xs, ys = [x for x, _y in points], [y for _x, y in points]
    return Route(points, FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(24, 24))


def _rounded(corners: list[Vector2]) -> tuple[Point, ...]:
    points = [corners[0]]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        into, out = (corner.move_towards(end, min(_ROUNDING, corner.distance_to(end) / 2)) for end in (before, after))
        points += [into.lerp(corner, share).lerp(corner.lerp(out, share), share) for share in (0, 0.25, 0.5, 0.75, 1)]
    return tuple((point.x, point.y) for point in (*points, corners[-1]))

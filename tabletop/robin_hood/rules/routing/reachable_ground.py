"""The reachable ground, millimetre by millimetre."""

from typing import NamedTuple

import numpy as np

from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.routing.standing import room_by_millimetre
from tabletop.robin_hood.rules.routing.vectors import Flags, Points, Vectors, ranges
from tabletop.robin_hood.rules.routing.wavefront import Wavefront
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS

_RADIUS = STANDING_RADIUS // MM
_ALONG_A_LEG = 5 * MM
_BORDER = 4


class ReachableGround(NamedTuple):
    left: int
    top: int
    """In millimetres."""
    walking: Flags
    running: Flags
    """By column and row: whether a chain can end in the middle of that square. The border is empty."""

    def holds(self, places: Points, walking: bool) -> Flags:
        squares = self.walking if walking else self.running
        column = (places[..., 0] // MM - self.left).clip(0, squares.shape[0] - 1)
        return np.asarray(squares[column, (places[..., 1] // MM - self.top).clip(0, squares.shape[1] - 1)])


NOWHERE = ReachableGround(0, 0, *np.zeros((2, 1, 1), bool))


def swept_by(walk: Wavefront, run: Wavefront, collisions: Collisions) -> ReachableGround:
    walks, runs = _last_joints(walk) / MM, _last_joints(run) / MM
    every, margin = np.append(walks, runs), _RADIUS + _BORDER
    left, top = int(every.real.min()) - margin, int(every.imag.min()) - margin
    size = int(every.real.max()) + margin - left, int(every.imag.max()) + margin - top
    walking, running = (_discs(joints - complex(left + 0.5, top + 0.5), size) for joints in (walks, runs))
    room = room_by_millimetre(collisions, left, top, size)
    return ReachableGround(left, top, walking & room, (walking | running) & room)


def _last_joints(wavefront: Wavefront) -> Vectors:
    """Places where the last leg can start: closely spaced at the edge of reach, and loosely inside."""
    start, direction, length = wavefront.legs
    leg, number = ranges((length // _ALONG_A_LEG).astype(np.intp).clip(0))
    inner = start[leg] + direction[leg] * (length[leg] - (number + 1) * _ALONG_A_LEG)
    return np.concatenate([wavefront.joints.at, start + direction * length, _one_in_each(inner, 3 * MM)])


def _one_in_each(places: Vectors, square: int) -> Vectors:
    if not len(places):
        return places
    column, row = (((axis - axis.min()) / square).astype(np.intp) for axis in (places.real, places.imag))
    squares = column * (row.max() + 1) + row
    chosen = np.full(squares.max() + 1, -1, np.int32)
    np.maximum.at(chosen, squares, np.arange(len(places), dtype=np.int32))
    return places[chosen[chosen >= 0]]


def _discs(centres: Vectors, size: tuple[int, int]) -> Flags:
    """The grid points within a last leg of any centre. Each disc is marked where it starts and stops in each column."""
    x, y = centres.real.astype(np.float32)[:, None], centres.imag.astype(np.float32)[:, None]
    columns = np.ceil(x - _RADIUS) + np.arange(2 * _RADIUS, dtype=np.float32)
    half = np.sqrt(np.maximum(_RADIUS**2 - np.square(columns - x), 0))
    cells = (columns * size[1] + np.ceil(y + end) for end in (-half, half))
    starts, stops = (np.bincount(some.astype(np.intp).ravel(), minlength=size[0] * size[1]) for some in cells)
    return np.asarray(np.cumsum(starts - stops).reshape(size) > 0)

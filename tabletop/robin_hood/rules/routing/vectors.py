"""Arithmetic on many places at once. Whole places are pairs of integers; others, and directions, are complex."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.int32]
Vectors = NDArray[np.complex128]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]

# Small enough to stay in the processor's cache, and for numpy to start no threads.
_CELLS_AT_ONCE = 60_000


def lengths(offsets: Points) -> Floats:
    x, y = offsets[..., 0].astype(np.float64), offsets[..., 1].astype(np.float64)
    return np.sqrt(x * x + y * y)


def vectors(points: Points) -> Vectors:
    return np.asarray(points[..., 0] + 1j * points[..., 1])


def whole(places: Vectors) -> Points:
    return np.asarray(np.rint(np.stack([places.real, places.imag], 1)), np.int32)


def cross(a: Vectors, b: Vectors) -> Floats:
    return a.real * b.imag - a.imag * b.real


def dot(a: Vectors, b: Vectors) -> Floats:
    return a.real * b.real + a.imag * b.imag


def where(flags: Flags) -> Indices:
    """`np.flatnonzero` for one dimension. Most arrays here are so short that numpy's wrappers take most of the time."""
    return flags.nonzero()[0]


def ranges(counts: Indices) -> tuple[Indices, Indices]:
    """For counts 2, 1: the owners 0, 0, 1 and the numbers 0, 1, 0."""
    owners = np.arange(len(counts)).repeat(counts)
    return owners, np.arange(len(owners)) - (counts.cumsum() - counts)[owners]


def products(rows: NDArray[Any], table: NDArray[Any]) -> Iterator[tuple[int, NDArray[Any]]]:
    """A matrix product in pieces, each with the number of its first row."""
    size = _CELLS_AT_ONCE // max(1, table.shape[1]) + 1
    return ((first, rows[first : first + size] @ table) for first in range(0, len(rows), size))


def nearest(places: Vectors, others: Vectors) -> Floats:
    """How far each place is from the nearest of the others."""
    if not len(places) or not len(others):
        return np.full(len(places), np.inf)
    least = reduce(np.minimum, (squares.min(0) for _first, squares in products(_rows(others), _table(places, 0))))
    return np.asarray(np.sqrt(np.maximum(least, 0)))


def within(places: Vectors, centres: Vectors, radii: Floats) -> tuple[Indices, Indices]:
    """The pairs of indices of a place and a circle that holds it."""
    pieces = products(_rows(places), _table(centres, radii))
    found = [where(squares.ravel() <= 0) + first * len(centres) for first, squares in pieces]
    place, circle = np.divmod(np.concatenate([np.zeros(0, np.intp), *found]), max(1, len(centres)))
    return place, circle


def _rows(places: Vectors) -> Floats:
    """Times a `_table`, these give each squared distance less the squared radius."""
    rows = np.empty((4, len(places)))
    rows[0], rows[1], rows[2], rows[3] = places.real, places.imag, dot(places, places), 1
    return rows.T


def _table(centres: Vectors, radii: Floats | float) -> Floats:
    table = np.empty((4, len(centres)))
    table[0], table[1], table[2], table[3] = -2 * centres.real, -2 * centres.imag, 1, dot(centres, centres) - radii**2
    return table

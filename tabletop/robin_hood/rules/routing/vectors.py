"""Arithmetic on many places at once. Whole places are pairs of integers; others, and directions, are complex."""

from collections.abc import Iterator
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


def ranges(counts: Indices) -> tuple[Indices, Indices]:
    """For counts 2, 1: the owners 0, 0, 1 and the numbers 0, 1, 0."""
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners]


def products(rows: NDArray[Any], table: NDArray[Any]) -> Iterator[tuple[int, NDArray[Any]]]:
    """A matrix product in pieces, each with the number of its first row."""
    size = _CELLS_AT_ONCE // max(1, table.shape[1]) + 1
    return ((first, rows[first : first + size] @ table) for first in range(0, len(rows), size))


def nearest(places: Vectors, others: Vectors) -> Floats:
    """How far each place is from the nearest of the others."""
    least = np.full(len(places), np.inf)
    for _first, squares in products(_rows(others), _table(places, np.zeros(len(places)))):
        np.minimum(least, squares.min(0), out=least)
    return np.asarray(np.sqrt(np.maximum(least, 0)))


def within(places: Vectors, centres: Vectors, radii: Floats) -> tuple[Indices, Indices]:
    """The pairs of indices of a place and a circle that holds it."""
    pieces = products(_rows(places), _table(centres, radii))
    found = [np.flatnonzero(squares <= 0) + first * len(centres) for first, squares in pieces]
    place, circle = np.divmod(np.concatenate([np.zeros(0, np.intp), *found]), max(1, len(centres)))
    return place, circle


def _rows(places: Vectors) -> Floats:
    """Times a `_table`, these give each squared distance less the squared radius."""
    return np.array([places.real, places.imag, dot(places, places), np.ones(len(places))]).T


def _table(centres: Vectors, radii: Floats) -> Floats:
    return np.array([-2 * centres.real, -2 * centres.imag, np.ones(len(centres)), dot(centres, centres) - radii**2])

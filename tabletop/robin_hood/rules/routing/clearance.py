"""A fine grid of how much room there is, for trying thousands of lines at once.

It errs on the cautious side and only proposes: pymunk judges every chain.
"""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from shapely.geometry.base import BaseGeometry

from tabletop.robin_hood.rules.routing.vectors import Flags, Points, lengths
from tabletop.robin_hood.rules.schema.lengths import MM, MOVING_RADIUS, STANDING_RADIUS

CELL = MM // 2
STEP = 4 * MM
_FRACTION = 12
ROOMY, SOLID = 0, 2
"""What a cell holds: room to stand, or none to pass. At 1, a moving figure fits and a standing one does not."""
# The margins cover the size of a cell, and a corner that slips between two samples of a line.
PASSING_ROOM = MOVING_RADIUS + 8
STANDING_ROOM = STANDING_RADIUS + 2


@dataclass(frozen=True)
class Clearance:
    cells: NDArray[np.uint8]
    left: int = 0
    top: int = 0
    """In cells."""

    @staticmethod
    def around(shape: BaseGeometry, bounds: tuple[int, int, int, int] | None = None) -> "Clearance":
        """The room that a shape leaves, within `bounds` or close about itself."""
        near = shape.buffer(STANDING_ROOM, quad_segs=4)
        left, top, right, bottom = (int(edge) // CELL for edge in bounds or near.buffer(3 * CELL).bounds)
        cells = np.zeros((bottom - top + 1, right - left + 1), np.uint8)
        for grown in (near, shape.buffer(PASSING_ROOM, quad_segs=4)):
            cells += fill(grown, left, top, (cells.shape[1], cells.shape[0]))
        return Clearance(cells, left, top)

    def including(self, patches: list["Clearance"]) -> "Clearance":
        cells = self.cells.copy()
        for patch in patches:
            left, top = patch.left - self.left, patch.top - self.top
            part = patch.cells[max(0, -top) :, max(0, -left) :]
            under = cells[max(0, top) :, max(0, left) :][: part.shape[0], : part.shape[1]]
            np.maximum(under, part[: under.shape[0], : under.shape[1]], out=under)
        return Clearance(cells, self.left, self.top)

    def at(self, points: Points) -> NDArray[np.uint8]:
        return self._in_cells(points[..., 0] // CELL - self.left, points[..., 1] // CELL - self.top)

    def clear(self, starts: Points, ends: Points) -> Flags:
        """For each line, whether a moving figure can lie along it. One start may serve many ends."""
        if not len(ends):
            return np.zeros(0, bool)
        return np.asarray(self.along(starts, ends).max(0) < SOLID)

    def along(self, starts: Points, ends: Points) -> NDArray[np.uint8]:
        """The room at even steps along each line, the steps being the first axis."""
        offsets = ends - starts
        samples = int(lengths(offsets).max()) // STEP + 1
        steps = np.arange(samples + 1, dtype=np.int32)[:, None]
        # In fixed point, because dividing each sample would take longer than all the rest.
        first = ((starts << _FRACTION) + (1 << _FRACTION - 1)) // CELL - np.array([self.left, self.top], np.int32) * (
            1 << _FRACTION
        )
        stride = (offsets << _FRACTION) // (CELL * samples)
        return self._in_cells(*((first[..., axis] + stride[:, axis] * steps) >> _FRACTION for axis in (0, 1)))

    def _in_cells(self, column: Points, row: Points) -> NDArray[np.uint8]:
        height, width = self.cells.shape
        np.minimum(np.maximum(column, 0, out=column), width - 1, out=column)
        np.minimum(np.maximum(row, 0, out=row), height - 1, out=row)
        row *= width
        row += column
        return np.asarray(self.cells.ravel().take(row))


def fill(shape: BaseGeometry, left: int, top: int, size: tuple[int, int]) -> NDArray[np.uint8]:
    """1 in the cells that the shape covers."""
    sheet = Image.new("L", size)
    pen = ImageDraw.Draw(sheet)
    parts = [part for part in shapely.get_parts(shape) if not part.is_empty]
    # Largest first, so that an island inside a hole is not wiped out by the hole.
    for part in sorted(parts, key=lambda part: -shapely.Polygon(part.exterior).area):
        for index, ring in enumerate([part.exterior, *part.interiors]):
            corners = (shapely.get_coordinates(ring) // CELL - (left, top)).ravel().tolist()
            pen.polygon(corners, 0 if index else 1, 1)
    return np.asarray(sheet)

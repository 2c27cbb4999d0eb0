"""Where each hex lies on the picture of the board, in its pixels. The land is seen at a slant, so hexes are wide."""

import functools

from tabletop.scythe.rules.content.hexes import GRID, Hex, column_and_row

Point = tuple[float, float]

SIZE = 3000, 2000
WIDTH = 330
"""The width of a hex, from side to side."""
PITCH = 198
"""The distance from one row of hexes to the next."""
MIDDLE = 1500, 975
"""The centre of the hex f5."""
PLAYED = 170, 85, 2660, 1825
"""The part that holds the territories and bases, as left, top, width and height. The rest is wild country."""

_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


@functools.cache
def centre(hex: Hex) -> Point:
    column, row = column_and_row(hex)
    return MIDDLE[0] + WIDTH * (column - 5 + (row - 4) / 2), MIDDLE[1] + PITCH * (row - 4)


def corners(hex: Hex, share: float = 1) -> list[Point]:
    """A hex's corners, clockwise from the top, drawn in towards the centre when `share` is under 1."""
    x, y = centre(hex)
    return [(x + share * across * WIDTH / 2, y + share * down * PITCH / 3) for across, down in _CORNERS]


def hex_at(point: Point) -> Hex:
    """The nearest hex of the grid, which may be off the map."""
    slant = WIDTH * 3**0.5 / 2 / PITCH
    return min(GRID, key=lambda hex: (centre(hex)[0] - point[0]) ** 2 + ((centre(hex)[1] - point[1]) * slant) ** 2)

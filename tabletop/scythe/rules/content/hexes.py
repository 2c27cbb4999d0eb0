"""The grid. A hex is a small number, ten to a row, and is written like a square in chess: the Factory is f5."""

from typing import Annotated

import msgspec

COLUMNS = "abcdefghij"
ROWS = 9
GRID = range(len(COLUMNS) * ROWS)
NAME_PATTERN = "[a-j][1-9]"

Hex = int
HexName = Annotated[str, msgspec.Meta(pattern=f"^{NAME_PATTERN}\\Z")]
NOWHERE: Hex = -1
"""Where a piece is while it is still on its mat."""

AXES = ((1, 0), (0, 1), (-1, 1))
"""East, south-east and south-west, in columns and rows."""


def name_of(hex: Hex) -> str:
    column, row = column_and_row(hex)
    return f"{COLUMNS[column]}{row + 1}"


def named(name: str) -> Hex:
    return COLUMNS.index(name[0]) + (int(name[1]) - 1) * len(COLUMNS)


def column_and_row(hex: Hex) -> tuple[int, int]:
    return hex % len(COLUMNS), hex // len(COLUMNS)


def shifted(hex: Hex, columns: int, rows: int) -> Hex:
    """The hex so many columns and rows away, or NOWHERE when that is off the grid."""
    column, row = column_and_row(hex)
    column, row = column + columns, row + rows
    return column + row * len(COLUMNS) if 0 <= column < len(COLUMNS) and 0 <= row < ROWS else NOWHERE


def around(hex: Hex) -> list[Hex]:
    found = (shifted(hex, sign * columns, sign * rows) for columns, rows in AXES for sign in (1, -1))
    return sorted(other for other in found if other != NOWHERE)

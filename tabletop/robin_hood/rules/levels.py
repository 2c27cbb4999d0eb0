"""Finding and reading maps and adventures."""

from pathlib import Path

from msgspec.structs import replace

from tabletop.core.files import read_toml
from tabletop.core.folders import LEVELS
from tabletop.robin_hood.rules.map import Map
from tabletop.robin_hood.rules.scenery import Shapes

FOLDER = LEVELS / "robin-hood"


def read_map(path: Path) -> Map:
    shipped: Shapes = {}
    for file in sorted((FOLDER / "shapes").glob("*.toml")):
        shipped |= read_toml(file, Shapes)
    board = read_toml(path, Map)
    return replace(board, shapes=shipped | board.shapes)

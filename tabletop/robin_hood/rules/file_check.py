"""`tabletop check` for one file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tabletop.core.errors import LoadError
from tabletop.core.files import read_toml
from tabletop.core.words import _
from tabletop.robin_hood.rules import levels, map_files
from tabletop.robin_hood.rules.book import Memory
from tabletop.robin_hood.rules.ground import Ground
from tabletop.robin_hood.rules.land import Land
from tabletop.robin_hood.rules.lengths import point
from tabletop.robin_hood.rules.map import Map
from tabletop.robin_hood.rules.numbers import Numbers
from tabletop.robin_hood.rules.scenery import Shapes


def check(path: Path) -> list[str]:
    try:
        tables = read_toml(path, dict[str, Any])
        folder = path.resolve().parent.name
        if not tables and folder != "shapes":
            return [_("{file}: is empty").format(file=path)]
        if path.name == "numbers.toml":
            read_toml(path, Numbers)
        elif path.name == "memories.toml":
            read_toml(path, dict[str, Memory])
        elif folder == "shapes":
            read_toml(path, Shapes)
        elif folder == "adventures" or tables.keys() & {"map", "passages", "set_up"}:
            levels.gather(path)
        else:
            return [f"{path}: {problem}" for problem in _blocked_places(map_files.read_map(path))]
    except map_files.LevelProblems as found:
        return found.problems
    except LoadError as error:
        return [str(error)]
    return []


def _blocked_places(board: Map) -> Iterator[str]:
    ground = Ground(Land(repr(board), board, read_toml(map_files.FOLDER / "numbers.toml", Numbers)), {}, {}, ())
    places = [(f'spot "{spot.id}"', spot.at) for spot in board.spots]
    places += [(f'platform "{platform.id}": ladder', platform.ladder) for platform in board.platforms]
    places += [(f'crossing "{crossing.id}"', end) for crossing in board.crossings for end in crossing.ends]
    for place, at in places:
        if obstacle := ground.under_standing(point(at)):
            yield _("{place}: a figure there would stand on {obstacle}").format(place=place, obstacle=obstacle.name)

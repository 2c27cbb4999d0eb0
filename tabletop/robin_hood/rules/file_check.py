"""`tabletop check` for one file."""

from pathlib import Path
from typing import Any

from tabletop.core.errors import LoadError
from tabletop.core.files import parse_toml, read_toml
from tabletop.core.words import _
from tabletop.robin_hood.rules import ground_checks, levels, limits, map_files
from tabletop.robin_hood.rules.adventure import Memory
from tabletop.robin_hood.rules.campaigns import campaign_problems
from tabletop.robin_hood.rules.land import Land
from tabletop.robin_hood.rules.numbers import Numbers
from tabletop.robin_hood.rules.scenery import Shapes


def check(path: Path) -> list[str]:
    try:
        tables = parse_toml(limits.read_level(path), dict[str, Any], str(path))
        folder = path.resolve().parent.name
        if not tables and folder != "shapes":
            return [_("{file}: is empty").format(file=path)]
        if path.name == "numbers.toml":
            read_toml(path, Numbers)
        elif path.name == "memories.toml":
            read_toml(path, dict[str, Memory])
        elif folder == "shapes":
            read_toml(path, Shapes)
        elif folder == "campaigns" or "chapters" in tables:
            return campaign_problems(path)
        elif folder == "adventures" or tables.keys() & {"map", "passages", "set_up"}:
            return _in_the_adventure(path)
        else:
            return _on_the_map(path)
    except map_files.LevelProblems as found:
        return found.problems
    except LoadError as error:
        return [str(error)]
    return []


def _on_the_map(path: Path) -> list[str]:
    board = map_files.read_map(path)
    land = Land(repr(board), board, read_toml(map_files.FOLDER / "numbers.toml", Numbers))
    return [f"{path}: {problem}" for problem in ground_checks.map_problems(land)]


def _in_the_adventure(path: Path) -> list[str]:
    adventure = levels.level_of(levels.gather(path)).adventure
    board = map_files.find_map(adventure.map, path, "map")
    on_foot = ground_checks.adventure_problems(adventure, map_files.read_map(board))
    return _on_the_map(board) or [f"{path}: {problem}" for problem in dict.fromkeys(on_foot)]

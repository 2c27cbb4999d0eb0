"""`tabletop check` for one file. It finds all that keeps a level from loading, and what merely spoils its play."""

from pathlib import Path
from typing import Any

from tabletop.core.errors import LoadError
from tabletop.core.folders import own_levels
from tabletop.core.i18n import _
from tabletop.core.storage.files import parse_toml, read_toml
from tabletop.robin_hood.rules.checks import picture_checks, room_checks
from tabletop.robin_hood.rules.checks.ending_checks import ending_problems
from tabletop.robin_hood.rules.geometry.open_level import OpenLevel
from tabletop.robin_hood.rules.loading import levels, limits, map_files
from tabletop.robin_hood.rules.loading.campaign_files import campaign_problems
from tabletop.robin_hood.rules.loading.level_kinds import Kind, kind_of, why_passed_over
from tabletop.robin_hood.rules.schema.adventure import Memory
from tabletop.robin_hood.rules.schema.numbers import Numbers
from tabletop.robin_hood.rules.schema.scenery import Shapes


def check(path: Path) -> list[str]:
    try:
        tables = parse_toml(limits.read_level(path), dict[str, Any], str(path))
        kind, folder = kind_of(path), path.resolve().parent.name
        if not tables and folder != "shapes":
            return [_("{file}: is empty").format(file=path)]
        if kind is Kind.ADVENTURE:
            return _in_the_adventure(path)
        if kind is Kind.MAP:
            return _on_the_map(path)
        if levels.is_in_players_folder(path):
            return [_("{file}: is not an adventure or a map, so the app does not read it").format(file=path)]
        if kind is Kind.CAMPAIGN:
            return campaign_problems(path)
        if path.name == "numbers.toml":
            read_toml(path, Numbers)
        elif path.name == "memories.toml":
            read_toml(path, dict[str, Memory])
        elif folder == "shapes":
            read_toml(path, Shapes)
        else:
            return [_("{file}: is not a level: an adventure has `passages`, and a map a `size`").format(file=path)]
    except map_files.LevelProblems as found:
        return found.problems
    except LoadError as error:
        return [str(error)]
    return []


def _on_the_map(path: Path) -> list[str]:
    return _ground_problems(path) + _picture_problems(path)


def _ground_problems(path: Path) -> list[str]:
    board = map_files.read_map(path)
    open_level = OpenLevel(repr(board), board, read_toml(map_files.FOLDER / "numbers.toml", Numbers))
    return [f"{path}: {problem}" for problem in room_checks.map_problems(open_level)]


def _picture_problems(path: Path) -> list[str]:
    board = map_files.read_map(path)
    return [
        f"{file}: {problem}"
        for name, file in map_files.files_of(path).items()
        if name.startswith("maps/")
        for problem in picture_checks.map_problems(map_files.as_written(file), board)
    ]


def _in_the_adventure(path: Path) -> list[str]:
    adventure = levels.level_of(levels.gather(path)).adventure
    map_file = map_files.find_map(adventure.map, path, "map")
    board, on_the_ground = map_files.read_map(map_file), _ground_problems(map_file)
    problems = [
        *_why_not_listed(path),
        # A tile that the map itself puts out of reach is told once, under the map's name.
        *(() if on_the_ground else room_checks.adventure_problems(adventure, board)),
        *picture_checks.adventure_problems(adventure, board),
        *ending_problems(adventure),
    ]
    return on_the_ground + _picture_problems(map_file) + [f"{path}: {problem}" for problem in dict.fromkeys(problems)]


def _why_not_listed(path: Path) -> list[str]:
    if cause := why_passed_over(path):
        return [cause]
    if levels.is_in_players_folder(path) and not any(map(path.samefile, levels.adventure_files().values())):
        message = _("The lobby looks only {depth} folders deep into {folder}; move the adventure up")
        return [message.format(depth=levels.DEEPEST, folder=own_levels())]
    return []

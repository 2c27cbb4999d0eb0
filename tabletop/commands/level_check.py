"""`tabletop check`: which files in a folder are looked at, and by which game's rules."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tabletop.core import folders
from tabletop.core.coaching import lesson, puzzle_files
from tabletop.core.game_entry import Game
from tabletop.games import GAMES
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.loading.level_kinds import Kind, kind_of, why_passed_over
from tabletop.robin_hood.rules.loading.map_files import FOLDER


def files_in(folder: Path) -> list[Path]:
    # The app follows links to folders, which rglob does not.
    files = filter(_is_level_file, {*folder.rglob("*"), *levels.within_reach(folder)})
    # The workshop's templates are unfinished on purpose.
    return sorted(file for file in files if file.parent.resolve() != (FOLDER / "templates").resolve())


def _is_level_file(file: Path) -> bool:
    """Includes an adventure that a slip hides from the app, such as Notepad's .txt, but not a Mac's `._` file."""
    if _game_of_puzzles(file):
        return not file.name.startswith(".") and not file.is_dir()
    if not file.name.lower().endswith((".toml", ".toml.txt")) or file.is_dir():
        return False
    return not why_passed_over(file) or _kind(file) is Kind.ADVENTURE


def _game_of_puzzles(file: Path) -> Game | None:
    folder = file.absolute().parent
    return GAMES.get(folder.parent.name) if file.suffix == ".json" and folder.name == puzzle_files.FOLDER else None


def problems_in(file: Path) -> Sequence[str]:
    """Players write for Robin Hood alone, under folders of any name. Other files go by the shipped layout."""
    if game := _game_of_puzzles(file):
        return puzzle_files.check(file, game)
    folder = file.resolve().parent
    if not _kind(file) and not levels.is_in_players_folder(file):
        if folder.name == lesson.FOLDER and folder.parent.name in GAMES:
            return lesson.check(file, GAMES[folder.parent.name])
        if folder.name in GAMES:
            return GAMES[folder.name].rules().check(file)
    return GAMES["robin-hood"].rules().check(file)


def is_a_draft(file: Path) -> bool:
    """Whether it is an adventure that lies where the app does not look at all."""
    is_shipped = file.resolve().is_relative_to(folders.LEVELS.resolve())
    return _kind(file) is Kind.ADVENTURE and not is_shipped and not levels.is_in_players_folder(file)


def _kind(file: Path) -> Kind | None:
    with suppress(OSError):  # the check itself says why the file cannot be read
        return kind_of(file)
    return None

"""Reading and checking the files of puzzles: one for each kind, in `levels/GAME/puzzles/`."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from tabletop.core import folders
from tabletop.core.coaching.puzzle_attempt import Attempt, position_of
from tabletop.core.errors import LoadError, Mistake
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.core.puzzle import Puzzle
from tabletop.core.storage.files import checked, read_text, visible_files

FOLDER = "puzzles"


def read(path: Path) -> list[Puzzle]:
    try:
        data = msgspec.json.decode(read_text(path))
    except (msgspec.DecodeError, RecursionError) as error:
        raise LoadError(f"{path}: {error}") from error
    return checked(data, list[Puzzle], str(path))


def shipped(game: Game) -> list[Puzzle]:
    """Kind by kind, the easiest first. Raises LoadError."""
    paths = visible_files(folders.LEVELS / game.id / FOLDER, "*.json") if game.puzzles else []
    return [puzzle for path in paths for puzzle in sorted(read(path), key=lambda puzzle: puzzle.grade)]


def check(path: Path, game: Game) -> list[str]:
    if not game.puzzles:
        return [_("{file}: {game} has no puzzles").format(file=path, game=game.title)]
    try:
        puzzles = read(path)
    except LoadError as error:
        return [str(error)]
    uses = Counter(one.id for one in (*puzzles, *_beside(path)))
    faults = ((number, one, _fault(one, path.stem, game, uses[one.id])) for number, one in enumerate(puzzles))
    return [f'{path}: [{number}] ("{one.id}"): {fault}' for number, one, fault in faults if fault]


def _beside(path: Path) -> Sequence[Puzzle]:
    found = []
    for other in visible_files(path.parent, "*.json"):
        with suppress(LoadError):  # its own check says why
            found += read(other) if other.name != path.name else []
    return found


def _fault(puzzle: Puzzle, kind: str, game: Game, uses_of_id: int) -> str | None:
    if uses_of_id > 1:
        return _("another puzzle has this id")
    if puzzle.kind != kind:
        return _("its kind must be the file's name")
    try:
        start = position_of(puzzle, game)
        if puzzle.seat not in start.to_act():
            return _("its seat is not to act")
        attempt = Attempt(puzzle, start)
        attempt.puzzles.title(puzzle.kind)
        attempt.task()
        attempt.hint()
        marking = attempt.play(puzzle.solution)
    except (Mistake, ValueError) as error:
        return str(error)
    except (LookupError, TypeError, msgspec.ValidationError) as error:
        return _("its kind or its facts are not the game's: {cause}").format(cause=error)
    return None if marking and marking.is_solved else _("its solution does not solve it")

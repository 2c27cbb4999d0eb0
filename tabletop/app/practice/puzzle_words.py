"""What a game says of a puzzle. It may have to search for that, so it is asked once in each language."""

from collections.abc import Callable

from tabletop.core.coaching.puzzle_attempt import Attempt
from tabletop.core.i18n import language
from tabletop.core.match import Match
from tabletop.core.puzzle import Marking, Puzzle


class PuzzleWords:
    def __init__(self, puzzle: Puzzle, start: Match) -> None:
        self._attempt = Attempt(puzzle, start)
        self._tasks: dict[str, str] = {}
        self._hints: dict[str, str] = {}
        self._reasons: dict[str, str] = {}

    def task(self) -> str:
        return _once(self._tasks, self._attempt.task)

    def hint(self) -> str:
        return _once(self._hints, self._attempt.hint)

    def note_marking(self, marking: Marking, marked: Match) -> None:
        self._attempt.match, self._reasons = marked.copy(), {language(): marking.why}

    def why(self) -> str:
        """The reason for the marking that was last noted."""
        return _once(self._reasons, self._mark_again)

    def _mark_again(self) -> str:
        self._attempt.marking = None
        marking = self._attempt.mark()
        return marking.why if marking else ""


def _once(by_language: dict[str, str], ask: Callable[[], str]) -> str:
    if language() not in by_language:
        by_language[language()] = ask()
    return by_language[language()]

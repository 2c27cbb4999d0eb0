"""What each person has done in Practice. Lessons, puzzles and drills have a file each, so damage stays in one."""

from collections.abc import Callable
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from tabletop.core.storage import save_file
from tabletop.session.keyed_file import KeyedFile

GUEST = ""
_Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]


class PuzzleProgress(msgspec.Struct, frozen=True, omit_defaults=True):
    misses: _Count = 0
    """The wrong answers before it was solved."""
    is_solved: bool = False
    had_hint: bool = False
    saw_solution: bool = False
    """This and `had_hint` tell of the time before it was solved."""

    @property
    def solved_at_try(self) -> int | None:
        return self.misses + 1 if self.is_solved else None

    @property
    def is_clean(self) -> bool:
        """Solved at the first try, without help."""
        return self == PuzzleProgress(is_solved=True)


class DrillBest(msgspec.Struct, frozen=True, omit_defaults=True):
    """The two may come from different runs."""

    score: int | None = None
    turns: _Count | None = None


class Progress:
    """Reads and changes are those of `person`."""

    def __init__(self, warn: Callable[[str], object], in_background: bool) -> None:
        self._lessons = KeyedFile("lessons-finished.json", int, warn, in_background, min)
        self._puzzles = KeyedFile("puzzles-tried.json", PuzzleProgress, warn, in_background, _further)
        self._drills = KeyedFile("drill-bests.json", DrillBest, warn, in_background, _best_of)
        self._practising = KeyedFile("practising.json", str, warn, in_background)
        self._files: list[KeyedFile[Any]] = [self._lessons, self._puzzles, self._drills, self._practising]
        self.person = self._practising.entries.get("person", GUEST)
        """The id of whoever is practising. Each window has its own."""

    @property
    def knows_who_practises(self) -> bool:
        """Whether someone has been chosen, or a guest has made progress."""
        return any(file.entries for file in self._files)

    def practise_as(self, person: str) -> None:
        self.person = person
        self._practising.put({"person": person})

    def has_finished(self, game: str, lesson: str) -> bool:
        return self._key(game, lesson) in self._lessons.entries

    def finish_lesson(self, game: str, lesson: str) -> None:
        self._lessons.put({self._key(game, lesson): save_file.now()})

    def of_puzzle(self, game: str, puzzle: str) -> PuzzleProgress:
        return self._puzzles.entries.get(self._key(game, puzzle), PuzzleProgress())

    def note_answer(self, game: str, puzzle: str, is_right: bool) -> None:
        misses = self.of_puzzle(game, puzzle).misses
        self._change_puzzle(game, puzzle, is_solved=is_right, misses=misses + (not is_right))

    def note_hint(self, game: str, puzzle: str) -> None:
        self._change_puzzle(game, puzzle, had_hint=True)

    def note_solution_seen(self, game: str, puzzle: str) -> None:
        self._change_puzzle(game, puzzle, saw_solution=True)

    def of_drill(self, game: str, drill: str) -> DrillBest:
        return self._drills.entries.get(self._key(game, drill), DrillBest())

    def note_drill(self, game: str, drill: str, score: int | None = None, turns: int | None = None) -> None:
        """Keeps the highest score and the fewest turns."""
        self._drills.put({self._key(game, drill): DrillBest(score, turns)})

    def read_again(self) -> None:
        """Takes in what another window has written."""
        for file in self._files:
            file.read_again()

    def work(self) -> bool:
        """Called every frame. Says whether there is more to come."""
        is_busy = [file.work() for file in self._files]
        return any(is_busy)

    def close(self) -> None:
        for file in self._files:
            file.finish()

    def _change_puzzle(self, game: str, puzzle: str, **changes: int) -> None:
        if not (before := self.of_puzzle(game, puzzle)).is_solved:
            self._puzzles.put({self._key(game, puzzle): replace(before, **changes)})

    def _key(self, game: str, name: str) -> str:
        return f"{self.person}/{game}/{name}"


def _further(stored: PuzzleProgress, changed: PuzzleProgress) -> PuzzleProgress:
    """The first solving stands."""
    if stored.is_solved:
        return stored
    return PuzzleProgress(
        max(stored.misses, changed.misses),
        changed.is_solved,
        stored.had_hint or changed.had_hint,
        stored.saw_solution or changed.saw_solution,
    )


def _best_of(*runs: DrillBest) -> DrillBest:
    return DrillBest(
        max((run.score for run in runs if run.score is not None), default=None),
        min((run.turns for run in runs if run.turns is not None), default=None),
    )

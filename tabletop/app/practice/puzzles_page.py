"""A game's puzzles by kind and grade, and the way from one to the next."""

from collections.abc import Sequence
from functools import partial

from tabletop.app.practice.badges import Mark, badge
from tabletop.app.practice.page import Page
from tabletop.app.practice.puzzle_host import PuzzleHost
from tabletop.app.practice.puzzle_strip import grade_titles
from tabletop.core.coaching import puzzle_files
from tabletop.core.errors import LoadError
from tabletop.core.game_entry import Game
from tabletop.core.i18n import N_, _
from tabletop.core.puzzle import Puzzle
from tabletop.session.progress import PuzzleProgress
from tabletop.ui.theme import CAPITALS, HEADING, ITALIC, SMALL, STRONG
from tabletop.ui.widgets.card_grid import CardGrid
from tabletop.ui.widgets.choice_cards import ChoiceCard
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Paragraph, Progress
from tabletop.ui.widgets.layout import Box, Column, Flow, Row, Spacer
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

_LEGEND = {Mark.PERFECT: N_("Solved at once"), Mark.DONE: N_("Solved"), Mark.MISSED: N_("Tried")}


class PuzzlesPage(Page):
    def read(self) -> None:
        try:
            self.puzzles, self.problem = puzzle_files.shipped(self.game), ""
        except LoadError as error:
            self.puzzles, self.problem = [], str(error)
        self.kinds: dict[str, list[Puzzle]] = {}
        for puzzle in self.puzzles:
            self.kinds.setdefault(puzzle.kind, []).append(puzzle)
        # The kinds take turns within each grade.
        self.mixed = sorted(self.puzzles, key=lambda one: (one.grade, self._of_grade(one.kind, one.grade).index(one)))

    @staticmethod
    def is_offered(game: Game) -> bool:
        return game.puzzles is not None

    def summary(self) -> str:
        return _("Puzzles {done}/{all}").format(done=self._solved(self.puzzles), all=len(self.puzzles))

    def build(self) -> Widget:
        if self.problem:
            return Paragraph(self.problem)
        legend = [Row([badge(mark, 26), Label(_(words), SMALL)], 6) for mark, words in _LEGEND.items()]
        head = [
            Label(self._tally(self.puzzles), STRONG if self.screen.cramped else HEADING, weight=1),
            None if self.screen.cramped else Row(legend, 20),
            self._next_button(),
        ]
        kinds = [self._kind(kind, puzzles) for kind, puzzles in self.kinds.items()]
        return Column([Row(head, 30), *kinds, Flow(legend, 20) if self.screen.cramped else None], 12)

    def _kind(self, kind: str, puzzles: Sequence[Puzzle]) -> Widget:
        assert self.game.puzzles
        wording, cramped = self.game.puzzles(), self.screen.cramped
        about = [
            Label(wording.title(kind), STRONG if cramped else HEADING),
            Paragraph(wording.blurb(kind), ITALIC),
            Row([Progress(self._solved(puzzles) / len(puzzles), weight=1), Label(self._tally(puzzles), SMALL)], 12),
        ]
        by_grade = [(title, self._of_grade(kind, grade)) for grade, title in grade_titles().items()]
        grades = [
            Column([Label(title, CAPITALS), Flow(list(map(self._tile, puzzles)), 6)], 4) if puzzles else Spacer()
            for title, puzzles in by_grade
        ]
        tiles = CardGrid(grades, 200, len(grades), 20, weight=1)
        if cramped:
            return Plate(Column([*about, tiles], 8), padding=(16, 10))
        return Plate(Row([Box(Column(about, 6), 360, growth=0.3), tiles], 36, 0), padding=(22, 14))

    def _tile(self, puzzle: Puzzle) -> Widget:
        progress, number = self._progress(puzzle), self.kinds[puzzle.kind].index(puzzle) + 1
        mark = _mark_of(progress)
        face = Box(Column([Label(str(number), STRONG, align=0.5), badge(mark, 26)], 0), 46)
        tooltip = _in_words(progress).format(number=number, tries=progress.solved_at_try)
        begin = partial(self._begin, puzzle, self.kinds[puzzle.kind])
        return ChoiceCard(face, begin, padding=(4, 5), key=("puzzle", self.game.id, puzzle.id), tooltip=tooltip)

    def _next_button(self) -> Widget | None:
        if (coming := self._first_unsolved(self.mixed)) is None:
            return None
        begin = partial(self._begin, coming, self.mixed)
        return Button(_("Next unsolved"), begin, primary=True, shortcut="return", key="next")

    def _begin(self, puzzle: Puzzle, series: Sequence[Puzzle]) -> None:
        """Next goes on through `series`, and round to its start."""
        index, number = series.index(puzzle), self.kinds[puzzle.kind].index(puzzle) + 1
        later = [*series[index + 1 :], *series[:index], *(one for one in self.mixed if one is not puzzle)]
        coming = self._first_unsolved(later)
        go_on = partial(self._begin, coming, series if coming in series else self.mixed) if coming else None
        self.commands.open_table(lambda services, back: PuzzleHost(services, self.game, puzzle, number, go_on, back))

    def _first_unsolved(self, puzzles: Sequence[Puzzle]) -> Puzzle | None:
        """One whose solution has been seen waits until the end, by when it may be forgotten."""
        unsolved = (one for one in puzzles if not self._progress(one).is_solved)
        return min(unsolved, key=lambda one: self._progress(one).saw_solution, default=None)

    def _of_grade(self, kind: str, grade: int) -> list[Puzzle]:
        return [one for one in self.kinds[kind] if one.grade == grade]

    def _progress(self, puzzle: Puzzle) -> PuzzleProgress:
        return self.commands.progress.of_puzzle(self.game.id, puzzle.id)

    def _solved(self, puzzles: Sequence[Puzzle]) -> int:
        return sum(self._progress(one).is_solved for one in puzzles)

    def _tally(self, puzzles: Sequence[Puzzle]) -> str:
        return _("{done} of {all} solved").format(done=self._solved(puzzles), all=len(puzzles))


def _mark_of(progress: PuzzleProgress) -> Mark:
    if progress.is_solved:
        return Mark.PERFECT if progress.is_clean else Mark.DONE
    return Mark.MISSED if progress.misses or progress.saw_solution else Mark.OPEN


def _in_words(progress: PuzzleProgress) -> str:
    if not progress.is_solved:
        if progress.saw_solution:
            return _("Puzzle {number}: you have seen the solution")
        return _("Puzzle {number}: tried, but not solved") if progress.misses else _("Puzzle {number}: not solved yet")
    if progress.saw_solution:
        return _("Puzzle {number}: solved after seeing the solution")
    if progress.had_hint:
        return _("Puzzle {number}: solved at try {tries}, with a hint")
    return _("Puzzle {number}: solved at try {tries}")

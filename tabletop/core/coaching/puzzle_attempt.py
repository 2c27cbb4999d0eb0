"""Trying a puzzle, with or without a screen."""

from collections.abc import Iterable

from tabletop.core.coaching.lesson import by_seat
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.core.match import Match, Step
from tabletop.core.puzzle import Marking, Puzzle
from tabletop.core.seating import BotLevel, Seat, Seating

OTHERS: BotLevel = "easy"
"""The computer player who answers for the other seats."""


def position_of(puzzle: Puzzle, game: Game) -> Match:
    match = Match(game, game.rules().set_up(puzzle.seed, puzzle.options))
    seats = tuple(Seat(bot=None if seat == puzzle.seat else OTHERS) for seat in range(match.setup.players))
    match.seating = Seating(seats, assisted=True)
    for move in puzzle.before:
        match.play(*by_seat(move))
    return match


class Attempt:
    """One try at a puzzle. Whoever plays an action on the match then calls `mark`."""

    def __init__(self, puzzle: Puzzle, start: Match) -> None:
        """`start` is the puzzle's position, and is left as it is."""
        assert start.game.puzzles
        self.puzzle, self.puzzles = puzzle, start.game.puzzles()
        self.match = start.copy()
        self.marking: Marking | None = None
        self._start_view, self._begins_after = start.view(puzzle.seat), start.played()

    def task(self) -> str:
        return self.puzzles.task(self.puzzle, self._start_view)

    def hint(self) -> str:
        return self.puzzles.hint(self.puzzle, self._start_view)

    def steps(self) -> list[Step]:
        return self.match.steps(self._begins_after)

    def played(self) -> tuple[str, ...]:
        return tuple(str(step.action) for step in self.steps() if step.seat == self.puzzle.seat)

    def mark(self) -> Marking | None:
        """The first marking stands."""
        if self.marking is None and (played := self.played()):
            self.marking = self.puzzles.mark(self.puzzle, self._start_view, played, self.match.view(self.puzzle.seat))
            if self.marking is None and not self.match.to_act():
                self.marking = Marking(False, _("The game has ended with the task undone."))
        return self.marking

    def other_to_act(self) -> int | None:
        """The others wait for the solver even where all choose at once, so that one answer has one outcome."""
        to_act = self.match.to_act()
        return to_act[0] if to_act and self.marking is None and self.puzzle.seat not in to_act else None

    def play(self, answer: Iterable[str]) -> Marking | None:
        """Plays the seat's actions and the others' replies until there is a marking. Raises IllegalAction."""
        for action in answer:
            self.match.play(self.puzzle.seat, action)
            while not self.mark() and (other := self.other_to_act()) is not None:
                self.match.play(other, self.match.suggest(other, OTHERS))
            if self.marking:
                break
        return self.marking

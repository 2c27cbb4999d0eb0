"""A puzzle at the game's own table. Nothing is saved but the solver's progress."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from enum import Enum, auto

from tabletop.app.in_game.services import Services
from tabletop.app.in_game.table_host import TableHost
from tabletop.app.practice.badges import Mark
from tabletop.app.practice.puzzle_strip import (
    AGAIN,
    HINT,
    NEXT,
    SOLUTION,
    Command,
    PuzzleStrip,
    button_key,
    grade_titles,
)
from tabletop.app.practice.puzzle_words import PuzzleWords
from tabletop.core.coach import left_after
from tabletop.core.coaching.puzzle_attempt import OTHERS, Attempt, position_of
from tabletop.core.decision import Decision
from tabletop.core.errors import IllegalAction
from tabletop.core.game import Action, Event, View
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, language, pgettext
from tabletop.core.match import Step
from tabletop.core.puzzle import Marking, Puzzle
from tabletop.session.bot_worker import BotFailure
from tabletop.session.match_session import MatchSession
from tabletop.ui.audio.sounds import Sound, speaker
from tabletop.ui.input import key_labels
from tabletop.ui.screen import Notice
from tabletop.ui.widgets.widget import Widget

_BETWEEN_STEPS = 0.6
"""Seconds, while the solution plays itself."""


class _Help(Enum):
    NUDGE = auto()
    NEXT_STEP = auto()


class PuzzleHost(TableHost):
    has_hints = False
    has_rematch = False
    shows_highest_bids = False

    def __init__(
        self,
        services: Services,
        game: Game,
        puzzle: Puzzle,
        number: int,
        go_on: Callable[[], object] | None,
        on_leave: Callable[[], object],
    ) -> None:
        """`number` is its place among its kind, and `go_on` opens the next one, if any is unsolved."""
        self.puzzle, self.number, self.go_on, self.on_leave = puzzle, number, go_on, on_leave
        self.progress, self._ids = services.progress(), (game.id, puzzle.id)
        self._start = position_of(puzzle, game)
        self.attempt = Attempt(puzzle, self._start)
        self._words = PuzzleWords(puzzle, self._start)
        self._help: _Help | None = None
        self._shows_solution = self._has_seen_solution = False
        self._solution: dict[str, str] = {}
        """In words, by language."""
        self._to_play: tuple[str, ...] = ()
        """What is left of the solution while it plays itself."""
        self._reply: Future[str] | None = None
        super().__init__(services, MatchSession(self.attempt.match), continued=False)

    def begin(self) -> None:
        self.table.pose(self.puzzle)
        super().begin()

    def work(self) -> bool:
        self._controllers.work()
        if self.table.busy or self.window.top is not self.table or self.attempt.marking:
            return False
        if (other := self.attempt.other_to_act()) is not None:
            self._answer_for(other)
        elif self._to_play:
            action, self._to_play = self._to_play[0], self._to_play[1:]
            self.session.act(self.puzzle.seat, action)
            self.table.steps.pause(_BETWEEN_STEPS)
        else:
            return False
        return True

    def show(self, view: View, events: Sequence[Event]) -> None:
        if not self.attempt.marking and (marking := self.attempt.mark()):
            self._words.note_marking(marking, self.attempt.match)
            self._keep(marking.is_solved)
            speaker.play(Sound.STAR if marking.is_solved else Sound.CUBE_MISS)
            self.table.focus_on(None)  # the board would take Enter for a click
            self.table.first_focus = button_key(_usual_after(marking))
        super().show(view, events)
        self._help = self._help and _Help.NUDGE
        is_following = self._shows_solution and not self.attempt.marking
        self.table.suggest(self.puzzle.seat, (is_following and self._left_of_solution()) or ())

    # The table asks nothing once the answer is marked, or while the solution plays.

    @property
    def _is_open(self) -> bool:
        return self.attempt.marking is None and not self._to_play

    def people_to_act(self) -> tuple[int, ...]:
        return super().people_to_act() if self._is_open else ()

    def legal_actions(self, seat: int) -> Sequence[Action]:
        return super().legal_actions(seat) if self._is_open else ()

    def decision(self, seat: int) -> Decision | None:
        return super().decision(seat) if self._is_open else None

    def act(self, seat: int, action: Action | str, unasked: bool = False) -> str | None:
        return self.interlude() or super().act(seat, action, unasked)

    def answer(self, seat: int, actions: Sequence[str]) -> str | None:
        return self.interlude() or super().answer(seat, actions)

    def interlude(self) -> str:
        if self.attempt.marking:
            return _("The puzzle ends here. Choose below the table how to go on.")
        return _("Watch the solution.") if self._to_play else ""

    def _leaves_routine_to_the_computer(self) -> bool:
        return False

    # Going back

    def why_no_undo(self) -> str | None:
        if not self._is_open:
            return _("A marked answer stands. Try again starts afresh.")
        if not (undone := self._last_decision()):
            return _("There is nothing to take back.")
        return _("You have seen what came of that. Try again starts afresh.") if self._tells(undone) else None

    def undo(self) -> None:
        if reason := self.why_no_undo():
            self.table.toast(reason)
        else:
            self._begin_attempt(self.attempt.steps()[: -len(self._last_decision())])

    def try_again(self) -> None:
        self._give_up()
        self._shows_solution = False
        self._begin_attempt()

    def leave(self) -> None:
        self._give_up()
        self.on_leave()

    def _next(self) -> None:
        self._give_up()
        (self.go_on or self.on_leave)()

    def _last_decision(self) -> Sequence[Step]:
        steps = self.attempt.steps()
        own = [index for index, step in enumerate(steps) if step.seat == self.puzzle.seat and not step.unasked]
        return steps[own[-1] :] if own else ()

    def _tells(self, steps: Sequence[Step]) -> bool:
        return any(step.seat != self.puzzle.seat or any(event.reveals for event in step.events) for step in steps)

    def _give_up(self) -> None:
        """A try that has shown something is a miss, or looking ahead would be free."""
        if not self.attempt.marking and self._tells(self.attempt.steps()):
            self._keep(is_right=False)

    def _keep(self, is_right: bool) -> None:
        if not self._has_seen_solution:
            self.progress.note_answer(*self._ids, is_right)

    def _begin_attempt(self, kept: Sequence[Step] = (), to_play: tuple[str, ...] = ()) -> None:
        self.attempt, self._reply, self._to_play = Attempt(self.puzzle, self._start), None, to_play
        for step in kept:
            self.attempt.match.play(step.seat, step.action, unasked=step.unasked)
        self.table.first_focus = None
        self.session.jump_to(self.attempt.match)
        self._help = self._help and _Help.NUDGE
        self.table.suggest(self.puzzle.seat, (self._shows_solution and self._left_of_solution()) or ())

    def _answer_for(self, seat: int) -> None:
        match = self.match
        self._reply = self._reply or self.bot_worker.ask(match.game, OTHERS, match.view(seat), match.bot_seed())
        if self._reply.done():
            reply, self._reply = self._reply, None
            try:
                self.session.act(seat, reply.result())
            except (BotFailure, IllegalAction) as trouble:
                self._begin_attempt()
                self.window.open(Notice(lambda: _("The computer is stuck"), str(trouble)))

    # Help

    def ask_for_hint(self) -> None:
        """First a nudge; then the next step, unless it is the last."""
        left = self._left_of_solution()
        if not self._help:
            self._help = _Help.NUDGE
            self.progress.note_hint(*self._ids)
        elif left is None:
            self.table.toast(_("You have left the solution’s way. Undo, or try again, to see its next step."))
        elif len(left) < 2:
            self.table.toast(_("Another hint would give it away."))
        else:
            self._help = _Help.NEXT_STEP
            self.table.suggest(self.puzzle.seat, left[:1])
        self.table.refresh()

    def show_solution(self) -> None:
        self._give_up()
        self._has_seen_solution = True
        self.progress.note_solution_seen(*self._ids)
        self._begin_attempt()
        self._shows_solution = True
        self._word_the_solution()
        self.table.suggest(self.puzzle.seat, self.puzzle.solution)

    def _play_solution(self) -> None:
        self._begin_attempt(to_play=self.puzzle.solution)
        self.table.steps.pause(_BETWEEN_STEPS)

    def _left_of_solution(self) -> tuple[str, ...] | None:
        left: tuple[str, ...] | None = self.puzzle.solution
        for step in self.attempt.steps():
            if left is not None and step.seat == self.puzzle.seat:
                left = left_after(left, str(step.action), step.unasked)
        return left

    # The strip

    def strip(self) -> Widget:
        title = self.attempt.puzzles.title(self.puzzle.kind)
        place = _("Puzzle {number} · {grade}").format(number=self.number, grade=grade_titles()[self.puzzle.grade])
        mark, lead, more = None, self._words.task(), self._hint()
        if marking := self.attempt.marking:
            mark, lead, more = (
                Mark.DONE if marking.is_solved else Mark.MISSED,
                self._verdict(marking),
                self._words.why(),
            )
        elif self._shows_solution:
            move = self._word_the_solution()
            more = _("The solution: {move}.").format(move=move) if move else _("The solution is marked on the table.")
        usual = _usual_after(marking) if marking else None
        return PuzzleStrip(title, place, mark, lead, more, self._commands(), usual, self.table.cramped)

    def _hint(self) -> str:
        if self._help is _Help.NEXT_STEP:  # not `in_words`, which would take the step for a whole turn
            return _("Hint: The next step is marked on the table.")
        return _("Hint: {reason}").format(reason=self._words.hint()) if self._help else ""

    def _word_the_solution(self) -> str:
        """The table words a move from the position that it shows, so it can be asked only at the start."""
        if language() not in self._solution and not self.attempt.steps():
            self._solution[language()] = self.table.in_words(self.puzzle.seat, self.puzzle.solution)
        return self._solution.get(language(), "")

    def _verdict(self, marking: Marking) -> str:
        if not marking.is_solved:
            return _("That is not it.")
        if self._has_seen_solution:
            if self.progress.of_puzzle(*self._ids).is_solved:
                return _("That is the solution.")
            return _("That is the solution. It counts once you come back and find it yourself.")
        return _("Solved!") if self.go_on else _("Solved! That was the last one left.")

    def _commands(self) -> list[Command]:
        marking, cramped, commands = self.attempt.marking, self.table.cramped, []
        if not marking and not self._shows_solution:
            commands.append(Command(HINT, _("Hint"), self.ask_for_hint))
        if marking or any(not step.unasked for step in self.attempt.steps()):
            commands.append(Command(AGAIN, _("Try again"), self.try_again))
        if self._shows_solution and not marking:
            commands.append(Command(SOLUTION, pgettext("let the shown move be played", "Play it"), self._play_solution))
        else:
            commands.append(Command(SOLUTION, _("Solution") if cramped else _("Show the solution"), self.show_solution))
        commands.append(Command(NEXT, _("Next") if self.go_on else _("Finish"), self._next))
        if self.go_on and not cramped:
            commands.append(Command("", _("Leave"), self.leave))
        return commands

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        return [
            (key_labels.labels("f4"), _("Show the puzzle’s solution, and then play it")),
            (key_labels.labels("f5"), _("Try the puzzle again")),
            (key_labels.labels("f6"), _("The next puzzle")),
            *super().keys,
        ]


def _usual_after(marking: Marking) -> str:
    return NEXT if marking.is_solved else AGAIN

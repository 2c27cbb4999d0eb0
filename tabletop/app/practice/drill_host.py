"""An opening drill at the game's own table. Nothing is saved but the person's bests."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from tabletop.app.in_game.services import Services
from tabletop.app.in_game.table_host import TableHost
from tabletop.app.practice import drill_results
from tabletop.app.practice.puzzle_strip import AGAIN, NEXT, SOLUTION, Command, PuzzleStrip, button_key
from tabletop.core.coaching.drill_run import Run, computers_run
from tabletop.core.decision import Decision
from tabletop.core.drill import MOST_TURNS, SEAT, TURNS, Drill
from tabletop.core.game import Action, Event, View
from tabletop.core.game_entry import Game
from tabletop.core.i18n import Words, _, language, ngettext, pgettext, run_on, said
from tabletop.core.match import Step
from tabletop.session.match_session import MatchSession
from tabletop.table.table_interface import ShownSeat
from tabletop.ui.audio.sounds import Sound, speaker
from tabletop.ui.input import key_labels
from tabletop.ui.widgets.widget import Widget

_BETWEEN_STEPS = 0.3
"""Seconds, while the computer's turn plays itself."""


class DrillHost(TableHost):
    has_hints = False
    has_rematch = False

    def __init__(
        self, services: Services, game: Game, drill: Drill, name: Words, on_leave: Callable[[], object]
    ) -> None:
        self.game, self.drill, self.name, self.on_leave = game, drill, name, on_leave
        self.progress, self._ids = services.progress(), (game.id, drill.id)
        self.run = self._own = Run(game, drill.seed, drill.options)
        """`run` is on the table. It is another than the person's own while the computer is watched."""
        self._best_before = self.progress.of_drill(*self._ids)
        self._to_play: tuple[str, ...] = ()
        self._has_told = False
        self._computers_words: dict[str, list[str]] = {}
        """Its turns, by language."""
        super().__init__(services, MatchSession(self.run.match), continued=False)

    @property
    def seats(self) -> Sequence[ShownSeat]:
        return [replace(seat, name=_("Quiet rival")) if seat.computer else seat for seat in super().seats]

    def work(self) -> bool:
        self._controllers.work()
        if self.table.busy or self.window.top is not self.table:
            return False
        if self._to_play:
            action, self._to_play = self._to_play[0], self._to_play[1:]
            self.session.act(SEAT, action)
            self.table.steps.pause(_BETWEEN_STEPS)
        elif self._is_over:
            if not self._has_told and not self._is_watching:
                self._tell_the_result()
            return False
        elif self.run.rivals_pass():
            while passing := self.run.rivals_pass():
                self.session.act(*passing)
            self.table.skip()
            self._draw_next_turn()
        else:
            return False
        return True

    def show(self, view: View, events: Sequence[Event]) -> None:
        turns = len(self.run.standings)
        self.run.follow()
        if len(self.run.standings) > turns and not self._is_watching:
            self.progress.note_drill(*self._ids, self.run.score(), self.run.turns_to(self.drill.goal))
        super().show(view, events)

    @property
    def _is_watching(self) -> bool:
        return self.run is not self._own

    @property
    def _is_over(self) -> bool:
        return self.run.is_over(self.drill.goal)

    @cached_property
    def _computers(self) -> Run:
        return computers_run(self.game, self.drill)

    @property
    def _computers_turns(self) -> list[str]:
        if language() not in self._computers_words:
            self._computers_words[language()] = self._computers.turns_in_words()
        return self._computers_words[language()]

    # The table asks nothing once the drill is over, or while the computer is watched.

    def interlude(self) -> str:
        if self._is_watching:
            return _("This is how the computer played it.")
        return _("The drill ends here. Choose below the table how to go on.") if self._is_over else ""

    def people_to_act(self) -> tuple[int, ...]:
        return () if self.interlude() else super().people_to_act()

    def legal_actions(self, seat: int) -> Sequence[Action]:
        return () if self.interlude() else super().legal_actions(seat)

    def decision(self, seat: int) -> Decision | None:
        return None if self.interlude() else super().decision(seat)

    def act(self, seat: int, action: Action | str, unasked: bool = False) -> str | None:
        return self.interlude() or super().act(seat, action, unasked)

    def answer(self, seat: int, actions: Sequence[str]) -> str | None:
        return self.interlude() or super().answer(seat, actions)

    # Going back. Every go has the same deal, so an undo may cross whatever was drawn.

    def why_no_undo(self) -> str | None:
        if self.interlude():
            return _("Start again to play the drill afresh.")
        return None if any(not step.unasked for step in self._own_steps()) else _("There is nothing to take back.")

    def undo(self) -> None:
        if reason := self.why_no_undo():
            self.table.toast(reason)
            return
        steps = self._own_steps()
        last = max(index for index, step in enumerate(steps) if not step.unasked)
        self._own = Run(self.game, self.drill.seed, self.drill.options)
        for step in steps[:last]:
            self._own.play(str(step.action), step.unasked)
        self._lay(self._own)

    def start_again(self) -> None:
        self._own, self._has_told = Run(self.game, self.drill.seed, self.drill.options), False
        self._best_before = self.progress.of_drill(*self._ids)
        self._lay(self._own)

    def leave(self) -> None:
        self.on_leave()

    def _own_steps(self) -> list[Step]:
        return [step for step in self.match.steps() if step.seat == SEAT]

    def _lay(self, run: Run) -> None:
        self.run, self._to_play, self.table.first_focus = run, (), None
        self.session.jump_to(run.match)
        self._draw_next_turn()

    # The computer's play

    def compare(self) -> None:
        def summary() -> str:
            return run_on(self._result()) if self._own.is_over(self.drill.goal) else ""

        self.window.open(drill_results.Comparison(self.name, summary, self._own, self._computers, self._watch))

    def _tell_the_result(self) -> None:
        self._has_told = True
        if drill_results.mark_of(self.drill, self.run.score()):
            speaker.play(Sound.STAR)
        self._leave_enter_to(AGAIN)
        self.compare()

    def _watch(self) -> None:
        self._lay(Run(self.game, self.drill.seed, self.drill.options))
        self._leave_enter_to(NEXT)

    def _leave_enter_to(self, shortcut: str) -> None:
        self.table.focus_on(None)  # the board would take Enter for a click
        self.table.first_focus = button_key(shortcut)

    def _draw_next_turn(self) -> None:
        is_due = self._is_watching and not self._is_over
        self.table.suggest(SEAT, self.drill.line[len(self.run.standings)] if is_due else ())

    def _play_next_turn(self) -> None:
        if not self._to_play and not self.run.rivals_pass():
            self._to_play = self.drill.line[len(self.run.standings)]
            self.table.suggest(SEAT, ())

    # The strip

    def strip(self) -> Widget:
        is_told, cramped = self._is_over and not self._is_watching, self.table.cramped
        lead, more = self._result() if is_told else (self._figures(), self._aim())
        mark = drill_results.mark_of(self.drill, self.run.score()) if is_told else None
        if cramped and not mark:
            lead, more = run_on([lead, more]) if is_told else f"{lead} · {more}" if self._is_watching else lead, ""
        usual = AGAIN if self._is_over else NEXT if self._is_watching else None
        return PuzzleStrip(_("Opening drill"), said(self.name), mark, lead, more, self._commands(), usual, cramped)

    def _figures(self) -> str:
        drill, now, turn = self.drill, self.run.now(), len(self.run.standings) + (not self._is_over)
        score = self.run.score()
        words = _("Turn {turn} of {turns} · Score {score}, par {par} · Developments {has} of {goal}, par {par_turns}")
        return words.format(
            turn=turn,
            turns=TURNS if turn <= TURNS else MOST_TURNS,
            score=now.score if score is None else score,
            par=drill.par,
            has=now.developments,
            goal=drill.goal,
            par_turns=drill_results.turns_in_words(drill.par_turns),
        )

    def _aim(self) -> str:
        if self._is_watching and self._is_over:
            return _("That is the computer’s par.")
        if self._is_watching:
            return _("The computer’s turn: {turn}.").format(turn=self._computers_turns[len(self.run.standings)])
        if self.run.score() is not None:
            return ngettext(
                "Your score stands. Play on until you have {goal} development.",
                "Your score stands. Play on until you have {goal} developments.",
                self.drill.goal,
            ).format(goal=self.drill.goal)
        return self.run.drills.explanation()

    def _result(self) -> tuple[str, str]:
        score, before = self._own.score(), self._best_before.score
        lead = _("The game is over.") if score is None else drill_results.score_in_words(self.drill, score)
        if score is not None and before is not None and score > before:
            lead = run_on([lead, _("That is your best yet.")])
        return lead, drill_results.goal_in_words(self.drill, self._own)

    def _commands(self) -> list[Command]:
        commands = []
        if self._is_watching and not self._is_over:
            commands.append(Command(NEXT, pgettext("let the shown move be played", "Play it"), self._play_next_turn))
        if self.progress.of_drill(*self._ids).score is not None:
            commands.append(Command(SOLUTION, _("Compare"), self.compare))
        if self._is_watching and not self._own.is_over(self.drill.goal):
            commands.append(Command(AGAIN, _("Back to yours"), partial(self._lay, self._own)))
        else:
            commands.append(Command(AGAIN, _("Start again"), self.start_again))
        return commands if self.table.cramped else [*commands, Command("", _("Leave"), self.leave)]

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        return [
            (key_labels.labels("f4"), _("Compare your turns with the computer’s")),
            (key_labels.labels("f5"), _("Start the drill again, or go back to your unfinished one")),
            (key_labels.labels("f6"), _("While you watch the computer: play its next turn")),
            *super().keys,
        ]

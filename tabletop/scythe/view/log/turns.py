"""The game's steps, gathered into turns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tabletop.core.game import Event
from tabletop.core.seen_step import SeenStep
from tabletop.scythe.rules.events import TurnBegan
from tabletop.scythe.rules.play import auction
from tabletop.scythe.rules.position import Position


@dataclass(frozen=True, eq=False)  # a turn that has not changed is the same object, which is quick to compare
class Turn:
    number: int
    """Its place in the log."""
    seat: int | None
    """None for the auction."""
    round: int
    after: SeenStep
    """The step that led to it."""
    steps: tuple[SeenStep, ...] = ()

    @cached_property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events if not isinstance(event, TurnBegan)]

    @property
    def is_empty(self) -> bool:
        return not self.events and not any(step.handovers for step in self.steps)


class Turns:
    """Only the turns that have changed are gathered again, so a long game costs no more than a short one."""

    def __init__(self, first_position: Callable[[], Position]) -> None:
        self._all: list[Turn] = []
        self._first_position = first_position

    def follow(self, history: Sequence[SeenStep], played: int) -> None:
        """Take in the history as far as so many actions."""
        turns = self._all
        while turns and not ((after := turns[-1].after).played <= played and history[after.played] is after):
            turns.pop()
        if not turns:
            turns.append(self._first(history[0]))
        steps: list[SeenStep] = []
        for step in history[turns[-1].after.played + 1 : played + 1]:
            steps.append(step)
            if began := _turn_begun_by(step):
                self._fill_last(steps)
                turns.append(Turn(len(turns), began.seat, began.round, step))
                steps = []
        self._fill_last(steps)

    def latest(self, count: int) -> list[Turn]:
        return [turn for turn in self._all[-count - 1 :] if not turn.is_empty][-count:]

    def of_rounds(self, rounds: range) -> list[Turn]:
        return [turn for turn in self._all if turn.round in rounds and not turn.is_empty]

    def _fill_last(self, steps: Sequence[SeenStep]) -> None:
        last = self._all[-1]
        if last.number == 0 and last.after.handovers:
            steps = [last.after._replace(events=()), *steps]
        if last.steps != tuple(steps):
            self._all[-1] = replace(last, steps=tuple(steps))

    def _first(self, opening: SeenStep) -> Turn:
        if began := _turn_begun_by(opening):
            return Turn(0, began.seat, began.round, opening)
        # The game begins with an auction, or its save has lost the earlier turns.
        position = self._first_position()
        return Turn(0, None if auction.is_open(position) else position.active, position.round(), opening)


def _turn_begun_by(step: SeenStep) -> TurnBegan | None:
    return next((event for event in step.events if isinstance(event, TurnBegan)), None)

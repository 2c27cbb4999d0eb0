"""A game of Scythe in progress: who is asked what, and what each seat is shown."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from tabletop.core.errors import IllegalAction
from tabletop.core.game import Event, Result
from tabletop.scythe.rules import refusals
from tabletop.scythe.rules.actions import Action, Give, Reveal
from tabletop.scythe.rules.play import combat, gifts, objectives, turn
from tabletop.scythe.rules.play.play_context import Play, Secrets
from tabletop.scythe.rules.player_view import PlayerView, view_of
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import scoring


class Snapshot(msgspec.Struct):
    position: Position
    secrets: Secrets


class State:
    __slots__ = ("_choices", "play")

    def __init__(self, play: Play) -> None:
        self.play = play
        self._choices: list[Action] | None = None
        """The first task's choices, cached because they are listed and then checked against. Never changed in place."""

    def to_act(self) -> tuple[int, ...]:
        tasks = self.play.position.tasks
        if not tasks:
            return ()
        return combat.bidders(self.play.position) if tasks[0].kind == "bid" else (tasks[0].seat,)

    def legal_actions(self, seat: int) -> Sequence[Action]:
        position = self.play.position
        if position.tasks[0].kind in objectives.PAUSES and (held := self.play.secrets.objectives[seat]):
            return [*self.choices(seat), *objectives.reveals(position, seat, held)]
        return self.choices(seat)

    def choices(self, seat: int) -> list[Action]:
        """The legal actions, apart from revealing an objective."""
        if self.play.position.tasks[0].kind == "bid":
            return turn.choices(self.play, seat)
        if self._choices is None:
            self._choices = turn.choices(self.play, seat)
        return self._choices

    def apply(self, seat: int, action: Any, recorded: Sequence[Event] = ()) -> Sequence[Event]:
        play, revealing = self.play, type(action) is Reveal
        if type(action) is Give:
            gifts.give(play, seat, action)
            self.play_on()  # with fewer coins there may be fewer choices, or only one
            return play.happened
        legal = self.legal_actions(seat) if revealing else self.choices(seat)
        try:
            # The listed one, since an equal action may hold True or 1.0 for 1.
            action = legal[legal.index(action)]
        except ValueError:
            raise IllegalAction(refusals.why_not(play.position, seat, action)) from None
        play.happened = []
        if revealing:
            objectives.reveal(play, seat, action)
        else:
            turn.carry_out(play, seat, action)
            self.play_on()
        return play.happened

    def play_on(self) -> None:
        self._choices = turn.play_on(self.play)

    def view(self, seat: int | None, history: Callable[[], tuple[Event, ...]]) -> PlayerView:
        return view_of(self.play, None if seat is None else int(seat), history)

    def copy(self) -> "State":
        twin = State(self.play.copy())
        twin._choices = self._choices
        return twin

    def result(self) -> Result | None:
        return None if self.play.position.tasks else scoring.result(self.play.position)

    def rounds(self) -> int:
        return self.play.position.round()

    def snapshot(self) -> Any:
        # The level is left out, since the set-up holds it.
        whole = Snapshot(self.play.position, self.play.secrets)
        return msgspec.to_builtins(whole, str_keys=True, order="sorted", enc_hook=lambda level: None)

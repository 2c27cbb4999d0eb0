"""Plays events one by one: the cards flip together, the winner marches, and the round's end shows what was hidden."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tabletop.core.game import Event
from tabletop.hasha.rules import events
from tabletop.hasha.rules.game import tell
from tabletop.hasha.rules.player_view import CAPITAL, Duel, PlayerView, Stage
from tabletop.hasha.view.pieces import Staging
from tabletop.ui.animation import Steps
from tabletop.ui.audio.sounds import Sound, speaker

STRIDE = 0.22


class Director:
    def __init__(self, view: PlayerView, steps: Steps, redraw: Callable[[float], object]) -> None:
        """`redraw` is told how many seconds the pieces may take."""
        self.steps, self.redraw = steps, redraw
        self.shown, self.staging, self.news = view, Staging(), ""
        self.round_end: events.RoundEnded | None = None
        """On show until someone asks for the next round."""

    def arrive(self, view: PlayerView, seconds: float = 0.25) -> None:
        self.shown, self.news, self.round_end = view, "", None
        self.staging = Staging(is_set=view.has_set)
        self.redraw(seconds)

    def play(self, view: PlayerView, happened: Sequence[Event], under_a_hand: Sequence[int]) -> None:
        """The seats that choose `under_a_hand` have been heard already, as they pressed their keys."""
        for event in happened:
            line = tell(event, view) or ""
            match event:
                case events.HasSet(side=side) if view.states[side] not in under_a_hand:
                    self.steps.do(self._set_down)
                case events.ChipsShown(stake=stake):
                    self._then(partial(self._change, stake=stake), 0.9, line)
                case events.Intervened(side=side):
                    self._then(partial(self.stage, is_set=(True, True)), 0.7)
                    self._then(partial(self.stage, replaced=side), 1.6, line)
                case events.Fought(duel=duel, armies=armies):
                    self._fight(duel, armies, line)
                case events.RoundEnded():
                    self._then(partial(self._end_round, event, view), 0)
                    self.steps.wait_until(lambda: self.round_end is None)
        self.steps.do(partial(self.arrive, view))

    def stage(self, **changes: Any) -> None:
        self.staging = replace(self.staging, **changes)

    def next_round(self) -> None:
        self.round_end = None

    def _set_down(self) -> None:
        speaker.play(Sound.COIN if self.shown.stage is Stage.CHIP else Sound.CARD)

    def _fight(self, duel: Duel, armies: tuple[int, int], line: str) -> None:
        self._then(partial(self.stage, is_set=(True, True)), 0.35)
        self._then(partial(self.stage, face_up=duel.cards), 0.9, seconds_to_move=0.5)
        self._then(partial(self.stage, winner=duel.winner), 0.7 if duel.march else 1.3, line)
        if duel.winner is not None:
            for step in range(armies[duel.winner] - duel.march + 1, min(armies[duel.winner], CAPITAL) + 1):
                marched = (step, armies[1]) if duel.winner == 0 else (armies[0], step)
                self._then(partial(self._change, armies=marched), STRIDE + 0.05, seconds_to_move=STRIDE)
            self.steps.pause(0.4)
        self.steps.do(lambda: self._change(armies=armies, duels=(*self.shown.duels, duel)))

    def _then(self, change: Callable[[], object], seconds: float, news: str = "", seconds_to_move: float = 0.3) -> None:
        def step() -> None:
            change()
            self.news = news or self.news
            self.redraw(seconds_to_move)

        self.steps.do(step, seconds)

    def _change(self, **changes: Any) -> None:
        self.shown = replace(self.shown, **changes)

    def _end_round(self, event: events.RoundEnded, view: PlayerView) -> None:
        self.round_end, self.news = event, ""
        self._change(held=event.held, castles=view.castles, stake=None, call=None)
        self.staging = Staging()
        if event.castle:
            speaker.play(Sound.COIN)

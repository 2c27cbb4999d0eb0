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
from tabletop.table.playback import Playback
from tabletop.table.table_interface import Host
from tabletop.ui.animation import Steps
from tabletop.ui.audio.sounds import Sound, speaker

STRIDE = 0.22


class Director(Playback[PlayerView]):
    seconds_to_arrive = 0.25

    def __init__(self, host: Host, steps: Steps, view: PlayerView, redraw: Callable[[float], object]) -> None:
        super().__init__(host, steps, view, redraw)
        self.staging = Staging(is_set=view.has_set)

    @property
    def round_end(self) -> events.RoundEnded | None:
        """On show until someone asks for the next round."""
        return self.held_up if isinstance(self.held_up, events.RoundEnded) else None

    def stage(self, **changes: Any) -> None:
        self.staging = replace(self.staging, **changes)

    def queue_event(self, event: Event) -> None:
        line = tell(event, self.latest)
        match event:
            case events.HasSet(side=side) if not self._was_heard(self.latest.states[side]):
                self.steps.do(self._set_down)
            case events.ChipsShown(stake=stake):
                self.queue_change(partial(self._change, stake=stake), 0.9, line)
            case events.Intervened(side=side):
                self.queue_change(partial(self.stage, is_set=(True, True)), 0.7)
                self.steps.do(partial(speaker.play, Sound.CLAPPERS))
                self.queue_change(partial(self.stage, replaced=side), 1.6, line)
            case events.Fought(duel=duel, armies=armies):
                self._queue_duel(duel, armies, line)
            case events.RoundEnded():
                self.steps.do(partial(self._end_round, event, self.latest))
                self.queue_hold_up(event, seconds_to_move=0.3)
            case events.RoundBegan():
                self.steps.do(partial(speaker.play, Sound.CLAPPERS))
            case events.GameEnded(winners=winners):
                self.steps.do(partial(speaker.play, self.sound_of_the_end(winners)))

    def on_arrival(self, before: PlayerView, happened: Sequence[Event]) -> None:
        self.news, self.staging = [], Staging(is_set=self.shown.has_set)

    def on_jump(self) -> None:
        self.staging = Staging(is_set=self.shown.has_set)

    def _was_heard(self, seat: int) -> bool:
        """People in company are heard as they press their keys, before their choices are final."""
        return len(self.people) > 1 and seat in self.people

    def _set_down(self) -> None:
        speaker.play(Sound.COIN if self.shown.stage is Stage.CHIP else Sound.CARD)

    def _queue_duel(self, duel: Duel, armies: tuple[int, int], line: str | None) -> None:
        self.queue_change(partial(self.stage, is_set=(True, True)), 0.35)
        self.steps.do(partial(speaker.play, Sound.REVEAL))
        self.queue_change(partial(self.stage, face_up=duel.cards), 0.9, seconds_to_move=0.5)
        self.steps.do(partial(speaker.play, Sound.CLASH))
        self.queue_change(partial(self.stage, winner=duel.winner), 0.7 if duel.march else 1.3, line)
        if duel.winner is not None:
            for step in range(armies[duel.winner] - duel.march + 1, min(armies[duel.winner], CAPITAL) + 1):
                marched = (step, armies[1]) if duel.winner == 0 else (armies[0], step)
                self.queue_change(partial(self._change, armies=marched), STRIDE + 0.05, seconds_to_move=STRIDE)
            self.steps.pause(0.4)
        self.steps.do(lambda: self._change(armies=armies, duels=(*self.shown.duels, duel)))

    def _change(self, **changes: Any) -> None:
        self.shown = replace(self.shown, **changes)

    def _end_round(self, event: events.RoundEnded, view: PlayerView) -> None:
        self._change(held=event.held, castles=view.castles, stake=None, call=None)
        self.news, self.staging = [], Staging()
        if event.castle:
            speaker.play(Sound.GONG)

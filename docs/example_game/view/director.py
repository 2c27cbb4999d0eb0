"""How long each event takes, and what it looks and sounds like."""

from functools import partial

from example_game.rules import events
from example_game.rules.position import PlayerView
from tabletop.core.game import Event
from tabletop.table.playback import Playback
from tabletop.ui.audio.sounds import Sound, speaker

_SECONDS: dict[type[Event], float] = {events.Rolled: 0.8, events.TilesShut: 0.6, events.WentOut: 1.5}
_SOUNDS: dict[type[Event], Sound] = {events.Rolled: Sound.BAG, events.TilesShut: Sound.PIECE}


class Director(Playback[PlayerView]):
    seconds = _SECONDS

    @property
    def dice(self) -> tuple[int, ...]:
        """A roll that puts its player out is in no position, so it is held up."""
        return self.held_up.dice if isinstance(self.held_up, events.Rolled) else self.shown.position.dice

    def queue_event(self, event: Event) -> None:
        if sound := _SOUNDS.get(type(event)):
            self.steps.do(partial(speaker.play, sound))
        if isinstance(event, events.Rolled):
            self.queue_hold_up(event, 0)
        self.queue_change(partial(self.announce, events.tell(event, self.latest)), self.seconds_for(event))

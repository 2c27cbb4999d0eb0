"""Plays what has happened at a pace that people can follow. A person's own actions need no pause."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from tabletop.core.game import Event
from tabletop.scythe.rules import events
from tabletop.scythe.rules.play import auction
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import assets, event_sounds
from tabletop.scythe.view.board import event_marks
from tabletop.scythe.view.board.map_scene import MapScene
from tabletop.scythe.view.board.trails import trails_of
from tabletop.scythe.view.log.turns import Turns
from tabletop.scythe.view.log.wording import Wording
from tabletop.table.playback import Playback
from tabletop.table.table_interface import Host
from tabletop.ui import pictures
from tabletop.ui.animation import Steps
from tabletop.ui.audio.sounds import Sound, speaker

_SECONDS: dict[type[Event], float] = {
    events.Claimed: 1,
    events.Gave: 1,
    events.Chose: 0.35,
    events.Gained: 0.35,
    events.Moved: 0.65,
    events.SentHome: 0.7,
    events.Retreated: 0.6,
    events.Upgraded: 0.7,
    events.Deployed: 0.8,
    events.Built: 0.8,
    events.Enlisted: 0.7,
    events.FlagPlanted: 1,
    events.TrapLaid: 1,
    events.TrapRearmed: 1,
    events.TrapSprung: 2,
    events.Attacked: 1,
    events.AbilityUsed: 1.2,
    events.Met: 2.5,
    events.Kept: 1.4,
    events.Revealed: 2.5,
    events.StarPlaced: 1.4,
    events.TurnBegan: 0.4,
}


class Director(Playback[PlayerView]):
    seconds = _SECONDS
    seconds_to_arrive = 0.45
    seconds_to_jump = 0.3

    def __init__(
        self, host: Host, steps: Steps, view: PlayerView, redraw: Callable[[float], object], board: MapScene
    ) -> None:
        super().__init__(host, steps, view, redraw)
        self.board = board
        self.changes: dict[tuple[int, str], int] = {}
        self.turns = Turns(lambda: host.earlier_view(0).position)
        """They lag with `shown`, so that the log tells nothing early."""
        self._is_by_hand = False
        self._of_this_turn: list[Event] = []

    @property
    def wording(self) -> Wording:
        return Wording(self.shown, self.host.seats)

    @property
    def fought(self) -> events.Fought | None:
        """On show over the position before the retreat."""
        return self.held_up if isinstance(self.held_up, events.Fought) else None

    @property
    def answering(self) -> int | None:
        """The option of an encounter that the computer is taking."""
        return self.held_up.option if isinstance(self.held_up, events.Answered) else None

    def latest_news(self, count: int) -> list[str]:
        """The last lines of this turn. They are worded only now, in the language of the moment."""
        told = filter(None, map(self.wording.tell, reversed(self._of_this_turn)))
        return list(islice(told, count))[::-1]

    def play(self, view: PlayerView, happened: Sequence[Event], by_hand: bool = False) -> None:
        """`by_hand` is for a person's own action."""
        self._is_by_hand = by_hand
        super().play(view, happened)

    def queue_event(self, event: Event) -> None:
        if isinstance(event, events.Answered) and not self._is_by_hand:
            self.queue_hold_up(event, 2)
        elif isinstance(event, events.Met) and (picture := assets.encounter(event.encounter)):
            pictures.start_reading(picture)
        elif isinstance(event, events.Fought):
            self.steps.do(partial(speaker.play, Sound.CANNON))
            self.queue_hold_up(event, None if set(event.sides) & set(self.people) else 3.5)

    def queue_arrival(self, arrive: Callable[[], None], happened: Sequence[Event]) -> None:
        """An action's events are small, so they are shown together, for as long as the longest takes."""
        arrive = partial(self._arrive_after, self.host.history()[-1].played, arrive)
        if self._is_by_hand and not self.steps.busy:
            arrive()
            return
        self.steps.do(arrive)
        self.steps.next_frame()
        self.steps.pause(0 if self._is_by_hand else max(map(self.seconds_for, happened), default=0))

    def on_jump(self) -> None:
        self._of_this_turn, self.changes = [], {}
        self.turns.follow(history := self.host.history(), history[-1].played)
        self.board.is_audible = False
        self.board.clear_announcements()
        self._trace()

    def on_arrival(self, before: PlayerView, happened: Sequence[Event]) -> None:
        self.board.is_audible = True
        for event in happened:
            if isinstance(event, events.Chose):
                self._of_this_turn, self.changes = [], {}
            if not isinstance(event, events.TurnBegan):
                self._of_this_turn.append(event)
            if isinstance(event, events.GameEnded):
                speaker.play(self.sound_of_the_end(event.winners))
            elif sound := event_sounds.sound_of(event):
                speaker.play(sound)
        event_marks.mark(self.board, happened, self.shown.position)
        if not auction.is_open(before.position):  # there, whole mats change seats
            self._count_changes(before)
        self._trace()

    def _count_changes(self, before: PlayerView) -> None:
        for seat, (old, new) in enumerate(zip(before.position.players, self.shown.position.players, strict=True)):
            moved = {
                track: getattr(new, track) - getattr(old, track) for track in ("coins", "power", "popularity", "cards")
            }
            for track, change in (moved | {"stars": len(new.stars) - len(old.stars)}).items():
                self.changes[seat, track] = self.changes.get((seat, track), 0) + change

    def _arrive_after(self, played: int, arrive: Callable[[], None]) -> None:
        self.turns.follow(self.host.history(), played)
        arrive()

    def _trace(self) -> None:
        """Each computer player's latest moves."""
        position, people = self.shown.position, self.people
        latest = {turn.seat: turn for turn in self.turns.latest(len(position.players)) if turn.seat not in people}
        self.board.trace([trail for turn in latest.values() for trail in trails_of(turn.events, position)])

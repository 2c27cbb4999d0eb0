"""Plays what has happened at a pace that people can follow. A person's own actions need no pause."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.game import Event
from tabletop.scythe.rules import events
from tabletop.scythe.rules.content.hexes import NOWHERE
from tabletop.scythe.rules.log import tell
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import assets
from tabletop.scythe.view.board.map_scene import MapScene, Trail
from tabletop.ui.animation import Steps
from tabletop.ui.audio.sounds import Sound, speaker

_SECONDS: dict[type[Event], float] = {
    events.Chose: 0.35,
    events.Gained: 0.35,
    events.Moved: 0.65,
    events.SentHome: 0.7,
    events.Retreated: 0.6,
    events.Upgraded: 0.7,
    events.Deployed: 0.8,
    events.Built: 0.8,
    events.Enlisted: 0.7,
    events.Attacked: 1,
    events.AbilityUsed: 0.8,
    events.Met: 2.5,
    events.Kept: 1.4,
    events.Revealed: 2.5,
    events.StarPlaced: 1.4,
    events.TurnBegan: 0.4,
}


class Director:
    def __init__(self, view: PlayerView, board: MapScene, steps: Steps, redraw: Callable[[float], object]) -> None:
        """`redraw` is told how many seconds the pieces may take."""
        self.board, self.steps, self.redraw = board, steps, redraw
        self.jump(view, ())

    def jump(self, view: PlayerView, log: Sequence[str]) -> None:
        self.shown, self.log = view, log
        self.news: list[str] = []
        """What has happened in this turn."""
        self.changes: dict[tuple[int, str], int] = {}
        self.trails: dict[int, list[Trail]] = {}
        self.fought: events.Fought | None = None
        """On show over the position before the retreat."""
        self.answering: int | None = None
        self.board.is_audible = False
        self.board.clear_announcements()
        self.board.trace(())

    def play(
        self, view: PlayerView, happened: Sequence[Event], log: Sequence[str], people: Sequence[int], by_hand: bool
    ) -> None:
        """`by_hand` is for a person's own action."""
        for event in happened:
            if isinstance(event, events.Answered) and not by_hand:
                self.steps.do(partial(self._hold_up, answering=event.option), 2)
            elif isinstance(event, events.Fought) and set(event.sides) & set(people):
                self.steps.do(partial(self._hold_up, fought=event))
                self.steps.wait_until(lambda: self.fought is None)
            elif isinstance(event, events.Fought):
                self.steps.do(partial(self._hold_up, fought=event), 3.5)
        arrive = partial(self._arrive, view, happened, log, people)
        if by_hand and not self.steps.busy:
            arrive()
        else:
            self.steps.do(arrive)
            self.steps.next_frame()
            self.steps.pause(0 if by_hand else max((_SECONDS.get(type(event), 0) for event in happened), default=0))

    def carry_on(self) -> None:
        self.fought = None

    def _hold_up(self, fought: events.Fought | None = None, answering: int | None = None) -> None:
        self.fought, self.answering = fought, answering
        if fought:
            speaker.play(Sound.CARD)
        self.redraw(0)

    def _arrive(self, view: PlayerView, happened: Sequence[Event], log: Sequence[str], people: Sequence[int]) -> None:
        before = self.shown.position
        self.shown, self.log, self.fought, self.answering = view, log, None, None
        self.board.is_audible = True
        for event in happened:
            if isinstance(event, events.Chose):
                self.news, self.changes, self.trails[event.seat] = [], {}, []
            if not isinstance(event, events.TurnBegan) and (line := tell(event, view)):
                self.news.append(line)
            self._mark(event, people)
            if sound := _sound_of(event):
                speaker.play(sound)
        for seat, (old, new) in enumerate(zip(before.players, view.position.players, strict=True)):
            moved = {
                track: getattr(new, track) - getattr(old, track) for track in ("coins", "power", "popularity", "cards")
            }
            for track, change in (moved | {"stars": len(new.stars) - len(old.stars)}).items():
                self.changes[seat, track] = self.changes.get((seat, track), 0) + change
        self.board.trace([trail for trails in self.trails.values() for trail in trails])
        self.redraw(0.45)

    def _mark(self, event: Event, people: Sequence[int]) -> None:
        players = self.shown.position.players
        match event:
            case events.Moved(seat, _unit, origin, to) if seat not in people:
                self.trails.setdefault(seat, []).append((players[seat].faction, origin, to))
            case events.Gained(seat, count, thing, at):
                self.board.announce(
                    players[seat].home if at == NOWHERE else at, f"+{count}", assets.icon(thing), assets.GOOD
                )
            case events.Lost(seat, count, thing):
                self.board.announce(players[seat].home, f"−{count}", assets.icon(thing), assets.ALARM)
            case events.StarPlaced(seat, _goal, stars):
                self.board.announce(
                    players[seat].home, f"{stars}/6", assets.of(players[seat].faction, "star"), assets.GOLD
                )


def _sound_of(event: Event) -> Sound | None:
    """Only for what everyone sees. Units that move make their own."""
    match event:
        case events.Gained(thing="coins"):
            return Sound.COIN
        case events.Gained(thing="cards") | events.Met() | events.Kept() | events.Revealed():
            return Sound.CARD
        case events.Upgraded() | events.Deployed() | events.Built() | events.Enlisted() | events.StarPlaced():
            return Sound.PIECE
    return None

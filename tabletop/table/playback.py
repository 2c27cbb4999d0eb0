"""Plays events at a pace that people can follow. The game moves at once, and what is on show catches up."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar, Generic

from tabletop.core.game import Event
from tabletop.core.i18n import language
from tabletop.table.table_interface import Host, V
from tabletop.ui.animation import Steps
from tabletop.ui.audio.sounds import Sound


class Playback(Generic[V]):
    """The base of each game's director, which writes `queue_event` to say what an event looks and sounds like."""

    seconds: ClassVar[Mapping[type[Event], float]] = {}
    """How long each kind of event stays on show. Any other kind takes `usual_seconds`."""
    usual_seconds: ClassVar[float] = 0
    seconds_to_arrive: ClassVar[float] = 0.3
    """How long the pieces take to reach the places that they have in a new view."""
    seconds_to_jump: ClassVar[float] = 0

    def __init__(self, host: Host, steps: Steps, view: V, redraw: Callable[[float], object]) -> None:
        """`redraw` is told how many seconds the pieces may take."""
        self.host, self.steps, self.redraw = host, steps, redraw
        self.latest = view
        """Where the game stands. Decisions are made from this."""
        self.shown = view
        """What the table draws. It lags behind `latest` while events play."""
        self._log: Sequence[str] = host.log()
        self._news: list[str] = []
        self._log_language = self._news_language = language()
        self.held_up: Event | None = None
        """An event that is on show over the table, such as the cards of a combat."""

    @property
    def log(self) -> Sequence[str]:
        """It lags with `shown`, so that it tells nothing early."""
        if self._log_language != language():
            self._log, self._log_language = self.host.log()[: len(self._log)], language()
        return self._log

    @log.setter
    def log(self, lines: Sequence[str]) -> None:
        # Lines that have waited among the steps may be in the last language.
        is_current = lines == self.host.log()[: len(lines)]
        self._log, self._log_language = lines, language() if is_current else ""

    @property
    def news(self) -> list[str]:
        """What has been announced, oldest first. A change of language wipes it."""
        if self._news_language != language():
            self.news = []
        return self._news

    @news.setter
    def news(self, lines: list[str]) -> None:
        self._news, self._news_language = lines, language()

    @property
    def headline(self) -> str:
        return self.news[-1] if self.news else ""

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.host.seats) if not seat.computer]

    def jump(self, view: V) -> None:
        self.latest = self.shown = view
        self.log, self.news, self.held_up = self.host.log(), [], None
        self.on_jump()
        self.redraw(self.seconds_to_jump)

    def play(self, view: V, events: Sequence[Event]) -> None:
        """Queue the events behind any that are still playing, and then the arrival at `view`."""
        self.latest = view
        self.queue_events(events)
        self.queue_arrival(partial(self._arrive, view, self.host.log(), events), events)

    def carry_on(self) -> None:
        """Someone has seen enough of what is held up."""
        self.held_up = None

    # What a director writes

    def queue_event(self, event: Event) -> None:
        """Add the steps that show it. `latest` is the view that it leads to, but only until this returns."""

    def queue_events(self, events: Sequence[Event]) -> None:
        for event in events:
            self.queue_event(event)

    def queue_arrival(self, arrive: Callable[[], None], events: Sequence[Event]) -> None:
        self.steps.do(arrive)

    def on_arrival(self, before: V, events: Sequence[Event]) -> None:
        """`shown` has caught up with these events, and is about to be redrawn."""
        self.news = []

    def on_jump(self) -> None:
        """`shown` is another position altogether, and is about to be redrawn."""

    # What a director builds with

    def seconds_for(self, event: Event) -> float:
        return self.seconds.get(type(event), self.usual_seconds)

    def sound_of_the_end(self, winners: Sequence[int]) -> Sound:
        has_beaten_the_people = self.people and not set(self.people) & set(winners)
        return Sound.DEFEAT if has_beaten_the_people else Sound.VICTORY

    def announce(self, line: str | None) -> None:
        if line:
            self.news.append(line)

    def queue_change(
        self, change: Callable[[], object], seconds: float, news: str | None = None, seconds_to_move: float = 0.3
    ) -> None:
        """When its turn comes, make a change to what is on show, and leave it there for so many seconds."""

        worded_in = language()

        def step() -> None:
            change()
            self.announce(news if worded_in == language() else None)
            self.redraw(seconds_to_move)

        self.steps.do(step, seconds)

    def queue_hold_up(self, event: Event, seconds: float | None = None, seconds_to_move: float = 0) -> None:
        """Hold an event up for so many seconds, or else until `carry_on`."""

        def hold_up() -> None:
            self.held_up = event

        self.queue_change(hold_up, seconds or 0, seconds_to_move=seconds_to_move)
        if seconds is None:
            self.steps.wait_until(lambda: self.held_up is None)

    def _arrive(self, view: V, log: Sequence[str], events: Sequence[Event]) -> None:
        before, self.shown, self.log, self.held_up = self.shown, view, log, None
        self.on_arrival(before, events)
        self.redraw(self.seconds_to_arrive)

"""Plays an earlier turn on the map. It reads the onlooker's past, and touches nothing of the game."""

from collections.abc import Callable, Sequence
from functools import partial
from unicodedata import east_asian_width

from tabletop.core.game import Event
from tabletop.core.i18n import _, run_on
from tabletop.scythe.rules import events
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import event_sounds
from tabletop.scythe.view.board import event_marks
from tabletop.scythe.view.board.map_scene import MapScene
from tabletop.scythe.view.board.trails import Trail, trails_of
from tabletop.scythe.view.log.turns import Turn
from tabletop.scythe.view.log.wording import Wording
from tabletop.table.table_interface import Host
from tabletop.ui.animation import Steps
from tabletop.ui.audio.sounds import speaker
from tabletop.ui.scene.camera import Point

_GLIDE = 0.5
_LEAST_SECONDS, _LETTERS_A_SECOND = 0.8, 45
_SECONDS_AT_THE_START, _SECONDS_AT_THE_END = 0.6, 1.2


class Replay:
    def __init__(self, host: Host, board: MapScene, on_change: Callable[[], object]) -> None:
        self.host, self.board, self.on_change = host, board, on_change
        self.turn: Turn | None = None
        """The one that is playing."""
        self._caption: Callable[[], str] = str
        self._steps = Steps()
        self._trails: list[Trail] = []
        self._close_up: tuple[Point, float] | None = None
        """Where the camera was, if it had to draw back."""

    @property
    def caption(self) -> str:
        return self._caption()

    def start(self, turn: Turn) -> bool:
        """False if the save has lost that turn's positions."""
        self.stop()
        before: PlayerView | None = self.host.earlier_view(turn.after.played)
        if before is None:
            return False
        self.turn, self._caption, self._trails = turn, lambda: _("The map as the turn began."), []
        if (camera := self.board.scene.camera.at_rest()).zoom > 1:
            self._close_up = (camera.centre.x, camera.centre.y), camera.zoom
            self.board.scene.camera.fit()
        for _frame in range(2):  # one lays the frame over the table, and one unfolds the turn's line
            self._steps.next_frame()
        self._steps.do(partial(self.board.show_past, before.position, (), 0))
        self._steps.next_frame()
        self._steps.pause(_SECONDS_AT_THE_START)
        for step in turn.steps:
            # A caption can be read from across the room, so it leaves out even the viewer's own secrets.
            public = [one for one in step.events if one.audience is None and not isinstance(one, events.TurnBegan)]
            caption = partial(self._tell, before, public, turn.seat)
            if words := caption():
                self._steps.do(partial(self._show, step.played, public, caption), _seconds_to_read(words))
                self._steps.next_frame()
        self._steps.pause(_SECONDS_AT_THE_END)
        self._steps.do(self.stop)
        self.on_change()
        return True

    def stop(self) -> bool:
        """Back to the present. Says whether a turn was playing."""
        if self.turn is None:
            return False
        self.turn = None
        self._steps.clear()
        self.board.show_present()
        if self._close_up:
            self.board.scene.camera.glide_to(*self._close_up, 0.35)
            self._close_up = None
        self.on_change()
        return True

    def stop_at_key(self, key: str) -> bool:
        """Says whether that is all the key should do. A key of a blind bid must still count."""
        return self.stop() and key in ("escape", "return", "space")

    def stop_at_button(self, button: str) -> bool:
        """The same for a controller. A clicks whatever it is on, and the pad moves on to another turn."""
        return button != "a" and self.stop() and not button.startswith("dp")

    def tick(self, seconds: float) -> bool:
        self._steps.advance(seconds)
        return self.turn is not None

    def _tell(self, view: PlayerView, happened: Sequence[Event], seat: int | None) -> str:
        wording = Wording(view, self.host.seats)
        return run_on(wording.tell(event, seat) or "" for event in happened)

    def _show(self, played: int, happened: Sequence[Event], caption: Callable[[], str]) -> None:
        self._caption = caption
        if view := self.host.earlier_view(played):
            self._trails = self._trails + trails_of(happened, view.position)
            self.board.show_past(view.position, self._trails, _GLIDE)
            event_marks.mark(self.board, happened, view.position)
        for sound in filter(None, map(event_sounds.sound_of, happened)):
            speaker.play(sound)
        self.on_change()


def _seconds_to_read(words: str) -> float:
    """A Japanese character says as much as two letters."""
    letters = sum(2 if east_asian_width(character) in "WF" else 1 for character in words)
    return max(_LEAST_SECONDS, letters / _LETTERS_A_SECOND)

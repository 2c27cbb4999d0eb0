"""Plays events one by one, each with the position that the rules left after it. Nothing is seen before its moment."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from tabletop.core.game import Event
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.log import tell
from tabletop.robin_hood.rules.position import Position, Poster
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.book import Disc
from tabletop.robin_hood.rules.schema.lengths import MM, distance, millimetres
from tabletop.robin_hood.view import assets, event_sounds
from tabletop.robin_hood.view.board.followers import is_figure
from tabletop.robin_hood.view.board.map_scene import MapScene
from tabletop.robin_hood.view.board.pieces import where_seen
from tabletop.robin_hood.view.book.narration import tell_aloud
from tabletop.table.playback import Playback
from tabletop.table.table_interface import Host
from tabletop.ui.animation import Steps
from tabletop.ui.audio.sounds import speaker

_USUAL_SECONDS = 0.7
_SECONDS_A_WORD = 0.25
_SECONDS: dict[type[Event], float] = {
    events.DiscDrawn: 1.0,
    events.TurnBegan: 0.35,
    events.DarkStep: 0.55,
    events.SealDrawn: 1.1,
    events.TileTurned: 0.75,
    events.Explored: 0.1,
    events.Chose: 0,
    events.CubeDrawn: 0.75,
    events.FightEnded: 1.2,
    events.SavedStrength: 0.45,
    events.Placed: 1.0,
    events.RestChanged: 0.1,
    events.PosterDrawn: 2.4,
    events.CrestTurned: 1.4,
    events.TallyChanged: 1.0,
    events.MarksChanged: 0.9,
    events.HourChanged: 2.5,
    events.PageRead: 0,
    # The page has just said these.
    events.ClueFound: 0,
    events.GoalChanged: 0,
    events.Ended: 0,
}


@dataclass
class Spotlight:
    """What is being held up for everyone to see."""

    disc: Disc | None = None
    dark_step: int = 0
    seal: str = ""
    poster: Poster | None = None


class Director(Playback[PlayerView]):
    seconds = _SECONDS
    usual_seconds = _USUAL_SECONDS

    def __init__(
        self,
        host: Host,
        steps: Steps,
        view: PlayerView,
        refresh: Callable[[], object],
        board: MapScene,
        prepare_page: Callable[[PlayerView], object],
    ) -> None:
        """`prepare_page` may queue steps, which come just before that view's page opens."""
        # Laying the pieces is dear and most events move none, so the board is shown only for those that do.
        super().__init__(host, steps, view, lambda _seconds: refresh())
        self.board, self.refresh, self._prepare_page = board, refresh, prepare_page
        self.spotlight = Spotlight()
        self.last_news = ""
        """The headline as the latest events ended."""
        self._held_back: list[tuple[Event, Position]] = []
        """What the open page brings about, with the position after each event. It waits until the page is read."""

    def catch_up(self) -> None:
        """Play what was held back, although the page is still open."""
        if self._held_back:
            self.play(self.latest, [])

    def queue_events(self, happened: Sequence[Event]) -> None:
        moments = [(event, self.latest.positions_after[index]) for index, event in enumerate(happened)]
        pages = [index for index, event in enumerate(happened) if isinstance(event, events.PageRead)]
        until = pages[-1] + 1 if pages and self.latest.position.page else len(happened)
        now, self._held_back = [*self._held_back, *moments[:until]], moments[until:]
        self.queue_change(lambda: self._put_on_show(self.shown.position, page=None), 0)
        self.steps.next_frame()
        for event, position in now:
            self._queue_moment(event, position)

    def queue_arrival(self, arrive: Callable[[], None], happened: Sequence[Event]) -> None:
        position = self.latest.position
        if position.page and happened:
            self._prepare_page(self.latest)
        self.steps.do(partial(self._open_page, position, self.host.log()) if self._held_back else arrive)
        if position.turn and position.turn.called is not None:  # no event says who answers the horn
            self.steps.do(partial(self.board.look_at_outlaw, position.turn.called))
        # The next question's buttons are made a frame later than the panels that have changed.
        self.steps.next_frame()
        self.steps.pause(0)

    def on_arrival(self, before: PlayerView, happened: Sequence[Event]) -> None:
        self.last_news, self.news, self.spotlight = self.headline, [], Spotlight()
        self.board.show(self.shown)

    def on_jump(self) -> None:
        self.last_news, self._held_back, self.spotlight = "", [], Spotlight()
        self.board.lay_chain(None)
        self.board.show(self.shown)

    def _put_on_show(self, position: Position, **changes: Any) -> None:
        self.shown = PlayerView(self.shown.open_level, replace(position, **changes))

    def _open_page(self, latest: Position, log: Sequence[str]) -> None:
        self._put_on_show(self.shown.position, page=latest.page, goal=latest.goal, fight=None)
        self.log, self.news, self.spotlight = log, [], Spotlight()
        self.refresh()

    def _queue_moment(self, event: Event, after: Position) -> None:
        seconds = self.seconds_for(event)
        match event:
            case events.Moved():
                seconds = 0.45 + 0.2 * len(event.legs)
            case events.Noted():
                seconds = 1 + _SECONDS_A_WORD * len(event.text.split())
            case events.GuyRode() | events.SheriffRode():
                self.steps.do(lambda: self.board.look_at(millimetres(event.way[len(event.way) // 2])), 0.7)
                seconds = 0.9 + sum(distance(*leg) for leg in pairwise(event.way)) / (110 * MM)
            case events.MarksChanged():
                assets.start_reading_marks(mark for mark in after.marks if mark.id in event.laid)
                self.steps.do(lambda: self.board.reveal_marks(self.shown.position, after), 0.45)
            case events.TileTurned():
                assets.start_reading_face(after.faces[event.tile])
                self.steps.do(lambda: self.board.camera.reveal(self.shown.open_level.tiles[event.tile].at, 0.4), 0.2)
        self.steps.do(partial(self._show, event, after, seconds))
        self._queue_aloud(_before_the_catch(event))
        self.steps.next_frame()
        self.steps.do(self.refresh, seconds)
        if sound := event_sounds.as_it_ends(event):
            self.steps.do(partial(speaker.play, sound))
        if _before_the_catch(event) != event:
            self.queue_change(lambda: self.announce(tell(event, self.latest)), _USUAL_SECONDS * 2)
            self._queue_aloud(event)
        if isinstance(event, events.Moved):
            self.steps.do(partial(self.board.lay_chain, None))

    def _queue_aloud(self, event: Event) -> None:
        if not self.host.is_review:
            self.steps.do(partial(tell_aloud, event, self.latest))

    def _show(self, event: Event, after: Position, seconds: float) -> None:
        before = self.shown.position
        # A fight's cubes lie there while its rewards are shown.
        clears_the_cubes = isinstance(event, events.TurnBegan | events.PosterDrawn | events.SheriffRode)
        fight = None if clears_the_cubes else after.fight or before.fight
        # A page opens last, with the goal that it sets. Leads are not marked as tried while it is still to be read.
        journal = after.journal if isinstance(event, events.ClueFound) else before.journal
        self._put_on_show(after, fight=fight, page=None, goal=before.goal, journal=journal)
        self.announce(tell(_before_the_catch(event), self.latest))
        if sound := event_sounds.as_it_begins(event):
            speaker.play(sound)
        self._light_up(event)
        self._move_on_the_board(event, before, seconds)

    def _light_up(self, event: Event) -> None:
        spotlight = self.spotlight
        match event:
            case events.DiscDrawn(disc=disc):
                spotlight.disc = disc
            case events.TurnBegan() | events.GuyRode():
                spotlight.disc = None
            case events.RoundBegan():
                self.spotlight = Spotlight()
            case events.DarkStep(step=step):
                spotlight.dark_step, spotlight.disc = step, None
            case events.SealDrawn(seal=seal):
                spotlight.seal = seal
            case events.PosterDrawn(poster=poster):
                spotlight.poster = poster

    def _move_on_the_board(self, event: Event, before: Position, seconds: float) -> None:
        shown, board, outlaws = self.shown, self.board, self.shown.position.outlaws
        match event:
            case events.DarkStep():
                board.step_back()
                return
            case events.TileTurned(tile=tile):
                board.open_door(shown, tile, before.faces[tile], seconds)
                return
            case events.MarksChanged():
                board.change_marks(shown, seconds)
                return
            case events.FightBegan(seat=seat, arrow_hits=hits) if hits:
                board.shoot(millimetres(outlaws[seat].at), millimetres(hits), seconds / 2)
                return
            case events.TurnBegan(seat=seat):
                board.look_at(where_seen(shown, outlaws[seat]))
            case events.Moved(seat=seat, origin=origin, legs=legs, to=to):
                board.lay_chain((outlaws[seat].name, origin, legs))
                board.camera.reveal(millimetres(to))
                board.glide(shown, outlaws[seat].name, [origin, *(leg.end for leg in legs)], seconds)
            case events.Placed(seat=seat):
                board.camera.reveal(where_seen(shown, outlaws[seat]))
            case events.GuyRode(way=way):
                board.glide(shown, "guy", way[1:-1], seconds - 0.6)
            case events.SheriffRode(way=way):
                board.glide(shown, "sheriff", way[1:-1], seconds - 0.6)
            case events.GuyPlaced() | events.SheriffPlaced() | events.TuckWaits():
                if event.at:
                    board.camera.reveal(millimetres(event.at))
            case events.RavenMoved(tile=tile):
                if tile:
                    board.camera.reveal(shown.open_level.tiles[tile].at)
            case events.FightBegan() | events.FightEnded() | events.RestChanged():
                pass  # an arrow or an hourglass may come or go, and the camera stays
            case events.ItemMoved(item=item) if is_figure(shown.position, item):
                pass
            case events.HourChanged():
                pass
            case _:
                return
        board.show(shown, min(seconds, 0.6))


def _before_the_catch(event: Event) -> Event:
    """Whom a rider catches is told only once he is there."""
    if isinstance(event, events.GuyRode):
        return replace(event, hit=None)
    return replace(event, caught=False) if isinstance(event, events.SheriffRode) else event

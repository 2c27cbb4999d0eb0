"""Plays events one by one, each with the position that the rules left after it. Nothing is seen before its moment."""

import unicodedata
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from dataclasses import replace as changed
from functools import partial
from itertools import pairwise, takewhile
from typing import Any

from msgspec.structs import replace

from tabletop.core.game import Event
from tabletop.core.i18n import Words, _, said
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.log import tell
from tabletop.robin_hood.rules.position import Position, Poster
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.schema.book import Disc
from tabletop.robin_hood.rules.schema.lengths import MM, distance, millimetres
from tabletop.robin_hood.rules.schema.map import Face
from tabletop.robin_hood.view import assets, event_sounds, threat
from tabletop.robin_hood.view.board.map_scene import MapScene
from tabletop.robin_hood.view.board.pieces import where_seen
from tabletop.robin_hood.view.book.narration import tell_aloud
from tabletop.robin_hood.view.fight import bout as bouts
from tabletop.robin_hood.view.fight.bout import FLIGHT_SECONDS, Beat, Bout
from tabletop.robin_hood.view.fight.stage_art import Fighters, StageArt, being_painted
from tabletop.robin_hood.view.threat import Threat
from tabletop.table.playback import Playback
from tabletop.table.table_interface import Host
from tabletop.ui import pictures
from tabletop.ui.animation import Steps
from tabletop.ui.audio.sounds import Sound, speaker
from tabletop.ui.speech.narrator import narrator

Moment = tuple[Event, Position]
"""An event, and the position that it left."""

_USUAL_SECONDS = 0.7
_SECONDS_A_WORD, _SECONDS_A_WIDE_LETTER = 0.25, 0.1
_SECONDS: dict[type[Event], float] = {
    events.DiscDrawn: 1.0,
    events.TurnBegan: 0.35,
    events.TileTurned: 0.75,
    events.Explored: 0.1,
    events.Chose: 0,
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
_RED_DISC_SECONDS, _TURNING_SECONDS, _CAPTURE_SECONDS, _THREAT_SECONDS = 0.9, 1.3, 0.7, 1.8
_ARROW_SECONDS, _FACING_SECONDS, _STRUCK_SECONDS, _OUTCOME_SECONDS, _SECONDS_A_REWARD = 0.45, 0.7, 0.45, 1.5, 0.5
_ENDS_A_THREAT = events.Moved | events.SavedStrength | events.FightBegan | events.GuyRode | events.SheriffRode


@dataclass
class Spotlight:
    """What is being held up for everyone to see."""

    disc: Disc | None = None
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
        prepare_fight: Callable[[Fighters], Future[StageArt]],
    ) -> None:
        """`prepare_page` may queue steps, which come just before that view's page opens."""
        # Laying the pieces is dear and most events move none, so the board is shown only for those that do.
        super().__init__(host, steps, view, lambda _seconds: refresh())
        self.board, self.refresh, self._prepare_page = board, refresh, prepare_page
        self._prepare_fight = prepare_fight
        self.is_skipping = False
        self.bout: Bout | None = None
        self.threat: Threat | None = None
        """What the last red disc did, until something else happens."""
        self.spotlight = Spotlight()
        self._sum_up_the_threat: Callable[[], Threat] | None = None
        self._last_announced: Words = ""
        self.last_news: Words = ""
        """The headline as the latest events ended."""
        self.turns_straight_on = False
        """The latest events lead to a page, with nothing to watch on the way."""
        self._held_back: list[Moment] = []
        """What the open page brings about, with the position after each event. It waits until the page is read."""

    def announce(self, line: Words | None) -> None:
        """A line that is given as a function follows a change of language."""
        if line and (words := said(line)):
            self._last_announced = line
            super().announce(words)

    def on_language_changed(self) -> None:
        self.news = [said(self._last_announced)] if self._news and callable(self._last_announced) else []
        self.last_news = self.last_news if callable(self.last_news) else ""
        if self.threat and self._sum_up_the_threat:
            self.threat = self._sum_up_the_threat()

    def _announce_event(self, event: Event) -> None:
        self.announce(lambda: tell(event, self.latest) or "")

    def catch_up(self) -> None:
        """Play what was held back, although the page is still open."""
        if self._held_back:
            self.play(self.latest, [])

    def put_the_threat_away(self) -> None:
        if self.threat:
            self.threat = None
            self.board.mark_enemies(())
            self.refresh()

    def queue_events(self, happened: Sequence[Event]) -> None:
        moments = [(event, self.latest.positions_after[index]) for index, event in enumerate(happened)]
        pages = [index for index, event in enumerate(happened) if isinstance(event, events.PageRead)]
        until = pages[-1] + 1 if pages and self.latest.position.page else len(happened)
        now, self._held_back = [*self._held_back, *moments[:until]], moments[until:]
        self.turns_straight_on = bool(self.latest.position.page) and not any(
            self.seconds_for(one) for one, _after in now
        )
        self.queue_change(lambda: self._put_on_show(self.shown.position, page=None), 0)
        self.steps.next_frame()
        while now:
            now = now[self._queue_next(now) :]

    def queue_arrival(self, arrive: Callable[[], None], happened: Sequence[Event]) -> None:
        position = self.latest.position
        if position.page and happened:
            self._prepare_page(self.latest)
        if position.turn and position.turn.called is not None:  # no event says who answers the horn
            self.steps.do(partial(self.board.look_at_outlaw, position.turn.called))
        if self.latest.asking()[0] is Question.WHO_NEXT and self.host.people_to_act():
            self.steps.do(partial(self.board.keep_in_sight, position.waiting))
        # Nobody is asked anything until the view is still.
        self.steps.wait_until(lambda: self.is_skipping or not self.board.camera.gliding)
        self.steps.do(partial(self._open_page, position, self.host.log()) if self._held_back else arrive)
        # The next question's buttons are made a frame later than the panels that have changed.
        self.steps.next_frame()
        self.steps.pause(0)

    def on_arrival(self, before: PlayerView, happened: Sequence[Event]) -> None:
        self.last_news, self.news, self.spotlight = self._last_announced if self.news else "", [], Spotlight()
        self.board.show(self.shown)

    def on_jump(self) -> None:
        self.last_news, self._held_back, self.spotlight = "", [], Spotlight()
        self.bout, self.threat = Bout.under_way(self.shown), None
        self._forget_the_fighters()
        self.board.clear_away()
        self.board.show(self.shown)

    def _put_on_show(self, position: Position, **changes: Any) -> None:
        self.shown = PlayerView(self.shown.open_level, replace(position, **changes))

    def _open_page(self, latest: Position, log: Sequence[str]) -> None:
        self._put_on_show(self.shown.position, page=latest.page, goal=latest.goal)
        self.log, self.news, self.spotlight = log, [], Spotlight()
        self.refresh()

    def _queue_next(self, moments: Sequence[Moment]) -> int:
        """Queue the first moment, with those that are shown together with it. Returns how many they are."""
        (event, after), count = moments[0], 1
        match event:
            case events.DiscDrawn(disc="red"):
                count = threat.length_of_dark_events([one for one, _after in moments])
                self._queue_dark_events(moments[:count])
            case events.FightBegan():
                self._queue_facing(event, after)
            case events.CubeDrawn():
                self._queue_cube(event, after)
            case events.FightEnded(won=won):
                count += len([*takewhile(lambda moment: won and bouts.is_aftermath(moment[0]), moments[1:])])
                self._queue_outcome(won, moments[:count])
            case _:
                self._queue_moment(event, after)
        return count

    # The red disc

    def _queue_dark_events(self, moments: Sequence[Moment]) -> None:
        """The disc; all the tiles at once; any captures; and the sum of it."""
        happened, (disc, before) = [event for event, _after in moments], moments[0]
        capturing = happened.index(events.DarkStep(threat.CAPTURING_STEP))
        counting = happened.index(events.DarkStep(threat.CAPTURING_STEP + 1))
        sum_of_it = partial(threat.threat_of, before, happened, PlayerView(self.latest.open_level, moments[-1][1]))
        summed, turned = sum_of_it(), moments[capturing][1]
        self.steps.do(self.put_the_threat_away)
        self.steps.do(self.board.step_back)
        self._queue_moment(disc, before, _RED_DISC_SECONDS)
        for tile in _turned(before, turned):
            assets.start_reading_face(turned.faces[tile])
            self.steps.do(partial(self.board.prepare_door, tile, before.faces[tile]))
            self.steps.next_frame()
            self.steps.do(partial(self.board.prepare_tile, PlayerView(self.latest.open_level, turned), tile))
            self.steps.next_frame()

        def turn_the_tiles() -> None:
            self._show_together(moments[1:capturing])
            self.spotlight = Spotlight(seal=summed.seal)
            self.announce(lambda: _("The Sheriff’s men are on the move."))
            self.board.open_doors(self.shown, _turned(before, turned), _TURNING_SECONDS * 0.8)
            for line in summed.lines:
                pictures.start_reading(assets.sprite(line.icon))

        def capture() -> None:
            self._show_together(moments[capturing:counting])
            self._announce_event(happened[counting - 1])
            self.board.show(self.shown, 0.6)

        def sum_up() -> None:
            self._show_together(moments[counting:])
            self.threat, self._sum_up_the_threat = sum_of_it(), sum_of_it
            self.spotlight, self.news = Spotlight(), []
            self.board.show(self.shown)
            self.board.mark_enemies(summed.arrivals)
            if not self.host.is_review:
                narrator.say(self.threat.aloud)

        self._queue_step(turn_the_tiles, _TURNING_SECONDS)
        if counting > capturing + 1:
            self._queue_step(capture, _CAPTURE_SECONDS)
        for tile in summed.arrivals:
            self.steps.do(partial(self.board.prepare_alarm, tile))
            self.steps.next_frame()
        self._queue_step(sum_up, _THREAT_SECONDS)

    # A fight

    def _queue_facing(self, event: events.FightBegan, after: Position) -> None:
        bout = Bout.of(PlayerView(self.latest.open_level, after), by_bow=event.arrow_hits is not None)
        painted = self._prepare_fight(bout.fighters)

        def face_each_other() -> None:
            self.bout = bout
            self.board.show(self.shown, 0)

        self._queue_moment(event, after, _ARROW_SECONDS if bout.by_bow else 0)
        self.steps.wait_until(lambda: self.is_skipping or painted.done())
        self._queue_step(face_each_other, _FACING_SECONDS)

    def _queue_cube(self, event: Event, after: Position) -> None:
        def draw() -> None:
            self._change_the_bout(beat=Beat.DRAWING, fight=after.fight)
            self.announce(lambda: _("A cube is drawn…"))
            _play(event_sounds.as_it_begins(event))

        def land() -> None:
            self._change_the_bout(beat=Beat.STRUCK)
            self._show_position(after)
            self._announce_event(event)
            _play(event_sounds.as_it_ends(event))

        self.queue_change(draw, FLIGHT_SECONDS)
        self.queue_change(land, _STRUCK_SECONDS)

    def _queue_outcome(self, won: bool, moments: Sequence[Moment]) -> None:
        (ended, before), after = moments[0], moments[-1][1]
        aftermath = tuple(event for event, _after in moments)
        rewards = tuple(bouts.rewards(aftermath, self.latest))

        def show() -> None:
            self._change_the_bout(beat=Beat.WON if won else Beat.LOST, aftermath=aftermath)
            self._show_together(moments)
            self._announce_event(ended)

        def close() -> None:
            self.bout = None
            self.board.open_doors(self.shown, _turned(before, after), _USUAL_SECONDS)

        self.queue_change(show, 0)
        self.steps.wait_until(lambda: not self.is_skipping)  # whoever hurries the cubes still sees how it ended
        self.steps.pause(_OUTCOME_SECONDS + _SECONDS_A_REWARD * len(rewards))
        self._queue_step(close, _USUAL_SECONDS if won else 0)
        self.steps.next_frame()  # until the stage has gone, it would have them painted again
        self.steps.do(self._forget_the_fighters)

    def _forget_the_fighters(self) -> None:
        if not self.latest.position.fight:
            being_painted.cache_clear()

    def _change_the_bout(self, **changes: Any) -> None:
        self.bout = self.bout and changed(self.bout, **changes)

    # Any other event

    def _queue_step(self, change: Callable[[], object], seconds: float) -> None:
        """The panels follow a frame after the board."""
        self.steps.do(change)
        self.steps.next_frame()
        self.steps.do(self.refresh, seconds)

    def _show_position(self, after: Position, with_journal: bool = False) -> None:
        """A page opens last, with the goal that it sets. Leads are not marked as tried while it is still to be read."""
        before = self.shown.position
        self._put_on_show(after, page=None, goal=before.goal, journal=(after if with_journal else before).journal)

    def _show_together(self, moments: Sequence[Moment]) -> None:
        self._show_position(moments[-1][1])
        hooks = event_sounds.as_it_begins, event_sounds.as_it_ends
        for sound in dict.fromkeys(hook(event) for event, _after in moments for hook in hooks):
            _play(sound)

    def _queue_moment(self, event: Event, after: Position, seconds: float | None = None) -> None:
        seconds = self.seconds_for(event) if seconds is None else seconds
        match event:
            case events.Moved():
                seconds = 0.45 + 0.2 * len(event.legs)
            case events.Noted():
                seconds = 1 + _seconds_to_read(self.latest.words(event.text))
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
            self.queue_change(lambda: self._announce_event(event), _USUAL_SECONDS * 2)
            self._queue_aloud(event)
        if isinstance(event, events.Moved):
            self.steps.do(partial(self.board.lay_chain, None))

    def _queue_aloud(self, event: Event) -> None:
        if not self.host.is_review:
            self.steps.do(partial(tell_aloud, event, self.latest))

    def _show(self, event: Event, after: Position, seconds: float) -> None:
        before = self.shown.position
        self._show_position(after, with_journal=isinstance(event, events.ClueFound))
        if isinstance(event, _ENDS_A_THREAT):
            self.put_the_threat_away()
        self._announce_event(_before_the_catch(event))
        _play(event_sounds.as_it_begins(event))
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
            case events.PosterDrawn(poster=poster):
                spotlight.poster = poster

    def _move_on_the_board(self, event: Event, before: Position, seconds: float) -> None:
        shown, board, outlaws = self.shown, self.board, self.shown.position.outlaws
        match event:
            case events.DiscDrawn(disc=disc):
                # The view sets off while the disc is held up, and is still long before the turn begins.
                for outlaw in outlaws:
                    if outlaw.name == disc:
                        board.look_at(where_seen(shown, outlaw))
                return
            case events.TileTurned(tile=tile):
                board.open_doors(shown, {tile: before.faces[tile]}, seconds)
                return
            case events.MarksChanged():
                board.change_marks(shown, seconds)
                return
            case events.FightBegan(seat=seat, arrow_hits=hits) if hits:
                board.shoot(millimetres(outlaws[seat].at), millimetres(hits), seconds)
                return
            case events.TurnBegan(seat=seat):
                board.look_at(where_seen(shown, outlaws[seat]))
            case events.Moved(seat=seat, origin=origin, legs=legs, to=to):
                board.lay_chain((outlaws[seat].name, origin, legs))
                # A person's pointer is on the place, and the next click is likely to be there too.
                if self.host.seats[seat].computer or not board.camera.shows(millimetres(to)):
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
            case events.RestChanged():
                pass  # an hourglass may come or go, and the camera stays
            case events.ItemMoved(item=item) if shown.position.is_figure(item):
                pass
            case events.HourChanged():
                pass
            case _:
                return
        board.show(shown, min(seconds, 0.6))


def _seconds_to_read(text: str) -> float:
    """Japanese has no spaces to count words by."""
    wide_letters = sum(unicodedata.east_asian_width(letter) == "W" for letter in text)
    return _SECONDS_A_WORD * len(text.split()) + _SECONDS_A_WIDE_LETTER * wide_letters


def _play(sound: Sound | None) -> None:
    if sound:
        speaker.play(sound)


def _turned(before: Position, after: Position) -> dict[str, Face]:
    """The tiles that have turned, each with its old face."""
    return {tile: face for tile, face in before.faces.items() if after.faces[tile] != face}


def _before_the_catch(event: Event) -> Event:
    """Whom a rider catches is told only once he is there."""
    if isinstance(event, events.GuyRode):
        return replace(event, hit=None)
    return replace(event, caught=False) if isinstance(event, events.SheriffRode) else event

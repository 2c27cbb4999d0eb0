"""Plays events one by one on the position that is on show, so that nothing is seen before its moment."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from tabletop.core.game import Event
from tabletop.core.tuples import without
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.log import tell
from tabletop.robin_hood.rules.position import Dropped, Fight, Footing, Poster, Turn
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.book import Disc
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.rules.schema.lengths import MM, distance, millimetres
from tabletop.robin_hood.view import event_sounds
from tabletop.robin_hood.view.board.map_scene import MapScene
from tabletop.robin_hood.view.board.pieces import where_seen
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
    events.PageRead: 0,
    # The page has just said these.
    events.ClueFound: 0,
    events.GoalChanged: 0,
    events.Ended: 0,
}


@dataclass
class Spotlight:
    """What is being held up for everyone to see."""

    news: str = ""
    disc: Disc | None = None
    dark_step: int = 0
    seal: str = ""
    poster: Poster | None = None


class Director:
    def __init__(self, board: MapScene, steps: Steps, refresh: Callable[[], object]) -> None:
        self.board, self.steps, self.refresh = board, steps, refresh
        self.shown = self._latest = board.view
        self.spotlight = Spotlight()
        self.is_playing = False
        self.last_news = ""
        self._held: list[Event] = []

    def jump(self, view: PlayerView) -> None:
        self._latest, self._held, self.spotlight = view, [], Spotlight()
        self.board.lay_chain(None)
        self._arrive(view)

    def play(self, view: PlayerView, happened: Sequence[Event]) -> None:
        """What an open page brings about is held back until it has been read."""
        self._latest, self.is_playing = view, True
        pages = [index for index, event in enumerate(happened) if isinstance(event, events.PageRead)]
        until = pages[-1] + 1 if pages and view.position.page else len(happened)
        now, self._held = [*self._held, *happened[:until]], list(happened[until:])
        self.steps.do(self._shut_page)
        self.steps.next_frame()
        for event in now:
            self._queue(event)
        self.steps.do(partial(self._open_page if self._held else self._arrive, view))
        turn = view.position.turn
        if turn and turn.called is not None:  # no event says who answers the horn
            self.steps.do(partial(self.board.look_at_outlaw, turn.called))

    def catch_up(self) -> None:
        """Play what was held back, although the page is still open."""
        if self._held:
            self.play(self._latest, [])

    def _shut_page(self) -> None:
        self.shown.position.page = None
        self.refresh()

    def _open_page(self, view: PlayerView) -> None:
        self.shown.position.page, self.spotlight = view.position.page, Spotlight()
        self.shown.position.fight, self.shown.position.goal = None, view.position.goal
        self.is_playing = False
        self.refresh()

    def _arrive(self, view: PlayerView) -> None:
        self.last_news = self.spotlight.news
        self.shown, self.spotlight = PlayerView(view.open_level, view.position.copy()), Spotlight()
        self.is_playing = False
        self.board.show(self.shown)
        self.refresh()

    def _queue(self, event: Event) -> None:
        seconds = _SECONDS.get(type(event), _USUAL_SECONDS)
        match event:
            case events.Moved():
                seconds = 0.45 + 0.2 * len(event.legs)
            case events.Noted():
                seconds = 1 + _SECONDS_A_WORD * len(event.text.split())
            case events.GuyRode() | events.SheriffRode():
                self.steps.do(lambda: self.board.look_at(millimetres(event.way[len(event.way) // 2])), 0.7)
                seconds = 0.9 + sum(distance(*leg) for leg in pairwise(event.way)) / (110 * MM)
            case events.TileTurned():
                self.steps.do(lambda: self.board.camera.reveal(self.shown.open_level.tiles[event.tile].at, 0.4), 0.2)
        self.steps.do(partial(self._show, event, seconds))
        self.steps.next_frame()
        self.steps.do(self.refresh, seconds)
        if sound := event_sounds.as_it_ends(event):
            self.steps.do(partial(speaker.play, sound))
        if _before_the_catch(event) != event:
            self.steps.do(partial(self._announce, event), _USUAL_SECONDS * 2)
        if isinstance(event, events.Moved):
            self.steps.do(partial(self.board.lay_chain, None))

    def _show(self, event: Event, seconds: float) -> None:
        if line := tell(_before_the_catch(event), self._latest):
            self.spotlight.news = line
        if sound := event_sounds.as_it_begins(event):
            speaker.play(sound)
        self._in_the_bag(event)
        self._on_the_board(event, seconds)

    def _announce(self, event: Event) -> None:
        self.spotlight.news = tell(event, self._latest) or ""
        self.refresh()

    def _in_the_bag(self, event: Event) -> None:
        position, spotlight = self.shown.position, self.spotlight
        match event:
            case events.DiscDrawn(disc=disc):
                position.discs, position.mill_wheel = without(position.discs, disc), (*position.mill_wheel, disc)
                spotlight.disc = disc
            case events.DiscJoined(disc=disc):
                position.discs += (disc,)
            case events.RoundBegan(round=number):
                position.discs, position.mill_wheel, position.round = position.mill_wheel, (), number
                self.spotlight = Spotlight(spotlight.news)
            case events.SavedStrength():
                position.white_cubes += 1
            case events.CubesAdded(cube=cube, count=count):
                position.add_cubes(cube, count)
            case events.CubeDrawn(cube=cube) if position.fight:
                position.add_cubes(cube, -1)
                position.fight = replace(position.fight, drawn=(*position.fight.drawn, cube))
            case events.DarkStep(step=step):
                spotlight.dark_step, spotlight.disc = step, None
                self.board.step_back()
            case events.SealDrawn(seal=seal, recesses=recesses):
                position.recesses, spotlight.seal = recesses, seal
            case events.PosterDrawn(poster=poster):
                position.posters, position.fight, spotlight.poster = self._latest.position.posters, None, poster
            case events.CrestTurned(crest=crest):
                position.crest = crest
            case events.TallyChanged(tally=tally):
                position.tallies = tuple(({one.id: one for one in position.tallies} | {tally.id: tally}).values())
            case events.HopeChanged(hope=hope):
                position.hope = hope
            case events.ClueFound():
                position.journal = self._latest.position.journal
            case events.HourglassesChanged(left=left):
                position.hourglasses = left
            case events.ItemMoved(item=item, giver=giver, taker=taker):
                position.quest_items = self._latest.position.quest_items
                position.dropped = tuple(thing for thing in position.dropped if thing in self._latest.position.dropped)
                for seat, outlaw in enumerate(position.outlaws):
                    items = without(outlaw.items, item) if seat == giver else outlaw.items + (item,) * (seat == taker)
                    position.change(seat, replace(outlaw, items=items))

    def _on_the_board(self, event: Event, seconds: float) -> None:
        shown, board, position = self.shown, self.board, self.shown.position
        match event:
            case events.TurnBegan(seat=seat):
                position.turn, position.fight, self.spotlight.disc = Turn(seat), None, None
                board.look_at(where_seen(shown, position.outlaws[seat]))
            case events.Moved(seat=seat, origin=origin, legs=legs, to=to):
                outlaw = position.outlaws[seat]
                position.change(seat, replace(outlaw, at=to, footing=Footing.GROUND, where=""))
                board.lay_chain((outlaw.name, origin, legs))
                board.camera.reveal(millimetres(to))
                board.glide(shown, outlaw.name, [origin, *(leg.end for leg in legs)], seconds)
            case events.Placed(seat=seat, at=at, footing=footing, where=where):
                position.change(seat, replace(position.outlaws[seat], at=at, footing=footing, where=where))
                board.camera.reveal(where_seen(shown, position.outlaws[seat]))
            case events.TileTurned(tile=tile, face=face):
                was, position.faces = position.faces[tile], position.faces | {tile: face}
                board.open_door(shown, tile, was, seconds)
                return
            case events.FightBegan(seat=seat, tile=tile, needs=needs, draws=draws, arrow_hits=hits):
                position.fight = Fight(tile, needs, draws)
                if hits:
                    board.shoot(millimetres(position.outlaws[seat].at), millimetres(hits), seconds / 2)
                    return
            case events.FightEnded():
                pass  # the arrow goes
            case events.GuyRode(way=way):
                position.guy, self.spotlight.disc = way[-1], None
                board.glide(shown, "guy", way[1:-1], seconds - 0.6)
            case events.GuyPlaced(at=at):
                position.guy = at
                if at:
                    board.camera.reveal(millimetres(at))
            case events.SheriffRode(way=way):
                position.sheriff, position.fight = way[-1], None
                board.glide(shown, "sheriff", way[1:-1], seconds - 0.6)
            case events.SheriffPlaced(at=at):
                position.sheriff = at
                if at:
                    board.camera.reveal(millimetres(at))
            case events.TuckWaits(at=at):
                position.dropped = (
                    *(thing for thing in position.dropped if thing.item != TUCK.id),
                    Dropped(TUCK.id, at),
                )
                board.camera.reveal(millimetres(at))
            case events.ItemMoved(item=TUCK.id):
                pass  # he walks over to his escort
            case events.RestChanged(resting=resting):
                position.resting = resting
            case events.RavenMoved(tile=tile):
                position.raven = tile
                if tile:
                    board.camera.reveal(shown.open_level.tiles[tile].at)
            case _:
                return
        board.show(shown, min(seconds, 0.6))


def _before_the_catch(event: Event) -> Event:
    """Whom a rider catches is told only once he is there."""
    if isinstance(event, events.GuyRode):
        return replace(event, hit=None)
    return replace(event, caught=False) if isinstance(event, events.SheriffRode) else event

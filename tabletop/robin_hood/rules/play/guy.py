"""Guy of Gisbourne's ride, and what it costs to be caught."""

from msgspec.structs import replace

from tabletop.core.tuples import without
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.play import riding, story_sections
from tabletop.robin_hood.rules.play.play_context import Play
from tabletop.robin_hood.rules.position import Dropped, Footing, Outlaw, TurnStage
from tabletop.robin_hood.rules.queries.player_view import GUY, PlayerView
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.items import ITEMS
from tabletop.robin_hood.rules.schema.lengths import Point


def is_hunted(outlaw: Outlaw) -> bool:
    return outlaw.stands and "cloak" not in outlaw.items


def ride(play: Play) -> None:
    position = play.position
    if position.guy is None or position.hit is not None:
        return
    rode = _ride_from(play, position.guy)
    position.guy = rode.way[-1]
    play.tell(rode)
    if rode.hit is not None:
        play.note("guy-hit", rode.hit)
        figures = position.outlaws[rode.hit].figures
        if len(figures) == 1 and play.numbers.difficulties[position.difficulty].guy_spares_the_last_figure:
            play.tell(events.Spared(rode.hit))
        elif len(set(figures)) == 1:
            lose_figure(play, rode.hit, figures[0])
        else:
            position.hit = rode.hit


def lose_figure(play: Play, seat: int, figure: Figure) -> None:
    play.position.hit = None
    play.change_outlaw(seat, figures=without(play.position.outlaws[seat].figures, figure))
    play.tell(events.FigureLost(seat, figure))
    if not play.position.outlaws[seat].figures:
        _leave_the_game(play, seat)


def _leave_the_game(play: Play, seat: int) -> None:
    position, outlaw = play.position, play.position.outlaws[seat]
    position.dropped += tuple(Dropped(item, outlaw.at) for item in outlaw.items if item not in ITEMS)
    position.discs = tuple(disc for disc in position.discs if disc != outlaw.name)
    position.mill_wheel = tuple(disc for disc in position.mill_wheel if disc != outlaw.name)
    position.waiting = tuple(other for other in position.waiting if other != seat)
    if position.turn and position.turn.seat == seat:
        position.turn = replace(position.turn, stage=TurnStage.DONE)
    play.change_outlaw(seat, footing=Footing.OUT, items=())
    play.tell(events.Placed(seat, outlaw.at, Footing.OUT, "", "out"))
    if all(other.footing is Footing.OUT for other in position.outlaws):
        story_sections.read(play, play.level.adventure.bad_ending)


def next_ride(view: PlayerView, start: Point) -> riding.Ride:
    position, outlaws = view.position, view.position.outlaws
    seats = sorted(range(len(outlaws)), key=lambda seat: list(Name).index(outlaws[seat].name))
    hunted = {seat: outlaws[seat].at for seat in seats if is_hunted(outlaws[seat])}
    luring = [seat for seat in hunted if any(item.lure for item in position.carried_by(outlaws[seat]))]
    return riding.ride(view.riding_collisions(GUY), start, hunted, luring)


def _ride_from(play: Play, start: Point) -> events.GuyRode:
    hunted = [seat for seat, outlaw in enumerate(play.position.outlaws) if is_hunted(outlaw)]
    before = riding.recorded(play, events.GuyRode)
    if before and {before.after, before.hit} <= {None, *hunted}:
        return before
    return events.GuyRode(*next_ride(play.view, start))

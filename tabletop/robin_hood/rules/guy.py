"""Guy of Gisbourne's ride, and what it costs to be caught."""

from collections.abc import Iterator
from itertools import pairwise

from tabletop.robin_hood.rules import board, events
from tabletop.robin_hood.rules.book import Name
from tabletop.robin_hood.rules.chain import Figure
from tabletop.robin_hood.rules.ground import Ground
from tabletop.robin_hood.rules.items import ITEMS
from tabletop.robin_hood.rules.lengths import MM, STANDING_RADIUS, TOUCHING_GAP, Point, between, distance, point
from tabletop.robin_hood.rules.play import Play, Reading
from tabletop.robin_hood.rules.position import Dropped, Footing, Outlaw, without
from tabletop.robin_hood.rules.waypoints import routes_of

_CONTACT = 2 * STANDING_RADIUS + TOUCHING_GAP


def is_hunted(outlaw: Outlaw) -> bool:
    return outlaw.footing is Footing.GROUND and "cloak" not in outlaw.items


def ride(play: Play) -> None:
    position = play.position
    if position.guy is None:
        return
    rode = _recorded_ride(play) or _ride_from(play, position.guy)
    position.guy = rode.way[-1]
    play.tell(rode)
    if rode.hit is not None:
        position.hit = rode.hit
        play.note("guy-hit")
        figures = position.outlaws[rode.hit].figures
        if len(set(figures)) == 1:
            lose_figure(play, rode.hit, figures[0])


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
    play.change_outlaw(seat, footing=Footing.OUT, items=())
    play.tell(events.Placed(seat, outlaw.at, Footing.OUT, "", "out"))
    if all(other.footing is Footing.OUT for other in position.outlaws):
        play.queue(Reading(play.level.adventure.bad_ending))


def _recorded_ride(play: Play) -> events.GuyRode | None:
    """Another version of the geometry library may bend a route differently, and a save must replay as it was."""
    seats = (None, *(seat for seat, outlaw in enumerate(play.position.outlaws) if is_hunted(outlaw)))
    width, height = point(play.level.land.map.size)
    rides = (event for event in play.recorded if isinstance(event, events.GuyRode))
    rides = (rode for rode in rides if all(0 < x < width and 0 < y < height for x, y in rode.way))
    return next((rode for rode in rides if rode.way and rode.after in seats and rode.hit in seats), None)


def _ride_from(play: Play, start: Point) -> events.GuyRode:
    ground, outlaws = board.ground_for_guy(play), play.position.outlaws
    seats = sorted(range(len(outlaws)), key=lambda seat: list(Name).index(outlaws[seat].name))
    hunted = {seat: outlaws[seat].at for seat in seats if is_hunted(outlaws[seat])}
    for seat, at in hunted.items():
        if ground.touches_circle(start, at):
            return events.GuyRode((start,), seat, seat)
    ways = _ways(ground, start, hunted)
    if not ways:
        return events.GuyRode((start,), None, None)
    quarry = min(ways, key=lambda seat: _length(ways[seat]))
    farthest = play.numbers.guy_rides_mm * MM
    stops = list(_millimetres_along(ways[quarry], farthest))
    for bends, at in stops:
        for seat, outlaw_at in hunted.items():
            if distance(at, outlaw_at) <= _CONTACT:
                if not ground.under_standing(at):
                    return events.GuyRode((*bends, at), quarry, seat)
                stand = ground.room_touching(outlaw_at, at) or ground.nearest_legal(at)
                return events.GuyRode((*bends, at, stand), quarry, seat)
    # A way hugs walls more closely than he can stand, so he may stop a little to one side of it.
    for bends, at in reversed(stops):
        # The one tenth allows for a stop that was rounded.
        if (room := ground.room_beside(at, bends[-1])) and _length([*bends, room]) <= farthest + 1:
            return events.GuyRode((*bends, room), quarry, None)
    return events.GuyRode((start,), quarry, None)


def _length(way: list[Point]) -> float:
    return sum(distance(*leg) for leg in pairwise(way))


def _ways(ground: Ground, start: Point, hunted: dict[int, Point]) -> dict[int, list[Point]]:
    """The shortest way to each outlaw that he can get to."""
    routes = routes_of(ground)
    distances = routes.distances_to(start)
    ways = {}
    for seat, at in hunted.items():
        if not ground.under_moving(start, at):
            ways[seat] = [start, at]
        elif bends := routes.way(at, distances)[0]:
            ways[seat] = _pulled_taut(ground, [start, *bends[::-1], at])
    return ways


def _pulled_taut(ground: Ground, way: list[Point]) -> list[Point]:
    taut = [way[0]]
    for bend, following in pairwise(way[1:]):
        if ground.under_moving(taut[-1], following):
            taut.append(bend)
    return [*taut, way[-1]]


def _millimetres_along(way: list[Point], farthest: int) -> Iterator[tuple[list[Point], Point]]:
    """Each point along the way, with the bends before it."""
    travelled, covered = 0, 0.0
    for index, (start, end) in enumerate(pairwise(way)):
        length = distance(start, end)
        while length and travelled <= min(covered + length, farthest):
            yield way[: index + 1], between(start, end, (travelled - covered) / length)
            travelled += MM
        covered += length

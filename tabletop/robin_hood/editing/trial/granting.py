"""Making a `when` hold for the first outlaw, whatever has happened so far."""

from collections.abc import Iterable

from tabletop.robin_hood.rules.play import story_effects, tiles_and_figures
from tabletop.robin_hood.rules.play.play_context import Play, Reading
from tabletop.robin_hood.rules.play.story_conditions import carrier, holds
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.routing.standing import places_touching
from tabletop.robin_hood.rules.schema.book import Do, When
from tabletop.robin_hood.rules.schema.lengths import Point, point, squared
from tabletop.robin_hood.rules.schema.map import WATCHMEN

READER = 0
_LOOKS_ACROSS = 12
"""A place to stand in a clearing is looked for on a grid of so many points each way."""


def grant_flags(play: Play, when: When) -> None:
    """Of each lot, only one flag stays set."""
    lots = [lot for lot in play.level.adventure.set_up.lots if not set(lot).isdisjoint(when.flags)]
    others = [flag for lot in lots for flag in lot if flag not in when.flags]
    _carry_out(play, Do(set=when.flags, clear=(*when.not_flags, *others)))
    for lot in play.level.adventure.set_up.lots:
        if set(lot).isdisjoint(play.secrets.flags):
            play.secrets.flags += tuple(flag for flag in lot if flag not in when.not_flags)[:1]


def grant_things(play: Play, when: When) -> None:
    """All but where the figures stand."""
    position = play.position
    grant_flags(play, when)
    for item in when.band_lacks:
        while carrier(play, item, READER) is not None:
            _carry_out(play, Do(take=(item,)))
    lacking = [item for item in when.carries if item not in position.outlaws[READER].items]
    lacking += [item for item in when.band_carries if carrier(play, item, READER) is None and item not in lacking]
    _carry_out(play, Do(take=tuple(lacking), give=tuple(lacking), hide=when.hidden, reveal=when.revealed))
    for name in dict.fromkeys([*when.tally_at_least, *when.tally_at_most]):
        _carry_out(play, Do(tally={name: 0}))
        now = next(tally.count for tally in position.tallies if tally.id == name)
        wanted = min(max(now, when.tally_at_least.get(name, 0)), when.tally_at_most.get(name, 1000))
        _carry_out(play, Do(tally={name: wanted - now}))
    position.hope = min(max(position.hope, when.hope_at_least), when.hope_at_most, play.numbers.most_hope)
    position.hourglasses = min(max(position.hourglasses, when.hourglasses_at_least), when.hourglasses_at_most)
    position.escaped = max(position.escaped, when.escaped_at_least)
    position.round = max(position.round, when.round_at_least)
    if when.after and when.after not in play.secrets.milestones:
        play.secrets.milestones += (when.after,)


def grant_places(play: Play, when: When) -> None:
    board = play.level.open_level.map
    if when.touching:
        stand_at(play, READER, when.touching)
    for seat, post in zip(reversed(range(play.band_size)), when.manned, strict=False):
        stand_at(play, seat, post)
    for clearing, put in ((when.guy_in, tiles_and_figures.put_guy), (when.sheriff_in, tiles_and_figures.put_sheriff)):
        if clearing:
            put(play, next(iter(_places_in(play, clearing)), None))
    if when.exposed and not holds(play, When(exposed=True), READER):
        _put_at_nearest(play, READER, (at for clearing in board.clearings for at in _places_in(play, clearing.id)))
    for seat, outlaw in enumerate(play.position.outlaws):
        seen_in = play.view.collisions().clearings_at(outlaw.at)
        if when.nobody_in in seen_in or (seen_in and seat == READER and when.exposed is False):
            spots = (point(spot.at) for spot in board.spots)
            _put_at_nearest(play, seat, (at for at in spots if not play.view.collisions().clearings_at(at)))
    guards = [tile for tile in play.level.tiles.values() if tile.back.enemy in WATCHMEN]
    if when.captive and guards:
        captor = min(guards, key=lambda guard: squared(point(guard.at), play.position.outlaws[READER].at))
        tiles_and_figures.reveal(play, captor.id)
        tiles_and_figures.put(play, READER, point(captor.at), "captured", Footing.CAPTIVE, captor.id)


def stand_at(play: Play, seat: int, place: str) -> None:
    """Touching that tile on the side that the outlaw comes from, or in that clearing."""
    if place not in play.level.tiles:
        _put_at_nearest(play, seat, _places_in(play, place))
    elif around := places_touching(play.view.collisions(seat), place).tolist():
        _put_at_nearest(play, seat, ((x, y) for x, y in around))
    else:
        _put_at_nearest(play, seat, [point(play.level.tiles[place].at)])


def _places_in(play: Play, clearing: str) -> list[Point]:
    collisions = play.view.collisions()
    outline = next(one.outline for one in play.level.open_level.map.clearings if one.id == clearing)
    across, down = ([_between(sides, step) for step in range(_LOOKS_ACROSS)] for sides in zip(*outline, strict=True))
    grid = (point((x, y)) for x in across for y in down)
    return [at for at in grid if clearing in collisions.clearings_at(at) and not collisions.under_standing(at)]


def _between(lengths: tuple[float, ...], step: int) -> float:
    return min(lengths) + (max(lengths) - min(lengths)) * (step + 0.5) / _LOOKS_ACROSS


def _put_at_nearest(play: Play, seat: int, places: Iterable[Point]) -> None:
    now = play.position.outlaws[seat].at
    tiles_and_figures.put(play, seat, min(places, key=lambda at: squared(at, now), default=now), "led")


def _carry_out(play: Play, do: Do) -> None:
    story_effects.carry_out(play, do, Reading("", READER))

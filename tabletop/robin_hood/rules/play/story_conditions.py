"""Whether a `when` of the book holds."""

from tabletop.robin_hood.rules.play.play_context import Play
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.schema.book import When
from tabletop.robin_hood.rules.schema.lengths import Point
from tabletop.robin_hood.rules.schema.map import Side


def holds(play: Play, when: When, seat: int) -> bool:
    return _holds_for_the_outlaw(play, when, seat) and holds_for_the_band(play, when)


def holds_for_the_band(play: Play, when: When) -> bool:
    """The parts that are the same whoever the outlaw is."""
    position, secrets = play.position, play.secrets
    return (
        (when.after is None or when.after in secrets.milestones)
        and (not when.flags or set(when.flags).issubset(secrets.flags))
        and (not when.not_flags or set(when.not_flags).isdisjoint(secrets.flags))
        and when.variant in (None, position.crest or 1)
        and when.plus in (None, position.posters is not None)
        and when.hope_at_least <= position.hope <= when.hope_at_most
        and when.hourglasses_at_least <= position.hourglasses <= when.hourglasses_at_most
        and position.escaped >= when.escaped_at_least
        and position.round >= when.round_at_least
        and all(_tally(position, name) >= least for name, least in when.tally_at_least.items())
        and all(_tally(position, name) <= most for name, most in when.tally_at_most.items())
        and all(any(other.name == name for other in position.outlaws) for name in when.playing)
        and all(carrier(play, item, 0) is not None for item in when.band_carries)
        and all(carrier(play, item, 0) is None for item in when.band_lacks)
        and all(position.sides[tile] is Side.BACK for tile in when.revealed)
        and all(position.sides[tile] is not Side.BACK for tile in when.hidden)
        and all(any(_is_at(play, other, post) for other in range(play.band_size)) for post in when.manned)
        and (not when.guy_in or _rides_in(play, position.guy, when.guy_in))
        and (not when.sheriff_in or _rides_in(play, position.sheriff, when.sheriff_in))
        and not (when.nobody_in and any(_is_in(play, other, when.nobody_in) for other in range(play.band_size)))
    )


def _holds_for_the_outlaw(play: Play, when: When, seat: int) -> bool:
    outlaw = play.position.outlaws[seat]
    return (
        when.captive in (None, outlaw.footing is Footing.CAPTIVE)
        and when.outlaw in (None, outlaw.name)
        and set(when.carries).issubset(outlaw.items)
        and (when.exposed is None or when.exposed == _is_exposed(play, seat))
        and (not when.touching or _is_at(play, seat, when.touching))
    )


def carrier(play: Play, item: str, preferred: int) -> int | None:
    seats = (preferred, *range(play.band_size))
    return next((seat for seat in seats if item in play.position.outlaws[seat].items), None)


def _is_at(play: Play, seat: int, place: str) -> bool:
    if play.position.outlaws[seat].footing is not Footing.GROUND:
        return False
    if place in play.level.tiles:
        return play.view.collisions().touches_tile(play.position.outlaws[seat].at, place)
    return _is_in(play, seat, place)


def _is_in(play: Play, seat: int, clearing: str) -> bool:
    outlaw = play.position.outlaws[seat]
    return outlaw.footing is not Footing.OUT and clearing in play.view.collisions().clearings_at(outlaw.at)


def _is_exposed(play: Play, seat: int) -> bool:
    outlaw = play.position.outlaws[seat]
    return outlaw.footing is Footing.GROUND and bool(play.view.collisions().clearings_at(outlaw.at))


def _rides_in(play: Play, rider: Point | None, clearing: str) -> bool:
    return rider is not None and clearing in play.view.collisions().clearings_at(rider)


def _tally(position: Position, name: str) -> int:
    return next((tally.count for tally in position.tallies if tally.id == name), 0)

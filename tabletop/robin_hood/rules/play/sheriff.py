"""The Sheriff's pursuit of Friar Tuck."""

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.play import riding, story_sections
from tabletop.robin_hood.rules.play.play_context import Play
from tabletop.robin_hood.rules.position import Position
from tabletop.robin_hood.rules.queries.player_view import SHERIFF
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.rules.schema.lengths import Point


def tuck_in_sight(position: Position) -> Point | None:
    """Where Friar Tuck is; None while he is on a tree bridge, in the hay wagon or not on the board."""
    escorted = (outlaw.at for outlaw in position.outlaws if TUCK.id in outlaw.items and outlaw.stands)
    return next(escorted, None) or next((thing.at for thing in position.dropped if thing.item == TUCK.id), None)


def ride(play: Play) -> None:
    """Make one of the rides that red cubes have brought on."""
    position, adventure = play.position, play.level.adventure
    position.pursuit -= 1
    start, tuck = position.sheriff, tuck_in_sight(position)
    if start is None:
        return
    if (rode := riding.recorded(play, events.SheriffRode)) is None:
        ride = riding.ride(play.view.riding_collisions(SHERIFF), start, {0: tuck} if tuck else {})
        rode = events.SheriffRode(ride.way, caught=ride.touched is not None)
    position.sheriff = rode.way[-1]
    play.tell(rode)
    play.note("sheriff-rode")
    if rode.caught:
        position.pursuit = 0
        escort = next((seat for seat, outlaw in enumerate(position.outlaws) if TUCK.id in outlaw.items), 0)
        story_sections.read(
            play, adventure.tuck_caught or adventure.bad_ending, escort, fatal=not adventure.tuck_caught
        )

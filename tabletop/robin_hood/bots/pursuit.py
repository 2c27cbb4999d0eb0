"""Keeping Friar Tuck from the Sheriff."""

import math

from tabletop.robin_hood.bots import memory
from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.rules.play.sheriff import tuck_in_sight
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS, distance, point

CONTACT = 3 * STANDING_RADIUS
"""How far beyond the end of his ride a rider may still touch someone, with something to spare."""
RELIEF_FROM = 520 * MM
"""How far a friend comes to take Tuck from a laden escort."""
_OUT_OF_HIS_REACH = 99
# In turns. A longer wait would cost more than Tuck's capture does.
_PATIENCE = 4
_FREE = (Footing.GROUND, Footing.PLATFORM)


def escort_of(position: Position) -> int | None:
    return next((seat for seat, outlaw in enumerate(position.outlaws) if TUCK.id in outlaw.items), None)


def rides_to_tuck(view: PlayerView) -> int:
    """How many more red cubes would bring the Sheriff to him."""
    position, tuck = view.position, tuck_in_sight(view.position)
    if not position.sheriff or not tuck:
        return _OUT_OF_HIS_REACH
    length = WalkingDistances(view).length(tuck, position.sheriff) - CONTACT
    return max(1, math.ceil(length / max(1, view.open_level.numbers.guy_rides_mm * MM))) - position.pursuit


def had_better_not_draw(view: PlayerView, seat: int) -> bool:
    """Whether one red cube would lose Tuck, while his escort could still lead him away and let a friend fight."""
    position, escort = view.position, keeps_away(view)
    if escort is None or memory.has_stood_his_ground(view, escort):
        return False
    fights = [clue.lead for clue in position.journal if clue.open and clue.lead.task == "overpower"]
    if seat == escort and any(lead.needs for lead in fights):
        return False
    # A disc may add a ride to the cube's. Only a fight that the story asks for is worth that risk.
    return rides_to_tuck(view) == 1 or (
        not fights and not memory.discs_that_spur_the_sheriff(view).isdisjoint(position.discs)
    )


def had_better_not_move(view: PlayerView, seat: int) -> bool:
    """Whether the noise of this outlaw's load would bring the Sheriff to Tuck, before a friend has led him away."""
    escort = keeps_away(view)
    if escort is None or not view.position.is_laden(view.position.outlaws[seat]):
        return False
    if escort == seat:
        return waits_for_relief(view)
    is_about_to_leave = rides_to_tuck(view) == 1 and not memory.has_stood_his_ground(view, escort)
    return is_about_to_leave and memory.moves_spur_the_sheriff(view)


def waits_for_relief(view: PlayerView) -> bool:
    """Whether the escort's own next step would bring the Sheriff, while a friend may yet come and take Tuck."""
    position, escort = view.position, needs_relief(view.position)
    if escort is None or keeps_away(view) is None or rides_to_tuck(view) > 1:
        return False
    at = position.outlaws[escort].at
    friends = (one for one in position.outlaws if one.footing in _FREE and not position.is_laden(one))
    is_help_near = any(distance(friend.at, at) < RELIEF_FROM for friend in friends)
    return is_help_near and memory.turns_stood_still(view, escort) <= _PATIENCE and memory.moves_spur_the_sheriff(view)


def should_keep_from(view: PlayerView, tile: str) -> int | None:
    """Tuck's escort, if the Sheriff could be at this tile in one ride."""
    sheriff, at = view.position.sheriff, point(view.open_level.tiles[tile].at)
    is_near = sheriff and distance(sheriff, at) < view.open_level.numbers.guy_rides_mm * MM + CONTACT
    return escort_of(view.position) if is_near else None


def keeps_away(view: PlayerView) -> int | None:
    """Tuck's escort, while the Sheriff is so near that the fighting is better left to a friend."""
    position, escort = view.position, escort_of(view.position)
    # On the last hourglass there is no time to wait.
    if escort is None or not position.red_cubes or position.hourglasses <= 1:
        return None
    is_free = position.outlaws[escort].footing is Footing.GROUND
    has_friends = sum(outlaw.footing is not Footing.OUT for outlaw in position.outlaws) > 1
    return escort if is_free and has_friends and rides_to_tuck(view) <= 2 else None


def stays_in_his_tree(view: PlayerView, seat: int) -> bool:
    """Whether this is Tuck's escort, safe on a tree bridge while the Sheriff is near its foot."""
    position, outlaw = view.position, view.position.outlaws[seat]
    if escort_of(position) != seat or outlaw.footing is not Footing.PLATFORM or not position.sheriff:
        return False
    return distance(position.sheriff, outlaw.at) < 2 * view.open_level.numbers.guy_rides_mm * MM


def may_wait_in_his_tree(view: PlayerView, seat: int) -> bool:
    """Whether the story can spare another turn up there, in which the disc that spurs the Sheriff may pass."""
    position = view.position
    is_up = position.outlaws[seat].footing is Footing.PLATFORM
    return is_up and position.hourglasses > 1 and memory.turns_stood_still(view, seat) < _PATIENCE


def needs_relief(position: Position) -> int | None:
    """Tuck's escort, if too heavily laden to keep him from the Sheriff, while no lead wants Tuck anywhere."""
    escort = escort_of(position)
    if escort is None or not position.sheriff or not position.is_laden(position.outlaws[escort]):
        return None
    is_wanted = any(clue.open and TUCK.id in clue.lead.needs for clue in position.journal)
    return None if is_wanted or position.outlaws[escort].footing is not Footing.GROUND else escort

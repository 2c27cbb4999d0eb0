"""What a seasoned outlaw does when Guy or the Sheriff stands in the way."""

from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.bots.errands import Plan
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.play.guy import is_hunted
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import MM, distance

_WITHIN_A_MOVE, _LONGEST_DETOUR = 190 * MM, 350 * MM
_AT_THE_LADDER, _AT_HIS_HEELS, _THERE = 60 * MM, 80 * MM, 30 * MM


def round_the_riders(view: PlayerView, seat: int, plan: Plan, ways: WalkingDistances) -> WalkingDistances:
    """Distances that go round the riders, if one is near and going round him beats waiting for him to ride on."""
    at = view.position.outlaws[seat].at
    if all(distance(rider, at) >= _WITHIN_A_MOVE for rider in view.riders().values()):
        return ways
    detours = WalkingDistances(view, round_riders=True, counts_turns=ways.counts_turns)
    # It is no use waiting for Guy to ride on when he is after this very outlaw.
    guy = view.position.guy
    is_quarry = guy is not None and is_hunted(view.position.outlaws[seat]) and distance(guy, at) < _AT_HIS_HEELS
    longest = plan.way.length + _LONGEST_DETOUR * (2 if is_quarry else 1)
    return detours if detours.length(at, plan.way.heading_for) < longest else ways


def another_ladder(view: PlayerView, seat: int, plan: Plan, ways: WalkingDistances) -> Deed | None:
    """The step to the next best platform, for one who is wanted elsewhere while Guy waits below."""
    outlaw, guy = view.position.outlaws[seat], view.position.guy
    treed = outlaw.footing is Footing.PLATFORM and guy is not None and distance(guy, outlaw.at) < _AT_THE_LADDER
    if not (treed and plan.urgent and plan.way.length > _THERE and ways.links[outlaw.where]):
        return None
    platforms = ways.links[outlaw.where]
    return Deed(Verb.CROSS, min(platforms, key=lambda far: ways.length(ways.ladders[far], plan.errand.target)))

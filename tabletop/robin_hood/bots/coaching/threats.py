"""What guards and riders could do to an outlaw who stays where they stand."""

import dataclasses
from collections.abc import Iterator
from typing import NamedTuple

from tabletop.core.i18n import _, ngettext
from tabletop.robin_hood.bots import pursuit
from tabletop.robin_hood.bots.coaching.advantages import A_TURN, Advantage
from tabletop.robin_hood.bots.coaching.naming import tile_name
from tabletop.robin_hood.bots.companion import ways_for
from tabletop.robin_hood.bots.danger import Danger
from tabletop.robin_hood.bots.skill import HARD
from tabletop.robin_hood.rules.play import guy, riding
from tabletop.robin_hood.rules.play.sheriff import tuck_in_sight
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.player_view import SHERIFF, PlayerView
from tabletop.robin_hood.rules.schema.lengths import MM, distance

MANY_RIDES = 4
"""The Sheriff's rides are counted no further."""


class Threats(NamedTuple):
    watchers: list[str]
    in_the_light: bool
    guy_catches: bool
    """With his next ride, if nobody moves before it."""
    rides_to_tuck: int
    """If this outlaw is his escort."""
    from_guards: float
    from_guy: float
    from_the_sheriff: float
    """These three are in turns."""


def threats_to(view: PlayerView, seat: int) -> Threats:
    position, outlaw, collisions = view.position, view.position.outlaws[seat], view.collisions(seat)
    danger, on_foot = Danger(view, seat, ways_for(view, HARD), HARD), outlaw.footing is Footing.GROUND
    start, ride = position.guy, view.open_level.numbers.guy_rides_mm * MM + pursuit.CONTACT
    catches = start is not None and distance(start, outlaw.at) < ride and guy.next_ride(view, start).touched == seat
    is_escort = pursuit.escort_of(position) == seat and outlaw.stands
    return Threats(
        view.watchers(collisions, outlaw) if on_foot else [],
        on_foot and bool(collisions.clearings_at(outlaw.at)),
        catches,
        rides_to_tuck(view) if is_escort else MANY_RIDES,
        on_foot * danger.from_guards(outlaw.at) / A_TURN,
        catches * danger.hit / A_TURN,
        is_escort * danger.from_the_sheriff(outlaw.at) / A_TURN,
    )


def rides_to_tuck(view: PlayerView) -> int:
    """By the rules' own rides, where `pursuit` only estimates."""
    position, tuck = view.position.copy(), tuck_in_sight(view.position)
    farthest = (MANY_RIDES - 1) * view.open_level.numbers.guy_rides_mm * MM + pursuit.CONTACT
    if not tuck or not position.sheriff or distance(position.sheriff, tuck) > farthest:
        return MANY_RIDES
    for rides in range(1, MANY_RIDES):
        collisions = dataclasses.replace(view, position=position).riding_collisions(SHERIFF)
        ride = riding.ride(collisions, position.sheriff, {0: tuck})
        if ride.touched is not None:
            return rides
        position.sheriff = ride.way[-1]
    return MANY_RIDES


def safer(view: PlayerView, better: Threats, played: Threats) -> Iterator[Advantage]:
    sentence = ""
    if played.watchers and not better.watchers:
        words = _("Your move ends in sight of {guard}, who captures at the red disc; no guard sees the better one.")
        sentence = words.format(guard=tile_name(view, played.watchers[0]))
    elif played.in_the_light and not better.in_the_light:
        sentence = _("Your move ends in the light, where a guard may appear; the better one stays hidden.")
    yield Advantage(played.from_guards - better.from_guards, sentence)
    if played.guy_catches and not better.guy_catches:
        yield Advantage(
            played.from_guy, _("Guy’s next ride would catch you after your move, but not after the better one.")
        )
    sentence = ""
    if (rides := played.rides_to_tuck) < better.rides_to_tuck:
        sentence = ngettext(
            "One ride would bring the Sheriff to Tuck after your move, but not after the better one.",
            "{n} rides would bring the Sheriff to Tuck after your move, but not after the better one.",
            rides,
        ).format(n=rides)
    yield Advantage(played.from_the_sheriff - better.from_the_sheriff, sentence)

"""What the people at the table expect of their computer companions."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tabletop.robin_hood.bots.distances import Target
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import MM, distance, point

_THERE = 35 * MM


@dataclass(frozen=True)
class Briefed(PlayerView):
    """The view of a companion who plays with people. Their riddles are left to them."""

    orders: Mapping[int, Target] = field(default_factory=dict)
    """Where each seat has been sent."""


def briefed(sight: PlayerView, orders: Mapping[int, Target]) -> Briefed:
    return Briefed(sight.land, sight.position, sight.seat, sight.history, dict(orders))


def orders_in(sight: PlayerView) -> Mapping[int, Target]:
    return sight.orders if isinstance(sight, Briefed) else {}


def left_to_people(sight: PlayerView) -> set[str]:
    """The tiles among which an open riddle has its answer, unless another lead or an order names them."""
    if not isinstance(sight, Briefed):
        return set()
    leads = [clue.lead for clue in sight.position.journal if clue.open]
    guesses, sure = (
        {tile for lead in leads if lead.riddle == riddle for tile in lead.tiles} for riddle in (True, False)
    )
    return guesses - sure - set(sight.orders.values())


def is_carried_out(sight: PlayerView, seat: int, order: Target) -> bool:
    position, at = sight.position, sight.position.outlaws[seat].at
    if not isinstance(order, str):
        return distance(at, order) < _THERE
    if position.page and (position.page.tile, position.page.reader) == (order, seat):
        return True
    if position.fight and position.turn and (position.fight.tile, position.turn.seat) == (order, seat):
        return True
    face = position.faces[order]
    return not (face.question or face.enemy) and distance(at, point(sight.land.tiles[order].at)) < _THERE

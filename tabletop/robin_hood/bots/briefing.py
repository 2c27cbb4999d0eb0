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


def briefed(view: PlayerView, orders: Mapping[int, Target]) -> Briefed:
    return Briefed(view.open_level, view.position, view.seat, view.history, dict(orders))


def orders_in(view: PlayerView) -> Mapping[int, Target]:
    return view.orders if isinstance(view, Briefed) else {}


def left_to_people(view: PlayerView) -> set[str]:
    """The tiles among which an open riddle has its answer, unless another lead or an order names them."""
    if not isinstance(view, Briefed):
        return set()
    leads = [clue.lead for clue in view.position.journal if clue.open]
    guesses, sure = (
        {tile for lead in leads if lead.riddle == riddle for tile in lead.tiles} for riddle in (True, False)
    )
    return guesses - sure - set(view.orders.values())


def is_carried_out(view: PlayerView, seat: int, order: Target) -> bool:
    position, at = view.position, view.position.outlaws[seat].at
    if not isinstance(order, str):
        return distance(at, order) < _THERE
    if position.page and (position.page.tile, position.page.reader) == (order, seat):
        return True
    if position.fight and position.turn and (position.fight.tile, position.turn.seat) == (order, seat):
        return True
    face = position.faces[order]
    return not (face.question or face.enemy) and distance(at, point(view.open_level.tiles[order].at)) < _THERE

"""What the people at the table expect of their computer companions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tabletop.robin_hood.bots.distances import Target
from tabletop.robin_hood.rules.queries.player_view import PlayerView


@dataclass(frozen=True)
class Briefed(PlayerView):
    """The view of a companion who plays with people. Their riddles are left to them."""

    orders: Mapping[int, Target] = field(default_factory=dict)
    """Where each seat has been sent."""
    people: tuple[int, ...] = ()
    """The seats that people play."""


def briefed(view: PlayerView, orders: Mapping[int, Target], people: Iterable[int] = ()) -> Briefed:
    return Briefed(view.open_level, view.position, view.seat, view.history, dict(orders), tuple(people))


def orders_in(view: PlayerView) -> Mapping[int, Target]:
    return view.orders if isinstance(view, Briefed) else {}


def people_in(view: PlayerView) -> tuple[int, ...]:
    return view.people if isinstance(view, Briefed) else ()


def left_to_people(view: PlayerView) -> set[str]:
    """The tiles among which an open riddle has its answer, unless another lead or an order names them."""
    if not isinstance(view, Briefed):
        return set()
    leads = [clue.lead for clue in view.position.journal if clue.open]
    guesses, sure = (
        {tile for lead in leads if lead.riddle == riddle for tile in lead.tiles} for riddle in (True, False)
    )
    return guesses - sure - set(view.orders.values())


def left_to_others(view: PlayerView) -> set[Target]:
    """Where no companion goes unless sent: the people's riddles, and wherever another has been sent."""
    return {*left_to_people(view), *orders_in(view).values()}

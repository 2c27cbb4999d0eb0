"""The places through which a key takes the pointer, so that nobody must steer it across the forest."""

from tabletop.robin_hood.rules.queries.leads import pointed_at
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.moves import things_to_touch
from tabletop.robin_hood.rules.schema.lengths import Point, distance, point
from tabletop.robin_hood.view.board.aiming import Aiming


def worth_going_to(view: PlayerView, seat: int) -> list[Point]:
    """Where the leads point, and then all else that can be touched; the nearest first."""
    leads, others = _leads_and_others(view, seat)
    return [*leads, *others]


def for_a_move(aiming: Aiming) -> list[Point]:
    """The bridges to cross, then the leads, the nearest shadow, and all else that can be touched."""
    leads, others = _leads_and_others(aiming.view, aiming.seat)
    shadow = aiming.nearest_shadow()
    return [*aiming.crossings, *leads, *([shadow] if shadow else []), *others]


def _leads_and_others(view: PlayerView, seat: int) -> tuple[list[Point], list[Point]]:
    here = view.position.outlaws[seat].at

    def nearest_first(things: list[str] | list[str | Point]) -> list[Point]:
        middles = (point(view.open_level.tiles[thing].at) if isinstance(thing, str) else thing for thing in things)
        return sorted(middles, key=lambda middle: distance(here, middle))

    led_to = pointed_at(view)
    others = [thing for thing, _radius in things_to_touch(view, seat) if thing not in led_to]
    return nearest_first(led_to), nearest_first(others)

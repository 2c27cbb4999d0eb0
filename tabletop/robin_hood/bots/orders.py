"""An order to a companion: where to go and what for, its notation in a save, and when it ends."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from tabletop.core.game import Event
from tabletop.core.i18n import _
from tabletop.robin_hood.bots.distances import Target, WalkingDistances
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import MM, distance, point

_THERE, _ON_THE_THING = 35 * MM, 15 * MM
_NOTATION = re.compile(r"([a-z]+) (?:(-?[0-9]{1,6}),(-?[0-9]{1,6})|(\S+))")


class Purpose(StrEnum):
    GO = "go"
    FETCH = "fetch"
    VISIT = "visit"
    FOLLOW = "follow"
    """A visit for the sake of a lead."""
    FIGHT = "fight"


@dataclass(frozen=True)
class Order:
    purpose: Purpose
    target: Target

    def __str__(self) -> str:
        place = self.target if isinstance(self.target, str) else "{},{}".format(*self.target)
        return f"{self.purpose} {place}"


def order_to(view: PlayerView, target: Target) -> Order:
    """What a person means by sending a companion there."""
    position = view.position
    if not isinstance(target, str):
        thing = next((thing for thing in position.dropped if distance(thing.at, target) < _ON_THE_THING), None)
        return Order(Purpose.FETCH, thing.at) if thing else Order(Purpose.GO, target)
    if position.faces[target].question:
        return Order(Purpose.FOLLOW if _is_led_to(view, target) else Purpose.VISIT, target)
    return Order(Purpose.FIGHT if position.faces[target].enemy else Purpose.GO, target)


def parse(view: PlayerView, notation: str) -> Order | None:
    """None for what is no order on this map, as an edited save may hold."""
    found = _NOTATION.fullmatch(notation)
    if not found or found[1] not in list(Purpose):
        return None
    order = Order(Purpose(found[1]), found[4] or (int(found[2]), int(found[3])))
    if isinstance(order.target, str):
        return order if order.target in view.position.faces and order.purpose is not Purpose.FETCH else None
    return order if view.open_level.map.holds(order.target) and order.purpose in (Purpose.GO, Purpose.FETCH) else None


def is_carried_out(before: PlayerView, happened: Sequence[Event], after: PlayerView, seat: int, order: Order) -> bool:
    """Whether the action between these two views has done it. A fight that is lost is to be tried again."""
    target, outlaw = order.target, after.position.outlaws[seat]
    if order.purpose is Purpose.GO:
        at = point(after.open_level.tiles[target].at) if isinstance(target, str) else target
        touches = isinstance(target, str) and after.collisions(seat).touches_tile(outlaw.at, target)
        return touches or distance(outlaw.at, at) < _THERE
    if not isinstance(target, str):
        return any(thing.at == target and thing.item in outlaw.items for thing in before.position.dropped)
    if order.purpose is Purpose.FIGHT:
        began = [event.tile for event in happened if isinstance(event, events.FightBegan)]
        foes = [before.position.fight.tile] if before.position.fight else began
        return target in foes and events.FightEnded(seat, True) in happened
    is_there = after.collisions(seat).touches_tile(outlaw.at, target)
    if is_there and order.purpose is Purpose.FOLLOW and not _is_led_to(after, target):
        return True  # getting there may be all that the lead asks
    was_there = before.collisions(seat).touches_tile(before.position.outlaws[seat].at, target)
    return was_there and events.Explored(seat, before.position.faces[target].name) in happened


def why_pointless(view: PlayerView, seat: int, order: Order) -> str:
    """What the companion says on giving the order up, or nothing while it still has a point."""
    position, target, outlaw = view.position, order.target, view.position.outlaws[seat]
    if outlaw.footing is Footing.OUT:
        return _("I cannot go any more. Somebody else must.")
    if order.purpose is Purpose.FETCH and all(thing.at != target for thing in position.dropped):
        return _("There is nothing left to fetch, so I shall not go.")
    if isinstance(target, str):
        face = position.faces[target]
        if order.purpose is Purpose.FIGHT and not face.enemy:
            return _("There is nobody left to fight, so I shall not go.")
        if order.purpose in (Purpose.VISIT, Purpose.FOLLOW) and not face.question:
            return _("There is nothing left to visit, so I shall not go.")
        if order.purpose is Purpose.FOLLOW and not _is_led_to(view, target):
            return _("That lead is settled, so I shall not go.")
    return ""


def why_impossible(view: PlayerView, seat: int, order: Order) -> str:
    """It takes a search for the way, so it is asked only when an order is given or a gate may have shut."""
    way = WalkingDistances(view).best(view.position.outlaws[seat], order.target)
    return "" if way else _("I know no way there.")


def _is_led_to(view: PlayerView, tile: str) -> bool:
    """A riddle's tile that has been tried is ruled out, unless it is the only one."""
    clues = (clue for clue in view.position.journal if clue.open and tile in clue.lead.tiles)
    return any(tile not in clue.tried or len(clue.lead.tiles) == 1 for clue in clues)

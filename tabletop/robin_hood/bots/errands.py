"""What needs doing, going by the journal and the open board, and who should do it."""

from collections.abc import Iterator
from dataclasses import dataclass

from tabletop.robin_hood.bots.ways import Target, Way, Ways
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.items import ITEMS, STOCK
from tabletop.robin_hood.rules.lengths import MM
from tabletop.robin_hood.rules.map import Enemy
from tabletop.robin_hood.rules.position import Clue, Footing, Outlaw, Position
from tabletop.robin_hood.rules.sight import Sight

# An errand counts as this much farther away than it is, so the pressing ones are taken first.
PRESSING, RESCUE, WORTHWHILE, IDLE = 0, 500 * MM, 1500 * MM, 4000 * MM


@dataclass(frozen=True)
class Errand:
    target: Target
    deed: Deed | None
    """None when being there is enough."""
    delay: int = PRESSING
    seats: tuple[int, ...] | None = None
    """Who can do it; None is anyone."""


@dataclass(frozen=True)
class Plan:
    errand: Errand
    way: Way
    helping: bool = False
    """Someone else has this errand; the outlaw only keeps near for what comes next."""

    @property
    def cost(self) -> int:
        return self.way.length + self.errand.delay + IDLE * self.helping

    @property
    def deed(self) -> Deed | None:
        return Deed(Verb.ROPE, self.way.crossing) if self.way.crossing else self.errand.deed


def share_out(sight: Sight, ways: Ways) -> dict[int, Plan]:
    """Each errand goes to the nearest outlaw who has no better one."""
    errands = list(_errands(sight))
    offers = [
        (Plan(errand, way), seat)
        for seat, outlaw in enumerate(sight.position.outlaws)
        if outlaw.footing not in (Footing.CAPTIVE, Footing.OUT)
        for errand in errands
        if (errand.seats is None or seat in errand.seats) and (way := ways.best(outlaw, errand.target))
    ]
    offers.sort(key=lambda offer: offer[0].cost)
    plans: dict[int, Plan] = {}
    for plan, seat in offers:
        # A hard fight the story asks for may take several tries, so it has room for everyone.
        shared = plan.errand.delay == PRESSING and plan.deed is not None and plan.deed.verb is Verb.OVERPOWER
        if seat not in plans and (shared or all(other.errand != plan.errand for other in plans.values())):
            plans[seat] = plan
    leading = min(plans.values(), key=lambda plan: plan.cost, default=None)
    for seat, outlaw in enumerate(sight.position.outlaws):
        if seat not in plans and leading and (way := ways.best(outlaw, leading.errand.target)):
            plans[seat] = Plan(leading.errand, way, helping=True)
    return plans


def open_clues(position: Position) -> list[Clue]:
    return [clue for clue in position.journal if clue.open]


def wanted_items(position: Position) -> list[str]:
    """What the open leads say to bring."""
    return [item for clue in open_clues(position) for item in clue.lead.needs]


def spare_items(position: Position, outlaw: Outlaw) -> list[str]:
    """What the outlaw could part with, least missed first."""
    worth = ["fur", "horn", "provisions", "gold", "rope", "cloak", "sword", "bow", "axe"]
    wanted = wanted_items(position)
    return sorted((item for item in outlaw.items if item in ITEMS and item not in wanted), key=worth.index)


def hope_is_low(position: Position) -> bool:
    """Whether the next two red discs could leave none."""
    return position.hope <= 2 * len(position.outlaws) + 1


def _errands(sight: Sight) -> Iterator[Errand]:
    position = sight.position
    from_clues = [errand for clue in open_clues(position) for errand in _from_clue(sight, clue)]
    yield from from_clues
    yield from (Errand(thing.at, Deed(Verb.GATHER, thing.item)) for thing in position.dropped)
    for captor in dict.fromkeys(outlaw.where for outlaw in position.outlaws if outlaw.footing is Footing.CAPTIVE):
        yield Errand(captor, Deed(Verb.OVERPOWER, captor), RESCUE)
    if hope_is_low(position):
        yield from (Errand(noble, Deed(Verb.OVERPOWER, noble), WORTHWHILE) for noble in sight.enemies(Enemy.NOBLE))
    if all(errand.delay > PRESSING for errand in from_clues):
        asked = [tile for tile, face in position.faces.items() if face.question]
        for tile in [tile for tile in asked if tile not in position.visited] or asked:
            yield Errand(tile, Deed(Verb.EXPLORE, tile), WORTHWHILE)


def _from_clue(sight: Sight, clue: Clue) -> Iterator[Errand]:
    position, lead = sight.position, clue.lead
    delay = WORTHWHILE if lead.optional else PRESSING
    ready = tuple(seat for seat, outlaw in enumerate(position.outlaws) if set(lead.needs) <= set(outlaw.items))
    if not ready:
        yield from _fetch(sight, lead.needs, delay)
        return
    untried = [tile for tile in lead.tiles if tile not in clue.tried]
    for tile in untried or (() if lead.optional else lead.tiles):
        face = position.faces[tile]
        if lead.task == "reach":
            yield Errand(tile, None, delay, ready)
        elif lead.task == "overpower" and face.enemy:
            yield Errand(tile, Deed(Verb.OVERPOWER, tile), delay, ready)
        elif lead.task == "explore" and face.question:
            yield Errand(tile, Deed(Verb.EXPLORE, tile), delay if untried else WORTHWHILE, ready)


def _fetch(sight: Sight, needs: tuple[str, ...], delay: int) -> Iterator[Errand]:
    """Nobody has all that a lead needs: buy what is missing, or bring the pieces together."""
    position = sight.position
    outlaws = list(enumerate(position.outlaws))
    missing = [item for item in needs if all(item not in outlaw.items for outlaw in position.outlaws)]
    if any(item in STOCK for item in missing):
        buyers = tuple(seat for seat, outlaw in outlaws if spare_items(position, outlaw))
        merchants = (tile for tile, face in position.faces.items() if face.merchant)
        yield from (Errand(tile, Deed(Verb.EXPLORE, tile), delay, buyers) for tile in merchants)
    elif not missing:
        holders = [(seat, outlaw) for seat, outlaw in outlaws if any(item in needs for item in outlaw.items)]
        for seat, outlaw in holders:
            others = tuple(other for other, _holder in holders if other != seat)
            yield Errand(outlaw.at, Deed(Verb.TRADE, outlaw.name), delay, others)

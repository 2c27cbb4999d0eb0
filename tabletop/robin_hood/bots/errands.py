"""What needs doing, going by the journal and the open board, and who should do it."""

from collections.abc import Iterator
from dataclasses import dataclass

from tabletop.robin_hood.bots import fights
from tabletop.robin_hood.bots.briefing import left_to_people, orders_in
from tabletop.robin_hood.bots.distances import Target, WalkingDistances, Way
from tabletop.robin_hood.bots.skill import NORMAL, Skill
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.position import Clue, Footing, Outlaw, Position
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.waypoints import FAR
from tabletop.robin_hood.rules.schema.items import ITEMS, STOCK
from tabletop.robin_hood.rules.schema.lengths import MM, distance, point
from tabletop.robin_hood.rules.schema.map import Enemy

# An errand counts as this much farther away than it is, so the pressing ones are taken first.
PRESSING, GUESS, SIDE, SPARE_TIME, LAST_RESORT = 0, 100 * MM, 250 * MM, 1500 * MM, 4000 * MM
ORDERED = -LAST_RESORT
# Nobody goes farther than this for something that the story can do without.
_NEARBY, _WORTH_A_WALK = 170 * MM, 260 * MM
_ACROSS_A_TILE = 30 * MM
_WEAPONS = ("sword", "bow", "axe")


@dataclass(frozen=True)
class Errand:
    target: Target
    deed: Deed | None
    """What to do at the target; None when being there is enough."""
    delay: int = PRESSING
    seats: tuple[int, ...] | None = None
    """Who can do it; None is anyone."""
    within: int = FAR
    job: str = ""
    """Errands with the same job need only one outlaw between them."""
    needs: tuple[str, ...] = ()
    """The items that must be brought."""

    @property
    def pressing(self) -> bool:
        return self.delay <= GUESS

    def clashes_with(self, other: "Errand") -> bool:
        # A hard fight that the story asks for may take several tries, so it has room for everyone.
        if self.pressing and self.deed and self.deed.verb is Verb.OVERPOWER:
            return False
        return (self.job or self.target) == (other.job or other.target)


@dataclass(frozen=True)
class Plan:
    errand: Errand
    way: Way
    helping: bool = False
    """Someone else has this errand; the outlaw only keeps near for what comes next."""
    post: bool = False
    """A place to wait at: to take a burden over, or to be near whatever the story asks for next."""

    @property
    def urgent(self) -> bool:
        """Whether the story waits for this outlaw."""
        return self.errand.pressing and not self.helping

    @property
    def cost(self) -> int:
        return self.way.length + self.errand.delay + 2 * LAST_RESORT * self.helping

    @property
    def deed(self) -> Deed | None:
        """What to do on getting to where the way is heading."""
        return self.way.by or (None if self.helping else self.errand.deed)


def share_out(view: PlayerView, ways: WalkingDistances, skill: Skill = NORMAL) -> dict[int, Plan]:
    """Each errand goes to the nearest outlaw who has no better one, unless the band does not confer."""
    known = [*_from_orders(view), *_from_the_journal(view), *_from_the_board(view)]
    if not skill.thrifty:
        known = [errand for errand in known if errand.within == FAR or _is_rescue(view.position, errand)]
    offers = list(_offers(view, ways, known))
    if all(plan.errand.within < FAR for plan, _seat in offers) and not left_to_people(view):
        offers += _offers(view, ways, list(_last_resorts(view)))
    plans = _dealt(sorted(offers, key=lambda offer: _rank(view.position, skill, *offer)))
    main = [plan.errand for plan in plans.values() if plan.errand.pressing]
    for seat, outlaw in free(view.position):
        if seat not in plans:
            help_with = [Plan(errand, way, True) for errand in main if (way := ways.best(outlaw, errand.target))]
            if help_with:
                plans[seat] = min(help_with, key=lambda plan: plan.cost)
    return plans


def _dealt(offers: list[tuple[Plan, int]]) -> dict[int, Plan]:
    plans: dict[int, Plan] = {}
    for plan, seat in offers:
        if seat not in plans and not any(plan.errand.clashes_with(other.errand) for other in plans.values()):
            plans[seat] = plan
    return plans


def _rank(position: Position, skill: Skill, plan: Plan, seat: int) -> tuple[int, int]:
    errand = plan.errand
    if skill.single_minded:
        # It cannot read the clues to a riddle, so a guess has nothing to wait for.
        return not (errand.pressing or _is_rescue(position, errand)), plan.cost - GUESS * (errand.delay == GUESS)
    return 0 if skill.confers else seat, plan.cost


def _is_rescue(position: Position, errand: Errand) -> bool:
    return isinstance(errand.target, str) and bool(position.captives_of(errand.target))


def places_of_interest(view: PlayerView, seat: int) -> list[Target]:
    """Wherever a lead, a captive or something dropped could call this outlaw."""
    known = (*_from_the_journal(view), *(errand for errand in _from_the_board(view) if errand.delay < SPARE_TIME))
    return [errand.target for errand in known if errand.seats is None or seat in errand.seats]


def open_clues(position: Position) -> list[Clue]:
    return [clue for clue in position.journal if clue.open]


def wanted_items(position: Position) -> list[str]:
    """What the open leads say to bring."""
    return [item for clue in open_clues(position) for item in clue.lead.needs]


def spare_items(position: Position, outlaw: Outlaw) -> list[str]:
    """What the outlaw could part with, least missed first."""
    worth = ["fur", "horn", "provisions", "gold", "rope", "cloak", *_WEAPONS]
    wanted = wanted_items(position)
    return sorted((item for item in outlaw.items if item in ITEMS and item not in wanted), key=worth.index)


def has_quest_item(position: Position, outlaw: Outlaw) -> bool:
    return any(item in outlaw.items and item not in ITEMS for item in wanted_items(position))


def should_buy(position: Position, outlaw: Outlaw, item: str) -> bool:
    """`item` is one that a lead needs. A quest item's carrier buys it even if a friend, maybe far off, has one."""
    if item not in STOCK or item in outlaw.items or not spare_items(position, outlaw):
        return False
    if has_quest_item(position, outlaw):
        return True
    # Nobody gives up a weapon while a friend has a fur to spare.
    can_pay = [other for other in position.outlaws if set(spare_items(position, other)) - set(_WEAPONS)]
    return all(item not in other.items for other in position.outlaws) and (outlaw in can_pay or not can_pay)


def free(position: Position) -> list[tuple[int, Outlaw]]:
    outlaws = enumerate(position.outlaws)
    return [(seat, outlaw) for seat, outlaw in outlaws if outlaw.footing not in (Footing.CAPTIVE, Footing.OUT)]


def _offers(view: PlayerView, ways: WalkingDistances, errands: list[Errand]) -> Iterator[tuple[Plan, int]]:
    riddles, outlaws = left_to_people(view), free(view.position)
    for errand in (errand for errand in errands if errand.target not in riddles):
        at = point(view.open_level.tiles[errand.target].at) if isinstance(errand.target, str) else errand.target
        for seat, outlaw in outlaws:
            # The straight line rules most of them out, without the cost of finding a way.
            if (errand.seats is None or seat in errand.seats) and distance(
                outlaw.at, at
            ) < errand.within + _ACROSS_A_TILE:
                way = ways.best(outlaw, errand.target)
                if way and way.length < errand.within:
                    yield Plan(errand, way), seat


def _from_orders(view: PlayerView) -> Iterator[Errand]:
    for seat, target in orders_in(view).items():
        deed = None
        if isinstance(target, str) and ((face := view.position.faces[target]).question or face.enemy):
            deed = Deed(Verb.EXPLORE if face.question else Verb.OVERPOWER, target)
        yield Errand(target, deed, ORDERED, (seat,), job=f"order {seat}")


def _from_the_journal(view: PlayerView) -> Iterator[Errand]:
    for clue in open_clues(view.position):
        yield from _from_clue(view, clue)


def _from_the_board(view: PlayerView) -> Iterator[Errand]:
    position, outlaws = view.position, free(view.position)
    yield from (Errand(thing.at, Deed(Verb.GATHER, thing.item)) for thing in position.dropped)
    for tile, face in position.faces.items():
        if position.captives_of(tile):
            yield Errand(tile, Deed(Verb.OVERPOWER, tile), SIDE, within=_WORTH_A_WALK)
        elif face.enemy in (Enemy.NOBLE, Enemy.CARRIAGE):
            at = point(view.open_level.tiles[tile].at)
            near = (seat for seat, outlaw in outlaws if distance(outlaw.at, at) < _NEARBY + _ACROSS_A_TILE)
            robbers = tuple(seat for seat in near if fights.worth_robbing(view, seat, tile))
            yield Errand(tile, Deed(Verb.OVERPOWER, tile), SPARE_TIME, robbers, _NEARBY)
        elif face.question and tile not in position.visited:
            yield Errand(tile, Deed(Verb.EXPLORE, tile), SPARE_TIME, within=_NEARBY)


def _last_resorts(view: PlayerView) -> Iterator[Errand]:
    """No lead can be followed, so ask everyone, and try whoever bars the way."""
    position = view.position
    asked = [tile for tile, face in position.faces.items() if face.question]
    for tile in [tile for tile in asked if tile not in position.visited] or asked:
        yield Errand(tile, Deed(Verb.EXPLORE, tile), LAST_RESORT)
    if all(outlaw.footing is not Footing.CAPTIVE for outlaw in position.outlaws):
        yield from (Errand(tile, Deed(Verb.OVERPOWER, tile), LAST_RESORT) for tile in view.enemies(Enemy.SPECIAL))


def _from_clue(view: PlayerView, clue: Clue) -> Iterator[Errand]:
    position, lead = view.position, clue.lead
    # A guess waits for the leads that might settle it.
    delay = SIDE if lead.optional else GUESS if lead.riddle else PRESSING
    within = _WORTH_A_WALK if lead.optional else FAR
    ready = tuple(seat for seat, outlaw in enumerate(position.outlaws) if lead.suits(outlaw.items))
    if not ready:
        yield from _fetch(view, lead.needs, delay, within)
        return
    untried = [tile for tile in lead.tiles if tile not in clue.tried or lead.task == "reach"]
    for tile in untried or (() if lead.optional else lead.tiles):
        face = position.faces[tile]
        if lead.task == "reach":
            yield Errand(tile, None, delay, ready, within, needs=lead.needs)
        elif lead.task == "overpower" and face.enemy:
            yield Errand(tile, Deed(Verb.OVERPOWER, tile), delay, ready, within, needs=lead.needs)
        elif lead.task == "explore" and face.question:
            # Two outlaws may each have something to bring to the same person.
            job = f"{lead.id} {tile}" if lead.needs else ""
            yield Errand(tile, Deed(Verb.EXPLORE, tile), delay if untried else SIDE, ready, within, job, lead.needs)


def _fetch(view: PlayerView, needs: tuple[str, ...], delay: int, within: int) -> Iterator[Errand]:
    """Nobody has all that a lead needs: buy what is missing, or bring the pieces together."""
    position = view.position
    outlaws = list(enumerate(position.outlaws))
    missing = [item for item in needs if all(item not in outlaw.items for outlaw in position.outlaws)]
    for item in needs:
        if buyers := tuple(seat for seat, outlaw in outlaws if should_buy(position, outlaw, item)):
            for merchant in (tile for tile, face in position.faces.items() if face.merchant):
                yield Errand(merchant, Deed(Verb.EXPLORE, merchant), delay, buyers, within, item)
    if not missing:
        holders = [(seat, outlaw) for seat, outlaw in outlaws if any(item in needs for item in outlaw.items)]
        for seat, outlaw in holders:
            others = tuple(other for other, _holder in holders if other != seat)
            yield Errand(outlaw.at, Deed(Verb.TRADE, outlaw.name), delay, others, within)

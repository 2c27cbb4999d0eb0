"""What needs doing, going by the journal and the open board, and who should do it."""

from collections.abc import Iterator, Mapping

import msgspec
from msgspec.structs import replace

from tabletop.robin_hood.bots import fights, pursuit
from tabletop.robin_hood.bots.briefing import left_to_others, left_to_people, orders_in
from tabletop.robin_hood.bots.distances import Target, WalkingDistances, Way
from tabletop.robin_hood.bots.skill import NORMAL, Skill
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.position import Clue, Footing, Outlaw, Position
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.waypoints import FAR
from tabletop.robin_hood.rules.schema.items import ITEMS, STOCK, TUCK
from tabletop.robin_hood.rules.schema.lengths import MARK_RADIUS, MM, Point, distance, squared
from tabletop.robin_hood.rules.schema.map import Enemy

# An errand counts as this much farther away than it is, so the pressing ones are taken first.
PRESSING, GUESS, SIDE, SPARE_TIME, LAST_RESORT = 0, 100 * MM, 250 * MM, 1500 * MM, 4000 * MM
ORDERED = -LAST_RESORT
# Nobody goes farther than this for something that the story can do without.
_NEARBY, _WORTH_A_WALK = 170 * MM, 260 * MM
_ACROSS_A_TILE = 30 * MM
# The weight of an errand with something to bring, and of each where a lead names several tiles that will do.
_WITH_AN_ITEM, _ONE_OF_SEVERAL = 2.0, 0.6
_RICH = (Enemy.NOBLE, Enemy.CARRIAGE)
_WEAPONS = ("sword", "bow", "axe")


class Errand(msgspec.Struct, frozen=True):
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
    without: tuple[str, ...] = ()
    """The items that must not be."""
    weight: float = 1
    """How likely it is that the story waits for just this."""

    @property
    def pressing(self) -> bool:
        return self.delay <= GUESS

    @property
    def needed(self) -> bool:
        """Whether the story cannot do without it, even if it has been tried in vain."""
        return self.pressing or (self.delay == SIDE and self.within == FAR)

    def suits(self, seat: int) -> bool:
        return self.seats is None or seat in self.seats

    def has_verb(self, verb: Verb) -> bool:
        return self.deed is not None and self.deed.verb is verb

    def is_reached(self, collisions: Collisions, at: Point) -> bool:
        if isinstance(self.target, str):
            return collisions.touches_tile(at, self.target)
        return collisions.touches_circle(at, self.target, MARK_RADIUS)

    def limited_to(self, length: int) -> "Errand":
        return replace(self, within=min(self.within, length))

    def clashes_with(self, other: "Errand") -> bool:
        # A hard fight that the story asks for may take several tries, so it has room for everyone.
        if self.pressing and self.has_verb(Verb.OVERPOWER):
            return False
        return (self.job or self.target) == (other.job or other.target)


class Plan(msgspec.Struct, frozen=True):
    errand: Errand
    way: Way
    helping: bool = False
    """Someone else has this errand; the outlaw only keeps near for what comes next."""
    post: bool = False
    """A place to wait at: to take a burden over, or to be near whatever the story asks for next."""
    then: Target | None = None
    """Where the outlaw means to go afterwards."""
    gain_of_a_turn: float = 0
    """What an extra turn would take off the cost of a `Schedule`."""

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


def known(view: PlayerView) -> list[Errand]:
    """Everything that a companion may take on. Where one has been sent, the others go only to bring something."""
    riddles, taken = left_to_people(view), left_to_others(view)
    sent = [(target, view.position.outlaws[seat].items) for seat, target in orders_in(view).items()]

    def is_free(errand: Errand) -> bool:
        if errand.target in riddles or errand.target not in taken:
            return errand.target not in riddles
        return not any(target == errand.target and set(errand.needs) <= set(items) for target, items in sent)

    return [*_from_orders(view), *filter(is_free, (*_from_the_journal(view), *_from_the_board(view)))]


def share_out(view: PlayerView, ways: WalkingDistances, skill: Skill = NORMAL) -> dict[int, Plan]:
    """Each errand goes to the nearest outlaw who has no better one, unless the band does not confer."""
    errands = known(view)
    if not skill.thrifty:
        errands = [errand for errand in errands if errand.within == FAR or is_rescue(view.position, errand)]
    offers = list(_offers(view, ways, errands))
    if all(plan.errand.within < FAR for plan, _seat in offers) and not left_to_people(view):
        offers += _offers(view, ways, list(_last_resorts(view)))
    plans = _first_come(sorted(offers, key=lambda offer: (0 if skill.confers else offer[1], offer[0].cost)), {})
    return plans | helpers(view, ways, plans)


def dealt(
    view: PlayerView, ways: WalkingDistances, errands: list[Errand], so_far: Mapping[int, Plan] | None = None
) -> dict[int, Plan]:
    """The plans so far, and these errands for the nearest of those who have none."""
    offers = _offers(view, ways, errands, busy=tuple(so_far or ()))
    return _first_come(sorted(offers, key=lambda offer: offer[0].cost), so_far or {})


def helpers(view: PlayerView, ways: WalkingDistances, plans: dict[int, Plan]) -> dict[int, Plan]:
    """Whoever has no plan keeps near the nearest of the story's errands."""
    main = [plan.errand for plan in plans.values() if plan.errand.pressing and plan.errand.delay != ORDERED]
    found, escort = {}, pursuit.keeps_away(view)
    for seat, outlaw in free(view.position):
        if seat not in plans and seat != escort:
            help_with = [Plan(errand, way, True) for errand in main if (way := ways.best(outlaw, errand.target))]
            if help_with:
                found[seat] = min(help_with, key=lambda plan: plan.cost)
    return found


def _first_come(offers: list[tuple[Plan, int]], so_far: Mapping[int, Plan]) -> dict[int, Plan]:
    plans = dict(so_far)
    for plan, seat in offers:
        if seat not in plans and not any(plan.errand.clashes_with(other.errand) for other in plans.values()):
            plans[seat] = plan
    return plans


def is_rescue(position: Position, errand: Errand) -> bool:
    return isinstance(errand.target, str) and bool(position.captives_of(errand.target))


def places_of_interest(view: PlayerView, seat: int) -> list[Target]:
    """Wherever a lead, a captive or something dropped could call this outlaw."""
    errands = (*_from_the_journal(view), *(errand for errand in _from_the_board(view) if errand.delay < SPARE_TIME))
    return [errand.target for errand in errands if errand.suits(seat)]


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


def _offers(
    view: PlayerView, ways: WalkingDistances, errands: list[Errand], busy: tuple[int, ...] = ()
) -> Iterator[tuple[Plan, int]]:
    outlaws = [(seat, outlaw.at, ways.for_outlaw(outlaw)) for seat, outlaw in free(view.position) if seat not in busy]
    for errand in errands:
        at = view.open_level.middles[errand.target] if isinstance(errand.target, str) else errand.target
        # The straight line rules most of them out, without the cost of finding a way.
        farthest = (errand.within + _ACROSS_A_TILE) ** 2
        for seat, start, best_way_to in outlaws:
            if squared(start, at) < farthest and errand.suits(seat):
                way = best_way_to(errand.target)
                if way and way.length < errand.within:
                    yield Plan(errand, way), seat


def _from_orders(view: PlayerView) -> Iterator[Errand]:
    for seat, target in orders_in(view).items():
        deed = next((Deed(Verb.GATHER, thing.item) for thing in view.position.dropped if thing.at == target), None)
        if isinstance(target, str) and ((face := view.position.faces[target]).question or face.enemy):
            deed = Deed(Verb.EXPLORE if face.question else Verb.OVERPOWER, target)
        yield Errand(target, deed, ORDERED, (seat,), job=f"order {seat}")


def _from_the_journal(view: PlayerView) -> Iterator[Errand]:
    for clue in open_clues(view.position):
        yield from _from_clue(view, clue)


def _from_the_board(view: PlayerView) -> Iterator[Errand]:
    position, outlaws = view.position, free(view.position)
    yield from (Errand(thing.at, Deed(Verb.GATHER, thing.item)) for thing in position.dropped)
    if (escort := pursuit.needs_relief(position)) is not None:
        laden, fit = position.outlaws[escort], tuple(seat for seat, outlaw in outlaws if not position.is_laden(outlaw))
        yield Errand(laden.at, Deed(Verb.TRADE, laden.name), GUESS, fit, pursuit.RELIEF_FROM, job=TUCK.id)
    captors = {outlaw.where for outlaw in position.outlaws if outlaw.footing is Footing.CAPTIVE}
    for tile, face in position.faces.items():
        if tile in captors:
            rescuers = tuple(seat for seat, _outlaw in outlaws if seat != pursuit.keeps_away(view))
            yield Errand(tile, Deed(Verb.OVERPOWER, tile), SIDE, rescuers, _WORTH_A_WALK)
        elif face.enemy in _RICH:
            at = view.open_level.middles[tile]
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
    if lead.task == "overpower" and not lead.needs and (escort := pursuit.keeps_away(view)) is not None:
        ready = _all_but(position, ready, escort)
    if not untried and (escort := pursuit.keeps_away(view)) is not None and _has_a_fight_ahead(position):
        # Asking again can wait, while the fight cannot begin until Tuck is out of reach.
        ready = tuple(seat for seat in ready if seat != escort)
    tiles = untried or ([] if lead.optional else list(lead.tiles))
    weight = _WITH_AN_ITEM if lead.needs else 1
    if len(tiles) > 1 and lead.task != "reach":
        weight *= 1 / len(tiles) if lead.riddle else _ONE_OF_SEVERAL
    for tile in tiles:
        face = position.faces[tile]
        errand = Errand(tile, None, delay, ready, within, needs=lead.needs, without=lead.without, weight=weight)
        if not lead.needs and (escort := pursuit.should_keep_from(view, tile)) is not None:
            errand = replace(errand, seats=_all_but(position, ready, escort))
        if lead.task == "reach":
            yield errand
        elif lead.task == "overpower" and face.enemy:
            yield replace(errand, deed=Deed(Verb.OVERPOWER, tile))
        elif lead.task == "explore" and face.question:
            # Two outlaws may each have something to bring to the same person.
            job = f"{lead.id} {tile}" if lead.needs else ""
            yield replace(errand, deed=Deed(Verb.EXPLORE, tile), delay=delay if untried else SIDE, job=job)


def _has_a_fight_ahead(position: Position) -> bool:
    return any(clue.lead.task == "overpower" and not clue.lead.optional for clue in open_clues(position))


def _all_but(position: Position, seats: tuple[int, ...], spared: int) -> tuple[int, ...]:
    """Nobody is spared an errand that no other could do."""
    others = (seat for seat in seats if seat != spared and position.outlaws[seat].footing is not Footing.OUT)
    return tuple(others) or seats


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
            if outlaw.footing is Footing.CAPTIVE:
                yield Errand(outlaw.where, Deed(Verb.OVERPOWER, outlaw.where), delay, others, within)
            else:
                yield Errand(outlaw.at, Deed(Verb.TRADE, outlaw.name), delay, others, within)

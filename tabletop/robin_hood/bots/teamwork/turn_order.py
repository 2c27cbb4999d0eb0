"""Who takes the grey disc's turn, and who goes first on the white one."""

from tabletop.robin_hood.bots import errands, pursuit
from tabletop.robin_hood.bots.briefing import left_to_people, orders_in, people_in
from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.bots.errands import SPARE_TIME, Plan
from tabletop.robin_hood.bots.skill import Skill
from tabletop.robin_hood.bots.teamwork import relays, timetable
from tabletop.robin_hood.bots.teamwork.plans import plans_of
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.rules.schema.lengths import MM

_IN_PLACE = 25 * MM


def turn_order(view: PlayerView, skill: Skill) -> list[int]:
    """The outlaws who wait on a grey or a white disc, the most deserving first."""
    position, plans = view.position, plans_of(view, WalkingDistances(view, counts_turns=skill.looks_ahead), skill)
    is_grey = position.mill_wheel[-1:] == ("grey",)

    def rank(seat: int) -> tuple[float, ...]:
        plan = plans.get(seat)
        if not skill.confers:
            return (plan is None or plan.helping,)
        if not skill.looks_ahead:
            return _by_nearness(view, seat, plan)
        return _by_gain(view, seat, plan) if is_grey else _by_news(view, seat, plans)

    order = sorted(position.waiting, key=rank)
    escort = pursuit.keeps_away(view) if skill.confers else None
    if escort is not None and pursuit.needs_relief(position) == escort:
        # A friend can take Tuck before the load makes its noise.
        relief = [seat for seat, plan in plans.items() if plan.errand.job == TUCK.id]
        if not is_grey or pursuit.waits_for_relief(view):
            order.sort(key=lambda seat: seat not in relief)
    elif escort is not None and (not is_grey or pursuit.rides_to_tuck(view) == 1):
        order.sort(key=lambda seat: seat != escort)
    if is_grey and people_in(view):
        order.sort(key=lambda seat: (seat not in orders_in(view), not _has_a_claim(view, seat, plans.get(seat))))
    return order


def _has_a_claim(view: PlayerView, seat: int, plan: Plan | None) -> bool:
    """A companion takes an extra turn from the people only if sent, or if the story waits for it and not for them."""
    if seat in (*people_in(view), *orders_in(view), pursuit.keeps_away(view)):
        return True
    return plan is not None and plan.errand.needed and not plan.helping and not left_to_people(view)


def _is_in_place(view: PlayerView, seat: int, plan: Plan) -> bool:
    """Whether the errand is to stand just here, so that another turn would bring nothing."""
    return plan.errand.deed is None and plan.errand.is_reached(view.collisions(seat), view.position.outlaws[seat].at)


def _by_nearness(view: PlayerView, seat: int, plan: Plan | None) -> tuple[float, ...]:
    """Whoever carries what the story waits for, and then whoever is nearest to getting something done."""
    position, outlaw = view.position, view.position.outlaws[seat]
    on_the_way = outlaw.footing is Footing.CAPTIVE or (plan is not None and plan.urgent)
    return not (on_the_way and errands.has_quest_item(position, outlaw)), plan.cost if plan else SPARE_TIME


def _by_gain(view: PlayerView, seat: int, plan: Plan | None) -> tuple[float, ...]:
    """Whoever would bring the story on most; then others on its errands, captives, and the rest."""
    if plan and _is_in_place(view, seat, plan):
        return 4, 0
    if plan and plan.errand.needed and not plan.helping:
        return not plan.urgent, -plan.gain_of_a_turn, plan.way.length
    return (2, 0) if view.position.outlaws[seat].footing is Footing.CAPTIVE else (3, plan.cost if plan else SPARE_TIME)


def _by_news(view: PlayerView, seat: int, plans: dict[int, Plan]) -> tuple[float, ...]:
    """First whoever can change what the others should do: by freeing one, by a step of the story, or by a relay."""
    position, plan = view.position, plans.get(seat)
    if position.outlaws[seat].footing is Footing.CAPTIVE:
        return 3, 0
    if plan is None or plan.helping or _is_in_place(view, seat, plan):
        return 6, 0
    turns = plan.way.length / timetable.pace(position, seat)
    if turns <= 1.05 and not plan.way.by:
        if errands.is_rescue(position, plan.errand):
            return 0, turns
        if plan.errand.needed and plan.errand.has_verb(Verb.OVERPOWER):
            return 1, 1 - odds.chance_against(view, seat, str(plan.errand.target), saved_strength=False)
        if plan.errand.needed:
            return 1, turns
    if plan.post and _should_get_ready(position, seat, plan, plans):
        return 1, 2
    if relays.burden(position, seat, plan):
        return 2, turns
    return (4, turns) if plan.errand.needed else (5, turns)


def _should_get_ready(position: Position, seat: int, post: Plan, plans: dict[int, Plan]) -> bool:
    """Whether to get to a relay post before the carrier moves, having a disc to come with which to carry on."""
    carriers = [other for other, plan in plans.items() if relays.burden(position, other, plan) in post.errand.needs]
    has_a_disc = [position.outlaws[one].name in position.discs for one in (seat, *carriers)]
    return post.way.length > _IN_PLACE and has_a_disc[0] and not any(has_a_disc[1:])

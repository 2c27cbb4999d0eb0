"""Everyone's plan."""

from msgspec.structs import replace

from tabletop.robin_hood.bots import errands, memory
from tabletop.robin_hood.bots.briefing import left_to_people, orders_in
from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.bots.errands import Errand, Plan
from tabletop.robin_hood.bots.skill import Skill
from tabletop.robin_hood.bots.teamwork import lookouts, relays, timetable
from tabletop.robin_hood.bots.teamwork.schedule import Schedule
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.waypoints import FAR

# A captive with a better chance than this is likely to be free before help could come from afar.
_FREES_HIMSELF = 0.5
# An errand that a busy friend will get to later is worth taking on from so many moves away.
_MOVES_TO_STAND_IN = 3


def plans_of(view: PlayerView, ways: WalkingDistances, skill: Skill) -> dict[int, Plan]:
    """A captive has a plan only in a band that looks ahead: what to do once free."""
    if skill.looks_ahead:
        return _looking_ahead(view, ways, skill)
    plans = errands.share_out(view, ways, skill)
    return plans | relays.posts(view, ways, plans, skill)


def _looking_ahead(view: PlayerView, ways: WalkingDistances, skill: Skill) -> dict[int, Plan]:
    """The story first, then captives, relays and lookouts."""
    position, known = view.position, reconsidered(view)
    plans = errands.dealt(view, ways, [errand for errand in known if errand.delay == errands.ORDERED])
    seats = [seat for seat, outlaw in enumerate(position.outlaws) if outlaw.footing is not Footing.OUT]
    story = [errand for errand in known if errand.pressing and errand.delay != errands.ORDERED]
    fixed = _one_for_each_job(view, ways, [errand for errand in story if not errand.has_verb(Verb.TRADE)])
    schedule = Schedule(view, ways, fixed, [seat for seat in seats if seat not in orders_in(view)])
    plans |= schedule.plans()

    shared = [errand for errand in story if errand.has_verb(Verb.OVERPOWER) or errand.has_verb(Verb.TRADE)]
    again = [errand for errand in known if errand.needed and not errand.pressing]
    plans = errands.dealt(view, ways, [*shared, *again], plans)
    side_trips = [errand for errand in known if errand.within < FAR and not errands.is_rescue(position, errand)]
    side_leads = [errand for errand in side_trips if errand.delay == errands.SIDE]
    if not plans:
        # While the story stands still, no side lead is too far off.
        plans = errands.dealt(view, ways, [replace(errand, within=FAR - 1) for errand in side_leads])
        taken, usual = [plan.errand.target for plan in plans.values()], errands.share_out(view, ways, skill)
        return {seat: plan for seat, plan in usual.items() if plan.errand.target not in taken} | plans
    plans = errands.dealt(view, ways, _within(view, schedule.put_off(), _MOVES_TO_STAND_IN), plans)
    # A page that asks for a guess may take several visits, and two can guess faster than one.
    guesses = [replace(errand, job="second guess") for errand in story if _is_a_repeated_guess(position, errand)]
    plans = errands.dealt(view, ways, _within(view, guesses, 2), plans)
    plans = errands.dealt(view, ways, _rescues(view, known), plans)
    plans |= relays.posts(view, ways, plans, skill)
    # Several places are manned at once because something is about to happen there.
    if sum(errand.deed is None and not errand.needs for errand in story) < 2 and not left_to_people(view):
        plans |= lookouts.posts(view, ways, plans, side_trips)
    else:
        plans = errands.dealt(view, ways, side_leads, plans)
    return plans | errands.helpers(view, ways, plans)


def reconsidered(view: PlayerView) -> list[Errand]:
    """The known errands. One that has been tried in vain is still pressing while its page has answers left to try."""

    def is_promising(errand: Errand) -> bool:
        return errand.needed and not errand.pressing and memory.may_have_more_to_try(view, str(errand.target))

    return [replace(errand, delay=errands.GUESS) if is_promising(errand) else errand for errand in errands.known(view)]


def _is_a_repeated_guess(position: Position, errand: Errand) -> bool:
    is_tried = any(errand.target in clue.tried for clue in errands.open_clues(position))
    return is_tried and errand.delay == errands.GUESS and not errand.needs


def _one_for_each_job(view: PlayerView, ways: WalkingDistances, story: list[Errand]) -> list[Errand]:
    """Of the merchants who sell the same thing, the one who is nearest to a buyer."""

    def length(errand: Errand) -> int:
        buyers = (outlaw for seat, outlaw in enumerate(view.position.outlaws) if errand.suits(seat))
        return min((ways.length(outlaw.at, errand.target) for outlaw in buyers), default=FAR)

    jobs: dict[object, list[Errand]] = {}
    for errand in story:
        jobs.setdefault(errand.job or (errand.target, errand.needs), []).append(errand)
    return [same[0] if len(same) == 1 else min(same, key=length) for same in jobs.values()]


def _within(view: PlayerView, some: list[Errand], moves: int) -> list[Errand]:
    longest = max(timetable.pace(view.position, seat) for seat in range(len(view.position.outlaws)))
    return [errand.limited_to(round(moves * longest)) for errand in some]


def _rescues(view: PlayerView, known: list[Errand]) -> list[Errand]:
    rescues = []
    for errand in (errand for errand in known if errands.is_rescue(view.position, errand)):
        captor = str(errand.target)
        chance = odds.chance_against(view, view.position.captives_of(captor)[0], captor, True, cubes_to_come=1)
        rescues += [errand] if chance < _FREES_HIMSELF else _within(view, [errand], 1)
    return rescues

"""The facts that speak for a hinted action."""

from collections.abc import Iterator

from tabletop.core.i18n import _, run_on
from tabletop.robin_hood.bots.coaching import deeds, extra_turns, moves, trades
from tabletop.robin_hood.bots.coaching.advantages import Advantage
from tabletop.robin_hood.bots.coaching.naming import from_there_you_can, place_name, tile_name
from tabletop.robin_hood.bots.coaching.riddles import has_riddle
from tabletop.robin_hood.bots.coaching.threats import threats_to
from tabletop.robin_hood.bots.companion import move_and_plan, ways_for
from tabletop.robin_hood.bots.errands import Plan
from tabletop.robin_hood.bots.skill import HARD
from tabletop.robin_hood.bots.teamwork.plans import plans_of
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.queries.player_view import PlayerView


def nothing_better() -> str:
    return _("The coach sees nothing better.")


def reason_for(view: PlayerView, seat: int | None, action: Action) -> str:
    if isinstance(action, Deed) and action.verb not in (Verb.STAY, Verb.CROSS):
        sentences = list(_for_a_deed(view, seat, action) if seat is not None else _for_the_band(view, action))
    else:
        assert seat is not None
        sentences = list(_for_a_move(view, seat, action))
    return run_on(dict.fromkeys(sentences)) or nothing_better()


def _for_a_move(view: PlayerView, seat: int, move: Action) -> Iterator[str]:
    plan, outcome = move_and_plan(view, seat, HARD)[1], moves.Outcome(view, seat, move)
    headway = list(_headway(outcome, plan))
    yield from headway
    now, then = threats_to(view, seat), outcome.threats
    if now.rides_to_tuck < then.rides_to_tuck:
        yield _("The Sheriff will need more rides to reach Tuck.")
    elif now.guy_catches and not then.guy_catches:
        yield _("It takes you out of the way of Guy’s next ride.")
    elif then.guy_catches:
        yield _("Beware: Guy’s next ride would catch you there.")
    elif then.watchers:
        yield _("Beware: {guard} sees you there.").format(guard=tile_name(view, then.watchers[0]))
    elif not then.in_the_light:
        yield _("No guard can see you there.")
    if outcome.saves_strength and len(headway) < 2:
        yield _("It puts a white cube in the bag.")
    if not headway and has_riddle(view.position):
        yield _("The riddle is yours to solve.")


def _headway(outcome: moves.Outcome, plan: Plan | None) -> Iterator[str]:
    view, seat = outcome.before, outcome.seat
    deed, start = outcome.best_action(), view.position.outlaws[seat].at
    if deed and (plan is None or deed in (plan.errand.deed, plan.way.by) or deed.verb is Verb.TRADE):
        yield from_there_you_can(view, deed)
        if plan and deed == plan.errand.deed:
            yield moves.purpose(view, seat, plan.errand)
        elif plan and deed == plan.way.by:
            yield from (one.sentence for _aim, one in deeds.of_a_short_cut(outcome.view, seat, deed))
    elif isinstance(outcome.move, Deed) and outcome.move.verb is Verb.CROSS:
        yield from (one.sentence for _aim, one in deeds.of_a_short_cut(view, seat, outcome.move))
    elif plan and not plan.errand.deed and outcome.arrives(plan.errand):
        if place := place_name(view, plan.errand.target):
            yield _("There you touch {place}.").format(place=place)
            yield moves.purpose(view, seat, plan.errand)
    elif plan:
        targets = [plan.errand.target, plan.way.heading_for, *filter(None, [plan.then] * plan.post)]
        if nearer := moves.nearer_to(view, targets, outcome.outlaw.at, start):
            yield _("It shortens your way to {place}.").format(place=nearer[0])
            yield moves.purpose(view, seat, plan.errand)
        elif deed:
            yield from_there_you_can(view, deed)


def _for_a_deed(view: PlayerView, seat: int, deed: Deed) -> Iterator[str]:
    outlaw = view.position.outlaws[seat]
    match deed.verb:
        case Verb.GIVE | Verb.TAKE:
            yield from (one.sentence for one in trades.advantages(trades.after(view, trades.best_trade(view)), view))
        case Verb.STOP:
            merits = deeds.merits(view, seat, Deed(Verb.CUBE))
            yield merits[deeds.Aim.SHERIFF].sentence if deeds.Aim.SHERIFF in merits else ""
        case Verb.EAT:
            yield _("It puts a white cube in the bag.")
        case Verb.HORN:
            friend = view.position.seat_of(deed.what)
            plan = plans_of(view, ways_for(view, HARD), HARD).get(friend)
            yield _("{name} may then move with one short figure.").format(name=view.name(friend))
            yield moves.purpose(view, friend, plan.errand) if plan else ""
        case Verb.DISCARD if outlaw.items.count(deed.what) > 1:
            yield _("You have another.")
        case Verb.LOSE if deed.what != Figure.SHORT and Figure.SHORT in outlaw.figures:
            yield _("You keep a short figure, with which you can move and still save strength.")
        case Verb.LOSE if deed.what == Figure.SHORT or (deed.what == Figure.GREY and Figure.LONG in outlaw.figures):
            yield _("It takes the least from the length of your move.")
        case _:
            gains = [one for one in deeds.merits(view, seat, deed).values() if one.turns >= 0]
            yield max(gains, key=Advantage.rank).sentence if gains else ""
            if deed.verb in (Verb.OVERPOWER, Verb.CUBE):
                yield deeds.chance_in_words(view, seat, deed)
            elif deed.verb is Verb.RAVEN and not gains:
                yield _("The raven prevents the next capture by {tile}.").format(tile=tile_name(view, deed.what))


def _for_the_band(view: PlayerView, deed: Deed) -> Iterator[str]:
    position = view.position
    if deed.verb is Verb.DRAW:
        yield _("The bag decides who goes next.")
    elif deed.verb is Verb.HAND:
        yield _("Nobody carries less than {name}.").format(name=view.name(position.seat_of(deed.other)))
    elif deed.verb is Verb.NEXT:
        seat = position.seat_of(deed.what)
        over = (one for other in position.waiting if other != seat for one in extra_turns.advantages(view, seat, other))
        yield max((one for one in over if one.sentence), key=Advantage.rank, default=Advantage(0)).sentence
        if position.mill_wheel[-1:] == ("white",):
            yield _("On the white disc everybody gets a turn.")

"""Judging a move: against the companions' own, and against the same move with a better end."""

from collections.abc import Iterator

import numpy as np

from tabletop.core.i18n import _, ngettext, run_on
from tabletop.robin_hood.bots import errands, fights
from tabletop.robin_hood.bots.coaching import deeds as judged_deeds
from tabletop.robin_hood.bots.coaching.advantages import A_TURN, Advantage, Comparison, weighed
from tabletop.robin_hood.bots.coaching.deeds import Aim
from tabletop.robin_hood.bots.coaching.naming import move_named, only_the_better_one_lets_you, place_name
from tabletop.robin_hood.bots.coaching.riddles import has_riddle
from tabletop.robin_hood.bots.coaching.threats import safer, threats_to
from tabletop.robin_hood.bots.companion import action, move_and_plan, ways_for
from tabletop.robin_hood.bots.danger import Danger
from tabletop.robin_hood.bots.distances import Target
from tabletop.robin_hood.bots.errands import Errand, Plan
from tabletop.robin_hood.bots.intentions import after_move
from tabletop.robin_hood.bots.moving import STAY
from tabletop.robin_hood.bots.skill import HARD
from tabletop.robin_hood.bots.teamwork.plans import plans_of
from tabletop.robin_hood.bots.teamwork.timetable import pace, turns_for
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import LENGTHS, Chain, Figure
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.moves import reach_of
from tabletop.robin_hood.rules.routing.vectors import lengths
from tabletop.robin_hood.rules.schema.lengths import MM, Point, distance

_NEARLY_THE_SAME = 35 * MM
# The ways go by waypoints, and are no more exact than this.
_ROUGHNESS = 15 * MM
_A_SIDE_TRIP, _IN_A_FRIENDS_PLACE = 0.35, 0.6
_ACTIONS = (Verb.EXPLORE, Verb.OVERPOWER, Verb.TRADE, Verb.GATHER, Verb.CLIMB, Verb.ROPE)


class Outcome:
    """Where a move leaves the outlaw."""

    def __init__(self, before: PlayerView, seat: int, move: Action) -> None:
        self.before, self.seat, self.move = before, seat, move
        self.view = after_move(before, seat, move)
        self.outlaw, self.threats = self.view.position.outlaws[seat], threats_to(self.view, seat)
        self.saves_strength = self.view.position.white_cubes > before.position.white_cubes
        is_called = before.position.turn is not None and before.position.turn.called is not None
        self.actions = [] if is_called else [deed for deed in deeds(self.view) if deed.verb in _ACTIONS]

    def arrives(self, errand: Errand) -> bool:
        if errand.deed:
            return errand.deed in self.actions
        return self.outlaw.footing is Footing.GROUND and errand.is_reached(
            self.view.collisions(self.seat), self.outlaw.at
        )

    def headway(self, errand: Errand) -> float:
        """In turns."""
        to_go = 0 if self.arrives(errand) else _turns_to(self.view, self.seat, errand)
        return (_turns_to(self.before, self.seat, errand) - to_go) * (1 if errand.needed else _A_SIDE_TRIP)

    def best_action(self) -> Deed | None:
        deed = action(self.view, self.seat, self.actions, HARD) if self.actions else None
        return deed if deed in self.actions else None

    def side_gain(self, deed: Deed) -> float:
        """What the deed brings, apart from headway."""
        merits = judged_deeds.merits(self.view, self.seat, deed)
        return max(0, sum(one.turns for aim, one in merits.items() if aim not in (Aim.STORY, Aim.WAY)))


def compare(view: PlayerView, seat: int, made: Action) -> Comparison | None:
    best, plan = move_and_plan(view, seat, HARD)
    if any(isinstance(one, Deed) and one.verb not in (Verb.STAY, Verb.CROSS) for one in (made, best)):
        return None
    options: list[tuple[float, str, Action]] = [(0, "", made)]
    if made != best:
        own = Outcome(view, seat, made)
        # With a riddle open, any move may be on the way to a guess, and only its end can be bettered.
        may_be_guessing = has_riddle(view.position) and (made != STAY or bool(own.actions))
        if not may_be_guessing:
            options.append((*_against_the_coachs(own, Outcome(view, seat, best), plan), best))
        options += [(*_against_a_better_end(own, other), other.move) for other in _with_a_better_end(own)]
        if may_be_guessing and not any(option[0] for option in options):
            return None
    lost, reason, better = max(options, key=lambda option: option[0])
    names = move_named(view, seat, made), move_named(view, seat, better, unlike=made)
    return Comparison(*names, (str(made),), (str(better),), lost, reason)


def _against_the_coachs(own: Outcome, coached: Outcome, plan: Plan | None) -> tuple[float, str]:
    view, seat = own.before, own.seat
    # Any errand will do, since the players may know better than the coach which comes first.
    known = [errand for errand in errands.known(view) if errand.suits(seat) and errand.delay < errands.SPARE_TIME]
    known += [plan.errand] if plan and not plan.post else []
    others = (theirs for other, theirs in plans_of(view, ways_for(view, HARD), HARD).items() if other != seat)
    taken = {theirs.errand.target for theirs in others if theirs.urgent} - {plan.errand.target if plan else None}
    headway = max([0, *(own.headway(one) * (_IN_A_FRIENDS_PLACE if one.target in taken else 1) for one in known)])
    has_errand = plan is not None and not (plan.helping or plan.post) and plan.errand.delay < errands.SPARE_TIME
    ahead = (coached.headway(plan.errand) if plan and has_errand else 0) - headway
    gains = [*_in_safety_and_strength(coached, own), Advantage(ahead, _why_ahead(own, coached, plan) if plan else "")]
    on_the_side = max(map(own.side_gain, own.actions), default=0)
    if deed := coached.best_action():
        gain = coached.side_gain(deed)
        if deed in own.actions or (plan and deed == plan.errand.deed and ahead > 0):
            on_the_side -= gain
        else:
            gains.append(Advantage(gain, only_the_better_one_lets_you(view, deed)))
    return weighed(gains, [*_in_safety_and_strength(own, coached), Advantage(-ahead), Advantage(on_the_side)])


def _against_a_better_end(own: Outcome, other: Outcome) -> tuple[float, str]:
    detour = distance(own.outlaw.at, other.outlaw.at) / pace(own.view.position, own.seat) * (not own.actions)
    remedy = max(
        (
            sum(max(0, merits[aim].turns) for aim in (Aim.GUARDS, Aim.GUY, Aim.SHERIFF) if aim in merits)
            for merits in (judged_deeds.merits(own.view, own.seat, deed) for deed in own.actions)
        ),
        default=0,
    )
    losses = [*_in_safety_and_strength(own, other), Advantage(detour / 2), Advantage(remedy)]
    return weighed(_in_safety_and_strength(other, own), losses)


def _with_a_better_end(own: Outcome) -> Iterator[Outcome]:
    """The safest walk and run that end nearby, touching whatever the move did."""
    view, seat, end = own.before, own.seat, own.outlaw.at
    threats = own.threats
    is_at_risk = threats.from_guards + threats.from_guy + threats.from_the_sheriff > 0
    if not isinstance(own.move, Chain) or (own.saves_strength and not is_at_risk):
        return
    reach, collisions = reach_of(view, seat), view.collisions(seat)
    touched = [
        tile
        for tile, face in view.position.faces.items()
        if (face.question or face.enemy or tile in _to_stand_at(view)) and collisions.touches_tile(end, tile)
    ]
    places = (
        reach.places_touching(touched[0]) if touched else np.vstack([np.array([end], np.int32), reach.routes.points])
    )
    apart = lengths(places - np.array(end, np.int32))
    near = (apart <= _NEARLY_THE_SAME) | bool(touched)
    places, apart = places[near], apart[near]
    if not len(places):
        return
    places = places[np.lexsort((apart, Danger(view, seat, ways_for(view, HARD), HARD).at_each(places)))]
    for chain in dict.fromkeys(
        reach.first_of(places, walking) for walking in ((True, False) if is_at_risk else (True,))
    ):
        if chain and chain != own.move and set(own.actions) <= set((other := Outcome(view, seat, chain)).actions):
            yield other


def _to_stand_at(view: PlayerView) -> list[str]:
    return [tile for clue in errands.open_clues(view.position) if clue.lead.task == "reach" for tile in clue.lead.tiles]


def _in_safety_and_strength(one: Outcome, other: Outcome) -> Iterator[Advantage]:
    yield from safer(one.before, one.threats, other.threats)
    if one.saves_strength and not other.saves_strength:
        sentence = _("The better move saves strength, which puts a white cube in the bag; your run does not.")
        yield Advantage(fights.worth_of_a_cube(one.before) / A_TURN, sentence)


def _why_ahead(own: Outcome, coached: Outcome, plan: Plan) -> str:
    view, errand = own.before, plan.errand
    if coached.arrives(errand) and not own.arrives(errand):
        if errand.deed:
            return run_on([only_the_better_one_lets_you(view, errand.deed), purpose(view, own.seat, errand)])
        if place := place_name(view, errand.target):
            words = _("The better move ends at {place}, and yours does not.")
            return run_on([words.format(place=place), purpose(view, own.seat, errand)])
    if plan.way.by and plan.way.by in coached.actions and plan.way.by not in own.actions:
        short_cuts = judged_deeds.of_a_short_cut(coached.view, own.seat, plan.way.by)
        return run_on([only_the_better_one_lets_you(view, plan.way.by), *(one.sentence for _aim, one in short_cuts)])
    if nearer := nearer_to(view, [plan.errand.target, plan.way.heading_for], coached.outlaw.at, own.outlaw.at):
        words = ngettext(
            "The better move leaves a shorter way to {place}, by at least one short figure.",
            "The better move leaves a shorter way to {place}, by at least {n} short figures.",
            nearer[1],
        )
        return run_on([words.format(place=nearer[0], n=nearer[1]), purpose(view, own.seat, errand)])
    return ""


def nearer_to(view: PlayerView, targets: list[Target], one: Point, other: Point) -> tuple[str, int] | None:
    """The first of the targets to which `one` is nearer on foot, and by how many whole short figures."""
    ways = ways_for(view, HARD)
    for target in targets:
        near, far = ways.length(one, target), ways.length(other, target)
        figures = int(min(far - near, distance(one, other)) - _ROUGHNESS) // LENGTHS[Figure.SHORT]
        if figures > 0 and (place := place_name(view, target)):
            return place, figures
    return None


def purpose(view: PlayerView, seat: int, errand: Errand) -> str:
    """Why anybody should go there, if the journal or the board says so."""
    if errand.deed is None:
        lead = judged_deeds.of_a_lead(view, seat, errand.target, "reach") if isinstance(errand.target, str) else None
        return lead.sentence if lead else ""
    if errand.deed.verb is Verb.TRADE:
        return ""
    merits = judged_deeds.merits(view, seat, errand.deed)
    return next((merits[aim].sentence for aim in (Aim.STORY, Aim.RESCUE, Aim.FINDS, Aim.HOPE) if aim in merits), "")


def _turns_to(view: PlayerView, seat: int, errand: Errand) -> float:
    way = ways_for(view, HARD).best(view.position.outlaws[seat], errand.target)
    return turns_for(float(way.length), pace(view.position, seat)) if way else 0

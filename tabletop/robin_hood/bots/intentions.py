"""A turn in a few words: as a companion announces it."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from msgspec import structs

from tabletop.core.i18n import N_, _, run_on
from tabletop.robin_hood.bots import companion, pursuit
from tabletop.robin_hood.bots.briefing import left_to_people, orders_in
from tabletop.robin_hood.bots.built_names import built_name
from tabletop.robin_hood.bots.danger import Danger
from tabletop.robin_hood.bots.errands import Plan
from tabletop.robin_hood.bots.moving import end_of
from tabletop.robin_hood.bots.skill import LEVELS, Skill
from tabletop.robin_hood.bots.teamwork import relays
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Chain, saves_strength
from tabletop.robin_hood.rules.log import mid_sentence
from tabletop.robin_hood.rules.position import Footing, TurnStage
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import PlayerView, outlaw_name
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.lengths import point


class Course(Enum):
    """What the move is for."""

    STAYS = auto()
    ARRIVES = auto()
    APPROACHES = auto()
    FLEES_THE_SHERIFF = auto()
    FLEES_GUY = auto()
    HIDES = auto()
    GOES_ROUND = auto()
    """It brings the outlaw no nearer and no safer."""


@dataclass(frozen=True)
class Intention:
    course: Course
    plan: Plan | None
    deed: Deed | None
    """The turn's action, or the horn call that comes before the move."""


def intention(view: PlayerView, seat: int, skill: Skill) -> Intention:
    """The outlaw plays the turn in its head, so it can say nothing but what it will do."""
    move, plan = companion.move_and_plan(view, seat, skill)
    if isinstance(move, Deed) and move.verb is Verb.HORN:
        return Intention(Course.STAYS, None, move)
    after, deed = after_move(view, seat, move), None
    if view.position.turn and view.position.turn.called is None:
        deed = companion.action(after, seat, deeds(after), skill)
    deed = None if deed == Deed(Verb.DONE) else deed
    return Intention(_course(view, after, seat, plan, deed, skill), plan, deed)


def after_move(view: PlayerView, seat: int, move: Action) -> PlayerView:
    position, outlaw = view.position.copy(), view.position.outlaws[seat]
    if isinstance(move, Chain):
        outlaw = structs.replace(outlaw, at=end_of(move, outlaw.at), footing=Footing.GROUND, where="")
    elif move.verb is Verb.CROSS:
        ladder = next(platform.ladder for platform in view.open_level.map.platforms if platform.id == move.what)
        outlaw = structs.replace(outlaw, at=point(ladder), where=move.what)
    position.change(seat, outlaw)
    saves, on_foot = not isinstance(move, Chain) or saves_strength(move.figures), outlaw.footing is Footing.GROUND
    assert position.turn is not None
    if position.turn.called is not None:
        position.turn = structs.replace(position.turn, called=None)
        return replace(view, position=position)
    position.white_cubes += saves
    position.turn = structs.replace(
        position.turn, stage=TurnStage.ACT, saved_strength=saves, cube_saved=saves, may_climb=on_foot
    )
    return replace(view, position=position)


def _course(
    view: PlayerView, after: PlayerView, seat: int, plan: Plan | None, deed: Deed | None, skill: Skill
) -> Course:
    start, end, ways = view.position.outlaws[seat].at, after.position.outlaws[seat].at, companion.ways_for(view, skill)
    if plan and not (plan.helping or plan.post):
        if deed == plan.errand.deed if plan.errand.deed else plan.errand.is_reached(after.collisions(seat), end):
            return Course.ARRIVES
        if plan.way.by and (deed == plan.way.by or plan.way.by.verb is Verb.CROSS):
            return Course.APPROACHES
    if start == end:
        return Course.STAYS
    if plan and ways.length(end, plan.way.heading_for) < ways.length(start, plan.way.heading_for):
        return Course.APPROACHES
    danger = Danger(view, seat, ways, skill)
    for course, fear in (
        (Course.FLEES_THE_SHERIFF, danger.from_the_sheriff),
        (Course.FLEES_GUY, danger.from_guy),
        (Course.HIDES, danger.from_guards),
    ):
        if fear(end) < fear(start):
            return course
    return Course.GOES_ROUND


def announced(view: PlayerView, seat: int, level: str = "normal") -> str:
    return in_words(view, seat, intention(view, seat, LEVELS[level]))


class _Wording(NamedTuple):
    """The messages for one deed."""

    now: str
    later: str
    on_the_way: str


_FREE = _Wording(N_("I shall free {name}."), N_("I am off to free {name}."), N_("First I shall free {name}."))
_OVERPOWER = _Wording(
    N_("I shall overpower {tile}."), N_("I am off to overpower {tile}."), N_("First I shall overpower {tile}.")
)
_FETCH = _Wording(
    N_("I shall fetch what was left: {item}."),
    N_("I am off to fetch what was left: {item}."),
    N_("First I shall fetch what was left: {item}."),
)
_RELIEVE = _Wording(
    N_("I shall take Friar Tuck over from {name}."),
    N_("I am off to take Friar Tuck over from {name}."),
    N_("First I shall take Friar Tuck over from {name}."),
)
_HAND_OVER = _Wording(
    N_("I shall let {name} take over: {item}."),
    N_("I am off to let {name} take over: {item}."),
    N_("First I shall let {name} take over: {item}."),
)
_TRADE = _Wording(
    N_("I shall trade with {name}."), N_("I am off to trade with {name}."), N_("First I shall trade with {name}.")
)
_HORN = _Wording(
    N_("I shall blow the horn for {name}."),
    N_("I am off to blow the horn for {name}."),
    N_("First I shall blow the horn for {name}."),
)
_CLIMB = _Wording(
    N_("I shall climb to the tree bridge."),
    N_("I am off to climb to the tree bridge."),
    N_("First I shall climb to the tree bridge."),
)
_ROPE = _Wording(N_("I shall climb the wall."), N_("I am off to climb the wall."), N_("First I shall climb the wall."))
_VISIT = _Wording(N_("I shall visit {tile}."), N_("I am off to visit {tile}."), N_("First I shall visit {tile}."))
_STEP_ASIDE = N_("I shall find a better place to wait.")
_MOVES_WITHOUT_HEADWAY = {
    Course.FLEES_THE_SHERIFF: N_("I shall take Tuck farther from the Sheriff."),
    Course.FLEES_GUY: N_("I shall get out of Guy’s reach."),
    Course.HIDES: N_("I shall get out of the guards’ sight."),
    Course.GOES_ROUND: N_("I shall have to go round."),
}


def in_words(view: PlayerView, seat: int, meant: Intention) -> str:
    plan, deed, arrives = meant.plan, meant.deed, meant.course is Course.ARRIVES
    if plan and meant.course in (Course.ARRIVES, Course.APPROACHES):
        if plan.helping and not plan.post:
            sentences = [_("I shall keep close, in case I am needed.")]
        else:
            sentences = [_("As you say.") if seat in orders_in(view) else "", _aim(view, plan, arrives)]
        if deed is None or deed == plan.errand.deed:
            return run_on(sentences)
        wording, values = _wording(view, seat, plan, deed)
        if deed.verb is Verb.TRADE or deed.what == plan.errand.target:
            return _(wording.now).format(**values)
        return run_on([*sentences, _(wording.now if arrives else wording.on_the_way).format(**values)])
    if deed:
        wording, values = _wording(view, seat, plan, deed)
        return _(wording.now).format(**values)
    if meant.course is not Course.STAYS:
        return _(_MOVES_WITHOUT_HEADWAY[meant.course] if plan or meant.course is not Course.GOES_ROUND else _STEP_ASIDE)
    if plan and not (plan.helping or plan.post):
        return _("I cannot get on safely, so I shall wait here.")
    if left_to_people(view):
        return _("The riddle is yours. Send me when you have it.")
    return _("I shall wait here and save my strength.")


def _aim(view: PlayerView, plan: Plan, arrives: bool) -> str:
    deed, target = plan.errand.deed, plan.errand.target
    if plan.post and isinstance(target, str):
        return _("I shall wait near {tile}, in case a lead points that way.").format(tile=tile_name(view, target))
    if plan.post:
        return _("I shall wait on the way, to take over: {item}.").format(item=view.item_name(plan.errand.needs[0]))
    if deed:
        wording, values = _wording(view, None, plan, deed)
        return _(wording.now if arrives else wording.later).format(**values)
    if isinstance(target, str):
        words = _("I shall stand at {tile}.") if arrives else _("I am off to stand at {tile}.")
        return words.format(tile=tile_name(view, target))
    if arrives:
        return _("I shall stand at the place that you chose.")
    return _("I am off to stand at the place that you chose.")


def _wording(view: PlayerView, seat: int | None, plan: Plan | None, deed: Deed) -> tuple[_Wording, dict[str, str]]:
    """With the values for its places."""
    position = view.position
    match deed.verb:
        case Verb.OVERPOWER if captives := position.captives_of(deed.what):
            return _FREE, {"name": view.name(captives[0])}
        case Verb.OVERPOWER:
            return _OVERPOWER, {"tile": tile_name(view, deed.what)}
        case Verb.GATHER:
            return _FETCH, {"item": view.item_name(deed.what)}
        case Verb.TRADE if position.seat_of(deed.what) == pursuit.needs_relief(position):
            return _RELIEVE, {"name": outlaw_name(Name(deed.what))}
        case Verb.TRADE if seat is not None and (item := relays.burden(position, seat, plan)):
            return _HAND_OVER, {"name": outlaw_name(Name(deed.what)), "item": view.item_name(item)}
        case Verb.TRADE:
            return _TRADE, {"name": outlaw_name(Name(deed.what))}
        case Verb.HORN:
            return _HORN, {"name": outlaw_name(Name(deed.what))}
        case Verb.CLIMB:
            return _CLIMB, {}
        case Verb.ROPE:
            return _ROPE, {}
    return _VISIT, {"tile": tile_name(view, deed.what)}


def tile_name(view: PlayerView, tile: str) -> str:
    name, number = view.tile_name(tile), view.open_level.tiles[tile].number
    if mid_sentence(name) != name:
        return built_name(N_("{name} (tile {number})"), name=mid_sentence(name), number=number)
    if name:
        return built_name(N_("tile {number} ({name})"), name=name, number=number)
    # What lies on its other side is a secret, but the names on the board are not.
    if label := label_near(view, tile):
        return built_name(N_("the empty place near {label} (tile {number})"), label=label, number=number)
    return built_name(N_("the empty place (tile {number})"), number=number)


def label_near(view: PlayerView, tile: str) -> str:
    """Empty on a map that has no labels."""
    at, labels = view.open_level.tiles[tile].at, view.open_level.map.labels
    label = min(labels, key=lambda label: math.dist(label.at, at), default=None)
    return mid_sentence(view.words(label.text)) if label else ""

"""Judging the action of a turn, and whether to draw on in a fight."""

from collections.abc import Iterator
from enum import Enum, auto

from tabletop.core.i18n import _, ngettext, run_on
from tabletop.robin_hood.bots import errands, fights, pursuit
from tabletop.robin_hood.bots.coaching import signs, trades
from tabletop.robin_hood.bots.coaching.advantages import A_TURN, Advantage, Comparison, weighed
from tabletop.robin_hood.bots.coaching.forecast import TURNS_A_ROUND
from tabletop.robin_hood.bots.coaching.naming import deed_named, place_name, tile_name
from tabletop.robin_hood.bots.coaching.riddles import has_riddle
from tabletop.robin_hood.bots.coaching.threats import MANY_RIDES, rides_to_tuck, threats_to
from tabletop.robin_hood.bots.companion import action, decide, ways_for
from tabletop.robin_hood.bots.distances import Target
from tabletop.robin_hood.bots.skill import HARD
from tabletop.robin_hood.bots.teamwork.plans import plans_of
from tabletop.robin_hood.bots.teamwork.timetable import pace
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.events import Explored
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.leads import marked_for
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import point

# In turns.
_A_LEAD, _A_SIDE_LEAD, _A_NEW_PLACE, _A_CAPTIVE, _LOOT, _TUCK_CAUGHT = 1.0, 0.35, 0.25, 1.2, 0.15, 6.0
# How often the band's last round is the one that it needs.
_TIME_MATTERS = 0.6
_USE_NO_ACTION = (Verb.EAT, Verb.HORN, Verb.RAVEN)


class Aim(Enum):
    """What a deed does for the band, or against it."""

    STORY = auto()
    WAY = auto()
    FINDS = auto()
    RESCUE = auto()
    GUARDS = auto()
    GUY = auto()
    SHERIFF = auto()
    HOPE = auto()
    CUBES = auto()
    TRADE = auto()


Merits = dict[Aim, Advantage]
"""Those that count against a deed are below zero."""


def compare(view: PlayerView, seat: int, made: Deed) -> Comparison | None:
    position = view.position
    is_a_guess = made.verb in (Verb.EXPLORE, Verb.CLIMB, Verb.ROPE) and has_riddle(position)
    if made.verb in _USE_NO_ACTION or is_a_guess:
        return None
    best = decide(view, 0, HARD)
    assert isinstance(best, Deed)
    if best.verb in (Verb.EAT, Verb.HORN):
        best = action(view, seat, deeds(view), HARD)
    comparison = Comparison(deed_named(view, made), deed_named(view, best), (str(made),), (str(best),))
    # The raven takes a white cube, which an action may have had a use for.
    if made == best or (best.verb is Verb.RAVEN and made.verb is not Verb.DONE):
        return comparison
    own, coached = merits(view, seat, made), merits(view, seat, best)
    lost, reason = weighed(_advantages(view, seat, best, coached, made, own), [Advantage(_gain(own, coached))])
    for deed in (best, made) if reason else ():
        if deed.verb in (Verb.OVERPOWER, Verb.CUBE):
            reason = run_on([reason, chance_in_words(view, seat, deed)])
    return comparison._replace(turns_lost=lost, reason=reason)


def _gain(one: Merits, other: Merits) -> float:
    return sum(max(0, one.get(aim, Advantage(0)).turns - other.get(aim, Advantage(0)).turns) for aim in Aim)


def _advantages(
    view: PlayerView, seat: int, best: Deed, coached: Merits, made: Deed, own: Merits
) -> Iterator[Advantage]:
    for aim in Aim:
        better, worse = coached.get(aim, Advantage(0)), own.get(aim, Advantage(0))
        if better.turns > 0 and aim not in own:
            yield better
        elif worse.turns < 0 and aim not in coached:
            yield Advantage(-worse.turns, worse.sentence)
    if best.verb is made.verb is Verb.OVERPOWER and _chance(view, seat, best) > _chance(view, seat, made):
        shared = sum(coached[aim].turns - own[aim].turns for aim in coached if aim in own)
        yield Advantage(shared, _("The better fight is the easier one."))


def merits(view: PlayerView, seat: int, deed: Deed) -> Merits:
    match deed.verb:
        case Verb.EXPLORE:
            return dict(_of_exploring(view, seat, deed.what))
        case Verb.OVERPOWER | Verb.CUBE:
            return dict(_of_a_fight(view, seat, deed))
        case Verb.CLIMB:
            return dict((*_of_shelter(view, seat), *of_a_short_cut(view, seat, deed)))
        case Verb.ROPE:
            return dict(of_a_short_cut(view, seat, deed))
        case Verb.GATHER:
            words = _("Somebody has to pick up what was dropped: {item}.")
            return {Aim.STORY: Advantage(_A_LEAD, words.format(item=view.item_name(deed.what)))}
        case Verb.RAVEN:
            return dict(_of_the_raven(view, deed.what))
        case Verb.TRADE:
            trade = trades.begun(view, view.position.seat_of(deed.what))
            gains = trades.advantages(trades.after(trade, trades.best_trade(trade)), trade)
            best = max(gains, key=Advantage.rank, default=Advantage(0))
            return {Aim.TRADE: best} if best.turns > 0 else {}
    return {}


def chance_in_words(view: PlayerView, seat: int, deed: Deed) -> str:
    chance = _chance(view, seat, deed)
    percent = min(99, max(1, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)
    return _("Your chance against {tile} is {n}%.").format(tile=tile_name(view, _foe(view, deed)), n=percent)


def of_a_lead(view: PlayerView, seat: int, tile: str, task: str) -> Advantage | None:
    items = view.position.outlaws[seat].items
    clues = [clue for clue in errands.open_clues(view.position) if tile in marked_for(clue)]
    worths = [
        _A_SIDE_LEAD if clue.lead.optional or (tile in clue.tried and task == "explore") else _A_LEAD
        for clue in clues
        if clue.lead.task == task and clue.lead.suits(items)
    ]
    return Advantage(max(worths), _("A lead points to {tile}.").format(tile=tile_name(view, tile))) if worths else None


def _of_exploring(view: PlayerView, seat: int, tile: str) -> Iterator[tuple[Aim, Advantage]]:
    position, name = view.position, tile_name(view, tile)
    wanted = [
        item for item in errands.wanted_items(position) if errands.should_buy(position, position.outlaws[seat], item)
    ]
    if lead := of_a_lead(view, seat, tile, "explore"):
        yield Aim.STORY, lead
    elif wanted and position.faces[tile].merchant:
        words = _("At {tile} you can swap for what a lead asks for: {item}.")
        yield Aim.STORY, Advantage(_A_LEAD, words.format(tile=name, item=view.item_name(wanted[0])))
    elif tile not in position.visited:
        # The story can make a question mark fresh again.
        is_known = any(isinstance(one, Explored) and one.name == position.faces[tile].name for one in view.history)
        words = _("There may be something new at {tile}.") if is_known else _("Nobody has explored {tile} yet.")
        yield Aim.FINDS, Advantage(_A_NEW_PLACE, words.format(tile=name))


def _of_a_fight(view: PlayerView, seat: int, deed: Deed) -> Iterator[tuple[Aim, Advantage]]:
    position, tile, chance = view.position, _foe(view, deed), _chance(view, seat, deed)
    name, (needs, draws) = tile_name(view, tile), _needs_and_draws(view, seat, deed)
    if lead := of_a_lead(view, seat, tile, "overpower"):
        # Even a lost fight takes misses out of the bag.
        yield Aim.STORY, Advantage(lead.turns * (0.3 + chance), lead.sentence)
    if captives := position.captives_of(tile):
        words = _("A win against {tile} frees {name}.").format(tile=name, name=view.name(captives[0]))
        yield Aim.RESCUE, Advantage(_A_CAPTIVE * len(captives) * (0.2 + chance), words)
    if seen := _seen_by(view, tile):
        words = _("{name} stands in sight of {tile}, whom a win takes off the board.")
        yield Aim.GUARDS, Advantage(chance * sum(seen.values()), words.format(name=view.name(min(seen)), tile=name))
    hope = min(view.open_level.numbers.most_hope, position.hope + odds.foe(view, tile).hope)
    if hope > position.hope:
        rounds = signs.rounds_left(position, hope) - signs.rounds_left(position, position.hope)
        words = _("A win against {tile} raises hope from {before} to {after}.")
        worth = _TIME_MATTERS * TURNS_A_ROUND * rounds
        yield Aim.HOPE, Advantage(chance * worth, words.format(tile=name, before=position.hope, after=hope))
    if loot := position.faces[tile].loot or odds.foe(view, tile).item:
        words = _("A win against {tile} brings loot: {item}.")
        yield Aim.FINDS, Advantage(chance * _LOOT, words.format(tile=name, item=view.item_name(loot)))
    if position.white_cubes >= needs:
        words = _("A win against {tile} uses up white cubes: {n} of the {all} in the bag.")
        worth = chance * needs * fights.worth_of_a_cube(view) / A_TURN
        yield Aim.CUBES, Advantage(-worth, words.format(tile=name, n=needs, all=position.white_cubes))
    rides = rides_to_tuck(view) if position.red_cubes else MANY_RIDES
    if rides < MANY_RIDES and 0 < (reds := rides - position.pursuit) <= min(draws, position.red_cubes):
        # A fight is over with its last white cube, and can be given up after any.
        drawn = min(draws, round(needs * (position.white_cubes + position.misses() + 1) / (position.white_cubes + 1)))
        risk = odds.chance(position.red_cubes, position.white_cubes + position.violet_cubes, reds, max(reds, drawn))
        words = ngettext(
            "One more red cube would bring the Sheriff to Tuck, and the bag holds {red}.",
            "{n} more red cubes would bring the Sheriff to Tuck, and the bag holds {red}.",
            reds,
        )
        yield Aim.SHERIFF, Advantage(-_TUCK_CAUGHT * risk / reds, words.format(n=reds, red=position.red_cubes))


def _of_the_raven(view: PlayerView, guard: str) -> Iterator[tuple[Aim, Advantage]]:
    if seen := _seen_by(view, guard):
        words = _("{name} stands in sight of {tile}, whose next capture the raven prevents.")
        sentence = words.format(name=view.name(min(seen)), tile=tile_name(view, guard))
        yield Aim.GUARDS, Advantage(sum(seen.values()) - fights.worth_of_a_cube(view) / A_TURN, sentence)


def _of_shelter(view: PlayerView, seat: int) -> Iterator[tuple[Aim, Advantage]]:
    threats = threats_to(view, seat)
    if threats.in_the_light:
        yield Aim.GUARDS, Advantage(threats.from_guards, _("You stand in the light, and no guard sees into the trees."))
    if threats.guy_catches:
        yield Aim.GUY, Advantage(threats.from_guy, _("Guy’s next ride would catch you here, but not in the trees."))
    if pursuit.escort_of(view.position) == seat and view.position.sheriff:
        yield Aim.SHERIFF, Advantage(threats.from_the_sheriff, _("The Sheriff cannot reach Tuck in the trees."))


def of_a_short_cut(view: PlayerView, seat: int, deed: Deed) -> Iterator[tuple[Aim, Advantage]]:
    """Of a ladder, a tree bridge or a rope crossing on the way to the outlaw's errand."""
    ways, outlaw = ways_for(view, HARD), view.position.outlaws[seat]
    plan = plans_of(view, ways, HARD).get(seat)
    if not plan or plan.way.by != deed or not (place := place_name(view, plan.errand.target)):
        return
    target: Target = plan.errand.target
    if deed.verb is Verb.ROPE:
        ends = [point(end) for one in view.open_level.map.crossings if one.id == deed.what for end in one.ends]
        words = _("Beyond the wall, the way to {place} is shorter.")
    else:
        ends, words = list(ways.ladders.values()), _("The tree bridges lead to a ladder with a shorter way to {place}.")
    on_foot = ways.length(outlaw.at, target)
    if min(ways.length(end, target) for end in ends) < on_foot:
        saved = min(_A_LEAD, (on_foot - plan.way.length) / pace(view.position, seat))
        yield Aim.WAY, Advantage(max(0, saved) * (plan.errand.needed and not plan.helping), words.format(place=place))


def _seen_by(view: PlayerView, guard: str) -> dict[int, float]:
    """The outlaws whom the guard sees, each with the danger of it."""
    if not view.open_level.tiles[guard].watches:
        return {}
    collisions, outlaws = view.collisions(), enumerate(view.position.outlaws)
    near = {seat: threats_to(view, seat) for seat, outlaw in outlaws if guard in view.watchers(collisions, outlaw)}
    return {seat: threats.from_guards for seat, threats in near.items() if threats.watchers}


def _foe(view: PlayerView, deed: Deed) -> str:
    return view.position.fight.tile if view.position.fight else deed.what


def _needs_and_draws(view: PlayerView, seat: int, deed: Deed) -> tuple[int, int]:
    fight, turn = view.position.fight, view.position.turn
    if fight:
        return fight.needs - fight.drawn.count("white"), fight.draws - len(fight.drawn)
    return odds.white_cubes_needed(view, deed.what), odds.draws(view, seat, bool(turn and turn.saved_strength))


def _chance(view: PlayerView, seat: int, deed: Deed) -> float:
    return odds.chance(view.position.white_cubes, view.position.misses(), *_needs_and_draws(view, seat, deed))

"""A sensible beginner: it takes what looks best now, by rules of thumb, and never thinks ahead."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import cast

from tabletop.scythe.bots.easy import fighting, marking, sections, tastes
from tabletop.scythe.bots.easy.needs import Needs
from tabletop.scythe.bots.easy.steps import WORTH_A_STEP, March
from tabletop.scythe.rules import actions
from tabletop.scythe.rules.actions import SKIP, Action, Bid, Carry, Move, Onward, Reveal
from tabletop.scythe.rules.content.terms import PAID_IN, PIECES, Thing
from tabletop.scythe.rules.imagine import imagine
from tabletop.scythe.rules.play import discoveries
from tabletop.scythe.rules.player_view import PlayerView

WHIM = 0.6
"""The most that chance adds to a choice's worth, so that no two games run alike."""
LAPSES = 0.8
"""How often the player settles for any section that does some good, instead of the best. This makes it easy to beat."""
SOME_GOOD = 0.5


def decide(view: PlayerView, seed: int) -> Action:
    seat, position = view.seat, view.position
    assert seat is not None
    legal = imagine(view, seed).legal_actions(seat)
    if type(legal[-1]) is Reveal or len(legal) == 1:
        return legal[-1]
    # The two sides of a combat may be given one seed.
    chance, kind = Random(seed + seat), position.tasks[0].kind
    if kind == "bid":
        return fighting.bid(position, seat, [action for action in legal if isinstance(action, Bid)], chance)
    if kind in ("gain", "artillery", "ronin", "rearm", "fights", "retreat"):
        # All that is offered, an ability always, and the way home.
        return legal[0]
    if kind in ("flag", "trap"):
        return marking.place(position, seat, legal, chance)
    needs = Needs(position, seat)
    if kind == "move":
        return _move(March(view, needs), legal, chance)
    if kind == "cargo":
        return _load(March(view, needs), [action for action in legal if isinstance(action, Carry)])
    if kind == "section":
        return _section({action: _worth(view, needs, action) for action in legal}, needs, chance)
    whim = WHIM if kind in ("encounter", "factory", "upgrade", "deploy", "build", "enlist") else 0
    return max(legal, key=lambda action: _worth(view, needs, action) + whim * chance.random())


def _section(worths: Mapping[Action, float], needs: Needs, chance: Random) -> Action:
    """Picks a section. The player has no lapses until it has a mech, which is its way out of the peninsula."""
    fair = [action for action, worth in worths.items() if worth >= SOME_GOOD]
    if fair and needs.player.mechs() and chance.random() < LAPSES:
        return chance.choice(fair)
    return max(worths, key=lambda action: worths[action] + WHIM * chance.random())


def _move(march: March, legal: Sequence[Action], chance: Random) -> Action:
    """A unit that has set out goes on while that helps. Then comes the best first step, if any is worth taking."""
    worths: dict[Action, float] = {}
    if trip := march.position.trip:
        onward = (action for action in legal if isinstance(action, Onward))
        worths = {action: march.step(PIECES[trip.unit], trip.to, action.to) for action in onward}
    if max(worths.values(), default=0) < WORTH_A_STEP:
        first = (action for action in legal if isinstance(action, Move))
        worths = {action: march.step(action.piece, action.origin, action.to) for action in first}
    good = [action for action, worth in worths.items() if worth >= WORTH_A_STEP]
    return max(good, key=lambda action: worths[action] + WORTH_A_STEP * chance.random(), default=SKIP)


def _load(march: March, loads: Sequence[Carry]) -> Carry:
    """Resources are taken along only when nobody would stay to guard them."""
    trip = march.position.trip
    assert trip
    if loads[0].thing == "workers":
        return max(loads, key=lambda load: march.ride(trip.origin, trip.to, load.count))
    guarded = march.player.units.count(trip.origin) > 1 + len(trip.riders)
    return loads[-1] if guarded else loads[0]


def _worth(view: PlayerView, needs: Needs, action: Action) -> float:
    position, player, task = needs.position, needs.player, needs.position.tasks[0]
    match action:
        case actions.Choose(section):
            return sections.section_worth(view, needs, section)
        case actions.Use(thing) if task.kind == "top":
            assert player.section
            return sections.top_worth(view, needs, player.section, cast("Thing", thing))
        case actions.Skip() if task.kind == "top":
            assert player.section
            return sections.bottom_worth(needs, player.section, 0)
        case actions.Use():
            bottom = sections.bottom_under(needs, player.section)
            return sections.payoff(needs, bottom) - 0.1 if bottom else 1
        case actions.Gain(resource, at):
            return _gain(needs, resource, 1, task.count) + 0.01 * player.units.count(at)
        case actions.Produce(count, at):
            thing = sections.yield_of(needs, at)
            return -1 if thing == "workers" and count > needs.workers_wanted() else _gain(needs, thing, count, count)
        case actions.Pay(at):
            # The least guarded pile goes first.
            return -player.units.count(at)
        case actions.Discard(card):
            return -100 - card
        case actions.Upgrade():
            return 1 + tastes.upgrade(needs, action)
        case actions.Deploy():
            return 1 + tastes.deploy(needs, action)
        case actions.Build():
            return 1 + tastes.build(needs, action)
        case actions.Enlist():
            return 1 + tastes.enlist(needs, action)
        case actions.Answer(option):
            assert position.encounter is not None
            offer = position.level.encounters[position.encounter].options[option - 1]
            wasted = discoveries.wasted(position, needs.seat, offer.gain, task.at)
            return needs.bargain(offer.cost, {thing: n for thing, n in offer.gain.items() if thing not in wasted})
        case actions.Keep(number):
            kept = position.level.factory_cards[number]
            return max(needs.bargain(kept.cost, gain) for gain in kept.gains)
    return 0


def _gain(needs: Needs, thing: Thing, count: int, in_reach: int) -> float:
    """A resource is worth more when `in_reach` of it would pay for this turn's bottom action."""
    bottom = sections.bottom_under(needs, needs.player.section)
    if bottom and thing == PAID_IN[bottom] and 0 < sections.lacking(needs, bottom) <= in_reach:
        return needs.worth(thing, count) + sections.bottom_worth(needs, needs.player.section, in_reach)
    return needs.worth(thing, count)
